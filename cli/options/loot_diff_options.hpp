#pragma once

#include <vector>

#include "cli/core/command.hpp"
#include "game/loot/loot_diff.hpp"
#include "report/words/json.hpp"
#include "workspace/snapshot.hpp"

namespace arcsmith {

// `options`, followed by --difficulty, --limit and those of sampling.
std::vector<Option> with_loot_diff_options(std::vector<Option> options);

// Compares as those say.
Result<LootDiff> compare_as_asked(const Arguments& arguments, const Console& console,
                                  const Snapshot& before, const Snapshot& after);
// As --format and --limit say. The JSON also gets the member "edit", unless that is null.
Exit print_loot_diff(const Arguments& arguments, const Console& console, const LootDiff& diff,
                     const Json& edit = {});

}  // namespace arcsmith
