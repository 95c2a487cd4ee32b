#include <fmt/core.h>

#include <string>

#include "checks/rules/rules.hpp"
#include "world/objects/hooks.hpp"

namespace arcsmith {
namespace {

void check_lost_hook(const Survey& survey, const Subject& object, Findings& findings) {
  const Subject* archetype = object.archetype();
  if (archetype == nullptr || archetype->object().items.empty() || !object.is_in_map()) return;
  // A copy with any hook of its own is taken to be deliberate.
  if (!hooks_of(survey.tree(), object.record()).empty()) return;
  std::string hooks;
  for (const Hook& hook : hooks_of(survey.tree(), archetype->record()))
    hooks += hook.item.file->text(hook.item.object().whole());
  if (hooks.empty()) return;
  findings
      .add(object.file(), object.object().name,
           fmt::format("this '{}' lacks the hooks of its archetype", object.name()))
      .unsafe_fix("Add the hooks",
                  {insert_lines(object.file().bytes(), object.object().closing.begin, hooks)});
}

}  // namespace

Rule lost_hook_rule() {
  return {
      .name = "lost-hook",
      .severity = Severity::warning,
      .fires_when =
          "An object on a map has no hook, though its archetype has one in its inventory.",
      .in_game = "A map's object gets no inventory from its archetype, so the script never runs.",
      .fix = "Copies the hooks (a guess).",
      .check_object = check_lost_hook};
}

}  // namespace arcsmith
