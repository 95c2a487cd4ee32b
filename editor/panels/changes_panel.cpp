#include "changes_panel.hpp"

#include "controls.hpp"
#include "labels.hpp"
#include "panes.hpp"

namespace arcsmith {
namespace {

void draw_changed_file(Ui& ui, const Origin& origin) {
  const std::string revert = "Revert";
  const float revert_width = text_width(revert, Font::caption) + px(16);
  if (list_row("##file", false, diff_row_height(), ImGui::GetContentRegionAvail().x - revert_width))
    ui.reveal(origin, 0);
  paint_text(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), ui.tree().shown_path(origin), 0,
             Font::strong);
  ImGui::SameLine(0, 0);
  if (list_row("Revert", false, diff_row_height())) ui.submit(ui.workspace().revert(origin));
  paint_text(ImGui::GetItemRectMin() + px(8, 0), ImGui::GetItemRectMax(), revert, colours().accent,
             Font::caption);
  tooltip("Go back to the saved file. This can be undone.");
}

}  // namespace

void ChangesPanel::draw(Ui& ui) {
  const std::vector<Row>& rows = rows_.get(ui.snapshot(), ui.workspace().saved(), [&] {
    std::vector<Row> all;
    for (const FileDelta& delta : ui.workspace().unsaved()) {
      all.push_back({delta.origin()});
      for (const DiffRow& line : unified_rows(delta)) all.push_back({delta.origin(), line});
    }
    return all;
  });
  if (rows.empty())
    empty_view("Nothing is unsaved. Each edit shows here as the lines that it changes.");
  for_visible_rows(rows.size(), diff_row_height(), [&](size_t index) {
    const Row& row = rows[index];
    if (!row.diff) return draw_changed_file(ui, row.origin);
    draw_unified_row(*row.diff);
    if (row.diff->left && ImGui::IsItemClicked()) ui.reveal(row.origin, row.diff->left->new_number);
  });
}

}  // namespace arcsmith
