#include "edits/migrate/legacy_census.hpp"

#include <algorithm>

#include "edits/migrate/movement.hpp"
#include "formats/splices/arc_edit.hpp"
#include "workspace/change.hpp"
#include "world/other_game.hpp"

namespace arcsmith {

void LegacyCensus::add(const Snapshot& tree, const FilePtr& whole, int sign) {
  if (!whole || whole->format() == Format::image || tree.is_read_only(whole->origin())) return;
  const FilePtr file = whole->objects_where([](const File& some, int index) {
    return has_legacy_flags({&some, index});
  });
  for (int index = 0; file && index <= last_index(file->parsed().objects); ++index) {
    const Record object{file.get(), index};
    if (!has_legacy_flags(object)) continue;
    const auto is_there = [&](const LegacyFlag& flag) {
      return !flag.mask.empty() && find_line(*file, object.object(), flag.key) != nullptr;
    };
    objects_ += sign;
    if (std::ranges::any_of(schema().legacy_flags(), is_there)) mattering_ += sign;
  }
}

LegacyCensus LegacyCensus::after(const SnapshotPtr& tree) const {
  LegacyCensus next;
  if (tree_ && std::ranges::equal(tree_->layers(), tree->layers(), {}, &Layer::read_only,
                                  &Layer::read_only)) {
    next = *this;
    for (const FileDelta& delta : compare_files(*tree_, *tree)) {
      next.add(*tree, delta.before, -1);
      next.add(*tree, delta.after, 1);
    }
  } else {
    for (const FilePtr& file : tree->files()) next.add(*tree, file, 1);
  }
  next.tree_ = tree;
  next.is_other_game_ = next.mattering_ > 0 && other_game(*tree);
  return next;
}

}  // namespace arcsmith
