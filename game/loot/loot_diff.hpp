#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "game/loot/comparison.hpp"
#include "game/loot/simulate.hpp"
#include "game/loot/touched_maps.hpp"

namespace arcsmith {

// A figure of an entry in a god's list.
struct EntryShift {
  std::string entry;
  std::string_view figure;
  int64_t before = 0;
  int64_t after = 0;
};

// A list or archetype whose loot reaches something that changed.
struct CaseShift {
  enum class Is : uint8_t { changed, added, removed };

  LootCase loot;  // At the difficulty where its odds move most; the highest if they never do.
  Is is = Is::changed;
  std::vector<DropShift> drops;
  std::optional<Shift> value;  // The mean value of a roll, if it was sampled.
  std::vector<DropShift> abilities;
  std::vector<EntryShift> entries;
  bool is_itself_changed = false;  // A holder whose odds do not just follow those of its list.
};

// A figure of an item or an artifact that moved.
struct ItemShift {
  enum class Of : uint8_t {
    stored_power,
    computed_power,
    value,
    chance,
    difficulty,
    value_factor,
    item_power,
    number,  // Any other of an artifact.
    words
  };

  std::string archetype;  // Or "weapon artifact NAME", which the last six figures are of.
  Of of = Of::value;
  int64_t before = 0;
  int64_t after = 0;
  std::string key;  // Of a `number` or of `words`.
  std::string words_before;
  std::string words_after;
};

// What a change to the content does to the game. Each part has its largest move first.
struct LootDiff {
  std::vector<CaseShift> cases;
  std::vector<ItemShift> items;
  std::vector<TouchedMap> maps;
  // `diff_loot_and_fights` fills these two. The figures of the second are levels of an EvenFight.
  std::vector<ItemShift> fighting;
  std::vector<ItemShift> even_fights;
  std::vector<Error> faults;  // Content that breaks the server now, and did not before.
};

// `model` has the rolls and the seed. With 0 rolls nothing is sampled: there are no mean values,
// and a shop's odds leave out what it refuses. With `names`, only cases and items of those count.
Result<LootDiff> diff_loot(const Snapshot& before, const Snapshot& after, DifficultyRange range,
                           const LootCase& model, const Effort& effort,
                           const std::vector<std::string>& names = {});

// The gods whose prayers are answered otherwise, and their lists. These are not rolled, so what is
// compared is each entry's chance, its place in the order, and a spell's level. `rolled` has the
// other lists that have changed.
std::vector<CaseShift> diff_gods(const Snapshot& before, const Snapshot& after,
                                 const std::vector<CaseShift>& rolled, const LootCase& model);

}  // namespace arcsmith
