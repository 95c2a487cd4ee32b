#pragma once

#include <string>
#include <vector>

#include "edits/migrate/migration.hpp"
#include "report/words/json.hpp"
#include "report/words/table.hpp"

namespace arcsmith {

// "blocks all; is set off by walk on entering; slows walk by 3"
std::string movement_in_words(const Movement& movement);

// "wall: move_block was all and becomes none"
std::string play_change_in_words(const PlayChange& change);
// "2 places will play differently", or that they now do.
std::string play_changes_heading(size_t count, bool is_applied);

// "1,297 objects"
std::string count_in_words(const Migration::Count& count);
// "3 no_pass, 1 walk_on"
std::string flags_in_words(const Migration& migration);

// The name and summary of every conversion.
Table conversions_table();
// The name and count of each chosen conversion.
Table counts_table(const Migration& migration);

// Members "conversions", "flags", "objects", "changes_play" and "decisions".
Json migration_json(const Migration& migration, const std::vector<Diagnostic>& decisions);

}  // namespace arcsmith
