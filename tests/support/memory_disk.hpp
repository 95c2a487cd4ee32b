#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <string>

#include "platform/disk.hpp"

namespace arcsmith {

// A Disk without links whose folders are implied by its files. It fails on request.
class MemoryDisk final : public Disk {
 public:
  struct Stored {
    std::string bytes;
    uint32_t permissions = 0644;
    bool operator==(const Stored&) const = default;
  };

  // By absolute path.
  std::map<std::string, Stored> files;
  // Asked before each call, with the method's name. True makes the call fail.
  std::function<bool(std::string_view call, const std::string& path)> should_fail;

  // Unlike a change to `files`, this is safe while other threads use the disk.
  void put(const std::string& path, std::string bytes);

  Result<std::vector<Entry>> list(const std::string& folder) override;
  Result<Status> stat(const std::string& path) override;
  Result<std::string> resolve(const std::string& path) override;
  Result<std::string> read(const std::string& path) override;
  Result<std::string> read_start(const std::string& path, size_t count) override;
  Result<> create(const std::string& path, std::string_view bytes,
                  std::optional<uint32_t> permissions) override;
  Result<> make_folders(const std::string& path) override;
  Result<> sync_folder(const std::string& path) override;
  Result<> rename(const std::string& from, const std::string& to) override;
  Result<> remove(const std::string& path) override;
  Result<Lock> lock(const std::string& path, Sharing sharing) override;

 private:
  // Runs `action` under the lock, unless the call is to fail.
  template <typename Action>
  auto perform(std::string_view call, const std::string& path, const Action& action)
      -> decltype(action());
  Is kind_of(const std::string& path) const;

  std::recursive_mutex mutex_;  // `should_fail` may use the disk.
  std::map<std::string, std::weak_ptr<const Sharing>> locks_;
};

}  // namespace arcsmith
