#pragma once

#include <string_view>
#include <vector>

#include "formats/arc/setting.hpp"
#include "workspace/change.hpp"
#include "world/objects/artifacts.hpp"

// The Allowed, chance and difficulty lines before an artifact's "Object".
namespace arcsmith {

// Empty if the artifact allows all items.
std::vector<AllowedName> allowed_names(Record artifact);
Result<Change> add_allowed(Record artifact, std::string_view name, bool excludes);
// The last name of a line gives way to "all", as the line opens the entry.
Change remove_allowed(Record artifact, const AllowedName& entry);
// Switches the name between allowed and excluded.
Change flip_allowed(Record artifact, const AllowedName& entry);

// An empty `typed` removes the line.
Result<Change> set_header_number(Record artifact, std::string_view key, std::string_view typed);

}  // namespace arcsmith
