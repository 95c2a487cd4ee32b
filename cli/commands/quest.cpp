#include <fmt/core.h>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/core/content.hpp"
#include "cli/core/printing.hpp"
#include "cli/core/write_change.hpp"
#include "cli/options/edit_options.hpp"
#include "edits/blocks/edit_block.hpp"
#include "edits/blocks/edit_quest.hpp"
#include "report/story/quest_report.hpp"
#include "world/objects/archetypes.hpp"

namespace arcsmith {
namespace {

Result<Change> remove_unused_step(const Arguments& arguments, const Snapshot& tree,
                                  const Quest& quest, const QuestStep& step) {
  const std::vector<StepUser> users = users_of_step(quest, step_uses_of(tree, quest), step.number);
  if (users.empty() || !users.front().sets || arguments.has("--force"))
    return remove_quest_step(step.record);
  return unless_forced({fmt::format("{} sets step {}", users.front().who, step.number)});
}

Result<> edit_steps(const Arguments& arguments, std::string_view edit,
                    const std::vector<KeyAndValue>& settings, EditSteps& steps) {
  const auto quest = [&] {
    return quest_of(steps.tree().find(Kind::quest, arguments.text("CODE")));
  };
  if (edit.empty())
    return Error{"choose a step with --step; 'arcsmith set' changes the quest's own lines"};
  const Result<int64_t> number = arguments.integer(edit, 0, INT32_MAX);
  if (!number) return number.error();
  if (edit == "--add") steps.make(add_quest_step(quest().record, *number));
  if (steps.is_refused()) return {};
  if (const Quest now = quest(); now.step(*number) == nullptr)
    return Error{fmt::format("{} has no step {}", now.code, *number)};
  for (const auto& [key, value] : settings) {
    const Quest now = quest();
    steps.make(set_block_field(steps.tree(), now.step(*number)->record, key, value));
  }
  if (const Quest now = quest(); edit == "--remove")
    steps.make(remove_unused_step(arguments, steps.tree(), now, *now.step(*number)));
  return {};
}

Result<Exit> run_quest(const Arguments& arguments, const Console& console) {
  const Result<std::vector<KeyAndValue>> settings = asked_settings(arguments);
  const auto edit =
      settings ? chosen_edit(arguments, {"--step", "--add", "--remove"}) : settings.error();
  if (!edit) return edit.error();
  if (*edit == "--step" && settings->empty()) return Error{"--step needs --set or --unset"};
  const auto tree = open_layers(arguments, console, layers_with_maps(arguments));
  const Result<Record> record =
      tree ? find_or_suggest(**tree, Kind::quest, arguments.text("CODE")) : tree.error();
  if (!record) return record.error();
  if (edit->empty() && settings->empty()) {
    const Quest quest = quest_of(*record);
    if (wants_rows(arguments)) {
      print_rows(arguments, console, step_users_table(**tree, quest));
    } else {
      console.out.write(arguments.wants("json")
                            ? quest_steps_json(**tree, quest).dump() + "\n"
                            : quest_steps_text(**tree, quest, console.out.style));
    }
    return Exit::fine;
  }
  if (const Result<> fit = check_format_of_edit(arguments); !fit) return fit.error();
  EditSteps steps(*tree);
  if (const Result<> done = edit_steps(arguments, *edit, *settings, steps); !done)
    return done.error();
  return print_or_write(arguments, console, *tree, steps.change());
}

}  // namespace

Command quest_command() {
  return {"quest",
          "Show the steps of a quest with all that sets or tests each, or edit them",
          with_write_options({needed("CODE", "The quest's code"),
                              {"--step", "The step to edit, by its number", "N"},
                              {"--add", "Add a step of this number", "N"},
                              {"--remove", "Remove the step of this number", "N"},
                              set_option(),
                              unset_option(),
                              {"--force", "Remove it although something sets it"},
                              maps_option()},
                             table_format_option()),
          {"arcsmith quest -C samples/world --maps samples/maps emberfen/ReedCrown",
           "arcsmith quest -C samples/world --maps samples/maps emberfen/ReedCrown --add 15 --set "
           "'description=I have the crown.'"},
          run_quest,
          "A step has the keys description, finishes_quest and setwhen."};
}

}  // namespace arcsmith
