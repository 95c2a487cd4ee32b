#pragma once

#include <optional>
#include <vector>

#include "game/loot/loot_tables.hpp"
#include "game/loot/roll_step.hpp"
#include "world/objects/item_stats.hpp"

namespace arcsmith {

// Bits of "attacktype".
inline constexpr uint32_t kPoisonAttack = 1024;
inline constexpr uint32_t kDeathAttack = 131072;

// Turns one fresh copy of an archetype into what a player finds. The item's contents are all the
// items after it.
class Finisher {
 public:
  Finisher(const LootTables& tables, const RollOptions& options, Draws& draws,
           std::vector<LootItem>& items, int place)
      : tables_(tables),
        options_(options),
        draws_(draws),
        items_(items),
        place_(place),
        archetype_(tables.archetypes[items[place].archetype]) {}

  // Magic, artifact, item power and what goes by type. False for a rod that is left without a
  // spell, which crashes the server.
  bool enchant(int difficulty, int cap);
  void give_artifact(int id);
  // Whether `enchant` would draw nothing and change nothing.
  static bool leaves_alone(const LootArchetype& archetype, int cap);

 private:
  LootItem& item() { return items_[place_]; }
  void recount();
  void give_magic(int cap);
  void draw_artifact();
  // In finisher_types.cpp.
  using Step = void (Finisher::*)();
  static Step step_for(uint8_t type);  // Null for most types.
  std::optional<SpellFacts> spell() const;
  void give_bonus(bool is_penalty);
  void curse_by_chance(uint32_t one_in);
  void finish_gear();
  void finish_bracers();
  void finish_amulet();
  void finish_ring();
  void finish_potion();
  void finish_spell_holder();
  void scale_to(const SpellFacts& spell);
  void try_luck(uint32_t bad_percent, uint32_t good_percent);
  void finish_trap();

  const LootTables& tables_;
  const RollOptions& options_;
  Draws& draws_;
  std::vector<LootItem>& items_;
  int place_;
  const LootArchetype& archetype_;
  int difficulty_ = 1;
  bool got_inventory_ = false;
};

// Whether the entry makes a rod that, if its list gives no spell, may get no artifact either.
bool crashes_when_empty(const LootTables& tables, const LootEntry& entry, int difficulty);
// Makes a body part like the monster that it is from.
void adjust_flesh(const ItemStats& monster, LootItem& flesh);
// Keeps what a character starts with from being sold.
void make_start_equipment(LootItem& item);
// What a shop asks for the item without its contents.
double shop_price(const LootArchetype& archetype, const LootItem& item);

// A magic bonus for the difficulty, which is at least 1. The cap does not limit a penalty.
int draw_magic(Draws& draws, int difficulty, int cap, bool only_good);

// Sets the bonus, and the weight and speed limit that follow from it and from the archetype's.
void set_magic(Draws& draws, int magic, const ItemStats& archetype, ItemStats& item);

// Gives one random effect of size 1 or, rarely, 2, as rings and cursed equipment get.
void give_bonus(Draws& draws, bool is_penalty, ItemStats& item);

}  // namespace arcsmith
