#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "editor/context/ui.hpp"
#include "editor/panels/treasure/treasure_rows.hpp"
#include "editor/shared/loot/loot_places.hpp"
#include "editor/widgets/live_job.hpp"

namespace arcsmith {

inline constexpr float kEntryHeight = 36;

float indent_of(const TreasureRow& row);
// Over the last item: the entry's branch, picture, name and remark. It returns them in words.
std::string paint_entry_label(Ui& ui, const TreasureRow& row);
// The list or archetype that the entry names, if it names one.
void open_target_of(Ui& ui, const TreasureRow& row);
// These are whole rows of the table.
void draw_comment_row(const TreasureRow& row);
void draw_artifact_row(Ui& ui, const TreasureRow& row);

// For the columns from Chance to "From difficulty". Empty where the entry has no such key.
inline std::array<std::string_view, 4> keys_in_columns(const EntryValues& entry) {
  if (entry.is_list()) return {"chance", "", "", "magic"};
  return {"chance", "nrof", "magic", ""};
}

// The field for one key of an entry.
void draw_entry_field(Ui& ui, const TreasureRow& row, std::string_view key, float width);

// The fields that have no column in the tree.
void draw_entry_details(Ui& ui, const TreasureRow& row, bool lacks_columns);

// The column of the Treasure tree that says how often one roll of the open list takes each entry,
// or in a god's list what the entry does.
class EntryOddsColumn {
 public:
  // Call in each frame, before the rest.
  void update(Ui& ui, Record list, const SnapshotPtr& tried);
  // Over the last item.
  void paint(Ui& ui, const TreasureRow& row, bool is_gods);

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

  struct Figure {
    double chance = 0;
    std::string change;  // "new" or "was 4.17%"
  };

  static Result<Chances> work_out(const Snapshot& tree, const Asked& asked, Progress& progress);
  std::string change_of(const TreasureRow& row, double chance) const;
  // Nothing for an entry that is newer than the last result.
  std::optional<Figure> figure_of(const Ui& ui, const TreasureRow& row) const;

  LiveJob<Chances, Asked> job_;
  SnapshotPtr figured_for_;
  std::map<std::string, std::optional<Figure>> figures_;  // By the path of the row.
  bool is_shadowed_ = false;
};

}  // namespace arcsmith
