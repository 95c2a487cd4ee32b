#include "editor/shared/records/change_preview.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/diff_view.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/panes.hpp"
#include "report/records/diagnostic_report.hpp"
#include "report/records/diff_report.hpp"

namespace arcsmith {

void ChangePreview::add_left(const Snapshot& tree, std::string_view heading,
                             const std::vector<RecordEdit::Left>& left) {
  if (left.empty()) return;
  rows_.push_back({icon::kInfo, std::string(heading)});
  for (const RecordEdit::Left& each : left) {
    rows_.push_back(
        {.text = replace_all(each.text, "\t", " "),
         .detail = fmt::format("{}, {}", each.why, place_text(tree, each.origin, each.line)),
         .spot = Spot{each.origin, each.line}});
  }
}

void ChangePreview::add_files(const Snapshot& tree, const FileDeltas& files) {
  const FileFates fates = fates_of(files);
  size_ = size_in_words(fates);
  for (const auto& [from, to] : fates.moves) {
    rows_.push_back(
        {icon::kMove, tree.shown_path(to->origin()), "was " + tree.shown_path(from->origin())});
  }
  for (const FileDelta& file : fates.others) add_file(tree, file);
}

void ChangePreview::add_file(const Snapshot& tree, const FileDelta& file) {
  Row heading{icon::kFile, tree.shown_path(file.origin())};
  if (!file.before) heading = {icon::kAdd, heading.text, "new file"};
  if (!file.after) heading = {icon::kDelete, heading.text, "deleted"};
  constexpr size_t kMostRows = 20'000;
  const bool is_full = rows_.size() >= kMostRows;
  if (is_full && heading.detail.empty()) heading.detail = "changes too";
  rows_.push_back(std::move(heading));
  if (is_full) return;
  const FileDelta assembled = file.assembled();
  for (const Hunk& hunk : hunks_of(assembled)) {
    for (DiffLine line : hunk) {
      if (line.is == DiffLine::Is::kept) continue;
      std::string text(std::exchange(line.text, {}));
      rows_.push_back({.text = std::move(text), .line = line});
    }
  }
}

std::optional<ChangePreview::Spot> ChangePreview::draw() const {
  std::optional<Spot> clicked;
  const float height = diff_row_height();
  for_visible_rows(rows_.size(), height, [&](size_t index) {
    const Row& row = rows_[index];
    if (std::optional<DiffLine> line = row.line) {
      line->text = row.text;
      return draw_unified_row({line});
    }
    if (!row.spot) {
      ImGui::Dummy({ImGui::GetContentRegionAvail().x, height});
    } else if (list_row("##line", false, height)) {
      clicked = row.spot;
    }
    const auto [min, max] = item_box(4, 4);
    if (row.icon != nullptr) paint_text(min, max, row.icon, colours().dim);
    const Font font = row.spot ? Font::mono : Font::strong;
    // The detail gives way to the text, down to a third of the row.
    const float left = std::max(
        max.x - text_width(row.detail, Font::caption) - 1,
        std::min(min.x + px(40) + text_width(row.text, font), max.x - (max.x - min.x) / 3));
    const bool cut_detail =
        paint_text({left, min.y}, max, row.detail, colours().dim, Font::caption);
    if (paint_text(min + px(24, 0), {left - px(8), max.y}, row.text, 0, font) || cut_detail)
      tooltip(row.text + "\n" + row.detail);
  });
  return clicked;
}

}  // namespace arcsmith
