#include <memory>

#include "editor/context/view.hpp"
#include "editor/panels/lab/lab_page.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/data_table.hpp"
#include "editor/widgets/export_menu.hpp"
#include "editor/widgets/inputs.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/name_picker.hpp"
#include "editor/widgets/panes.hpp"
#include "report/loot/odds_report.hpp"

namespace arcsmith {
namespace {

// The loot lab: six views of one list, monster, chest or shop.
class LabView final : public View {
 public:
  void draw(Ui& ui, Place& place) override;

 private:
  void begin(const Place& place);
  void draw_subject(Ui& ui);
  void draw_settings(Ui& ui);
  bool draw_god_list(Ui& ui);

  Lab lab_;
  std::vector<std::unique_ptr<LabPage>> pages_;
  NamePicker picker_;
  ExportMenu export_;
  Derived<std::string, std::string> god_;
  DataTable god_table_;
};

std::vector<SearchList::Choice> lab_subjects(const Snapshot& tree) {
  std::vector<SearchList::Choice> choices;
  for (LootCase& loot : all_cases(tree, {})) {
    choices.push_back({std::move(loot.name),
                       loot.kind == CaseKind::list ? Kind::list : Kind::archetype,
                       std::string(what_rolls(loot))});
  }
  return choices;
}

void LabView::begin(const Place& place) {
  for (const auto make : {make_drops_page, make_histograms_page, make_curves_page,
                          make_compare_page, make_replay_page, make_sources_page})
    pages_.push_back(make());
  const std::string subject =
      place.name.starts_with(kLabPrefix) ? place.name.substr(kLabPrefix.size()) : "";
  if (place.index == kLabOfAnItem) {
    lab_.item = subject;
    lab_.page = LabTab::sources;
  } else {
    lab_.loot = {
        static_cast<CaseKind>(std::min<ptrdiff_t>(place.index, std::ssize(kCaseKinds) - 1)),
        subject};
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
    lab_.page = LabTab::sources;
  }
}

void LabView::draw_settings(Ui& ui) {
  // A setting that does not fit goes to the next line.
  const auto make_room = [](std::string_view name, float field_width) {
    same_line_if_fits(text_width(name, Font::caption) + px(field_width + 16));
    if (ImGui::GetCursorPosX() > ImGui::GetCursorStartPos().x) ImGui::SameLine(0, px(16));
  };
  draw_subject(ui);
  make_room("Difficulty", 52);
  draw_difficulty(ui);
  lab_.loot.difficulty = ui.difficulty;
  make_room("Rolls", 96);
  number_setting(
      "Rolls", lab_.loot.rolls, 1, LootCase::kMostRolls, px(96),
      "How often the loot is rolled, for the figures that cannot be worked out exactly.");
  make_room("Seed", 56);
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
  if (pages_.empty()) begin(place);
  const Pane pane("lab", {}, px(12, 10), 0, kNoScrolling);
  if (const int asked = std::exchange(place.line, 0)) lab_.page = static_cast<LabTab>(asked - 1);
  draw_settings(ui);
  if (!lab_.loot.name.empty()) place = lab_place(lab_.loot.name, static_cast<int>(lab_.loot.kind));
  choose_segment({"Drops", "Histograms", "Curves", "Compare", "Replay", "Sources"}, lab_.page);
  const LabTab shown = lab_.page;
  LabPage& page = *pages_.at(static_cast<size_t>(shown));
  export_.draw(
      ui, [&] { return page.table(lab_); }, [&] { return page.command(lab_); });
  horizontal_rule();

  const IdScope id(static_cast<int>(shown));
  if (shown != LabTab::sources && lab_.loot.name.empty()) {
    empty_view("Choose a list, monster, chest or shop above, or drag one there from the Browser.");
  } else if (shown == LabTab::sources || !draw_god_list(ui)) {
    page.draw(ui, lab_);
  }
  if (lab_.page != shown) redraw_in(0);
}

}  // namespace

std::unique_ptr<View> make_lab_view() { return std::make_unique<LabView>(); }

}  // namespace arcsmith
