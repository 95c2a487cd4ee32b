#include "report/combat/ability_words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace arcsmith {

std::string_view ability_kind_text(const Ability& ability) {
  static constexpr std::array<std::string_view, 3> kKinds = {"spell", "skill", "spell effect"};
  return kKinds.at(static_cast<size_t>(ability.is));
}

std::string ability_in_words(const Ability& ability) {
  return ability.is == Ability::Is::spell ? fmt::format("spell, {} mana", ability.cost)
                                          : std::string(ability_kind_text(ability));
}

std::string_view obstacle_text(const Ability& ability) {
  // In the order of Ability::Obstacle.
  static constexpr std::array<std::string_view, 7> kTexts = {
      "",
      "Only a spell can be cast.",
      "It lacks 'can_cast_spell'.",
      "Monsters never cast this kind.",
      "The spell's path is denied to it.",
      "It never has that much mana.",
      "A copy in a map lacks the archetype's inventory."};
  return kTexts.at(static_cast<size_t>(ability.obstacle));
}

Table abilities_table(const std::vector<Ability>& abilities) {
  const bool has_obstacles = std::ranges::any_of(
      abilities, [](const Ability& each) { return each.obstacle != Ability::Obstacle::none; });
  Table table({{"archetype", "Archetype"},
               {"is", "Kind"},
               {"mana", "Mana", true},
               {"list", "From the list"},
               {"obstacle", has_obstacles ? "Not used, because" : ""}});
  for (const Ability& each : abilities) {
    table.add({each.object.object_name(), ability_kind_text(each),
               each.is == Ability::Is::spell ? Table::Cell(each.cost) : Table::Cell("", Json()),
               each.list, obstacle_text(each)});
  }
  return table;
}

}  // namespace arcsmith
