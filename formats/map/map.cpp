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

// Fewer than eight bytes, padded with zeros.
[[gnu::noinline]] uint64_t last_word(const char* from, const char* end) {
  uint64_t word = 0;
  std::memcpy(&word, from, end - from);
  return word;
}

// Walks the objects of a map that is written as the server and the map editors write it. It runs
// over every byte of a world, so it takes eight at a time, which is about a line.
class ObjectScanner {
 public:
  // The last byte of `stretch` is a line break.
  ObjectScanner(std::string_view bytes, Span stretch)
      : start_(bytes.data()), end_(start_ + stretch.end), at_(start_ + stretch.begin) {
    advance(0);
  }

  // Calls `visit` with each object, its likeness and its tile. False if the map is irregular.
  template <typename Visit>
  bool run(const Visit& visit) {
    while (at_ < end_) {
      const uint32_t begin = offset();
      if (is_at("arch ")) [[likely]] {
        TilePlace tile{};
        if (!scan_object(tile)) return false;
        visit(Span{begin, offset()}, hash_ | (uint64_t{1} << 63U), tile);
      } else if (is_at("#") || is_at("\n")) {
        take_line();
      } else {
        return false;
      }
    }
    return true;
  }

 private:
  uint32_t offset() const { return static_cast<uint32_t>(at_ - start_); }
  bool is_at(std::string_view text) const { return word_starts(word_, text); }

  void advance(size_t bytes) {
    at_ += bytes;
    if (end_ - at_ >= 8) [[likely]] {
      uint64_t word = 0;
      std::memcpy(&word, at_, sizeof word);
      word_ = word;
    } else {
      word_ = last_word(at_, end_);
    }
  }

  void mix(uint64_t word) {
    hash_ = (hash_ ^ word) * 0x9E3779B97F4A7C15U;
    hash_ ^= hash_ >> 29U;
  }

  void take_line() {
    for (;; advance(sizeof word_)) {
      const uint64_t breaks = word_ ^ (kEachByte * '\n');
      const uint64_t found = (breaks - kEachByte) & ~breaks & kHighBits;
      if (found != 0) {
        mix(word_ & (found ^ (found - 1)));
        return advance(std::countr_zero(found) / 8 + 1);
      }
      mix(word_);
    }
  }

  // Passes over a line with a key of this size, if it has a number that is sure to fit. A loop
  // over the digits beats a calculation on the word, as the processor guesses their count.
  bool take_number(size_t key_size, ptrdiff_t most_digits, bool& seen, int16_t& value) {
    const char* first = at_ + key_size;
    const bool is_negative = *first == '-';
    if (is_negative) [[unlikely]]
      ++first;
    const char* last = first;
    uint32_t number = 0;
    while (is_digit(*last)) number = number * 10 + (*last++ - '0');
    if (seen || last == first || last - first > most_digits || *last != '\n') return false;
    value = static_cast<int16_t>(is_negative ? 0 - number : number);
    advance(last + 1 - at_);
    return seen = true;
  }

  bool scan_object(TilePlace& tile) {
    hash_ = 0;
    take_line();
    std::array<bool, 3> seen{};
    int16_t height = 0;
    while (true) {
      if (is_at("x ") && !take_number(2, 4, seen[0], tile[0])) return false;
      if (is_at("y ") && !take_number(2, 4, seen[1], tile[1])) return false;
      if (is_at_elevation() && !take_number(10, 9, seen[2], height)) return false;
      if (is_at("end\n")) break;
      if (!is_at("x ") && !is_at("y ") && (is_odd_place() || !take_field_or_item())) return false;
    }
    advance(4);
    return true;
  }

  bool take_field_or_item() {
    for (int depth = 0; at_ < end_;) {
      if (is_at("arch ")) ++depth;
      if (is_at("end\n")) --depth;
      if ((is_at("msg\n") && !take_lines_up_to("endmsg\n")) ||
          (is_at("lore\n") && !take_lines_up_to("endlore\n")))
        break;
      take_line();
      if (depth == 0) return true;
    }
    return false;
  }

  bool take_lines_up_to(std::string_view closer) {
    while (at_ < end_ && !is_at(closer)) take_line();
    return at_ < end_;
  }

  bool is_at_elevation() const { return is_at("elevatio") && at_[8] == 'n' && at_[9] == ' '; }

  // Whether the line may be an unusual spelling of `x`, `y` or `elevation`, and so repeat a skipped
  // line.
  bool is_odd_place() const {
    const uint64_t lower = word_ | 0x2020U;
    return word_starts(lower, "el") || ((word_starts(lower, "x") || word_starts(lower, "y")) &&
                                        is_space(static_cast<char>(word_ >> 8U)));
  }

  const char* start_;
  const char* end_;
  const char* at_;
  uint64_t word_ = 0;  // The eight bytes from `at_` on.
  uint64_t hash_ = 0;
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

[[gnu::flatten]] size_t group_at(std::span<const AlikeObjects> groups, uint32_t offset) {
  const auto end_of = [](const AlikeObjects& each) { return each.first.end; };
  const auto group = std::ranges::upper_bound(groups, offset, {}, end_of);
  return group != groups.end() && group->first.contains(offset) ? group - groups.begin()
                                                                : groups.size();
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
