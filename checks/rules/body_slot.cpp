#include <fmt/core.h>

#include "checks/rules/rules.hpp"

namespace arcsmith {
namespace {

void check_slots_of(const Subject& item, Findings& findings) {
  const Setting* offered = nullptr;
  bool is_its_own = item.decides({"type"});
  for (const Subject* holder : {&item, item.archetype()}) {
    if (holder == nullptr) continue;
    for (const Setting& setting : holder->settings()) {
      if (setting.field == nullptr || !setting.field->key.starts_with("body_") ||
          item.held(setting.field->key) != &setting)
        continue;
      if (number_of(setting) < 0) return;
      is_its_own = is_its_own || holder == &item;
      if (number_of(setting) > 0 && offered == nullptr && holder == &item) offered = &setting;
    }
  }
  if (!is_its_own) return;
  if (item.misspells("body_")) return;
  if (offered != nullptr) {
    const std::string needed = std::to_string(-number_of(*offered));
    findings
        .add(item.file(), offered->span(),
             fmt::format("a positive '{}' gives slots; an item that needs them has {}",
                         offered->key, needed))
        .unsafe_fix("Write " + needed, item.put(offered->field->key, needed));
  } else {
    findings
        .add(item.file(), item.object().name,
             fmt::format("'{}' takes no body slot, so any number can be worn at once", item.name()))
        .unsafe_fix(fmt::format("Add '{} -1'", item.usual_body_slot()),
                    item.put(item.usual_body_slot(), "-1"));
  }
}

void check_body_slot(const Survey& /*survey*/, const Subject& object, Findings& findings) {
  if (object.usual_body_slot().empty() || (!object.is_head() && object.archetype() == nullptr))
    return;
  if (!object.flag("monster") && !object.flag("invisible") && !object.flag("no_pick"))
    check_slots_of(object, findings);
}

}  // namespace

Rule body_slot_rule() {
  return {.name = "body-slot",
          .severity = Severity::warning,
          .fires_when =
              "Something that is worn or held has no negative `body_` key. Monsters, invisible "
              "objects and those with `no_pick` are exempt.",
          .in_game = "It takes no slot, so any number can be worn at once.",
          .fix = "Negates the value, or adds the usual slot of its type (a guess).",
          .check_object = check_body_slot};
}

}  // namespace arcsmith
