#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/input_limits.hpp"
#include "base/result.hpp"

namespace arcsmith {

// All file I/O goes through here. An error gives the cause alone, without the path.
// Reading is safe from any thread.
class Disk {
 public:
  // Of what a link points to.
  enum class Is : uint8_t { missing, file, folder, other };

  struct Entry {
    std::string name;
    Is is = Is::missing;
    bool is_link = false;
  };

  // It changes whenever the file does.
  struct Stamp {
    int64_t modified = 0;  // In seconds since 1970.
    uint64_t version = 0;  // A mix of the size, the exact times and the file's identity.
    bool operator==(const Stamp&) const = default;
  };

  struct Status {
    Is is = Is::missing;
    bool writable = false;
    uint32_t permissions = 0;
    Stamp stamp;
  };

  // Held until its last copy goes or the process ends, in whatever way.
  using Lock = std::shared_ptr<const void>;
  enum class Sharing : uint8_t { shared, exclusive };

  static constexpr size_t kMaxFileBytes = kMaxFileMegabytes << 20U;

  // A count of bytes that reads all of a file, and fails on one that is too large.
  static constexpr size_t kWholeFile = kMaxFileBytes + 1;

  Disk() = default;
  Disk(const Disk&) = delete;
  Disk& operator=(const Disk&) = delete;
  virtual ~Disk() = default;

  // In no particular order.
  virtual Result<std::vector<Entry>> list(const std::string& folder) = 0;
  virtual Result<Status> stat(const std::string& path) = 0;
  // The absolute path, with no link in it.
  virtual Result<std::string> resolve(const std::string& path) = 0;
  virtual Result<std::string> read(const std::string& path) = 0;
  // At most the first `count` bytes.
  virtual Result<std::string> read_start(const std::string& path, size_t count) = 0;
  // The same for many files of one folder, which a disk may do faster than one by one.
  virtual std::vector<Result<std::string>> read_each(const std::string& folder,
                                                     const std::vector<std::string_view>& names,
                                                     size_t count);

  // Likewise for many calls of `stat`. A file that cannot be reached has an empty stamp.
  virtual std::vector<Stamp> stamp_each(const std::string& folder,
                                        const std::vector<std::string_view>& names);

  // Writes and syncs a file that must not exist yet. On an error no file is left.
  virtual Result<> create(const std::string& path, std::string_view bytes,
                          std::optional<uint32_t> permissions) = 0;
  // Hands the bytes of a file to `write`, piece by piece.
  using Pieces = std::function<void(const std::function<void(std::string_view)>& write)>;
  static Pieces one_piece(std::string_view bytes);
  // Like `create`, but a disk need not hold all the bytes at once.
  virtual Result<> create_of_pieces(const std::string& path, const Pieces& pieces,
                                    std::optional<uint32_t> permissions);
  // The same without the wait for the device, for a file that can be made again.
  virtual Result<> create_unsynced(const std::string& path, std::string_view bytes) {
    return create(path, bytes, std::nullopt);
  }
  virtual Result<> make_folders(const std::string& path) = 0;
  // The same, with those that it makes closed to other users.
  virtual Result<> make_private_folders(const std::string& path) { return make_folders(path); }
  virtual Result<> sync_folder(const std::string& path) = 0;
  virtual Result<> rename(const std::string& from, const std::string& to) = 0;
  virtual Result<> remove(const std::string& path) = 0;
  // Returns whether the folder was removed. Like git, it never removes the working folder.
  virtual bool remove_empty_folder(const std::string& /*path*/) { return false; }
  // Gives `path` the owner and group of `model`, as far as this user may.
  virtual void copy_owner(const std::string& model, const std::string& path);
  // Locks a file or folder that exists, without waiting. Null if another lock is in the way.
  virtual Result<Lock> lock(const std::string& path, Sharing sharing);
};

}  // namespace arcsmith
