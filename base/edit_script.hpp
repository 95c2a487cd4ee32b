#pragma once

#include <string_view>
#include <vector>

#include "base/diff.hpp"

namespace arcsmith {

// The first line of `rest` with its ending, which `rest` then loses.
std::string_view take_whole_line(std::string_view& rest);

// What happens to each line, in order. In each run, removed lines come first. It is the shortest
// script, unless the changes are spread over tens of thousands of lines.
std::vector<DiffLine::Is> edit_script(std::string_view before, std::string_view after);

}  // namespace arcsmith
