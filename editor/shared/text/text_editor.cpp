#include "editor/shared/text/text_editor.hpp"

#include <algorithm>
#include <utility>

#include "editor/shared/records/record_actions.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/name_picker.hpp"
#include "editor/widgets/panes.hpp"
#include "edits/records/copy_on_edit.hpp"
#include "world/fields/field_value.hpp"
#include "world/names/references.hpp"

namespace arcsmith {
namespace {

bool is_plain_text(std::string_view bytes) {
  return bytes.find('\0') == std::string_view::npos && !bytes.starts_with("\xFF\xFE") &&
         !bytes.starts_with("\xFE\xFF");
}

}  // namespace

void TextEditor::follow(const File& file, Span subject) {
  const uint32_t old_subject = std::exchange(subject_begin_, subject.begin);
  if (loaded_.get() == &file && !is_ahead_) return;
  const bool is_other_file = !loaded_ || loaded_->origin() != file.origin();
  // Undo takes the keyboard away, but the author means to go on typing.
  const bool is_undone = has_keyboard_ && ImGui::GetActiveID() == 0 && !is_ahead_ && !is_other_file;
  const uint32_t caret = buffer_.caret();
  if (buffer_.follow(file.bytes(), is_undone)) {
    completer_.close();
    if (is_undone) grid_.reveal(buffer_, buffer_.caret());
    wants_keyboard_ = is_undone;
  }
  // The record may have been copied to another layer while it was typed in.
  if (is_other_file) {
    buffer_.move_to(subject.begin + std::max(caret, old_subject) - old_subject);
    if (loaded_) grid_.reveal(buffer_, buffer_.caret());
  }
  loaded_ = file.shared_from_this();
  is_ahead_ = false;
  is_text_ = is_plain_text(file.bytes());
}

void TextEditor::follow_lit_line(int lit_line) {
  if (lit_line != std::exchange(last_lit_line_, lit_line) && lit_line > 0 &&
      !grid_.shows(lit_line - 1)) {
    grid_.bring_to_top(lit_line - 1);
  }
  if (line_to_show_ <= 0) return;
  const int line = std::min(std::exchange(line_to_show_, 0), buffer_.line_count()) - 1;
  grid_.bring_to_top(line);
  buffer_.move_to(buffer_.span_of(line).begin);
}

void TextEditor::answer_for_name(Ui& ui, const File& file) const {
  if (!ui.is_asked(Ask::definition) && !ui.is_asked(Ask::uses)) return;
  const std::optional<NameAt> found = name_at(ui.tree(), file, buffer_.caret());
  if (!found) return;
  if (ui.take(Ask::definition)) open_definition(ui, found->kind, found->name);
  if (ui.take(Ask::uses)) show_uses(ui, found->kind, found->name);
}

void TextEditor::draw_search(Ui& ui, const File& file) {
  if (std::exchange(wants_search_, false)) finder_.open(buffer_);
  TextFinder::Did did = TextFinder::Did::nothing;
  if (finder_.is_open())
    did = finder_.draw(ui, file, buffer_, is_text_ && can_edit(ui.tree(), file.origin()));
  if (ImGui::IsWindowFocused(ImGuiFocusedFlags_ChildWindows) && ImGui::IsKeyPressed(ImGuiKey_F3) &&
      finder_.step(file, buffer_, !ImGui::GetIO().KeyShift)) {
    did = TextFinder::Did::select;
  }
  if (did == TextFinder::Did::close) wants_keyboard_ = true;
  if (did != TextFinder::Did::select) return;
  const int line = buffer_.line_of(buffer_.caret());
  if (!grid_.shows(line)) grid_.bring_to_top(line);
  grid_.reveal(buffer_, buffer_.caret());
  completer_.close();
}

ImGuiID TextEditor::item_id() const {
  const IdScope scope(undo_step_);
  return ImGui::GetID("##File text");
}

void TextEditor::take_keyboard() {
  ImGuiWindow* window = ImGui::GetCurrentWindow();
  ImGui::FocusWindow(window);
  ImGui::SetActiveID(item_id(), window);
  ImGui::SetFocusID(item_id(), window);
  has_keyboard_ = true;
}

// What is typed elsewhere is another undo step.
void TextEditor::note_caret_move() {
  completer_.close();
  grid_.reveal(buffer_, buffer_.caret());
  if (!std::exchange(step_has_edits_, false)) return;
  ++undo_step_;
  take_keyboard();
}

// At most once in a frame, so the splice is one of the file as it is.
void TextEditor::write(Ui& ui, const File& file, std::string_view utf8) {
  Result<std::string> bytes = in_encoding_of(file, utf8);
  if (!is_text_) bytes = Error{file.path() + " is UTF-16 or no text, so it cannot be typed in"};
  if (!can_edit(ui.tree(), file.origin())) bytes = layer_for_copy(ui.tree(), file.origin()).error();
  if (!bytes) return ui.submit(bytes.error());
  Splice splice = buffer_.write(*bytes);
  ui.submit(Change("Edit the text of " + file.path()).edit(file, {std::move(splice)}));
  is_ahead_ = step_has_edits_ = true;
  grid_.reveal(buffer_, buffer_.caret());
}

void TextEditor::handle_mouse(Ui& ui, const File& file, bool hovered) {
  const ImGuiIO& io = ImGui::GetIO();
  is_selecting_ = is_selecting_ && has_keyboard_ && ImGui::IsMouseDown(ImGuiMouseButton_Left);
  if ((!hovered && !is_selecting_) || !ImGui::IsMousePosValid()) return;
  const uint32_t offset = grid_.offset_at(buffer_, io.MousePos);
  if (is_selecting_) {
    buffer_.move_to(offset, true);
    grid_.reveal(buffer_, offset);
    if (!hovered) redraw_in(0.03F);
    return;
  }
  const int clicks = ImGui::GetMouseClickedCount(ImGuiMouseButton_Left);
  const std::optional<NameAt> name = io.KeyCtrl ? name_at(ui.tree(), file, offset) : std::nullopt;
  ImGui::SetMouseCursor(name ? ImGuiMouseCursor_Hand : ImGuiMouseCursor_TextInput);
  if (name) link_ = name->span;
  if (clicks == 0) return;
  if (name) return open_definition(ui, name->kind, name->name);
  take_keyboard();
  buffer_.move_to(offset, io.KeyShift);
  if (clicks == 2) buffer_.select(buffer_.word_at(offset));
  if (clicks > 2) buffer_.select(buffer_.whole_line(buffer_.line_of(offset)));
  is_selecting_ = clicks == 1;
  note_caret_move();
}

void TextEditor::handle_keys(Ui& ui, const File& file) {
  if (ImGui::IsKeyPressed(ImGuiKey_Escape, false)) {
    ImGui::ClearActiveID();
    has_keyboard_ = false;
    return;
  }
  if (ImGui::GetIO().KeyCtrl && ImGui::IsKeyPressed(ImGuiKey_Space)) completer_.open(true);
  if (keys_.move(buffer_, grid_.lines_in_page())) note_caret_move();
  const std::optional<std::string> typed = TextKeys::edit(buffer_);
  if (!typed) return;
  const bool goes_on =
      typed->empty() ? completer_.is_shown() : typed->find('\n') == std::string::npos;
  write(ui, file, *typed);
  if (goes_on) {
    completer_.open(false);
  } else {
    completer_.close();
  }
}

void TextEditor::handle_input(Ui& ui, const File& file) {
  ImGuiContext& context = *GImGui;
  const ImGuiID id = item_id();
  ImGui::ItemAdd(grid_.box(), id);
  const bool hovered = ImGui::ItemHoverable(grid_.box(), id, 0);
  has_keyboard_ = context.ActiveId == id;
  if (has_keyboard_ && !hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
    ImGui::ClearActiveID();
    has_keyboard_ = false;
  }
  // The Enter or Escape that gives it the keyboard is not typed.
  const bool is_entered = !has_keyboard_ && context.NavActivateId == id;
  const bool is_given_back = wants_keyboard_ && !ImGui::IsMouseDown(ImGuiMouseButton_Left);
  const bool reads_keys = has_keyboard_;
  if (is_entered || is_given_back) take_keyboard();
  wants_keyboard_ = wants_keyboard_ && !has_keyboard_;

  link_ = {};
  if (!has_keyboard_) completer_.close();
  completer_.update(ui, file, buffer_.caret());
  const TextCompleter::Input completion = completer_.take_input();
  if (completion.chosen) {
    buffer_.select(completion.chosen->span);
    write(ui, file, completion.chosen->bytes);
    if (completion.chosen->bytes.ends_with(' ')) completer_.open(true);
  }
  if (!completion.is_taken) handle_mouse(ui, file, hovered);
  if (!completion.is_taken && reads_keys) handle_keys(ui, file);
  if (!has_keyboard_)
    return ImGui::RenderNavCursor(grid_.box(), id, ImGuiNavRenderCursorFlags_Compact);
  TextKeys::claim(item_id());
  context.ActiveIdAllowOverlap = !is_selecting_;
}

void TextEditor::draw_lines(Ui& ui, const File& file, Span subject, int lit_line) {
  const Pane pane("lines", {}, {}, 0, kNoScrolling);
  const FontScope font(Font::mono);
  grid_.lay_out(buffer_);
  follow_lit_line(lit_line);
  if (grid_.scroll(buffer_) && has_keyboard_) wants_keyboard_ = true;
  handle_input(ui, file);
  paint(ui, file, subject, lit_line);
}

void TextEditor::draw(Ui& ui, const File& file, Span subject, int lit_line) {
  const Pane pane("text", {}, {}, blend(colours().pane, colours().window, 0.5F), kNoScrolling);
  follow(file, subject);
  draw_search(ui, file);
  draw_lines(ui, file, subject, lit_line);
  if (ImGui::IsWindowFocused(ImGuiFocusedFlags_ChildWindows))
    focused_in_frame_ = ImGui::GetFrameCount();
}

}  // namespace arcsmith
