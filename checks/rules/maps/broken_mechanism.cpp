#include <fmt/core.h>

#include <string>

#include "checks/rules/rules.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

void check_converter(const Subject& object, Findings& findings) {
  const auto report = [&](std::string_view key, std::string message) {
    findings.add(object.file(), object.span_of(key), std::move(message))
        .as(Severity::error)
        .in_game("The server crashes when it is used.");
  };
  if (object.text("slaying").empty()) {
    report("slaying", "the converter has no 'slaying' to take");
  } else if (object.text("other_arch").empty()) {
    report("other_arch",
           "the converter has no 'other_arch', which it needs even with an inventory");
  } else if (object.text("slaying") == "money" && !object.flag("food")) {
    report("food", "the converter takes money, but has no price in 'food'");
  }
}

void check_position_of_gate(const Survey& survey, const Subject& object, Findings& findings) {
  if (!object.decides({"wc", "animation"})) return;
  const Record animation = survey.tree().find(Kind::animation, object.animation());
  const int64_t position = object.number("wc");
  if (!animation || (position >= 0 && position < std::ssize(animation.animation().frames))) return;
  findings
      .add(object.file(), object.span_of_first({"wc", "animation"}),
           fmt::format("the gate's position 'wc {}' is past its {} frames", position,
                       animation.animation().frames.size()))
      .in_game(
          "The server logs an error when it first moves, and starts it from the open position.");
}

void check_broken_mechanism(const Survey& survey, const Subject& object, Findings& findings) {
  if (object.object().role != Role::map_object || object.archetype() == nullptr) return;
  const auto require = [&](std::string_view key, std::string_view what) {
    if (object.text(key).empty())
      findings.add(object.file(), object.object().name,
                   fmt::format("the {} has no '{}'", what, key));
  };
  const int64_t type = object.type();
  if (type == object_type::kConverter) check_converter(object, findings);
  if (type == object_type::kGate || type == object_type::kTimedGate)
    check_position_of_gate(survey, object, findings);
  if (type == object_type::kDetector) require("slaying", "detector");
  if (type == object_type::kDuplicator) require("other_arch", "duplicator");
  if (type == object_type::kCreator && object.object().items.empty())
    require("other_arch", "creator");
  if (const Setting* rolls = object.find("can_roll");
      rolls != nullptr && number_of(*rolls) != 0 && !object.flag("move_type")) {
    findings.add(object.file(), rolls->span(), "it is to be pushed, but has no 'move_type'")
        .in_game("Everything blocks it, so it does not move.")
        .unsafe_fix("Let it move on the ground", object.put("move_type", "walk"));
  }
}

}  // namespace

Rule broken_mechanism_rule() {
  return {.name = "broken-mechanism",
          .severity = Severity::warning,
          .fires_when =
              "On a map, a detector has no `slaying`, a creator or a duplicator nothing to make, a "
              "gate a `wc` past its frames, or a thing with `can_roll` no `move_type`. A converter "
              "without `slaying`, `other_arch` or a price is an error.",
          .in_game = "It does nothing, and the server logs that.",
          .fix = "Adds `move_type walk` (a guess).",
          .check_object = check_broken_mechanism};
}

}  // namespace arcsmith
