#include "edits/maps/edit_map.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <utility>
#include <vector>

#include "base/closest.hpp"
#include "base/text.hpp"
#include "edits/maps/edit_tiles.hpp"
#include "edits/maps/written_map.hpp"
#include "edits/records/new_record.hpp"
#include "formats/arc/arc_line.hpp"
#include "world/fields/field_value.hpp"

namespace arcsmith {
namespace {

// As the server and the map editors write them.
constexpr auto kHeaderOrder = std::to_array<std::string_view>(
    {"name",        "swap_time",   "reset_timeout", "fixed_resettime",  "difficulty", "region",
     "shopitems",   "shopgreed",   "shopmin",       "shopmax",          "shoprace",   "darkness",
     "width",       "height",      "enter_x",       "enter_y",          "msg",        "maplore",
     "unique",      "template",    "outdoor",       "nosmooth",         "first_load", "tile_path_1",
     "tile_path_2", "tile_path_3", "tile_path_4",   "background_music", "reset_group"});

Result<std::string> spell_header_value(const MapHeaderKey& key, std::string_view typed) {
  using Takes = MapHeaderKey::Takes;
  if (key.takes == Takes::lines) return spell_lines(closing_word_of(key.key), typed);
  if (key.takes == Takes::ignored)
    return Error{fmt::format("today's server ignores '{}'", key.key)};
  Field field{.key = key.key, .width = key.width};
  if (key.takes == Takes::integer) field.kind = ValueKind::integer;
  if (key.takes == Takes::flag) field.kind = ValueKind::flag;
  if (key.takes == Takes::real) field.kind = ValueKind::real;
  Result<std::string> text = spell_value(field, typed, "");
  if (text && key.key == "darkness" && read_integer(*text) > kDarkest)
    return Error{fmt::format("darkness goes from 0, which is lit, to {}", kDarkest)};
  return text;
}

Result<> check_side_holds_objects(const Snapshot& tree, const File& map, std::string_view key,
                                  int64_t side) {
  if (side == 0) return Error{fmt::format("the server refuses a map without a {}", key)};
  const WrittenMap written(map);
  const auto along = key == "width" ? &MapTile::x : &MapTile::y;
  if (side >= written.size().*along) return {};
  for (const WrittenObject& each : written.objects()) {
    for (const MapTile tile : each.tiles_from(tree, each.tile)) {
      if (tile.*along < side) continue;
      return Error{fmt::format("'{}' at {} would lie outside the map; resize the map instead",
                               each.head.object_name(), tile_text(each.tile))};
    }
  }
  return {};
}

Error unknown_header_key(std::string_view key) {
  return {fmt::format("a map's header has no key '{}'{}", key,
                      did_you_mean(best_guess(key, {kHeaderOrder.begin(), kHeaderOrder.end()})))};
}

}  // namespace

Result<> check_map_size(int64_t width, int64_t height) {
  if (std::min(width, height) >= 1 && std::max(width, height) <= kMaxNewMapSide) return {};
  return Error{fmt::format("a map is 1 to {} tiles wide and high, not {} x {}", kMaxNewMapSide,
                           width, height)};
}

KeyedLines header_lines_of(const File& map) {
  return {map.bytes(), map.map_header().lines, kHeaderOrder, map.map_header().closing.begin};
}

Result<Change> set_map_header(const Snapshot& tree, const File& map, std::string_view key,
                              std::string_view typed) {
  if (!map.map_header().is_closed) return check_map_is_whole(map).error();
  const KeyedLines header = header_lines_of(map);
  const MapHeaderKey* known = find_map_header_key(key);
  const bool is_side = key == "width" || key == "height";
  if (trim(typed).empty() && !is_side) {
    Splices splices = header.remove(key);
    if (known == nullptr && splices.empty()) return unknown_header_key(key);
    return Change(fmt::format("Unset {} of {}", key, map.game_path()))
        .edit(map, std::move(splices));
  }
  if (known == nullptr) return unknown_header_key(key);
  Result<std::string> text = spell_header_value(*known, trim(typed).empty() ? "0" : typed);
  if (text) text = in_encoding_of(map, *text, map.map_header().text(map.bytes(), key));
  if (!text) return text.error();
  if (const Result<> fit =
          is_side ? check_side_holds_objects(tree, map, key, read_integer(*text)) : Result<>();
      !fit)
    return fit.error();
  if (known->takes == MapHeaderKey::Takes::lines)
    return Change(fmt::format("Edit {} of {}", key, map.game_path()))
        .edit(map, header.put_text(key, closing_word_of(key), *text));
  return Change(fmt::format("Set {} of {} to {}", key, map.game_path(), *text))
      .edit(map, header.put(key, *text));
}

std::string region_near(const Snapshot& tree, std::string_view path) {
  for (std::string_view folder = folder_of(trim_left(trim(path), "/"));
       !trim_left(folder, "/").empty(); folder = folder_of(folder)) {
    std::map<std::string_view, int> counts;
    for (const FilePtr& file : tree.files()) {
      if (file->format() != Format::map || folder_of(trim_left(file->game_path(), "/")) != folder)
        continue;
      const std::string_view region = file->map_header().text(file->bytes(), "region");
      if (!region.empty()) ++counts[region];
    }
    if (!counts.empty())
      return std::string(std::ranges::max_element(counts, {}, [](const auto& each) {
                           return each.second;
                         })->first);
  }
  return "";
}

Result<Change> create_map(const Snapshot& tree, const NewMap& plan) {
  const Result<Origin> origin = origin_among_maps(tree, plan.path, Format::map);
  if (!origin) return origin.error();
  if (const Result<> fit = check_map_size(plan.width, plan.height); !fit) return fit.error();
  const std::string_view name =
      trim(plan.name).empty() ? file_name_of(origin->path) : trim(plan.name);
  const std::string_view region = trim(plan.region);
  for (const Result<>& plain :
       {check_single_line("name", name), check_single_line("region", region)}) {
    if (!plain) return plain.error();
  }
  // Without an entry point, players would arrive in the corner, which most maps give to a wall.
  const char* entry = std::min(plan.width, plan.height) > 2 ? "enter_x 1\nenter_y 1\n" : "";
  std::string bytes = fmt::format("arch map\nname {}\n{}width {}\nheight {}\n{}end\n", name,
                                  region.empty() ? "" : fmt::format("region {}\n", region),
                                  plan.width, plan.height, entry);
  if (!plan.floor.empty()) {
    const auto bare = std::make_shared<const File>(*origin, Format::map, bytes);
    const Result<Change> floored =
        place_archetype(tree, *bare, tiles_in(*bare, {{}, {plan.width, plan.height}}), plan.floor);
    if (!floored) return floored.error();
    bytes = *apply_splices(bytes, floored->edits().front().splices);
  }
  return Change(fmt::format("Make the map /{}", origin->path))
      .create(*origin, Format::map, std::move(bytes));
}

Result<Origin> origin_among_maps(const Snapshot& tree, std::string_view typed, Format format) {
  const auto layer = std::find_if(tree.layers().rbegin(), tree.layers().rend(),
                                  [](const Layer& each) { return each.holds_maps; });
  if (layer == tree.layers().rend()) return Error{"no folder of maps is open"};
  const Result<std::string> path = checked_content_path(trim_left(trim(typed), "/"));
  if (!path || path->empty() || typed.ends_with('/') || path->starts_with('!') ||
      format_among_maps(*path, "").value_or(Format::map) != format)
    return Error{fmt::format("'{}' is no path for it, such as /town/cellar{}", typed,
                             format == Format::quests ? ".quests" : "")};
  const Origin origin{static_cast<int>(tree.layers().rend() - layer) - 1, *path};
  if (tree.file(origin) && format != Format::quests)
    return Error{fmt::format("/{} exists already", *path)};
  for (const FilePtr& file : tree.files()) {
    if (file->layer() != origin.layer) continue;
    if (file->path().starts_with(*path + "/")) return Error{fmt::format("/{} is a folder", *path)};
    if (path->starts_with(file->path() + "/"))
      return Error{fmt::format("/{} is a file, and no folder", file->path())};
  }
  return origin;
}

}  // namespace arcsmith
