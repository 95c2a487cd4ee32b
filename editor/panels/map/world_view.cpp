#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "editor/context/view.hpp"
#include "editor/panels/map/map_dialogs.hpp"
#include "editor/panels/map/map_marks.hpp"
#include "editor/panels/map/world_thumbnails.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/live_job.hpp"
#include "editor/widgets/name_picker.hpp"
#include "editor/widgets/panes.hpp"
#include "game/loot/map_yields.hpp"
#include "report/words/figures.hpp"
#include "world/maps/difficulty.hpp"
#include "world/names/uses.hpp"

namespace arcsmith {
namespace {

enum class WorldShade : uint8_t { none, difficulty, loot, archetype };

struct ShadeQuestion {
  WorldShade shade = WorldShade::none;
  std::string archetype;
  std::string start;  // A map of the area.

  bool operator==(const ShadeQuestion&) const = default;
};

struct WorldShades {
  std::map<const File*, double> of_map;  // Only those above 0.
  double most = 0;
};

double count_on_map(const File& map, std::string_view archetype) {
  const FilePtr samples = map.samples();
  double count = 0;
  for (const Object& object : samples->parsed().objects) {
    if (samples->text(object.name) == archetype) count += samples->count_of(object);
  }
  return count;
}

Result<WorldShades> work_out_shades(const Snapshot& tree, const ShadeQuestion& asked,
                                    Progress& progress) {
  std::vector<const File*> maps;
  for (const TiledMap& each : tiled_area_of(tree, *find_map(tree, asked.start)))
    maps.push_back(each.map);
  const Result<std::vector<MapYield>> yields = asked.shade == WorldShade::loot
                                                   ? map_yields(tree, maps, {}, {progress})
                                                   : std::vector<MapYield>();
  if (!yields) return yields.error();
  // An area of easy maps must not look hot.
  WorldShades shades{.most = asked.shade == WorldShade::difficulty ? 25.0 : 0.0};
  for (size_t index = 0; index < maps.size() && progress.reach(index, maps.size()); ++index) {
    const File& map = *maps[index];
    double value = 0;
    if (asked.shade == WorldShade::difficulty)
      value = static_cast<double>(difficulty_of(tree, map));
    if (asked.shade == WorldShade::loot && (*yields)[index].value)
      value = (*yields)[index].value->value;
    if (asked.shade == WorldShade::archetype) value = count_on_map(map, asked.archetype);
    if (value > 0) shades.of_map[&map] = value;
    shades.most = std::max(shades.most, value);
  }
  return shades;
}

// From 0 to 1. It grows lighter as well as warmer, so that colour is not the only signal.
ImU32 heat_colour(float heat, float opacity) {
  constexpr ImU32 kCold = IM_COL32(48, 40, 150, 255);
  constexpr ImU32 kWarm = IM_COL32(225, 70, 90, 255);
  constexpr ImU32 kHot = IM_COL32(255, 235, 90, 255);
  return faded(heat < 0.5F ? blend(kCold, kWarm, 2 * heat) : blend(kWarm, kHot, 2 * heat - 1),
               opacity);
}

void draw_heat_legend(double most) {
  const std::string top = with_thousands(std::llround(most));
  same_line_at_right(px(96 + 28) + text_width(top, Font::caption));
  dim_caption("0");
  ImGui::SameLine();
  ImGui::Dummy({px(96), ImGui::GetFrameHeight()});
  for (const float half : {0.0F, 0.5F}) {
    const ImVec2 min = ImGui::GetItemRectMin() + px(96 * half, 9);
    const ImU32 left = heat_colour(half, 1);
    const ImU32 right = heat_colour(half + 0.5F, 1);
    canvas().AddRectFilledMultiColor(min, min + px(48, 10), left, right, right, left);
  }
  ImGui::SameLine();
  dim_caption(top);
}

TileArea area_of_tiled(const TiledMap& map) { return {map.corner, map.last()}; }

// All maps that tiling joins.
class WorldView final : public View {
 public:
  void draw(Ui& ui, Place& place) override;

 private:
  const WorldShades* draw_shade_choice(Ui& ui);
  void paint_maps(std::span<const TiledMap> area, const WorldShades* shades) const;
  std::string follow_pointer(Ui& ui, std::span<const TiledMap> area,
                             const WorldShades* shades) const;

  Derived<std::vector<TiledMap>> area_;
  MapCamera camera_{0.05F};
  WorldThumbnails thumbnails_;
  ShadeQuestion asked_;
  LiveJob<WorldShades, ShadeQuestion> shades_;
  NamePicker picker_;
};

const WorldShades* WorldView::draw_shade_choice(Ui& ui) {
  dim_caption("Shade by");
  ImGui::SameLine();
  choose_segment({"Nothing", "Difficulty", "Loot value", "Archetype"}, asked_.shade);
  if (asked_.shade == WorldShade::archetype) {
    ImGui::SameLine();
    const bool clicked = record_button(ui, "##Archetype to find", Kind::archetype, asked_.archetype,
                                       "Choose an archetype", px(190));
    if (const auto dropped = dropped_record({Kind::archetype})) asked_.archetype = dropped->name;
    if (const auto picked = picker_.for_kind(ui, clicked, Kind::archetype))
      asked_.archetype = *picked;
    if (asked_.archetype.empty()) return nullptr;
  }
  if (asked_.shade == WorldShade::none) return nullptr;
  shades_.update(ui, "Shading the world", asked_, work_out_shades);
  if (shades_.is_stale() || shades_.value() == nullptr) return nullptr;
  draw_heat_legend(shades_.value()->most);
  return shades_.value();
}

void WorldView::paint_maps(std::span<const TiledMap> area, const WorldShades* shades) const {
  for (const TiledMap& each : area) {
    const ImRect box = camera_.box_of(area_of_tiled(each));
    if (!box.Overlaps(camera_.box())) continue;
    if (const Texture* texture = thumbnails_.of(*each.map)) {
      canvas().AddImage(texture->id, box.Min, box.Max, {0, 0}, {1, 1},
                        shades != nullptr ? IM_COL32(120, 120, 120, 255) : IM_COL32_WHITE);
    } else {
      canvas().AddRectFilled(box.Min, box.Max - ImVec2(1, 1), colours().control);
    }
    if (shades == nullptr || !shades->of_map.contains(each.map)) continue;
    // A few maps have many times as much as the rest.
    const double heat = std::log1p(shades->of_map.at(each.map)) / std::log1p(shades->most);
    canvas().AddRectFilled(box.Min, box.Max, heat_colour(static_cast<float>(heat), 0.62F));
  }
}

std::string WorldView::follow_pointer(Ui& ui, std::span<const TiledMap> area,
                                      const WorldShades* shades) const {
  const std::optional<MapTile> tile = camera_.hovered();
  const auto under = std::ranges::find_if(
      area, [&](const TiledMap& each) { return tile && area_of_tiled(each).contains(*tile); });
  if (under == area.end())
    return counted_size(area, "map") +
           ". A drag pans, the wheel zooms, and a double click opens a map.";
  const MapSpot spot{under->map, {tile->x - under->corner.x, tile->y - under->corner.y}};
  paint_outline(camera_.box_of(area_of_tiled(*under)), IM_COL32_WHITE);
  if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) open_from_here(ui, place_on_map(spot));
  std::string words = fmt::format("{} at {}, {}", spot.map->game_path(), spot.tile.x, spot.tile.y);
  if (shades == nullptr) return words;
  const std::string figure = with_thousands(
      shades->of_map.contains(spot.map) ? std::llround(shades->of_map.at(spot.map)) : 0);
  if (asked_.shade == WorldShade::archetype)
    return fmt::format("{}  \u00b7  {} of {}", words, figure, asked_.archetype);
  return fmt::format("{}  \u00b7  {} {}", words,
                     asked_.shade == WorldShade::loot ? "loot worth" : "difficulty", figure);
}

void WorldView::draw(Ui& ui, Place& place) {
  const Pane pane("world", {}, px(12, 8), 0, kNoScrolling);
  const std::vector<TiledMap>& area = area_.get(ui.snapshot(), [&] {
    const File* start = find_map(ui.tree(), place.argument);
    if (start == nullptr || !check_can_be_drawn(*start)) start = map_of_largest_area(ui.tree());
    return start != nullptr ? tiled_area_of(ui.tree(), *start) : std::vector<TiledMap>();
  });
  if (area.empty()) {
    if (has_maps(ui.tree()))
      return (void)empty_view(
          "No maps are joined edge to edge. Set Neighbours in a map's header to join some.");
    if (empty_view("No folder of maps is open.", "Add a maps folder..."))
      ui.request_folder(FolderToAdd::maps);
    return;
  }
  asked_.start = area.front().map->game_path();
  const WorldShades* shades = draw_shade_choice(ui);
  const auto [least, most] = corners_of(area);
  const TileArea whole{least, most};
  camera_.add_canvas("##World canvas",
                     ImGui::GetContentRegionAvail() - ImVec2(0, ImGui::GetFrameHeightWithSpacing()),
                     whole, true);
  if (!camera_.is_aimed()) camera_.fit(whole);
  if (const auto dropped = dropped_record({Kind::archetype}))
    asked_ = {WorldShade::archetype, dropped->name, asked_.start};
  thumbnails_.update(ui, area, camera_.tile_at(camera_.box().GetCenter()));
  canvas().PushClipRect(camera_.box().Min, camera_.box().Max, true);
  paint_maps(area, shades);
  if (place.argument == asked_.start)
    paint_outline(camera_.box_of(area_of_tiled(area.front())), kMarkBlue);
  const std::string words = follow_pointer(ui, area, shades);
  canvas().PopClipRect();
  dim_caption(
      words,
      std::max(ImGui::GetContentRegionAvail().x - MapCamera::zoom_buttons_width() - px(8), 1.0F));
  camera_.draw_zoom_buttons(whole);
}

}  // namespace

void open_world_around(Ui& ui, const File& map) {
  open_from_here(ui, {.is = "world",
                      .name = fmt::format("Around {}", file_name_of(map.game_path())),
                      .argument = std::string(map.game_path())});
}

std::unique_ptr<View> make_world_view() { return std::make_unique<WorldView>(); }

}  // namespace arcsmith
