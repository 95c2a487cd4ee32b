#include "replay.hpp"

#include "loot_compiler.hpp"
#include "roller.hpp"

namespace arcsmith {

Result<LootReplay> replay_roll(const Snapshot& tree, const LootCase& loot, int64_t number) {
  LootCompiler compiler(tree);
  const Result<LootPlan> plan = compiler.plan(loot);
  if (!plan) return plan.error();
  LootReplay replay{compiler.tables(), *plan};
  Roller roller(compiler.tables(), *plan);
  if (!roller.roll(number, &replay.steps)) return roller.fault(tree);
  replay.items.assign(roller.items().begin(), roller.items().end());
  return replay;
}

}  // namespace arcsmith
