#pragma once

#include <functional>
#include <vector>

#include "command.hpp"
#include "json.hpp"
#include "snapshot.hpp"

namespace arcsmith {

// `options`, followed by --difficulty, --limit and those of sampling.
std::vector<Option> with_loot_diff_options(std::vector<Option> options);

// Compares as those say, and prints as --format says. `add_to_json` adds members to the JSON.
Result<Exit> print_loot_diff(const Arguments& arguments, const Console& console,
                             const Snapshot& before, const Snapshot& after,
                             const std::function<Json(Json)>& add_to_json = std::identity());

}  // namespace arcsmith
