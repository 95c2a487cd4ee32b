#include "tests/support/language_client.hpp"

#include <stdexcept>
#include <utility>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "cli/commands/lsp.hpp"
#include "lsp/protocol/uri.hpp"

namespace arcsmith {

const std::string_view LanguageClient::kAllCapabilities = R"({
  "window": {"workDoneProgress": true},
  "workspace": {"workspaceEdit": {"documentChanges": true,
                                  "resourceOperations": ["create", "rename", "delete"]}},
  "textDocument": {"hover": {"contentFormat": ["markdown"]},
                   "documentSymbol": {"hierarchicalDocumentSymbolSupport": true},
                   "codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": []}},
                                  "dataSupport": true, "resolveSupport": {"properties": ["edit"]}}}})";

Json json_of(std::string_view text) { return *Json::parse(text); }

LanguageClient::LanguageClient(Disk& disk)
    : server(language_host(disk), [this](const Json& message) { hear(message); }), disk_(disk) {}

LanguageClient::LanguageClient(Disk& disk, const std::string& folder, std::string_view capabilities)
    : LanguageClient(disk) {
  request("initialize", Json::object()
                            .set("rootUri", uri_of_path(folder))
                            .set("capabilities", json_of(capabilities)));
  notify("initialized", Json::object());
  settle();
}

void LanguageClient::hear(const Json& message) {
  const std::optional<std::string> method = message.get("method").text();
  const Json id = message.get("id");
  if (!method) {
    replies_[id.integer().value_or(0)] = message;
  } else if (method == "textDocument/publishDiagnostics") {
    const Json params = message.get("params");
    findings[*path_of_uri(*params.get("uri").text())] = params.get("diagnostics");
  } else {
    heard.push_back(message);
    if (!id.is_null()) server.receive(Json::object().set("id", id).set("result", Json()));
  }
}

int64_t LanguageClient::send(std::string_view method, const Json& params) {
  server.receive(Json::object().set("id", ++last_id_).set("method", method).set("params", params));
  return last_id_;
}

Json LanguageClient::reply_to(int64_t id) {
  while (!replies_.contains(id)) server.take_turn();
  return std::move(replies_.extract(id).mapped());
}

Json LanguageClient::request(std::string_view method, const Json& params) {
  const Json reply = reply_to(send(method, params));
  return reply.get("error").is_null() ? reply.get("result") : reply.get("error").get("message");
}

void LanguageClient::notify(std::string_view method, const Json& params) {
  server.receive(Json::object().set("method", method).set("params", params));
}

void LanguageClient::settle() {
  while (!server.is_idle()) server.take_turn();
}

Json LanguageClient::document(const std::string& path) {
  return Json::object().set("textDocument", Json::object().set("uri", uri_of_path(path)));
}

void LanguageClient::open(const std::string& path, std::optional<std::string> text) {
  texts[path] = text ? std::move(*text) : to_utf8(*disk_.read(path));
  Json opened = document(path).get("textDocument");
  opened.set("version", ++last_version_).set("text", texts[path]);
  notify("textDocument/didOpen", Json::object().set("textDocument", opened));
}

void LanguageClient::type(const std::string& path, std::string_view old, std::string_view typed) {
  std::string& text = texts.at(path);
  const size_t at = text.find(old);
  const Span span = LineReader(text).span_of(std::string_view(text).substr(at, old.size()));
  const Json change =
      Json::object().set("range", ClientText(text, {}).range_of(span)).set("text", typed);
  text.replace(at, old.size(), typed);
  notify(
      "textDocument/didChange",
      Json::object()
          .set("textDocument", document(path).get("textDocument").set("version", ++last_version_))
          .set("contentChanges", Json::array().push(change)));
}

void LanguageClient::close(const std::string& path) {
  texts.erase(path);
  notify("textDocument/didClose", document(path));
}

void LanguageClient::apply(const Json& edit) {
  for (const Json& step : edit.get("documentChanges").elements()) {
    const std::string path = path_of_document(step);
    if (path.empty()) continue;
    const Result<std::string> saved = disk_.read(path);
    const std::string text = texts.contains(path) ? texts[path] : to_utf8(saved ? *saved : "");
    Splices splices;
    for (const Json& each : step.get("edits").elements())
      splices.push_back(
          {ClientText(text, {}).span_of(each.get("range")), *each.get("newText").text()});
    open(path, *apply_splices(text, splices));
  }
}

Json LanguageClient::at(const std::string& path, std::string_view words) const {
  const std::string& text = texts.at(path);
  const size_t start = text.find(replace_all(words, "|", ""));
  if (start == std::string::npos) throw std::runtime_error("it lacks " + std::string(words));
  const auto offset = static_cast<uint32_t>(start + words.find('|'));
  const Json range = ClientText(text, {}).range_of({offset, offset});
  return document(path).set("position", range.get("start")).set("range", range);
}

Json LanguageClient::all_of(const std::string& path) const {
  const std::string& text = texts.at(path);
  return document(path).set("range",
                            ClientText(text, {}).range_of({0, static_cast<uint32_t>(text.size())}));
}

}  // namespace arcsmith
