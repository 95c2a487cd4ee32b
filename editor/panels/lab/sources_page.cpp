#include "editor/panels/lab/lab_page.hpp"
#include "editor/widgets/data_table.hpp"
#include "editor/widgets/live_job.hpp"
#include "editor/widgets/name_picker.hpp"
#include "report/loot/odds_report.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {
namespace {

class SourcesPage final : public LabPage {
 public:
  void draw(Ui& ui, Lab& lab) override {
    dim_caption("What drops");
    ImGui::SameLine();
    const bool clicked =
        record_button(ui, "##Item", Kind::archetype, lab.item, "Choose an item", px(240));
    if (const auto dropped = dropped_record({Kind::archetype})) lab.item = dropped->name;
    if (const auto picked = picker_.for_kind(ui, clicked, Kind::archetype)) lab.item = *picked;
    if (lab.item.empty()) {
      empty_view("Choose an item, or drag one here from the Browser.");
      return;
    }
    ImGui::SameLine();
    sources_.draw_filter("Filter the sources", px(220));
    // The case's name stands for the item.
    const LootCase asked{CaseKind::list, lab.item, lab.loot.difficulty, lab.loot.rolls,
                         lab.loot.seed};
    const auto work = [](const Snapshot& tree, const LootCase& model, Progress& progress) {
      return find_sources(tree, model.name, model, {progress});
    };
    if (job_.update(ui, "Looking for sources", asked, work) && job_.value() != nullptr) {
      sources_.show(sources_table(*job_.value()));
      keepers_.show(keepers_table(*job_.value()));
    }
    draw_outcome(job_, [&](const LootSources& found) {
      ImGui::SameLine();
      dim_caption(counted_size(found.sources, "source") +
                  ". One that needs another difficulty is shown at that.");
      if (!found.faults.empty())
        banner(icon::kWarning, colours().warning,
               "Some sources may be missing: " + found.faults.front().message);
      const float below = found.abilities.empty() ? 0 : ImGui::GetContentRegionAvail().y / 2;
      if (!found.sources.empty() || found.abilities.empty())
        sources_.draw(ui, "sources", {0, -below});
      if (found.abilities.empty()) return;
      label(kKeepersHeading, 0, Font::strong);
      keepers_.draw(ui, "keepers");
    });
  }

  Table table(const Lab&) const override { return sources_.table(); }
  CommandWords command(const Lab& lab) const override {
    return command_for_sources(lab.loot, lab.item);
  }

 private:
  NamePicker picker_;
  LiveJob<LootSources, LootCase> job_;
  DataTable sources_{"name"};
  DataTable keepers_{"name"};
};

}  // namespace

std::unique_ptr<LabPage> make_sources_page() { return std::make_unique<SourcesPage>(); }

}  // namespace arcsmith
