#pragma once

#include <algorithm>
#include <cstddef>

namespace arcsmith {

// How many elements two sequences share at their start, and then at their end.
struct CommonEnds {
  size_t head = 0;
  size_t tail = 0;
};

template <typename Sequence>
CommonEnds common_ends(const Sequence& a, const Sequence& b) {
  const auto head = std::ranges::mismatch(a, b).in1 - a.begin();
  const auto tail =
      std::mismatch(a.rbegin(), a.rend() - head, b.rbegin(), b.rend() - head).first - a.rbegin();
  return {static_cast<size_t>(head), static_cast<size_t>(tail)};
}

}  // namespace arcsmith
