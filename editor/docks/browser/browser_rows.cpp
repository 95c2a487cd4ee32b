#include <fmt/core.h>

#include "base/text.hpp"
#include "editor/docks/browser/browser.hpp"
#include "editor/shared/rows/row_place.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/problem_view.hpp"
#include "editor/widgets/sprite_view.hpp"
#include "report/words/figures.hpp"
#include "workspace/snapshot.hpp"

namespace arcsmith {
namespace {

struct RowMark {
  const char* icon;
  ImU32 colour;
  std::string words;
};

std::vector<RowMark> marks_of_row(const Ui& ui, const CatalogRow& row, bool is_unsaved) {
  const File& file = *row.record.file;
  std::vector<RowMark> marks;
  if (is_unsaved) marks.push_back({icon::kUnsaved, colours().accent, "Not saved yet"});
  const std::optional<Kind> kind = kind_of_row(row);
  const std::vector<const Diagnostic*> problems =
      kind && kind != Kind::image && !is_file_kind(*kind)
          ? ui.problems().within(file, extent_of(*kind, row.record))
          : ui.problems().within(file);
  if (!problems.empty()) {
    const Severity worst = problems.front()->severity;
    marks.push_back({icon_of(worst), colour_of(worst), problems.front()->message});
  }
  if (is_shadowed(ui.tree(), row)) {
    const Record winner = ui.tree().find(*kind, row.name);
    marks.push_back({icon::kLayers, colours().dim,
                     "Replaced by the one in " + ui.tree().shown_path(winner.file->origin())});
  }
  if (ui.tree().is_read_only(file.origin()))
    marks.push_back({icon::kLock, colours().dim, "Read-only"});
  return marks;
}

std::string detail_of_row(const CatalogRow& row) {
  if (kind_of_row(row) == Kind::list) return row.record.list().picks_one ? "picks one" : "";
  if (kind_of_row(row) == Kind::animation)
    return counted_size(row.record.animation().frames, "frame");
  if (!is_object_row(row)) return "";
  const std::string_view is = what_row_is(row);
  if (is == "monster") return fmt::format("level {}", row.values.number("level"));
  return is == "plain" ? "" : std::string(is);
}

// A file shows its name over its folder, as a whole path would lose its end. A formula shows its
// ingredients.
void paint_two_names(const CatalogRow& row, Kind kind, ImVec2 min, ImVec2 max) {
  std::string first(row.values.has("name") ? row.values.text("name") : row.name);
  std::string second(row.name);
  if (kind == Kind::formula) second = replace_all(block_value(row.record, "ingred"), ",", ", ");
  if (is_file_kind(kind)) {
    first = file_name_of(row.name);
    second = "/" + row.folder;
  }
  const float split = min.y + px(20);
  paint_text(min, {max.x, split}, first);
  paint_text({min.x, split - px(3)}, max, second, colours().dim, Font::caption);
}

void explain_row(const Ui& ui, const CatalogRow& row, const std::vector<RowMark>& marks) {
  if (!ImGui::IsItemHovered()) return;
  std::string text =
      fmt::format("{}\n{}", row.name, ui.tree().shown_path(row.record.file->origin()));
  for (const RowMark& mark : marks) text += "\n" + mark.words;
  tooltip(text);
}

}  // namespace

void paint_browser_heading(const BrowserListing::Group& group) {
  const auto [min, max] = item_box(0, 6);
  paint_text(min, max, group.folded ? icon::kCollapsed : icon::kExpanded, colours().dim);
  const float count_left =
      paint_text_right(min, max, with_thousands(group.count), colours().dim, Font::caption);
  const std::string_view name =
      group.depth > 0 ? file_name_of(group.name) : std::string_view(group.name);
  if (paint_text(min + px(20, 0), {count_left - px(8), max.y}, name.empty() ? "(top folder)" : name,
                 colours().dim, Font::strong) ||
      group.depth > 0) {
    tooltip(group.name);
  }
}

void paint_browser_row(Ui& ui, const Query::Hit& hit, bool is_unsaved) {
  const CatalogRow& row = *hit.row;
  const auto [min, max] = item_box(0, 6);
  paint_thumbnail(ui, row.face, min + px(2, 2), px(32), icon_of_row(row));
  const std::vector<RowMark> marks = marks_of_row(ui, row, is_unsaved);
  float right = max.x;
  for (const RowMark& mark : marks)
    right = paint_text_right(min, {right, max.y}, mark.icon, mark.colour, Font::caption) - px(4);
  if (const std::optional<Kind> kind = kind_of_row(row);
      kind && (is_file_kind(*kind) || is_block_kind(*kind))) {
    paint_two_names(row, *kind, min + px(42, 0), {right, max.y});
    return explain_row(ui, row, marks);
  }
  const std::string detail = detail_of_row(row);
  if (min.x + px(54) + text_width(row.name) + text_width(detail, Font::caption) < right)
    right = paint_text_right(min, {right, max.y}, detail, colours().dim, Font::caption);
  if (is_shadowed(ui.tree(), row)) {
    paint_text(min + px(42, 0), {right, max.y}, row.name, colours().dim);
  } else {
    paint_match(min + px(42, 0), {right, max.y}, row.name, hit.letters);
  }
  explain_row(ui, row, marks);
}

void paint_browser_tile(Ui& ui, const CatalogRow& row, bool is_unsaved) {
  const ImVec2 max = ImGui::GetItemRectMax();
  paint_thumbnail(ui, row.face, (ImGui::GetItemRectMin() + max) / 2 - px(16, 16), px(32),
                  icon_of_row(row));
  const std::vector<RowMark> marks = marks_of_row(ui, row, is_unsaved);
  if (!marks.empty()) {
    const ImVec2 corner = max - px(16, 16);
    canvas().AddCircleFilled(corner + px(8, 8), px(8), colours().pane);
    paint_text_right(corner - px(0, 1), max - px(0, 1), marks.front().icon, marks.front().colour,
                     Font::caption);
  }
  explain_row(ui, row, marks);
}

}  // namespace arcsmith
