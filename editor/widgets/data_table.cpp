#include "editor/widgets/data_table.hpp"

#include <imgui_internal.h>

#include <algorithm>

#include "base/text.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/inputs.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/panes.hpp"
#include "editor/widgets/sprite_view.hpp"
#include "world/pictures/appearance.hpp"

namespace arcsmith {
namespace {

constexpr float kPictureRoom = 40;
constexpr float kCellPadding = 8;

Font font_of_column(const Table::Column& column) {
  return column.right_aligned ? Font::mono : Font::body;
}

}  // namespace

void DataTable::show(Table table) {
  table_ = std::move(table);
  columns_.clear();
  for (size_t column = 0; column < table_.columns().size(); ++column) {
    if (!table_.columns()[column].title.empty()) columns_.push_back(column);
  }
  widths_.clear();
  arrange();
}

void DataTable::arrange() {
  const auto& rows = table_.rows();
  rows_.clear();
  for (size_t row = 0; row < rows.size(); ++row) {
    const Table::Cell* name = table_.find(row, named_by_);
    if (name == nullptr || contains_ignoring_case(name->shown, filter_)) rows_.push_back(row);
  }
  const auto sorted = std::ranges::find(table_.columns(), sorted_by_, &Table::Column::title);
  if (sorted_by_.empty() || sorted == table_.columns().end()) return;
  auto column = static_cast<size_t>(sorted - table_.columns().begin());
  // A column without a key only puts into words the last visible column before it.
  while (column > 0 &&
         (table_.columns()[column].key.empty() || table_.columns()[column].title.empty()))
    --column;
  const auto key = [&](size_t row) {
    return std::pair(rows[row][column].value.number(), std::string_view(rows[row][column].shown));
  };
  std::ranges::stable_sort(
      rows_, [&](size_t a, size_t b) { return descending_ ? key(b) < key(a) : key(a) < key(b); });
}

void DataTable::measure() {
  constexpr float kWidest = 520;
  constexpr float kArrowRoom = 16;
  for (const size_t index : columns_) {
    const Table::Column& column = table_.columns()[index];
    float width = 0;
    for (const auto& row : table_.rows())
      width = std::max(width, text_width(row[index].shown, font_of_column(column)));
    if (!named_by_.empty() && column.key == named_by_) width += px(kPictureRoom);
    width = std::max(width, text_width(column.title, Font::caption) + px(kArrowRoom));
    widths_.push_back(std::min(width / look().scale + 2, kWidest));
  }
}

// A few long names give way, if the whole table then fits.
float DataTable::width_in(float room, size_t place) const {
  constexpr float kLeastForNames = 140;
  const float width = px(widths_[place]);
  if (named_by_.empty() || table_.columns()[columns_[place]].key != named_by_) return width;
  float left = room + width;
  for (const float each : widths_) left -= px(each + 2 * kCellPadding) + 1;
  return left >= px(kLeastForNames) ? std::min(width, left) : width;
}

void DataTable::draw_filter(const char* hint, float width) {
  if (search_input("##Filter", hint, filter_, width).changed) arrange();
}

float DataTable::row_height() const { return px(named_by_.empty() ? 28 : 36); }

Kind DataTable::kind_in(size_t row) const {
  const Table::Cell* kind = table_.find(row, "kind");
  for (const Kind other : {Kind::list, Kind::animation, Kind::face, Kind::image, Kind::artifact}) {
    if (kind != nullptr && kind->shown == kind_name(other)) return other;
  }
  return Kind::archetype;
}

void DataTable::draw_headings() {
  ImGui::TableNextRow(ImGuiTableRowFlags_Headers);
  for (const size_t index : columns_) {
    const Table::Column& column = table_.columns()[index];
    const IdScope id(static_cast<int>(index));
    if (!ImGui::TableNextColumn()) continue;
    if (list_row("##sort", false, ImGui::GetFrameHeight())) {
      descending_ = sorted_by_ == column.title ? !descending_ : column.right_aligned;
      sorted_by_ = column.title;
      arrange();
    }
    const auto [min, max] = item_box();
    const bool is_sorted = sorted_by_ == column.title;
    const ImU32 colour = is_sorted ? colours().text : colours().dim;
    const char* arrow = descending_ ? icon::kDown : icon::kUp;
    if (column.right_aligned) {
      const float left = paint_text_right(min, max, column.title, colour, Font::caption);
      if (is_sorted) paint_text_right(min, {left, max.y}, arrow, colour, Font::caption);
    } else {
      paint_text(min, max, column.title + (is_sorted ? arrow : ""), colour, Font::caption);
    }
  }
}

void DataTable::draw_cell(Ui& ui, size_t row, size_t column, ImVec2 min, ImU32 colour) const {
  const Table::Column& heading = table_.columns()[column];
  const std::string& text = table_.rows()[row][column].shown;
  const ImVec2 max = min + ImVec2(ImGui::GetContentRegionAvail().x, row_height());
  if (!named_by_.empty() && heading.key == named_by_ && !text.empty()) {
    const Kind kind = kind_in(row);
    paint_thumbnail(ui, kind == Kind::list ? "" : face_for_name(ui.tree(), kind, text),
                    min + px(0, 2), px(32),
                    kind == Kind::archetype ? icon::kHidden : icon_of(kind));
    min.x += px(kPictureRoom);
  }
  // A figure that the pane's edge cuts without a sign would read as another figure.
  const ImVec2 edge{std::min(max.x, canvas().GetClipRectMax().x), max.y};
  if (heading.right_aligned && edge.x >= max.x) {
    paint_text_right(min, max, text, colour, Font::mono);
    return;
  }
  if (heading.right_aligned) min.x = std::max(min.x, max.x - text_width(text, Font::mono));
  if (min.x < edge.x && paint_text(min, edge, text, colour, font_of_column(heading)) &&
      ImGui::IsMouseHoveringRect(min, edge))
    tooltip(text);
}

bool DataTable::draw_row(Ui& ui, size_t row, std::string_view lit) const {
  const IdScope id(static_cast<int>(row));
  const Table::Cell* name = table_.find(row, named_by_);
  const Table::Cell* certain = table_.find(row, "beyond_noise");
  const bool is_named = name != nullptr && !name->shown.empty();
  ImGui::TableNextRow(0, row_height());
  ImGui::TableNextColumn();
  const ImVec2 start = ImGui::GetCursorScreenPos();
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
  const bool clicked = ImGui::Selectable("##row", is_named && name->shown == lit,
                                         ImGuiSelectableFlags_SpanAllColumns, {0, row_height()});
  ImGui::PopStyleVar();
  const bool opens =
      (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) ||
      (ImGui::IsItemFocused() && ui.take(Ask::definition));
  if (is_named && opens) ui.open(kind_in(row), name->shown);
  for (size_t place = 0; place < columns_.size(); ++place) {
    if (place > 0 && !ImGui::TableNextColumn()) continue;
    draw_cell(ui, row, columns_[place], place == 0 ? start : ImGui::GetCursorScreenPos(),
              certain != nullptr && !certain->shown.empty() ? colours().dim : 0);
  }
  return clicked;
}

std::optional<size_t> DataTable::draw(Ui& ui, const char* id, ImVec2 size, std::string_view lit) {
  if (columns_.empty()) return std::nullopt;
  if (rows_.empty()) {
    const Pane pane(id, size, {});
    empty_view(table_.empty() ? "None." : "No row matches the filter.");
    return std::nullopt;
  }
  if (widths_.empty()) measure();
  std::optional<size_t> clicked;
  const auto count =
      static_cast<int>(std::min<size_t>(columns_.size(), IMGUI_TABLE_MAX_COLUMNS - 1));
  const float room =
      (size.x > 0 ? size.x : ImGui::GetContentRegionAvail().x) - ImGui::GetStyle().ScrollbarSize;
  ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, px(kCellPadding, 0));
  if (ImGui::BeginTable(id, count,
                        ImGuiTableFlags_ScrollX | ImGuiTableFlags_ScrollY |
                            ImGuiTableFlags_PadOuterX | ImGuiTableFlags_NoSavedSettings,
                        size)) {
    for (int place = 0; place < count; ++place)
      ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, width_in(room, place));
    ImGui::TableSetupScrollFreeze(0, 1);
    draw_headings();
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(rows_.size()), row_height());
    while (clipper.Step()) {
      for (int place = clipper.DisplayStart; place < clipper.DisplayEnd; ++place) {
        if (draw_row(ui, rows_[place], lit)) clicked = rows_[place];
      }
    }
    ImGui::EndTable();
  }
  ImGui::PopStyleVar();
  return clicked;
}

}  // namespace arcsmith
