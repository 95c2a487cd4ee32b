#include "lsp/server.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <exception>
#include <ostream>
#include <thread>
#include <utility>

#include "base/text.hpp"
#include "lsp/protocol/framing.hpp"
#include "lsp/protocol/uri.hpp"

namespace arcsmith {

namespace {

// The disk is looked at after this much silence, so that it delays no keystroke.
constexpr std::chrono::milliseconds kSilenceBeforeScan(3000);
constexpr std::chrono::milliseconds kBetweenProgressReports(250);

bool has_member(const Json& object, std::string_view key) {
  return std::ranges::count(object.keys(), key) > 0;
}

std::string method_of(const Result<Json>& message) {
  return message ? message->get("method").text().value_or("") : "";
}

}  // namespace

LanguageServer::LanguageServer(const LanguageHost& host, std::function<void(const Json&)> send)
    : version_(host.version),
      out_(std::move(send)),
      folders_(
          host.disk, host.find_layers, [this] { in_.wake(); },
          [this](const std::string& why) { out_.show_error(why); }) {}

void LanguageServer::receive(Result<Json> message) { in_.put(std::move(message)); }

bool LanguageServer::take_arrivals(std::chrono::milliseconds patience) {
  std::optional<Inbox::Messages> arrived = in_.take(patience);
  if (!arrived) return false;
  // Replies and cancellations do not wait in line.
  for (Result<Json>& message : *arrived) {
    if (message && (has_member(*message, "result") || has_member(*message, "error"))) {
      progress_.take_reply(message->get("id"), has_member(*message, "error"));
    } else if (method_of(message) == "$/cancelRequest" && !has_member(*message, "id")) {
      cancel(message->get("params").get("id"));
    } else {
      waiting_.push_back(std::move(message));
    }
  }
  return true;
}

void LanguageServer::cancel(const Json& id) {
  const auto found = std::ranges::find_if(waiting_, [&](const Result<Json>& each) {
    return each && !id.is_null() && each->get("id").dump() == id.dump();
  });
  if (found == waiting_.end()) return;
  waiting_.erase(found);
  out_.refuse(id, RpcError::cancelled, kCancelledMessage);
}

void LanguageServer::take_turn() {
  const bool has_come =
      take_arrivals(progress_.is_shown() ? kBetweenProgressReports : kSilenceBeforeScan);
  wants_scan_ = wants_scan_ || (!has_come && !progress_.is_shown());
  Json id;
  try {
    while (!exit_status_ && !waiting_.empty() && !must_wait(waiting_.front())) {
      const Result<Json> message = std::move(waiting_.front());
      waiting_.pop_front();
      id = message ? message->get("id") : Json();
      handle(message);
      id = Json();
      take_arrivals({});
    }
    if (stage_ != Stage::running || exit_status_) return;
    catch_up();
    publish();
    progress_.update(folders_.is_loading(), folders_.checking());
    // The loading or check that holds up the next message may have ended meanwhile.
    if (!waiting_.empty() && !must_wait(waiting_.front())) in_.wake();
  } catch (const std::exception& fault) {
    const std::string why = std::string("a fault in arcsmith itself: ") + fault.what();
    id.is_null() ? out_.show_error(why) : out_.refuse(id, RpcError::internal_error, why);
    if (!waiting_.empty()) in_.wake();
  }
}

bool LanguageServer::is_idle() {
  return in_.empty() && waiting_.empty() && !folders_.is_loading() &&
         folders_.checking() == nullptr && !progress_.is_shown();
}

bool LanguageServer::must_wait(const Result<Json>& message) {
  const std::string name = method_of(message);
  const FileMethod* method = find_file_method(name);
  if (stage_ != Stage::running || (method == nullptr && name != "workspace/symbol")) return false;
  catch_up();
  return folders_.is_loading() ||
         (method != nullptr && method->waits_for_check && folders_.checking() != nullptr &&
          !is_automatic_request(message->get("params")));
}

void LanguageServer::handle(const Result<Json>& message) {
  if (!message) return out_.refuse(Json(), RpcError::parse_error, message.error().message);
  const Json id = message->get("id");
  const std::string method = method_of(message);
  const bool has_id = id.integer() || id.text();
  if (method.empty() || has_id != has_member(*message, "id")) {
    return out_.refuse(has_id ? id : Json(), RpcError::invalid_request,
                       "a message is an object with a method, and an id is a number or a text");
  }
  if (has_id) return handle_request(id, method, message->get("params"));
  if (method == "exit") exit_status_ = stage_ == Stage::shut_down ? 0 : 1;
  if (stage_ == Stage::running) handle_notification(method, message->get("params"));
}

void LanguageServer::handle_request(const Json& id, const std::string& method, const Json& params) {
  if (stage_ == Stage::uninitialized) {
    if (method == "initialize") return out_.reply(id, initialize(params));
    return out_.refuse(id, RpcError::not_initialized, "'initialize' must come first");
  }
  if (stage_ == Stage::shut_down)
    return out_.refuse(id, RpcError::invalid_request, "the server is shut down");
  if (method == "initialize")
    return out_.refuse(id, RpcError::invalid_request, "the server is initialized already");
  if (const FileMethod* known = find_file_method(method))
    return answer_about_file(id, *known, params);
  if (method == "shutdown") {
    stage_ = Stage::shut_down;
    return out_.reply(id, Json());
  }
  if (method == "workspace/executeCommand") return execute_command(id, params);
  if (method != "workspace/symbol")
    return out_.refuse(id, RpcError::method_not_found,
                       fmt::format("there is no method '{}'", method));
  Json symbols = Json::array();
  for (const ServedContent* content : folders_.contents()) {
    for (Json& each : workspace_symbols(*content, params.get("query").text().value_or("")))
      symbols.push(std::move(each));
  }
  out_.reply(id, std::move(symbols));
}

void LanguageServer::answer_about_file(const Json& id, const FileMethod& method,
                                       const Json& params) {
  // An action that is complete has no data, and some clients ask to resolve it all the same.
  const bool is_action = method.name == "codeAction/resolve";
  if (is_action && params.get("data").is_null()) return out_.reply(id, params);
  const Json about = is_action ? params.get("data") : params;
  if (!about.get("textDocument").get("uri").text())
    return out_.refuse(id, RpcError::invalid_params, "the request needs a textDocument with a uri");
  if (method.needs == FileMethod::Needs::position && !is_position(params.get("position")))
    return out_.refuse(id, RpcError::invalid_params, "the request needs a position");
  if (method.needs == FileMethod::Needs::range && !is_range(params.get("range")))
    return out_.refuse(id, RpcError::invalid_params, "the request needs a range");
  if (method.scans_first) {
    wants_scan_ = true;
    catch_up();
  }
  for (const ServedContent* content : folders_.contents()) {
    const FilePtr file = content->file_at(path_of_document(about));
    if (!file || file->format() == Format::image) continue;
    Result<Json> answer =
        method.answer({*content, *content->tree(), client_, params, *file, content->text_of(*file),
                       [this](const std::string& text) { out_.show_info(text); }});
    return answer ? out_.reply(id, std::move(*answer))
                  : out_.refuse(id, RpcError::failed, answer.error().message);
  }
  out_.reply(id, is_action ? params : Json());
}

void LanguageServer::execute_command(const Json& id, const Json& params) {
  const std::vector<Json> arguments = params.get("arguments").elements();
  if (params.get("command").text() != kApplyEditCommand || arguments.size() != 1)
    return out_.refuse(id, RpcError::invalid_params,
                       "the request needs the command of a code action");
  if (!client_.applies_edits)
    return out_.refuse(id, RpcError::failed, "this editor takes no edits from a server");
  out_.ask("workspace/applyEdit", Json::object().set("edit", arguments.front()));
  out_.reply(id, Json());
}

Json LanguageServer::initialize(const Json& params) {
  stage_ = Stage::running;
  client_ = ClientWishes::of(params);
  change_folders(params.get("workspaceFolders"), Json());
  if (folders_.paths.empty())
    change_folders(Json::array().push(Json::object().set("uri", params.get("rootUri"))), Json());
  return Json::object()
      .set("capabilities", server_capabilities(client_))
      .set("serverInfo", Json::object().set("name", "arcsmith").set("version", version_));
}

void LanguageServer::change_folders(const Json& added, const Json& removed) {
  const auto path_of = [](const Json& folder) {
    return path_of_uri(folder.get("uri").text().value_or("")).value_or("");
  };
  for (const Json& folder : removed.elements()) std::erase(folders_.paths, path_of(folder));
  for (const Json& folder : added.elements()) folders_.paths.push_back(path_of(folder));
  std::erase(folders_.paths, "");
  wants_scan_ = true;
}

void LanguageServer::handle_notification(const std::string& method, const Json& params) {
  Result<> done;
  has_unpublished_ = true;
  if (method == "textDocument/didChange") {
    done = documents_.change(params);
  } else if (method == "textDocument/didOpen") {
    done = documents_.open(params);
    // Without a workspace, the first file tells where the content is.
    if (const std::string path = path_of_document(params);
        folders_.paths.empty() && !path.empty()) {
      folders_.paths.emplace_back(folder_of(path));
      wants_scan_ = true;
    }
  } else if (method == "textDocument/didSave" || method == "textDocument/didClose") {
    method.ends_with("Save") ? documents_.save(params) : documents_.close(params);
    wants_scan_ = true;
  } else if (method == "initialized" && client_.shows_progress) {
    progress_.allow();
  } else if (method == "workspace/didChangeWatchedFiles") {
    wants_scan_ = true;
  } else if (method == "workspace/didChangeWorkspaceFolders") {
    change_folders(params.get("event").get("added"), params.get("event").get("removed"));
  } else if (method == "workspace/didChangeConfiguration") {
    client_.take_settings(params.get("settings").get("arcsmith"));
  }
  if (!done) out_.show_error(fmt::format("{} is ignored: {}", method, done.error().message));
}

void LanguageServer::catch_up() {
  if (std::exchange(wants_scan_, false)) folders_.scan();
  folders_.update(documents_);
  if (folders_.is_loading() || folders_.checking() != nullptr) has_unpublished_ = true;
}

// Findings wait until they are those of the text as it is.
void LanguageServer::publish() {
  if (folders_.is_loading() || folders_.checking() != nullptr ||
      !std::exchange(has_unpublished_, false))
    return;
  for (Json& params : published_.news(folders_.contents()))
    out_.notify("textDocument/publishDiagnostics", std::move(params));
  // The odds in one file depend on others.
  if (client_.refreshes_hints) out_.ask("workspace/inlayHint/refresh", Json());
}

int serve_language(std::istream& input, std::ostream& output, const LanguageHost& host) {
  LanguageServer server(host,
                        [&](const Json& message) { output << framed(message) << std::flush; });
  // Reading goes on beside the work, so that a cancellation can overtake its request.
  const std::jthread reader([&] {
    while (std::optional<Result<Json>> message = read_message(input)) {
      if (method_of(*message) == "exit" && !has_member(**message, "id")) break;
      server.receive(std::move(*message));
    }
    server.receive(Json::object().set("method", "exit"));
  });
  while (!server.exit_status()) server.take_turn();
  return *server.exit_status();
}

}  // namespace arcsmith
