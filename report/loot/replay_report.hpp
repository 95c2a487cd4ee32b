#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "game/loot/roller.hpp"
#include "report/words/table.hpp"

namespace arcsmith {

// An object of a roll, as a player sees it once it is identified.
struct FoundItem {
  int depth = 0;  // 0 for a drop, 1 for what is in a drop.
  std::string archetype;
  std::string name;     // "3 arrows of Slay Dragon +2 (cursed)"
  std::string bonuses;  // With its level and item power.
  int64_t value = 0;
};

// The drops, or else the abilities, each followed by its contents.
std::vector<FoundItem> found_items(const Snapshot& tree, const LootReplay& replay,
                                   CountsAs counting_as = CountsAs::drop);
Table found_items_table(const std::vector<FoundItem>& items);

// One step of a roll, in words.
struct ReplayLine {
  enum class Tone : uint8_t { plain, idle, gain, loss };

  int depth = 0;
  std::string text;
  Tone tone = Tone::plain;
  const File* file = nullptr;  // With `span`, the line that caused it.
  Span span;
};

std::vector<ReplayLine> replay_lines(const LootReplay& replay);
Table replay_table(const Snapshot& tree, const std::vector<ReplayLine>& lines);

}  // namespace arcsmith
