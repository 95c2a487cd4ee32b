#include "edits/fields/placed_copies.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

#include "base/text.hpp"
#include "formats/splices/arc_edit.hpp"
#include "world/maps/tiling.hpp"

namespace arcsmith {
namespace {

bool is_cell_of_archetype(const CellEdit& cell) { return cell.object.object().role <= Role::part; }

class CellsByArchetype {
 public:
  explicit CellsByArchetype(std::span<const CellEdit> cells) {
    for (const CellEdit& cell : cells) {
      if (is_cell_of_archetype(cell) && !is_place_key(to_lower(cell.key)))
        cells_[cell.object.object_name()].push_back(cell);
    }
  }

  std::vector<const File*> maps_with_copies(const Snapshot& world) const {
    std::vector<const File*> maps;
    for (const File* map : maps_of(world)) {
      if (std::ranges::any_of(map->referred_names(), [&](const ReferredName& each) {
            return each.kind == Kind::archetype && cells_.contains(map->text(each.name));
          }))
        maps.push_back(map);
    }
    return maps;
  }

  // The cells of its archetype that it has lines for, as cells of its own.
  std::vector<CellEdit> overridden_by(Record copy) const {
    std::vector<CellEdit> own;
    const auto found = cells_.find(copy.object_name());
    if (found == cells_.end()) return own;
    for (const CellEdit& cell : found->second) {
      if (find_line(*copy.file, copy.object(), cell.key) != nullptr)
        own.push_back({copy, cell.key, cell.typed, cell.is_literal});
    }
    return own;
  }

 private:
  std::map<std::string_view, std::vector<CellEdit>> cells_;
};

std::vector<FilePtr> add_cells_of_copies(const Snapshot& tree, std::vector<CellEdit>& cells) {
  const CellsByArchetype edited(cells);
  std::vector<FilePtr> excerpts;
  for (const File* map : edited.maps_with_copies(tree)) {
    const FilePtr excerpt = map->objects_where([&](const File& samples, int index) {
      return !edited.overridden_by({&samples, index}).empty();
    });
    if (!excerpt) continue;
    excerpts.push_back(excerpt);
    for (int index = 0; index <= last_index(excerpt->parsed().objects); ++index) {
      for (CellEdit& cell : edited.overridden_by({excerpt.get(), index}))
        cells.push_back(std::move(cell));
    }
  }
  return excerpts;
}

}  // namespace

PlacedCopies overriding_copies(const Snapshot& world, std::span<const CellEdit> cells) {
  const CellsByArchetype edited(cells);
  PlacedCopies copies;
  for (const File* map : edited.maps_with_copies(world)) {
    const FilePtr samples = map->samples();
    const int64_t before = copies.objects;
    for (int index = 0; index <= last_index(samples->parsed().objects); ++index) {
      const Record sample{samples.get(), index};
      const std::vector<CellEdit> own = edited.overridden_by(sample);
      if (!own.empty()) copies.objects += samples->count_of(sample.object());
      for (const CellEdit& cell : own) copies.keys.insert(cell.key);
    }
    if (copies.objects > before) ++copies.maps;
  }
  return copies;
}

BulkPlan plan_bulk_edit(const Snapshot& tree, std::vector<CellEdit> cells, std::string label,
                        BulkChoices choices) {
  BulkPlan plan{.review = {choices.misfits}};
  if (tree.maps_are_loaded() && std::ranges::any_of(cells, is_cell_of_archetype))
    plan.copies = overriding_copies(tree, cells);
  if (choices.includes_copies && plan.copies && plan.copies->objects > 0) {
    plan.copies->are_included = true;
    if (plan.copies->objects > kMostEditedObjects) {
      plan.change = Error{fmt::format("one edit takes at most {} placed copies, and these are {}",
                                      kMostEditedObjects, plan.copies->objects)};
      return plan;
    }
    plan.excerpts = add_cells_of_copies(tree, cells);
    label += ", placed copies included";
  }
  plan.change = edit_cells(tree, cells, std::move(label), plan.review);
  return plan;
}

}  // namespace arcsmith
