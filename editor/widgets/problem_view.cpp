#include "editor/widgets/problem_view.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "report/records/diagnostic_report.hpp"

namespace arcsmith {
namespace {

float fix_button_width(std::string_view text) { return text_width(text, Font::caption) + px(16); }

}  // namespace

const char* icon_of(Severity severity) {
  if (severity == Severity::error) return icon::kError;
  return severity == Severity::warning ? icon::kWarning : icon::kInfo;
}

ImU32 colour_of(Severity severity) {
  if (severity == Severity::error) return colours().error;
  return severity == Severity::warning ? colours().warning : colours().dim;
}

void fix_button(Ui& ui, const Fix& fix, float room) {
  const std::string_view text =
      fix_button_width(fix.change.label()) <= room ? std::string_view(fix.change.label()) : "Fix";
  // The label may quote content, so it is painted.
  if (ImGui::Button("###Fix", {fix_button_width(text), ImGui::GetFrameHeight()}))
    ui.submit(fix.change);
  paint_on_item(8, text, colours().accent, Font::caption);
  tooltip(fmt::format("{}\n{}", fix.change.label(),
                      fix.safe ? "This fix is safe, as nothing else can have been meant."
                               : "This is a guess. It can be undone."));
}

void draw_problem_note(Ui& ui, const Diagnostic& problem) {
  const float room =
      ImGui::GetContentRegionAvail().x - fix_button_width("Fix") - ImGui::GetStyle().ItemSpacing.x;
  const std::string text = with_icon(icon_of(problem.severity), problem.message);
  ImGui::Dummy(
      {std::clamp(room, 1.0F, text_width(text, Font::caption) + px(2)), ImGui::GetFrameHeight()});
  paint_on_item(0, text, colour_of(problem.severity), Font::caption);
  tooltip(problem_in_words(problem));
  if (!problem.fix) return;
  ImGui::SameLine();
  fix_button(ui, *problem.fix, ImGui::GetContentRegionAvail().x);
}

void paint_problem_underline(ImVec2 from, float right, Severity severity) {
  const float step = px(2);
  const float visible = std::min(right, canvas().GetClipRectMax().x);
  for (int point = 0; point <= static_cast<int>((visible - from.x) / step); ++point) {
    canvas().PathLineTo(from +
                        ImVec2(step * static_cast<float>(point), point % 2 == 0 ? 0 : -step));
  }
  canvas().PathStroke(colour_of(severity), 0, px(1));
}

}  // namespace arcsmith
