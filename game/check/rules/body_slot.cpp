#include <fmt/core.h>

#include "rules.hpp"

namespace arcsmith {
namespace {

void check_slots_of(const Subject& item, Findings& findings) {
  const Setting* offered = nullptr;
  for (const Setting& setting : item.settings()) {
    if (setting.field == nullptr || !setting.field->key.starts_with("body_") ||
        item.find(setting.field->key) != &setting)
      continue;
    if (setting.number() < 0) return;
    if (setting.number() > 0 && offered == nullptr) offered = &setting;
  }
  if (item.misspells("body_")) return;
  if (offered != nullptr) {
    const std::string needed = std::to_string(-offered->number());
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

void check_body_slot(const Survey& survey, Findings& findings) {
  for (const Subject* head : survey.heads()) {
    if (head->usual_body_slot().empty()) continue;
    if (!head->flag("monster") && !head->flag("invisible") && !head->flag("no_pick"))
      check_slots_of(*head, findings);
  }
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
          .check = check_body_slot};
}

}  // namespace arcsmith
