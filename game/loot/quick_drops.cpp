#include "game/loot/quick_drops.hpp"

#include "game/loot/odds.hpp"
#include "world/objects/load_object.hpp"

namespace arcsmith {

Result<LootSample> quick_drops(const Snapshot& tree, const LootCase& loot, const Effort& effort) {
  LootCalculator calculator(tree);
  Result<LootOdds> odds = calculator.odds(loot);
  if (!odds || !odds->needs_sampling.empty())
    return simulate_loot(calculator.compiler(), loot, effort);
  return LootSample{.rows = std::move(odds->rows),
                    .abilities = std::move(odds->abilities),
                    .nothing = {odds->nothing},
                    .exact = true};
}

std::string list_rolled_by(const Snapshot& tree, std::string_view archetype) {
  const Record holder = tree.find(Kind::archetype, archetype);
  return holder ? std::string(load_object(tree, holder).text("randomitems")) : "";
}

}  // namespace arcsmith
