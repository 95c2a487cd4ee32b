#include "formats/map/map.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <string>
#include <utility>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "formats/syntax/file_limits.hpp"

namespace arcsmith {
namespace {

constexpr uint64_t kEachByte = 0x0101010101010101U;
constexpr uint64_t kHighBits = kEachByte * 0x80U;
static_assert(std::endian::native == std::endian::little);

// Whether the eight bytes of `word` start with `text`, which has at most eight.
constexpr bool word_starts(uint64_t word, std::string_view text) {
  uint64_t wanted = 0;
  for (size_t at = 0; at < text.size(); ++at)
    wanted |= uint64_t{static_cast<uint8_t>(text[at])} << 8 * at;
  return (word & ~uint64_t{0} >> (64 - 8 * text.size())) == wanted;
}

// Walks the objects of a map that is written as the server and the map editors write it. It runs
// over every byte of a world, so it takes eight at a time, which is about a line.
class ObjectScanner {
 public:
  // The last byte of `stretch` is a line break.
  ObjectScanner(std::string_view bytes, Span stretch)
      : bytes_(bytes), at_(stretch.begin), end_(stretch.end) {}

  // Calls `visit` with each object, its likeness and its tile. False if the map is irregular.
  template <typename Visit>
  bool run(const Visit& visit) {
    while (at_ < end_) {
      const size_t begin = at_;
      if (bytes_[at_] == '#' || bytes_[at_] == '\n') {
        take_line();
      } else if (scan_object()) {
        visit(Span{static_cast<uint32_t>(begin), static_cast<uint32_t>(at_)},
              hash_ | (uint64_t{1} << 63U), TilePlace{x_, y_});
      } else {
        return false;
      }
    }
    return true;
  }

 private:
  uint64_t word_at(size_t at) const {
    uint64_t word = 0;
    if (at + sizeof word <= bytes_.size()) [[likely]] {
      std::memcpy(&word, bytes_.data() + at, sizeof word);
      return word;
    }
    for (size_t from = bytes_.size(); from > at; --from)
      word = word << 8U | static_cast<uint8_t>(bytes_[from - 1]);
    return word;
  }

  void mix(uint64_t word) {
    hash_ = (hash_ ^ word) * 0x9E3779B97F4A7C15U;
    hash_ ^= hash_ >> 29U;
  }

  void take_line() {
    for (;; at_ += sizeof(uint64_t)) {
      const uint64_t word = word_at(at_);
      const uint64_t breaks = word ^ (kEachByte * '\n');
      const uint64_t found = (breaks - kEachByte) & ~breaks & kHighBits;
      if (found != 0) {
        mix(word & (found ^ (found - 1)));
        at_ += std::countr_zero(found) / 8 + 1;
        return;
      }
      mix(word);
    }
  }

  // Passes over a key of this size and a number that is sure to fit. `value` is that of up to four
  // digits.
  bool skip_number(size_t key_size, size_t most_digits, bool& seen, int16_t& value) {
    const bool is_negative = bytes_[at_ + key_size] == '-';
    const size_t first = at_ + key_size + (is_negative ? 1 : 0);
    const uint64_t digits = word_at(first) ^ (kEachByte * '0');
    size_t count = std::countr_zero(((digits + kEachByte * 0x76U) | digits) & kHighBits) / 8;
    while (count >= sizeof digits && is_digit(bytes_[first + count])) ++count;
    if (seen || count == 0 || count > most_digits || bytes_[first + count] != '\n') return false;
    const auto four = static_cast<uint32_t>(digits << 8 * (4 - std::min<size_t>(count, 4)));
    const uint32_t pairs = (four * 10 + (four >> 8U)) & 0x00FF00FFU;
    const uint32_t number = (pairs & 0xFFU) * 100 + (pairs >> 16U);
    value = static_cast<int16_t>(is_negative ? 0 - number : number);
    at_ = first + count + 1;
    return seen = true;
  }

  bool skip_place(uint64_t word, std::array<bool, 3>& seen) {
    if (word_starts(word, "x ")) return skip_number(2, 4, seen[0], x_);
    if (word_starts(word, "y ")) return skip_number(2, 4, seen[1], y_);
    int16_t height = 0;
    return word_starts(word, "elevatio") && word_starts(word_at(at_ + sizeof word), "n ") &&
           skip_number(10, 9, seen[2], height);
  }

  bool skip_text(std::string_view closer) {
    while (at_ < end_ && !word_starts(word_at(at_), closer)) take_line();
    return at_ < end_;
  }

  bool scan_object() {
    if (!word_starts(word_at(at_), "arch ")) return false;
    hash_ = 0;
    x_ = y_ = 0;
    take_line();
    std::array<bool, 3> seen{};
    for (int depth = 1; at_ < end_;) {
      const uint64_t word = word_at(at_);
      if (depth == 1 && skip_place(word, seen)) continue;
      if (word_starts(word, "end\n") && --depth == 0) {
        at_ += 4;
        return true;
      }
      if (word_starts(word, "arch ")) ++depth;
      if ((word_starts(word, "msg\n") && !skip_text("endmsg\n")) ||
          (word_starts(word, "lore\n") && !skip_text("endlore\n")) ||
          (depth == 1 && is_odd_place()))
        return false;
      take_line();
    }
    return false;
  }

  // Whether the line may be an unusual spelling of `x`, `y` or `elevation`, and so repeat a skipped
  // line.
  bool is_odd_place() const {
    const char first = to_lower(bytes_[at_]);
    return ((first == 'x' || first == 'y') && is_space(bytes_[at_ + 1])) ||
           (first == 'e' && to_lower(bytes_[at_ + 1]) == 'l');
  }

  std::string_view bytes_;
  size_t at_;
  size_t end_;
  uint64_t hash_ = 0;
  int16_t x_ = 0;
  int16_t y_ = 0;
};

// An open hash table of a map's groups.
class GroupNumbers {
 public:
  struct Slot {
    uint64_t likeness = 0;
    uint32_t group = 0;
    TileStacks::Step last_step;
  };

  // A new likeness gets the next number.
  Slot& find(uint64_t likeness) {
    Slot& slot = slot_of(likeness);
    return slot.likeness != 0 ? slot : add(likeness);
  }

 private:
  Slot& slot_of(uint64_t likeness) {
    for (size_t place = likeness;; ++place) {
      Slot& slot = slots_[place & (slots_.size() - 1)];
      if (slot.likeness == likeness || slot.likeness == 0) return slot;
    }
  }

  [[gnu::noinline]] Slot& add(uint64_t likeness) {
    if (4 * size_t{groups_} >= slots_.size()) {
      for (const Slot& old : std::exchange(slots_, std::vector<Slot>(4 * slots_.size()))) {
        if (old.likeness != 0) slot_of(old.likeness) = old;
      }
    }
    return slot_of(likeness) = {likeness, groups_++};
  }

  std::vector<Slot> slots_ = std::vector<Slot>(512);
  uint32_t groups_ = 0;
};

}  // namespace

std::optional<bool> looks_like_map(std::string_view start) {
  // A map in an encoding that the server cannot read counts too, so that it is reported.
  std::string text(start);
  if (looks_like_utf16(start)) {
    std::erase_if(text, [](char c) { return c == '\0' || c == '\xFE' || c == '\xFF'; });
  }
  std::ranges::replace(text, '\r', '\n');
  const auto first = LineReader(text).next_significant();
  if (!first) return std::nullopt;
  if (words_of(to_lower(first->text)) == std::vector<std::string_view>{"arch", "map"}) return true;
  const bool is_cut = first->whole.end == text.size() && first->text.size() < 16;
  return is_cut ? std::nullopt : std::optional(false);
}

[[gnu::flatten]] std::optional<GroupedMap> group_alike_objects(std::string_view bytes, Span objects,
                                                               TileStacks& stacks) {
  constexpr uint32_t kBytesInStretch = 2048;
  GroupedMap map;
  GroupNumbers numbers;
  const auto add = [&](Span object, uint64_t likeness, TilePlace tile) {
    GroupNumbers::Slot& slot = numbers.find(likeness);
    if (slot.group == map.groups.size()) map.groups.push_back({object, likeness, 0, {tile, tile}});
    AlikeObjects& group = map.groups[slot.group];
    ++group.count;
    group.bounds.add(tile);
    stacks.add(tile, group.first, slot.last_step);
    if (map.stretches.empty() || map.stretches.back().objects.size() > kBytesInStretch)
      map.stretches.push_back({object, {tile, tile}});
    map.stretches.back().objects.end = object.end;
    map.stretches.back().bounds.add(tile);
  };
  if (!bytes.ends_with('\n') || !ObjectScanner(bytes, objects).run(add)) return std::nullopt;
  map.groups.shrink_to_fit();
  map.stretches.shrink_to_fit();
  return map;
}

[[gnu::flatten]] std::vector<Span> GroupedMap::objects_on(std::string_view bytes,
                                                          std::span<const TilePlace> tiles) const {
  std::vector<Span> objects;
  for (const MapStretch& stretch : stretches) {
    const auto first = std::ranges::lower_bound(tiles, stretch.bounds.least);
    if (first == tiles.end() || *first > stretch.bounds.most) continue;
    ObjectScanner(bytes, stretch.objects)
        .run([&](Span object, uint64_t /*likeness*/, TilePlace tile) {
          if (std::binary_search(first, tiles.end(), tile)) objects.push_back(object);
        });
  }
  return objects;
}

[[gnu::flatten]] std::vector<Span> GroupedMap::objects_of(
    std::string_view bytes, std::span<const AlikeObjects> chosen) const {
  constexpr size_t kMostWorthComparing = 200;
  std::vector<uint64_t> wanted;
  wanted.reserve(chosen.size());
  for (const AlikeObjects& group : chosen) wanted.push_back(group.likeness);
  std::ranges::sort(wanted);
  std::vector<Span> objects;
  for (const MapStretch& stretch : stretches) {
    const auto may_be_there = [&](const AlikeObjects& group) {
      return group.bounds.meets(stretch.bounds);
    };
    if (chosen.size() <= kMostWorthComparing && std::ranges::none_of(chosen, may_be_there))
      continue;
    ObjectScanner(bytes, stretch.objects)
        .run([&](Span object, uint64_t likeness, TilePlace /*tile*/) {
          if (std::ranges::binary_search(wanted, likeness)) objects.push_back(object);
        });
  }
  return objects;
}

}  // namespace arcsmith
