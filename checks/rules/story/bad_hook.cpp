#include <fmt/core.h>

#include <optional>
#include <vector>

#include "base/closest.hpp"
#include "base/text.hpp"
#include "checks/rules/rules.hpp"
#include "world/objects/hooks.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

void check_quest_arguments(const Subject& object, const Hook& hook, QuestArguments form,
                           Findings& findings) {
  const std::vector<std::string_view> words = words_of(hook.arguments);
  const auto has_arrow = [](std::string_view word) {
    return word.find('>') != std::string_view::npos;
  };
  std::string_view needed;
  if (form == QuestArguments::connects && (words.size() < 3 || !parse_integer(words[2]))) {
    needed = "steps and a connection";
  } else if (form == QuestArguments::advances &&
             (words.size() < 2 || !std::all_of(words.begin() + 1, words.end(), has_arrow))) {
    needed = "rules such as 10>20";
  } else if (words.size() < 2) {
    needed = "a step";
  }
  if (!needed.empty())
    findings
        .add(object.file(), object.span_of("name"),
             fmt::format("{} needs a quest's code and then {} in 'name'", file_name_of(hook.script),
                         needed))
        .in_game("The script fails, or does nothing.");
}

void check_hook(const Survey& survey, const Subject& object, const Hook& hook, Findings& findings) {
  constexpr int64_t kSayEvent = 6;
  const File& file = object.file();
  if (hook.handler.empty() || object.text("slaying").empty()) {
    findings.add(file, object.object().name,
                 fmt::format("the hook has no {}",
                             hook.handler.empty() ? "handler in 'title'" : "script in 'slaying'"));
  } else if (const Setting* title = object.find("title"); title != nullptr && !hook.is_alive()) {
    findings
        .add(file, title->value_span, fmt::format("the server has no handler '{}'", hook.handler))
        .suggest(title->value_span, closest_word(hook.handler, {"Python", "Animator", "citylife"}));
  } else if (hook.speaks_dialog() && hook.event != kSayEvent) {
    findings
        .add(file, object.span_of("subtype"), "the dialog is hooked to another event than 'say'")
        .in_game("Talking does not start it.");
  } else if (const std::optional<QuestArguments> form = hook.quest_arguments()) {
    check_quest_arguments(object, hook, *form, findings);
  } else if (hook.speaks_dialog() && hook.arguments.empty() && object.is_in_map() &&
             !json_dialog_of(survey.tree(), object.record().with(object.object().owner))) {
    findings
        .add(file, object.object().name,
             "the hook names no dialog file, and its holder's 'msg' is no JSON dialog")
        .in_game("The script fails.");
  }
}

void check_bad_hook(const Survey& survey, const Subject& object, Findings& findings) {
  if (object.type() != object_type::kEventHook || object.archetype() == nullptr) return;
  if (object.object().role == Role::map_object) {
    findings
        .add(object.file(), object.object().name,
             "the hook lies on a tile, and not in an inventory")
        .in_game("It never runs.");
  } else if (const std::optional<Hook> hook = hook_of(Glance(survey.tree(), object.record()))) {
    check_hook(survey, object, *hook, findings);
  }
}

}  // namespace

Rule bad_hook_rule() {
  return {.name = "bad-hook",
          .severity = Severity::warning,
          .fires_when =
              "An event hook lies on a tile, lacks its script or a known handler, starts a dialog "
              "on another event than `say`, or gives a quest script the wrong arguments.",
          .in_game = "The server logs an error when the event comes, and deletes the hook.",
          .fix = "Uses the closest handler (a guess).",
          .check_object = check_bad_hook};
}

}  // namespace arcsmith
