#include "editor/shell/trail.hpp"

namespace arcsmith {

void Trail::note(int tab, const Place& place) {
  constexpr size_t kMostPlaces = 200;
  if (places_.empty()) {
    places_.emplace_back();
  } else if (tab_ && *tab_ != tab && !places_[at_].is_same_as(place)) {
    places_.resize(at_ + 1);
    if (places_.size() == kMostPlaces) places_.erase(places_.begin());
    at_ = places_.size();
    places_.emplace_back();
  }
  tab_ = tab;
  places_[at_] = place;
  places_[at_].line = 0;
}

bool Trail::can_go(int direction) const {
  return direction < 0 ? at_ > 0 : at_ + 1 < places_.size();
}

const Place& Trail::go(int direction) {
  at_ += direction;
  tab_.reset();
  return places_[at_];
}

}  // namespace arcsmith
