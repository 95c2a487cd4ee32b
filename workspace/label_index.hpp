#pragma once

#include <mutex>
#include <string_view>
#include <vector>

#include "workspace/snapshot.hpp"

namespace arcsmith {

// The labels of all files by their text. It is made when it is first asked, by any thread, as most
// snapshots never are.
class LabelIndex {
 public:
  // `files` are the same each time.
  std::vector<LabelInFile> find(const std::vector<FilePtr>& files, std::string_view text);

 private:
  void make(const std::vector<FilePtr>& files);

  std::once_flag made_;
  std::vector<LabelInFile> all_;
  std::vector<int> last_;      // For each bucket, the last of `all_` in it.
  std::vector<int> previous_;  // For each of `all_`, the one before it in its bucket.
};

}  // namespace arcsmith
