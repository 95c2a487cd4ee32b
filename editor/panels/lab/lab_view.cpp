#include "editor/panels/lab/lab_view.hpp"

#include <fmt/core.h>

#include "editor/panels/lab/lab_pages.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/panes.hpp"
#include "editor/widgets/setting_fields.hpp"
#include "report/loot/odds_report.hpp"
#include "world/objects/load_object.hpp"

namespace arcsmith {
namespace {

// A lab's place has its subject in its name, and in its index the kind of case or else this. Its
// line, unless 0, is the page to show, counted from 1.

constexpr int kLabOfAnItem = -1;
constexpr std::string_view kLabTitle = "Loot lab";
constexpr std::string_view kLabPrefix = "Loot: ";

Place lab_place(std::string_view subject, int index) {
  return {Place::Is::lab,
          subject.empty() ? std::string(kLabTitle) : fmt::format("{}{}", kLabPrefix, subject),
          std::nullopt, index};
}

std::optional<CaseKind> case_kind_of(const Snapshot& tree, Kind kind, std::string_view name) {
  if (kind == Kind::list) return CaseKind::list;
  const Record archetype = tree.find(Kind::archetype, name);
  return archetype ? case_kind_for(tree, archetype, load_object(tree, archetype)) : std::nullopt;
}

std::vector<SearchList::Choice> lab_subjects(const Snapshot& tree) {
  std::vector<SearchList::Choice> choices;
  for (LootCase& loot : all_cases(tree, {})) {
    choices.push_back({std::move(loot.name),
                       loot.kind == CaseKind::list ? Kind::list : Kind::archetype,
                       std::string(what_rolls(loot))});
  }
  return choices;
}

}  // namespace

void open_lab(Ui& ui, std::optional<Lab::Page> page) {
  const std::optional<Place> active = ui.active_place;
  if (active && active->is == Place::Is::lab) return;
  if (active) ui.open(*active, true);
  Place place = lab_place("", 0);
  for (const Kind kind : {Kind::list, Kind::archetype}) {
    if (!active || kind_of(*active) != kind) continue;
    const std::optional<CaseKind> rolled = case_kind_of(ui.tree(), kind, active->name);
    place = lab_place(active->name, rolled ? static_cast<int>(*rolled) : kLabOfAnItem);
  }
  if (page) place.line = static_cast<int>(*page) + 1;
  ui.open(std::move(place), true);
}

LabView::LabView(const Place& place)
    : pages_{make_drops_page(),   make_histograms_page(), make_curves_page(),
             make_compare_page(), make_replay_page(),     make_sources_page()} {
  const std::string subject =
      place.name.starts_with(kLabPrefix) ? place.name.substr(kLabPrefix.size()) : "";
  if (place.index == kLabOfAnItem) {
    lab_.item = subject;
    lab_.page = Lab::Page::sources;
  } else {
    lab_.loot = {static_cast<CaseKind>(place.index), subject};
  }
}

void LabView::draw_subject(Ui& ui) {
  LootCase& loot = lab_.loot;
  const bool clicked =
      record_button(ui, "##Subject", loot.kind == CaseKind::list ? Kind::list : Kind::archetype,
                    loot.name, "Choose what to roll", px(232));
  std::optional<KindAndName> chosen = dropped_record({Kind::list, Kind::archetype});
  if (auto picked = picker_.among(ui, clicked, "Search lists, monsters, chests and shops",
                                  [&] { return lab_subjects(ui.tree()); })) {
    chosen = {*picked->kind, std::move(picked->name)};
  }
  if (!chosen) return;
  if (const auto kind = case_kind_of(ui.tree(), chosen->kind, chosen->name)) {
    loot.kind = *kind;
    loot.name = chosen->name;
  } else {
    lab_.item = chosen->name;
    lab_.page = Lab::Page::sources;
  }
}

void LabView::draw_settings(Ui& ui) {
  draw_subject(ui);
  ImGui::SameLine(0, px(16));
  draw_difficulty(ui);
  lab_.loot.difficulty = ui.difficulty;
  ImGui::SameLine(0, px(16));
  number_setting("Rolls", lab_.loot.rolls, 1, LootCase::kMostRolls, px(96),
                 "How often to roll for what has to be sampled.");
  ImGui::SameLine(0, px(16));
  auto seed = static_cast<int64_t>(lab_.loot.seed);
  number_setting("Seed", seed, 0, INT64_MAX, px(56), "The same seed gives the same rolls.");
  lab_.loot.seed = static_cast<uint64_t>(seed);
}

bool LabView::draw_god_list(Ui& ui) {
  if (lab_.loot.kind != CaseKind::list) return false;
  const std::string& god = god_.get(ui.snapshot(), lab_.loot.name, [&] {
    const Record list = ui.tree().find(Kind::list, lab_.loot.name);
    std::string owner = list ? gods_by_list(ui.tree())[lab_.loot.name] : "";
    if (!owner.empty()) god_table_.show(god_list_table(ui.tree(), god_entries(ui.tree(), list)));
    return owner;
  });
  if (god.empty()) return false;
  paragraph(god_list_note(god), colours().dim);
  god_table_.draw(ui, "god");
  return true;
}

void LabView::draw(Ui& ui, Place& place) {
  const Pane pane("lab", {}, px(12, 10), 0, kNoScrolling);
  if (const int asked = std::exchange(place.line, 0)) lab_.page = static_cast<Lab::Page>(asked - 1);
  draw_settings(ui);
  if (!lab_.loot.name.empty()) place = lab_place(lab_.loot.name, static_cast<int>(lab_.loot.kind));
  if (const auto clicked =
          segments({"Drops", "Histograms", "Curves", "Compare", "Replay", "Sources"},
                   static_cast<int>(lab_.page))) {
    lab_.page = static_cast<Lab::Page>(*clicked);
  }
  const Lab::Page shown = lab_.page;
  LabPage& page = *pages_.at(static_cast<size_t>(shown));
  export_.draw(
      ui, [&] { return page.table(lab_); }, [&] { return page.command(lab_); });
  horizontal_rule();

  const IdScope id(static_cast<int>(shown));
  if (shown != Lab::Page::sources && lab_.loot.name.empty()) {
    empty_view("Choose a list, monster, chest or shop above, or drag one there from the Browser.");
  } else if (shown == Lab::Page::sources || !draw_god_list(ui)) {
    page.draw(ui, lab_);
  }
  if (lab_.page != shown) redraw_in(0);
}

}  // namespace arcsmith
