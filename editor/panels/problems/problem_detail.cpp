#include "problem_detail.hpp"

#include "controls.hpp"
#include "diagnostic_report.hpp"
#include "icons.hpp"
#include "labels.hpp"
#include "problem_view.hpp"

namespace arcsmith {
namespace {

// A fix of line ends changes every line of its file.
constexpr size_t kMostFixRows = 60;

void draw_fix_diff(const FileDelta& file) {
  std::vector<DiffRow> rows = unified_rows(file);
  std::erase_if(rows,
                [](const DiffRow& row) { return row.left && row.left->is == DiffLine::Is::kept; });
  if (rows.size() > kMostFixRows) {
    rows.resize(kMostFixRows);
    rows.emplace_back();
  }
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
  for (const DiffRow& row : rows) draw_unified_row(row);
  ImGui::PopStyleVar();
}

}  // namespace

void ProblemDetail::draw(Ui& ui, const Diagnostic& problem) {
  paragraph(problem_in_words(problem), 0, Font::caption);
  if (problem.fix) {
    fix_button(ui, *problem.fix, ImGui::GetContentRegionAvail().x - px(64));
    ImGui::SameLine();
    label(problem.fix->safe ? "safe" : "a guess", colours().dim, Font::caption);
    const FileDeltas& files = fixed_files_.get(ui.snapshot(), problem.fix, [&] {
      const Result<SnapshotPtr> after = apply_change(ui.snapshot(), problem.fix->change);
      return after ? compare_files(ui.tree(), **after) : FileDeltas();
    });
    for (const FileDelta& file : files) {
      if (file.origin() != problem.origin)
        label(ui.tree().shown_path(file.origin()), colours().dim, Font::caption);
      draw_fix_diff(file);
    }
  }
  label(problem.rule, colours().dim, Font::key);
  ImGui::SameLine();
  if (icon_button(icon::kCopy, "Copy the message")) {
    ImGui::SetClipboardText(diagnostic_text(ui.tree(), problem, Style()).c_str());
  }
}

}  // namespace arcsmith
