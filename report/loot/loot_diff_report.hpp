#pragma once

#include <string>
#include <vector>

#include "game/loot/loot_diff.hpp"
#include "report/words/table.hpp"

namespace arcsmith {

// A row for each archetype whose loot reaches a change.
Table affected_table(const LootDiff& diff, size_t most_rows = SIZE_MAX);

struct DiffSection {
  std::string_view title;
  Table table;
  size_t rows = 0;  // With those left out.
};

// The parts of the diff that have something to say, with at most so many rows each.
std::vector<DiffSection> diff_sections(const LootDiff& diff, size_t most_rows);
std::string loot_diff_text(const LootDiff& diff, size_t most_rows, const Style& style);
std::string loot_diff_markdown(const LootDiff& diff, size_t most_rows);
Json loot_diff_json(const LootDiff& diff);
// Every figure that moved, in one table.
Table loot_diff_table(const LootDiff& diff);

}  // namespace arcsmith
