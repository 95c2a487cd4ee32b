#pragma once

#include <string>
#include <vector>

#include "cli/core/command.hpp"

namespace arcsmith {

// arcsmith(1), in roff.
std::string manual_page(const std::vector<CommandGroup>& groups);

}  // namespace arcsmith
