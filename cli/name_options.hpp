#pragma once

#include <vector>

#include "command.hpp"
#include "face_files.hpp"
#include "record_edit.hpp"
#include "uses.hpp"

// What the commands that work on one name share.
namespace arcsmith {

// NAME, then `own`, then --kind, --at and, if the command looks for uses, --maps.
std::vector<Option> name_options(std::vector<Option> own, bool takes_maps);

// The folders of -C, and that of --maps if it is given.
std::vector<Layer> layers_with_maps(const Arguments& arguments);
// Refuses a maps folder that has no map, or no content beside it.
Result<SnapshotPtr> with_maps_checked(Result<SnapshotPtr> tree);

struct NamedInTree {
  SnapshotPtr tree;
  Named named;
};
// What is wanted of the name.
enum class NameNeed : uint8_t { any_name, defined_name, one_record };
Result<NamedInTree> open_named(const Arguments& arguments, const Console& console,
                               std::vector<Layer> layers, NameNeed need);

struct EditWords {
  std::string_view left;  // The heading of the lines that are left.
  bool searched = false;  // Whether the edit depends on a search for uses.
};
// Prints the diff or writes it, as --write and --format say.
Exit finish_record_edit(const Arguments& arguments, const Console& console, const SnapshotPtr& tree,
                        const Result<RecordEdit>& edit, const EditWords& words = {});

}  // namespace arcsmith
