#include "formats/map/tile_stacks.hpp"

#include <algorithm>
#include <limits>

#include "formats/arc/arc.hpp"

namespace arcsmith {

TileStacks::TileStacks(int64_t width, int64_t height, size_t bytes)
    : width_(width), height_(height) {
  // A header of two lines must not claim gigabytes.
  constexpr size_t kTilesOfAnyMap = 16384;
  const auto tiles = static_cast<size_t>(width * height);
  if (width > 0 && height > 0 && tiles <= std::max(kTilesOfAnyMap, bytes)) tiles_.resize(tiles);
}

TileStacks::Id& TileStacks::slot_of(Id below, Span top) {
  for (size_t place = (top.begin * 0x9E3779B1U + below * 0x85EBCA6BU) >> 12U;; ++place) {
    Id& slot = slots_[place & (slots_.size() - 1)];
    if (slot == 0 || (stacks_[slot].below == below && stacks_[slot].top == top)) return slot;
  }
}

[[gnu::noinline]] TileStacks::Id TileStacks::stack_of(Id below, Span top) {
  if (2 * stacks_.size() >= slots_.size()) {
    slots_.assign(std::max<size_t>(512, 4 * slots_.size()), 0);
    for (size_t id = 1; id < stacks_.size(); ++id)
      slot_of(stacks_[id].below, stacks_[id].top) = static_cast<Id>(id);
  }
  Id& slot = slot_of(below, top);
  if (slot == 0 && stacks_.size() <= std::numeric_limits<Id>::max()) {
    slot = static_cast<Id>(stacks_.size());
    stacks_.push_back({top, below});
  }
  return slot;
}

void TileStacks::add_all(std::string_view bytes, const Parsed& parsed) {
  for (const Object& object : parsed.objects) {
    if (object.role != Role::map_object) continue;
    Step first;
    add({static_cast<int16_t>(own_number(bytes, object, "x")),
         static_cast<int16_t>(own_number(bytes, object, "y"))},
        object.whole(), first);
  }
}

void TileStacks::finish() {
  if (!is_known()) *this = {};
  slots_ = std::vector<Id>();
  stacks_.shrink_to_fit();
}

std::vector<uint8_t> TileStacks::in_use() const {
  std::vector<uint8_t> used(stacks_.size());
  for (const Id stack : tiles_) used[stack] = 1;
  return used;
}

void TileStacks::samples_of(Id stack, std::vector<Span>& samples) const {
  samples.clear();
  for (; stack != 0; stack = stacks_[stack].below) samples.push_back(stacks_[stack].top);
  std::ranges::reverse(samples);
}

}  // namespace arcsmith
