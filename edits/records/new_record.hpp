#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "workspace/change.hpp"
#include "workspace/snapshot.hpp"

// New lists, animations and artifacts. They go into the top layer. `where` is a path inside it:
// a file of the right format, which gets the record at its end, or a folder, which gets a file that
// is named after the record.
namespace arcsmith {

// The last layer that does not hold maps.
int layer_for_new_content(const Snapshot& tree);

// Refuses a name that is taken, or that a file name or a treasure list could not hold.
Result<> check_name_for_new(const Snapshot& tree, Kind kind, std::string_view name);
// The path without slashes at its end, if the server would read what is there.
Result<std::string> checked_content_path(std::string_view path);

// `text` is a whole record, with LF line ends.
Result<Change> create_record(const Snapshot& tree, Kind kind, std::string_view name,
                             std::string_view where, std::string_view text);

// An archetype or a list, for a new list to drop.
struct FirstEntry {
  Kind kind = Kind::archetype;
  std::string name;

  bool operator==(const FirstEntry&) const = default;
};

// Without `entries`, the list gets one entry that drops nothing, as a list cannot be empty.
std::string list_text(std::string_view name, bool picks_one,
                      const std::vector<FirstEntry>& entries);
Result<std::string> animation_text(std::string_view name, int facings,
                                   const std::vector<std::string>& frames);

struct NewArtifact {
  std::string name;
  int64_t type = 0;
  std::string allowed = "all";
  int64_t chance = 10;
  int64_t difficulty = 0;
};
Result<std::string> artifact_text(const Snapshot& tree, const NewArtifact& artifact);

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
