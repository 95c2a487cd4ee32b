#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <utility>

#include "report/words/json.hpp"

namespace arcsmith {

enum class RpcError {
  parse_error = -32700,
  invalid_request = -32600,
  method_not_found = -32601,
  invalid_params = -32602,
  internal_error = -32603,
  not_initialized = -32002,
  cancelled = -32800,
  failed = -32803,
};

// Puts what the server says into messages of JSON-RPC.
class Outbox {
 public:
  explicit Outbox(std::function<void(const Json&)> send) : send_(std::move(send)) {}

  void reply(const Json& id, Json result);
  void refuse(const Json& id, RpcError code, std::string_view why);
  void notify(std::string_view method, Json params);
  // Gives the id of the request.
  int64_t ask(std::string_view method, const Json& params);
  void show_error(std::string_view text) { show(1, text); }
  void show_info(std::string_view text) { show(3, text); }

 private:
  void show(int type, std::string_view text);

  std::function<void(const Json&)> send_;
  int64_t requests_sent_ = 0;
};

}  // namespace arcsmith
