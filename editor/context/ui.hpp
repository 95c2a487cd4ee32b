#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/progress.hpp"
#include "checks/live_check.hpp"
#include "editor/context/derived.hpp"
#include "editor/context/map_tools.hpp"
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
  Ui(const Platform& platform, const Workspace& workspace, ShellState& shell);

  const Platform& platform() const { return platform_; }
  const Workspace& workspace() const { return workspace_; }
  const SnapshotPtr& snapshot() const { return workspace_.current(); }
  const Snapshot& tree() const { return *snapshot(); }
  Sprites& sprites() { return sprites_; }
  LiveCheck& problems() { return problems_; }
  const LiveCheck& problems() const { return problems_; }
  const std::vector<CatalogRow>& catalog(Kind kind);
  const std::optional<Place>& active_place() const { return shell_.active_place; }
  // While this is true the layers of maps are empty, and whatever needs them must wait.
  bool maps_are_loading() const { return shell_.maps_loading.has_value(); }
  // Includes the folders that are switched off.
  const FolderStack& stack() const { return shell_.stack; }
  // For showing the shortcuts, not for running them.
  const std::vector<Action>& shortcuts() const { return shell_.shortcuts; }

  // The first panel to take a shortcut has it, and the workbench answers those that are left.
  void ask(Ask what) { shell_.requests.asked = what; }
  // False in a tab that stands beside the active one.
  bool takes_shortcuts() const { return !shell_.draws_inactive_tab; }
  bool is_asked(Ask what) const { return takes_shortcuts() && shell_.requests.asked == what; }
  bool take(Ask what);
  // Likewise for the paths of pictures, such as those that were let go over the window.
  void drop_images(std::vector<std::string> paths) {
    shell_.requests.dropped_images = std::move(paths);
  }
  size_t dropped_image_count() const { return shell_.requests.dropped_images.size(); }
  std::vector<std::string> take_dropped_images() {
    return std::exchange(shell_.requests.dropped_images, {});
  }

  // Applied after the frame. Changes from one field or drag share an undo step. A refusal shows in
  // a banner.
  void submit(Result<Change> change);
  // Takes back what the field that has the keyboard has submitted so far.
  void cancel_gesture() { shell_.requests.cancel_gesture = true; }
  void open(Place place, bool keep = false) {
    shell_.requests.openings.push_back({std::move(place), keep});
  }
  void open(Kind kind, std::string_view name);
  // Opens a record that an edit of this frame creates, and keeps the previous tab from coming up
  // again.
  void open_created(const Place& place);
  // By its word in the table of panels.
  void open_panel(std::string_view word) { open({word}, true); }
  void reveal(const Origin& origin, int line);
  // Call in each frame while work runs, to show it in the status bar, where it can be cancelled.
  void show_progress(std::string name, Progress* progress);
  // What has happened, in the status bar.
  void tell(std::string status) { shell_.status = std::move(status); }
  // Why something was not done, in a banner. An empty sentence takes that away.
  void refuse(std::string sentence) { shell_.refusal = std::move(sentence); }
  // To the clipboard. The status bar names `what` it was, or else quotes it.
  void copy(std::string_view text, std::string_view what = "");
  void show_dialog(std::unique_ptr<Dialog> dialog) { shell_.requests.dialog = std::move(dialog); }

  // These take effect after the frame, too. Steps are negative to undo.
  void travel(int steps) { shell_.requests.steps_to_travel += steps; }
  // If the edits add errors, delete files or meet a conflict, the first request opens the review.
  void request_save() { shell_.requests.save = true; }
  void request_stack(FolderStack stack) { shell_.requests.stack = std::move(stack); }
  void request_folder(FolderToAdd what) { shell_.requests.folder_to_add = what; }

  // The panels share these.
  int difficulty = 5;  // At which loot is shown.
  MapTools map_tools;
  // What the last pictures came with, to offer for the next.
  struct {
    std::string folder;
    std::string licence;
    std::string author;
  } last_pictures;

 private:
  const Platform& platform_;
  const Workspace& workspace_;
  ShellState& shell_;
  Sprites sprites_;
  LiveCheck problems_;
  std::map<Kind, Derived<std::vector<CatalogRow>>> catalogs_;
};

}  // namespace arcsmith
