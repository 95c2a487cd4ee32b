#pragma once

#include "live_job.hpp"
#include "loot_case.hpp"
#include "loot_sample.hpp"
#include "ui.hpp"

namespace arcsmith {

// What a list, monster, chest or shop drops, and what it dropped before the unsaved edits.
class DropsPane {
 public:
  void draw(Ui& ui, CaseKind kind, const std::string& name);

 private:
  struct Asked {
    LootCase loot;
    SnapshotPtr saved;  // Only while there are unsaved edits.
    bool operator==(const Asked&) const = default;
  };
  struct Drops {
    LootSample edited;
    std::optional<LootSample> saved;
    bool has_invisible = false;  // Then the chance of nothing at all says little.
  };

  static Result<Drops> work_out(const Snapshot& tree, const Asked& asked, Progress& progress);

  LiveJob<Drops, Asked> job_;
};

}  // namespace arcsmith
