#include <fmt/core.h>

#include "base/text.hpp"
#include "editor/panels/lab/lab_page.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/data_table.hpp"
#include "editor/widgets/inputs.hpp"
#include "editor/widgets/live_job.hpp"
#include "report/loot/chances.hpp"
#include "report/loot/loot_report.hpp"
#include "report/loot/odds_report.hpp"
#include "report/words/figures.hpp"
#include "search/row_loot.hpp"

namespace arcsmith {
namespace {

class DropsPage final : public LabPage {
 public:
  void draw(Ui& ui, Lab& lab) override {
    lab.update_sample(ui);
    draw_outcome(lab.sample, [&](const LootSample& sample) {
      const bool searched =
          search_input("##Filter", "Filter: a name, or is:gem", search_, px(220)).changed;
      if (std::exchange(shown_sample_, lab.samples) != lab.samples || searched)
        filter(*lab.sample.outcome()->tree, sample);
      ImGui::SameLine();
      choose_listing(sample);
      label(shows_abilities_ ? std::string(kAbilitiesHeading) : summary_);
      dim_caption(sample.exact
                      ? fmt::format("Chances and counts are exact. Value and shares are per "
                                    "drop, from {}; ± is a 95% interval.",
                                    counted(sample.rolls, "roll"))
                      : fmt::format("The server refuses some items here, so all is sampled from "
                                    "{}; ± is a 95% interval.",
                                    counted(sample.rolls, "roll")));
      const std::vector<DropRow>& all = shows_abilities_ ? sample.abilities : sample.rows;
      const auto chosen = std::ranges::find(all, lab.item, &DropRow::archetype);
      const float below =
          chosen != all.end() ? std::min(px(172), ImGui::GetContentRegionAvail().y / 2) : 0;
      Listing& shown = shows_abilities_ ? abilities_ : drops_;
      const auto clicked =
          shown.table.draw(ui, shows_abilities_ ? "abilities" : "drops", {0, -below}, lab.item);
      if (chosen != all.end()) draw_paths(ui, lab, *chosen);
      if (!clicked) return;
      const std::string& name = shown.rows[*clicked].archetype;
      lab.item = lab.item == name ? "" : name;
    });
  }

  Table table(const Lab&) const override {
    return (shows_abilities_ ? abilities_ : drops_).table.table();
  }
  CommandWords command(const Lab& lab) const override { return command_for_exact_loot(lab.loot); }

 private:
  struct Listing {
    std::vector<DropRow> rows;
    DataTable table{"archetype"};
  };

  void choose_listing(const LootSample& sample) {
    shows_abilities_ = shows_abilities_ && !sample.abilities.empty();
    if (sample.abilities.empty()) return;
    choose_segment({"Loot", "Abilities"}, shows_abilities_);
    ImGui::SameLine();
  }

  void filter(const Snapshot& tree, LootSample sample) {
    summary_ = sample_summary(sample);
    if (!trim(search_).empty()) {
      const Result<MatchingDrops> found = drops_matching(tree, sample.rows, search_);
      summary_ =
          found ? "Together " + drop_rate_text(found->drops) : capitalised(found.error().message);
      sample.rows = found ? found->rows : std::vector<DropRow>();
      const Result<MatchingDrops> kept = drops_matching(tree, sample.abilities, search_);
      sample.abilities = kept ? kept->rows : std::vector<DropRow>();
    }
    drops_.table.show(drops_table(sample, true));
    drops_.rows = std::move(sample.rows);
    abilities_.table.show(abilities_table(sample.abilities));
    abilities_.rows = std::move(sample.abilities);
  }

  void draw_paths(Ui& ui, Lab& lab, const DropRow& row) {
    constexpr size_t kPathsShown = 50;
    const auto& outcome = *lab.sample.outcome();
    const std::vector<DropPath>& paths = paths_.get(outcome.tree, {outcome.key, lab.item}, [&] {
      LootCompiler compiler(*outcome.tree);
      auto found = drop_paths(compiler, outcome.key, lab.item, kPathsShown);
      std::vector<DropPath> all = found ? std::move(*found) : std::vector<DropPath>();
      paths_table_.show(paths_table(*outcome.tree, all));
      return all;
    });
    horizontal_rule();
    label(fmt::format("Paths to {}", lab.item), 0, Font::strong);
    ImGui::SameLine();
    dim_caption(precise_chance_text(row.chance.value));
    same_line_at_right(button_width("What else drops it"));
    if (button("What else drops it")) lab.page = LabTab::sources;
    if (const auto clicked = paths_table_.draw(ui, "paths")) {
      const DropPath& path = paths[*clicked];
      ui.reveal(path.file().origin(), path.file().line_number(path.span()));
    }
  }

  std::string search_;
  std::string summary_;
  Listing drops_;
  Listing abilities_;
  bool shows_abilities_ = false;
  int shown_sample_ = 0;
  Derived<std::vector<DropPath>, std::pair<LootCase, std::string>> paths_;
  DataTable paths_table_;
};

}  // namespace

std::unique_ptr<LabPage> make_drops_page() { return std::make_unique<DropsPage>(); }

}  // namespace arcsmith
