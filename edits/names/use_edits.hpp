#pragma once

#include <string>
#include <string_view>

#include "edits/names/rearranging.hpp"

// What renaming and deleting share.
namespace arcsmith {

// Lists a line that is left as it is.
void leave_use(RecordEdit& edit, const Use& use, std::string why);
// Why a use that is not certain may be one. Empty for an exact one.
std::string doubt_about(const Use& use);
// Refuses a text that the use's line could not hold in place of the name.
Result<> check_fits_line(const Snapshot& tree, const Use& use, std::string_view text);
// On what no search can find: the server's own code, and names that scripts compute.
void add_notes_on_unseen_uses(const Snapshot& tree, const Named& named, RecordEdit& edit);

}  // namespace arcsmith
