#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "dice.hpp"
#include "loot_tables.hpp"

namespace arcsmith {

struct LootItem {
  int archetype = kNoId;
  uint32_t nrof = 0;
};

// Makes the rolls of one plan, one at a time.
class Roller {
 public:
  Roller(const LootTables& tables, const LootPlan& plan) : tables_(tables), plan_(plan) {}

  // Rolls are numbered from 1. False if the roll would not end.
  bool roll(int64_t number);
  std::span<const LootItem> items() const { return items_; }
  // Where a roll that failed gave up.
  Record fault() const { return fault_; }

 private:
  void enter(int list, int difficulty, int tries);
  void walk(LootChain chain, int difficulty, int tries);
  void pick(const LootList& list, int difficulty, int tries);
  void take(const LootEntry& entry, int difficulty, int& tries);

  const LootTables& tables_;
  const LootPlan& plan_;
  Dice dice_{0, 0};
  std::vector<LootItem> items_;
  int64_t steps_left_ = 0;
  Record fault_;
};

}  // namespace arcsmith
