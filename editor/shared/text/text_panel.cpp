#include "editor/shared/text/text_panel.hpp"

#include "editor/shared/text/text_editor.hpp"
#include "editor/widgets/panes.hpp"

namespace arcsmith {

TextPanel::TextPanel() : editor_(std::make_unique<TextEditor>()) {}
TextPanel::~TextPanel() = default;

void TextPanel::draw(Ui& ui, const File& file, Span subject, int lit_line) {
  const Pane pane("text", {}, {}, blend(colours().pane, colours().window, 0.5F), kNoScrolling);
  editor_->draw(ui, file, subject, lit_line);
  if (ImGui::IsWindowFocused(ImGuiFocusedFlags_ChildWindows))
    focused_in_frame_ = ImGui::GetFrameCount();
}

void TextPanel::scroll_to(int line) { editor_->scroll_to(line); }

void TextPanel::open_search() { editor_->open_search(); }

bool TextPanel::has_focus() const { return focused_in_frame_ + 1 >= ImGui::GetFrameCount(); }

void TextPanel::answer_for_name(Ui& ui, const File& file) const {
  editor_->answer_for_name(ui, file);
}

int TextPanel::caret_line() const { return has_focus() ? editor_->caret_line() : 0; }

}  // namespace arcsmith
