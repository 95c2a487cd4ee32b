#include "legacy_census.hpp"

#include <algorithm>

#include "arc_edit.hpp"
#include "movement.hpp"
#include "other_game.hpp"

namespace arcsmith {

int64_t count_objects_with_legacy_movement(const Snapshot& tree) {
  int64_t count = 0;
  bool any_matters = false;
  for (const FilePtr& file : tree.files()) {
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
