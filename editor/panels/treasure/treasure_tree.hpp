#pragma once

#include <set>
#include <string>

#include "editor/panels/treasure/entry_editing.hpp"
#include "editor/panels/treasure/entry_odds_column.hpp"
#include "editor/panels/treasure/list_kind_switch.hpp"
#include "editor/panels/treasure/treasure_rows.hpp"

namespace arcsmith {

// A list as a tree of entries and branches that can be edited.
class TreasureTree {
 public:
  // The entry on `pointed_line` is selected.
  void draw(Ui& ui, Record list, int pointed_line);
  // The line of the selected entry, or 0.
  int selected_line() const { return selected_line_; }
  // The archetype whose list this is, if that is a god.
  std::string_view god() const { return god_; }
  // The content with the other kind of list, while that is tried; else null.
  const SnapshotPtr& tried() const { return kind_.tried(); }

 private:
  void draw_row(Ui& ui, const TreasureRow& row);
  void draw_name(Ui& ui, const TreasureRow& row);

  ItemFacts facts_;
  std::string god_;
  Derived<std::vector<TreasureRow>, std::pair<Record, std::set<std::string>>> rows_;
  Derived<int, Record> line_of_selected_;
  ListKindSwitch kind_;
  EntryOddsColumn odds_;
  EntryEditing editing_;
  std::set<std::string> unfolded_;
  int selected_line_ = 0;
  bool is_narrow_ = false;  // Then the die and the cap are in each entry's menu.
  bool scroll_to_selected_ = false;
};

}  // namespace arcsmith
