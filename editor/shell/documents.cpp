#include "editor/shell/documents.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text.hpp"
#include "editor/panels/panels.hpp"
#include "editor/shared/records/following.hpp"
#include "editor/stored/settings.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/panes.hpp"
#include "world/pictures/appearance.hpp"

namespace arcsmith {
namespace {

// It names the folder and not its number, so it outlives a change of layers.
Json place_json(const Snapshot& tree, const Place& place) {
  Json json = Json::object();
  json.set("is", panel_named(place.is).is_restored ? Json(place.is) : Json())
      .set("name", place.name)
      .set("index", place.index);
  if (place.origin)
    json.set("root", tree.layers()[place.origin->layer].root).set("path", place.origin->path);
  if (!place.argument.empty()) json.set("argument", place.argument);
  return json;
}

// A record that has left its file is found by its name. Nothing if it is gone.
std::optional<Place> place_from_json(const Snapshot& tree, const Json& json) {
  const Panel* panel = find_panel(json.get("is").text().value_or(""));
  if (panel == nullptr || !panel->is_restored) return std::nullopt;
  Place place{panel->word, json.get("name").text().value_or("")};
  // There is one such tab, and its title may have changed since the layout was written.
  if (panel->outlives_tab) place.name = panel->title;
  place.index =
      static_cast<int>(std::clamp<int64_t>(json.get("index").integer().value_or(0), -1, INT32_MAX));
  place.argument = json.get("argument").text().value_or("");
  // It has no origin yet, by which an archetype would be told from a selection of them.
  const std::optional<Kind> kind = place.is == Place::kArchetype ? Kind::archetype : kind_of(place);
  if (!kind && place.is != Place::kFile) return place;

  if (kind == Kind::face) return place_of_face(tree, place.name);
  const auto layer =
      std::ranges::find(tree.layers(), json.get("root").text().value_or(""), &Layer::root);
  if (layer != tree.layers().end()) {
    place.origin = {static_cast<int>(layer - tree.layers().begin()),
                    json.get("path").text().value_or("")};
    if ((!kind || is_file_kind(*kind) || is_block_kind(*kind)) && layer->holds_maps)
      return place;  // They are not loaded yet.
    const auto file = std::ranges::find_if(tree.files(), [&](const FilePtr& each) {
      return each->layer() == place.origin->layer && each->path() == place.origin->path;
    });
    if (file != tree.files().end()) place.origin = (*file)->origin();
    if (file != tree.files().end() && (!kind || find_record(tree, place))) return place;
  }
  const Record elsewhere = kind ? tree.find(*kind, place.name) : Record();
  return elsewhere ? std::optional(place_of(*kind, elsewhere)) : std::nullopt;
}

constexpr float kTabHeight = 36;
constexpr float kLeastTabWidth = 128;

float natural_tab_width(const Place& place) { return text_width(title_of(place)) + px(72); }

// Where a record is now, if an edit copied it out of a locked layer or an undo took the copy away.
std::optional<Place> place_after_copying(const Snapshot& before, const Snapshot& now,
                                         const Place& place) {
  const std::optional<Kind> kind = kind_of(place);
  if (!kind || *kind == Kind::artifact || !place.origin) return std::nullopt;
  const Record was = before.find(*kind, place.name);
  const Record winner = now.find(*kind, place.name);
  if (!was || !winner || was.file->origin() != *place.origin ||
      winner.file->origin() == *place.origin)
    return std::nullopt;
  if (!now.is_read_only(*place.origin) && !now.is_read_only(winner.file->origin()))
    return std::nullopt;
  Place moved = place_of(*kind, winner);
  moved.argument = place.argument;
  return moved;
}

// The view of a face would not show an image of an unknown set, or one that another replaces.
Place place_that_shows(const Snapshot& tree, Place place) {
  const FilePtr file = place.origin ? tree.file(*place.origin) : nullptr;
  if (!file || file->format() != Format::image) return place;
  Place face = place_of_file(*file);
  if (std::ranges::count(images_of(tree, face.name, ""), file.get()) > 0) return face;
  return {Place::kFile, std::string(file_name_of(file->path())), file->origin()};
}

// Where a file is now, if an edit gave it another name.
std::optional<Place> place_after_renaming(const Snapshot& before, const Snapshot& now,
                                          const Place& place) {
  const bool is_named = place.is == Place::kMap || place.is == Place::kDialog;
  if ((place.is != Place::kFile && !is_named) || now.file(*place.origin)) return std::nullopt;
  FileDeltas deltas = compare_files(before, now);
  // All that names a map or a dialog changes with its name.
  if (is_named)
    std::erase_if(deltas, [](const FileDelta& each) { return each.before && each.after; });
  const auto made = std::ranges::find(deltas, nullptr, &FileDelta::before);
  if (deltas.size() != 2 || made == deltas.end() || !before.file(*place.origin))
    return std::nullopt;
  return place_that_shows(now, place_of_file(*made->after));
}

}  // namespace

void Trail::note(int tab, const Place& place) {
  constexpr size_t kMostPlaces = 200;
  if (places_.empty()) {
    places_.emplace_back();
  } else if (tab_ && *tab_ != tab && !places_[at_].is_same_as(place)) {
    places_.resize(at_ + 1);
    if (places_.size() == kMostPlaces) places_.erase(places_.begin());
    at_ = places_.size();
    places_.emplace_back();
  }
  tab_ = tab;
  places_[at_] = place;
  places_[at_].line = 0;
  places_[at_].tile.reset();
}

bool Trail::can_go(int direction) const {
  return direction < 0 ? at_ > 0 : at_ + 1 < places_.size();
}

const Place& Trail::go(int direction) {
  at_ += direction;
  tab_.reset();
  return places_[at_];
}

void Documents::open(Opening opening) {
  const Panel& panel = panel_named(opening.place.is);
  if (opening.place.name.empty()) opening.place.name = panel.title;
  const int was_active = tabs_.empty() ? 0 : tabs_[active_].id;
  auto tab = std::ranges::find_if(
      tabs_, [&](const Tab& each) { return each.place.is_same_as(opening.place); });
  if (tab == tabs_.end()) {
    if (!opening.keep) tab = std::ranges::find(tabs_, false, &Tab::kept);
    if (tab == tabs_.end()) tab = tabs_.emplace(tabs_.end());
    auto closed = closed_.extract(panel.word);
    *tab = {++last_id_, opening.place, false, closed ? std::move(closed.mapped()) : panel.make()};
  }
  tab->place.line = opening.place.line;
  tab->place.tile = opening.place.tile;
  tab->kept = tab->kept || opening.keep;
  active_ = static_cast<size_t>(tab - tabs_.begin());
  if (is_split()) bring_active_into_pair(was_active);
}

void Documents::follow_openings(Ui& ui) {
  if (const auto closed = std::exchange(closing_, std::nullopt); closed && *closed < tabs_.size())
    close(*closed);
  for (Opening& opening : std::exchange(shell_.requests.openings, {}))
    open({place_that_shows(ui.tree(), std::move(opening.place)), opening.keep});
  follow_copies(ui.snapshot());
  shell_.active_place = tabs_.empty() ? std::nullopt : std::optional(tabs_[active_].place);
  if (shell_.active_place) trail_.note(tabs_[active_].id, *shell_.active_place);
  // A refusal is about the tab in which it first showed.
  const int tab = tabs_.empty() ? 0 : tabs_[active_].id;
  if (std::exchange(followed_tab_, tab) != tab && followed_refusal_ == shell_.refusal)
    shell_.refusal.clear();
  followed_refusal_ = shell_.refusal;
}

void Documents::close(size_t index) {
  if (is_paired(tabs_[index])) {
    const int other = tabs_[index].id == pair_[0] ? pair_[1] : pair_[0];
    active_ = static_cast<size_t>(std::ranges::find(tabs_, other, &Tab::id) - tabs_.begin());
    pair_ = {};
  }
  if (const Panel& panel = panel_named(tabs_[index].place.is); panel.outlives_tab)
    closed_[panel.word] = std::move(tabs_[index].view);
  tabs_.erase(tabs_.begin() + static_cast<ptrdiff_t>(index));
  if (active_ > 0 && active_ >= index) --active_;
}

// The tab stays the same, so that typing goes on in the field that made the copy.
void Documents::follow_copies(const SnapshotPtr& tree) {
  const SnapshotPtr before = std::exchange(followed_, tree);
  if (!before || before == tree) return;
  for (size_t index = 0; index < tabs_.size(); ++index) {
    std::optional<Place> moved = place_after_copying(*before, *tree, tabs_[index].place);
    if (!moved) moved = place_after_edit(*before, *tree, tabs_[index].place);
    if (!moved) moved = place_after_renaming(*before, *tree, tabs_[index].place);
    if (!moved) continue;
    if (moved->is != tabs_[index].place.is) tabs_[index].view = panel_named(moved->is).make();
    const auto twin = static_cast<size_t>(
        std::ranges::find_if(tabs_,
                             [&](const Tab& each) {
                               return &each != &tabs_[index] && each.place.is_same_as(*moved);
                             }) -
        tabs_.begin());
    tabs_[index].place = std::move(*moved);
    if (twin == tabs_.size()) continue;
    if (active_ == twin) active_ = index;
    close(twin);
    if (twin < index) --index;
  }
}

void Documents::show_neighbour(Ui& ui, int direction) const {
  ui.open(tabs_[(active_ + tabs_.size() + direction) % tabs_.size()].place);
}

Json Documents::state(const Snapshot& tree) const {
  Json tabs = Json::array();
  for (const Tab& tab : tabs_) {
    tabs.push(place_json(tree, tab.place)
                  .set("tab", true_words({{"kept", tab.kept},
                                          {"active", &tab == &tabs_[active_]},
                                          {"left", tab.id == pair_[0]},
                                          {"right", tab.id == pair_[1]}})));
  }
  return tabs;
}

void Documents::restore(const Snapshot& tree, const Json& state) {
  std::optional<size_t> active;
  std::array<int, 2> pair{};
  for (const Json& tab : state.elements()) {
    std::optional<Place> place = place_from_json(tree, tab);
    if (!place) continue;
    open({std::move(*place), has_word(tab.get("tab"), "kept")});
    if (has_word(tab.get("tab"), "active")) active = active_;
    if (has_word(tab.get("tab"), "left")) pair[0] = tabs_[active_].id;
    if (has_word(tab.get("tab"), "right")) pair[1] = tabs_[active_].id;
  }
  active_ = active.value_or(active_);
  pair_ = pair;
  const auto paired = std::ranges::count_if(tabs_, [&](const Tab& tab) { return is_paired(tab); });
  if (paired != 2 || !is_paired(tabs_[active_])) pair_ = {};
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
  const auto [min, max] = item_box();
  const bool hovered = ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenOverlappedByItem |
                                            ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
  if (is_in_view(tab)) canvas().AddRectFilled(min, max, colours().pane);
  if (active) canvas().AddRectFilled(min, {max.x, min.y + px(2)}, colours().accent);
  paint_text(min + px(10, 0), max, panel_named(tab.place.is).icon,
             active ? colours().accent : colours().dim);
  const bool unsaved = tab.place.origin && ui.workspace().is_unsaved(*tab.place.origin);
  const bool is_cut =
      paint_text(min + px(34, 0), max - px(unsaved || active || hovered ? 30 : 4, 0),
                 title_of(tab.place), active && tab.kept ? 0 : colours().dim);
  if (!tab.kept) {
    tooltip(tab.place.name + "\nWhat you open next replaces this tab. Double-click to keep it.");
  } else if (is_cut || tab.place.is == Place::kMap) {
    tooltip(tab.place.name);
  }
  if (unsaved && !hovered) {
    paint_text_right(min, max - px(10, 0), icon::kUnsaved, colours().accent, Font::caption);
  } else if (active || hovered) {
    ImGui::SetCursorScreenPos({max.x - px(31), min.y + px(4)});
    if (icon_button(icon::kClose, "Close tab", true, "Ctrl+W")) closing_ = index;
  }
}

void Documents::draw_tab_menu(Ui& ui) {
  if (icon_button(icon::kExpanded, "All tabs", true, "Ctrl+PageUp, Ctrl+PageDown"))
    ImGui::OpenPopup("all tabs");
  if (!ImGui::BeginPopup("all tabs")) return;
  for (const Tab& tab : tabs_) {
    const IdScope id(tab.id);
    if (choice_row(with_icon(panel_named(tab.place.is).icon, tab.place.name),
                   &tab == &tabs_[active_]))
      ui.open(tab.place);
  }
  ImGui::EndPopup();
}

void Documents::draw_tabs(Ui& ui) {
  {
    const Pane strip("tabs", {0, px(kTabHeight)}, {}, colours().window, kNoScrolling);
    const auto width_up_to = [&](float widest) {
      float sum = 0;
      for (const Tab& tab : tabs_) sum += std::min(natural_tab_width(tab.place), widest);
      return sum;
    };
    const float whole = ImGui::GetContentRegionAvail().x - (count() > 1 ? px(kTabHeight) : 0);
    // The widest tabs give way first.
    float widest = px(240);
    while (widest > px(kLeastTabWidth) && width_up_to(widest) > whole) widest -= px(4);
    const bool is_crowded = width_up_to(widest) > whole;
    const float room = whole - (is_crowded ? px(kTabHeight) : 0);
    const auto width_of = [&](const Tab& tab) {
      return std::floor(std::min(natural_tab_width(tab.place), widest));
    };
    // With too many tabs to fit, the strip slides so that the active one shows.
    float x = room;
    for (size_t index = 0; index <= active_ && index < tabs_.size(); ++index)
      x -= width_of(tabs_[index]);
    x = std::min(x, 0.0F);
    ImGui::PushClipRect(ImGui::GetWindowPos(), ImGui::GetWindowPos() + ImVec2(room, px(kTabHeight)),
                        true);
    for (size_t index = 0; index < tabs_.size(); ++index) {
      ImGui::SetCursorPos({x, 0});
      draw_tab(ui, index, width_of(tabs_[index]));
      x += width_of(tabs_[index]);
    }
    ImGui::PopClipRect();
    if (is_crowded) {
      ImGui::SetCursorPos({room + px(4), px(4)});
      draw_tab_menu(ui);
    }
    if (count() > 1) {
      ImGui::SetCursorPos({whole + px(4), px(4)});
      if (icon_button(icon::kColumns, is_split() ? "Show one tab" : "Show two tabs side by side",
                      true, "Ctrl+\\"))
        toggle_split();
    }
  }
  ImGui::SetCursorPosY(px(kTabHeight));
}

}  // namespace arcsmith
