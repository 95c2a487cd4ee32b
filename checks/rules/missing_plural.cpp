#include <fmt/core.h>

#include "checks/rules/rules.hpp"

namespace arcsmith {
namespace {

void check_missing_plural(const Survey& /*survey*/, const Subject& object, Findings& findings) {
  // A copy with a name of its own loses its archetype's plural.
  if (!object.decides({"name"}) || object.find("name_pl") != nullptr) return;
  if (!object.flag("nrof") || object.flag("no_pick")) return;
  const std::string_view name = object.shown_name();
  if (object.archetype() != nullptr && object.archetype()->shown_name() == name) return;
  if (name.ends_with('s') || !object.is_seen() || object.misspells("name")) return;
  findings
      .add(object.file(), object.object().name,
           fmt::format("it stacks, but has no 'name_pl', so players read 'three {}'", name))
      .unsafe_fix(fmt::format("Add the plural '{}s'", name),
                  object.put("name_pl", fmt::format("{}s", name)));
}

}  // namespace

Rule missing_plural_rule() {
  return {.name = "missing-plural",
          .severity = Severity::hint,
          .fires_when = "An item that stacks has no `name_pl`, and its name does not end in `s`.",
          .in_game = "Players read \"three egg\".",
          .fix = "Adds the name plus `s` (a guess).",
          .check_object = check_missing_plural};
}

}  // namespace arcsmith
