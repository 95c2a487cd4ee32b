#pragma once

#include "cli/core/command.hpp"

namespace arcsmith {

// What `migrate --recipe` does.
Result<Exit> run_recipe(const Arguments& arguments, const Console& console);

}  // namespace arcsmith
