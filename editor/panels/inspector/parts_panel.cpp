#include "editor/panels/inspector/parts_panel.hpp"

#include <fmt/core.h>
#include <imgui_internal.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/inputs.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/sprite_view.hpp"
#include "edits/pictures/edit_parts.hpp"
#include "edits/records/copy_on_edit.hpp"
#include "report/records/picture_report.hpp"
#include "report/words/figures.hpp"
#include "workspace/outside_files.hpp"

namespace arcsmith {
namespace {

constexpr const char* kTilePayload = "tile of an object";
constexpr float kRimWidth = 20;  // For the free cells around the object.

struct TileStep {
  ImGuiKey key;
  TileOffset by;
};
constexpr std::array<TileStep, 4> kTileSteps = {{{ImGuiKey_LeftArrow, {-1, 0}},
                                                 {ImGuiKey_RightArrow, {1, 0}},
                                                 {ImGuiKey_UpArrow, {0, -1}},
                                                 {ImGuiKey_DownArrow, {0, 1}}}};

std::set<TileOffset> free_cells_of(const PartLayout& layout) {
  std::set<TileOffset> cells(layout.holes.begin(), layout.holes.end());
  for (const PartLayout::Tile& tile : layout.tiles) {
    for (const auto& [key, by] : kTileSteps) {
      const TileOffset at{tile.at.x + by.x, tile.at.y + by.y};
      if (layout.tile_at(at) == nullptr) cells.insert(at);
    }
  }
  return cells;
}

// Over the last item. `corner` is from 0,0 for its top left to 1,1.
void paint_tile_badge(ImVec2 corner, std::string_view text, ImU32 colour) {
  const ImVec2 size{text_width(text, Font::caption) + px(6), px(16)};
  const ImVec2 spare = ImGui::GetItemRectSize() - size - px(2, 2);
  if (spare.x < 0 || spare.y < 0) return;
  const ImVec2 min = ImTrunc(ImGui::GetItemRectMin() + px(1, 1) + spare * corner);
  canvas().AddRectFilled(min, min + size, faded(colours().pane, 0.9F), px(3));
  paint_text(min + px(3, 0), min + size + px(4, 0), text, colour, Font::caption);
}

void paint_tile_marks(const PartLayout::Tile& tile, bool is_head, bool shows_blocking) {
  if (shows_blocking && tile.is_in_the_way()) {
    canvas().AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                           faded(colours().error, 0.3F));
    paint_tile_badge({0, 1}, icon::kBlock, colours().error);
  }
  if (shows_blocking && tile.blocks_view) paint_tile_badge({1, 1}, icon::kHidden, colours().text);
  if (is_head) {
    const bool has_room = ImGui::GetItemRectSize().x > px(56);
    paint_tile_badge({0, 0}, has_room ? "head" : "H", colours().accent);
  }
  if (tile.overlaps || tile.has_wrong_picture)
    paint_tile_badge({1, 0}, icon::kWarning, colours().warning);
}

void draw_apply_menu(Ui& ui, Record tile) {
  const std::vector<PartDifference> differences = differences_from(ui.tree(), tile);
  dim_caption(
      fmt::format(fmt::runtime(differences.empty() ? "All tiles have the fields of {}."
                                                   : "Copy a field of {} to the other tiles:"),
                  tile.object_name()),
      px(280));
  for (const PartDifference& each : differences) {
    const std::string line = each.value.empty()
                                 ? "no " + each.key
                                 : each.key + " " + each.value.substr(0, each.value.find('\n'));
    if (choice_row(line, false, "changes " + counted(each.tiles, "tile")))
      ui.submit(apply_to_all_parts(ui.tree(), tile, each.key));
  }
}

// A map may use the part.
void submit_removal(Ui& ui, Record part) {
  ui.submit(ui.maps_are_loading() ? Error{std::string(kMapsAreLoading)}
                                  : remove_part(ui.tree(), part));
}

}  // namespace

bool PartsPanel::Board::cell(const char* id, TileOffset at) const {
  const int column = at.x - layout.first.x;
  const int row = at.y - layout.first.y;
  const ImVec2 from = ImClamp(stage.corner_of(column, row), min, max);
  const ImVec2 to = ImClamp(stage.corner_of(column + 1, row + 1), min, max);
  ImGui::SetCursorScreenPos(from);
  return ImGui::InvisibleButton(id, ImMax(to - from, {1, 1}), ImGuiButtonFlags_EnableNav);
}

void PartsPanel::Board::take_dropped_tile(TileOffset at) const {
  if (const auto index = take_drag(kTilePayload); index && *index < std::ssize(layout.tiles))
    ui.submit(move_tile(ui.tree(), layout.tiles[*index].object, at));
}

void PartsPanel::follow_keys(const Board& board, const PartLayout::Tile& tile) {
  for (const auto& [key, by] : kTileSteps) {
    if (ImGui::Shortcut(ImGuiMod_Shift | ImGuiKeyChord{key})) {
      board.ui.submit(
          move_tile(board.ui.tree(), tile.object, {tile.at.x + by.x, tile.at.y + by.y}));
    }
  }
  if (!ImGui::Shortcut(ImGuiKey_Delete)) return;
  submit_removal(board.ui, tile.object);
  chosen_ = board.layout.tiles.front().object;
}

void PartsPanel::draw_tile(const Board& board, int index) {
  const PartLayout::Tile& tile = board.layout.tiles[index];
  const IdScope id(index);
  if (board.cell(fmt::format("Tile {}", index + 1).c_str(), tile.at)) chosen_ = tile.object;
  const bool is_lit = tile.object == board.selected || ImGui::IsItemHovered();
  paint_tile_marks(tile, index == 0, shows_blocking_);
  canvas().AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                   is_lit ? colours().accent : faded(colours().dim, 0.45F), 0, 0,
                   is_lit ? px(2) : 1);
  if (ImGui::IsItemHovered() && !ImGui::IsDragDropActive()) {
    tooltip(fmt::format("{} at {},{}\n{}\nDrag it, or Shift+arrows, to move it.",
                        tile.object.object_name(), tile.at.x, tile.at.y,
                        capitalised(blocking_in_words(tile))));
  }
  if (ImGui::IsItemFocused()) follow_keys(board, tile);
  offer_drag(kTilePayload, index);
  board.take_dropped_tile(tile.at);
}

void PartsPanel::draw_free_cell(const Board& board, TileOffset at) {
  const Record head = board.layout.tiles.front().object;
  const std::string name = fmt::format("Add a part at {},{}", at.x, at.y);
  if (board.cell(name.c_str(), at)) {
    added_at_ = at;
    board.ui.submit(add_part(board.ui.tree(), head, at));
  }
  const bool is_hole = std::ranges::count(board.layout.holes, at) > 0;
  const ImU32 colour =
      ImGui::IsItemHovered() ? colours().accent : (is_hole ? colours().warning : colours().dim);
  const auto [min, max] = item_box();
  if (is_hole || ImGui::IsItemHovered())
    canvas().AddRect(min + px(1, 1), max - px(1, 1), colour, px(2));
  const float width = text_width(icon::kAdd, Font::caption);
  if (max.x - min.x >= width)
    paint_text({(min.x + max.x - width) / 2, min.y}, max + px(4, 0), icon::kAdd, colour,
               Font::caption);
  if (!ImGui::IsDragDropActive()) tooltip(is_hole ? "A hole. " + name : name);
  board.take_dropped_tile(at);
}

void PartsPanel::draw_tools(Ui& ui, const PartLayout& layout, Record selected) {
  toggle_box("Blocking", shows_blocking_);
  tooltip("Marks the tiles that block movement or the view.");
  const bool is_tile = std::ranges::count(layout.tiles, selected, &PartLayout::Tile::object) > 0;
  const bool is_editable =
      is_tile && layout.tiles.size() > 1 && can_edit(ui.tree(), selected.file->origin());
  constexpr const char* kApply = "Apply to all parts";
  const bool has_room = ImGui::GetWindowWidth() > px(288);
  const std::string apply = has_room ? kApply : fmt::format("Apply to all###{}", kApply);
  same_line_at_right(button_width(apply) + ImGui::GetFrameHeight() + px(4));
  if (button(apply, is_editable)) ImGui::OpenPopup("fields");
  tooltip("Copies one field of the chosen tile to the others.");
  ImGui::SameLine(0, px(4));
  if (icon_button(icon::kDelete, "Remove this part",
                  is_editable && selected != layout.tiles.front().object, "Delete")) {
    submit_removal(ui, selected);
    chosen_ = layout.tiles.front().object;
  }
  ImGui::SetNextWindowSizeConstraints({}, px(460, 360));
  if (!ImGui::BeginPopup("fields")) return;
  if (is_tile) draw_apply_menu(ui, selected);
  ImGui::EndPopup();
}

Record PartsPanel::draw(Ui& ui, const Appearance& look, const Playback& playback, Record selected) {
  const Record head = look.tiles.front().object;
  const std::string& set = ui.sprites().face_set;
  const PartLayout& layout = layout_.get(ui.snapshot(), {head, set}, [&] {
    return part_layout_of(ui.tree(), head, set, image_sizes_on(ui.platform().disk, ui.tree()));
  });
  const std::optional<TileOffset> added_at = std::exchange(added_at_, std::nullopt);
  const PartLayout::Tile* added = added_at ? layout.tile_at(*added_at) : nullptr;
  chosen_ = added != nullptr ? added->object : Record();

  const float width = std::max(ImGui::GetContentRegionAvail().x, px(3 * kRimWidth));
  const bool is_tall = ImGui::GetWindowHeight() > px(700);
  const float most = look.rows > 3 && is_tall ? 256 : 192;
  const ImVec2 min = ImGui::GetCursorScreenPos();
  const ImVec2 max = min + ImVec2(width, px((look.rows > 1 ? most : 128) + 2 * kRimWidth));
  const ImVec2 rim = px(kRimWidth, kRimWidth);
  const Stage stage(ui, ui.tree(), look, min + rim, max - rim);
  paint_checker(min, max);
  std::vector<std::string> sentences;
  sentences.reserve(layout.faults.size() + 1);
  for (const std::string& fault : layout.faults) sentences.push_back(as_sentence(fault));
  if (std::string missing = stage.paint(playback); !missing.empty())
    sentences.push_back(std::move(missing));
  trouble_ = join(sentences, "\n");

  const Board board{ui, layout, stage, min, max, selected};
  for (int index = 0; index < std::ssize(layout.tiles); ++index) draw_tile(board, index);
  if (can_edit(ui.tree(), head.file->origin())) {
    for (const TileOffset at : free_cells_of(layout)) draw_free_cell(board, at);
  }
  ImGui::SetCursorScreenPos(min);
  ImGui::Dummy(max - min);
  draw_tools(ui, layout, selected);
  return chosen_;
}

}  // namespace arcsmith
