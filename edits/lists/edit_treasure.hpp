#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "formats/splices/trs_edit.hpp"
#include "formats/trs/trs.hpp"
#include "workspace/change.hpp"
#include "workspace/snapshot.hpp"

// Edits of treasure lists. Each Record is an entry or a chain, as its name says.
namespace arcsmith {

// "opal in random_gem"
std::string entry_in_list(Record entry);
// Refuses what the server would not read back whole after that key.
Result<> check_entry_word(std::string_view key, std::string_view word);

// `typed`, or for a calculation such as "*2" what it makes of the value `written`.
Result<std::string> entry_value_from(const EntryKey& key, std::string_view written,
                                     std::string_view typed);
// An empty value removes the key's line.
Result<Change> set_entry_field(Record entry, std::string_view key, std::string_view typed);
Result<Change> set_entry_target(Record entry, EntryTarget target);

// `position` counts the entries before the new one.
Result<Change> add_entry(Record chain, size_t position, EntryTarget target);
// Adds to the end of the branch, which it creates if need be.
Result<Change> add_to_branch(Record entry, Branch branch, EntryTarget target);
Change reorder_entry(Record entry, size_t position);

Change swap_branches(Record entry);

Change set_picks_one(Record list, bool picks_one);

bool has_branches(Record entry);
// The server never walks the branches of an entry that a treasureone picks.
bool can_have_branches(Record entry);
// How many entries would lose their branches if the list became a treasureone.
int64_t entries_that_would_lose_branches(Record list);

// How often the entry is taken once its list or branch is entered, from 0 to 1.
double own_share_of(Record entry);
// The same for each of the entries of one list, without adding up its weights each time.
std::vector<double> own_shares_of(const std::vector<Record>& entries);

// The `chance` that comes closest to that share: a percentage, or a weight where one is picked.
Result<int> chance_for_share(Record entry, double share);

}  // namespace arcsmith
