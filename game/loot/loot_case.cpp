#include "loot_case.hpp"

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

}  // namespace arcsmith
