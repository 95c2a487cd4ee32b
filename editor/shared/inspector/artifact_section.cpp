#include <algorithm>

#include "base/text.hpp"
#include "editor/shared/inspector/field_editor.hpp"
#include "editor/shared/inspector/sections.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/sprite_view.hpp"
#include "edits/fields/artifact_header.hpp"
#include "world/objects/artifacts.hpp"
#include "world/objects/load_object.hpp"
#include "world/pictures/appearance.hpp"

namespace arcsmith {
namespace {

void draw_header_number(Ui& ui, Record artifact, const FormColumns& columns, FieldRefusal& refusal,
                        const ArtifactNumber& number) {
  const std::string_view key = number.key;
  const IdScope id(key);
  const std::string_view text = header_text(artifact, key);
  columns.draw_label(capitalised(key), key, !text.empty(), number.help);
  const Typed typed =
      value_input(("##" + capitalised(key)).c_str(), text, "0", InputKind::integer, px(84));
  if (typed.is == Typed::Is::value || typed.is == Typed::Is::cleared)
    refusal.submit(ui, key, set_header_number(artifact, key, typed.text));
  if (typed.is == Typed::Is::pending) ui.cancel_gesture();
  words_beside(std::string(number.unit), columns.control_width - px(84));
  refusal.draw(key);
}

std::string_view allowed_in_words(const std::vector<AllowedName>& names) {
  if (names.empty()) return "Every item of its type";
  return std::ranges::any_of(names, &AllowedName::excludes) ? "Every item but the forbidden ones"
                                                            : "Only these";
}

void draw_allowed_name(Ui& ui, Record artifact, const FormColumns& columns,
                       const AllowedName& entry) {
  const float side = ImGui::GetFrameHeight();
  ImGui::SetCursorPosX(columns.control);
  thumbnail(ui, face_for_name(ui.tree(), Kind::archetype, entry.name), side, icon::kArchetype);
  ImGui::SameLine(0, px(4));
  label(entry.name, 0, Font::body, std::max(columns.control_width - side - px(92), 1.0F));
  ImGui::SameLine(0, px(4));
  if (ImGui::Button(entry.excludes ? "forbidden###Allow or forbid" : "allowed###Allow or forbid",
                    {px(84), side}))
    ui.submit(flip_allowed(artifact, entry));
  tooltip("Click to allow or forbid it.");
  ImGui::SameLine(0, px(4));
  if (icon_button(icon::kClose, "Remove this name")) ui.submit(remove_allowed(artifact, entry));
}

std::vector<SearchList::Choice> items_for_artifact(Ui& ui, Record artifact) {
  const ObjectValues values = load_object(ui.tree(), artifact);
  std::vector<SearchList::Choice> choices;
  for (const CatalogRow& row : ui.catalog(Kind::archetype)) {
    if (artifact_suits(values, row.values))
      choices.push_back({std::string(row.name), Kind::archetype});
  }
  return choices;
}

void draw_allowed(Ui& ui, Record artifact, const FormColumns& columns, NamePicker& picker) {
  const std::vector<AllowedName> names = allowed_names(artifact);
  // A name that allows would add nothing to a list that excludes.
  const bool excludes = std::ranges::any_of(names, &AllowedName::excludes);
  ImGui::BeginGroup();
  columns.draw_label("Found on", "Allowed", true,
                     "The items that can become this artifact, by archetype or by the name that "
                     "players see. Once one is forbidden, all that are not listed are allowed.");
  label(allowed_in_words(names), colours().dim, Font::body, columns.control_width);
  ImGui::SameLine(0, px(4));
  const bool adds = icon_button(icon::kAdd, "Add an item");
  if (const auto picked = picker.among(ui, adds, "Search items of its type",
                                       [&] { return items_for_artifact(ui, artifact); }))
    ui.submit(add_allowed(artifact, picked->name, excludes));
  for (size_t index = 0; index < names.size(); ++index) {
    const IdScope id(static_cast<int>(index));
    draw_allowed_name(ui, artifact, columns, names[index]);
  }
  ImGui::EndGroup();
  if (const auto dropped = dropped_record({Kind::archetype}))
    ui.submit(add_allowed(artifact, dropped->name, excludes));
}

}  // namespace

void draw_artifact_section(Ui& ui, Record artifact, const FormColumns& columns,
                           FieldRefusal& refusal, NamePicker& picker) {
  const IdScope id("artifact");
  if (folding_heading("When it appears")) {
    const EditableScope editable(ui.tree(), {&artifact, 1});
    draw_header_number(ui, artifact, columns, refusal, kArtifactChance);
    draw_header_number(ui, artifact, columns, refusal, kArtifactDifficulty);
    draw_allowed(ui, artifact, columns, picker);
  }
  gap(8);
}

void draw_artifact_outcomes(Ui& ui, const std::vector<ArtifactOutcome>& outcomes) {
  const IdScope id("outcomes");
  if (!folding_heading("Each item before and after")) return gap(8);
  const float left = FormColumns().label;
  if (outcomes.empty()) {
    ImGui::SetCursorPosX(left);
    dim_note("No item of its type is allowed.");
  }
  for (const ArtifactOutcome& each : outcomes) {
    const IdScope row(each.item);
    ImGui::SetCursorPosX(left);
    constexpr float kWordsLeft = 180;
    const bool fits_beside =
        text_width(each.item) <= px(kWordsLeft - 40) &&
        px(kWordsLeft) + text_width(each.words, Font::caption) <= ImGui::GetContentRegionAvail().x;
    if (list_row("##item", false, px(24))) open_definition(ui, Kind::archetype, each.item);
    if (ImGui::IsItemVisible()) {
      paint_archetype(ui, each.item, ImGui::GetItemRectMin(), px(24));
      paint_on_item(32, each.item);
      if (fits_beside) paint_on_item(kWordsLeft, each.words, colours().dim, Font::caption);
    }
    if (fits_beside) continue;
    ImGui::SetCursorPosX(left + px(32));
    dim_note(each.words);
  }
  gap(8);
}

}  // namespace arcsmith
