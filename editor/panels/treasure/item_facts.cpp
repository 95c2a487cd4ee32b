#include "editor/panels/treasure/item_facts.hpp"

#include <algorithm>
#include <utility>

#include "editor/widgets/sprite_view.hpp"
#include "workspace/change.hpp"

namespace arcsmith {

void ItemFacts::follow(const SnapshotPtr& tree) {
  if (std::exchange(followed_, tree) == tree) return;
  const auto is_of_lists = [](const FileDelta& delta) {
    return delta.format() == Format::treasures;
  };
  if (source_ && std::ranges::all_of(compare_files(*source_, *tree), is_of_lists)) return;
  items_.clear();
  compiler_ = std::make_unique<LootCompiler>(*tree);
  gods_ = gods_by_list(*tree);
  source_ = tree;
}

const ItemFacts::Item& ItemFacts::of(std::string_view archetype) {
  if (const auto known = items_.find(archetype); known != items_.end()) return known->second;
  Item item;
  if (const Record found = source_->find(Kind::archetype, archetype))
    item = {face_for_name(*source_, Kind::archetype, archetype), artifacts_for(*compiler_, found)};
  return items_.emplace(archetype, std::move(item)).first->second;
}

std::string ItemFacts::god_of(const std::string& list) const {
  const auto found = gods_.find(list);
  return found != gods_.end() ? found->second : "";
}

}  // namespace arcsmith
