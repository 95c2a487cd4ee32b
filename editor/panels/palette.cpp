#include "palette.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "actions.hpp"
#include "editor.hpp"
#include "form.hpp"
#include "name_choices.hpp"

namespace arcsmith {
namespace {

// A choice's tag is its row in the catalog of its kind, or in the table of actions.
std::vector<SearchList::Choice> everything(Editor& editor) {
  std::vector<SearchList::Choice> choices;
  for (const Kind kind : {Kind::archetype, Kind::list, Kind::artifact}) {
    int tag = 0;
    for (const CatalogRow& row : editor.workbench()->ui().catalog(kind)) {
      const std::string_view is = what_it_is(row.values);
      std::string detail(kind == Kind::archetype ? is : kind_name(kind));
      if (kind == Kind::artifact) detail = fmt::format("{} artifact", is);
      choices.push_back({std::string(row.name), kind, std::move(detail), tag++});
    }
  }
  for (const std::string_view name : editor.workbench()->ui().tree().names(Kind::animation)) {
    choices.push_back({std::string(name), Kind::animation, "animation"});
  }
  for (std::string& name : name_choices(editor.workbench()->ui().tree(), Kind::face))
    choices.push_back({std::move(name), Kind::face, "face"});
  int tag = 0;
  for (const Action& action : actions_of(editor)) {
    if (action.enabled)
      choices.push_back(
          {fmt::format("> {}", action.name), std::nullopt, keys_text(action.keys), tag});
    ++tag;
  }
  return choices;
}

void go_to(Editor& editor, const SearchList::Choice& choice) {
  Ui& ui = editor.workbench()->ui();
  if (!choice.kind) return actions_of(editor)[choice.tag].run();
  if (choice.kind == Kind::face) return ui.open(place_of_face(ui.tree(), choice.name));
  // Only artifacts share names.
  if (choice.kind != Kind::artifact) return ui.open(*choice.kind, choice.name);
  const std::vector<CatalogRow>& artifacts = ui.catalog(Kind::artifact);
  if (choice.tag < std::ssize(artifacts))
    ui.open(place_of(Kind::artifact, artifacts[choice.tag].record));
}

}  // namespace

void Palette::draw(Editor& editor) {
  constexpr const char* kPopup = "palette";
  if (editor.workbench() == nullptr) return;
  if (std::exchange(opening_, false)) {
    list_.reset(everything(editor));
    ImGui::OpenPopup(kPopup);
  }
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({screen.x / 2, px(4)}, ImGuiCond_Always, {0.5F, 0});
  if (!ImGui::BeginPopup(kPopup)) return;
  const auto chosen = list_.draw(editor.workbench()->ui(), "A name, or > for commands",
                                 std::min(px(520), screen.x - px(48)), 10);
  ImGui::EndPopup();
  if (chosen) go_to(editor, *chosen);
}

}  // namespace arcsmith
