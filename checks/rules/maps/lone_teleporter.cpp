#include <algorithm>
#include <vector>

#include "checks/rules/rules.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

bool seeks_partner(const Subject& object) {
  if (object.type() == object_type::kShopMat) return object.flag("move_on");
  return object.type() == object_type::kTeleporter && object.text("slaying").empty() &&
         !object.flag("hp") && !object.flag("sp") && object.real("speed") != 0 &&
         object.object().items.empty();
}

bool has_partner_near(const SurveyedMap& map, MapTile tile, int64_t type) {
  constexpr int64_t kReach = 5;
  const auto is_partner = [&](const StackedObject& each) { return each.object->type() == type; };
  for (int64_t x = tile.x - kReach; x <= tile.x + kReach; ++x) {
    for (int64_t y = tile.y - kReach; y <= tile.y + kReach; ++y) {
      if (MapTile{x, y} != tile && std::ranges::any_of(map.at({x, y}), is_partner)) return true;
    }
  }
  return false;
}

void check_lone_teleporter(const Survey& /*survey*/, const SurveyedMap& map, Findings& findings) {
  if (std::ranges::none_of(map.objects(), seeks_partner)) return;
  std::vector<StackPlace> places = map.places_where(
      [](ObjectStack stack, size_t level) { return seeks_partner(*stack[level].object); });
  std::erase_if(places, [&](const StackPlace& each) {
    return has_partner_near(map, each.tile, map.at(each.tile)[each.level].object->type());
  });
  map.visit(places, [&](const StackPlace& /*place*/, const Subject& object) {
    findings.add(object.file(), object.object().name,
                 object.type() == object_type::kShopMat
                     ? "no other shop mat lies within 5 tiles"
                     : "the teleporter has no destination, and no other lies within 5 tiles");
  });
}

}  // namespace

Rule lone_teleporter_rule() {
  return {.name = "lone-teleporter",
          .severity = Severity::warning,
          .fires_when =
              "A shop mat, or a teleporter without a destination, has no other within 5 tiles.",
          .in_game = "It moves nobody, and the server logs an error at each try.",
          .check_map = check_lone_teleporter};
}

}  // namespace arcsmith
