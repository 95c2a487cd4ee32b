#include "game/loot/loot_objections.hpp"

#include "game/loot/loot_compiler.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {

std::vector<LootHazard> loot_objections(const Snapshot& tree) {
  constexpr DifficultyRange kPastEveryGate{1, 255};
  LootCompiler compiler(tree, LootCompiler::Reads::only_hazards);
  std::vector<LootCase> cases;
  for (const NamedRecord& list : tree.winners(Kind::list))
    cases.push_back({CaseKind::list, std::string(list.name)});
  // A chest rolls its list many times. What other holders meet, their lists meet alone.
  for (const int64_t type : {object_type::kTreasure, object_type::kContainer}) {
    for (const NamedRecord& chest : tree.archetypes_of_type(type))
      cases.push_back({CaseKind::chest, std::string(chest.name)});
  }
  for (const LootCase& loot : cases) compiler.objection(loot, kPastEveryGate);
  return compiler.hazards();
}

}  // namespace arcsmith
