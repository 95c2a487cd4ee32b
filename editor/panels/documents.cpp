#include "documents.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "controls.hpp"
#include "icons.hpp"
#include "labels.hpp"
#include "panes.hpp"

namespace arcsmith {
namespace {

constexpr float kTabHeight = 36;

float natural_tab_width(const Place& place) {
  return std::min(text_width(place.name) + px(72), px(240));
}

}  // namespace

void Documents::open(Ui::Opening opening) {
  auto tab = std::ranges::find_if(
      tabs_, [&](const Tab& each) { return each.place.is_same_as(opening.place); });
  if (tab == tabs_.end()) {
    tab = std::ranges::find(tabs_, false, &Tab::kept);
    if (tab == tabs_.end()) tab = tabs_.emplace(tabs_.end());
    *tab = {++last_id_, opening.place, false, make_view(opening.place)};
  }
  tab->place.line = opening.place.line;
  tab->kept = tab->kept || opening.keep;
  active_ = static_cast<size_t>(tab - tabs_.begin());
}

void Documents::follow_openings(Ui& ui) {
  if (const auto closed = std::exchange(closing_, std::nullopt); closed && *closed < tabs_.size()) {
    tabs_.erase(tabs_.begin() + static_cast<ptrdiff_t>(*closed));
    if (active_ > 0 && active_ >= *closed) --active_;
  }
  for (Ui::Opening& opening : ui.take_openings()) open(std::move(opening));
  ui.active_place = tabs_.empty() ? std::nullopt : std::optional(tabs_[active_].place);
}

void Documents::draw_tab(Ui& ui, size_t index, float width) {
  Tab& tab = tabs_[index];
  const IdScope id(tab.id);
  const bool active = index == active_;
  ImGui::SetNextItemAllowOverlap();
  if (ImGui::InvisibleButton("##tab", {width, px(kTabHeight)}, ImGuiButtonFlags_EnableNav))
    ui.open(tab.place);
  if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) tab.kept = true;
  if (ImGui::IsItemClicked(ImGuiMouseButton_Middle)) closing_ = index;
  const ImVec2 min = ImGui::GetItemRectMin();
  const ImVec2 max = ImGui::GetItemRectMax();
  const bool hovered = ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenOverlappedByItem |
                                            ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
  if (active) {
    ImGui::GetWindowDrawList()->AddRectFilled(min, max, colours().pane);
    ImGui::GetWindowDrawList()->AddRectFilled(min, {max.x, min.y + px(2)}, colours().accent);
  }
  paint_text(min + px(10, 0), max, icon_of(tab.place), active ? colours().accent : colours().dim);
  if (paint_text(min + px(34, 0), max - px(30, 0), tab.place.name,
                 active && tab.kept ? 0 : colours().dim)) {
    tooltip(tab.place.name);
  }
  const bool unsaved = tab.place.origin && ui.workspace().is_unsaved(*tab.place.origin);
  if (unsaved && !hovered) {
    paint_text_right(min, max - px(10, 0), icon::kUnsaved, colours().accent, Font::caption);
  } else if (active || hovered) {
    ImGui::SetCursorScreenPos({max.x - px(31), min.y + px(4)});
    if (icon_button(icon::kClose, "Close tab", true, "Ctrl+W")) closing_ = index;
  }
}

void Documents::draw_tabs(Ui& ui) {
  {
    const Pane strip("tabs", {0, px(kTabHeight)}, {}, colours().window, kNoScrolling);
    float wanted = 0;
    for (const Tab& tab : tabs_) wanted += natural_tab_width(tab.place);
    const float room = ImGui::GetContentRegionAvail().x;
    const auto width_of = [&](const Tab& tab) {
      return std::max(std::floor(natural_tab_width(tab.place) * std::min(room / wanted, 1.0F)),
                      px(96));
    };
    // With too many tabs to fit, the strip slides so that the active one shows.
    float x = room;
    for (size_t index = 0; index <= active_ && index < tabs_.size(); ++index)
      x -= width_of(tabs_[index]);
    x = std::min(x, 0.0F);
    for (size_t index = 0; index < tabs_.size(); ++index) {
      ImGui::SetCursorPos({x, 0});
      draw_tab(ui, index, width_of(tabs_[index]));
      x += width_of(tabs_[index]);
    }
  }
  ImGui::SetCursorPosY(px(kTabHeight));
}

void Documents::draw_active(Ui& ui) {
  if (tabs_.empty()) {
    const Pane pane("nothing open", {}, px(24, 16));
    empty_view("Choose something in the Browser, or press Ctrl+P and type its name.");
    return;
  }
  Tab& tab = tabs_[active_];
  const IdScope id(tab.id);
  const Pane pane("view", {}, {}, 0, kNoScrolling);
  tab.view->draw(ui, tab.place);
  ui.active_place = tab.place;
}

void Documents::draw_side(Ui& ui) {
  const IdScope id(tabs_[active_].id);
  tabs_[active_].view->draw_side(ui, tabs_[active_].place);
}

}  // namespace arcsmith
