#pragma once

#include <map>
#include <optional>
#include <string>

#include "god_list.hpp"
#include "live_job.hpp"
#include "loot_states.hpp"
#include "treasure_rows.hpp"

namespace arcsmith {

// The column of the Treasure tree that says how often one roll of the open list takes each entry,
// or in a god's list what the entry does.
class EntryOddsColumn {
 public:
  // Call in each frame, before the rest.
  void update(Ui& ui, Record list, const SnapshotPtr& tried);
  // The archetype whose list this is, if that is a god.
  std::string_view god() const { return god_; }
  void draw(Ui& ui, const TreasureRow& row, float height) const;

 private:
  struct Asked {
    std::string list;
    int difficulty = 0;
    LootStates states;
    bool operator==(const Asked&) const = default;
  };
  using ByEntry = std::map<std::pair<const File*, int>, double>;
  struct Chances {
    ByEntry after;
    std::optional<ByEntry> before;
  };

  static Result<Chances> work_out(const Snapshot& tree, const Asked& asked, Progress& progress);
  std::string change_of(const TreasureRow& row, double chance) const;

  LiveJob<Chances, Asked> job_;
  Derived<GodsByList> gods_;
  std::string god_;
  bool is_shadowed_ = false;
};

}  // namespace arcsmith
