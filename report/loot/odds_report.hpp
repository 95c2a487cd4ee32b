#pragma once

#include <string>
#include <vector>

#include "game/loot/artifact_choices.hpp"
#include "game/loot/drop_paths.hpp"
#include "game/loot/god_list.hpp"
#include "game/loot/odds.hpp"
#include "game/loot/sources.hpp"
#include "report/words/table.hpp"
#include "world/lists/treasure_entry.hpp"

// Computed odds, paths and sources, and the lists of gods.
namespace arcsmith {

Table odds_table(const LootOdds& odds);
// The JSON of `answer`, an object with members, and then "nothing" and "odds": the chance, drops
// and units of each archetype.
std::string odds_json_text(const Json& answer, const LootOdds& odds);

// "orcchop", "list random_gem", "nothing"
std::string entry_title(const EntryValues& entry);
// For a tooltip: the chance in full, and the product that makes it if that is all there is to it.
std::string entry_chance_text(Record entry, double chance, int difficulty, bool is_of_inner_list);
Table entry_odds_table(const Snapshot& tree, const std::vector<EntryOdds>& entries);

Table paths_table(const Snapshot& tree, const std::vector<DropPath>& paths);

Table sources_table(const LootSources& sources);
// The holders that have the item as an ability.
Table keepers_table(const LootSources& sources);
inline constexpr std::string_view kKeepersHeading = "What has it, where a player cannot pick it up";

// "teaches heal, if it is new, from praying level 10"
std::string god_entry_text(const GodEntry& entry);
// Says why a god's list has no odds.
std::string god_list_note(std::string_view god);
Table god_list_table(const Snapshot& tree, const std::vector<GodEntry>& entries);

// "from difficulty 8, needs +2", or nothing.
std::string artifact_conditions_text(const ArtifactChoice& choice);
Table artifact_choices_table(const Snapshot& tree, const std::vector<ArtifactChoice>& choices);

// What an entry changes about its item or list: "of Frost, named icicle". Empty for most.
std::string entry_details_in_words(const EntryValues& entry);

}  // namespace arcsmith
