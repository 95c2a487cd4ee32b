#include "editor/panels/story/block_form.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "base/text.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/problem_view.hpp"
#include "world/formulae/formulae.hpp"
#include "world/objects/artifacts.hpp"
#include "world/objects/load_object.hpp"

namespace arcsmith {
namespace {

// The artifacts that are allowed on the first thing that the formula makes.
std::vector<SearchList::Choice> artifacts_for_formula(const Snapshot& tree, Record formula) {
  const std::vector<std::string_view> made = formula_of(formula).archetypes;
  const Record archetype = made.empty() ? Record() : tree.find(Kind::archetype, made.front());
  if (!archetype) return {};
  const ObjectValues item = load_object(tree, archetype);
  std::vector<SearchList::Choice> choices;
  for (const std::string_view name : tree.names(Kind::artifact)) {
    if (find_artifact(tree, name, item, made.front()))
      choices.push_back({std::string(name), Kind::artifact});
  }
  return choices;
}

}  // namespace

std::optional<std::string> text_to_apply(Ui& ui, const Typed& typed) {
  if (typed.is == Typed::Is::pending) ui.cancel_gesture();
  const bool applies = typed.is == Typed::Is::value || typed.is == Typed::Is::cleared;
  return applies ? std::optional(typed.text) : std::nullopt;
}

void draw_problems_within(Ui& ui, const File& file, Span span) {
  int number = 0;
  for (const Diagnostic* problem : ui.problems().within(file, span)) {
    const IdScope id(++number);
    ImGui::SetCursorPosX(FormColumns().label);
    draw_problem_note(ui, *problem);
  }
}

std::vector<SearchList::Choice> quest_choices(const Snapshot& tree) {
  std::vector<SearchList::Choice> choices;
  for (const NamedRecord& quest : tree.winners(Kind::quest))
    choices.push_back(
        {std::string(quest.name), Kind::quest, std::string(block_value(quest.record, "title"))});
  std::ranges::sort(choices, {}, &SearchList::Choice::name);
  return choices;
}

std::optional<std::string> BlockForm::pick(Ui& ui, bool clicked, Record block,
                                           const BlockField& field) {
  if (field.names == Kind::archetype) {
    const std::optional<KindAndName> dropped = dropped_record({Kind::archetype});
    return dropped ? dropped->name : picker_.for_kind(ui, clicked, Kind::archetype);
  }
  if (field.names != Kind::quest && field.names != Kind::artifact)
    return picker_.for_field(ui, clicked, schema().field(field.key));
  const auto chosen = picker_.among(ui, clicked, "Search", [&] {
    return field.names == Kind::quest ? quest_choices(ui.tree())
                                      : artifacts_for_formula(ui.tree(), block);
  });
  return chosen ? std::optional(chosen->name) : std::nullopt;
}

std::optional<std::string> BlockForm::draw_name(Ui& ui, Record block, const BlockField& field,
                                                std::string_view name, bool can_go) {
  const std::string id = fmt::format("##{}", field.label);
  const float width = FormColumns().control_width - ImGui::GetFrameHeight();
  const bool clicked = field.names
                           ? record_button(ui, id.c_str(), *field.names, name, "None", width)
                           : drop_down_button(id.c_str(), name.empty() ? "None" : name, width,
                                              name.empty() ? colours().dim : 0);
  std::optional<std::string> chosen = pick(ui, clicked, block, field);
  if (name.empty()) return chosen;
  ImGui::SameLine(0, 0);
  if (field.names && icon_button(icon::kJump, "Open it")) open_definition(ui, *field.names, name);
  if (field.names) ImGui::SameLine(0, 0);
  return icon_button(icon::kClose, "Remove it", can_go) ? "" : chosen;
}

std::optional<std::string> BlockForm::draw_names(Ui& ui, Record block, const BlockField& field) {
  const std::string text = block_field_text(block, field);
  const std::vector<std::string_view> old = words_of(text, ",");
  std::vector<std::string> names(old.begin(), old.end());
  bool is_changed = false;
  for (size_t index = 0; index < old.size(); ++index) {
    const IdScope id(static_cast<int>(index));
    if (const auto name =
            draw_name(ui, block, field, old[index], old.size() > 1 || field.key != "arch")) {
      names[index] = *name;
      is_changed = true;
    }
    ImGui::SetCursorPosX(FormColumns().control);
  }
  const bool adds = button(with_icon(
      icon::kAdd, fmt::format("{}###Add to {}", old.empty() ? "Add" : "Or another", field.label)));
  if (const auto name = pick(ui, adds, block, field)) {
    names.push_back(*name);
    is_changed = true;
  }
  std::erase(names, "");
  return is_changed ? std::optional(join(names, ",")) : std::nullopt;
}

std::optional<std::string> BlockForm::draw_control(Ui& ui, Record block, const BlockField& field) {
  using Takes = BlockField::Takes;
  const std::string text = block_field_text(block, field);
  const std::string id = fmt::format("##{}", field.label);
  if (field.takes == Takes::name) return draw_name(ui, block, field, text, true);
  if (field.takes == Takes::names) return draw_names(ui, block, field);
  if (field.takes == Takes::flag || field.takes == Takes::bare_flag) {
    const bool is_on = read_integer(text) != 0;
    return check_box(id, is_on) ? std::optional<std::string>(is_on ? "" : "1") : std::nullopt;
  }
  if (field.takes == Takes::number)
    return text_to_apply(ui, value_input(id.c_str(), text, "0", InputKind::integer, px(96)));
  if (field.takes == Takes::text)
    return text_to_apply(
        ui, value_input(id.c_str(), text, "", InputKind::text, FormColumns().control_width));
  // Prose takes the whole width, under its label.
  ImGui::NewLine();
  ImGui::SetCursorPosX(FormColumns().label);
  return text_to_apply(
      ui, value_input(id.c_str(), text, "", InputKind::paragraphs,
                      FormColumns().control + FormColumns().control_width - FormColumns().label));
}

void BlockForm::draw(Ui& ui, Record block, std::initializer_list<std::string_view> keys) {
  const File& file = *block.file;
  const EditableScope editable(ui.tree(), {&block, 1});
  const std::span<const BlockField> fields = fields_of_block(block);
  for (const std::string_view key : keys) {
    const BlockField& field = *std::ranges::find(fields, key, &BlockField::key);
    const IdScope id(key);
    const Line* line = file.last_line(block.block().lines, key);
    const Span span = key == "Object"   ? block.block().opening
                      : line != nullptr ? line->whole
                                        : Span();
    FormColumns().draw_label(field.label, key, !block_field_text(block, field).empty(), field.help);
    const std::string row = fmt::format("{} {}", block.index, key);
    if (const std::optional<std::string> value = draw_control(ui, block, field))
      refusal_.submit(ui, row, set_block_field(ui.tree(), block, key, *value));
    if (ImGui::IsItemActive() && !span.empty()) line_in_use_ = file.line_number(span);
    refusal_.draw(row);
    if (!span.empty()) draw_problems_within(ui, file, span);
  }
}

}  // namespace arcsmith
