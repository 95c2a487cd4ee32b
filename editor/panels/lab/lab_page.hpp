#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "editor/shared/loot/loot_places.hpp"
#include "editor/widgets/live_job.hpp"
#include "game/loot/loot_case.hpp"
#include "game/loot/loot_sample.hpp"
#include "game/loot/odds.hpp"
#include "report/command_lines.hpp"
#include "report/words/table.hpp"

namespace arcsmith {

// What the pages of one loot lab share.
struct Lab {
  // Keeps `sample` up to date, for the pages that show it.
  void update_sample(Ui& ui) {
    const bool arrived = sample.update(
        ui, "Rolling", loot, [](const Snapshot& tree, const LootCase& asked, Progress& progress) {
          return LootCalculator(tree).study(asked, {progress});
        });
    samples += arrived ? 1 : 0;
  }

  LootCase loot;
  LabTab page = LabTab::drops;
  int64_t roll = 1;  // The roll that Replay shows.
  std::string item;  // The item that the Drops and Sources pages explain.
  LiveJob<LootSample, LootCase> sample;
  int samples = 0;  // How many have arrived.
};

class LabPage {
 public:
  virtual ~LabPage() = default;

  virtual void draw(Ui& ui, Lab& lab) = 0;
  // What it exports.
  virtual Table table(const Lab& lab) const = 0;
  // The command that prints the same.
  virtual CommandWords command(const Lab& lab) const = 0;
};

// Each is in the file of its name.
std::unique_ptr<LabPage> make_drops_page();
std::unique_ptr<LabPage> make_histograms_page();
std::unique_ptr<LabPage> make_curves_page();
std::unique_ptr<LabPage> make_compare_page();
std::unique_ptr<LabPage> make_replay_page();
std::unique_ptr<LabPage> make_sources_page();

}  // namespace arcsmith
