#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/splice.hpp"

namespace arcsmith {

struct DiffLine {
  enum class Is : uint8_t { kept, removed, added };
  Is is = Is::kept;
  std::string_view text;  // With its line ending.
  int old_number = 0;     // From 1. For an added line, that of the old line that follows.
  int new_number = 0;     // The same, in the new text.
};

// Changed lines with the kept ones around them. In each run, removed lines come first.
using Hunk = std::vector<DiffLine>;

// The hunks point into `before` and `after`.
std::vector<Hunk> diff_lines(std::string_view before, std::string_view after, size_t context = 3);

// A splice for each run of changed lines, in order.
Splices splices_of_runs(std::string_view before, std::string_view after);

// Splices that turn the whole lines at `span` into `lines`, whose line ends are LF. A line that
// stays keeps its bytes, its own line ending too.
Splices splices_for_lines(std::string_view bytes, Span span, std::string_view lines);

// The first line of `rest` with its ending, which `rest` then loses.
std::string_view take_whole_line(std::string_view& rest);

// What happens to each line, in order. In each run, removed lines come first. It is the shortest
// script, unless the changes are spread over tens of thousands of lines.
std::vector<DiffLine::Is> edit_script(std::string_view before, std::string_view after);

// What follows a "diff --git" line for a file that is replaced whole, in plain ASCII. A side
// without bytes has no file.
std::string binary_patch(std::optional<std::string_view> before,
                         std::optional<std::string_view> after);

}  // namespace arcsmith
