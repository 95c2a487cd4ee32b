#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "checks/rules/rules.hpp"
#include "formats/dialog/json_dialog.hpp"
#include "world/maps/connections.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

bool may_take_part_in_connection(const SurveyedMap& map, const Subject& object) {
  if (object.object().role != Role::map_object) return false;
  const auto is_hook = [&](int item) {
    return map.objects()[item].type() == object_type::kEventHook;
  };
  const Setting* msg = object.find("msg");
  return object.find("connected") != nullptr || (msg != nullptr && is_json_dialog(msg->value)) ||
         std::ranges::any_of(object.object().items, is_hook);
}

// An altar still takes its offering, an ear answers, a trap strikes and a checker bars the way.
bool works_without_connection(const Subject& sender) {
  constexpr std::array kBusyTypes = {object_type::kAltar, object_type::kTriggerAltar,
                                     object_type::kMagicEar, object_type::kRune,
                                     object_type::kTrap};
  return std::ranges::count(kBusyTypes, sender.type()) > 0 ||
         (sender.type() == object_type::kInventoryChecker && sender.flag("move_block"));
}

// A magic mouth still speaks to whoever steps on it, and a wall with a speed fires by itself.
bool works_without_signal(const Subject& receiver) {
  const int64_t type = receiver.type();
  return type != object_type::kGate && type != object_type::kTimedGate &&
         type != object_type::kPit && (receiver.flag("move_on") || receiver.real("speed") != 0);
}

Span span_of_group(const ConnectedObject& member) {
  const File& file = *member.object.file;
  for (const Line& line : member.object.object().lines) {
    if (line.field != nullptr && line.field->key == "connected" &&
        read_integer(file.text(line.value)) == member.group)
      return {line.key.begin, line.value.end};
  }
  return member.object.object().name;
}

void check_broken_connection(const Survey& survey, const SurveyedMap& map, Findings& findings) {
  ObjectsOnTiles placed{map.file().shared_from_this()};
  for (const Subject& each : map.objects()) {
    if (may_take_part_in_connection(map, each)) placed.objects.push_back(each.record());
  }
  const ConnectionsOfMap found = connections_among(survey.tree(), placed);
  for (const auto& [group, members] : found.groups) {
    const bool is_sent = std::ranges::any_of(members, &ConnectedObject::sends);
    const auto receiver = std::ranges::find_if(members, &ConnectedObject::receives);
    if (is_sent == (receiver != members.end())) continue;
    const ConnectedObject& first =
        is_sent ? *std::ranges::find_if(members, &ConnectedObject::sends) : *receiver;
    Finding& finding = findings.add(
        map.file(), span_of_group(first),
        is_sent ? fmt::format("'{}' signals connection {}, to which nothing on this map reacts",
                              first.object.object_name(), group)
                : fmt::format("'{}' waits for connection {}, which nothing on this map signals",
                              first.object.object_name(), group));
    const auto has_only_that_job = [&](const ConnectedObject& each) {
      return each.sends &&
             (each.by_script || !works_without_connection(map.objects()[each.object.index]));
    };
    if (is_sent
            ? std::ranges::none_of(members, has_only_that_job)
            : found.has_other_scripts || works_without_signal(map.objects()[first.object.index]))
      finding.as(Severity::hint);
  }
}

}  // namespace

Rule broken_connection_rule() {
  return {.name = "broken-connection",
          .severity = Severity::warning,
          .fires_when =
              "A `connected` number has a lever, button, altar, dialog or other sender and nothing "
              "that reacts to it, or the other way round. It is a hint if a script on the map may "
              "send the signal, or if the object has a use of its own, as an altar has.",
          .in_game = "The lever does nothing, or the gate never opens.",
          .check_map = check_broken_connection};
}

}  // namespace arcsmith
