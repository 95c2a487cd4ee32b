#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "edits/records/face_files.hpp"
#include "workspace/change.hpp"
#include "world/names/uses.hpp"

// Each edit works on `only`, or else on the winning definition; for a face, on its images and
// blocks. A destination is a file or a folder inside the layer.
namespace arcsmith {

// A rename, duplicate, move or deletion, and what its author should know before making it.
struct RecordEdit {
  // A line that has the name and is left as it is.
  struct Left {
    Origin origin;
    int line = 0;
    std::string text;
    std::string why;
  };

  Change change;
  std::vector<Left> left;
  std::vector<std::string> notes;  // Whole sentences.
  Origin home;                     // The file that has the record afterwards.
};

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

// The result's `left` holds the uses that would then name nothing.
Result<RecordEdit> delete_record(const Snapshot& tree, const Named& named, const ReadImage& read);

// Whether it is an archetype whose own name is what players see, for want of a "name" line.
bool lacks_shown_name(const Snapshot& tree, const Named& named);

// Renames every definition and use; of artifacts, `only` one entry if it is given. A face's images
// move. With `keeps_shown_name`, an archetype that lacks a "name" gets its old one.
// If nothing defines the old name, only its uses change, and the new name may be taken.
Result<RecordEdit> rename_record(const Snapshot& tree, const Named& named,
                                 std::string_view new_name, bool keeps_shown_name,
                                 const ReadImage& read);

// What `rename_record` does for a map, a script or a dialog: it moves the file, and mends the paths
// to it and from it. A bare name stays in the file's folder, and any other starts at the root.
Result<RecordEdit> rename_file(const Snapshot& tree, const Named& named, std::string_view typed);

// A warning about the calls in scripts that may ask for any record of the kind, or empty.
std::string computed_calls_sentence(const Snapshot& tree, Kind kind);

}  // namespace arcsmith
