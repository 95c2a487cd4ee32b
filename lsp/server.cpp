#include "lsp/server.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <exception>
#include <ostream>
#include <thread>
#include <utility>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "lsp/protocol/framing.hpp"
#include "lsp/protocol/uri.hpp"

namespace arcsmith {

namespace {

// The protocol's codes of errors, and types of messages.
constexpr int kParseError = -32700;
constexpr int kInvalidRequest = -32600;
constexpr int kMethodNotFound = -32601;
constexpr int kInvalidParams = -32602;
constexpr int kInternalError = -32603;
constexpr int kServerNotInitialized = -32002;
constexpr int kRequestCancelled = -32800;
constexpr int kRequestFailed = -32803;
constexpr int kErrorMessage = 1;
constexpr int kInfoMessage = 3;

// The disk is looked at after this much silence, so that it delays no keystroke.
constexpr std::chrono::milliseconds kSilenceBeforeScan(3000);
constexpr std::chrono::milliseconds kBetweenProgressReports(250);

Json protocol_message() { return Json::object().set("jsonrpc", "2.0"); }

bool has_member(const Json& object, std::string_view key) {
  return std::ranges::count(object.keys(), key) > 0;
}

std::string method_of(const Result<Json>& message) {
  return message ? message->get("method").text().value_or("") : "";
}

// VS Code makes a link of "[a](b)" in a notification, and that may run a command.
std::string notice_text(std::string_view text) { return replace_all(printable(text), "](", "] ("); }

}  // namespace

LanguageServer::LanguageServer(const LanguageHost& host, std::function<void(const Json&)> send)
    : version_(host.version),
      send_(std::move(send)),
      folders_(
          host.disk, host.find_layers, [this] { wake(); },
          [this](const std::string& why) { show(kErrorMessage, why); }) {}

void LanguageServer::receive(Result<Json> message) {
  const std::scoped_lock lock(mutex_);
  arrived_.push_back(std::move(message));
  has_news_.notify_one();
}

void LanguageServer::wake() {
  const std::scoped_lock lock(mutex_);
  is_woken_ = true;
  has_news_.notify_one();
}

bool LanguageServer::take_arrivals(std::chrono::milliseconds patience) {
  std::unique_lock lock(mutex_);
  if (!has_news_.wait_for(lock, patience, [&] { return is_woken_ || !arrived_.empty(); }))
    return false;
  is_woken_ = false;
  std::vector<Result<Json>> arrived = std::exchange(arrived_, {});
  lock.unlock();
  // Replies and cancellations do not wait in line.
  for (Result<Json>& message : arrived) {
    if (message && (has_member(*message, "result") || has_member(*message, "error"))) {
      take_reply(*message);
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
  refuse(id, kRequestCancelled, kCancelledMessage);
}

void LanguageServer::take_turn() {
  const bool has_come =
      take_arrivals(reporting_ == Reporting::begun ? kBetweenProgressReports : kSilenceBeforeScan);
  wants_scan_ = wants_scan_ || (!has_come && reporting_ != Reporting::begun);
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
    report_progress();
    // The loading or check that holds up the next message may have ended meanwhile.
    if (!waiting_.empty() && !must_wait(waiting_.front())) wake();
  } catch (const std::exception& fault) {
    const std::string why = std::string("a fault in arcsmith itself: ") + fault.what();
    id.is_null() ? show(kErrorMessage, why) : refuse(id, kInternalError, why);
    if (!waiting_.empty()) wake();
  }
}

bool LanguageServer::is_idle() {
  const std::scoped_lock lock(mutex_);
  return arrived_.empty() && waiting_.empty() && !folders_.is_loading() &&
         folders_.checking() == nullptr && reporting_ != Reporting::begun;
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
  if (!message) return refuse(Json(), kParseError, message.error().message);
  const Json id = message->get("id");
  const std::string method = method_of(message);
  const bool has_id = id.integer() || id.text();
  if (method.empty() || has_id != has_member(*message, "id")) {
    return refuse(has_id ? id : Json(), kInvalidRequest,
                  "a message is an object with a method, and an id is a number or a text");
  }
  if (has_id) return handle_request(id, method, message->get("params"));
  if (method == "exit") exit_status_ = stage_ == Stage::shut_down ? 0 : 1;
  if (stage_ == Stage::running) handle_notification(method, message->get("params"));
}

void LanguageServer::handle_request(const Json& id, const std::string& method, const Json& params) {
  if (stage_ == Stage::uninitialized) {
    if (method == "initialize") return reply(id, initialize(params));
    return refuse(id, kServerNotInitialized, "'initialize' must come first");
  }
  if (stage_ == Stage::shut_down) return refuse(id, kInvalidRequest, "the server is shut down");
  if (method == "initialize")
    return refuse(id, kInvalidRequest, "the server is initialized already");
  if (const FileMethod* known = find_file_method(method))
    return answer_about_file(id, *known, params);
  if (method == "shutdown") {
    stage_ = Stage::shut_down;
    return reply(id, Json());
  }
  if (method == "workspace/executeCommand") return execute_command(id, params);
  if (method != "workspace/symbol")
    return refuse(id, kMethodNotFound, fmt::format("there is no method '{}'", method));
  Json symbols = Json::array();
  for (const ServedContent* content : folders_.contents()) {
    for (Json& each : workspace_symbols(*content, params.get("query").text().value_or("")))
      symbols.push(std::move(each));
  }
  reply(id, std::move(symbols));
}

void LanguageServer::answer_about_file(const Json& id, const FileMethod& method,
                                       const Json& params) {
  // An action that is complete has no data, and some clients ask to resolve it all the same.
  const bool is_action = method.name == "codeAction/resolve";
  if (is_action && params.get("data").is_null()) return reply(id, params);
  const Json about = is_action ? params.get("data") : params;
  if (!about.get("textDocument").get("uri").text())
    return refuse(id, kInvalidParams, "the request needs a textDocument with a uri");
  if (method.needs == FileMethod::Needs::position && !is_position(params.get("position")))
    return refuse(id, kInvalidParams, "the request needs a position");
  if (method.needs == FileMethod::Needs::range && !is_range(params.get("range")))
    return refuse(id, kInvalidParams, "the request needs a range");
  if (method.scans_first) {
    wants_scan_ = true;
    catch_up();
  }
  for (const ServedContent* content : folders_.contents()) {
    const FilePtr file = content->file_at(path_of_document(about));
    if (!file || file->format() == Format::image) continue;
    Result<Json> answer =
        method.answer({*content, *content->tree(), client_, params, *file, content->text_of(*file),
                       [this](const std::string& text) { show(kInfoMessage, text); }});
    return answer ? reply(id, std::move(*answer))
                  : refuse(id, kRequestFailed, answer.error().message);
  }
  reply(id, is_action ? params : Json());
}

void LanguageServer::execute_command(const Json& id, const Json& params) {
  const std::vector<Json> arguments = params.get("arguments").elements();
  if (params.get("command").text() != kApplyEditCommand || arguments.size() != 1)
    return refuse(id, kInvalidParams, "the request needs the command of a code action");
  if (!client_.applies_edits)
    return refuse(id, kRequestFailed, "this editor takes no edits from a server");
  ask("workspace/applyEdit", Json::object().set("edit", arguments.front()));
  reply(id, Json());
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
  } else if (method == "initialized" && reporting_ == Reporting::too_early) {
    reporting_ = Reporting::nothing;
  } else if (method == "workspace/didChangeWatchedFiles") {
    wants_scan_ = true;
  } else if (method == "workspace/didChangeWorkspaceFolders") {
    change_folders(params.get("event").get("added"), params.get("event").get("removed"));
  } else if (method == "workspace/didChangeConfiguration") {
    client_.take_settings(params.get("settings").get("arcsmith"));
  }
  if (!done) show(kErrorMessage, fmt::format("{} is ignored: {}", method, done.error().message));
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
    notify("textDocument/publishDiagnostics", std::move(params));
  // The odds in one file depend on others.
  if (client_.refreshes_hints) ask("workspace/inlayHint/refresh", Json());
}

void LanguageServer::take_reply(const Json& reply) {
  if (reporting_ != Reporting::asked || reply.get("id").integer() != progress_token_) return;
  client_.shows_progress = !has_member(reply, "error");
  reporting_ = client_.shows_progress ? Reporting::begun : Reporting::nothing;
  if (!client_.shows_progress) return;
  reported_percent_ = 0;
  notify_progress(Json::object()
                      .set("kind", "begin")
                      .set("title", "arcsmith")
                      .set("message", "Loading")
                      .set("percentage", 0));
}

// Only loading and the first check take long enough.
void LanguageServer::report_progress() {
  const bool is_loading = folders_.is_loading();
  if (reporting_ == Reporting::nothing && is_loading && client_.shows_progress) {
    reporting_ = Reporting::asked;
    progress_token_ = requests_sent_ + 1;
    ask("window/workDoneProgress/create", Json::object().set("token", progress_token_));
  }
  if (reporting_ != Reporting::begun || is_loading) return;
  const Progress* check = folders_.checking();
  if (check == nullptr) {
    reporting_ = Reporting::nothing;
    return notify_progress(Json::object().set("kind", "end"));
  }
  // The percentage must only rise, though an edit or another folder starts a further check.
  const int percent = std::clamp(static_cast<int>(100 * check->fraction), 1, 100);
  if (percent <= reported_percent_) return;
  reported_percent_ = percent;
  notify_progress(
      Json::object().set("kind", "report").set("message", "Checking").set("percentage", percent));
}

void LanguageServer::notify_progress(Json value) {
  notify("$/progress", Json::object().set("token", progress_token_).set("value", std::move(value)));
}

void LanguageServer::reply(const Json& id, Json result) {
  send_(protocol_message().set("id", id).set("result", std::move(result)));
}

void LanguageServer::refuse(const Json& id, int code, std::string_view why) {
  send_(protocol_message().set("id", id).set(
      "error", Json::object().set("code", code).set("message", notice_text(why))));
}

void LanguageServer::notify(std::string_view method, Json params) {
  send_(protocol_message().set("method", method).set("params", std::move(params)));
}

void LanguageServer::ask(std::string_view method, const Json& params) {
  Json request = protocol_message().set("id", ++requests_sent_).set("method", method);
  send_(params.is_null() ? request : request.set("params", params));
}

void LanguageServer::show(int type, std::string_view text) {
  notify("window/showMessage", Json::object().set("type", type).set("message", notice_text(text)));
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
    server.receive(protocol_message().set("method", "exit"));
  });
  while (!server.exit_status()) server.take_turn();
  return *server.exit_status();
}

}  // namespace arcsmith
