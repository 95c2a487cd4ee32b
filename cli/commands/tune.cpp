#include <fmt/core.h>

#include "cli/core/printing.hpp"
#include "cli/options/edit_options.hpp"
#include "cli/options/question_options.hpp"
#include "edits/monsters/edit_monster.hpp"
#include "report/words/even_fight_words.hpp"

namespace arcsmith {
namespace {

Result<Exit> run_tune(const Arguments& arguments, const Console& console) {
  const std::string name = arguments.text("NAME");
  const auto tree = open_for_name(arguments, console, name);
  if (!tree) return tree.error();
  const Result<AddressedObject> monster = object_meant(arguments, **tree, Kind::archetype, name);
  if (!monster) return monster.error();
  const Result<int64_t> level =
      arguments.has("--level")
          ? arguments.integer("--level", 1, kMostStandardLevel)
          : Result<int64_t>(level_to_tune_for(Glance(**tree, monster->record).number("level")));
  if (!level) return level.error();
  Progress progress;
  const Result<Tuning> tuning = with_progress_bar(console, progress, [&] {
    return tune_monster(**tree, name, static_cast<int>(*level), {progress});
  });
  if (!tuning) return print_or_write(arguments, console, *tree, tuning.error());
  console.note(fmt::format("With hp {} and dam {}, {} is {} in melee.", tuning->hp, tuning->dam,
                           name, even_fight_text(tuning->level)));
  return print_or_write(arguments, console, *tree, apply_tuning(**tree, monster->record, *tuning),
                        Json::object()
                            .set("hp", tuning->hp)
                            .set("maxhp", tuning->maxhp)
                            .set("dam", tuning->dam)
                            .set("even_level", tuning->level));
}

}  // namespace

Command tune_command() {
  return {"tune",
          "Scale a monster's hit points and damage to an even fight for a level",
          with_write_options(
              {needed("NAME", "A monster, or one in a map such as /town/inn:3,4", "ARCH"),
               {"--level", "The player level to aim at (default: the monster's own level)", "N"},
               maps_option()}),
          {"arcsmith tune -C samples/world barrow_wight --level 10"},
          run_tune,
          "Only melee counts, as in 'fight', so a caster stays harder than that."};
}

}  // namespace arcsmith
