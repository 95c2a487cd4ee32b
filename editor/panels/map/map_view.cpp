#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <utility>

#include "editor/context/view.hpp"
#include "editor/panels/map/map_marks.hpp"
#include "editor/panels/map/map_neighbours.hpp"
#include "editor/panels/map/map_side.hpp"
#include "editor/panels/map/map_toolbar.hpp"
#include "editor/shared/text/document_frame.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/panes.hpp"
#include "editor/widgets/problem_view.hpp"
#include "report/records/map_words.hpp"

namespace arcsmith {
namespace {

constexpr ImU32 kNeighbourTint = IM_COL32(110, 112, 122, 255);

// The floors, and all that is on them.
std::span<const MapDrawing::Sprite> layers_of_drawing(const MapDrawing& drawing, bool floors) {
  const auto split = std::ranges::upper_bound(drawing.sprites, 0, {}, &MapDrawing::Sprite::layer);
  return floors ? std::span(drawing.sprites.begin(), split)
                : std::span(split, drawing.sprites.end());
}

void paint_chosen_tiles(const MapFrame& frame) {
  const std::optional<TileArea>& area = frame.selection.area();
  if (!area) return;
  const int object = frame.selection.object();
  const ImRect box = frame.camera.box_of(object != kNoRecord ? frame.scene.area_of(object) : *area);
  if (!frame.selection.tile()) canvas().AddRectFilled(box.Min, box.Max, faded(kMarkBlue, 0.2F));
  paint_outline(box, kMarkBlue);
}

// The tab of a map.
class MapView final : public View {
 public:
  void draw(Ui& ui, Place& place) override;
  bool has_side() const override { return scene_ != nullptr; }
  bool has_wide_side() const override { return true; }
  void draw_side(Ui& ui, const Place& place) override;

 private:
  void follow_content(const Ui& ui, const File& map);
  void follow_line(int line);
  void follow_place(Place& place);
  void draw_picture(const MapFrame& frame);
  void paint_sprites(const MapFrame& frame);
  void paint_marks(const MapFrame& frame);
  void draw_status(const MapFrame& frame);
  const ProblemsOnTiles& problems(const Ui& ui);

  DocumentFrame frame_{DocumentFrame::Mode::form};
  std::unique_ptr<MapScene> scene_;
  Derived<FilePtr, FilePtr> undrawn_;  // The parse of a map that is too large for a scene.
  MapCamera camera_;
  MapSelection selection_;
  MapGestures gestures_;
  MapToolbar toolbar_;
  MapSide side_;
  MapNeighbours neighbours_;
  SpriteSheet sheet_;
  Derived<ProblemsOnTiles, int> problems_;
  std::optional<MapTile> tile_to_show_;
  int pointed_line_ = 0;
  int caret_line_ = 0;
  int shown_revision_ = 0;  // Of the selection that the text has scrolled to.
  bool joins_walls_ = true;
  bool is_first_frame_ = true;
};

void MapView::follow_content(const Ui& ui, const File& map) {
  const bool is_new = !scene_ || scene_->snapshot() != ui.snapshot();
  const bool is_parsed = scene_ && &scene_->map().whole() == &map;
  if (is_new) scene_ = std::make_unique<MapScene>(ui.snapshot(), is_parsed ? scene_->map() : map);
  selection_.follow(*scene_, is_new);
}

void MapView::follow_line(int line) {
  const File& map = scene_->map();
  const uint32_t offset = offset_of_line(map.bytes(), line);
  if (selection_.choose_text(*scene_, offset)) {
    tile_to_show_ = selection_.tile();
  } else if (offset < map.map_header().objects.begin) {
    side_.show_header();
  } else {
    frame_.show_text(true);
  }
  pointed_line_ = line;
  shown_revision_ = selection_.revision();
}

void MapView::follow_place(Place& place) {
  if (place.line > 0) follow_line(place.line);
  if (const std::optional<MapTile> tile = std::exchange(place.tile, std::nullopt)) {
    selection_.choose_area(*scene_, {*tile, *tile});
    tile_to_show_ = tile;
  }
  if (const int caret = frame_.caret_line();
      std::exchange(caret_line_, caret) != caret && caret > 0)
    follow_line(caret);
  const Record member = selection_.member(*scene_);
  if (std::exchange(shown_revision_, selection_.revision()) == selection_.revision()) return;
  pointed_line_ = 0;
  if (member && caret_line_ == 0)
    frame_.scroll_text_to(scene_->map().line_number(member.object().opening));
}

const ProblemsOnTiles& MapView::problems(const Ui& ui) {
  return problems_.get(ui.snapshot(), ui.problems().revision(),
                       [&] { return problems_on_tiles(ui, *scene_); });
}

void MapView::paint_sprites(const MapFrame& frame) {
  const MapTools& tools = frame.ui.map_tools;
  const MapDrawing& own = scene_->drawing();
  const ImRect box = camera_.box_of(scene_->area());
  canvas().AddRectFilled(box.Min, box.Max, IM_COL32_BLACK);
  // A big image may reach over an edge, and must not end up under the floors there.
  for (const bool floors : {true, false}) {
    for (const MapNeighbours::Drawn& each : neighbours_.all()) {
      sheet_.paint(camera_, *each.drawing, layers_of_drawing(*each.drawing, floors),
                   {each.corner, kNeighbourTint});
    }
    sheet_.paint(camera_, own, layers_of_drawing(own, floors),
                 {.is_animated = tools.plays_animations});
  }
  canvas().AddRect(box.Min - ImVec2(1, 1), box.Max + ImVec2(1, 1), faded(colours().dim, 0.6F));
  if (!tools.shows_unseen) return;
  const TileArea view = camera_.in_view();
  for (const MapDrawing::Sprite& each : own.unseen) {
    const MapTile tile{each.x, each.y};
    if (!view.contains(tile)) continue;
    if (own.looks[each.look].face != kBlankFace)
      sheet_.paint(camera_, own, {&each, 1}, {.tint = IM_COL32(255, 255, 255, 200)});
    const ImRect mark = camera_.box_of(tile);
    const ImVec2 leg = mark.GetSize() / 4;
    canvas().AddTriangleFilled(mark.Min, mark.Min + ImVec2(leg.x, 0), mark.Min + ImVec2(0, leg.y),
                               IM_COL32(200, 140, 255, 255));
  }
}

void MapView::paint_marks(const MapFrame& frame) {
  const MapTools& tools = frame.ui.map_tools;
  if (tools.shows_grid) paint_map_grid(camera_, scene_->area());
  if (tools.shows_obstacles) paint_obstacles(frame);
  paint_connections(frame, tools.shows_connections);
  if (tools.shows_exits) paint_exits(frame);
  paint_chosen_tiles(frame);
  if (tools.shows_problems) paint_problem_marks(camera_, problems(frame.ui));
  gestures_.paint(frame, sheet_);
  if (const std::string_view hint = gestures_.hint(frame); !hint.empty())
    paint_tag({camera_.box().GetCenter().x, camera_.box().Min.y + px(32)}, hint, kMarkYellow);
}

void MapView::draw_status(const MapFrame& frame) {
  const std::optional<MapTile> tile = camera_.hovered();
  const bool is_on = tile && scene_->area().contains(*tile);
  label(is_on ? fmt::format("{}, {}", tile->x, tile->y) : "", 0, Font::key, px(68));
  std::string words = tile ? "" : "The wheel zooms, and a drag with the right button pans.";
  ImU32 colour = colours().dim;
  if (is_on) {
    const std::span<const int> stack = scene_->stacks().at(*tile);
    for (auto each = stack.rbegin(); each != stack.rend() && words.size() < 200; ++each) {
      words += words.empty() ? "" : ", ";
      words += scene_->object(scene_->head_of(*each)).record.object_name();
    }
    if (const auto exit = scene_->exit_on(*tile))
      words =
          fmt::format("To {}  \u00b7  {}", destination_in_words(exit->exit, exit->arrival), words);
    const ProblemsOnTiles& all = problems(frame.ui);
    if (const auto problem = all.find(*tile);
        problem != all.end() && frame.ui.map_tools.shows_problems)
      std::tie(words, colour) =
          std::pair(problem->second.message, colour_of(problem->second.severity));
  } else if (const auto spot =
                 tile ? follow_tiling(frame.ui.tree(), scene_->map(), *tile) : std::nullopt) {
    words = fmt::format("{} at {}, {}. A double click goes there.", spot->map->game_path(),
                        spot->tile.x, spot->tile.y);
  }
  ImGui::SameLine();
  label(words, colour, Font::caption,
        std::max(ImGui::GetContentRegionAvail().x - MapCamera::zoom_buttons_width() - px(8), 1.0F));
  camera_.draw_zoom_buttons(scene_->area());
}

void MapView::draw_picture(const MapFrame& frame) {
  if (scene_->map().map_header().is_refused) {
    banner(
        icon::kError, colours().error,
        "The server would not load this map; the Problems pane says why. You can still edit it.");
  }
  toolbar_.draw(frame, gestures_);
  neighbours_.update(frame.ui, *scene_);
  camera_.add_canvas("##Map canvas",
                     ImGui::GetContentRegionAvail() - ImVec2(0, ImGui::GetFrameHeightWithSpacing()),
                     neighbours_.bounds());
  if (!camera_.is_aimed()) {
    camera_.fit(scene_->area(), px(16));
    if (tile_to_show_ && camera_.tile_side() < px(24)) camera_.centre_on(*tile_to_show_);
  }
  if (const auto tile = std::exchange(tile_to_show_, std::nullopt)) camera_.bring_into_view(*tile);
  gestures_.follow(frame);
  canvas().PushClipRect(camera_.box().Min, camera_.box().Max, true);
  paint_sprites(frame);
  paint_marks(frame);
  canvas().PopClipRect();
  sheet_.update(frame.ui, camera_);
  gestures_.draw_menu(frame);
  draw_status(frame);
}

void MapView::draw(Ui& ui, Place& place) {
  const FilePtr file = ui.tree().file(*place.origin);
  const Result<> fits = file ? check_can_be_drawn(*file) : Result<>();
  if (!file || !fits) {
    scene_.reset();
    selection_.clear();
    if (!fits) banner(icon::kWarning, colours().warning, as_sentence(fits.error().message));
    const FilePtr& text =
        undrawn_.get(nullptr, file, [&] { return file ? file->all_objects() : nullptr; });
    return frame_.draw(ui, place, {.what = "Map", .excerpt = text.get()}, nullptr);
  }
  if (std::exchange(is_first_frame_, false)) {
    camera_.restore(place.argument);
    frame_.show_text(ui.map_tools.shows_text);
    redraw_in(0);  // For the pane beside it.
  }
  // Whoever is led to an object means to look at it, and not to paint over it.
  if (place.line > 0 || place.tile) ui.map_tools.tool = MapTool::select;
  follow_content(ui, *file);
  follow_place(place);
  const MapFrame frame{ui, *scene_, camera_, selection_, joins_walls_};
  const Record member = selection_.member(*scene_);
  const std::string_view name = trim(file->map_header().text(file->bytes(), "name"));
  frame_.draw(ui, place,
              {.what = fmt::format("{}{}{}, difficulty {}", name, name.empty() ? "" : "  \u00b7  ",
                                   size_in_words(scene_->area()), scene_->difficulty()),
               .span = member ? member.object().whole() : Span(),
               .lit_line = side_.line_in_use() > 0 ? side_.line_in_use() : pointed_line_,
               .excerpt = &scene_->map()},
              [&] { draw_picture(frame); });
  ui.map_tools.shows_text = frame_.shows_text();
  if (camera_.is_aimed()) place.argument = camera_.state();
}

void MapView::draw_side(Ui& ui, const Place& /*place*/) {
  if (scene_ && scene_->snapshot() == ui.snapshot())
    side_.draw({ui, *scene_, camera_, selection_, joins_walls_}, gestures_, pointed_line_);
}

}  // namespace

std::unique_ptr<View> make_map_view() { return std::make_unique<MapView>(); }

}  // namespace arcsmith
