#pragma once

#include <string_view>

#include "editor/context/ui.hpp"
#include "editor/shared/loot/loot_places.hpp"
#include "editor/widgets/live_job.hpp"
#include "game/loot/loot_case.hpp"
#include "game/loot/odds.hpp"

namespace arcsmith {

// What a list, monster, chest or shop drops, and what it dropped before the unsaved edits.
class DropsPane {
 public:
  // With `tried` it shows what that would drop, beside what drops now.
  void draw(Ui& ui, CaseKind kind, const std::string& name, const SnapshotPtr& tried = nullptr);
  // For a map or one of its objects, at the difficulty that the case has.
  void draw_in_map(Ui& ui, std::string_view heading, const LootCase& loot);

 private:
  struct Asked {
    LootCase loot;
    LootStates states;
    bool operator==(const Asked&) const = default;
  };
  struct Drops {
    LootSample after;
    std::optional<LootSample> before;
    bool is_edited = false;  // The unsaved edits have moved a drop.
  };

  static Result<Drops> work_out(const Snapshot& tree, const Asked& asked, Progress& progress);
  void draw_rows(Ui& ui, const Drops& drops) const;

  LiveJob<Drops, Asked> job_;
};

}  // namespace arcsmith
