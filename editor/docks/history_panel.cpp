#include "editor/docks/history_panel.hpp"

#include <utility>

#include "editor/widgets/controls.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/panes.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {

void draw_history(Ui& ui) {
  const std::vector<Workspace::Step>& done = ui.workspace().done();
  const std::vector<Workspace::Step>& undone = ui.workspace().undone();
  const size_t steps = done.size() + undone.size();
  if (steps == 0) empty_view("No edit yet. Each one is listed here, and a click goes back to it.");
  // The present step comes into view when it is another one, and then the list is free to scroll.
  int& followed = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("present step"), -1);
  if (const auto present = static_cast<int>(done.size());
      std::exchange(followed, present) != present)
    scroll_to_row(undone.size(), ImGui::GetFrameHeight());
  for_visible_rows(steps > 0 ? steps + 1 : 0, ImGui::GetFrameHeight(), [&](size_t row) {
    const int distance = static_cast<int>(undone.size()) - static_cast<int>(row);
    if (list_row("##step", distance == 0, ImGui::GetFrameHeight())) ui.travel(distance);
    const ImVec2 min = ImGui::GetItemRectMin() + px(8, 0);
    const ImVec2 max = ImGui::GetItemRectMax() - px(8, 0);
    if (row == steps) return (void)paint_text(min, max, "As opened", colours().dim);
    const Workspace::Step& step = distance > 0 ? undone[row] : done[steps - 1 - row];
    const std::string files =
        step.files.size() == 1 ? step.files[0].origin().path : counted_size(step.files, "file");
    const float left =
        paint_text_right({(min.x + max.x) / 2, min.y}, max, files, colours().dim, Font::caption);
    paint_text(min, {left - px(8), max.y}, step.label + (distance > 0 ? " (undone)" : ""),
               distance > 0 ? colours().dim : 0);
  });
}

}  // namespace arcsmith
