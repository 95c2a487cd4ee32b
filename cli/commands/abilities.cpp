#include <fmt/core.h>

#include <algorithm>

#include "cli/core/printing.hpp"
#include "cli/options/edit_options.hpp"
#include "cli/options/question_options.hpp"
#include "edits/monsters/edit_monster.hpp"
#include "report/combat/ability_words.hpp"

namespace arcsmith {
namespace {

Result<Change> remove_named_ability(const Snapshot& tree, Record monster, const std::string& name) {
  for (const Ability& each : abilities_of(tree, monster)) {
    if (each.object.object_name() == name) return remove_ability(tree, monster, each);
  }
  return Error{fmt::format("{} has no spell or skill '{}'", monster.object_name(), name)};
}

void print_abilities(const Arguments& arguments, const Console& console, const Snapshot& tree,
                     Record monster) {
  const std::string name = arguments.text("NAME");
  const int64_t mana = most_mana(Glance(tree, monster));
  const Json about = Json::object().set("name", name).set("mana", mana);
  if (!arguments.has("--choices")) {
    return print_table(
        arguments, console,
        fmt::format("The spells and skills of {}, which has at most {} mana", name, mana),
        abilities_table(abilities_of(tree, monster)), about, "abilities");
  }
  std::vector<Ability> choices = abilities_to_give(tree, monster);
  // --add gives the monster the flag and the mana that it lacks, so neither is an obstacle here.
  for (Ability& each : choices) each.obstacle = Ability::Obstacle::none;
  print_table(arguments, console, fmt::format("What {} can be given", name),
              abilities_table(choices).hide("list"), about, "choices");
}

Result<Exit> run_abilities(const Arguments& arguments, const Console& console) {
  const auto edit = chosen_edit(arguments, {"--add", "--remove"});
  if (!edit) return edit.error();
  if (!edit->empty() && arguments.has("--choices")) return Error{"--choices takes no edit"};
  const std::string name = arguments.text("NAME");
  // Whether a list is the monster's own depends on the maps too.
  const auto tree = edit->empty() ? open_for_name(arguments, console, name)
                                  : open_for_question(arguments, console, true);
  if (!tree) return tree.error();
  const Result<AddressedObject> monster = object_meant(arguments, **tree, Kind::archetype, name);
  if (!monster) return monster.error();
  if (!Glance(**tree, monster->record).flag("monster") ||
      monster->record.object().role == Role::part)
    return Error{fmt::format("'{}' is not a monster", name)};
  if (edit->empty()) {
    print_abilities(arguments, console, **tree, monster->record);
    return Exit::fine;
  }
  if (const Result<> fit = check_format_of_edit(arguments); !fit) return fit.error();
  const std::string ability = arguments.text(*edit);
  return print_or_write(arguments, console, *tree,
                        *edit == "--add" ? give_ability(**tree, monster->record, ability)
                                         : remove_named_ability(**tree, monster->record, ability));
}

}  // namespace

Command abilities_command() {
  return {"abilities",
          "Show the spells and skills of a monster, or edit them",
          with_write_options(
              {needed("NAME", "A monster, or one in a map such as /town/inn:3,4", "ARCH"),
               {"--choices", "List the spells and skills that it can be given"},
               {"--add", "Give it this spell or skill, and the mana that it needs", "ARCH"},
               {"--remove", "Take this spell or skill away", "ARCH"},
               maps_option(),
               no_maps_option()},
              table_format_option()),
          {"arcsmith abilities -C samples/world marsh_wisp",
           "arcsmith abilities -C samples/world bogling --choices"},
          run_abilities,
          "An archetype gets its spells from its treasure list. If others use that list too, --add "
          "gives the monster a list of its own, which also rolls the old one."};
}

}  // namespace arcsmith
