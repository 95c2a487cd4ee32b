#include <fmt/core.h>

#include "checks/rules/rules.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

void check_invalid_type(const Survey& /*survey*/, const Subject& object, Findings& findings) {
  if (schema().type(object.type()) != nullptr || object.find("type") == nullptr) return;
  // A number that does not fit has a rule of its own.
  if (read_integer(object.text("type")) != object.type()) return;
  findings.add(
      object.file(), object.span_of("type"),
      fmt::format("there is no type {}, so the server makes it 0{}", object.type(),
                  object.type() == object_type::kOldHorn ? "; horns are now rods, type 3" : ""));
}

}  // namespace

Rule invalid_type_rule() {
  return {.name = "invalid-type",
          .severity = Severity::error,
          .fires_when = "An object's `type` is a number that the game does not have.",
          .in_game =
              "The type becomes 0, so the object does nothing of its own. If it is left from a "
              "feature that the game has dropped, remove the line or the object.",
          .check_object = check_invalid_type};
}

}  // namespace arcsmith
