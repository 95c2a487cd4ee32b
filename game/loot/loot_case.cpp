#include "loot_case.hpp"

#include <algorithm>
#include <tuple>

#include "god_list.hpp"
#include "load_object.hpp"
#include "object_types.hpp"

namespace arcsmith {

std::string_view case_kind_name(CaseKind kind) {
  constexpr std::array<std::string_view, 4> kNames = {"list", "monster", "chest", "shop"};
  return kNames.at(static_cast<size_t>(kind));
}

std::optional<CaseKind> case_kind_for(const ObjectValues& archetype) {
  const int64_t type = archetype.number("type");
  if (!archetype.has("randomitems") || type == object_type::kGod) return std::nullopt;
  if (type == object_type::kShopFloor) return CaseKind::shop;
  const bool is_chest = type == object_type::kTreasure || type == object_type::kContainer;
  return is_chest ? CaseKind::chest : CaseKind::monster;
}

std::vector<NamedRecord> archetypes_with_lists(const Snapshot& tree) {
  const Field* list_field = &schema().field("randomitems");
  std::vector<NamedRecord> archetypes = tree.winners(Kind::archetype);
  std::erase_if(archetypes, [&](const NamedRecord& each) {
    const Object& object = each.record.object();
    return object.role == Role::part ||
           std::ranges::count(object.lines, list_field, &Line::field) == 0;
  });
  return archetypes;
}

std::vector<LootCase> all_cases(const Snapshot& tree, const LootCase& model) {
  std::vector<LootCase> cases;
  const auto add = [&](CaseKind kind, std::string_view name) {
    LootCase& loot = cases.emplace_back(model);
    loot.kind = kind;
    loot.name = name;
  };
  const GodsByList gods = gods_by_list(tree);
  for (const NamedRecord& list : tree.winners(Kind::list)) {
    if (!gods.contains(list.name)) add(CaseKind::list, list.name);
  }
  for (const auto& [name, record] : archetypes_with_lists(tree)) {
    if (const auto kind = case_kind_for(load_object(tree, record))) add(*kind, name);
  }
  std::ranges::sort(cases, [](const LootCase& a, const LootCase& b) {
    return std::tie(a.kind, a.name) < std::tie(b.kind, b.name);
  });
  return cases;
}

}  // namespace arcsmith
