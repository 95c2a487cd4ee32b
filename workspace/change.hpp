#pragma once

#include <string>
#include <vector>

#include "base/splice.hpp"
#include "workspace/snapshot.hpp"

namespace arcsmith {

// An edit of any number of files. Everything that alters content returns one.
class Change {
 public:
  struct Edit {
    FilePtr file;  // As it was when the splices were worked out.
    Splices splices;
  };

  Change() = default;
  explicit Change(std::string label) : label_(std::move(label)) {}

  Change& edit(const File& file_or_excerpt, Splices splices);
  Change& replace(const File& file, Span span, std::string bytes);
  Change& create(Origin origin, Format format, std::string bytes);
  Change& remove(const File& file);
  // An unedited image has no bytes in memory, but undo and saving need them, so this supplies them.
  // Edit or remove the returned File in the image's place.
  const File& load_image(const File& image, std::string bytes);

  const std::string& label() const { return label_; }
  void relabel(std::string label) { label_ = std::move(label); }
  const std::vector<Edit>& edits() const { return edits_; }
  const std::vector<FilePtr>& created() const { return created_; }
  const std::vector<FilePtr>& removed() const { return removed_; }
  const std::vector<FilePtr>& loaded_images() const { return loaded_images_; }
  bool empty() const { return edits_.empty() && created_.empty() && removed_.empty(); }

 private:
  std::string label_;
  std::vector<Edit> edits_;
  std::vector<FilePtr> created_;
  std::vector<FilePtr> removed_;
  std::vector<FilePtr> loaded_images_;
};

// The answer to a Diagnostic. The change's label says what it does.
struct Fix {
  Change change;
  bool safe = false;  // It has one possible reading, so it may be applied in bulk.
};

// One path in two snapshots. Null where the file does not exist.
struct FileDelta {
  FilePtr before;
  FilePtr after;

  const Origin& origin() const { return (after ? after : before)->origin(); }
  Format format() const { return (after ? after : before)->format(); }
  // Whatever reads the bytes of all files of a change takes this, so that none stay in memory.
  FileDelta assembled() const { return {File::assembled(before), File::assembled(after)}; }
  bool differs() const;
};
using FileDeltas = std::vector<FileDelta>;

// Whether it is an image that is as on disk, and has not been read.
bool lacks_bytes(const FilePtr& file);

// The snapshot with the whole change in it; `before` itself if no byte changes. Refuses a change
// that is stale, overlaps itself or touches something read-only.
Result<SnapshotPtr> apply_change(const SnapshotPtr& before, const Change& change);

// The same content, with the bytes of the images that the change has loaded.
SnapshotPtr with_loaded_images(const SnapshotPtr& tree, const Change& change);

// The snapshot with the `after` of each delta.
SnapshotPtr with_files(const Snapshot& tree, const FileDeltas& deltas);

// The files whose bytes differ, in load order.
FileDeltas compare_files(const Snapshot& before, const Snapshot& after);

// The deltas as one change of `tree`, whose images may lack the bytes that they have in `files`.
Change change_of_files(const Snapshot& tree, const FileDeltas& files, std::string label);

// One change that does what all the changes from `before` to `after` did.
Change change_between(const Snapshot& before, const Snapshot& after, std::string label);

}  // namespace arcsmith
