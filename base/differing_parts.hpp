#pragma once

#include <string_view>
#include <vector>

namespace arcsmith {

// Whole lines of two texts, pointing into them.
struct DifferingPart {
  std::string_view before;
  std::string_view after;
};

// In order; all that is between them is the same in both texts. It compares blocks of bytes, so
// that a diff by lines need not look at a huge file but for the few places where it was edited.
std::vector<DifferingPart> differing_parts(std::string_view before, std::string_view after);

}  // namespace arcsmith
