#pragma once

#include <string>

#include "platform/disk.hpp"

namespace arcsmith {

inline constexpr size_t kMostRecipeBytes = size_t{1} << 20U;

// Of a file that is too large, one byte more than a recipe may have.
Result<std::string> read_recipe_text(Disk& disk, const std::string& path);

}  // namespace arcsmith
