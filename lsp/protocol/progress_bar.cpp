#include "lsp/protocol/progress_bar.hpp"

#include <algorithm>

namespace arcsmith {

void ClientProgressBar::allow() {
  if (state_ == State::forbidden) state_ = State::hidden;
}

void ClientProgressBar::update(bool is_loading, const Progress* check) {
  if (state_ == State::hidden && is_loading) {
    state_ = State::asked;
    request_ = out_.ask("window/workDoneProgress/create", Json::object().set("token", ++token_));
  }
  if (state_ != State::shown || is_loading) return;
  if (check == nullptr) {
    state_ = State::hidden;
    return send(Json::object().set("kind", "end"));
  }
  // The percentage must only rise, though an edit or another folder starts a further check.
  const int percent = std::clamp(static_cast<int>(100 * check->fraction), 1, 100);
  if (percent <= percent_) return;
  percent_ = percent;
  send(Json::object().set("kind", "report").set("message", "Checking").set("percentage", percent));
}

void ClientProgressBar::take_reply(const Json& id, bool is_refused) {
  if (state_ != State::asked || id.integer() != request_) return;
  state_ = is_refused ? State::forbidden : State::shown;
  if (is_refused) return;
  percent_ = 0;
  send(Json::object()
           .set("kind", "begin")
           .set("title", "arcsmith")
           .set("message", "Loading")
           .set("percentage", 0));
}

void ClientProgressBar::send(Json value) {
  out_.notify("$/progress", Json::object().set("token", token_).set("value", std::move(value)));
}

}  // namespace arcsmith
