#pragma once

#include <string>
#include <string_view>

#include "edits/names/rearranging.hpp"

// What renaming and deleting share.
namespace arcsmith {

// Lists a line that is left as it is.
void leave_use(RecordEdit& edit, const Use& use, std::string why);
// Why an uncertain match may be a use. Empty for an exact use.
std::string doubt_about(const Use& use);
// Refuses a text that the use's line could not hold in place of the name.
Result<> check_fits_line(const Snapshot& tree, const Use& use, std::string_view text);
// Adds notes on uses that no search can find: the server's own code, and names that scripts
// compute.
void add_notes_on_unseen_uses(const Snapshot& tree, const Named& named, RecordEdit& edit);

}  // namespace arcsmith
