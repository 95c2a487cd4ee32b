#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/lines.hpp"
#include "base/result.hpp"

namespace arcsmith {

// New bytes for a span. Every edit is a list of these.
struct Splice {
  Span span;
  std::string bytes;
};
using Splices = std::vector<Splice>;

// Insertions at one offset keep their order. Refuses splices that overlap or lie outside `bytes`.
Result<std::string> apply_splices(std::string_view bytes, Splices splices);

// The one splice that turns `before` into `after` and covers the least.
Splice splice_between(std::string_view before, std::string_view after);

// Inserts whole lines at `offset`, the start of a line or the end of the file. `lines` has a LF
// after each, and takes on the line ending of its neighbour.
Splice insert_lines(std::string_view bytes, uint32_t offset, std::string_view lines);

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
