#include <algorithm>
#include <cmath>

#include "editor/panels/panels.hpp"
#include "editor/shared/creation/creation_actions.hpp"
#include "editor/shell/documents.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/panes.hpp"

// The part of Documents that shows what is in the tabs: one, or two side by side.

namespace arcsmith {
namespace {

// True if the palette is asked for.
bool draw_nothing_open(Ui& ui, float height) {
  const Pane pane("nothing open", {0, height}, px(24, 16));
  if (!ui.catalog(Kind::archetype).empty() || !ui.catalog(Kind::list).empty()) {
    return empty_view(
        "Choose something in the Browser, or press Ctrl+P and type its name. "
        "Drop PNG files here to make a new archetype.",
        "Find by name");
  }
  if (empty_view("No .arc or .trs files here. Open another folder, or create an archetype.",
                 "New archetype"))
    begin_creation(ui, Kind::archetype);
  return false;
}

}  // namespace

bool Documents::needs_side_pane() const {
  return std::ranges::any_of(tabs_, [this](const Tab& tab) {
    return is_in_view(tab) && (tab.view->has_side() || kind_of(tab.place));
  });
}

bool Documents::has_wide_side() const {
  return std::ranges::any_of(
      tabs_, [this](const Tab& tab) { return is_in_view(tab) && tab.view->has_wide_side(); });
}

void Documents::toggle_split() {
  redraw_in(0);
  if (is_split() || count() < 2) return pair_.fill(0);
  const size_t left = active_ > 0 ? active_ - 1 : 0;
  pair_ = {tabs_[left].id, tabs_[left + 1].id};
  bring_active_into_pair(0);
  tabs_[active_].kept = true;
}

// It takes the side of the one that was active. The other is kept, so no opening replaces it.
void Documents::bring_active_into_pair(int was_active) {
  if (!is_paired(tabs_[active_])) pair_[pair_[0] == was_active ? 0 : 1] = tabs_[active_].id;
  for (Tab& tab : tabs_) tab.kept = tab.kept || (is_paired(tab) && &tab != &tabs_[active_]);
}

void Documents::draw_view(Ui& ui, Tab& tab, ImVec2 size) {
  const IdScope id(tab.id);
  const Pane pane("view", size, {}, 0, kNoScrolling);
  const bool is_active = &tab == &tabs_[active_];
  const bool is_clicked =
      ImGui::IsMouseClicked(ImGuiMouseButton_Left) || ImGui::IsMouseClicked(ImGuiMouseButton_Right);
  if (!is_active && is_clicked &&
      ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows |
                             ImGuiHoveredFlags_AllowWhenBlockedByActiveItem))
    ui.open(tab.place);
  shell_.draws_inactive_tab = !is_active;
  const Panel& panel = panel_named(tab.place.is);
  const bool is_map = tab.place.origin && ui.tree().layers()[tab.place.origin->layer].holds_maps;
  if (ui.maps_are_loading() && (panel.needs_maps || is_map)) {
    empty_view(kMapsAreLoading);
  } else {
    tab.view->draw(ui, tab.place);
  }
  shell_.draws_inactive_tab = false;
  if (tab.place.is != panel.word) tab.view = panel_named(tab.place.is).make();
  if (is_active) shell_.active_place = tab.place;
}

bool Documents::draw_views(Ui& ui, float height) {
  if (tabs_.empty()) return draw_nothing_open(ui, height);
  if (!is_split()) {
    draw_view(ui, tabs_[active_], {0, height});
    return false;
  }
  const ImVec2 origin = ImGui::GetCursorScreenPos();
  const float whole = std::max(ImGui::GetContentRegionAvail().x, px(40));
  const float left = std::floor(whole * left_share_);
  for (Tab& tab : tabs_) {
    if (!is_paired(tab)) continue;
    const bool is_left = tab.id == pair_[0];
    const ImVec2 corner = origin + ImVec2(is_left ? 0 : left, 0);
    const float width = is_left ? left : whole - left;
    ImGui::SetCursorScreenPos(corner);
    draw_view(ui, tab, {width, height});
    if (&tab == &tabs_[active_])
      canvas().AddRectFilled(corner, corner + ImVec2(width, px(2)), colours().accent);
  }
  const float dragged = divider("tab divider", origin + ImVec2(left, 0), height, true);
  left_share_ = std::clamp(left_share_ + dragged / whole, 0.25F, 0.75F);
  return false;
}

void Documents::draw_side(Ui& ui) {
  const IdScope id(tabs_[active_].id);
  tabs_[active_].view->draw_side(ui, tabs_[active_].place);
}

}  // namespace arcsmith
