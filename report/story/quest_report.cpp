#include "report/story/quest_report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "report/records/diagnostic_report.hpp"

namespace arcsmith {
namespace {

std::string_view how_step_is_used(const Reference& use) {
  const Format format = use.file->format();
  if (format == Format::script) return "Script";
  if (format == Format::quests) return "Quest";
  if (format == Format::messages) return "Book";
  if (use.key == "quest" || use.key == "questdone") return "Dialog";
  return use.key == "name" ? "Hook" : "Drop";
}

std::string who_uses_step(const Use& use) {
  const Reference& reference = use.reference;
  const std::string_view path = reference.file->game_path();
  if (!use.tile) return std::string(path.empty() ? reference.holder_name : path);
  return fmt::format("{} in {}", use.custom_name.empty() ? reference.holder_name : use.custom_name,
                     path);
}

// Equal objects in one map count as one user, with several tiles.
struct GatheredUser {
  StepUser user;
  std::vector<std::string> tiles;
  std::vector<std::string> ranges;
};

void gather_use(const StepUse& step, bool with_range, std::vector<GatheredUser>& gathered) {
  const Use& use = step.use;
  const StepUser user{step.sets,
                      std::string(how_step_is_used(use.reference)),
                      who_uses_step(use),
                      "",
                      use.reference.file->origin(),
                      use.line};
  auto same = std::ranges::find_if(gathered, [&](const GatheredUser& each) {
    return each.user.sets == user.sets && each.user.how == user.how && each.user.who == user.who;
  });
  if (same == gathered.end()) same = gathered.insert(same, {user});
  const auto add_once = [](std::vector<std::string>& all, std::string text) {
    if (std::ranges::count(all, text) == 0) all.push_back(std::move(text));
  };
  if (use.tile) add_once(same->tiles, fmt::format("{},{}", (*use.tile)[0], (*use.tile)[1]));
  if (step.steps && with_range) add_once(same->ranges, steps_in_words(*step.steps));
}

Table users_table(const Snapshot& tree, const std::vector<StepUser>& users, Table table,
                  const std::optional<int64_t>& step) {
  for (const StepUser& user : users)
    table.add({{"", step ? Json(*step) : Json()},
               {user.sets ? "Set by" : "Tested by", user.sets ? "sets" : "tests"},
               to_lower(user.how),
               user.who,
               user.steps,
               tree.shown_path(user.file),
               {place_text(tree, user.file, user.line), user.line}});
  return table;
}

Table empty_users_table() {
  return Table({{"step", ""},
                {"does", "Does"},
                {"how", "How"},
                {"who", "Who"},
                {"tests", "When"},
                {"file", ""},
                {"line", "Place"}});
}

}  // namespace

std::string quest_in_words(const Snapshot& tree, std::string_view code) {
  const Record quest = tree.find(Kind::quest, code);
  const std::string_view title = quest ? block_value(quest, "title") : "";
  return title.empty() ? std::string(code) : fmt::format("'{}'", title);
}

std::string steps_in_words(StepRange steps) {
  if (steps.last < 0) return "finished";
  if (steps.last == 0) return "not started";
  if (steps.first == steps.last) return fmt::format("at step {}", steps.first);
  if (steps.last >= Width().max())
    return steps.first == 0 ? "at any step" : fmt::format("at step {} or later", steps.first);
  if (steps.first == 0) return fmt::format("not past step {}", steps.last);
  return fmt::format("at step {} to {}", steps.first, steps.last);
}

std::string set_when_in_words(const Snapshot& tree, const QuestStep& step) {
  std::vector<std::string> clauses;
  clauses.reserve(step.set_when.size());
  for (const QuestCondition& each : step.set_when)
    clauses.push_back(
        fmt::format("{} is {}", quest_in_words(tree, each.quest), steps_in_words(each.steps)));
  return join(clauses, " and ");
}

std::vector<std::optional<int64_t>> steps_to_report(const Quest& quest) {
  std::vector<std::optional<int64_t>> steps;
  if (quest.step(0) == nullptr) steps.emplace_back(0);
  for (const QuestStep& step : quest.steps) steps.emplace_back(step.number);
  steps.emplace_back();
  return steps;
}

std::vector<StepUser> users_of_step(const Quest& quest, const std::vector<StepUse>& uses,
                                    std::optional<int64_t> step) {
  const auto is_about_none = [&](const StepUse& use) {
    return !use.is_about(quest, 0) && std::ranges::none_of(quest.steps, [&](const QuestStep& each) {
      return use.is_about(quest, each.number);
    });
  };
  std::vector<GatheredUser> gathered;
  for (const StepUse& use : uses) {
    if (step ? use.is_about(quest, *step) : is_about_none(use))
      gather_use(use, !use.sets || !step, gathered);
  }
  std::vector<StepUser> users;
  for (auto& [user, tiles, ranges] : gathered) {
    if (!tiles.empty()) user.who += " at " + tiles.front();
    if (tiles.size() > 1) user.who += fmt::format(" and {} more", tiles.size() - 1);
    user.steps = join(ranges, ", ");
    users.push_back(std::move(user));
  }
  std::ranges::stable_partition(users, &StepUser::sets);
  return users;
}

std::string quest_steps_text(const Snapshot& tree, const Quest& quest, const Style& style) {
  constexpr size_t kColumns = 100;
  const auto paragraphs = [&](std::string_view text) {
    std::string lines;
    for (const std::string_view line : words_of(text, "\n"))
      lines += wrapped_after("  ", printable(line), kColumns);
    return lines;
  };
  const std::vector<StepUse> uses = step_uses_of(tree, quest);
  std::string text = style.bold(printable(fmt::format("{} ({})", quest.title, quest.code))) + "\n" +
                     paragraphs(quest.description);
  for (const std::optional<int64_t>& number : steps_to_report(quest)) {
    const Table users =
        users_table(tree, users_of_step(quest, uses, number), empty_users_table(), number);
    const QuestStep* step = number ? quest.step(*number) : nullptr;
    if (step == nullptr && users.empty()) continue;
    std::string heading = number ? "Not started" : "Other steps, or those that a script works out";
    if (step != nullptr)
      heading =
          fmt::format("Step {}{}", step->number, step->finishes_quest ? ", which finishes it" : "");
    text +=
        "\n" + style.bold(heading) + "\n" + paragraphs(step != nullptr ? step->description : "");
    if (step != nullptr && !step->set_when.empty())
      text += paragraphs(fmt::format("Reached when {}.", set_when_in_words(tree, *step)));
    if (!users.empty()) text += users.text(style, "  ", false);
  }
  return text;
}

Table step_users_table(const Snapshot& tree, const Quest& quest) {
  const std::vector<StepUse> uses = step_uses_of(tree, quest);
  Table table = empty_users_table();
  for (const std::optional<int64_t>& step : steps_to_report(quest))
    table = users_table(tree, users_of_step(quest, uses, step), std::move(table), step);
  return table;
}

Json quest_steps_json(const Snapshot& tree, const Quest& quest) {
  Json steps = Json::array();
  for (const QuestStep& step : quest.steps)
    steps.push(Json::object()
                   .set("step", step.number)
                   .set("description", step.description)
                   .set("finishes_quest", step.finishes_quest)
                   .set("reached_when", set_when_in_words(tree, step)));
  return Json::object()
      .set("code", quest.code)
      .set("title", quest.title)
      .set("description", quest.description)
      .set("steps", std::move(steps))
      .set("uses", step_users_table(tree, quest).json());
}

}  // namespace arcsmith
