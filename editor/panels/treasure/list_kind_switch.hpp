#pragma once

#include "editor/context/ui.hpp"

namespace arcsmith {

// Between a list whose entries each roll and one that picks one. As the same numbers then mean
// something else, the other kind is tried first, and applied on request.
class ListKindSwitch {
 public:
  // Call in each frame, before the rest.
  void follow(const Ui& ui, Record list);
  void draw_buttons(Record list);
  // While the other kind is tried: what it means, with Apply and Cancel.
  void draw_offer(Ui& ui, Record list);

  // Of the kind that is shown.
  bool picks_one(Record list) const { return tried_kind_.value_or(list.list().picks_one); }
  // The content with the other kind, while that is tried; else null.
  const SnapshotPtr& tried() const { return tried_; }

 private:
  std::optional<bool> tried_kind_;
  Derived<SnapshotPtr, Record> switched_;
  SnapshotPtr tried_;
};

}  // namespace arcsmith
