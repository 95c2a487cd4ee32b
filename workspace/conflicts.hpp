#pragma once

#include <map>
#include <vector>

#include "workspace.hpp"

namespace arcsmith {

// The files that both the author and another program have changed. Each stays here until the author
// has chosen, and until then the workspace does not learn of the other version.
class Conflicts {
 public:
  // Takes in what the disk has now. Files without edits are reloaded as one undo step, and
  // returned.
  FileDeltas take_in(Workspace& workspace, const FileDeltas& on_disk);
  // `theirs` is null if they have deleted the file.
  void add(const Origin& origin, FilePtr theirs) { theirs_[origin] = std::move(theirs); }

  // A save will replace their version.
  void keep_mine(Workspace& workspace, const std::vector<Origin>& origins);
  // As an undo step, which brings mine back.
  void take_theirs(Workspace& workspace, const std::vector<Origin>& origins);

  bool empty() const { return theirs_.empty(); }
  // In load order.
  std::vector<Origin> origins() const;
  const FilePtr& theirs(const Origin& origin) const { return theirs_.at(origin); }

 private:
  // Ends the conflicts, and returns what the disk has.
  FileDeltas settle(Workspace& workspace, const std::vector<Origin>& origins);

  std::map<Origin, FilePtr, decltype(&loads_before)> theirs_{loads_before};
};

}  // namespace arcsmith
