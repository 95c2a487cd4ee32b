#include "editor/panels/panels.hpp"

#include <algorithm>
#include <stdexcept>

#include "editor/shared/combat/fight_line.hpp"
#include "editor/shared/loot/loot_places.hpp"
#include "editor/shared/rows/table_setup.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/name_picker.hpp"

namespace arcsmith {

// Declares and names the function that a panel's own file defines, so that a row is all it takes.
#define ARCSMITH_VIEW(maker)              \
  [] {                                    \
    extern std::unique_ptr<View> maker(); \
    return maker();                       \
  }

const std::vector<Panel>& all_panels() {
  // clang-format off
  static const std::vector<Panel> panels = {
      {Place::kArchetype, "", icon::kArchetype, ARCSMITH_VIEW(make_object_view)},
      {Place::kArtifact, "", icon::kArtifact, ARCSMITH_VIEW(make_object_view)},
      {Place::kList, "", icon::kList, ARCSMITH_VIEW(make_treasure_view)},
      {Place::kAnimation, "", icon::kAnimation, ARCSMITH_VIEW(make_animation_view)},
      {Place::kFace, "", icon::kFace, ARCSMITH_VIEW(make_face_view)},
      {Place::kMap, "", icon::kMap, ARCSMITH_VIEW(make_map_view)},
      {.word = Place::kQuest, .icon = icon::kQuest, .make = ARCSMITH_VIEW(make_quest_view),
       .needs_maps = true},
      {.word = Place::kDialog, .icon = icon::kSay, .make = ARCSMITH_VIEW(make_dialog_view),
       .needs_maps = true},
      {.word = Place::kSpeech, .icon = icon::kSay, .make = ARCSMITH_VIEW(make_dialog_view),
       .needs_maps = true},
      {.word = Place::kFormula, .icon = icon::kFormula, .make = ARCSMITH_VIEW(make_formula_view),
       .needs_maps = true},
      {Place::kFile, "", icon::kFile, ARCSMITH_VIEW(make_file_view)},
      {.word = "creation", .title = "New archetype", .icon = icon::kAdd,
       .make = ARCSMITH_VIEW(make_creation_view), .is_restored = false},
      {"layers", "Layers", icon::kLayers, ARCSMITH_VIEW(make_layers_view), "File", "Layers and maps"},
      {.word = "wiki", .title = "Wiki", .icon = icon::kExport,
       .make = ARCSMITH_VIEW(make_wiki_view), .menu = "File", .entry = "Publish as a wiki",
       .is_restored = false, .outlives_tab = true},
      {"lab", "Loot lab", icon::kLab, ARCSMITH_VIEW(make_lab_view), "Tools", "Loot lab",
       ctrl(ImGuiKey_L), [](Ui& ui) { open_lab(ui); }},
      {"table", "Table", icon::kTable, ARCSMITH_VIEW(make_table_view), "Tools", "Table",
       ctrl(ImGuiKey_T), [](Ui& ui) { open_table(ui, {}); }},
      {.word = "world", .title = "World", .icon = icon::kWorld,
       .make = ARCSMITH_VIEW(make_world_view), .menu = "Tools", .entry = "World",
       .needs_maps = true},
      {"balance", "Balance", icon::kBalance, ARCSMITH_VIEW(make_balance_view), "Tools", "Balance"},
      {"fight", "Fight", icon::kFight, ARCSMITH_VIEW(make_fight_view), "Tools", "Fight", 0,
       [](Ui& ui) { open_fight(ui); }},
      {.word = "budget", .title = "Budget", .icon = icon::kBudget,
       .make = ARCSMITH_VIEW(make_budget_view), .menu = "Tools", .entry = "Build a list by value",
       .is_restored = false},
      {"outfit", "Outfit", icon::kOutfit, ARCSMITH_VIEW(make_outfit_view), "Tools", "Outfit"},
      {.word = "migration", .title = "Migration", .icon = icon::kMigrate,
       .make = ARCSMITH_VIEW(make_migration_view), .menu = "Tools", .entry = "Migration",
       .starts_group = true, .outlives_tab = true, .needs_maps = true},
      {.word = "recipe", .title = "Upgrade steps", .icon = icon::kRecipe,
       .make = ARCSMITH_VIEW(make_recipe_view), .menu = "Tools", .entry = "Upgrade steps",
       .outlives_tab = true, .needs_maps = true},
      // Help must not take the tab of what it was asked about.
      {"manual", "Manual", icon::kInfo, ARCSMITH_VIEW(make_manual_view), "Help", "Manual", 0,
       [](Ui& ui) { open_from_here(ui, {"manual"}, true); }},
      {"keys", "Shortcuts", icon::kKeys, ARCSMITH_VIEW(make_keys_view), "Help", "Keyboard shortcuts", 0,
       [](Ui& ui) { open_from_here(ui, {"keys"}, true); }},
  };
  // clang-format on
  return panels;
}

const Panel* find_panel(std::string_view word) {
  const auto found = std::ranges::find(all_panels(), word, &Panel::word);
  return found == all_panels().end() ? nullptr : &*found;
}

const Panel& panel_named(std::string_view word) {
  const Panel* panel = find_panel(word);
  if (panel == nullptr) throw std::logic_error("no panel has the word " + std::string(word));
  return *panel;
}

}  // namespace arcsmith
