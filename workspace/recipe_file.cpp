#include "workspace/recipe_file.hpp"

#include <fmt/core.h>

namespace arcsmith {

Result<std::string> read_recipe_text(Disk& disk, const std::string& path) {
  Result<std::string> bytes = disk.read_start(path, kMostRecipeBytes + 1);
  if (bytes) return bytes;
  return Error{fmt::format("cannot read the recipe '{}': {}", path, bytes.error().message)};
}

}  // namespace arcsmith
