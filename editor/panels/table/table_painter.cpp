#include "editor/panels/table/table_painter.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "editor/shared/rows/row_place.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/sprite_view.hpp"
#include "formats/splices/arc_edit.hpp"

namespace arcsmith {
namespace {

// "was 15" for a cell that differs from the disk, and else nothing.
std::string saved_cell_note(const Ui& ui, const CatalogRow& row, const SheetColumn& column) {
  const Snapshot& disk = *ui.workspace().saved();
  Record saved = find_record(disk, place_of_row(row));
  // A copy in the top layer is new, and its original is what it was.
  if (!saved && kind_of_row(row) == Kind::archetype) saved = disk.find(Kind::archetype, row.name);
  if (!saved) return "";
  const std::optional<std::string> before =
      written_value_of(*saved.file, saved.object(), column.key);
  if (before == written_value_of(*row.record.file, row.record.object(), column.key)) return "";
  return before ? "was " + *before : "was not set";
}

// The sides of the cell that are sides of the selection too. A fill alone is lost on a tint.
void outline_selection(const CellRange& selection, TableCell at, ImVec2 min, ImVec2 max) {
  const auto side = [](bool is_outer, ImVec2 from, ImVec2 to) {
    if (is_outer) canvas().AddRectFilled(from, to, colours().accent);
  };
  side(!selection.holds({at.row - 1, at.column}), min, {max.x, min.y + px(1)});
  side(!selection.holds({at.row + 1, at.column}), {min.x, max.y - px(1)}, max);
  side(!selection.holds({at.row, at.column - 1}), min, {min.x + px(1), max.y});
  side(!selection.holds({at.row, at.column + 1}), {max.x - px(1), min.y}, max);
}

void paint_cell_marks(const TablePainter::Marks& marks, TableCell at, ImVec2 min, ImVec2 max) {
  canvas().AddRectFilled({min.x, max.y - 1}, max, faded(divider_colour(), 0.6F));
  canvas().AddRectFilled({max.x - 1, min.y}, max,
                         faded(divider_colour(), at.column == 0 ? 1 : 0.6F));
  if (marks.selection.holds(at)) {
    canvas().AddRectFilled(min, max, faded(colours().accent, marks.is_focused ? 0.18F : 0.1F));
    outline_selection(marks.selection, at, min, max);
  }
  if (at == marks.refused || (at == marks.cursor && marks.is_focused))
    canvas().AddRect(min + px(1, 1), max - px(1, 1),
                     at == marks.refused ? colours().error : colours().accent, 0, 0, px(2));
}

void paint_name_cell(Ui& ui, const CatalogRow& row, ImVec2 min, ImVec2 max, bool is_unsaved) {
  paint_thumbnail(ui, row.face, min + px(4, 2), px(32), icon_of_row(row));
  max.x -= px(6);
  if (is_unsaved) {
    max.x = paint_text_right(min, max, icon::kUnsaved, colours().accent, Font::caption);
  } else if (ui.tree().is_read_only(row.record.file->origin())) {
    max.x = paint_text_right(min, max, icon::kLock, colours().dim, Font::caption);
  }
  if (paint_text(min + px(44, 0), max, row.name) && ImGui::IsMouseHoveringRect(min, max))
    tooltip(row.name);
}

}  // namespace

void TablePainter::measure_spreads(const TableModel& table) {
  if (std::exchange(spreads_revision_, table.revision()) == table.revision()) return;
  spreads_.assign(table.columns().size(), {INFINITY, -INFINITY});
  for (const CatalogRow* row : table.rows()) {
    for (size_t column = 0; column < spreads_.size(); ++column) {
      if (const std::optional<double> number = table.reader().number(*row, table.columns()[column]))
        spreads_[column] = {std::min(spreads_[column].least, *number),
                            std::max(spreads_[column].most, *number)};
    }
  }
  for (Spread& spread : spreads_) spread = {std::asinh(spread.least), std::asinh(spread.most)};
}

void TablePainter::paint_cell(Ui& ui, const TableModel& table, const TableLayout& layout,
                              TableCell at, const Marks& marks) const {
  const CatalogRow& row = *table.rows()[at.row];
  const SheetColumn& column = table.columns()[at.column];
  const SheetCell cell = table.cell(at);
  const ImVec2 min = layout.cell_min(at);
  const ImVec2 max = layout.cell_max(at);
  if (marks.tinted && cell.number && spreads_[at.column].most > spreads_[at.column].least) {
    const Spread spread = spreads_[at.column];
    const double share = (std::asinh(*cell.number) - spread.least) / (spread.most - spread.least);
    canvas().AddRectFilled(min, max, faded(colours().warning, 0.2F * static_cast<float>(share)));
  }
  paint_cell_marks(marks, at, min, max);
  const bool is_unsaved = (*is_unsaved_)(row);
  if (at.column == 0) return paint_name_cell(ui, row, min, max, is_unsaved);

  const bool is_field = column.is == SheetColumn::Is::field;
  std::string note = is_field && is_unsaved ? saved_cell_note(ui, row, column) : cell.note;
  if (is_field && !note.empty())
    canvas().AddTriangleFilled(min, min + px(8, 0), min + px(0, 8), colours().accent);
  const bool is_stale = column.is == SheetColumn::Is::loot && table.is_loot_stale();
  const ImU32 colour = cell.is_set && !is_stale ? 0 : colours().dim;
  const std::string shown = cell.text.empty() && !cell.note.empty() ? icon::kWarning : cell.shown();
  const Font font = column.is_numeric() ? Font::mono : Font::body;
  const float room = max.x - min.x - px(16);
  const float width = text_width(shown, font);
  const float indent = column.is_numeric() ? std::max(room - width, 0.0F) : 0;
  if (paint_text(min + ImVec2(px(8) + indent, 0), max - px(8, 0), shown, colour, font))
    note = cell.text + (note.empty() ? "" : "\n" + note);
  if (ImGui::IsMouseHoveringRect(min, max)) tooltip(note);
}

void TablePainter::paint(Ui& ui, const TableModel& table, const TableLayout& layout,
                         const Marks& marks) {
  is_unsaved_ = &unsaved_.get(ui.snapshot(), ui.workspace().saved(),
                              [&] { return UnsavedRows(ui.workspace().unsaved()); });
  if (marks.tinted) measure_spreads(table);
  const auto [first, end] = layout.visible_rows();
  for (size_t column = 0; column < table.columns().size(); ++column) {
    if (!layout.is_visible(column)) continue;
    ImGui::PushClipRect(
        {column == 0 ? layout.view_min().x : layout.body_min().x, layout.body_min().y},
        layout.view_max(), true);
    for (size_t row = first; row < end; ++row) paint_cell(ui, table, layout, {row, column}, marks);
    ImGui::PopClipRect();
  }
}

}  // namespace arcsmith
