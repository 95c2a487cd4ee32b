#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "checks/rules/rules.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

using PartTile = std::pair<int64_t, int64_t>;

PartTile tile_of(const Subject& part) { return {part.number("x"), part.number("y")}; }

// Empty if the shape is sound.
std::string fault_in_shape(const Survey& survey, const Subject& head) {
  if (tile_of(head) != PartTile()) return "has parts, but is not at 0,0 itself";
  std::set<PartTile> tiles{PartTile()};
  int64_t top = 0;
  int64_t bottom = 0;
  for (const int index : head.object().parts) {
    const auto [x, y] = tile_of(survey.subject(head.record().with(index)));
    if (!tiles.emplace(x, y).second) return fmt::format("has two tiles at {},{}", x, y);
    top = std::min(top, y);
    bottom = std::max(bottom, y);
  }
  const int64_t width = tiles.rbegin()->first - tiles.begin()->first + 1;
  const int64_t height = bottom - top + 1;
  if (width * height == std::ssize(tiles)) return "";
  return fmt::format("has {} tiles, which leave a hole in its {} x {}", tiles.size(), width,
                     height);
}

void check_multipart_shape(const Survey& survey, const Subject& object, Findings& findings) {
  if (!object.is_head()) return;
  if (!object.object().parts.empty()) {
    const std::string fault = fault_in_shape(survey, object);
    if (!fault.empty())
      findings.add(object.file(), object.object().name,
                   fmt::format("'{}' {}", object.name(), fault));
  } else if (object.type() != object_type::kMap && tile_of(object) != PartTile()) {
    findings.add(object.file(), object.span_of(object.flag("x") ? "x" : "y"),
                 fmt::format("'{}' has an offset, but is no part; is a 'More' missing before it?",
                             object.name()));
  }
}

}  // namespace

Rule multipart_shape_rule() {
  return {
      .name = "multipart-shape",
      .severity = Severity::warning,
      .fires_when =
          "A head with parts is not at 0,0, two of its tiles coincide, or they do not fill their "
          "rectangle. Or an archetype that is no part has `x` or `y`.",
      .in_game = "There is a hole in the building, or two archetypes are joined by a stray `More`.",
      .check_object = check_multipart_shape};
}

}  // namespace arcsmith
