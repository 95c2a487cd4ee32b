#pragma once

#include <optional>
#include <set>
#include <string>
#include <tuple>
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

// A use, or the heading of those in one map.
struct UsedByRow {
  size_t use = 0;     // For a heading, the first.
  int64_t count = 0;  // For a heading, how many there are.
  bool is_under_heading = false;
};

// Every use of the open record, at the foot of the right pane. The list stays the same while a map
// that was opened from it is shown.
class UsedBy {
 public:
  // Its share of the pane's height, which is less while nothing uses the record.
  float height(const Ui& ui, float room) const;
  void draw(Ui& ui, const Place& place);

 private:
  bool stays_at(const Place& place) const {
    return place.is == Place::kMap && place.origin == led_to_;
  }
  const FoundUses* uses_to_show() const;
  void draw_heading(const Place& place);
  void draw_uses(Ui& ui);
  void draw_row(Ui& ui, const Use& use, const UsedByRow& row);

  LiveJob<FoundUses, UsesOfPlace> job_;
  UsesOfPlace asked_;
  std::optional<Origin> led_to_;
  uint32_t chosen_ = 0;  // Where in that map the use is.
  std::string filter_;
  std::set<std::string> unfolded_;  // Paths of maps.
  int outcomes_ = 0;
  Derived<std::vector<UsedByRow>, std::tuple<int, std::string, std::set<std::string>>> rows_;
  bool is_tall_ = false;
  bool wants_keyboard_ = false;
};

}  // namespace arcsmith
