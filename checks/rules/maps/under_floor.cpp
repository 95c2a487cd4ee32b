#include <fmt/core.h>

#include <algorithm>

#include "checks/rules/rules.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

bool is_buried(ObjectStack stack, size_t level) {
  if (stack[level].is_floor ||
      std::ranges::none_of(stack.subspan(level + 1), &StackedObject::is_floor))
    return false;
  const Subject& object = *stack[level].object;
  if (object.flag("invisible")) return false;
  // Mechanisms are hidden there on purpose, and work all the same.
  if (object.type() == object_type::kExit)
    return !object.flag("move_on") && !object.text("slaying").empty();
  return object.flag("monster") || (!object.flag("no_pick") && object.flag("weight"));
}

void check_under_floor(const Survey& /*survey*/, const SurveyedMap& map, Findings& findings) {
  map.visit(map.places_where(is_buried), [&](const StackPlace& /*place*/, const Subject& object) {
    findings.add(object.file(), object.object().name,
                 fmt::format("'{}' lies under the floor", object.name()));
  });
}

}  // namespace

Rule under_floor_rule() {
  return {.name = "under-floor",
          .severity = Severity::warning,
          .fires_when =
              "An item, a monster or an exit that must be applied is written before a floor of its "
              "tile.",
          .in_game = "Players do not see it, and can neither take nor apply it.",
          .check_map = check_under_floor};
}

}  // namespace arcsmith
