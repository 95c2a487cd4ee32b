#include "editor/panels/map/map_marks.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/problem_view.hpp"
#include "edits/maps/connect_objects.hpp"

namespace arcsmith {

namespace {

constexpr ImU32 kMarkShade = IM_COL32(12, 14, 18, 215);

void paint_signal_line(ImVec2 from, ImVec2 to, ImU32 colour, bool has_arrow) {
  const float length = std::sqrt(ImLengthSqr(to - from));
  if (length < 1) return;
  canvas().AddLine(from, to, kMarkShade, px(4));
  canvas().AddLine(from, to, colour, px(2));
  if (!has_arrow) return;
  const ImVec2 back = (from - to) * (px(10) / length);
  const ImVec2 aside = ImVec2(-back.y, back.x) / 2;
  canvas().AddTriangleFilled(to, to + back + aside, to + back - aside, colour);
}

// A star from the first sender, as a line for each pair would hide the map.
void paint_signal_group(const MapCamera& camera, int64_t number,
                        const std::vector<ConnectedObject>& members) {
  const auto sender = std::ranges::find(members, true, &ConnectedObject::sends);
  const ConnectedObject& hub = sender != members.end() ? *sender : members.front();
  const auto receiver = std::ranges::find(members, true, &ConnectedObject::receives);
  const ImU32 colour =
      ImColor::HSV(std::fmod(static_cast<float>(number % 997 + 997) * 0.618F, 1.0F), 0.55F, 1);
  const auto middle = [&](const ConnectedObject& each) {
    return camera.box_of(each.tile).GetCenter();
  };
  for (const ConnectedObject& each : members) {
    if (each.sends && &each != &hub && receiver != members.end()) {
      paint_signal_line(middle(each), middle(*receiver), colour, true);
    } else {
      paint_signal_line(middle(hub), middle(each), colour, hub.sends && each.receives);
    }
    if (camera.in_view().contains(each.tile)) paint_outline(camera.box_of(each.tile), colour);
  }
  if (camera.tile_side() >= px(16))
    paint_tag(middle(hub) - ImVec2(0, camera.tile_side() / 2), std::to_string(number), colour);
}

}  // namespace

void paint_outline(const ImRect& box, ImU32 colour) {
  canvas().AddRect(box.Min - px(1, 1), box.Max + px(1, 1), kMarkShade, 0, 0, px(2));
  canvas().AddRect(box.Min, box.Max, colour, 0, 0, box.GetWidth() < px(12) ? px(1) : px(2));
}

ImRect box_of_tag(ImVec2 foot, std::string_view text) {
  const ImVec2 size{std::min(text_width(text, Font::caption), px(320)) + px(10), px(18)};
  const ImVec2 min = ImFloor(foot - ImVec2(size.x / 2, size.y + px(2)));
  return {min, min + size};
}

void paint_tag(ImVec2 foot, std::string_view text, ImU32 colour) {
  const ImRect box = box_of_tag(foot, text);
  canvas().AddRectFilled(box.Min, box.Max, kMarkShade, px(4));
  paint_text(box.Min + px(5, 0), box.Max - px(4, 0), text, colour, Font::caption);
}

void paint_badge(const ImRect& tile, const char* icon, ImU32 colour) {
  const ImVec2 centre = ImFloor(ImMax(tile.GetTR() - px(4, 0), tile.GetTL()) + px(0, 4));
  canvas().AddCircleFilled(centre, px(9), kMarkShade);
  const float width = text_width(icon, Font::caption);
  paint_text(centre - ImVec2(width / 2, px(10)), centre + px(12, 9), icon, colour, Font::caption);
}

void paint_map_grid(const MapCamera& camera, TileArea area) {
  if (camera.tile_side() < 6) return;
  const TileArea view = camera.in_view();
  const ImRect box = camera.box_of(area);
  const auto ink = [](int64_t line) { return IM_COL32(128, 128, 128, line % 10 == 0 ? 230 : 120); };
  for (int64_t x = std::max(area.least.x, view.least.x); x <= std::min(area.most.x, view.most.x);
       ++x) {
    const float left = camera.box_of(MapTile{x, 0}).Min.x;
    canvas().AddRectFilled({left, box.Min.y}, {left + 1, box.Max.y}, ink(x));
  }
  for (int64_t y = std::max(area.least.y, view.least.y); y <= std::min(area.most.y, view.most.y);
       ++y) {
    const float top = camera.box_of(MapTile{0, y}).Min.y;
    canvas().AddRectFilled({box.Min.x, top}, {box.Max.x, top + 1}, ink(y));
  }
}

void paint_obstacles(const MapFrame& frame) {
  const TileArea view = frame.camera.in_view();
  for (const MapObstacle& each : frame.scene.obstacles()) {
    if (!view.contains(each.tile)) continue;
    const ImRect box = frame.camera.box_of(each.tile);
    if (each.stops_walking) canvas().AddRectFilled(box.Min, box.Max, faded(kMarkRed, 0.42F));
    if (each.stops_sight) {
      const ImVec2 half = box.GetSize() / 8;
      canvas().AddRectFilled(box.GetCenter() - half, box.GetCenter() + half, kMarkYellow);
    }
  }
}

void paint_exits(const MapFrame& frame) {
  const TileArea view = frame.camera.in_view();
  std::vector<std::pair<const MapScene::Exit*, ImRect>> shown;
  const auto colour_for = [](const MapScene::Exit& each) {
    return each.is_closed() ? kMarkRed : kMarkGreen;
  };
  for (const MapScene::Exit& each : frame.scene.exits()) {
    if (!view.contains(each.exit.tile)) continue;
    const int head = frame.scene.object_at(each.exit.object.object().opening.begin);
    shown.emplace_back(&each, frame.camera.box_of(frame.scene.area_of(head)));
    paint_outline(shown.back().second, colour_for(each));
  }
  // A name that would cover another is left out; the pointer still tells it.
  std::vector<ImRect> taken;
  if (frame.camera.tile_side() < px(16)) shown.clear();
  for (const auto& [each, box] : shown) {
    const std::string_view name =
        each->exit.is_random() ? "random map" : file_name_of(each->exit.path);
    const ImVec2 foot{box.GetCenter().x, box.Min.y};
    const ImRect tag = box_of_tag(foot, name);
    if (std::ranges::any_of(taken, [&](const ImRect& other) { return other.Overlaps(tag); }))
      continue;
    taken.push_back(tag);
    paint_tag(foot, name, colour_for(*each));
  }
  paint_badge(frame.camera.box_of(entry_of(frame.scene.map())), icon::kEntry, kMarkGreen);
}

void paint_connections(const MapFrame& frame, bool all) {
  const int chosen = frame.selection.object();
  const Record object = chosen != kNoRecord ? frame.scene.object(chosen).record : Record();
  if (!all && (!object || !group_of_object(object))) return;
  for (const auto& [number, members] : frame.scene.connections().groups) {
    if (all || number == group_of_object(object)) paint_signal_group(frame.camera, number, members);
  }
}

ProblemsOnTiles problems_on_tiles(const Ui& ui, const MapScene& scene) {
  ProblemsOnTiles found;
  for (const Diagnostic* problem : ui.problems().within(scene.map())) {
    const int object = scene.object_at(problem->span.begin);
    if (object != kNoRecord)
      found.try_emplace(scene.object(object).tile,
                        ProblemOnTile{problem->severity, problem->message});
  }
  return found;
}

void paint_problem_marks(const MapCamera& camera, const ProblemsOnTiles& problems) {
  const TileArea view = camera.in_view();
  for (const auto& [tile, problem] : problems) {
    if (!view.contains(tile)) continue;
    const ImU32 colour = problem.severity == Severity::error ? kMarkRed : kMarkYellow;
    if (camera.tile_side() < px(16)) {
      paint_outline(camera.box_of(tile), colour);
    } else {
      paint_badge(camera.box_of(tile), icon_of(problem.severity), colour);
    }
  }
}

}  // namespace arcsmith
