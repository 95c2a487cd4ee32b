#pragma once

#include <optional>
#include <vector>

#include "cli/core/command.hpp"
#include "game/loot/loot_compiler.hpp"
#include "game/loot/loot_diff.hpp"
#include "report/loot/batch_file.hpp"
#include "report/words/json.hpp"
#include "report/words/table.hpp"
#include "workspace/snapshot.hpp"

// What the commands about loot share.
namespace arcsmith {

// NAME, --monster, --chest, --shop, --map, --maps, --batch, --with and --shopmin, followed by
// `more`.
std::vector<Option> with_case_options(std::vector<Option> more);
// `options`, followed by --rolls, --seed and --threads.
std::vector<Option> with_sampling_options(std::string_view usual_rolls,
                                          std::vector<Option> options);

Option difficulty_option();
Option row_limit_option();
Result<int64_t> read_row_limit(const Arguments& arguments);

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

// Opens the content, with the maps if the case is in one. It notes in each case what kind of object
// it rolls. A case in a map gets that map's difficulty, unless --difficulty is given.
Result<SnapshotPtr> open_for_cases(const Arguments& arguments, const Console& console,
                                   std::vector<AskedCase>& cases);

// For a case in a map, it adds "monsters" and "experience" to `json`, and gives them as the end of
// a heading.
std::string add_prey(const Snapshot& tree, const LootCase& loot, Json& json);

// If the case is a god or a god's list, prints that in order and gives true. It fails on an option
// that only a roll would read.
Result<bool> print_god_list(const Arguments& arguments, const Console& console,
                            const Snapshot& tree, const LootCase& loot);

// Says so if the holder has a difficulty of its own, and --difficulty was given.
void note_own_difficulty(const Arguments& arguments, const Console& console, LootCompiler& compiler,
                         const LootCase& loot);

// In text, a table that follows the first, unless it is empty.
void print_further_table(const Arguments& arguments, const Console& console,
                         std::string_view heading, const Table& table);

// The rows of one of several cases, under one line of keys for all. Those of a map have the
// experience that `add_prey` has put into `answer`.
void print_case_rows(const Arguments& arguments, const Console& console, const LootCase& loot,
                     Table table, bool& is_first, const Json& answer);

// `options`, followed by --difficulty, --limit and those of sampling.
std::vector<Option> with_loot_diff_options(std::vector<Option> options);

// Compares the two snapshots as the options above say.
Result<LootDiff> compare_as_asked(const Arguments& arguments, const Console& console,
                                  const Snapshot& before, const Snapshot& after);
// As --format and --limit say. The JSON also gets the member "edit", unless that is null.
Exit print_loot_diff(const Arguments& arguments, const Console& console, const LootDiff& diff,
                     const Json& edit = {});

}  // namespace arcsmith
