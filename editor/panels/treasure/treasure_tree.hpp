#pragma once

#include <set>
#include <string>

#include "edit_treasure.hpp"
#include "entry_odds_column.hpp"
#include "name_picker.hpp"
#include "treasure_rows.hpp"

namespace arcsmith {

// A list as a tree of entries and branches that can be edited.
class TreasureTree {
 public:
  // The entry on `pointed_line` is selected.
  void draw(Ui& ui, Record list, int pointed_line);
  // The line of the selected entry, or 0.
  int selected_line() const { return selected_line_; }
  std::string_view god() const { return odds_.god(); }

 private:
  // What the name that is being picked is for.
  enum class Purpose : uint8_t { replace, insert_below, add_if_hit, add_if_missed };

  void draw_row(Ui& ui, const TreasureRow& row);
  void draw_name(Ui& ui, const TreasureRow& row);
  void draw_menu(Ui& ui, const TreasureRow& row);
  void accept_drops(Ui& ui, const TreasureRow& row);
  void use_name(Ui& ui, const TreasureRow& row, Purpose purpose, const KindAndName& picked);
  void move(Ui& ui, const TreasureRow& row, size_t position);
  void handle_keys(Ui& ui, const TreasureRow& row);
  void draw_add_entry(Ui& ui, Record list);

  Derived<std::vector<TreasureRow>, std::pair<Record, std::set<std::string>>> rows_;
  EntryOddsColumn odds_;
  bool is_narrow_ = false;  // Then the die and the cap are in each entry's menu.
  std::set<std::string> unfolded_;
  std::string selected_;  // A row's path.
  std::string added_;
  bool focuses_chance_ = false;
  int selected_line_ = 0;
  bool scroll_to_selected_ = false;
  NamePicker picker_;
  Purpose purpose_ = Purpose::replace;
  bool starts_picking_ = false;  // For the selected row.
};

}  // namespace arcsmith
