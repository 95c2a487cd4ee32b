#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/result.hpp"
#include "game/loot/loot_case.hpp"
#include "game/loot/loot_hazards.hpp"
#include "game/loot/loot_tables.hpp"
#include "game/loot/roll_step.hpp"

namespace arcsmith {

// Makes the rolls of one plan, one at a time.
class Roller {
 public:
  // With `steps`, it records there what happens.
  Roller(const LootTables& tables, const LootPlan& plan, std::vector<RollStep>* steps = nullptr)
      : tables_(tables), plan_(plan), draws_{.steps = steps} {}

  // Rolls are numbered from 1. False if this one would hang or crash the server.
  bool roll(int64_t number);
  // What the holder carries, and then each object that was made, followed by its contents.
  std::span<const LootItem> items() const { return items_; }
  // Why the last roll failed.
  LootHazard fault(const Snapshot& tree) const;

 private:
  enum class Fault : uint8_t { none, endless, rod_without_spell };

  // What a list is rolled with. It is passed by value, as what happens inside is forgotten outside.
  struct Context {
    int difficulty = 0;
    int tries = 0;
    int holder = kNoId;
  };

  void roll_holder(const LootPlan& holder);
  void turn_to(const LootPlan& part, const LootPlan& holder);
  void roll_part(const LootPlan& part, const LootPlan& holder, int first);
  void enter(int list, Context context);
  // These take a context in pieces, as packing it for the call would stall the processor.
  void walk(LootChain chain, int difficulty, int tries, int holder);
  void pick(const LootList& list, int difficulty, int tries, int holder);
  void take(const LootEntry& entry, Context& context);
  bool needs_only_a_copy(const LootEntry& entry, const Context& context) const;
  void add_copy(const LootEntry& entry, int holder);
  bool attempt(const LootEntry& entry, int difficulty, int holder);
  void finish(const LootEntry& entry, int place, int difficulty);
  bool is_refused(const LootItem& item) const;
  const ItemStats& holder_of(const LootItem& item) const;

  const LootTables& tables_;
  const LootPlan& plan_;
  const LootPlan* part_ = nullptr;  // The one that is being rolled. The next three follow from it.
  const ItemStats* holder_ = nullptr;  // The head or a part.
  RollOptions options_;
  bool is_ordinary_ = false;  // Nothing refuses, loses, changes or records a plain item.
  Draws draws_;
  std::vector<LootItem> items_;
  int64_t steps_left_ = 0;
  Fault fault_ = Fault::none;
  std::vector<int> fault_path_;  // Entries, from the innermost out.
};

// One roll in full. It points into the snapshot.
struct LootReplay {
  LootTables tables;  // That the ids refer to.
  LootPlan plan;
  std::vector<LootItem> items;  // Each after its holder.
  std::vector<RollStep> steps;
};

// The roll of this number, from 1, among those that the case's seed gives.
Result<LootReplay> replay_roll(const Snapshot& tree, const LootCase& loot, int64_t number);

// "of Fire": what the item at this place gets from its artifact, its spell or its archetype.
std::string title_of_item(const Snapshot& tree, const LootReplay& replay, int place,
                          const ObjectValues& archetype);

}  // namespace arcsmith
