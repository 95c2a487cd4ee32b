#include "editor/widgets/diff_list.hpp"

#include <fmt/core.h>
#include <imgui_internal.h>

#include <algorithm>

#include "editor/widgets/controls.hpp"
#include "editor/widgets/diff_view.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/panes.hpp"
#include "formats/image/image.hpp"
#include "report/records/diff_report.hpp"

namespace arcsmith {
namespace {

constexpr size_t kRowsOfAPicture = 2;

std::string remark_on_change(const FileDelta& delta, const std::vector<Hunk>& hunks) {
  if (!delta.before || !delta.after) return delta.after ? "new" : "deleted";
  if (delta.format() == Format::image) return "replaced";
  int64_t added = 0;
  int64_t removed = 0;
  for (const Hunk& hunk : hunks) {
    added += std::ranges::count(hunk, DiffLine::Is::added, &DiffLine::is);
    removed += std::ranges::count(hunk, DiffLine::Is::removed, &DiffLine::is);
  }
  return fmt::format("{} added, {} removed", added, removed);
}

// Each delta alone, or a deletion with the creation that has its bytes.
std::vector<FileDeltas> with_moves_paired(const FileDeltas& deltas) {
  std::multimap<std::string_view, const FileDelta*> deleted;
  for (const FileDelta& delta : deltas) {
    if (!delta.after) deleted.emplace(delta.before->bytes(), &delta);
  }
  std::map<const FileDelta*, const FileDelta*> partners;
  for (const FileDelta& delta : deltas) {
    const auto source = delta.before ? deleted.end() : deleted.find(delta.after->bytes());
    if (source == deleted.end()) continue;
    partners[&delta] = source->second;
    partners[source->second] = &delta;
    deleted.erase(source);
  }
  std::vector<FileDeltas> groups;
  for (const FileDelta& delta : deltas) {
    if (!partners.contains(&delta)) {
      groups.push_back({delta});
    } else if (delta.after) {
      groups.push_back({*partners[&delta], delta});
    }
  }
  return groups;
}

int first_changed_line(const Hunk& hunk) {
  return std::ranges::find_if(hunk,
                              [](const DiffLine& line) { return line.is != DiffLine::Is::kept; })
      ->new_number;
}

float width_of_revert_link(std::string_view text) {
  return text_width(text, Font::caption) + px(16);
}

// It ends the row.
bool revert_link(const char* text, std::string_view help) {
  ImGui::SameLine(0, 0);
  const bool clicked = list_row(text, false, diff_row_height());
  paint_on_item(8, text, colours().accent, Font::caption);
  tooltip(help);
  return clicked;
}

}  // namespace

void DiffList::show(SnapshotPtr folders, const FileDeltas& deltas) {
  auto earlier = std::exchange(sections_, {});
  rows_.clear();
  folders_ = std::move(folders);
  for (FileDeltas& files : with_moves_paired(deltas)) {
    const std::pair key(files.front().before, files.back().after);
    if (auto known = earlier.extract(key)) {
      add_rows(sections_.insert(std::move(known)).position->second);
      continue;
    }
    Section& section = sections_[key];
    section.title = folders_->shown_path(files.back().origin());
    if (files.size() == 1 && files[0].format() != Format::image) section.hunks = hunks_of(files[0]);
    section.remark = files.size() == 1 ? remark_on_change(files[0], section.hunks)
                                       : "moved from " + folders_->shown_path(files[0].origin());
    section.files = std::move(files);
    add_rows(section);
  }
}

void DiffList::add_rows(const Section& section) {
  rows_.push_back({Row::Is::heading, &section});
  if (section.files.size() == 1 && section.files[0].format() == Format::image) {
    for (size_t strip = 0; strip < kRowsOfAPicture; ++strip)
      rows_.push_back({Row::Is::picture, &section, 0, strip});
  }
  for (size_t hunk = 0; hunk < section.hunks.size(); ++hunk) {
    if (section.hunks.size() > 1) rows_.push_back({Row::Is::hunk, &section, hunk});
    for (size_t line = 0; line < section.hunks[hunk].size(); ++line)
      rows_.push_back({Row::Is::line, &section, hunk, line});
  }
}

float DiffList::height() const { return diff_row_height() * static_cast<float>(rows_.size()); }

void DiffList::scroll_to(const Origin& origin, int line) const {
  constexpr size_t kRowsAround = 2;
  std::optional<size_t> found;
  for (size_t index = 0; index < rows_.size(); ++index) {
    const Row& row = rows_[index];
    if (row.section->files.back().origin() != origin) continue;
    if (row.is == Row::Is::heading) found = index;
    if (row.is != Row::Is::line) continue;
    const DiffLine& shown = row.section->hunks[row.hunk][row.line];
    if (shown.is == DiffLine::Is::kept) continue;
    found = index;
    if (shown.new_number >= line) break;
  }
  if (!found) return;
  const bool is_above = static_cast<float>(*found) * diff_row_height() < ImGui::GetScrollY();
  scroll_to_row(is_above ? *found - std::min(*found, kRowsAround)
                         : std::min(*found + kRowsAround, rows_.size() - 1),
                diff_row_height());
}

std::optional<DiffList::Click> DiffList::draw(Sprites& sprites, bool offers_revert) {
  std::optional<Click> click;
  for_visible_rows(rows_.size(), diff_row_height(), [&](size_t index) {
    const Row& row = rows_[index];
    if (row.is == Row::Is::picture) return draw_pictures(sprites, row.section->files[0], row.line);
    if (auto clicked = draw_text_row(row, offers_revert)) click = std::move(clicked);
  });
  return click;
}

std::optional<DiffList::Click> DiffList::draw_text_row(const Row& row, bool offers_revert) {
  const Section& section = *row.section;
  if (row.is == Row::Is::line) {
    const DiffLine& line = section.hunks[row.hunk][row.line];
    draw_unified_row({line});
    if (!ImGui::IsItemClicked()) return std::nullopt;
    return Click{Click::Asks::to_open, section.files, line.new_number};
  }
  const bool is_heading = row.is == Row::Is::heading;
  const char* revert = is_heading ? "Revert" : "Revert these lines";
  const float width =
      ImGui::GetContentRegionAvail().x - (offers_revert ? width_of_revert_link(revert) : 0);
  const int line = section.hunks.empty() ? 0 : first_changed_line(section.hunks[row.hunk]);
  const bool opens = list_row("##file", false, diff_row_height(), width);
  const auto [min, max] = item_box();
  if (is_heading) {
    const float left = min.x + text_width(section.title, Font::strong) + px(12);
    if (paint_text(min, max, section.title, 0, Font::strong)) tooltip(section.title);
    if (left < max.x) {
      paint_text({left, min.y}, max, section.remark,
                 section.files.back().after ? colours().dim : colours().error, Font::caption);
    }
  } else {
    paint_text(min + px(12, 0), max, fmt::format("At line {}", line), colours().dim, Font::caption);
  }
  if (offers_revert && revert_link(revert, "Go back to what is saved. This can be undone.")) {
    return is_heading
               ? Click{Click::Asks::to_revert_files, section.files}
               : Click{Click::Asks::to_revert_hunk, section.files, 0, section.hunks[row.hunk]};
  }
  return opens ? std::optional(Click{Click::Asks::to_open, section.files, line}) : std::nullopt;
}

// Rows are drawn one by one, so each paints its strip of the whole.
void DiffList::draw_pictures(Sprites& sprites, const FileDelta& delta, size_t strip) const {
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, diff_row_height()});
  ImGui::PushClipRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), true);
  const float side = px(kTilePixels);
  ImVec2 at = ImTrunc(ImGui::GetItemRectMin() + px(12, 4) -
                      ImVec2(0, diff_row_height() * static_cast<float>(strip)));
  if (delta.before)
    at.x = paint_version_of_image(sprites.of_image(*folders_, *delta.before), at) + px(12);
  if (delta.before && delta.after) {
    paint_text(at, at + ImVec2(side, side), icon::kJump, colours().dim);
    at.x += side;
  }
  if (delta.after) paint_version_of_image(sprites.of_image(*folders_, *delta.after), at);
  ImGui::PopClipRect();
}

}  // namespace arcsmith
