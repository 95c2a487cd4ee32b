#include <fmt/core.h>

#include <future>
#include <sstream>

#include "cli/commands/lsp.hpp"
#include "lsp/protocol/framing.hpp"
#include "lsp/protocol/uri.hpp"
#include "tests/lsp/served_world.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;

std::string with_header(std::string_view body) {
  return fmt::format("Content-Length: {}\r\n\r\n{}", body.size(), body);
}

// The exit status, and then the id and any error code of each reply.
std::string outcome_of_session(const std::string& bytes) {
  ServedWorld world;
  std::istringstream input(bytes);
  std::stringstream output;
  std::string outcome = std::to_string(serve_language(input, output, language_host(world.disk)));
  while (const std::optional<Result<Json>> message = read_message(output)) {
    const Json error = (*message)->get("error");
    EXPECT_EQ((*message)->get("jsonrpc").text(), "2.0");
    if (!(*message)->get("method").is_null()) continue;
    outcome +=
        " " + (*message)->get("id").dump() + (error.is_null() ? "" : error.get("code").dump());
  }
  return outcome;
}

const std::string kInitialize =
    with_header(R"({"id":1,"method":"initialize","params":{"rootUri":"file:///game/arch"}})");
const std::string kShutdown = with_header(R"({"id":"z","method":"shutdown"})");
const std::string kExit = with_header(R"({"method":"exit"})");

TEST(LspProtocol, KeepsToTheOrderOfASession) {
  EXPECT_EQ(outcome_of_session(kInitialize + kShutdown + kExit), R"(0 1 "z")");
  EXPECT_EQ(outcome_of_session(kInitialize + kExit + kShutdown), "1 1");
  EXPECT_EQ(outcome_of_session(kInitialize + kInitialize.substr(0, 30)), "1 1");
  EXPECT_EQ(outcome_of_session(kShutdown + kInitialize + kInitialize + kShutdown + kInitialize),
            R"(0 "z"-32002 1 1-32600 "z" 1-32600)");
}

TEST(LspProtocol, AMalformedMessageGetsAnErrorAndTheServerGoesOn) {
  const std::string hover = R"({"id":2,"method":"textDocument/hover","params":)";
  for (const auto& [bytes, answer] : std::vector<std::pair<std::string, std::string>>{
           {with_header("{oops"), " null-32700"},
           {with_header(""), " null-32700"},
           {with_header(std::string(100'000, '[')), " null-32700"},
           {"Content-Length: 3\r\n\r\n{\"cut\": \"short\"}", " null-32700"},
           {"Content-Length: x\r\n\r\n{}", " null-32700"},
           {"Content-Length: 99999999999\r\n\r\n{}", " null-32700"},
           {"hello\r\n\r\n", " null-32700"},
           {with_header("[]"), " null-32600"},
           {with_header(R"({"id":2})"), " 2-32600"},
           {with_header(R"({"id":[],"method":"exit"})"), " null-32600"},
           {with_header(R"({"id":2,"method":"$/what"})"), " 2-32601"},
           {with_header(hover + "5}"), " 2-32602"},
           {with_header(hover +
                        R"({"textDocument":{"uri":"a:b"},"position":{"line":-1,"character":0}}})"),
            " 2-32602"},
           {with_header(hover +
                        R"({"textDocument":{"uri":"a:b"},"position":{"line":9,"character":0}}})"),
            " 2"},
           {with_header(R"({"method":"textDocument/didOpen","params":[]})"), ""},
           {"content-type: a\r\n" + with_header(R"({"method":"$/what"})"), ""},
           {with_header(R"({"id":7,"result":null})"), ""}}) {
    EXPECT_EQ(outcome_of_session(fmt::format("{}{}{}", kInitialize, bytes, kShutdown)),
              fmt::format(R"(0 1{} "z")", answer))
        << bytes.substr(0, 99);
  }
}

TEST(LspProtocol, AnswersInitializeAndCancelsWhileItLoadsAndReportsProgress) {
  ServedWorld world;
  std::promise<void> gate;
  world.disk.should_fail = [is_open = gate.get_future().share()](std::string_view call,
                                                                 const std::string& path) {
    if (call == "read" && path == ServedWorld::kImp) is_open.wait();
    return false;
  };
  LanguageClient client(world.disk);
  const Json start = json_of(R"({"workspaceFolders": [{"uri": "file:///game/arch/"}]})")
                         .set("capabilities", json_of(LanguageClient::kAllCapabilities));
  EXPECT_TRUE(
      client.request("initialize", start).get("capabilities").get("hoverProvider").is_true());
  client.notify("initialized", Json::object());
  const Json query = json_of(R"({"query": "hoard"})");
  const int64_t cancelled = client.send("workspace/symbol", query);
  const int64_t kept = client.send("workspace/symbol", query);
  client.notify("$/cancelRequest", Json::object().set("id", cancelled));
  EXPECT_EQ(client.reply_to(cancelled).get("error").get("code").integer(), -32800);
  gate.set_value();
  EXPECT_EQ(each_member(client.reply_to(kept).get("result"), "name"), "hoard");
  client.settle();
  std::string progress;
  for (const Json& each : client.heard)
    progress +=
        each.get("params").get("value").get("kind").text().value_or(*each.get("method").text()) +
        " ";
  EXPECT_THAT(progress,
              testing::MatchesRegex("window/workDoneProgress/create begin (report )*end "));
}

TEST(LspProtocol, AClientWithoutActionLiteralsGetsCommands) {
  ServedWorld world;
  LanguageClient client(world.disk);
  const Json start = json_of(R"({"rootUri": "file:///game/arch", "capabilities": {
      "workspace": {"applyEdit": true, "workspaceEdit": {"documentChanges": true}}}})");
  const Json offered = client.request("initialize", start).get("capabilities");
  EXPECT_TRUE(offered.get("codeActionProvider").is_true());
  client.open(ServedWorld::kImp);
  client.type(ServedWorld::kImp, "hoard", "hoardd");
  const Json command =
      client.request("textDocument/codeAction", client.at(ServedWorld::kImp, "ho|ard"))
          .elements()
          .at(0);
  EXPECT_THAT(command.keys(), testing::ElementsAre("title", "command", "arguments"));
  EXPECT_THAT(offered.get("executeCommandProvider").dump(),
              HasSubstr(command.get("command").dump()));
  EXPECT_TRUE(client.request("workspace/executeCommand", command).is_null());
  ASSERT_EQ(client.heard.size(), 1U);
  EXPECT_EQ(client.heard.back().get("method").text(), "workspace/applyEdit");
  client.apply(client.heard.back().get("params").get("edit"));
  EXPECT_EQ(client.texts[ServedWorld::kImp], world.on_disk(ServedWorld::kImp));
}

TEST(LspProtocol, TheFixesOfASaveWaitForTheCheckOfTheLastKeystroke) {
  ServedWorld world;
  LanguageClient client(world.disk, "/game/arch");
  client.open(ServedWorld::kImp);
  client.type(ServedWorld::kImp, "level", " level");
  const Json on_save =
      client.all_of(ServedWorld::kImp)
          .set("context", json_of(R"({"only": ["source.fixAll"], "triggerKind": 2})"));
  EXPECT_EQ(each_member(client.request("textDocument/codeAction", on_save), "kind"),
            "source.fixAll.arcsmith");
}

TEST(LspProtocol, WritesPlainTextWhereThatIsPreferredOrExpected) {
  ServedWorld world;
  LanguageClient client(
      world.disk, "/game/arch",
      R"({"textDocument": {"hover": {"contentFormat": ["plaintext", "markdown"]}}})");
  client.open(ServedWorld::kImp);
  const Json hover = client.request("textDocument/hover", client.at(ServedWorld::kImp, "le|vel"));
  EXPECT_EQ(hover.get("contents").get("kind").text(), "plaintext");
  EXPECT_THAT(client.request("[a](b)", Json()).dump(), HasSubstr("[a] (b)"));
}

TEST(LspProtocol, ReadsAndWritesUris) {
  for (const auto& [uri, path] : std::vector<std::pair<std::string, std::string>>{
           {"file:///a%20b/%C3%A9%23%25.arc", "/a b/\u00e9#%.arc"},
           {"file:///caf%E9", "/caf\xe9"},
           {"file:///C:/arch/a.arc", "C:/arch/a.arc"},
           {"file://host/share/a", "//host/share/a"}}) {
    EXPECT_EQ(path_of_uri(uri), path);
    EXPECT_EQ(uri_of_path(path), uri);
  }
  EXPECT_EQ(path_of_uri("file:///c%3a/arch/"), "C:/arch");
  EXPECT_EQ(path_of_uri("FILE://localhost/100% b"), "/100% b");
  EXPECT_EQ(path_of_uri("file:/a"), "/a");
  EXPECT_EQ(path_of_uri("untitled:a"), std::nullopt);
  EXPECT_EQ(path_of_uri("file:///a%00"), std::nullopt);
}

TEST(LspProtocol, CountsInUtf16AndEveryKindOfLineEnd) {
  const auto offset = [](std::string_view bytes, int line, int character) {
    return ClientText(bytes, {}).offset_of(
        Json::object().set("line", line).set("character", character));
  };
  constexpr std::string_view kText = "\xEF\xBB\xBF\u00e9\U0001F600x\r\nb\rc";
  EXPECT_EQ(offset(kText, 0, 0), 3U);
  EXPECT_EQ(offset(kText, 0, 2), 5U);  // Inside a pair of surrogates.
  EXPECT_EQ(offset(kText, 0, 3), 9U);
  EXPECT_EQ(offset(kText, 0, 99), 10U);
  EXPECT_EQ(offset(kText, 2, 0), 14U);
  EXPECT_EQ(offset(kText, 3, 0), 15U);
  EXPECT_EQ(offset("\xe9\xa9\xf0x", 0, 3), 3U);
  EXPECT_EQ(range_in_short(ClientText(kText, {}).range_of({9, 11})), "0:3-0:4");
  EXPECT_EQ(range_in_short(ClientText(kText, {}).range_of({0, 15})), "0:0-2:1");
}

TEST(LspProtocol, TheCommandSaysWhereFoldersAreNamed) {
  EXPECT_THAT(Fixture().run("lsp -C /tree").err, HasSubstr("arcsmith.toml"));
}

}  // namespace
}  // namespace arcsmith
