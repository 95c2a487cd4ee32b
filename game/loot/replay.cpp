#include "game/loot/replay.hpp"

#include <fmt/core.h>

#include "game/loot/loot_compiler.hpp"
#include "game/loot/roller.hpp"
#include "world/objects/load_object.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {

Result<LootReplay> replay_roll(const Snapshot& tree, const LootCase& loot, int64_t number) {
  LootCompiler compiler(tree);
  const Result<LootPlan> plan = compiler.plan(loot);
  if (!plan) return plan.error();
  LootReplay replay{compiler.tables(), *plan};
  Roller roller(compiler.tables(), *plan);
  if (!roller.roll(number, &replay.steps)) return roller.fault(tree).error(tree);
  replay.items.assign(roller.items().begin(), roller.items().end());
  return replay;
}

std::string title_of_item(const Snapshot& tree, const LootReplay& replay, int place,
                          const ObjectValues& archetype) {
  const LootItem& item = replay.items[place];
  if (item.artifact != kNoId)
    return fmt::format("of {}", replay.tables.artifacts[item.artifact].name);
  if (item.has_title || !holds_a_spell(item.stats.type))
    return std::string(archetype.text("title"));
  std::string title;
  for (size_t next = place + 1; next < replay.items.size(); ++next) {
    const LootItem& content = replay.items[next];
    if (content.holder < place && !item.carried) break;
    if (content.holder != place || content.stats.type != object_type::kSpell) continue;
    title = fmt::format(
        "of {}",
        load_object(tree, replay.tables.archetypes[content.archetype].record).text("name"));
  }
  return title;
}

}  // namespace arcsmith
