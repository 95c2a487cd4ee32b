#include "formats/map/map.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <string>
#include <utility>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "formats/syntax/file_limits.hpp"

namespace arcsmith {
namespace {

// Walks the objects of a map that is written as the server and the map editors write it. It runs
// over every byte of a world, so it looks at no more than it must.
class ObjectScanner {
 public:
  explicit ObjectScanner(std::string_view bytes)
      : bytes_(bytes), at_(map_header_of(bytes).objects.begin) {}

  // Calls `visit` with each object, the number of its group and its tile. False if the map is
  // irregular.
  template <bool NumbersGroups = true, typename Visit>
  bool run(const Visit& visit) {
    if (!bytes_.ends_with('\n')) return false;
    while (at_ < bytes_.size()) {
      const size_t begin = at_;
      if (bytes_[at_] == '#' || bytes_[at_] == '\n') {
        take_line();
      } else if (scan_object()) {
        visit(Span{static_cast<uint32_t>(begin), static_cast<uint32_t>(at_)},
              NumbersGroups ? group_of_object() : 0U, tile_);
      } else {
        return false;
      }
    }
    return true;
  }

  bool has_odd_places() const { return has_odd_places_; }

 private:
  struct Slot {
    uint64_t hash = 0;
    uint32_t group = 0;
  };

  bool starts(std::string_view text) const {
    return bytes_.size() - at_ >= text.size() &&
           std::memcmp(&bytes_[at_], text.data(), text.size()) == 0;
  }

  void mix(uint64_t word) {
    hash_ = (hash_ ^ word) * 0x9E3779B97F4A7C15U;
    hash_ ^= hash_ >> 29U;
  }

  // Eight bytes at a time, as most lines have about that many.
  void take_line() {
    constexpr uint64_t kEachByte = 0x0101010101010101U;
    static_assert(std::endian::native == std::endian::little);
    for (;; at_ += sizeof(uint64_t)) {
      uint64_t word = 0;
      if (bytes_.size() - at_ >= sizeof word) {
        std::memcpy(&word, &bytes_[at_], sizeof word);
      } else {
        std::memcpy(&word, &bytes_[at_], bytes_.size() - at_);
      }
      const uint64_t breaks = word ^ (kEachByte * '\n');
      const uint64_t found = (breaks - kEachByte) & ~breaks & (kEachByte * 0x80U);
      if (found != 0) {
        mix(word & (found ^ (found - 1)));
        at_ += std::countr_zero(found) / 8 + 1;
        return;
      }
      mix(word);
    }
  }

  // Passes over the key and a number that is sure to fit.
  bool skip_number(std::string_view key, size_t most_digits, bool& seen, int16_t* value = nullptr) {
    if (seen || !starts(key)) return false;
    size_t end = at_ + key.size();
    if (bytes_[end] == '-') ++end;
    const size_t first = end;
    unsigned number = 0;
    while (is_digit(bytes_[end])) number = number * 10 + static_cast<unsigned>(bytes_[end++] - '0');
    if (bytes_[end] != '\n' || end == first || end - first > most_digits) return false;
    if (value != nullptr)
      *value = static_cast<int16_t>(bytes_[first - 1] == '-' ? 0 - number : number);
    at_ = end + 1;
    return seen = true;
  }

  bool skip_text(std::string_view closer) {
    while (at_ < bytes_.size() && !starts(closer)) take_line();
    return at_ < bytes_.size();
  }

  bool scan_object() {
    if (!starts("arch ")) return false;
    hash_ = 0;
    tile_ = {};
    take_line();
    std::array<bool, 3> seen{};
    for (int depth = 1; depth > 0;) {
      if (at_ == bytes_.size()) return false;
      if (depth == 1 &&
          (skip_number("x ", 4, seen[0], &tile_.front()) ||
           skip_number("y ", 4, seen[1], &tile_.back()) || skip_number("elevation ", 9, seen[2])))
        continue;
      if (starts("end\n")) {
        --depth;
      } else if (starts("arch ")) {
        ++depth;
      } else if (starts("msg\n") || starts("lore\n")) {
        if (!skip_text(starts("msg\n") ? "endmsg\n" : "endlore\n")) return false;
      } else if (depth == 1 && is_odd_place()) {
        mix(at_);
        has_odd_places_ = true;
      }
      take_line();
    }
    return true;
  }

  // Such a line may repeat one that was passed over, so its object is like no other.
  bool is_odd_place() const {
    const char first = to_lower(bytes_[at_]);
    return ((first == 'x' || first == 'y') && is_space(bytes_[at_ + 1])) ||
           (first == 'e' && to_lower(bytes_[at_ + 1]) == 'l');
  }

  Slot& slot_of(uint64_t hash) {
    size_t place = hash;
    while (true) {
      Slot& slot = slots_[place++ & (slots_.size() - 1)];
      if (slot.hash == hash || slot.hash == 0) return slot;
    }
  }

  uint32_t group_of_object() {
    if (2 * size_t{groups_} >= slots_.size()) {
      for (const Slot& old : std::exchange(slots_, std::vector<Slot>(4 * slots_.size()))) {
        if (old.hash != 0) slot_of(old.hash) = old;
      }
    }
    const uint64_t hash = hash_ | (uint64_t{1} << 63U);
    Slot& slot = slot_of(hash);
    if (slot.hash == 0) slot = {hash, groups_++};
    return slot.group;
  }

  std::string_view bytes_;
  size_t at_;
  uint64_t hash_ = 0;
  std::array<int16_t, 2> tile_{};
  std::vector<Slot> slots_ = std::vector<Slot>(256);
  uint32_t groups_ = 0;
  bool has_odd_places_ = false;
};

}  // namespace

std::optional<bool> looks_like_map(std::string_view start) {
  // One that is saved in a way that the server cannot read counts too, so that it is reported.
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

std::optional<std::vector<AlikeObjects>> group_alike_objects(std::string_view bytes,
                                                             std::optional<TileStacks>& stacks) {
  ObjectScanner scanner(bytes);
  std::vector<AlikeObjects> groups;
  const bool is_regular =
      scanner.run([&](Span object, uint32_t number, std::array<int16_t, 2> tile) {
        if (number == groups.size()) groups.push_back({object, 0, {tile, tile}});
        AlikeObjects& group = groups[number];
        ++group.count;
        if (stacks) stacks->add(tile, group.first);
        for (const size_t axis : {0, 1}) {
          group.bounds.least[axis] = std::min(group.bounds.least[axis], tile[axis]);
          group.bounds.most[axis] = std::max(group.bounds.most[axis], tile[axis]);
        }
      });
  groups.shrink_to_fit();
  if (scanner.has_odd_places()) stacks.reset();
  return is_regular ? std::optional(std::move(groups)) : std::nullopt;
}

std::vector<Span> objects_of_groups(std::string_view bytes, const std::vector<bool>& chosen) {
  std::vector<Span> objects;
  ObjectScanner(bytes).run([&](Span object, uint32_t group, auto /*tile*/) {
    if (chosen[group]) objects.push_back(object);
  });
  return objects;
}

std::vector<Span> objects_on_tiles(std::string_view bytes,
                                   const std::function<bool(TilePlace)>& chosen) {
  std::vector<Span> objects;
  ObjectScanner(bytes).run<false>([&](Span object, uint32_t /*group*/, TilePlace tile) {
    if (chosen(tile)) objects.push_back(object);
  });
  return objects;
}

}  // namespace arcsmith
