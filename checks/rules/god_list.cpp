#include <fmt/core.h>

#include <set>

#include "checks/rules/rules.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

void check_list_of_god(Record list, Findings& findings) {
  const File& file = *list.file;
  if (list.list().picks_one) {
    findings
        .add(file, list.list().keyword,
             "prayer goes down a god's list in order, and reads these weights as percentages")
        .unsafe_fix("Use 'treasure'", {{list.list().keyword, "treasure"}});
  }
  for (const ListEntry& entry : list_entries_of(file)) {
    if (entry.list != list || !entry.is_top) continue;
    for (const Span word : entry.branches)
      findings.add(file, word, "prayer never takes a branch of a god's list");
  }
}

void check_god_list(const Survey& survey, Findings& findings) {
  std::set<std::string_view> seen;
  for (const Subject* god : survey.heads_of_type(object_type::kGod).all) {
    const std::string_view name = god->text("randomitems");
    if (name.empty() || name == "none") {
      findings.add(
          god->file(), god->object().name,
          fmt::format("the god '{}' has no 'randomitems', so prayer grants nothing", god->name()));
    } else if (const Record list = survey.tree().find(Kind::list, name);
               list && seen.insert(name).second) {
      check_list_of_god(list, findings);
    }
  }
}

}  // namespace

Rule god_list_rule() {
  return {
      .name = "god-list",
      .severity = Severity::warning,
      .fires_when =
          "A god has no `randomitems`, or its list is a `treasureone` or has a branch at the top.",
      .in_game =
          "Prayer goes down the top level and reads each chance as a percentage; weights and "
          "branches mean nothing.",
      .fix = "Writes `treasure` for `treasureone` (a guess).",
      .check_tree = check_god_list};
}

}  // namespace arcsmith
