#include <imgui.h>

#include <algorithm>
#include <string_view>

#include "base/diff.hpp"
#include "editor/context/look.hpp"
#include "editor/shared/text/text_editor.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/problem_view.hpp"
#include "formats/file.hpp"
#include "report/records/diagnostic_report.hpp"
#include "search/line_roles.hpp"

namespace arcsmith {
namespace {

ImU32 colour_of_role(TextRole role) {
  if (role == TextRole::keyword) return colours().accent;
  if (role == TextRole::key) return colours().dim;
  if (role == TextRole::name) return blend(colours().accent, colours().added, 0.6F);
  if (role == TextRole::comment) return blend(colours().dim, colours().added, 0.35F);
  return role == TextRole::number ? colours().warning : colours().text;
}

// Paints the line that starts at `offset` of the file, in the current font. `utf8` is how it reads.
void paint_content_line(ImVec2 at, std::string_view utf8, const File& file, uint32_t offset,
                        float opacity) {
  const auto paint = [&](std::string_view piece, ImU32 colour) {
    if (piece.empty()) return;
    const char* begin = piece.data();
    const char* end = begin + piece.size();
    canvas().AddText(at, faded(colour, opacity), begin, end);
    at.x += ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), FLT_MAX, 0, begin, end).x;
  };
  const LineRoles roles = roles_of_line(file, offset, utf8);
  paint(utf8.substr(0, roles.split), colour_of_role(roles.first));
  paint(utf8.substr(roles.split), colour_of_role(roles.rest));
}

// From 1, sorted. Where lines were only removed, it is the one that follows.
std::vector<int> lines_that_differ(const FilePtr& saved, const File& file) {
  std::vector<int> lines;
  if (saved.get() == &file.whole()) return lines;
  for (const Hunk& hunk :
       diff_lines(saved ? std::string_view(saved->bytes()) : "", file.bytes(), 0)) {
    for (const DiffLine& line : hunk) {
      if (line.is == DiffLine::Is::added || hunk.back().is == DiffLine::Is::removed)
        lines.push_back(line.new_number);
    }
  }
  return lines;
}

void underline_problem(const Diagnostic& problem, ImRect box) {
  box.Max.x = std::max(box.Max.x, box.Min.x + px(8));
  paint_problem_underline(box.GetBL(), box.Max.x, problem.severity);
  if (ImGui::IsMouseHoveringRect(box.Min, box.Max)) tooltip(problem_in_words(problem));
}

}  // namespace

void TextEditor::paint_backdrop(const File& file, int line) {
  const Span whole = buffer_.whole_line(line);
  const auto fill = [&](Span span, ImU32 colour) {
    if (span.empty() || span.begin >= whole.end || span.end <= whole.begin) return;
    const ImRect box = grid_.box_of(buffer_, line, span);
    canvas().AddRectFilled(box.Min, box.Max, colour);
  };
  const uint32_t in_view =
      whole.begin + static_cast<uint32_t>(offset_of_column(
                        buffer_.text(whole), static_cast<float>(grid_.columns_shown())));
  for (const Span match : finder_.matches_in(file, {whole.begin, in_view}))
    fill(match, faded(colours().warning, 0.25F));
  fill(buffer_.selection(),
       faded(colours().accent, has_keyboard_ || finder_.is_open() ? 0.4F : 0.15F));
  if (!link_.empty() && whole.contains(link_.begin)) {
    const ImRect box = grid_.box_of(buffer_, line, link_);
    canvas().AddRectFilled(box.GetBL() - px(0, 1), box.Max, colours().accent);
  }
  if (caret_line() == line + 1) {
    const ImRect box = grid_.box_of(buffer_, line, {buffer_.caret(), buffer_.caret()});
    canvas().AddRectFilled(box.Min, box.Max + px(2, 0), colours().accent);
  }
}

void TextEditor::paint(Ui& ui, const File& file, Span subject, int lit_line) {
  const FilePtr saved = ui.workspace().saved()->file(file.origin());
  const std::vector<int>& marks =
      changed_lines_.get(nullptr, {saved, loaded_}, [&] { return lines_that_differ(saved, file); });
  const int first = std::clamp(grid_.first_line() - 1, 0, buffer_.line_count() - 1);
  const int last = std::min(first + grid_.lines_in_page() + 3, buffer_.line_count() - 1);
  const std::vector<const Diagnostic*> problems = ui.problems().within(
      file, {first > 0 ? buffer_.whole_line(first).begin : 0, buffer_.whole_line(last).end});
  for (int line = first; line <= last; ++line) {
    const ImRect row = grid_.row_of(line);
    const Span text = buffer_.span_of(line);
    if (line + 1 == lit_line || line + 1 == caret_line())
      canvas().AddRectFilled(row.Min, row.Max, faded(colours().accent, 0.13F));
    if (std::ranges::binary_search(marks, line + 1))
      canvas().AddRectFilled(row.Min, row.GetBL() + px(3, 0), colours().added);
    canvas().PushClipRect({grid_.text_left(), grid_.box().Min.y}, grid_.box().Max, true);
    paint_backdrop(file, line);
    paint_content_line(grid_.box_of(buffer_, line, text.start()).Min,
                       cells_of(buffer_.text(text), grid_.columns_shown()), file, text.begin,
                       subject.empty() || subject.contains(text.begin) ? 1 : 0.6F);
    ImU32 number_colour = faded(colours().dim, 0.7F);
    // The worst is painted last.
    for (auto each = problems.rbegin(); each != problems.rend(); ++each) {
      const Span span = (*each)->span;
      if (buffer_.line_of(span.begin) != line) continue;
      underline_problem(**each,
                        grid_.box_of(buffer_, line, {span.begin, std::min(span.end, text.end)}));
      number_colour = colour_of((*each)->severity);
    }
    canvas().PopClipRect();
    paint_text_right(row.Min, {grid_.text_left() - px(10), row.Max.y}, std::to_string(line + 1),
                     number_colour, Font::mono);
  }
  if (!completer_.is_shown()) return;
  const Span word = completer_.replaced();
  completer_.paint(ui, grid_.box_of(buffer_, buffer_.line_of(word.begin), word), grid_.box());
}

}  // namespace arcsmith
