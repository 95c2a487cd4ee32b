#pragma once

#include <string>
#include <string_view>

namespace arcsmith {

// Lines of at most `columns` bytes. The first begins with `start`; the others are indented as far.
std::string wrapped_after(const std::string& start, std::string_view text, size_t columns);

}  // namespace arcsmith
