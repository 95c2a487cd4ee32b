#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/progress.hpp"
#include "editor/context/derived.hpp"
#include "editor/context/live_check.hpp"
#include "editor/context/place.hpp"
#include "editor/context/platform.hpp"
#include "editor/context/requests.hpp"
#include "editor/context/sprites.hpp"
#include "search/catalog.hpp"
#include "workspace/workspace.hpp"

namespace arcsmith {

inline constexpr const char* kMapsAreLoading = "This needs the maps, which are still loading.";

// What every panel is given. A panel reads, draws and submits; the content changes only between
// frames.
class Ui {
 public:
  struct Activity {
    std::string name;
    float fraction = 0;
  };

  Ui(const Platform& platform, const Workspace& workspace);
  Ui(const Ui&) = delete;
  Ui& operator=(const Ui&) = delete;

  const Platform& platform() const { return platform_; }
  const Workspace& workspace() const { return workspace_; }
  const SnapshotPtr& snapshot() const { return workspace_.current(); }
  const Snapshot& tree() const { return *snapshot(); }
  Sprites& sprites() { return sprites_; }
  LiveCheck& problems() { return problems_; }
  const LiveCheck& problems() const { return problems_; }
  const std::vector<CatalogRow>& catalog(Kind kind);

  // Applied after the frame. Changes from one field or drag share an undo step. A refusal shows in
  // a banner.
  void submit(Result<Change> change);
  // Takes back what the field that has the keyboard has submitted so far.
  void cancel_gesture() { requests.cancel_gesture = true; }
  void open(Place place, bool keep = false) {
    requests.openings.push_back({std::move(place), keep});
  }
  void open(Kind kind, std::string_view name);
  // By its word in the table of panels.
  void open_panel(std::string_view word) { open({word}, true); }
  void reveal(const Origin& origin, int line);
  // Call in each frame while work runs, to show it in the status bar, where it can be cancelled.
  void show_progress(std::string name, Progress* progress);

  // These take effect after the frame, too. Steps are negative to undo.
  void travel(int steps) { requests.steps_to_travel += steps; }
  // If the edits add errors, delete files or meet a conflict, the first request opens the review.
  void request_save() { requests.save = true; }

  Requests requests;
  FolderStack stack;  // With the folders that are off.
  // How far they have come. Until then their layers are empty, and whatever needs them must wait.
  std::optional<float> maps_loading;
  std::vector<Action> shortcuts;  // To list, and not to run.
  std::optional<Place> active_place;
  std::string status;   // What happened last.
  std::string refusal;  // Why the last edit was not made.
  std::optional<Activity> activity;
  bool cancel_activity = false;
  int difficulty = 5;  // At which loot is shown.
  // What the last pictures came with, to offer for the next.
  struct {
    std::string folder;
    std::string licence;
    std::string author;
  } last_pictures;

 private:
  const Platform& platform_;
  const Workspace& workspace_;
  Sprites sprites_;
  LiveCheck problems_;
  std::map<Kind, Derived<std::vector<CatalogRow>>> catalogs_;
};

}  // namespace arcsmith
