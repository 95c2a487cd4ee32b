#pragma once

#include <string>
#include <vector>

#include "editor/widgets/live_job.hpp"
#include "world/names/uses.hpp"

namespace arcsmith {

struct UsesOfPlace {
  Place place;

  bool operator==(const UsesOfPlace& other) const { return place.is_same_as(other.place); }
};

struct FoundUses {
  std::vector<Use> uses;
  std::string count;
  std::string by_server;
  std::string not_searched;
  bool is_gone = false;
};

// Every use of the open record, at the foot of the right pane.
class UsedBy {
 public:
  // Its share of the pane's height. It does not depend on what is found.
  float height(const Ui& ui, float room) const;
  void draw(Ui& ui, const Place& place);

 private:
  const FoundUses* uses_to_show() const;
  void draw_heading();
  void draw_uses(Ui& ui, const Place& place);

  LiveJob<FoundUses, UsesOfPlace> job_;
  UsesOfPlace asked_;
  bool is_tall_ = false;
  bool wants_keyboard_ = false;
};

}  // namespace arcsmith
