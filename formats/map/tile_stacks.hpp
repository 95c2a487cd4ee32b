#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "formats/syntax/records.hpp"

namespace arcsmith {

// x, then y.
using TilePlace = std::array<int16_t, 2>;

// What lies on each tile of a map, without the parts of large objects. Tiles with alike objects in
// the same order share one stack, so it takes two bytes for a tile and nothing for an object.
class TileStacks {
 public:
  using Id = uint16_t;  // 0 is the empty stack.

  struct Step {
    Id below = 0;
    Id above = 0;
  };

  TileStacks() = default;
  // `bytes` is the size of the map's file.
  TileStacks(int64_t width, int64_t height, size_t bytes);

  // Puts an object on top of its tile, unless that is outside the map. `sample` is the first object
  // like it. The caller keeps one `last` per sample as a cache, since alike objects mostly lie on
  // the same stack.
  void add(TilePlace tile, Span sample, Step& last) {
    if (!contains(tile[0], tile[1])) return;
    Id& stack = tiles_[tile[0] * height_ + tile[1]];
    if (last.above == 0 || last.below != stack) last = {stack, stack_of(stack, sample)};
    if (last.above == 0) return tiles_.clear();
    stack = last.above;
  }
  // The same for all objects of a whole parse, each as its own sample.
  void add_all(std::string_view bytes, const Parsed& parsed);
  // Drops what only `add` needs.
  void finish();

  // False if the map has no size, or is too vast or too varied. Every tile is then empty.
  bool is_known() const { return !tiles_.empty(); }
  bool contains(int64_t x, int64_t y) const {
    return is_known() && x >= 0 && y >= 0 && x < width_ && y < height_;
  }
  Id at(int64_t x, int64_t y) const { return contains(x, y) ? tiles_[x * height_ + y] : 0; }
  // For each stack, whether it is the whole stack of some tile.
  std::vector<uint8_t> in_use() const;
  // Bottom to top.
  void samples_of(Id stack, std::vector<Span>& samples) const;

 private:
  struct Stack {
    Span top;
    Id below = 0;
  };

  Id& slot_of(Id below, Span top);
  // 0 if there is no room for another stack.
  Id stack_of(Id below, Span top);

  int64_t width_ = 0;
  int64_t height_ = 0;
  std::vector<Id> tiles_;
  std::vector<Stack> stacks_ = std::vector<Stack>(1);
  std::vector<Id> slots_;  // An open hash table of the stacks.
};

}  // namespace arcsmith
