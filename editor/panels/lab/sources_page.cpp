#include <algorithm>
#include <span>

#include "editor/panels/lab/lab_page.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/data_table.hpp"
#include "editor/widgets/live_job.hpp"
#include "editor/widgets/name_picker.hpp"
#include "report/loot/map_report.hpp"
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
    choose_segment({"Who drops it", "Places"}, shows_places_);
    ImGui::SameLine();
    (shows_places_ ? places_ : sources_).draw_filter("Filter the sources", px(220));
    // The case's name stands for the item.
    const LootCase asked{CaseKind::list, lab.item, lab.loot.difficulty, lab.loot.rolls,
                         lab.loot.seed};
    shows_places_ ? draw_places(ui, asked) : draw_sources(ui, asked);
  }

  Table table(const Lab&) const override {
    if (!shows_places_ || places_job_.value() == nullptr) return sources_.table();
    return places_table(*places_job_.outcome()->tree, places_job_.value()->places);
  }
  CommandWords command(const Lab& lab) const override {
    return command_for_sources(lab.loot, lab.item, shows_places_);
  }

 private:
  void draw_places(Ui& ui, LootCase asked) {
    constexpr size_t kMostShown = 2000;
    asked.difficulty = 0;  // Each map has its own.
    const auto work = [](const Snapshot& tree, const LootCase& model, Progress& progress) {
      return find_places(tree, model.name, model, {progress});
    };
    if (places_job_.update(ui, "Looking through the maps", asked, work) &&
        places_job_.value() != nullptr) {
      const std::span all(places_job_.value()->places);
      places_.show(
          places_table(*places_job_.outcome()->tree, all.first(std::min(all.size(), kMostShown))));
    }
    draw_outcome(places_job_, [&](const ItemPlaces& found) {
      dim_caption(counted_size(found.places, "place") +
                  (found.places.size() > kMostShown ? " (the export lists them all)" : "") +
                  (ui.tree().maps_are_loaded()
                       ? ", each at its map's difficulty. Click one to go there."
                   : ui.maps_are_loading() ? ". The maps are still loading."
                                           : ". No maps are open, so only formulae are searched."));
      warn_of(found.faults);
      if (const std::optional<size_t> row = places_.draw(ui, "places"))
        ui.reveal(found.places[*row].file, found.places[*row].line);
    });
  }

  static void warn_of(const std::vector<Error>& faults) {
    if (!faults.empty())
      banner(icon::kWarning, colours().warning,
             "Some sources may be missing: " + faults.front().message);
  }

  void draw_sources(Ui& ui, const LootCase& asked) {
    const auto work = [](const Snapshot& tree, const LootCase& model, Progress& progress) {
      return find_sources(tree, model.name, model, {progress});
    };
    if (job_.update(ui, "Looking for sources", asked, work) && job_.value() != nullptr) {
      sources_.show(sources_table(*job_.value()));
      keepers_.show(keepers_table(*job_.value()));
    }
    draw_outcome(job_, [&](const LootSources& found) {
      dim_caption(counted_size(found.sources, "source") +
                  ". A source that needs another difficulty is shown at that difficulty.");
      warn_of(found.faults);
      const float below = found.abilities.empty() ? 0 : ImGui::GetContentRegionAvail().y / 2;
      if (!found.sources.empty() || found.abilities.empty())
        sources_.draw(ui, "sources", {0, -below});
      if (found.abilities.empty()) return;
      label(kKeepersHeading, 0, Font::strong);
      keepers_.draw(ui, "keepers");
    });
  }

  NamePicker picker_;
  LiveJob<LootSources, LootCase> job_;
  DataTable sources_{"name"};
  DataTable keepers_{"name"};
  bool shows_places_ = false;
  LiveJob<ItemPlaces, LootCase> places_job_;
  DataTable places_{"source"};
};

}  // namespace

std::unique_ptr<LabPage> make_sources_page() { return std::make_unique<SourcesPage>(); }

}  // namespace arcsmith
