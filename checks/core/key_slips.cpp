#include "checks/core/key_slips.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/closest.hpp"
#include "base/text.hpp"
#include "checks/core/subject.hpp"

namespace arcsmith {
namespace {

const std::vector<std::string_view>& known_keys() {
  static const std::vector<std::string_view> keys = [] {
    std::vector<std::string_view> known;
    for (const Field& field : schema().fields()) {
      if (is_known_key(field) && !field.key.ends_with('*')) known.push_back(field.key);
    }
    std::ranges::sort(known);
    return known;
  }();
  return keys;
}

// The known key with the longest common start, if that has `least` bytes.
std::optional<std::string> key_that_starts_like(std::string_view key, size_t least) {
  std::optional<std::string> best;
  for (const std::string_view known : known_keys()) {
    const auto common = static_cast<size_t>(std::ranges::mismatch(key, known).in1 - key.begin());
    if (common < least) continue;
    best = known;
    least = common + 1;
  }
  return best;
}

}  // namespace

std::optional<KeySlip> key_slip(std::string_view key, std::string_view value) {
  const std::string lower = to_lower(key);
  const std::string joined = fmt::format("{}_{}", lower, to_lower(first_word(value)));
  if (std::ranges::binary_search(known_keys(), joined)) return KeySlip{joined, true};
  if (auto close = closest_word(key, known_keys())) return KeySlip{std::move(close)};
  if (!lower.starts_with("resist_") && !lower.starts_with("body_")) return std::nullopt;
  return KeySlip{key_that_starts_like(lower, lower.find('_') + 4)};
}

}  // namespace arcsmith
