#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace arcsmith {

// What follows a "diff --git" line for a file that is replaced whole, in plain ASCII. A side
// without bytes has no file.
std::string binary_patch(std::optional<std::string_view> before,
                         std::optional<std::string_view> after);

}  // namespace arcsmith
