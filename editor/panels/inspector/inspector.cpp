#include "inspector.hpp"

#include <fmt/core.h>
#include <imgui_internal.h>

#include <algorithm>

#include "controls.hpp"
#include "icons.hpp"
#include "labels.hpp"
#include "load_object.hpp"
#include "panes.hpp"
#include "power_section.hpp"
#include "problem_view.hpp"
#include "set_field.hpp"
#include "text.hpp"
#include "value_words.hpp"

namespace arcsmith {
namespace {

// From the left edge of the form.
struct Columns {
  float label = px(20);
  float key = 0;  // 0 where there is no room for it.
  float control = 0;
  float control_width = 0;

  Columns() {
    const float room = ImGui::GetWindowContentRegionMax().x - ImGui::GetFrameHeight() - px(4);
    const bool has_key = room >= px(470);
    key = has_key ? label + px(132) : 0;
    control = label + (has_key ? px(236) : px(136));
    control_width = std::clamp(room - control, px(60), px(480));
  }
};

std::string field_help(const FormRow& row) {
  std::string help = fmt::format("{} ({})\n{}", label_of(row), row.key, row.field.help);
  if (!row.field.successor.empty())
    help += fmt::format("\nOld; what replaces it: {}.", row.field.successor);
  return help;
}

// These are offered even when they are empty, as most authors come to add to them.
bool is_always_offered(std::string_view group) {
  return group == "Resistances" || group == "Body" || group == "Text";
}

const FormRow& row_on_disk(const std::vector<FormRow>& saved_rows, const FormRow& row) {
  const auto found = std::ranges::find(saved_rows, row.key, &FormRow::key);
  return found != saved_rows.end() ? *found : row;
}

// Those on the lines that have no row: the object's name, and an artifact's header.
std::vector<const Diagnostic*> problems_without_row(const Ui& ui, Record object) {
  const Span opening{span_of_record(Kind::archetype, object).begin, object.object().opening.end};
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
  if (wanted.empty()) return row.is_shown() || kept_keys_.contains(row.key);
  return contains_ignoring_case(row.key, wanted) || contains_ignoring_case(label_of(row), wanted) ||
         equal_ignoring_case(row.field.group, wanted);
}

void Inspector::draw_notes(const Form& form, const FormRow& row, const FormRow& saved,
                           FieldEditor& editor) const {
  const Columns columns;
  const bool changed = (row.line == nullptr) != (saved.line == nullptr) ||
                       (row.line != nullptr && row.text != saved.text);
  const ImVec2 below = ImGui::GetCursorPos();
  ImGui::SetCursorPos({columns.control + columns.control_width + px(4), row_top_});
  if (changed) {
    const std::string was = saved.line ? fmt::format("It was {}", saved.text) : "It was not set";
    if (icon_button(icon::kRestore, "Revert this field", true, was)) {
      form.ui.submit(restore_field(form.object, form.saved, row.key));
    }
    ImGui::GetWindowDrawList()->AddCircleFilled(
        {ImGui::GetWindowPos().x + px(9),
         (ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y) / 2},
        px(3), colours().accent);
  } else if (row.line != nullptr && row_is_hovered_ &&
             icon_button(icon::kClose, "Remove this line")) {
    editor.unset();
  }
  ImGui::SetCursorPos(below);
  if (row.line != nullptr) {
    for (const Diagnostic* problem :
         form.ui.problems().within(*form.object.file, row.line->whole)) {
      const IdScope id(problem->message);
      ImGui::SetCursorPosX(columns.label);
      draw_problem_note(form.ui, *problem);
    }
  }
  if (refusal_.key != row.key) return;
  ImGui::SetCursorPosX(columns.label);
  paragraph(with_icon(icon::kError, refusal_.message), colours().error, Font::caption);
}

void Inspector::draw_row(const Form& form, const FormRow& row) {
  const IdScope id(row.key);
  const Columns columns;
  const FormRow& saved = row_on_disk(form.saved_rows, row);
  FieldEditor editor(form.ui, form.object, row, refusal_);
  const int line = row.line != nullptr ? form.object.file->line_number(row.line->whole) : 0;
  const ImVec2 min{ImGui::GetWindowPos().x, ImGui::GetCursorScreenPos().y};
  const ImVec2 max = min + ImVec2(ImGui::GetWindowContentRegionMax().x, ImGui::GetFrameHeight());
  row_top_ = ImGui::GetCursorPosY();
  row_is_hovered_ = ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
                    ImGui::IsMouseHoveringRect(min, max);
  if (line > 0 && line == form.pointed_line) {
    ImGui::GetWindowDrawList()->AddRectFilled(min, max, faded(colours().accent, 0.13F), px(4));
    if (last_pointed_line_ != line && !ImGui::IsRectVisible(min, min + ImVec2(1, 1)))
      ImGui::SetScrollHereY(0.3F);
  }
  if (row.is_shown()) kept_keys_.insert(row.key);

  ImGui::SetCursorPosX(columns.label);
  ImGui::InvisibleButton("##label",
                         {columns.control - columns.label - px(8), ImGui::GetFrameHeight()});
  const float key_left = min.x + (columns.key > 0 ? columns.key : columns.control);
  paint_text(ImGui::GetItemRectMin(), {key_left - px(4), max.y}, label_of(row),
             row.line ? 0 : colours().dim);
  if (columns.key > 0)
    paint_text({key_left, min.y}, ImGui::GetItemRectMax(), row.key, colours().dim, Font::key);
  tooltip(field_help(row));
  if (row.field.kind == ValueKind::integer && row.field.group != "Body") {
    if (const auto dragged = drag_number(row.number); dragged && row.field.width.holds(*dragged))
      editor.set(std::to_string(*dragged));
  }
  const bool is_block = row.field.kind == ValueKind::block && row.key != "anim";
  if (!is_block) ImGui::SameLine();
  ImGui::SetCursorPosX(is_block ? columns.label : columns.control);
  if (key_to_focus_ == row.key && row.field.kind != ValueKind::flag) focus_next_field();
  ImGui::BeginGroup();
  editor.draw(columns.control_width + (is_block ? columns.control - columns.label : 0), saved,
              picker_);
  ImGui::EndGroup();
  if (ImGui::IsItemActive()) line_in_use_ = line;
  if (key_to_focus_ == row.key) key_to_focus_.clear();
  draw_notes(form, row, saved, editor);
}

void Inspector::draw_add_field(std::string_view group, std::span<const FormRow> rows) {
  ImGui::SameLine(0, px(4));
  const bool has_more =
      std::ranges::any_of(rows, [&](const FormRow& row) { return !is_listed(row); });
  if (icon_button(icon::kAdd, fmt::format("Add to {}", group).c_str(), has_more))
    ImGui::OpenPopup("more fields");
  ImGui::SetNextWindowSizeConstraints({px(280), 0}, {FLT_MAX, px(400)});
  if (!ImGui::BeginPopup("more fields")) return;
  for (const FormRow& row : rows) {
    if (is_listed(row) || row.key == "anim") continue;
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
  const bool has_rows =
      std::ranges::any_of(rows, [&](const FormRow& row) { return is_listed(row); });
  if (!has_rows && !(search_.empty() && is_always_offered(group))) return;
  const IdScope id(group);
  const bool open = folding_heading(group, ImGui::GetFrameHeight() + px(4));
  // What is read-only is still there to be read.
  ImGui::PushStyleVar(ImGuiStyleVar_DisabledAlpha, 0.9F);
  ImGui::BeginDisabled(form.ui.tree().is_read_only(form.object.file->origin()));
  ImGui::PopStyleVar();
  draw_add_field(group, rows);
  for (const FormRow& row : rows) {
    if (is_listed(row) && (open || !search_.empty() || key_to_focus_ == row.key))
      draw_row(form, row);
  }
  ImGui::EndDisabled();
  gap(8);
}

void Inspector::draw_new_key(const Form& form) {
  const std::string key(trim(search_));
  const std::optional<std::string> meant = likely_meant_key(key);
  if (meant && empty_view(fmt::format("No field matches '{}'.", key),
                          fmt::format("Did you mean {}?", *meant)))
    search_ = *meant;
  if (key != first_word(key) || schema().describe(key) != nullptr) return;
  paragraph("Scripts can read keys of your own. Type a value to add this one.", colours().dim,
            Font::caption);
  const FormRow row = form_row(form.ui.tree(), form.object, key);
  // The first keystroke moves the row into its group; under the same id it keeps the keyboard.
  const IdScope id(row.field.group);
  draw_row(form, row);
}

void Inspector::draw(Ui& ui, Record object, Record saved, int pointed_line) {
  const std::vector<FormRow>& rows =
      rows_.get(ui.snapshot(), object, [&] { return form_rows(ui.tree(), object); });
  const SnapshotPtr& on_disk = ui.workspace().saved();
  const std::vector<FormRow>& saved_rows = saved_rows_.get(
      on_disk, saved, [&] { return saved ? form_rows(*on_disk, saved) : std::vector<FormRow>(); });
  if (search_input("##Find a field", "Find a field", search_, ImGui::GetContentRegionAvail().x)
          .changed) {
    ImGui::SetNextWindowScroll({0, 0});
  }
  // Under the fields, so that none moves when one of these comes or goes.
  const std::vector<const Diagnostic*> problems = problems_without_row(ui, object);
  {
    const Pane pane("fields",
                    {0, -ImGui::GetFrameHeightWithSpacing() * static_cast<float>(problems.size())},
                    {}, 0, ImGuiWindowFlags_AlwaysVerticalScrollbar);
    draw_fields({ui, object, saved, saved_rows, pointed_line}, rows);
  }
  for (const Diagnostic* problem : problems) {
    const IdScope id(problem->message);
    draw_problem_note(ui, *problem);
  }
  last_pointed_line_ = pointed_line;
}

void Inspector::draw_fields(const Form& form, const std::vector<FormRow>& rows) {
  Ui& ui = form.ui;
  const Record object = form.object;
  line_in_use_ = 0;
  const bool has_power =
      object.object().role != Role::artifact && counts_when_worn(load_object(ui.tree(), object));
  for (auto first = rows.begin(); first != rows.end();) {
    const std::string_view group = first->field.group;
    const auto last = std::find_if(first, rows.end(),
                                   [&](const FormRow& row) { return row.field.group != group; });
    if (group == "Combat" && has_power && search_.empty()) {
      if (folding_heading("Item power")) draw_power_section(ui, object, power_rules_);
      gap(8);
    }
    draw_group(form, group, {first, last});
    first = last;
  }
  if (!trim(search_).empty() &&
      std::ranges::none_of(rows, [&](const FormRow& row) { return is_listed(row); }))
    draw_new_key(form);
  gap(8);
}

}  // namespace arcsmith
