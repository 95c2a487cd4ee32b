#include <imgui_internal.h>

#include <algorithm>

#include "editor/panels/panels.hpp"
#include "editor/shared/creation/creation_actions.hpp"
#include "editor/shared/records/record_actions.hpp"
#include "editor/shell/editor.hpp"

namespace arcsmith {
namespace {

void add_panel_actions(Ui* ui, std::string_view menu, std::vector<Action>& actions) {
  for (const Panel& panel : all_panels()) {
    if (panel.menu != menu) continue;
    actions.push_back(
        {menu, panel.entry, panel.keys,
         [ui, &panel] { panel.open != nullptr ? panel.open(*ui) : ui->open_panel(panel.word); },
         ui != nullptr, false, panel.starts_group});
  }
}

// The answers to the banners about conflicts and recovery, for as long as those are open.
void add_safekeeping_actions(Safekeeping& safekeeping, std::vector<Action>& actions) {
  if (!safekeeping.offers.empty() && safekeeping.offers.front().plan) {
    actions.push_back({"File", "Recover unsaved work", 0,
                       [&safekeeping] { safekeeping.accept_offer(); }, true, false, true});
  }
  if (safekeeping.conflicts().empty()) return;
  const Origin first = safekeeping.conflicts().origins().front();
  const auto add = [&](const char* name, Conflicts::Keep keep) {
    actions.push_back({"File", name, 0,
                       [&safekeeping, first, keep] { safekeeping.settle_conflicts({first}, keep); },
                       safekeeping.shows_conflicts, false, keep == Conflicts::Keep::mine});
  };
  add("Conflict: keep mine", Conflicts::Keep::mine);
  add("Conflict: take theirs", Conflicts::Keep::theirs);
  add("Conflict: keep both", Conflicts::Keep::both);
}

void add_file_actions(Editor& editor, std::vector<Action>& actions) {
  Workbench* bench = editor.workbench();
  const bool open = bench != nullptr;
  actions.push_back({"File", "Open folder...", ctrl(ImGuiKey_O),
                     [&editor] { editor.pick_folder(); }, true, false, true});
  actions.push_back({"File", "Try the samples", 0, [&editor] { editor.open_samples(); }});
  add_panel_actions(editor.ui(), "File", actions);
  actions.insert(
      actions.end(),
      {
          {"File", "Reload from disk", ImGuiKey_F5, [&editor] { editor.reload(); }, open},
          {"File", "Save", ctrl(ImGuiKey_S), [bench] { bench->ui().request_save(); },
           open && !bench->ui().workspace().unsaved().empty(), false, true},
          {"File", "Close tab", ctrl(ImGuiKey_W), [bench] { bench->documents().close_active(); },
           open && bench->ui().active_place(), false, true},
          {"File", "Close folder", 0, [&editor] { editor.close_folders(); }, open},
          {"File", "Quit", ctrl(ImGuiKey_Q), [&editor] { editor.quit(); }},
      });
}

void add_edit_actions(Editor& editor, std::vector<Action>& actions) {
  Workbench* bench = editor.workbench();
  const bool open = bench != nullptr;
  const bool has_place = open && bench->ui().active_place();
  const auto ask = [bench](Ask what) { return [bench, what] { bench->ui().ask(what); }; };
  actions.insert(
      actions.end(),
      {
          {"Edit", "Undo", ctrl(ImGuiKey_Z), [bench] { bench->ui().travel(-1); },
           open && !bench->ui().workspace().done().empty()},
          {"Edit", "Redo", ctrl(ImGuiMod_Shift | ImGuiKey_Z), [bench] { bench->ui().travel(1); },
           open && !bench->ui().workspace().undone().empty()},
          {"Edit", "Go to anything...", ctrl(ImGuiKey_P), [&editor] { editor.open_palette(); },
           true, false, true},
          {"Edit", "Search this pane", ctrl(ImGuiKey_F), ask(Ask::find), open},
          {"Edit", "Search the Browser", ctrl(ImGuiMod_Shift | ImGuiKey_F),
           [bench] { bench->focus_search(); }, open},
          {"Edit", "Go to definition", ImGuiKey_F12, ask(Ask::definition), has_place},
          {"Edit", "Show uses", ImGuiMod_Shift | ImGuiKey_F12, ask(Ask::uses), has_place},
          {"Edit", "Duplicate", ctrl(ImGuiKey_D), ask(Ask::duplicate), has_place, false, true},
      });
}

void add_travel_actions(Editor& editor, std::vector<Action>& actions) {
  Workbench* bench = editor.workbench();
  const auto retrace = [&](const char* name, ImGuiKeyChord key, int direction) {
    actions.push_back({"View", name, ImGuiMod_Alt | key,
                       [bench, direction] { bench->documents().retrace(bench->ui(), direction); },
                       bench != nullptr && bench->documents().can_retrace(direction)});
  };
  const auto switch_tab = [&](const char* name, ImGuiKey key, int direction) {
    actions.push_back(
        {"View", name, ctrl(key),
         [bench, direction] { bench->documents().show_neighbour(bench->ui(), direction); },
         bench != nullptr && bench->documents().count() > 1});
  };
  retrace("Back", ImGuiKey_LeftArrow, -1);
  retrace("Forward", ImGuiKey_RightArrow, 1);
  switch_tab("Previous tab", ImGuiKey_PageUp, -1);
  switch_tab("Next tab", ImGuiKey_PageDown, 1);
  actions.push_back({"View", "Two tabs side by side", ctrl(ImGuiKey_Backslash),
                     [bench] { bench->documents().toggle_split(); },
                     bench != nullptr && bench->documents().count() > 1,
                     bench != nullptr && bench->documents().is_split()});
}

void add_view_actions(Editor& editor, std::vector<Action>& actions) {
  Workbench* bench = editor.workbench();
  const bool open = bench != nullptr;
  const auto toggle = [&](const char* name, ImGuiKeyChord keys, bool Layout::*shown) {
    actions.push_back({"View", name, keys,
                       [bench, shown] { bench->layout.*shown = !(bench->layout.*shown); }, open,
                       open && bench->layout.*shown});
  };
  toggle("Browser", ctrl(ImGuiKey_1), &Layout::show_browser);
  actions.back().starts_group = true;
  toggle("Right pane", ctrl(ImGuiKey_2), &Layout::show_side);
  toggle("Problems and changes", ctrl(ImGuiKey_3), &Layout::show_bottom);
  const auto zoom_to = [&editor](int percent) {
    return [&editor, percent] {
      editor.change_settings([&](Settings& settings) {
        settings.zoom_percent = std::clamp(percent, Settings::kLeastZoom, Settings::kMostZoom);
      });
    };
  };
  const int zoom = editor.settings().zoom_percent;
  const bool light = editor.settings().theme == Theme::light;
  const auto switch_theme = [light](Settings& settings) {
    settings.theme = light ? Theme::dark : Theme::light;
  };
  actions.insert(
      actions.end(),
      {
          {"View", "Reset layout", 0, [bench] { bench->layout = {}; }, open},
          {"View", "Light theme", 0,
           [&editor, switch_theme] { editor.change_settings(switch_theme); }, true, light, true},
          {"View", "Zoom in", ctrl(ImGuiKey_Equal), zoom_to(zoom + 25), true, false, true},
          {"View", "Zoom out", ctrl(ImGuiKey_Minus), zoom_to(zoom - 25)},
          {"View", "Actual size", ctrl(ImGuiKey_0), zoom_to(100)},
      });
}

void add_review_actions(Editor& editor, std::vector<Action>& actions) {
  Workbench* bench = editor.workbench();
  const bool open = bench != nullptr;
  const auto go_to_next = [bench] {
    bench->show_bottom_tab(BottomTab::problems);
    bench->problems().go_to_next(bench->ui());
  };
  actions.push_back({"Tools", "Review changes", 0,
                     [bench] { bench->show_bottom_tab(BottomTab::changes); }, open, false, true});
  actions.push_back({"Tools", "Next problem", ImGuiKey_F8, go_to_next,
                     open && bench->problems().count(bench->ui()) > 0});
  actions.push_back({"Tools", "Fix the problem here", ctrl(ImGuiKey_Period),
                     [bench] { bench->problems().fix_at_hand(); },
                     open && bench->ui().active_place()});
  actions.push_back({"Tools", "Apply safe fixes", 0,
                     [bench] { bench->problems().fix_all_safe(bench->ui()); },
                     open && bench->problems().has_safe_fixes(bench->ui())});
}

}  // namespace

std::vector<Action> actions_of(Editor& editor) {
  std::vector<Action> actions;
  Ui* ui = editor.ui();
  add_creation_actions(ui, actions);
  add_file_actions(editor, actions);
  add_edit_actions(editor, actions);
  add_record_actions(ui, actions);
  add_panel_actions(ui, "Edit", actions);
  if (ui != nullptr) add_safekeeping_actions(editor.workbench()->safekeeping(), actions);
  add_travel_actions(editor, actions);
  add_view_actions(editor, actions);
  add_panel_actions(ui, "View", actions);
  add_panel_actions(ui, "Tools", actions);
  add_review_actions(editor, actions);
  actions.push_back(
      {"Help", "Help on this field", ImGuiKey_F1, [ui] { ui->ask(Ask::help); }, ui != nullptr});
  add_panel_actions(ui, "Help", actions);
  return actions;
}

bool run_shortcuts(Editor& editor) {
  if (ImGui::GetTopMostPopupModal() != nullptr) return false;
  // Over the active field, so that undo is that of the content and not the field's own.
  const ImGuiInputFlags route = ImGuiInputFlags_RouteGlobal | ImGuiInputFlags_RouteOverActive;
  bool has_run = false;
  for (const Action& action : actions_of(editor)) {
    if (action.keys == 0 || !ImGui::Shortcut(action.keys, route) || !action.enabled) continue;
    action.run();
    has_run = true;
  }
  return has_run;
}

}  // namespace arcsmith
