#include "lsp/protocol/outbox.hpp"

#include "base/encoding.hpp"
#include "base/text.hpp"

namespace arcsmith {

namespace {

Json protocol_message() { return Json::object().set("jsonrpc", "2.0"); }

// VS Code makes a link of "[a](b)" in a notification, and that may run a command.
std::string notice_text(std::string_view text) { return replace_all(printable(text), "](", "] ("); }

}  // namespace

void Outbox::reply(const Json& id, Json result) {
  send_(protocol_message().set("id", id).set("result", std::move(result)));
}

void Outbox::refuse(const Json& id, RpcError code, std::string_view why) {
  send_(protocol_message().set("id", id).set(
      "error",
      Json::object().set("code", static_cast<int>(code)).set("message", notice_text(why))));
}

void Outbox::notify(std::string_view method, Json params) {
  send_(protocol_message().set("method", method).set("params", std::move(params)));
}

int64_t Outbox::ask(std::string_view method, const Json& params) {
  Json request = protocol_message().set("id", ++requests_sent_).set("method", method);
  send_(params.is_null() ? request : request.set("params", params));
  return requests_sent_;
}

void Outbox::show(int type, std::string_view text) {
  notify("window/showMessage", Json::object().set("type", type).set("message", notice_text(text)));
}

}  // namespace arcsmith
