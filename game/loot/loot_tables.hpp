#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "input_limits.hpp"
#include "item_stats.hpp"
#include "loot_case.hpp"
#include "object_types.hpp"
#include "snapshot.hpp"
#include "treasure_entry.hpp"

// Lists and the facts that they need, as flat arrays with integer ids. Both the roll and the exact
// odds read them. They point into the snapshot that they were compiled from.
namespace arcsmith {

inline constexpr int kNoId = -1;
// Nothing drops once a roll's counter of lists entered, picks and refusals has reached this.
inline constexpr int kMostTries = 100;

// A run of LootTables::entries.
struct LootChain {
  int first = 0;
  int end = 0;

  bool empty() const { return first == end; }
};

struct LootEntry {
  enum class Gives : uint8_t {
    item,
    list,
    nothing,  // "list NONE"
    refusal,  // It can never make an item, and uses up the roll's tries on trying.
  };

  Gives gives = Gives::nothing;
  int target = kNoId;    // An archetype or a list.
  int artifact = kNoId;  // The one that it names.
  DropCount count;
  LootChain yes;
  LootChain no;
  EntryValues values;
  Record record;

  bool is_shut_at(int difficulty) const {
    return gives == Gives::list && values.is_shut_at(difficulty);
  }
  bool picks_again_at(int difficulty) const { return is_shut_at(difficulty) && values.nrof != 0; }
  // In a list in which each entry rolls.
  double chance_to_hit() const { return values.chance >= 100 ? 1 : values.chance / 100.0; }
};

struct LootList {
  LootChain chain;
  LootChain with_branches;
  // Each entry, as often as its weight says. Empty if the list is walked and not picked from.
  std::vector<int> picks;
  std::vector<int> inner_lists;  // Those that it names, and those of its items.
  std::string_view name;
  Record record;
};

// An object as a roll makes it.
struct LootItem {
  ItemStats stats;
  int64_t enchantments = 0;  // The count of `stats`, kept because most items never change.
  int archetype = kNoId;
  int artifact = kNoId;  // The last one that it got.
  int entry = kNoId;     // None for what an artifact puts in.
  int holder = kNoId;    // An earlier item of the roll; none for a drop.
  std::optional<float> price_adjustment;
  bool has_title = false;
  bool god_given = false;
};

// What a wand, rod, scroll or spellbook takes from the last thing that was put in it.
struct SpellFacts {
  int32_t value = 0;
  uint32_t nrof = 0;
  int level = 0;
  int growth_step = 0;  // The least of its three modifiers that is not 0, or 0.
};

struct LootArchetype {
  // The server singles these out by name.
  enum class Named : uint8_t { other, ring, amulet, crown };

  LootItem item;          // A fresh copy.
  int contents = kNoId;   // The list that fills it.
  int artifacts = kNoId;  // The group of its type.
  int growth_step = 0;
  Named named = Named::other;
  bool has_other_arch = false;
  bool identifiable = false;
  bool counts_when_worn = false;
  std::optional<SpellFacts> built_in;  // The last of its own inventory.
  std::vector<bool> allowed;           // By place in its group of artifacts.
  std::string_view name;
  Record record;

  // Whether its spell, and not its entry, decides how many there are.
  bool is_counted_by_finishing() const {
    return item.stats.type == object_type::kWand || item.stats.type == object_type::kScroll;
  }
};

struct LootArtifact {
  ItemStats stats;
  int difficulty = 0;
  int spell = kNoId;  // The archetype that replaces the contents of a rod or potion.
  bool is_none = false;
  bool has_inventory = false;
  std::optional<float> price_adjustment;
  std::string_view name;
  int first_of_name = kNoId;  // Names may repeat.
  Record record;
};

// The artifacts of one type: a run of LootTables::artifacts.
struct ArtifactGroup {
  int first = 0;
  std::vector<uint32_t> chance_so_far;  // Never empty.
};

struct LootTables {
  std::vector<LootList> lists;
  std::vector<LootEntry> entries;
  std::vector<LootArchetype> archetypes;
  std::vector<LootArtifact> artifacts;
  std::vector<ArtifactGroup> artifact_groups;

  std::span<const LootEntry> entries_of(LootChain chain) const {
    return std::span(entries).subspan(chain.first, chain.end - chain.first);
  }
  int id_of(const LootEntry& entry) const { return static_cast<int>(&entry - entries.data()); }
  // The list, and all that it can lead to at any difficulty, the nearest first.
  std::vector<int> lists_reached_from(int list) const;
};

// How one case is rolled.
struct LootPlan {
  int list = kNoId;
  int times = 1;
  int difficulty = 0;
  bool has_own_difficulty = false;  // The map's plays no part.
  RollOptions options;
  ItemStats holder;
  uint64_t seed = 0;  // Differs from case to case, so that their errors are independent.
};

// What becomes of an entry that is taken, as far as can be told without finishing its item.
enum class Fate : uint8_t { accepted, lost, always_refused, sometimes_refused };
Fate fate_of(const LootTables& tables, const LootEntry& entry, const RollOptions& options);

// The line that says what an entry gives.
Span entry_span(Record entry);
// "monster/orc.trs:12"
std::string line_place(const Snapshot& tree, const File& file, Span span);
std::string entry_place(const Snapshot& tree, Record entry);

}  // namespace arcsmith
