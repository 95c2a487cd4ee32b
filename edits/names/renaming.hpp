#pragma once

#include <string_view>

#include "edits/records/face_files.hpp"
#include "edits/records/record_edit.hpp"
#include "world/names/uses.hpp"

namespace arcsmith {

// Whether it is an archetype whose own name is what players see, for want of a "name" line.
bool lacks_shown_name(const Snapshot& tree, const Named& named);

// Renames every definition and use; of artifacts, `only` one entry if it is given. A face's images
// move. With `keeps_shown_name`, an archetype that lacks a "name" gets its old one.
// If nothing defines the old name, only its uses change, and the new name may be taken.
Result<RecordEdit> rename_record(const Snapshot& tree, const Named& named,
                                 std::string_view new_name, bool keeps_shown_name,
                                 const ReadImage& read);

}  // namespace arcsmith
