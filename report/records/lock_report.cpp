#include "report/records/lock_report.hpp"

#include <fmt/core.h>

#include "report/words/figures.hpp"
#include "world/maps/address.hpp"
#include "world/objects/archetypes.hpp"

namespace arcsmith {

std::string others_in_words(const Snapshot& tree, std::span<const Record> others) {
  if (others.size() != 1) return counted_size(others, "object");
  const Record holder = outermost_object(others.front());
  const MapTile tile = tile_of(tree, holder);
  return fmt::format(
      "{}{} at {}, {}", others.front().object_name(),
      holder == others.front() ? "" : fmt::format(", held by {}", holder.object_name()), tile.x,
      tile.y);
}

std::string lock_in_words(const Snapshot& tree, const LockOrKey& object) {
  const bool is_key = object.part == LockPart::key;
  if (!object.counterparts.empty())
    return fmt::format("It {} {}{}.", is_key ? "opens" : "is opened by",
                       others_in_words(tree, object.counterparts),
                       object.takes_plain_keys ? ", and by any plain key" : "");
  if (is_key) return "It opens no lock on this map.";
  if (object.takes_plain_keys) return "Any plain key opens it.";
  return object.code.empty() ? "It has no lock code." : "No key on this map opens it.";
}

Json lock_json(const Snapshot& tree, const LockOrKey& object) {
  if (object.part == LockPart::none) return {};
  Json counterparts = Json::array();
  for (const Record each : object.counterparts) counterparts.push(address_of(tree, each));
  return Json::object()
      .set("is", object.part == LockPart::key ? "key" : "lock")
      .set("code", object.code)
      .set("counterparts", std::move(counterparts));
}

}  // namespace arcsmith
