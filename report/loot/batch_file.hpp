#pragma once

#include <string_view>
#include <vector>

#include "game/loot/loot_case.hpp"
#include "report/words/json.hpp"

namespace arcsmith {

struct AskedCase {
  Result<LootCase> loot;  // An error for a line of a batch file that is no case.
  Json asked;             // The line, to print back with its answer.
};

// One line of a batch file. What it leaves out comes from `defaults`.
Result<LootCase> parse_case(const Json& line, const LootCase& defaults);
// Every line that is not blank. `path` is for messages.
Result<std::vector<AskedCase>> parse_batch(std::string_view bytes, std::string_view path,
                                           const LootCase& defaults);

}  // namespace arcsmith
