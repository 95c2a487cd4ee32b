#include "editor/shell/palette.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "editor/shell/editor.hpp"
#include "editor/widgets/controls.hpp"
#include "report/layer_report.hpp"
#include "world/fields/form.hpp"
#include "world/names/name_choices.hpp"

namespace arcsmith {
namespace {

// A choice's tag is its row in the catalog of its kind.
std::vector<SearchList::Choice> record_choices(Ui& ui) {
  std::vector<SearchList::Choice> choices;
  for (const Kind kind : {Kind::archetype, Kind::list, Kind::artifact}) {
    int tag = 0;
    for (const CatalogRow& row : ui.catalog(kind)) {
      const std::string_view is = what_it_is(row.values);
      std::string detail(kind == Kind::archetype ? is : kind_name(kind));
      if (kind == Kind::artifact) detail = fmt::format("{} artifact", is);
      choices.push_back({std::string(row.name), kind, std::move(detail), tag++});
    }
  }
  for (const Kind kind : {Kind::quest, Kind::formula}) {
    int tag = 0;
    for (const CatalogRow& row : ui.catalog(kind)) {
      const std::string_view shown = row.values.text("name");
      choices.push_back(
          {kind == Kind::quest ? fmt::format("{}: {}", row.name, shown) : std::string(shown), kind,
           std::string(kind_name(kind)), tag++});
    }
  }
  for (const std::string_view name : ui.tree().names(Kind::animation))
    choices.push_back({std::string(name), Kind::animation, "animation"});
  for (std::string& name : name_choices(ui.tree(), Kind::face))
    choices.push_back({std::move(name), Kind::face, "face"});
  return choices;
}

constexpr int kActionTag = -1;

// A map is named as exits name it.
SearchList::Choice file_choice(const Snapshot& tree, const File& file, int tag) {
  if (file.format() == Format::map) return {"/" + file.path(), std::nullopt, "map", tag};
  if (file.format() == Format::dialog) return {"/" + file.path(), std::nullopt, "dialog", tag};
  const bool has_layers = std::ranges::count(tree.layers(), false, &Layer::holds_maps) > 1;
  return {file.path(), std::nullopt,
          has_layers ? fmt::format("file in {}", layer_name(tree, file.layer())) : "file", tag};
}

std::string name_in_palette(const Action& action) { return fmt::format("> {}", action.name); }

// By its name, as a conflict or an offer may have added actions since the palette opened.
void run_chosen_action(Editor& editor, const std::string& name) {
  for (const Action& action : actions_of(editor)) {
    if (action.enabled && name_in_palette(action) == name) return action.run();
  }
}

void open_chosen_record(Ui& ui, Kind kind, const SearchList::Choice& choice) {
  // Artifacts and formulae share names, and a quest is listed with its title.
  if (kind != Kind::artifact && !is_block_kind(kind)) return ui.open(kind, choice.name);
  const std::vector<CatalogRow>& rows = ui.catalog(kind);
  if (choice.tag < std::ssize(rows)) ui.open(place_of(kind, rows[choice.tag].record));
}

}  // namespace

void Palette::list_choices(Editor& editor) {
  Ui* ui = editor.ui();
  std::vector<SearchList::Choice> choices;
  if (ui != nullptr) choices = record_choices(*ui);
  for (const Action& action : actions_of(editor)) {
    if (action.enabled)
      choices.push_back(
          {name_in_palette(action), std::nullopt, keys_text(action.keys), kActionTag});
  }
  lacks_maps_ = ui != nullptr && ui->maps_are_loading();
  files_.clear();
  for (const FilePtr& file : ui != nullptr ? ui->tree().files() : std::vector<FilePtr>()) {
    files_.push_back(file->origin());
    choices.push_back(file_choice(ui->tree(), *file, last_index(files_)));
  }
  list_.reset(std::move(choices));
}

void Palette::draw(Editor& editor) {
  constexpr const char* kPopup = "palette";
  Ui* ui = editor.ui();
  if (std::exchange(opening_, false)) {
    list_choices(editor);
    ImGui::OpenPopup(kPopup);
  }
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({screen.x / 2, px(4)}, ImGuiCond_Always, {0.5F, 0});
  if (!ImGui::BeginPopup(kPopup)) return;
  const char* hint = ui != nullptr ? "A name, a file, a map, or > for commands" : "A command";
  const auto chosen =
      list_.draw(ui, lacks_maps_ ? "A name, a file, or > for commands. Maps are loading." : hint,
                 std::min(px(520), screen.x - px(48)), 10);
  ImGui::EndPopup();
  if (!chosen) return;
  if (chosen->tag == kActionTag) return run_chosen_action(editor, chosen->name);
  if (ui == nullptr) return;
  if (chosen->kind) {
    open_chosen_record(*ui, *chosen->kind, *chosen);
  } else {
    ui->reveal(files_.at(chosen->tag), 0);
  }
  // It was asked for by name, so it gets a tab of its own.
  for (Opening& opening : editor.workbench()->shell().requests.openings) opening.keep = true;
  editor.workbench()->focus_documents();
}

}  // namespace arcsmith
