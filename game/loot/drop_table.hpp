#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "game/loot/odds.hpp"

namespace arcsmith {

// There are hundreds of shops.
inline constexpr int64_t kMostRollsOfShop = 5000;

// Where the odds need sampling, it makes their drops those that so many rolls of the plan give.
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
  // The same or, if that has no chance, the nearest step that has: up, and else down.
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
