#pragma once

#include <cstdint>

#include "base/progress.hpp"
#include "lsp/protocol/outbox.hpp"

namespace arcsmith {

// The client's bar for loading and the first check. Nothing else takes long enough.
class ClientProgressBar {
 public:
  explicit ClientProgressBar(Outbox& out) : out_(out) {}

  // For a client that shows progress, once it is initialized.
  void allow();
  // `check` is null unless one runs.
  void update(bool is_loading, const Progress* check);
  void take_reply(const Json& id, bool is_refused);
  bool is_shown() const { return state_ == State::shown; }

 private:
  enum class State : uint8_t { forbidden, hidden, asked, shown };

  void send(Json value);

  Outbox& out_;
  State state_ = State::forbidden;
  int64_t request_ = 0;
  int64_t token_ = 0;
  int percent_ = 0;
};

}  // namespace arcsmith
