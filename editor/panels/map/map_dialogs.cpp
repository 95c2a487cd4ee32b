#include "editor/panels/map/map_dialogs.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "editor/widgets/labels.hpp"

namespace arcsmith {

std::vector<SearchList::Choice> map_choices(const Ui& ui, const File& near) {
  std::vector<SearchList::Choice> choices;
  for (const File* map : maps_of(ui.tree())) {
    const bool is_beside = folder_of(map->game_path()) == folder_of(near.game_path());
    choices.push_back(
        {.name = std::string(map->game_path()),
         .detail = map == &near.whole() ? "this map" : "",
         .tag = ui.workspace().is_unsaved(map->origin()) ? 0 : 2 - (is_beside ? 1 : 0)});
  }
  std::ranges::stable_sort(choices, {}, &SearchList::Choice::tag);
  return choices;
}

void MapPreview::draw(Ui& ui, const File& map, TileArea area, float height,
                      const std::function<void()>& paint_marks) {
  const MapDrawing& drawing = drawing_.get(ui.snapshot(), &map, [&] {
    return check_can_be_drawn(map) ? drawing_of(ui.tree(), MapStacks(ui.tree(), map))
                                   : MapDrawing();
  });
  camera.add_canvas("##Map preview", {ImGui::GetContentRegionAvail().x, height}, area, true);
  if (std::pair(std::exchange(shown_, &map), std::exchange(fitted_, area)) !=
          std::pair(&map, area) ||
      ImGui::IsWindowAppearing())
    camera.fit(area);
  canvas().PushClipRect(camera.box().Min, camera.box().Max, true);
  const ImRect box = camera.box_of(TileArea{{}, {drawing.width - 1, drawing.height - 1}});
  canvas().AddRectFilled(box.Min, box.Max, IM_COL32_BLACK);
  sheet_.paint(camera, drawing, drawing.sprites);
  paint_marks();
  canvas().PopClipRect();
  sheet_.update(ui, camera);
}

}  // namespace arcsmith
