#pragma once

#include <string_view>

#include "object_values.hpp"
#include "snapshot.hpp"

namespace arcsmith {

// Whether the artifact's Allowed lines admit an item with this archetype and shown name.
bool artifact_allows(Record artifact, std::string_view archetype, std::string_view shown_name);

// The first artifact of this name that has the item's type and allows it.
Record find_artifact(const Snapshot& tree, std::string_view name, const ObjectValues& item,
                     std::string_view archetype);

// What an "artifact" line in an object does to it.
void apply_artifact(std::string_view name, const ObjectValues& artifact, ObjectValues& item);

}  // namespace arcsmith
