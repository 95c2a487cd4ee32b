#include <fmt/core.h>

#include <algorithm>

#include "checks/rules/rules.hpp"
#include "world/objects/archetypes.hpp"

namespace arcsmith {
namespace {

void check_parts_redefined(const Survey& survey, Findings& findings) {
  const Snapshot& tree = survey.tree();
  for (const std::string_view name : tree.redefined_names(Kind::archetype)) {
    const std::vector<Record> all = tree.definitions(Kind::archetype, name);
    const Record winner = all.front();
    const Object& object = winner.object();
    if (object.role != Role::head) continue;
    const auto is_part = [](Record each) { return each.object().role == Role::part; };
    const std::vector<Record> linked = parts_of(tree, winner);
    if (std::ranges::any_of(all, is_part)) {
      findings.add(*winner.file, object.name,
                   fmt::format("'{}' was a part, and the server keeps it one", name));
    } else if (linked.size() > object.parts.size()) {
      findings.add(
          *winner.file, object.name,
          fmt::format("the server keeps the part '{}' of the definition that this replaces",
                      linked[object.parts.size()].object_name()));
    }
  }
}

}  // namespace

Rule parts_redefined_rule() {
  return {.name = "parts-redefined",
          .severity = Severity::warning,
          .fires_when =
              "An archetype is defined again with fewer parts, or a part is defined again as an "
              "archetype of its own.",
          .in_game =
              "Links between parts outlive their definitions, so the object has tiles that are not "
              "written there. Give it a new name.",
          .check_tree = check_parts_redefined};
}

}  // namespace arcsmith
