#pragma once

#include <string_view>

#include "edits/records/face_files.hpp"
#include "edits/records/record_edit.hpp"
#include "world/names/uses.hpp"

// Each works on `only`, or else on the winning definition; for a face, on its images and blocks.
// A destination is a file or a folder inside the layer.
namespace arcsmith {

// With no destination, the copy follows the original, or goes to the top layer if that is locked.
// Its parts get names to match.
Result<RecordEdit> duplicate_record(const Snapshot& tree, const Named& named,
                                    std::string_view new_name, std::string_view destination,
                                    const ReadImage& read);

// The files beside the record's own that have its name up to the first dot, such as its images.
// None if the file holds other records too.
std::vector<const File*> companion_files(const Snapshot& tree, const Named& named);

// The comments right above it go along. A face's images go to a folder; its blocks stay.
Result<RecordEdit> move_record(const Snapshot& tree, const Named& named,
                               std::string_view destination, bool with_companions,
                               const ReadImage& read);

// What is `left` are the uses that would then name nothing.
Result<RecordEdit> delete_record(const Snapshot& tree, const Named& named, const ReadImage& read);

}  // namespace arcsmith
