#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace arcsmith {

// "4,266"
std::string with_thousands(int64_t number);
// "1 file", "1,200 files". `plural` is needed only where an "s" does not make it.
std::string counted(int64_t count, std::string_view noun, std::string_view plural = "");
template <typename Range>
std::string counted_size(const Range& range, std::string_view noun, std::string_view plural = "") {
  return counted(static_cast<int64_t>(range.size()), noun, plural);
}
// "+3", "-3", "0"
std::string with_sign(int64_t number);

}  // namespace arcsmith
