#pragma once

#include <atomic>
#include <cstdint>
#include <map>
#include <mutex>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "platform/disk.hpp"
#include "workspace/snapshot.hpp"

namespace arcsmith {

struct SiteTally {
  int64_t pages = 0;
  int64_t files = 0;
  int64_t bytes = 0;
  int64_t written = 0;  // The other files were already right.
  int64_t removed = 0;
  std::vector<std::string> warnings;
};

// The folder that gets a site. A list in it has the size and checksum of each file that arcsmith
// wrote, and no other file is replaced or removed. New files wait under hidden names until all are
// there, so that a refusal or a failure leaves the old site as it was.
class SiteFolder {
 public:
  explicit SiteFolder(Disk& disk) : disk_(disk) {}
  SiteFolder(const SiteFolder&) = delete;
  SiteFolder& operator=(const SiteFolder&) = delete;
  ~SiteFolder();

  // Every path that is put is a file's name, or that after one of the `subfolders`.
  Result<> open(const Snapshot& content, const std::string& folder,
                const std::vector<std::string>& subfolders);
  // From any thread. `finish` gives the first failure.
  void put(const std::string& path, std::string_view bytes);
  bool has_failed() const { return has_failed_; }
  Result<SiteTally> finish();

 private:
  Result<> take_stock(const std::vector<std::string>& subfolders);
  Result<> stage(const std::string& path, std::string_view bytes);
  void note_entries(const std::string& folder);
  bool is_ours(const std::string& path, const Result<std::string>& bytes) const;
  Error in_the_way(const std::string& path) const;
  Result<> write_list(const std::set<std::string>& lines);
  Result<> put_in_place();
  Result<> remove_stale_files();
  std::string full(std::string_view path) const;

  Disk& disk_;
  std::string root_;
  Disk::Lock lock_;
  std::map<std::string, Disk::Entry> present_;  // By path, as it was at the start.
  std::set<std::string> old_lines_;
  std::set<std::string> old_paths_;
  std::mutex mutex_;
  std::set<std::string> new_lines_;
  std::set<std::string> new_paths_;
  std::map<std::string, std::string> waiting_;  // From a path to its temporary.
  SiteTally tally_;
  Result<> outcome_;
  std::atomic<bool> has_failed_ = false;
};

}  // namespace arcsmith
