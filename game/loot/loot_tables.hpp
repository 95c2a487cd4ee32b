#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/input_limits.hpp"
#include "game/loot/loot_case.hpp"
#include "workspace/snapshot.hpp"
#include "world/lists/treasure_entry.hpp"
#include "world/objects/item_stats.hpp"
#include "world/objects/object_types.hpp"

// Lists and the facts that they need, as flat arrays with integer ids. Both the roll and the exact
// odds read them. They point into the snapshot that they were compiled from.
namespace arcsmith {

inline constexpr int kNoId = -1;
// Nothing drops once a roll's counter of lists entered, picks and refusals has reached this.
inline constexpr int kMostTries = 100;
// The cap on one object's worth, so that the sum over a roll cannot overflow.
inline constexpr int64_t kMostWorth = int64_t{1} << 44;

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

  EntryValues values;  // First, so that all that a roll reads lies together.
  Gives gives = Gives::nothing;
  bool is_plain = false;  // Its item is a bare copy of the archetype, as most are.
  int target = kNoId;     // An archetype or a list.
  int artifact = kNoId;   // The one that it names.
  DropCount count;
  LootChain yes;
  LootChain no;
  Record record;

  bool is_finished_item() const { return gives == Gives::item && artifact == kNoId; }
  bool is_shut_at(int difficulty) const {
    return gives == Gives::list && values.is_shut_at(difficulty);
  }
  bool picks_again_at(int difficulty) const { return is_shut_at(difficulty) && values.nrof != 0; }
  // In a list in which each entry rolls.
  double chance_to_hit() const { return values.chance >= 100 ? 1 : values.chance / 100.0; }
  // How many steps of a roll the entry's dice count as; a die is much quicker than an entry.
  uint32_t dice_steps() const { return count.dice / 16; }
};

struct LootList {
  struct Inner {
    int list = kNoId;
    bool fills_an_item = false;  // Then the tries start afresh.
  };

  LootChain chain;
  LootChain with_branches;
  // Each entry, as often as its weight says. Empty if the list is walked and not picked from.
  std::vector<int> picks;
  std::vector<Inner> inner_lists;  // Those that it names, and those of its items.
  std::string_view name;
  Record record;
};

// How an object of a roll enters the figures. A drop and an ability have a row. A drop and a
// content have a value.
enum class CountsAs : uint8_t { drop, content, ability, nothing };

// An object as a roll makes it, or as a holder carries it.
struct LootItem {
  ItemStats stats;
  int64_t enchantments = 0;  // The count of `stats`, kept because most items never change.
  int archetype = kNoId;
  int artifact = kNoId;  // The last one that it got.
  int entry = kNoId;     // None for what an artifact puts in.
  int holder = kNoId;    // An earlier item of the roll; none if the holder has it.
  std::optional<float> price_adjustment;
  bool has_title = false;
  bool god_given = false;
  bool carried = false;
  bool vanishes = false;  // A carried random treasure, which leaves what it makes in its place.
  bool is_fixed = false;  // A rolled chest that cannot be lifted, and is worth only what it holds.
  Kept kept = Kept::no;
  CountsAs counts_as = CountsAs::drop;

  bool is_loot() const { return counts_as == CountsAs::drop || counts_as == CountsAs::content; }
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

  LootItem item;               // A fresh copy.
  int contents = kNoId;        // The list that fills it.
  int artifacts = kNoId;       // The group of its type.
  int64_t built_in_worth = 0;  // Of the loot in its own inventory.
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
  int64_t built_in_worth = 0;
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

struct LootPlan;

struct LootTables {
  std::vector<LootList> lists;
  std::vector<LootEntry> entries;
  std::vector<LootArchetype> archetypes;
  std::vector<LootArtifact> artifacts;
  std::vector<ArtifactGroup> artifact_groups;

  std::span<const LootEntry> entries_of(LootChain chain) const {
    return std::span(entries).subspan(chain.first, chain.end - chain.first);
  }
  // The list that fills the entry's item, if it has one and is finished.
  int contents_of(const LootEntry& entry) const {
    return entry.is_finished_item() ? archetypes[entry.target].contents : kNoId;
  }
  int id_of(const LootEntry& entry) const { return static_cast<int>(&entry - entries.data()); }
  // The list, and all that a roll of it can enter at any difficulty, the nearest first.
  std::vector<int> lists_reached_from(int list) const { return lists_reached_from_any({list}); }
  std::vector<int> lists_reached_by(const LootPlan& plan) const;

 private:
  std::vector<int> lists_reached_from_any(const std::vector<int>& starts) const;
};

// How one case is rolled.
struct LootPlan {
  int list = kNoId;  // None if the holder only carries things.
  int times = 1;
  int difficulty = 0;
  bool has_own_difficulty = false;  // The map's plays no part.
  int least_difficulty = -LootCase::kMostDifficulty;
  RollOptions options;
  ItemStats holder;
  uint64_t seed = 0;  // Differs from case to case, so that their errors are independent.

  std::vector<LootItem> carried;  // The holder's own inventory, with which each roll begins.
  std::vector<Record> carried_records;
  // For each carried item: the names of the items that it is in, outermost first, and then its own.
  std::vector<std::vector<std::string_view>> carried_names;
  int copies_left = kMostInventoryCopies;
  std::vector<LootPlan> fillings;  // How the lists of carried items and of parts are rolled.
  int filled = kNoId;              // Of a filling: its item among the carried. None for a part.

  std::vector<LootPlan> members;  // Of a whole map, which has no list and carries nothing.
  int64_t copies = 1;             // Of a member: how many objects are like it.
  FilePtr excerpt;                // Of a map. It holds the records of what is carried.

  // The plan's members, or else the plan itself.
  std::span<const LootPlan> holders() const {
    return members.empty() ? std::span(this, 1) : std::span(members);
  }
  // This plan, if it has a list, and its fillings.
  std::vector<const LootPlan*> parts() const;
  // The options of a part, with `keeps` for the rows that its list gives. Nothing if it gives none.
  std::optional<RollOptions> row_options(const LootPlan& part) const;
  // Whether what a part puts in place is the holder's own, and not inside an item.
  bool holds_directly(const LootPlan& part) const;
};

// What becomes of an entry that is taken, as far as can be told without finishing its item.
enum class Fate : uint8_t { accepted, lost, always_refused, sometimes_refused };
Fate fate_of(const LootTables& tables, const LootEntry& entry, const RollOptions& options);

// The line that says what an entry gives.
Span entry_span(Record entry);
// "monster/orc.trs:12"
std::string line_place(const Snapshot& tree, const File& file, Span span);
std::string entry_place(const Snapshot& tree, Record entry);

// Sets `counts_as` of each item of a roll, from `first` on. A holder comes before what it holds.
void sort_out(std::span<LootItem> items, Kept holder_keeps, size_t first = 0);

// What an object is worth to a player: its value times its count, and nothing if it is a spell or
// invisible.
inline int64_t worth_of(const ItemStats& item) {
  if (item.type == object_type::kSpell || item.is(ItemFlag::invisible)) return 0;
  return std::clamp<int64_t>(item.value * item.count(), 0, kMostWorth);
}

// Whether a player who finds the item can get at what it holds.
bool can_be_emptied(const LootItem& item);

// Of the loot that a rolled item has from the inventories of its archetype and its artifact.
int64_t built_in_worth(const LootTables& tables, const LootItem& item);

}  // namespace arcsmith
