#include "editor/shared/creation/creation_fields.hpp"

#include <fmt/core.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/inputs.hpp"
#include "editor/widgets/labels.hpp"
#include "edits/maps/edit_tiles.hpp"

namespace arcsmith {
namespace {

std::vector<SearchList::Choice> folder_choices(const Snapshot& tree) {
  std::set<std::string_view> folders;
  for (const FilePtr& file : tree.files()) {
    if (file->origin().archive == 0 && !tree.layers()[file->layer()].holds_maps)
      folders.insert(folder_of(file->path()));
  }
  std::vector<SearchList::Choice> choices;
  for (const std::string_view folder : folders) {
    if (!folder.empty()) choices.push_back({std::string(folder)});
  }
  return choices;
}

void plain_input(const char* name, std::string& text, const char* hint, float width) {
  ImGui::SetNextItemWidth(width);
  ImGui::InputTextWithHint(fmt::format("##{}", name).c_str(), hint, &text);
}

}  // namespace

float form_label(std::string_view text, std::string_view help) {
  label(text, colours().dim, Font::body, px(120));
  if (!help.empty()) tooltip(help);
  ImGui::SameLine();
  return std::clamp(ImGui::GetContentRegionAvail().x, px(80), px(400));
}

void form_text(const char* name, std::string& text, const char* hint, std::string_view help) {
  plain_input(name, text, hint, form_label(name, help));
}

void form_folder(Ui& ui, NamePicker& picker, const char* name, std::string& path,
                 const char* hint) {
  const IdScope id(name);
  plain_input(name, path, hint, form_label(name) - ImGui::GetFrameHeight() - px(4));
  ImGui::SameLine(0, px(4));
  if (const auto chosen = picker.among(ui, icon_button(icon::kFolderOpen, "Choose a folder"),
                                       "Search folders", [&] { return folder_choices(ui.tree()); }))
    path = chosen->name;
}

void form_floor(Ui& ui, NamePicker& picker, const char* name, std::string& archetype) {
  const IdScope id(name);
  const bool clicked =
      record_button(ui, "##Floor", Kind::archetype, archetype, "No floor", form_label(name));
  const auto floors = [&] {
    std::vector<SearchList::Choice> choices{{.name = "No floor"}};
    for (const CatalogRow& row : ui.catalog(Kind::archetype)) {
      if (is_ground(ui.tree(), row.record))
        choices.push_back({std::string(row.name), Kind::archetype, row.folder});
    }
    return choices;
  };
  if (const auto chosen = picker.among(ui, clicked, "Search floors", floors))
    archetype = chosen->kind ? chosen->name : "";
}

void form_stepper(const char* name, int64_t& number, int64_t least, int64_t most) {
  const IdScope id(name);
  dim_caption(name, px(44));
  ImGui::SameLine(0, 0);
  ImGui::PushItemFlag(ImGuiItemFlags_ButtonRepeat, true);
  if (icon_button(icon::kLess, fmt::format("{}: one less", name).c_str(), number > least)) --number;
  ImGui::SameLine(0, 0);
  const Typed typed = value_input(fmt::format("##{}", name).c_str(), std::to_string(number), "",
                                  InputKind::integer, px(56));
  if (const auto parsed =
          typed.is != Typed::Is::nothing ? parse_integer(look().typing.text) : std::nullopt)
    number = std::clamp(*parsed, least, most);
  ImGui::SameLine(0, 0);
  if (icon_button(icon::kAdd, fmt::format("{}: one more", name).c_str(), number < most)) ++number;
  ImGui::PopItemFlag();
}

void form_first_drop(Ui& ui, NamePicker& picker, std::vector<FirstEntry>& drops,
                     std::string_view hint) {
  const IdScope id("first drop");
  const float width =
      form_label("First drop",
                 "You can add more entries and set their chances later, in the tab of the list.");
  const FirstEntry first = drops.empty() ? FirstEntry() : drops.front();
  const bool clicked = record_button(ui, "##First drop", first.kind, first.name, hint, width);
  if (const auto dropped = dropped_record({Kind::archetype, Kind::list}))
    drops = {{dropped->kind, dropped->name}};
  if (const auto chosen = picker.for_treasure(ui, clicked)) drops = {{chosen->kind, chosen->name}};
}

FormAnswer form_footer(const Result<Change>& change, bool is_begun, bool entered) {
  gap(8);
  if (!change) {
    label(as_sentence(change.error().message), is_begun ? colours().error : colours().dim,
          Font::caption);
  } else if (change->edits().empty()) {
    dim_caption("It goes into a new file, " + change->created()[0]->path());
  } else {
    dim_caption("It goes to the end of " + change->edits()[0].file->path());
  }
  gap(8);
  if (button("Cancel")) return FormAnswer::cancel;
  same_line_at_right(button_width("Create"));
  const bool creates = accent_button("Create", static_cast<bool>(change)) || (entered && change);
  return creates ? FormAnswer::create : FormAnswer::none;
}

std::vector<SearchList::Choice> type_choices() {
  std::vector<SearchList::Choice> choices;
  for (const ObjectType& type : schema().types())
    choices.push_back({std::string(type.name), std::nullopt, std::string(type.group), type.number});
  return choices;
}

std::string folder_at_hand(const Ui& ui) {
  const std::optional<Origin> origin = ui.active_place() ? ui.active_place()->origin : std::nullopt;
  if (!origin || origin->archive != 0 || ui.tree().layers()[origin->layer].holds_maps) return "";
  return std::string(folder_of(origin->path));
}

}  // namespace arcsmith
