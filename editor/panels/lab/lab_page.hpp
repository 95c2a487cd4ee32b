#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "editor/live_job.hpp"
#include "game/loot/loot_case.hpp"
#include "game/loot/loot_sample.hpp"
#include "report/words/table.hpp"

namespace arcsmith {

// What the pages of one loot lab share.
struct Lab {
  enum class Page : uint8_t { drops, histograms, curves, compare, replay, sources };

  // Keeps `sample` up to date, for the pages that show it.
  void update_sample(Ui& ui);

  LootCase loot;
  Page page = Page::drops;
  int64_t roll = 1;  // That Replay shows.
  std::string item;  // That Drops has the paths of, and Sources the sources.
  LiveJob<LootSample, LootCase> sample;
  int samples = 0;  // How many have arrived.
};

class LabPage {
 public:
  using Words = std::vector<std::string>;

  LabPage() = default;
  LabPage(const LabPage&) = delete;
  LabPage& operator=(const LabPage&) = delete;
  virtual ~LabPage() = default;

  virtual void draw(Ui& ui, Lab& lab) = 0;
  // What it exports.
  virtual Table table(const Lab& lab) const = 0;
  // The command that prints the same, without "arcsmith" and the folders.
  virtual Words command(const Lab& lab) const = 0;

 protected:
  // `loot` for the lab's case, with more options.
  static Words loot_command_with(const LootCase& loot, const Words& options);
};

}  // namespace arcsmith
