#include "editor/widgets/name_picker.hpp"

#include <algorithm>

#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/sprite_view.hpp"
#include "world/fields/form.hpp"
#include "world/lists/treasure_entry.hpp"
#include "world/names/name_choices.hpp"
#include "world/names/uses.hpp"
#include "world/pictures/appearance.hpp"

namespace arcsmith {
namespace {

constexpr const char* kUndefinedDetail = "not defined yet";

}  // namespace

void drag_record(Ui& ui, Kind kind, std::string_view name) {
  if (!ImGui::BeginDragDropSource()) return;
  ImGui::SetDragDropPayload(std::string(kind_name(kind)).c_str(), name.data(), name.size());
  thumbnail(ui, face_for_name(ui.tree(), kind, name), px(32), icon_of(kind));
  ImGui::SameLine();
  label(name, 0, Font::body, text_width(name));
  ImGui::EndDragDropSource();
}

std::optional<KindAndName> dropped_record(std::initializer_list<Kind> kinds) {
  if (!ImGui::BeginDragDropTarget()) return std::nullopt;
  std::optional<KindAndName> dropped;
  for (const Kind kind : kinds) {
    if (const ImGuiPayload* payload =
            ImGui::AcceptDragDropPayload(std::string(kind_name(kind)).c_str())) {
      dropped = {kind,
                 {static_cast<const char*>(payload->Data), static_cast<size_t>(payload->DataSize)}};
    }
  }
  ImGui::EndDragDropTarget();
  return dropped;
}

std::optional<SearchList::Choice> NamePicker::draw(Ui& ui, bool clicked, const char* hint) {
  constexpr const char* kPopup = "name picker";
  constexpr int kRows = 8;
  if (clicked) {
    ImGui::OpenPopup(kPopup);
    const ImVec2 size = px(340 + 24, 36 * kRows + 28 + 28);
    const ImVec2 limit = ImGui::GetIO().DisplaySize - size - px(8, 8);
    ImGui::SetNextWindowPos({std::min(ImGui::GetItemRectMin().x, limit.x),
                             std::min(ImGui::GetItemRectMax().y + px(2), limit.y)});
  }
  if (!ImGui::BeginPopup(kPopup)) return std::nullopt;
  std::optional<SearchList::Choice> chosen = list_.draw(&ui, hint, px(340), kRows);
  ImGui::EndPopup();
  return chosen;
}

std::optional<std::string> NamePicker::for_field(Ui& ui, bool clicked, const Field& field) {
  if (clicked) {
    std::vector<SearchList::Choice> choices;
    for (std::string& name : name_choices(ui.tree(), field))
      choices.push_back({std::move(name), field.names});
    list_.reset(std::move(choices), SearchList::Choice{"", std::nullopt, kUndefinedDetail});
  }
  const auto chosen = draw(ui, clicked, "Search");
  return chosen ? std::optional(chosen->name) : std::nullopt;
}

std::optional<SearchList::Choice> NamePicker::among(
    Ui& ui, bool clicked, const char* hint,
    const std::function<std::vector<SearchList::Choice>()>& choices) {
  if (clicked) list_.reset(choices());
  return draw(ui, clicked, hint);
}

std::optional<std::string> NamePicker::for_kind(Ui& ui, bool clicked, Kind kind) {
  const auto chosen = among(ui, clicked, "Search", [&] {
    std::vector<SearchList::Choice> choices;
    for (const CatalogRow& row : ui.catalog(kind)) choices.push_back({std::string(row.name), kind});
    return choices;
  });
  return chosen ? std::optional(chosen->name) : std::nullopt;
}

std::optional<KindAndName> NamePicker::for_treasure(Ui& ui, bool clicked) {
  if (clicked) {
    std::vector<SearchList::Choice> choices;
    for (const CatalogRow& row : ui.catalog(Kind::archetype)) {
      // Of two with one name, the list comes first, as an entry nearly always means that.
      const bool has_namesake = static_cast<bool>(ui.tree().find(Kind::list, row.name));
      if (has_namesake) choices.push_back({std::string(row.name), Kind::list, "list"});
      choices.push_back({std::string(row.name), Kind::archetype,
                         std::string(what_it_is(row.values)) + (has_namesake ? " archetype" : "")});
    }
    for (const CatalogRow& row : ui.catalog(Kind::list)) {
      if (!ui.tree().find(Kind::archetype, row.name))
        choices.push_back({std::string(row.name), Kind::list, "list"});
    }
    choices.push_back({std::string(kNoList), Kind::list, "drops nothing"});
    list_.reset(std::move(choices));
  }
  const auto chosen = draw(ui, clicked, "Search archetypes and lists");
  return chosen ? std::optional(KindAndName{*chosen->kind, chosen->name}) : std::nullopt;
}

void open_from_here(Ui& ui, Place place, bool keep) {
  if (ui.active_place()) ui.open(*ui.active_place(), true);
  ui.open(std::move(place), keep);
}

void open_definition(Ui& ui, Kind kind, std::string_view name) {
  if (ui.active_place() && is_defined(ui.tree(), kind, name)) ui.open(*ui.active_place(), true);
  ui.open(kind, name);
}

bool record_button(Ui& ui, const char* id, Kind kind, std::string_view name, std::string_view hint,
                   float width) {
  const bool clicked = ImGui::Button(id, {width, ImGui::GetFrameHeight()});
  ImVec2 min = ImGui::GetItemRectMin() + px(4, 0);
  const ImVec2 max = ImGui::GetItemRectMax();
  const float arrow_left =
      paint_text_right(min, max - px(4, 0), icon::kExpanded, colours().dim, Font::body);
  if (!name.empty()) {
    paint_thumbnail(ui, kind == Kind::list ? "" : face_for_name(ui.tree(), kind, name),
                    min + px(0, 2), ImGui::GetFrameHeight() - px(4), icon_of(kind));
    min.x += px(28);
  }
  const bool is_cut = paint_text(min + px(4, 0), {arrow_left, max.y}, name.empty() ? hint : name,
                                 name.empty() ? colours().dim : 0);
  if (is_cut) tooltip(name.empty() ? hint : name);
  return clicked;
}

}  // namespace arcsmith
