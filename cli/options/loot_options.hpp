#pragma once

#include <optional>
#include <vector>

#include "batch_file.hpp"
#include "command.hpp"
#include "loot_case.hpp"
#include "table.hpp"

// What the commands about loot share.
namespace arcsmith {

// NAME, --monster, --chest, --shop, --batch, --with and --shopmin, followed by `more`.
std::vector<Option> with_case_options(std::vector<Option> more);
// `options`, followed by --rolls, --seed and --threads.
std::vector<Option> with_sampling_options(std::string_view usual_rolls,
                                          std::vector<Option> options);

Option difficulty_option();

struct Sampling {
  LootCase model;  // With the rolls and the seed.
  int threads = 0;
};
Result<Sampling> read_sampling(const Arguments& arguments);
// The same, and --difficulty.
Result<Sampling> read_sampling_at_difficulty(const Arguments& arguments);
Result<int> read_difficulty(const Arguments& arguments);
// "5" or "1-20"
Result<DifficultyRange> read_difficulties(const Arguments& arguments, std::string_view option);

// The one case that is named, or those of the batch file. The rest of each is as in `defaults`.
Result<std::vector<AskedCase>> chosen_cases(const Arguments& arguments, const Console& console,
                                            LootCase defaults);

// If the case is a god or a god's list, prints that in order and gives true.
bool print_god_list(const Arguments& arguments, const Console& console, const Snapshot& tree,
                    const LootCase& loot);

// The rows of one of several cases, under one line of keys for all.
void print_case_rows(const Arguments& arguments, const Console& console, const LootCase& loot,
                     Table table, bool& is_first);

}  // namespace arcsmith
