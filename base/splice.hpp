#pragma once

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

}  // namespace arcsmith
