#include "report/records/picture_report.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "report/records/value_words.hpp"
#include "report/words/figures.hpp"
#include "report/words/table.hpp"

namespace arcsmith {
namespace {

constexpr std::array<const char*, kDirections + 1> kCompassPoints = {"none", "N",  "NE", "E", "SE",
                                                                     "S",    "SW", "W",  "NW"};

std::string frames_line(std::span<const std::string> frames) {
  return join({frames.begin(), frames.end()}, "  ");
}

Table face_sets_table(const Snapshot& tree, std::string_view face, const ImageSizes& size_of) {
  Table table({{"set", "Set"},
               {"file", "Image"},
               {"width", ""},
               {"height", ""},
               {"", "Size"},
               {"fallback", ""},
               {"", "Note"},
               {"licence", ""}});
  for (const FaceInSet& shown : face_in_sets(tree, face)) {
    const Result<ImageSize> size = shown.image ? size_of(*shown.image) : Error{"no image"};
    const bool falls_back = shown.image != nullptr && shown.from != shown.set;
    const std::string path = shown.image ? tree.shown_path(shown.image->origin()) : "";
    const std::string note = falls_back ? fmt::format("falls back to {}", shown.from) : "";
    table.add({shown.set,
               {path, shown.image ? Json(path) : Json()},
               {"", size ? Json(size->width) : Json()},
               {"", size ? Json(size->height) : Json()},
               size ? fmt::format("{} x {}", size->width, size->height) : "",
               {"", falls_back ? Json(shown.from) : Json()},
               size ? note : size.error().message,
               {"", shown.licence ? Json(shown.licence->bytes()) : Json()}});
  }
  return table;
}

Table tiles_table(const PartLayout& layout) {
  Table table({{"archetype", "Archetype"},
               {"x", "x", true},
               {"y", "y", true},
               {"face", "Face"},
               {"", "Blocking"},
               {"move_block", ""},
               {"alive", ""},
               {"blocksview", ""}});
  for (const PartLayout::Tile& tile : layout.tiles) {
    table.add({tile.object.object_name(),
               int64_t{tile.at.x},
               int64_t{tile.at.y},
               tile.face,
               blocking_in_words(tile),
               tile.blocks,
               {"", tile.is_alive},
               {"", tile.blocks_view}});
  }
  return table;
}

}  // namespace

std::string grid_in_words(const FrameGrid& grid) {
  const size_t left = grid.left_over().size();
  return fmt::format("{} x {}{}", counted(grid.rows(), "facing"), counted(grid.columns(), "frame"),
                     left > 0 ? fmt::format(", {} left over", left) : "");
}

std::string_view facings_in_words(int facings) {
  if (facings == 1) return "one look for all directions";
  if (facings == 2) return "east and west";
  if (facings == 4) return "north, east, south and west";
  return facings == kDirections ? "each direction"
                                : "each direction, and one for none; needs is_turnable";
}

std::optional<Rgb> magic_map_colour(std::string_view name) {
  // In the order of the table.
  constexpr std::array<Rgb, 13> kColours = {{{0, 0, 0},
                                             {255, 255, 255},
                                             {0, 0, 128},
                                             {255, 0, 0},
                                             {255, 165, 0},
                                             {30, 144, 255},
                                             {238, 118, 0},
                                             {46, 139, 87},
                                             {143, 188, 143},
                                             {127, 127, 127},
                                             {160, 82, 45},
                                             {255, 215, 0},
                                             {240, 230, 140}}};
  const WordTable::Word* word = schema().table("magicmap").find(name);
  if (word == nullptr || word->value >= std::ssize(kColours)) return std::nullopt;
  return kColours.at(word->value);
}

std::string directions_in_words(const FrameGrid& grid, int row) {
  const std::vector<int> directions = grid.directions_of(row);
  if (directions.empty()) return "Never shown";
  if (directions.size() == kDirections) return "All directions";
  if (directions.front() == 0) return "No direction";
  std::vector<std::string> points(directions.size());
  std::ranges::transform(directions, points.begin(),
                         [](int each) { return kCompassPoints.at(each); });
  return join(points, ", ");
}

std::string speed_in_words(const Appearance& look) {
  if (look.seconds_per_frame == 0) return "does not play by itself";
  return fmt::format("{:.0f} ms a frame", look.seconds_per_frame * 1000);
}

std::string blocking_in_words(const PartLayout::Tile& tile) {
  std::vector<std::string> blocked;
  if (tile.blocks != 0) blocked.push_back(mask_in_words(schema().table("movement"), tile.blocks));
  if (tile.is_alive) blocked.emplace_back("the way, as it is alive");
  if (tile.blocks_view) blocked.emplace_back("the view");
  return "blocks " + (blocked.empty() ? "nothing" : join(blocked, "; "));
}

std::string animation_report(const Snapshot& tree, Record animation, Record player,
                             const Style& style) {
  const Appearance look = player ? appearance_of(tree, player) : Appearance();
  const FrameGrid grid = grid_of(animation, player && look.tiles[0].turnable);
  const File& file = *animation.file;
  const std::string speed =
      player ? fmt::format("as {}, {}", player.object_name(), speed_in_words(look))
             : "no archetype plays it";
  Table table({{"", "Facing"}, {"", "Frames"}});
  for (int row = 0; row < grid.rows() && grid.columns() > 0; ++row)
    table.add({directions_in_words(grid, row), frames_line(grid.row(row))});
  if (!grid.left_over().empty()) table.add({"Left over", frames_line(grid.left_over())});
  return fmt::format(
      "{}  {}\n{}; {}\n\n{}", style.bold(printable(file.text(animation.animation().name))),
      style.dim(printable(fmt::format("{}:{}", tree.shown_path(file.origin()),
                                      file.line_number(animation.animation().whole)))),
      grid_in_words(grid), printable(speed), table.text(style));
}

Json animation_json(const Snapshot& tree, Record animation, Record player) {
  const Appearance look = player ? appearance_of(tree, player) : Appearance();
  const FrameGrid grid = grid_of(animation, player && look.tiles[0].turnable);
  Json rows = Json::array();
  for (int row = 0; row < grid.rows(); ++row) {
    Json directions = Json::array();
    for (const int direction : grid.directions_of(row)) directions.push(direction);
    rows.push(Json::object()
                  .set("directions", std::move(directions))
                  .set("frames", Json::array_of({grid.row(row).begin(), grid.row(row).end()})));
  }
  Json players = Json::array();
  for (const Record each : players_of(tree, animation)) players.push(each.object_name());
  return Json::object()
      .set("name", animation.file->text(animation.animation().name))
      .set("file", tree.shown_path(animation.file->origin()))
      .set("line", animation.file->line_number(animation.animation().whole))
      .set("facings", grid.facings)
      .set("rows", std::move(rows))
      .set("left_over", Json::array_of({grid.left_over().begin(), grid.left_over().end()}))
      .set("seconds_per_frame", look.seconds_per_frame)
      .set("played_by", std::move(players));
}

std::string face_report(const Snapshot& tree, std::string_view face, const ImageSizes& size_of,
                        const Style& style) {
  Table properties({{"", "Property"}, {"", "Key"}, {"", "Value"}});
  for (const FaceProperty& property : kFaceProperties) {
    const std::string_view value = face_property(tree, face, property.key);
    const std::string_view fallback =
        property.default_text.empty() ? "none" : property.default_text;
    properties.add({property.label, property.key,
                    value.empty() ? fmt::format("{} (default)", fallback) : std::string(value)});
  }
  std::string text =
      fmt::format("{}\n\n{}\n{}", style.bold(printable(face)),
                  face_sets_table(tree, face, size_of).text(style), properties.text(style));
  for (const FaceInSet& shown : face_in_sets(tree, face)) {
    if (shown.licence == nullptr || shown.from != shown.set) continue;
    text += "\n" + style.bold(printable(tree.shown_path(shown.licence->origin()))) + "\n";
    for (const std::string_view line : words_of(shown.licence->bytes(), "\r\n"))
      text += "  " + printable(line) + "\n";
  }
  return text;
}

Json face_json(const Snapshot& tree, std::string_view face, const ImageSizes& size_of) {
  Json properties = Json::object();
  for (const FaceProperty& property : kFaceProperties) {
    if (const std::string_view value = face_property(tree, face, property.key); !value.empty())
      properties.set(property.key, value);
  }
  return Json::object()
      .set("name", face)
      .set("sets", face_sets_table(tree, face, size_of).json())
      .set("properties", std::move(properties));
}

std::string parts_report(const PartLayout& layout, const Style& style) {
  std::string text = fmt::format("{}  {} x {} tiles\n\n{}",
                                 style.bold(printable(layout.tiles[0].object.object_name())),
                                 layout.columns, layout.rows, tiles_table(layout).text(style));
  if (!layout.faults.empty()) text += '\n';
  for (const std::string& fault : layout.faults)
    text += style.yellow(printable(capitalised(fault) + ".")) + "\n";
  return text;
}

Json parts_json(const PartLayout& layout) {
  Json holes = Json::array();
  for (const auto [x, y] : layout.holes) holes.push(Json::object().set("x", x).set("y", y));
  return Json::object()
      .set("name", layout.tiles[0].object.object_name())
      .set("columns", layout.columns)
      .set("rows", layout.rows)
      .set("tiles", tiles_table(layout).json())
      .set("holes", std::move(holes))
      .set("faults", Json::array_of(layout.faults));
}

}  // namespace arcsmith
