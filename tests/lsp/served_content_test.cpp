#include <filesystem>

#include "lsp/protocol/uri.hpp"
#include "platform/system_disk.hpp"
#include "tests/lsp/served_world.hpp"
#include "tests/support/temporary_folder.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;

class LspContent : public testing::Test, protected ServedWorld {};

TEST_F(LspContent, FindingsFollowTheBuffersAcrossFilesAndNothingIsWritten) {
  const auto before = disk.files;
  LanguageClient client(disk, "/game/maps/town");
  EXPECT_EQ(found_by(client, kInn, "undefined-archetype"), "");
  client.open(kImp);
  client.type(kImp, "Object imp", "Object elf");
  EXPECT_EQ(found_by(client, kInn, "undefined-archetype"), "5:5-5:8");
  EXPECT_THAT(client.findings[kInn].dump(), HasSubstr("In the game: "));

  // Only what differs is told again.
  client.findings.clear();
  client.type(kImp, "level 3", "level 4");
  client.settle();
  EXPECT_FALSE(client.findings.contains(kInn));

  client.close(kImp);
  EXPECT_EQ(found_by(client, kInn, "undefined-archetype"), "");
  EXPECT_FALSE(client.findings[kInn].is_null());
  EXPECT_EQ(disk.files, before);
}

TEST_F(LspContent, HintsAreOnlyForOpenFiles) {
  write("/game/arch/spare.trs", "treasure spare\narch bead\nend\n");
  LanguageClient client(disk, "/game/arch");
  EXPECT_EQ(found_by(client, "/game/arch/spare.trs", "unused-list"), "");
  client.open("/game/arch/spare.trs");
  EXPECT_EQ(found_by(client, "/game/arch/spare.trs", "unused-list"), "0:9-0:14");
}

TEST_F(LspContent, NoticesOutsideChangesButABufferWins) {
  LanguageClient client(disk, "/game/arch");
  const auto change_on_disk = [&](const std::string& path, std::string bytes) {
    write(path, std::move(bytes));
    client.notify("workspace/didChangeWatchedFiles", Json::object());
    return found_by(client, kInn, "undefined-archetype");
  };
  client.open(kImp);
  EXPECT_EQ(change_on_disk(kImp, "Object elf\nend\n"), "");
  client.close(kImp);
  EXPECT_EQ(found_by(client, kInn, "undefined-archetype"), "5:5-5:8");
  EXPECT_EQ(change_on_disk("/game/arch/new/imp.arc", "Object imp\nend\n"), "");
}

TEST_F(LspContent, AFileThatIsNotSavedYetCounts) {
  LanguageClient client(disk, "/game/arch");
  client.open(kInn);
  client.type(kInn, "cellar", "attic");
  EXPECT_EQ(found_by(client, kInn, "undefined-map"), "8:8-8:13");
  client.open("/game/maps/.hidden/attic", "arch map\nend\narch nothing\nend\n");
  client.open("/game/maps/town/attic", "");
  EXPECT_EQ(found_by(client, kInn, "undefined-map"), "8:8-8:13");
  client.type("/game/maps/town/attic", "", "arch map\nwidth 9\nheight 9\nend\n");
  EXPECT_EQ(found_by(client, kInn, "undefined-map"), "");
  EXPECT_FALSE(client.findings.contains("/game/maps/.hidden/attic"));
}

TEST_F(LspContent, FollowsTheProjectFile) {
  write("/mod/a.trs", "treasure mine\narch imp\nend\n");
  LanguageClient client(disk, "/mod");
  const auto with_project = [&](const std::string& lines) {
    write("/mod/arcsmith.toml", "version = 1\n" + lines);
    client.notify("textDocument/didSave", LanguageClient::document("/mod/arcsmith.toml"));
    return found_by(client, "/mod/a.trs", "undefined-archetype");
  };
  EXPECT_EQ(with_project(""), "1:5-1:8");
  EXPECT_EQ(with_project("[ignore]\nrules = \"undefined-archetype\"\n"), "");
  EXPECT_EQ(with_project(""), "1:5-1:8");
  EXPECT_EQ(with_project(R"(archetypes = ["../game/arch", "."])"), "");
  EXPECT_EQ(with_project("archetypes = ["), "");
  EXPECT_THAT(client.heard.back().dump(), HasSubstr("arcsmith.toml:2"));
}

TEST_F(LspContent, SaysWhatMapsWithoutArchetypesNeed) {
  write("/lone/inn", on_disk(kInn));
  const LanguageClient client(disk, "/lone", "{}");
  ASSERT_EQ(client.heard.size(), 1U);
  EXPECT_THAT(client.heard.front().dump(), HasSubstr("name both folders in an arcsmith.toml"));
}

TEST_F(LspContent, ServesEachWorkspaceFolderOrElseThatOfTheFirstFile) {
  write("/other/a.trs", "treasure mine\narch imp\nend\n");
  LanguageClient client(disk);
  client.request("initialize", json_of(R"({"rootUri": null, "capabilities": {}})"));
  client.open(kInn);
  client.type(kInn, "arch imp", "arch elf");
  EXPECT_EQ(found_by(client, kInn, "undefined-archetype"), "5:5-5:8");
  const auto with_folders = [&](const std::string& event) {
    client.notify("workspace/didChangeWorkspaceFolders",
                  Json::object().set("event", json_of(event)));
    return found_by(client, "/other/a.trs", "undefined-archetype");
  };
  EXPECT_EQ(with_folders(R"({"added": [{"uri": "file:///other"}, {"uri": "file:///game/arch"}]})"),
            "1:5-1:8");
  EXPECT_EQ(
      each_member(client.request("workspace/symbol", json_of(R"({"query": "hoard"})")), "name"),
      "hoard");
  EXPECT_EQ(with_folders(R"({"removed": [{"uri": "file:///other"}]})"), "");
}

TEST_F(LspContent, AnOpenFileKeepsTheEncodingAndLineEndsThatASaveWouldWrite) {
  const std::string path = "/game/arch/odd \u00e9%.arc";
  const auto findings_of = [&](const std::string& bytes, const std::string& shown) {
    write(path, bytes);
    LanguageClient client(disk, "/game/arch");
    const std::string closed =
        found_by(client, path, "bad-whitespace") + "|" + found_by(client, path, "undefined-list");
    client.open(path, shown);
    client.type(path, "x\n", "x\n");
    EXPECT_EQ(
        found_by(client, path, "bad-whitespace") + "|" + found_by(client, path, "undefined-list"),
        closed);
    return closed;
  };
  write("/game/arch/odd.trs", "treasure caf\xe9\narch bead\nend\n");
  EXPECT_EQ(findings_of(
                "Object a\nrandomitems caf\xe9\nend\nObject b\nrandomitems \xe9\xa9x\nend\n",
                "Object a\nrandomitems caf\u00e9\nend\nObject b\nrandomitems \u00e9\u00a9x\nend\n"),
            "|4:12-4:15");
  const std::string wide = "Object a\nrandomitems \U0001F600x\nend\n";
  EXPECT_EQ(findings_of(wide, wide), "|1:12-1:15");
  EXPECT_EQ(findings_of("\xEF\xBB\xBF" + wide, wide), "0:0-0:0|1:12-1:15");
  EXPECT_EQ(findings_of(replace_all(wide, "\n", "\r\n"), wide), "0:8-0:8|1:12-1:15");
  EXPECT_THAT(findings_of("\xEF\xBB\xBF" + replace_all(wide, "\n", "\r\n"), wide),
              HasSubstr("0:8-0:8"));
}

TEST_F(LspContent, AnEmptyFileMayGetAnyLineEnds) {
  const std::string path = "/game/arch/new.arc";
  write(path, "");
  LanguageClient client(disk, "/game/arch");
  client.open(path);
  client.settle();
  client.type(path, "", "Object a\r\nrandomitems x\r\nend\r\n");
  client.settle();
  write(path, client.texts[path]);
  client.notify("textDocument/didSave", LanguageClient::document(path));
  EXPECT_EQ(found_by(client, path, "undefined-list"), "1:12-1:13");
}

TEST_F(LspContent, NoEditMakesAClientSpoilAFileInLatin1) {
  const std::string attic = "/game/maps/town/attic";
  write(attic, "arch map\nname Caf\xe9\nend\narch bead\nend\n");
  LanguageClient client(disk);
  client.request("initialize", json_of(R"({"rootUri": "file:///game/arch", "capabilities": {},
                                           "initializationOptions": {"assumesUtf8": true}})"));
  client.open(kThings);
  const auto renamed = [&] {
    return client.request("textDocument/rename", client.at(kThings, "be|ad").set("newName", "pea"))
        .dump();
  };
  EXPECT_THAT(renamed(), HasSubstr("town/attic is in Latin-1"));
  client.open(attic, "arch map\nname Caf\uFFFD\nend\narch bead\nend\n");
  EXPECT_THAT(renamed(), HasSubstr("town/attic is in Latin-1"));
  ASSERT_EQ(client.heard.size(), 1U);
  EXPECT_THAT(client.heard.back().dump(), HasSubstr("a save would spoil it"));
  client.open(attic);
  EXPECT_THAT(renamed(), HasSubstr("file://" + attic));
}

TEST_F(LspContent, SaysWhenAListOfUsesIsCutShort) {
  std::string map = "arch map\nend\n";
  for (int i = 0; i < 20'000; ++i) map += "arch bead\nend\n";
  write("/game/maps/town/a", map);
  write("/game/maps/town/b", "arch map\nend\narch bead\nend\narch bead\nend\narch bead\nend\n");
  LanguageClient client(disk, "/game/arch", "{}");
  client.open(kThings);
  client.request("textDocument/references", client.at(kThings, "be|ad"));
  ASSERT_EQ(client.heard.size(), 1U);
  EXPECT_THAT(client.heard.back().dump(), HasSubstr("leaves out 2 further uses"));
}

TEST_F(LspContent, TakesSeveralChangesInTheirOrderOrNone) {
  LanguageClient client(disk, "/game/arch");
  client.open(kLists, "");
  const auto after = [&](std::string_view changes) {
    client.notify("textDocument/didChange",
                  LanguageClient::document(kLists).set("contentChanges", json_of(changes)));
    return each_member(
        client.request("textDocument/documentSymbol", LanguageClient::document(kLists)), "name");
  };
  EXPECT_EQ(after(R"([{"text": "treasure \ud83d\ude00ab\r\nend\r\n"},
      {"range": {"start": {"line": 0, "character": 11}, "end": {"line": 0, "character": 12}}, "text": "xy"},
      {"range": {"start": {"line": 0, "character": 13}, "end": {"line": 0, "character": 99}}, "text": "z"}])"),
            "\U0001F600xyz");
  EXPECT_EQ(after(R"([{"text": ""}, {"range": {}, "text": ""}])"), "\U0001F600xyz");
  EXPECT_THAT(client.heard.back().dump(), HasSubstr("is ignored"));
}

TEST(LspLinks, FilesAreNamedAsTheClientHasReachedThem) {
  const TemporaryFolder top;
  top.write("real/a.trs", "treasure t\narch nothing\nend\n");
  std::filesystem::create_directory_symlink(top.path("real"), top.path("link"));
  const auto disk = make_system_disk();
  LanguageClient client(*disk, top.path("link"));
  EXPECT_EQ(found_by(client, top.path("link/a.trs"), "undefined-archetype"), "1:5-1:12");
  client.open(top.path("real/a.trs"), "treasure t\narch no\nend\n");
  EXPECT_EQ(found_by(client, top.path("real/a.trs"), "undefined-archetype"), "1:5-1:7");
  EXPECT_EQ(found_by(client, top.path("link/a.trs"), "undefined-archetype"), "");
}

}  // namespace
}  // namespace arcsmith
