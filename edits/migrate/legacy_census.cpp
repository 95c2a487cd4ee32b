#include "edits/migrate/legacy_census.hpp"

#include <algorithm>

#include "edits/migrate/movement.hpp"
#include "formats/splices/arc_edit.hpp"
#include "world/other_game.hpp"

namespace arcsmith {

int64_t count_objects_with_legacy_movement(const Snapshot& tree) {
  int64_t count = 0;
  bool any_matters = false;
  for (const FilePtr& whole : tree.files()) {
    const FilePtr file = whole->objects_where([](const File& some, int index) {
      return has_legacy_flags({&some, index});
    });
    if (!file) continue;
    for (int index = 0; index <= last_index(file->parsed().objects); ++index) {
      const Record object{file.get(), index};
      if (tree.is_read_only(file->origin()) || !has_legacy_flags(object)) continue;
      const auto is_there = [&](const LegacyFlag& flag) {
        return !flag.mask.empty() && find_line(*file, object.object(), flag.key) != nullptr;
      };
      any_matters = any_matters || std::ranges::any_of(schema().legacy_flags(), is_there);
      ++count;
    }
  }
  return any_matters && !other_game(tree) ? count : 0;
}

}  // namespace arcsmith
