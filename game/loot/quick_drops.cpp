#include "quick_drops.hpp"

#include <algorithm>

#include "load_object.hpp"
#include "odds.hpp"

namespace arcsmith {
namespace {

Result<LootSample> odds_or_sample(const Snapshot& tree, const LootCase& loot,
                                  const Effort& effort) {
  LootCalculator calculator(tree);
  Result<LootOdds> odds = calculator.odds(loot);
  if (!odds || !odds->needs_sampling.empty())
    return simulate_loot(calculator.compiler(), loot, effort);
  return LootSample{.rows = std::move(odds->rows), .nothing = {odds->nothing}, .exact = true};
}

}  // namespace

Result<QuickDrops> quick_drops(const Snapshot& tree, const LootCase& loot, const Effort& effort) {
  Result<LootSample> sample = odds_or_sample(tree, loot, effort);
  if (!sample) return sample.error();
  const auto invisible = std::ranges::stable_partition(sample->rows, [&](const DropRow& row) {
    return !load_object(tree, tree.find(Kind::archetype, row.archetype)).flag("invisible");
  });
  const bool has_invisible = !invisible.empty();
  return QuickDrops{std::move(*sample), has_invisible};
}

std::string list_rolled_by(const Snapshot& tree, std::string_view archetype) {
  const Record holder = tree.find(Kind::archetype, archetype);
  return holder ? std::string(load_object(tree, holder).text("randomitems")) : "";
}

}  // namespace arcsmith
