#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "workspace/workspace.hpp"

namespace arcsmith {

// The files that both the author and another program have changed. Each stays here until the author
// has chosen, and until then the workspace does not learn of the other version.
class Conflicts {
 public:
  enum class Keep : uint8_t { mine, theirs, both };

  // Takes in what the disk has now. Files without edits are reloaded as one undo step, and
  // returned.
  FileDeltas take_in(Workspace& workspace, const FileDeltas& on_disk);
  // `theirs` is null if they have deleted the file.
  void add(const Origin& origin, FilePtr theirs) { open_[origin].theirs = std::move(theirs); }
  // For recovered edits, where the version that both started from is not known any more.
  void add_without_base(const Origin& origin, FilePtr theirs) {
    open_[origin] = {std::move(theirs), false};
  }

  // If my version changes, that is an undo step. `both` is only for files that can be merged.
  void settle(Workspace& workspace, const std::vector<Origin>& origins, Keep keep);
  // The version that both started from, or null.
  FilePtr base_of(const Workspace& workspace, const Origin& origin) const;
  // The file with the edits of both, if they are apart and each adds something. Otherwise null.
  FilePtr merged(const Workspace& workspace, const Origin& origin) const;

  bool empty() const { return open_.empty(); }
  // In load order.
  std::vector<Origin> origins() const;
  const FilePtr& theirs(const Origin& origin) const { return open_.at(origin).theirs; }

 private:
  struct Conflict {
    FilePtr theirs;
    bool has_base = true;  // The base is the workspace's saved version.
  };

  std::map<Origin, Conflict, decltype(&loads_before)> open_{loads_before};
};

// The text with the edits of both sides, unless they touch the same or neighbouring lines in
// different ways.
std::optional<std::string> merge_texts(std::string_view base, std::string_view mine,
                                       std::string_view theirs);

}  // namespace arcsmith
