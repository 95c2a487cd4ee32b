#include <imgui.h>
#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include "base/text.hpp"
#include "editor/shared/inspector/sections.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"

namespace arcsmith {
namespace {

// As many as fit on each line.
void draw_patterns(const std::vector<DialogueBlock>& blocks, std::optional<size_t> answering,
                   float width) {
  const float right = ImGui::GetCursorScreenPos().x + width;
  for (size_t index = 0; index < blocks.size(); ++index) {
    const bool is_lit = index == answering;
    const std::string& pattern = blocks[index].pattern;
    const std::string_view doubt = doubt_about_pattern(pattern);
    const std::string text = doubt.empty() ? pattern : with_icon(icon::kWarning, pattern);
    const float chip = std::min(text_width(text, Font::key) + px(16), width);
    if (index > 0 && ImGui::GetItemRectMax().x + px(4) + chip <= right) ImGui::SameLine(0, px(4));
    ImGui::Dummy({chip, px(22)});
    const auto [min, max] = item_box();
    canvas().AddRectFilled(min, max, is_lit ? colours().accent : colours().control, px(4));
    paint_text(min + px(8, 0), max - px(6, 0), text, is_lit ? colours().pane : colours().dim,
               Font::key);
    tooltip(doubt);
  }
}

}  // namespace

int DialogueTester::draw(const Ui& ui, Record object, const FormRow& msg) {
  const Tried& tried = tried_.get(ui.snapshot(), {msg.text, said_}, [&] {
    Tried result{dialogue_of(msg.text)};
    if (!said_.empty()) result.answering = answering_block(result.blocks, said_);
    return result;
  });
  if (tried.blocks.empty()) return 0;
  const FormColumns columns;
  const float width = columns.control + columns.control_width - columns.label;
  // Trying changes nothing, so it works on what is read-only too.
  ImGui::PushItemFlag(ImGuiItemFlags_Disabled, false);
  ImGui::Indent(columns.label);
  ImGui::SetNextItemWidth(width);
  if (ImGui::InputTextWithHint("##Say", with_icon(icon::kSay, "Try what a player says").c_str(),
                               &said_))
    redraw_in(0);
  const bool is_in_use = ImGui::IsItemActive();
  draw_patterns(tried.blocks, tried.answering, width);
  if (tried.answering) {
    const DialogueBlock& block = tried.blocks[*tried.answering];
    paragraph("Answers: " + block.answer);
    if (!block.replies.empty()) paragraph("Offers: " + join(block.replies, ", "), colours().dim);
  } else {
    paragraph(said_.empty() ? "The first of these that is found in it answers." : "No answer.",
              colours().dim);
  }
  // The answer may be below the fold.
  if (is_in_use && !ImGui::IsItemVisible()) ImGui::SetScrollHereY(0.9F);
  gap(8);
  ImGui::Unindent(columns.label);
  ImGui::PopItemFlag();
  if (!is_in_use || !tried.answering || msg.line == nullptr || !object) return 0;
  return object.file->line_number(msg.line->value) - 1 +
         line_number_at(msg.text, tried.blocks[*tried.answering].offset);
}

}  // namespace arcsmith
