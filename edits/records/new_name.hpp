#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "workspace/snapshot.hpp"

namespace arcsmith {

// Refuses a name that the server would misread, or take for a word of its own.
Result<> check_name_form(Kind kind, std::string_view name);
// The same, and refuses one that is taken. Artifacts may share a name.
Result<> check_new_name(const Snapshot& tree, Kind kind, std::string_view name);

// For these artifacts: refuses a malformed name, or that of another artifact of the same type.
Result<> check_artifact_name(const Snapshot& tree, const std::vector<Record>& artifacts,
                             std::string_view name);

// "orc_copy", or the first of "orc_copy2" and so on that is free. A face keeps its code.
std::string name_for_copy(const Snapshot& tree, Kind kind, std::string_view name);

}  // namespace arcsmith
