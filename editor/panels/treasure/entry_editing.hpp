#pragma once

#include <optional>
#include <string>

#include "editor/panels/treasure/treasure_rows.hpp"
#include "editor/widgets/name_picker.hpp"
#include "edits/lists/move_entries.hpp"

namespace arcsmith {

// The selected entries of a Treasure tree, and what its menu, keys and drags do to them.
class EntryEditing {
 public:
  // Call in each frame, before the rest. True if the selection has moved, and should be shown.
  bool follow(const std::vector<TreasureRow>& rows, int pointed_line);
  // With Shift held it reaches from the selected entry to this one, if they are in one chain.
  void select(const TreasureRow& row);
  bool is_selected(const TreasureRow& row) const;
  // The selected entry that the keyboard is on, or null.
  const TreasureRow* cursor() const { return cursor_; }
  // True once for an entry that has just been added, whose chance is to be typed.
  bool wants_chance(const TreasureRow& row);

  void handle_keys(Ui& ui, Record list);
  // For the last item, which is the row's name.
  void handle_drags(Ui& ui, const TreasureRow& row);
  void draw_menu(Ui& ui, const TreasureRow& row, bool lacks_columns);
  void draw_add_entry(Ui& ui, Record list);

 private:
  void draw_selection_menu(Ui& ui);
  void add_at(Ui& ui, const TreasureRow& row, EntrySlot::Is slot, const KindAndName& named);
  void step(Ui& ui, int direction);
  void copy() const;
  void paste(Ui& ui, const char* text);
  void paste_at_end(Ui& ui, Record list);
  void select_later(std::string path, size_t count = 1);

  std::string path_;     // Of the cursor.
  ptrdiff_t reach_ = 0;  // From there to the other end of the selection, in entries.
  const TreasureRow* cursor_ = nullptr;  // These two are for one frame.
  EntryRun run_;
  std::optional<std::pair<std::string, size_t>> next_;  // Once the edit of this frame is there.
  bool wants_chance_ = false;
  NamePicker picker_;
  std::optional<EntrySlot::Is> picking_for_;  // Nothing to replace the entry's name.
  bool starts_picking_ = false;
};

}  // namespace arcsmith
