#pragma once

#include "command.hpp"
#include "snapshot.hpp"

namespace arcsmith {

// Compares as --difficulty and the sampling options say, and prints as --format and --limit say.
Result<Exit> print_loot_diff(const Arguments& arguments, const Console& console,
                             const Snapshot& before, const Snapshot& after);

}  // namespace arcsmith
