#pragma once

#include <string>

#include "report/words/json.hpp"
#include "report/words/style.hpp"
#include "report/words/table.hpp"
#include "workspace/snapshot.hpp"
#include "world/pictures/appearance.hpp"

namespace arcsmith {

// "2 x 2 tiles, 4 facings x 3 frames, 600 ms a frame"
std::string appearance_in_words(const Appearance& look);

// An archetype, an artifact or an object in a map with its values in words, its parts and its
// inventory.
std::string object_text(const Snapshot& tree, Record object, const Style& style);
Json object_json(const Snapshot& tree, Record object);
// A row for each of its own values.
Table object_table(const Snapshot& tree, Record object);

// What the server holds of an archetype, with its parts and inventory; docs/scripting.md has the
// shape.
Json dump_archetype(const Snapshot& tree, Record head);

}  // namespace arcsmith
