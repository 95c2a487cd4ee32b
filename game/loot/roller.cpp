#include "roller.hpp"

#include "object_types.hpp"

namespace arcsmith {
namespace {

constexpr int64_t kMostStepsPerRoll = 1'000'000;

}  // namespace

bool Roller::roll(int64_t number) {
  dice_ = Dice(plan_.seed, static_cast<uint64_t>(number));
  items_.clear();
  steps_left_ = kMostStepsPerRoll;
  fault_ = {};
  for (int time = 0; time < plan_.times; ++time) enter(plan_.list, plan_.difficulty, 0);
  return !fault_;
}

void Roller::enter(int list, int difficulty, int tries) {
  const LootList& entered = tables_.lists[list];
  if (entered.picks.empty()) return walk(entered.chain, difficulty, tries + 1);
  pick(entered, difficulty, tries + 1);
}

void Roller::walk(LootChain chain, int difficulty, int tries) {
  for (const LootEntry& entry : tables_.entries_of(chain)) {
    if (tries >= kMostTries || fault_) return;
    const bool hits = entry.values.chance >= 100 || dice_.percent(entry.values.chance);
    if (hits) take(entry, difficulty, tries);
    const LootChain branch = hits ? entry.yes : entry.no;
    if (!branch.empty()) walk(branch, difficulty, tries);
  }
}

void Roller::pick(const LootList& list, int difficulty, int tries) {
  while (++tries < kMostTries) {
    const LootEntry& entry =
        tables_.entries[list.picks[dice_.below(static_cast<uint32_t>(list.picks.size()))]];
    const bool is_shut = entry.gives == LootEntry::Gives::list && difficulty < entry.values.magic;
    if (!is_shut || entry.values.nrof == 0) return take(entry, difficulty, tries);
  }
}

void Roller::take(const LootEntry& entry, int difficulty, int& tries) {
  if (--steps_left_ < 0) {
    fault_ = entry.record;
  } else if (entry.gives == LootEntry::Gives::refusal) {
    tries = kMostTries;
  } else if (entry.gives == LootEntry::Gives::list && difficulty >= entry.values.magic) {
    enter(entry.target, entry.values.inner_difficulty(difficulty), tries);
  } else if (entry.gives == LootEntry::Gives::item) {
    if (plan_.options.on_floor && tables_.archetypes[entry.target].type == object_type::kSpell)
      return;
    uint32_t nrof = entry.count.base;
    for (uint32_t die = 0; die < entry.count.dice; ++die)
      nrof += 1 + dice_.below(entry.count.sides);
    items_.push_back({entry.target, nrof});
  }
}

}  // namespace arcsmith
