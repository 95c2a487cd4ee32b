#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "game/loot/odds.hpp"

namespace arcsmith {

// Kept low, as there are hundreds of shops to sample.
inline constexpr int64_t kMostRollsOfShop = 5000;

// If the odds need sampling, replaces their drops with those from `rolls` rolls of the plan.
Result<> allow_for_refusals(const LootCompiler& compiler, const LootPlan& plan, int64_t rolls,
                            LootOdds& odds);

// The odds of one archetype in one case, at every difficulty.
struct DropLine {
  struct Step {
    int from = 0;  // It holds from this difficulty up to that of the next step.
    double chance = 0;
    double units = 0;  // In the mean, of the rolls that give any.
  };

  std::string archetype;
  Kept kept = Kept::no;
  bool counted_by_finishing = false;
  std::vector<Step> steps;  // Never empty. The first is from difficulty 1.

  const Step& at(int difficulty) const;
  // The step at this difficulty or, if it has no chance, the nearest that has one: above, or else
  // below.
  const Step& nearest_to(int difficulty) const;
};

struct DropTable {
  std::vector<DropLine> lines;  // By archetype, with the abilities.
  bool is_sampled = false;
  std::optional<Error> fault;  // It ended the table, at some difficulty.
};

// From difficulty 1 up to `most`.
DropTable drop_table_of(LootCalculator& calculator, LootCase loot, int most);

}  // namespace arcsmith
