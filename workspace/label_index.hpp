#pragma once

#include <memory>
#include <mutex>
#include <string_view>
#include <vector>

#include "workspace/snapshot.hpp"

namespace arcsmith {

// The labels of all files by their text. It is made when it is first asked, by any thread, as most
// snapshots never are.
class LabelIndex {
 public:
  using Files = std::shared_ptr<const std::vector<FilePtr>>;

  // If few files differ from those of `earlier`, only they are indexed and `earlier` answers for
  // the rest.
  explicit LabelIndex(Files files, const std::shared_ptr<LabelIndex>& earlier = nullptr);

  std::vector<LabelInFile> find(std::string_view text);

 private:
  void make();
  std::vector<LabelInFile> find_beside_base(std::string_view text) const;

  Files files_;
  std::shared_ptr<LabelIndex> base_;
  std::vector<size_t> replaced_;  // The places of the files that differ from the base's.
  std::once_flag made_;
  std::vector<LabelInFile> all_;
  std::vector<int> last_;      // For each bucket, the last of `all_` in it.
  std::vector<int> previous_;  // For each of `all_`, the one before it in its bucket.
};

}  // namespace arcsmith
