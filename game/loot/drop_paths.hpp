#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/loot/loot_compiler.hpp"

namespace arcsmith {

// One way in which an item drops: entries of lists that name each other, and last the item's own.
struct DropPath {
  struct Step {
    Record entry;
    std::string_view list;  // The list that holds the entry.
    double chance = 0;      // That the entry is taken, once its list is entered.

    bool operator==(const Step&) const = default;
  };

  std::vector<Step> steps;  // None if the item itself is carried.
  double chance = 1;        // The product of the steps.
  Record carried;           // The item of the holder's inventory at which it starts, if any.
  std::vector<std::string_view> carried_names;  // The items that this is in, and itself.
  FilePtr excerpt;                              // It holds `carried`, if that is in a map.

  // Of the line that names the item.
  const File& file() const { return steps.empty() ? *carried.file : *steps.back().entry.file; }
  Span span() const {
    return steps.empty() ? carried.object().opening : entry_span(steps.back().entry);
  }
};

// The likeliest paths by which one roll of the case gives the archetype, without those that
// pass a list twice.
Result<std::vector<DropPath>> drop_paths(LootCompiler& compiler, const LootCase& loot,
                                         std::string_view archetype, size_t at_most);

}  // namespace arcsmith
