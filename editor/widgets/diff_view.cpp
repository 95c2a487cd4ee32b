#include "editor/widgets/diff_view.hpp"

#include <fmt/core.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

#include "base/differing_parts.hpp"
#include "base/text.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/sprite_view.hpp"
#include "formats/image/image.hpp"
#include "report/records/diff_report.hpp"

namespace arcsmith {
namespace {

void paint_diff_line(ImVec2 min, ImVec2 max, const DiffLine& line, int number) {
  const bool kept = line.is == DiffLine::Is::kept;
  const bool added = line.is == DiffLine::Is::added;
  const ImU32 tint = added ? colours().added : colours().error;
  if (!kept) {
    canvas().AddRectFilled(min, max, faded(tint, 0.13F));
    paint_text(min + px(52, 0), max, added ? "+" : "-", tint, Font::mono);
  }
  paint_text_right(min, {min.x + px(44), max.y}, std::to_string(number), colours().dim, Font::mono);
  const std::string text = replace_all(trim_right(line.text, "\n"), "\t", "    ");
  paint_text(min + px(68, 0), max, text, kept ? colours().dim : colours().text, Font::mono);
}

// False if the row is only a gap.
bool begin_diff_row(const DiffRow& row) {
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, diff_row_height()});
  if (row.left || row.right) return true;
  paint_on_item(24, "...", colours().dim, Font::mono);
  return false;
}

}  // namespace

std::vector<DiffRow> unified_rows(const FileDelta& delta) {
  std::vector<DiffRow> rows;
  for (const Hunk& hunk : hunks_of(delta)) {
    if (!rows.empty()) rows.emplace_back();
    for (const DiffLine& line : hunk) rows.push_back({line});
  }
  return rows;
}

std::vector<DiffRow> side_by_side_rows(const FileDelta& delta) {
  std::vector<DiffRow> rows;
  size_t unpaired = 0;  // The first row that an added line can share with a removed one.
  for (const DiffRow& row : unified_rows(delta)) {
    if (!row.left || row.left->is == DiffLine::Is::kept) {
      rows.push_back({row.left, row.left});
      unpaired = rows.size();
    } else if (row.left->is == DiffLine::Is::removed) {
      rows.push_back(row);
    } else {
      if (unpaired == rows.size()) rows.emplace_back();
      rows[unpaired++].right = row.left;
    }
  }
  return rows;
}

int first_edited_line(const FileDelta& delta) {
  if (!delta.after) return 0;
  if (!delta.before || delta.format() == Format::image) return 1;
  const std::string& after = delta.after->bytes();
  const std::vector<DifferingPart> parts = differing_parts(delta.before->bytes(), after);
  if (parts.empty()) return 0;
  const auto offset = static_cast<uint32_t>(parts.front().after.data() - after.data());
  return delta.after->line_number({offset, offset});
}

float diff_row_height() { return px(20); }

float height_of_diff_in_notice(float wanted) {
  const float rows = std::floor(ImGui::GetIO().DisplaySize.y / 4 / diff_row_height());
  return std::min(wanted, rows * diff_row_height());
}

float paint_version_of_image(const Result<Texture>& picture, ImVec2 min) {
  const float side = px(kTilePixels);
  min = ImTrunc(min);
  const ImVec2 max = min + ImVec2(side, side);
  paint_texture(picture, min, side);
  const std::string caption =
      picture ? fmt::format("{} x {}", picture->size.x, picture->size.y) : picture.error().message;
  const float right = max.x + px(8) + text_width(caption, Font::caption);
  paint_text({max.x + px(8), min.y}, {right + 1, max.y}, caption, colours().dim, Font::caption);
  return right;
}

void draw_unified_row(const DiffRow& row) {
  if (!begin_diff_row(row)) return;
  const int number =
      row.left->is == DiffLine::Is::removed ? row.left->old_number : row.left->new_number;
  paint_diff_line(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), *row.left, number);
}

void draw_side_by_side_row(const DiffRow& row) {
  if (!begin_diff_row(row)) return;
  const auto [min, max] = item_box();
  const float middle = (min.x + max.x) / 2;
  if (row.left) paint_diff_line(min, {middle - px(2), max.y}, *row.left, row.left->old_number);
  if (row.right) paint_diff_line({middle + px(2), min.y}, max, *row.right, row.right->new_number);
}

}  // namespace arcsmith
