#include "editor/shared/inspector/inspector.hpp"

#include <fmt/core.h>
#include <imgui_internal.h>

#include <algorithm>

#include "base/text.hpp"
#include "editor/context/ui.hpp"
#include "editor/shared/inspector/field_help.hpp"
#include "editor/shared/records/record_actions.hpp"
#include "editor/shared/text/document_frame.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/name_picker.hpp"
#include "editor/widgets/panes.hpp"
#include "editor/widgets/problem_view.hpp"
#include "edits/fields/field_control.hpp"
#include "edits/fields/set_field.hpp"
#include "edits/fields/shared_form.hpp"
#include "edits/records/copy_on_edit.hpp"
#include "report/records/value_words.hpp"
#include "report/words/figures.hpp"
#include "workspace/snapshot.hpp"
#include "world/objects/archetypes.hpp"
#include "world/objects/load_object.hpp"

namespace arcsmith {
namespace {

void draw_power_figure(std::string_view caption, const std::string& figure, std::string_view help,
                       ImU32 colour = 0) {
  ImGui::BeginGroup();
  label(caption, colours().dim);
  ImGui::SameLine(0, px(6));
  label(figure, colour, Font::strong, text_width(figure, Font::strong) + px(6));
  ImGui::EndGroup();
  tooltip(help);
}

void draw_power_figures(Ui& ui, Record item, const ItemPower& power) {
  ImGui::Indent(px(20));
  draw_power_figure(power.extrapolated ? "Estimated" : "Computed", with_thousands(power.computed),
                    "The power that a random item with the same enchantments would get.");
  same_line_if_fits(px(80));
  draw_power_figure("Stored", with_thousands(power.stored),
                    "Its item_power line. Only this power counts in play.",
                    power.stored == power.computed ? 0 : colours().warning);
  same_line_if_fits(px(124));
  draw_power_figure("Level needed", with_thousands(power.level_needed),
                    "The power of all that a player wears may add up to their level.");
  same_line_if_fits(button_width("Use computed"));
  if (button("Use computed",
             power.stored != power.computed && can_edit(ui.tree(), item.file->origin()))) {
    ui.submit(set_field(ui.tree(), item, ItemPower::kStoredKey, std::to_string(power.computed)));
  }
  if (!power.parts.empty()) {
    draw_power_figure("Enchantments", with_thousands(power.count),
                      "The computed power follows from this count.");
  }
  for (const ItemPower::Part& part : power.parts) {
    same_line_if_fits(text_width(part.label) + px(40));
    draw_power_figure(part.label, with_sign(part.count), "What this adds to the enchantments.");
  }
  ImGui::Unindent(px(20));
}

// What makes up an item's power, beside the power that is stored. `rules` is the state of its
// switch.
void draw_power_section(Ui& ui, Record item, PowerRules& rules) {
  const bool open =
      folding_heading("Item power", segments_width({"Server rules", "2005 manual"}) + px(8));
  ImGui::SameLine();
  choose_segment({"Server rules", "2005 manual"}, rules);
  if (open) draw_power_figures(ui, item, item_power_of(load_object(ui.tree(), item), rules));
  gap(8);
}

// While these are empty they have a button, as most authors come to add to them.
bool is_always_offered(std::string_view group, bool is_gear) {
  if (group == "Combat" || group == "Attributes") return is_gear;
  return group == "Resistances" || group == "Body" || group == "Text";
}

bool is_section_sought(std::string_view words, std::string_view search) {
  return search.empty() || (search.size() > 2 && contains_ignoring_case(words, search));
}

bool has_inventory(Record object, std::string_view search) {
  return object && object.object().role != Role::artifact && is_section_sought("inventory", search);
}

bool has_abilities(const Snapshot& tree, Record object, std::string_view search) {
  return has_inventory(object, "") && object.object().role != Role::part &&
         is_section_sought("spells and skills, abilities", search) &&
         Glance(tree, object).flag("monster");
}

// The problems on lines that have no row: the object's name, and an artifact's header.
std::vector<const Diagnostic*> problems_without_row(const Ui& ui, Record object) {
  if (!object) return {};
  const Span opening{extent_of(Kind::archetype, object).begin, object.object().opening.end};
  std::vector<const Diagnostic*> problems = ui.problems().within(*object.file, opening);
  // The frame has a banner for these.
  std::erase_if(problems, [](const Diagnostic* each) {
    return each->rule == "unclosed-block" || each->rule == "bad-whitespace";
  });
  problems.resize(std::min<size_t>(problems.size(), 2));
  return problems;
}

}  // namespace

bool Inspector::is_listed(const FormRow& row) const {
  const std::string_view wanted = trim(search_);
  if (wanted.empty()) {
    return row.is_shown() || kept_keys_.contains(row.key);
  }
  return contains_ignoring_case(row.key, wanted) || contains_ignoring_case(label_of(row), wanted) ||
         equal_ignoring_case(row.field.group, wanted);
}

bool Inspector::has_listed(std::span<const FormRow> rows) const {
  return std::ranges::any_of(rows, [&](const FormRow& row) { return is_listed(row); });
}

void Inspector::draw_more_fields(std::span<const FormRow> rows) {
  ImGui::SetNextWindowSizeConstraints({px(280), 0}, {FLT_MAX, px(400)});
  if (!ImGui::BeginPopup("more fields")) return;
  for (const FormRow& row : rows) {
    if (is_listed(row) || control_of(row) == FieldControl::inline_animation) continue;
    const IdScope id(row.key);
    if (choice_row(label_of(row), false, row.key)) {
      kept_keys_.insert(row.key);
      key_to_focus_ = row.key;
      search_.clear();
    }
    tooltip(row.field.help);
  }
  ImGui::EndPopup();
}

void Inspector::draw_group(const Form& form, std::string_view group,
                           std::span<const FormRow> rows) {
  if (!has_listed(rows)) return;
  const IdScope id(group);
  const bool open = folding_heading(group, ImGui::GetFrameHeight() + px(4));
  const EditableScope editable(form.ui.tree(), form.subject.objects);
  ImGui::SameLine(0, px(4));
  const bool has_more =
      std::ranges::any_of(rows, [&](const FormRow& row) { return !is_listed(row); });
  if (icon_button(icon::kAdd, fmt::format("Add to {}", group).c_str(), has_more))
    ImGui::OpenPopup("more fields");
  draw_more_fields(rows);
  std::vector<const FormRow*> shown;
  for (const FormRow& row : rows) {
    if (is_listed(row) && (open || !search_.empty() || key_to_focus_ == row.key))
      shown.push_back(&row);
  }
  draw_rows(form, shown);
  const bool has_message = std::ranges::count(rows, "msg", &FormRow::key) > 0;
  if (has_message && form.subject.only() && (open || !search_.empty())) {
    if (const int line = tester_.draw_in_form(form.ui, form.subject.only()); line > 0)
      line_in_use_ = line;
  }
  gap(8);
}

void Inspector::draw_empty_sections(const Form& form,
                                    std::span<const std::span<const FormRow>> groups) {
  const EditableScope editable(form.ui.tree(), form.subject.objects);
  ImGui::Dummy({px(12), 0});
  ImGui::Indent(px(20));  // For the buttons that go to a new line.
  for (const std::span<const FormRow> rows : groups) {
    const std::string_view group = rows.front().field.group;
    const IdScope id(group);
    const std::string text = fmt::format("{}###Add to {}", with_icon(icon::kAdd, group), group);
    same_line_if_fits(button_width(text));
    if (button(text)) ImGui::OpenPopup("more fields");
    draw_more_fields(rows);
  }
  const Record holder = form.subject.only();
  if (has_abilities(form.ui.tree(), holder, "") && !lists_abilities(form))
    draw_ability_buttons(form.ui, holder, picker_);
  if (has_inventory(holder, "") && holder.object().items.empty())
    inventory_.draw_button(form.ui, holder, picker_);
  ImGui::Unindent(px(20));
}

void Inspector::draw_new_key(const Form& form) {
  const std::string key(trim(search_));
  if (key.empty() || has_listed(form.rows) || has_inventory(form.subject.only(), search_) ||
      has_abilities(form.ui.tree(), form.subject.only(), search_))
    return;
  const std::optional<std::string> meant = likely_meant_key(key);
  if (meant && empty_view(fmt::format("No field matches '{}'.", key),
                          fmt::format("Did you mean {}?", *meant)))
    search_ = *meant;
  if (key != first_word(key) || schema().describe(key) != nullptr) return;
  dim_note("Scripts can read keys of your own. Type a value to add this one.");
  const FormRow row = form_row(form.ui.tree(), form.subject.objects.front(), key);
  // The first keystroke moves the row into its group; under the same id it keeps the keyboard.
  const IdScope id(row.field.group);
  const EditableScope editable(form.ui.tree(), form.subject.objects);
  const FormRow* only = &row;
  draw_rows(form, {&only, 1});
}

void Inspector::answer_requests(const Form& form) {
  // The pointer counts, unless the author is at the keyboard.
  const bool at_keyboard = ImGui::IsAnyItemActive() || ImGui::GetIO().NavVisible;
  const bool by_focus = hovered_key_.empty() || (at_keyboard && !focused_key_.empty());
  const auto row =
      std::ranges::find(form.rows, by_focus ? focused_key_ : hovered_key_, &FormRow::key);
  focused_key_.clear();
  hovered_key_.clear();
  if (row == form.rows.end()) return;
  key_at_hand_ = row->key;
  if (form.ui.take(Ask::help)) form.ui.show_dialog(field_help_dialog(*row));
  if (!row->field.names || row->text.empty() || row->field.means_no_name(row->text)) return;
  if (form.ui.take(Ask::definition)) open_definition(form.ui, *row->field.names, row->text);
  if (by_focus && at_keyboard && form.ui.take(Ask::uses))
    show_uses(form.ui, *row->field.names, row->text);
}

void Inspector::draw_search(const Form& form) {
  if (document_has_focus() && form.ui.take(Ask::find)) focus_next_field();
  const bool is_filtered = !search_.empty();
  const SearchInput input = search_input(
      "##Find a field", "Find a field", search_,
      ImGui::GetContentRegionAvail().x - (is_filtered ? button_width("Show all") + px(4) : 0));
  if (is_filtered) {
    ImGui::SameLine(0, px(4));
    if (button("Show all")) search_.clear();
  }
  if (input.changed) ImGui::SetNextWindowScroll({0, 0});
  if (!input.entered && input.step <= 0) return;
  const std::string_view wanted = trim(search_);
  auto best = std::ranges::find_if(form.rows, [&](const FormRow& row) {
    return equal_ignoring_case(row.key, wanted) || equal_ignoring_case(label_of(row), wanted);
  });
  if (best == form.rows.end())
    best = std::ranges::find_if(form.rows, [&](const FormRow& row) { return is_listed(row); });
  key_to_focus_ = best != form.rows.end() ? best->key : std::string(wanted);
}

const std::vector<Ability>& Inspector::abilities(const Form& form) {
  const Record monster = form.subject.only();
  return abilities_.get(form.ui.snapshot(), monster,
                        [&] { return abilities_of(form.ui.tree(), monster); });
}

bool Inspector::lists_abilities(const Form& form) {
  const Record monster = form.subject.only();
  return has_abilities(form.ui.tree(), monster, search_) &&
         (!search_.empty() || !abilities(form).empty());
}

Record Inspector::draw_fields(const Form& form) {
  Ui& ui = form.ui;
  const Rows& rows = form.rows;
  // The sections that are not rows are of one object, and a search leaves them out.
  const Record object = search_.empty() ? form.subject.only() : Record();
  const bool is_artifact = object && object.object().role == Role::artifact;
  const bool has_power = object && !is_artifact && counts_when_worn(load_object(ui.tree(), object));
  choose_columns();
  const FormColumns columns(aligned_width());
  if (is_artifact) draw_artifact_section(ui, object, columns, refusal_, picker_);
  if (object && is_copy_of_archetype(object.object()))
    draw_item_archetype(ui, object, columns, picker_);
  const bool lists_inventory =
      has_inventory(form.subject.only(), search_) && (!object || !object.object().items.empty());
  std::vector<std::span<const FormRow>> empty_groups;
  Record clicked_item;
  for (auto first = rows.begin(); first != rows.end();) {
    const std::string_view group = first->field.group;
    const auto last = std::find_if(first, rows.end(),
                                   [&](const FormRow& row) { return row.field.group != group; });
    if (group == "Combat" && has_power) draw_power_section(ui, object, power_rules_);
    if (group == "Movement" && lists_inventory)
      clicked_item = inventory_.draw(ui, form.subject.only(), picker_);
    if (is_always_offered(group, has_power || is_artifact) && !has_listed({first, last}))
      empty_groups.emplace_back(first, last);
    draw_group(form, group, {first, last});
    if (group == "Combat" && lists_abilities(form))
      draw_abilities(ui, form.subject.only(), abilities(form), picker_);
    first = last;
  }
  if (search_.empty()) draw_empty_sections(form, empty_groups);
  if (is_artifact) {
    gap(8);
    draw_artifact_outcomes(ui, outcomes_.get(ui.snapshot(), object,
                                             [&] { return artifact_outcomes(ui.tree(), object); }));
  }
  draw_new_key(form);
  gap(8);
  return clicked_item;
}

Record Inspector::draw(Ui& ui, const FormSubject& subject) {
  const SnapshotPtr& on_disk = ui.workspace().saved();
  const Record only = subject.only();
  const bool is_in_map = only && only.file->format() == Format::map;
  Record lower = only ? overridden_by(ui.tree(), only) : Record();
  if (is_in_map) lower = ui.tree().find(Kind::archetype, only.object_name());
  const Form form{
      ui,
      subject,
      rows_.get(ui.snapshot(), subject.objects,
                [&] { return shared_rows(ui.tree(), subject.objects); }),
      saved_rows_.get(on_disk, subject.saved, [&] { return shared_rows(*on_disk, subject.saved); }),
      lower_rows_.get(ui.snapshot(), lower,
                      [&] { return lower ? form_rows(ui.tree(), lower) : Rows(); }),
      is_in_map,
      typical_.get(ui.snapshot(), only, [&] {
        return only ? typical_values(ui.tree(), only) : std::vector<TypicalValue>();
      })};
  for (const Rows* others : {&form.saved_rows, &form.lower_rows}) {
    for (const FormRow& other : *others) {
      if (other.line != nullptr) kept_keys_.insert(other.key);
    }
  }
  answer_requests(form);
  draw_search(form);
  line_in_use_ = 0;
  Record clicked_item;
  // Under the fields, so that none moves when one of these comes or goes.
  const std::vector<const Diagnostic*> problems = problems_without_row(ui, subject.only());
  {
    const Pane pane("fields",
                    {0, -ImGui::GetFrameHeightWithSpacing() * static_cast<float>(problems.size())},
                    {}, 0, ImGuiWindowFlags_AlwaysVerticalScrollbar);
    // Rows are lower here than elsewhere, so that more of them fit.
    ImGui::PushStyleVarY(ImGuiStyleVar_FramePadding, ImGui::GetStyle().FramePadding.y - px(2));
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, px(3));
    clicked_item = draw_fields(form);
    ImGui::PopStyleVar(2);
  }
  for (const Diagnostic* problem : problems) {
    const IdScope id(problem->message);
    draw_problem_note(ui, *problem);
  }
  last_pointed_line_ = subject.pointed_line;
  return clicked_item;
}

}  // namespace arcsmith
