#include "problems_panel.hpp"

#include <algorithm>

#include "check_tree.hpp"
#include "controls.hpp"
#include "diagnostic_report.hpp"
#include "icons.hpp"
#include "labels.hpp"
#include "panes.hpp"
#include "text.hpp"

namespace arcsmith {

void ProblemsPanel::update(Ui& ui) {
  if (job_.poll()) {
    diagnostics_ = job_.result()->diagnostics;
    std::erase_if(diagnostics_,
                  [](const Diagnostic& problem) { return problem.severity == Severity::hint; });
    std::ranges::stable_sort(diagnostics_, {}, &Diagnostic::severity);
  }
  ui.show_progress("Checking", job_.progress());
  if (checked_tree_ == ui.snapshot()) return;
  checked_tree_ = ui.snapshot();
  // Images do not change while a folder is open, so their headers are read once.
  job_.start(
      [tree = checked_tree_, headers = job_.result() ? job_.result()->headers : nullptr,
       &disk = ui.platform().disk](Progress& progress) {
        const auto known =
            headers ? headers
                    : std::make_shared<const ImageHeaders>(ImageHeaders::read(disk, *tree));
        return Checked{known, check_tree(*tree, *known, &progress)};
      },
      ui.platform().wake);
}

void ProblemsPanel::draw(Ui& ui) const {
  if (diagnostics_.empty())
    empty_view(job_.result() ? "No errors and no warnings." : "Checking...");
  const float height = ImGui::GetFrameHeight();
  for_visible_rows(diagnostics_.size(), height, [&](size_t row) {
    const Diagnostic& problem = diagnostics_[row];
    const std::string place = place_text(ui.tree(), problem.origin, problem.line);
    if (list_row("##problem", false, height)) ui.reveal(problem.origin, problem.line);
    const ImVec2 min = ImGui::GetItemRectMin() + px(4, 0);
    const ImVec2 max = ImGui::GetItemRectMax() - px(8, 0);
    const bool is_error = problem.severity == Severity::error;
    paint_text(min, max, is_error ? icon::kError : icon::kWarning,
               is_error ? colours().error : colours().warning);
    const float left = paint_text_right({max.x - (max.x - min.x) * 0.4F, min.y}, max, place,
                                        colours().dim, Font::caption);
    paint_text(min + px(24, 0), {left - px(8), max.y}, capitalised(problem.message));
    tooltip(place + "\n" + capitalised(problem.message));
  });
}

}  // namespace arcsmith
