#pragma once

#include <any>
#include <functional>
#include <string>
#include <vector>

#include "base/diff.hpp"
#include "workspace/change.hpp"

namespace arcsmith {

// The only mutable document state: the content now, the content on disk, and the way between.
class Workspace {
 public:
  struct Step {
    std::string label;
    FileDeltas files;
    std::any place;  // Whatever the caller needs to show where the step was made.
  };

  explicit Workspace(SnapshotPtr loaded) : current_(loaded), saved_(std::move(loaded)) {}

  const SnapshotPtr& current() const { return current_; }
  // As last seen on disk.
  const SnapshotPtr& saved() const { return saved_; }
  const FileDeltas& unsaved() const { return unsaved_; }
  bool is_unsaved(const Origin& origin) const;

  // One undo step. Changes in a row with the same `gesture` other than 0, such as the keystrokes in
  // one field, share a step, which vanishes if they cancel out.
  Result<> apply(const Change& change, uint64_t gesture = 0, std::any place = {});
  // Takes back the changes of that gesture, if it is the last one, and leaves no step.
  void cancel(uint64_t gesture);
  // Puts the `after` of each delta in place, unchecked, as one undo step. An image whose bytes were
  // never loaded cannot be brought back, and so is no part of the step.
  void replace_files(const FileDeltas& deltas, std::string label);

  const std::vector<Step>& done() const { return done_; }
  const std::vector<Step>& undone() const { return undone_; }
  void undo();
  void redo();

  // The disk now holds the `after` of each delta, because we wrote it or because we found it there.
  void note_on_disk(const FileDeltas& deltas);
  // The same folders in the same order, with other settings or other files that cannot be read.
  void set_layers(const std::vector<Layer>& layers, const std::vector<Diagnostic>& unreadable);
  // Adds unedited files to every state, without making an undo step or ending a gesture.
  void extend(const std::function<SnapshotPtr(const Snapshot&)>& extended);

 private:
  void adopt(SnapshotPtr next);

  SnapshotPtr current_;
  SnapshotPtr saved_;
  FileDeltas unsaved_;
  std::vector<Step> done_;
  std::vector<Step> undone_;
  uint64_t gesture_ = 0;
  SnapshotPtr before_gesture_;
  size_t steps_before_gesture_ = 0;
};

// Goes back from the `after` of each delta to its `before`.
Change revert_files(const FileDeltas& deltas);

// Takes back one hunk of a diff that leads to `edited`.
Change revert_hunk(const File& edited, const Hunk& hunk);

}  // namespace arcsmith
