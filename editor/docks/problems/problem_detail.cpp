#include "editor/docks/problems/problem_detail.hpp"

#include <algorithm>

#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/problem_view.hpp"
#include "report/records/diagnostic_report.hpp"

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

void draw_fixed_files(const Snapshot& tree, const Diagnostic& problem, const FileDeltas& files) {
  const bool moves = std::ranges::count(files, nullptr, &FileDelta::after) > 0;
  for (const FileDelta& file : files) {
    const std::string path = tree.shown_path(file.origin());
    if (moves && (!file.before || !file.after)) {
      paragraph((file.after ? "+ " : "- ") + path, file.after ? colours().added : colours().error,
                Font::caption);
      continue;
    }
    if (file.origin() != problem.origin) label(path, colours().dim, Font::caption);
    if (file.format() != Format::image) draw_fix_diff(file);
  }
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
    draw_fixed_files(ui.tree(), problem, files);
  }
  label(problem.rule, colours().dim, Font::key);
  ImGui::SameLine();
  if (icon_button(icon::kCopy, "Copy the message")) {
    ImGui::SetClipboardText(diagnostic_text(ui.tree(), problem, Style()).c_str());
  }
}

}  // namespace arcsmith
