#include "game/loot/curves.hpp"

#include <algorithm>
#include <map>

namespace arcsmith {

Estimate LootCurves::Point::chance_of(std::string_view archetype) const {
  for (const std::vector<DropRow>* among : {&rows, &abilities}) {
    const auto found = std::ranges::find(*among, archetype, &DropRow::archetype);
    if (found != among->end()) return found->chance;
  }
  return {};
}

Result<LootCurves> loot_curves(LootCalculator& calculator, LootCase loot, DifficultyRange range,
                               const Effort& effort) {
  LootCurves curves;
  const int count = range.most - range.least + 1;
  for (int i = 0; i < count; ++i) {
    loot.difficulty = range.least + i;
    Result<LootSample> sample = calculator.study(loot, effort.part(i, count));
    if (!sample) return sample.error();
    curves.exact = curves.exact && sample->exact;
    curves.points.push_back({loot.difficulty, sample->nothing, sample->value,
                             std::move(sample->rows), std::move(sample->abilities)});
    const Result<LootOdds> odds = calculator.odds(loot);
    if (i > 0 && odds && odds->holds.least == loot.difficulty)
      curves.gates.push_back(loot.difficulty);
  }
  return curves;
}

std::vector<std::string> curve_archetypes(const LootCurves& curves) {
  struct Spread {
    float least = 1;
    float most = 0;
    size_t points = 0;
  };
  std::map<std::string, Spread> spreads;
  for (const LootCurves::Point& point : curves.points) {
    for (const DropRow& row : point.rows) {
      Spread& spread = spreads[row.archetype];
      const auto chance = static_cast<float>(row.chance.value);
      spread = {std::min(spread.least, chance), std::max(spread.most, chance), spread.points + 1};
    }
  }
  std::vector<std::string> names;
  names.reserve(spreads.size());
  for (const auto& [name, spread] : spreads) names.push_back(name);
  std::ranges::stable_sort(names, std::greater(), [&](const std::string& name) {
    const Spread& spread = spreads.at(name);
    return std::pair(spread.most - (spread.points < curves.points.size() ? 0 : spread.least),
                     spread.most);
  });
  return names;
}

}  // namespace arcsmith
