#include "text_panel.hpp"

#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <utility>

#include "diff.hpp"
#include "encoding.hpp"
#include "labels.hpp"
#include "panes.hpp"
#include "problem_view.hpp"
#include "text.hpp"
#include "text_colours.hpp"

namespace arcsmith {
namespace {

// A byte order mark cannot be seen, so nothing may be typed in front of it.
Span editable_span(const File& file) {
  return {offset_of_line(file.bytes(), 1), static_cast<uint32_t>(file.bytes().size())};
}

int drop_beyond_latin1(ImGuiInputTextCallbackData* data) {
  if (data->EventChar <= 0xFF) return 0;
  static_cast<Ui*>(data->UserData)
      ->submit(Error{"this file is in Latin-1, which lacks a character that you typed"});
  return 1;
}

std::vector<int> lines_that_differ(const FilePtr& saved, const File& file) {
  std::vector<int> lines;
  if (saved.get() == &file) return lines;
  for (const Hunk& hunk : diff_lines(saved ? saved->bytes() : std::string(), file.bytes(), 0)) {
    for (const DiffLine& line : hunk) {
      if (line.is == DiffLine::Is::added || hunk.back().is == DiffLine::Is::removed)
        lines.push_back(line.new_number);
    }
  }
  return lines;
}

bool is_inside_text_block(const File& file, uint32_t offset) {
  const std::vector<Object>& objects = file.parsed().objects;
  const auto after = std::ranges::upper_bound(
      objects, offset, {}, [](const Object& each) { return each.opening.begin; });
  if (after == objects.begin()) return false;
  for (int index = static_cast<int>(after - objects.begin()) - 1; index != kNoRecord;
       index = objects[index].owner) {
    for (const Line& line : objects[index].lines) {
      if (line.field && line.field->kind == ValueKind::block && line.value.contains(offset))
        return true;
    }
  }
  return false;
}

// `line` is drawn at `at`, and starts at `offset` in its file.
void underline_problems(const std::vector<const Diagnostic*>& problems, std::string_view line,
                        uint32_t offset, ImVec2 at) {
  const auto left_of = [&](uint32_t place) {
    const std::string_view before = line.substr(0, std::max(place, offset) - offset);
    return at.x + ImGui::CalcTextSize(before.data(), before.data() + before.size()).x;
  };
  // The worst is painted last.
  for (auto each = problems.rbegin(); each != problems.rend(); ++each) {
    const Diagnostic& problem = **each;
    const float left = left_of(problem.span.begin);
    const ImVec2 max{std::max(left_of(problem.span.end), left + px(8)),
                     at.y + ImGui::GetFontSize()};
    paint_problem_underline({left, max.y}, max.x, problem.severity);
    if (ImGui::IsMouseHoveringRect({left, at.y}, max)) tooltip(problem_in_words(problem));
  }
}

}  // namespace

void TextPanel::load(const File& file) {
  loaded_ = file.shared_from_this();
  is_typed_in_ = false;
  const std::string_view bytes = file.text(editable_span(file));
  encoding_ = is_utf8(bytes) ? Encoding::utf8 : Encoding::latin1;
  text_ = replace_all(encoding_ == Encoding::utf8 ? std::string(bytes) : latin1_to_utf8(bytes),
                      "\r\n", "\n");
  if (text_.find('\0') == std::string::npos) return;
  encoding_ = Encoding::binary;
  text_ = printable(text_, "\n\t");
}

void TextPanel::submit(Ui& ui, const File& file) const {
  const std::string bytes = encoding_ == Encoding::utf8 ? text_ : *utf8_to_latin1(text_);

  ui.submit(Change("Edit the text of " + file.path())
                .edit(file, splices_for_lines(file.bytes(), editable_span(file), bytes)));
}

void TextPanel::paint(const LiveCheck& check, const File& file, ImVec2 origin, ImVec2 scroll,
                      Span subject, int lit_line) const {
  ImDrawList& canvas = *ImGui::GetWindowDrawList();
  const ImVec2 min = ImGui::GetWindowPos();
  const ImVec2 max = min + ImGui::GetWindowSize() - ImVec2(ImGui::GetStyle().ScrollbarSize, 0);
  const float height = ImGui::GetFontSize();
  LineReader in_file(file.bytes());
  std::string_view rest = text_;
  for (int number = 1; number <= first_visible_line_ + visible_lines_ && !rest.empty(); ++number) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    const uint32_t offset = in_file.offset();
    in_file.next();
    if (number < first_visible_line_ - 1) continue;
    const float top = origin.y + static_cast<float>(number - 1) * height - scroll.y;
    const ImVec2 row_max{max.x, top + height};
    if (number == lit_line || number == caret_line_)
      canvas.AddRectFilled({min.x, top}, row_max, faded(colours().accent, 0.13F));
    if (std::ranges::binary_search(*marks_, number))
      canvas.AddRectFilled({min.x, top}, {min.x + px(3), row_max.y}, colours().added);
    const std::vector<const Diagnostic*> problems = check.within(file, {offset, in_file.offset()});
    paint_text_right(
        {min.x, top}, {min.x + gutter_, row_max.y}, std::to_string(number),
        problems.empty() ? faded(colours().dim, 0.7F) : colour_of(problems.front()->severity),
        Font::mono);
    canvas.PushClipRect({origin.x, min.y}, max, true);
    paint_content_line({origin.x - scroll.x, top}, line, is_inside_text_block(file, offset),
                       subject.empty() || subject.contains(offset) ? 1 : 0.55F);
    underline_problems(problems, line, offset, {origin.x - scroll.x, top});
    canvas.PopClipRect();
  }
}

void TextPanel::draw(Ui& ui, const File& file, Span subject, int lit_line) {
  const Pane pane("text", {}, {}, blend(colours().pane, colours().window, 0.5F), kNoScrolling);
  const FontScope font(Font::mono);
  const ImGuiID id = ImGui::GetID("##File text");
  // While it has the keyboard, ImGui's copy is the one that counts.
  if (ImGui::GetActiveID() != id && (loaded_.get() != &file || is_typed_in_)) load(file);
  const FilePtr saved = ui.workspace().saved()->file(file.origin());
  marks_ = &changed_lines_.get(nullptr, {saved, file.shared_from_this()},
                               [&] { return lines_that_differ(saved, file); });

  const bool lit_is_hidden =
      lit_line < first_visible_line_ || lit_line >= first_visible_line_ + visible_lines_ - 1;
  if (lit_line != std::exchange(last_lit_line_, lit_line) && lit_line > 0 && lit_is_hidden)
    line_to_show_ = lit_line;
  if (line_to_show_ > 0) {
    ImGui::SetNextWindowScroll(
        {-1, static_cast<float>(std::max(line_to_show_ - 4, 0)) * ImGui::GetFontSize()});
    // A new window knows its height only after its first frame.
    if (visible_lines_ > 0) line_to_show_ = 0;
  }
  gutter_ = text_width(std::to_string(std::max(file.line_number(editable_span(file).finish()), 99)),
                       Font::mono) +
            px(12);
  ImGui::SetCursorPosX(gutter_ + px(2));
  const ImVec2 origin = ImGui::GetCursorScreenPos() + ImGui::GetStyle().FramePadding;
  const bool read_only = encoding_ == Encoding::binary || ui.tree().is_read_only(file.origin());
  // ImGui edits and draws the caret and the selection; the text itself is ours to colour.
  ImGui::PushStyleColor(ImGuiCol_Text, 0U);
  ImGui::PushStyleColor(ImGuiCol_FrameBg, 0U);
  ImGui::PushStyleColor(ImGuiCol_NavCursor, 0U);
  const bool edited = ImGui::InputTextMultiline(
      "##File text", &text_, ImGui::GetContentRegionAvail(),
      ImGuiInputTextFlags_NoUndoRedo | ImGuiInputTextFlags_AllowTabInput |
          (read_only ? ImGuiInputTextFlags_ReadOnly : 0) |
          (encoding_ == Encoding::latin1 ? ImGuiInputTextFlags_CallbackCharFilter : 0),
      drop_beyond_latin1, &ui);
  ImGui::PopStyleColor(3);
  is_typed_in_ = is_typed_in_ || edited;
  if (edited) submit(ui, file);

  const ImGuiInputTextState* state =
      ImGui::GetActiveID() == id ? ImGui::GetInputTextState(id) : nullptr;
  // Escape would take back everything typed since the click; here it only leaves the text.
  if (state != nullptr) ImGui::GetInputTextState(id)->TextToRevertTo = state->TextA;
  caret_line_ = state ? line_number_at(text_, static_cast<uint32_t>(state->GetCursorPos())) : 0;
  const ImVector<ImGuiWindow*>& children = ImGui::GetCurrentWindow()->DC.ChildWindows;
  const ImVec2 scroll{state ? state->Scroll.x : 0,
                      children.empty() ? 0 : children.back()->Scroll.y};
  first_visible_line_ = 1 + static_cast<int>(scroll.y / ImGui::GetFontSize());
  visible_lines_ = 1 + static_cast<int>(ImGui::GetWindowHeight() / ImGui::GetFontSize());
  paint(ui.problems(), file, origin, scroll, subject, lit_line);
}

}  // namespace arcsmith
