#include "editor/shared/inspector/field_help.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/panes.hpp"
#include "report/records/value_words.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {
namespace {

void draw_help_fact(std::string_view name, std::string_view text) {
  if (text.empty()) return;
  label(name, colours().dim, Font::body, px(96));
  ImGui::SameLine();
  ImGui::AlignTextToFramePadding();
  paragraph(text);
}

class FieldHelpDialog final : public Dialog {
 public:
  explicit FieldHelpDialog(FormRow row) : row_(std::move(row)) {}

  const char* title() const override { return "Help on this field"; }

  bool draw(Ui&) override {
    const Field& field = row_.field;
    label(label_of(row_), 0, Font::strong);
    ImGui::SameLine();
    label(row_.key, colours().dim, Font::mono);
    paragraph(field.help);
    gap(8);
    draw_help_fact("Takes", what_a_field_takes(field));
    draw_help_fact("If not set", field.default_text);
    draw_help_fact("Replaced by", field.successor);
    const Field* general = schema().describe(row_.key);
    if (general != nullptr && general->help != field.help)
      draw_help_fact("Elsewhere", fmt::format("{}: {}", general->label, general->help));
    if (field.table != nullptr) draw_values(*field.table);
    gap(8);
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    return !button("Close");
  }

 private:
  static void draw_values(const WordTable& table) {
    const float row = px(24);
    const Pane pane("values",
                    {0, row * static_cast<float>(std::min<size_t>(table.words.size(), 9))}, {});
    for_visible_rows(table.words.size(), row, [&](size_t index) {
      const WordTable::Word& word = table.words[index];
      list_row("##value", false, row);
      const auto [min, max] = item_box();
      paint_text_right(min, {min.x + px(88), max.y}, std::to_string(word.value), colours().dim,
                       Font::mono);
      paint_text(min + px(104, 0), max, capitalised(spoken(word.word)));
      paint_text(min + px(310, 0), max, word.note, colours().dim, Font::caption);
    });
  }

  FormRow row_;  // Its line is never looked at.
};

}  // namespace

std::string short_field_help(const FormRow& row) {
  std::string help = fmt::format("{} ({})\n{}", label_of(row), row.key, row.field.help);
  if (!row.field.successor.empty())
    help += fmt::format("\nOld; what replaces it: {}.", row.field.successor);
  return help + "\nF1 for more";
}

std::unique_ptr<Dialog> field_help_dialog(const FormRow& row) {
  return std::make_unique<FieldHelpDialog>(row);
}

}  // namespace arcsmith
