#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/progress.hpp"
#include "editor/derived.hpp"
#include "editor/live_check.hpp"
#include "editor/place.hpp"
#include "editor/platform.hpp"
#include "editor/requests.hpp"
#include "editor/sprites.hpp"
#include "search/catalog.hpp"
#include "workspace/workspace.hpp"

namespace arcsmith {

class Safekeeping;

// What every panel is given. A panel reads, draws and submits; the content changes only between
// frames.
class Ui {
 public:
  struct Opening {
    Place place;
    bool keep = false;  // Otherwise the next opening reuses its tab.
  };
  struct Activity {
    std::string name;
    float fraction = 0;
  };

  Ui(const Platform& platform, SnapshotPtr loaded);
  Ui(const Ui&) = delete;
  Ui& operator=(const Ui&) = delete;
  ~Ui();

  const Platform& platform() const { return platform_; }
  const Workspace& workspace() const { return workspace_; }
  const SnapshotPtr& snapshot() const { return workspace_.current(); }
  const Snapshot& tree() const { return *snapshot(); }
  Safekeeping& safekeeping() { return *safekeeping_; }
  Sprites& sprites() { return sprites_; }
  LiveCheck& problems() { return problems_; }
  const LiveCheck& problems() const { return problems_; }
  const std::vector<CatalogRow>& catalog(Kind kind);

  // Applied after the frame. Changes from one field or drag share an undo step. A refusal shows in
  // a banner.
  void submit(Result<Change> change);
  // Takes back what the field that has the keyboard has submitted so far.
  void cancel_gesture() { cancel_gesture_ = true; }
  void open(Place place, bool keep = false) { openings_.push_back({std::move(place), keep}); }
  void open(Kind kind, std::string_view name);
  void reveal(const Origin& origin, int line);
  // Call in each frame while work runs, to show it in the status bar, where it can be cancelled.
  void show_progress(std::string name, Progress* progress);

  // These take effect after the frame, too. Steps are negative to undo.
  void travel(int steps) { steps_to_travel_ += steps; }
  // If the edits add errors, delete files or meet a conflict, the first request opens the review.
  void request_save();
  void request_save_without_review();
  bool is_saving() const;

  // For the workbench.
  void begin_frame();
  void end_frame();
  // Only between frames: locks or unlocks the folders that are open.
  void set_layers(const std::vector<Layer>& layers);
  std::vector<Opening> take_openings() { return std::exchange(openings_, {}); }

  Requests requests;
  std::optional<Place> active_place;
  std::string status;         // What happened last.
  std::string refusal;        // Why the last edit was not made.
  bool wants_review = false;  // The workbench answers by showing Changes.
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
  void apply_submitted();
  void apply_travel();

  const Platform& platform_;
  Workspace workspace_;
  Sprites sprites_;
  LiveCheck problems_;
  std::map<Kind, Derived<std::vector<CatalogRow>>> catalogs_;
  std::vector<Change> submitted_;
  std::vector<Opening> openings_;

  ImGuiID gesture_item_ = 0;
  uint64_t gestures_ = 0;
  int steps_to_travel_ = 0;
  bool cancel_gesture_ = false;
  std::unique_ptr<Safekeeping> safekeeping_;
};

}  // namespace arcsmith
