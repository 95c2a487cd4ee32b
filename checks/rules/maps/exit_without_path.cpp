#include <algorithm>

#include "checks/rules/rules.hpp"
#include "formats/random_map/random_map.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

void check_exit_without_path(const Survey& /*survey*/, const Subject& object, Findings& findings) {
  if (object.type() != object_type::kExit || object.object().role != Role::map_object) return;
  if (!object.text("slaying").empty() || !object.object().items.empty()) return;
  const Setting* msg = object.find("msg");
  const auto is_parameter = [&](const Line& line) {
    return find_random_map_key(object.file().text(line.key)) != nullptr;
  };
  if (msg != nullptr &&
      std::ranges::count_if(random_map_lines(object.file().bytes(), msg->value_span),
                            is_parameter) > 1) {
    findings
        .add(object.file(), msg->key_span(),
             "the exit describes a random map, but has no 'slaying /!'")
        .unsafe_fix("Lead to a random map", object.put("slaying", "/!"));
  } else if (object.decides({"hp", "sp"}) && object.number("hp") > 0 && object.number("sp") > 0) {
    findings.add(object.file(), object.span_of_first({"hp", "sp"}),
                 "the exit has a destination, but no map in 'slaying'");
  }
}

}  // namespace

Rule exit_without_path_rule() {
  return {.name = "exit-without-path",
          .severity = Severity::warning,
          .fires_when =
              "An exit has no `slaying`, though it has coordinates or describes a random map. "
              "Unlike a teleporter, it needs a path for its own map too.",
          .in_game = "The exit is closed.",
          .fix = "Adds `slaying /!` for a random map (a guess).",
          .check_object = check_exit_without_path};
}

}  // namespace arcsmith
