#pragma once

#include <map>
#include <optional>
#include <string>

#include "treasure_rows.hpp"
#include "ui.hpp"

namespace arcsmith {

// The column of the Treasure tree that says how often one roll of the open list takes each entry,
// or in a god's list what the entry does.
class EntryOddsColumn {
 public:
  // Call in each frame, before the rest.
  void update(Ui& ui, Record list);
  // The archetype whose list this is, if that is a god.
  std::string_view god() const { return edited_ != nullptr ? edited_->god : std::string_view(); }
  void draw(Ui& ui, const TreasureRow& row, float height) const;

 private:
  struct Chances {
    std::string god;
    bool known = false;
    std::map<std::pair<const File*, int>, double> by_entry;

    double of(Record entry) const;
  };
  using Key = std::pair<std::string, int>;

  static Chances work_out(const Snapshot& tree, const Key& key);
  std::string change_of(const TreasureRow& row, double chance) const;

  Derived<Chances, Key> edited_cache_;
  Derived<Chances, Key> saved_cache_;
  const Chances* edited_ = nullptr;
  const Chances* saved_ = nullptr;  // Only while there are unsaved edits.
  const Snapshot* saved_tree_ = nullptr;
  bool is_shadowed_ = false;
};

}  // namespace arcsmith
