#pragma once

#include <map>
#include <string>

#include "tests/support/fixture.hpp"

namespace arcsmith {

// A folder in memory, an edit that changes, creates, moves and deletes texts and images in it, and
// ways for the disk to fail.
class UnreliableSave {
 public:
  using Files = std::map<std::string, MemoryDisk::Stored>;

  UnreliableSave();

  static Change edit_of(const Snapshot& tree);
  static Files all_old();
  static Files all_new();

  // That call fails, counted from 1 and from now on. No other does.
  void fail_call(int number);
  // From that call on nothing reaches the disk. A file that it was to create is left half written.
  void crash_at_call(int number);
  bool has_failed() const { return calls_ >= failing_; }
  // Makes the disk work again. Of the files whose folder was not synced since they were created,
  // renamed or removed, the nth is as before that if bit n of `lost` is set.
  void restart(uint64_t lost);

  // Those in the content folder.
  Files content() const;
  // The first file that is neither wholly old nor wholly new, or that a move has lost.
  std::string damage() const;

  Fixture tree;

 private:
  bool intercept(std::string_view call, const std::string& path);

  Files synced_;
  int calls_ = 0;
  int failing_ = 0;
  bool crashes_ = false;
};

}  // namespace arcsmith
