#pragma once

#include <string>
#include <string_view>

#include "workspace/change.hpp"

namespace arcsmith {

// A path beside the speaker's map, after its name, that no dialog has yet.
std::string free_dialog_path(const Snapshot& tree, Record speaker);

// Makes an object of a map speak the dialog of that path, through a hook in its inventory. A hook
// that speaks another dialog is changed, and a file that does not exist is made.
Result<Change> give_dialog(const Snapshot& tree, Record speaker, std::string_view path);

}  // namespace arcsmith
