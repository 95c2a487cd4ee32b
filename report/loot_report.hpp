#pragma once

#include <string>

#include "json.hpp"
#include "loot_case.hpp"
#include "loot_sample.hpp"
#include "table.hpp"

namespace arcsmith {

// "monster orc at difficulty 5"
std::string case_text(const LootCase& loot);
// The case as a line of a batch file has it.
Json case_json(const LootCase& loot);
// One line of a batch file. What it leaves out comes from `defaults`.
Result<LootCase> parse_case(std::string_view line, const LootCase& defaults);

Table drops_table(const LootSample& sample);
// An object with a sum and a sum of squares per key.
Json statistics_json(const LootSample& sample);

}  // namespace arcsmith
