#pragma once

#include <vector>

#include "command.hpp"
#include "loot_case.hpp"

// What the commands about loot share.
namespace arcsmith {

// NAME, --monster, --chest, --shop and --batch, followed by `more`.
std::vector<Option> with_case_options(std::vector<Option> more);

// The one case that is named, or those of the batch file. The rest of each is as in `defaults`.
Result<std::vector<LootCase>> chosen_cases(const Arguments& arguments, const Console& console,
                                           const LootCase& defaults);

}  // namespace arcsmith
