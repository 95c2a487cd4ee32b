#pragma once

#include <vector>

#include "cli/core/command.hpp"
#include "edits/names/rearranging.hpp"
#include "edits/records/face_files.hpp"
#include "report/words/json.hpp"
#include "world/names/uses.hpp"

// What the commands that work on one name share.
namespace arcsmith {

Option at_option();
// NAME, then `own`, then --kind, --at and, if the command looks for uses, --maps.
std::vector<Option> name_options(std::vector<Option> own, bool takes_maps);

struct NamedInTree {
  SnapshotPtr tree;
  Named named;
};
// What is wanted of the name.
enum class NameNeed : uint8_t { any_name, defined_name, one_record };
Result<NamedInTree> open_named(const Arguments& arguments, const Console& console,
                               std::vector<Layer> layers, NameNeed need);
// The definition that wins, or that --at chooses. An error suggests the closest name.
Result<Record> record_meant(const Arguments& arguments, const Snapshot& tree, Kind kind,
                            const std::string& name);

Json left_and_notes_json(const Snapshot& tree, const RecordEdit& edit);

struct EditWords {
  std::string_view left;  // The heading of the lines that are left.
  bool searched = false;  // Whether the edit depends on a search for uses.
};
// Prints the diff or writes it, as --write and --format say.
Exit finish_record_edit(const Arguments& arguments, const Console& console, const SnapshotPtr& tree,
                        Result<RecordEdit> edit, const EditWords& words = {});

}  // namespace arcsmith
