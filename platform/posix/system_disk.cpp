#include "platform/system_disk.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <filesystem>
#include <system_error>

#include "base/text.hpp"
#include "platform/porting.hpp"

namespace arcsmith {
namespace {

Error last_error() { return {std::generic_category().message(errno)}; }

Result<> checked(int status) { return status == 0 ? Result<>() : last_error(); }

class Descriptor {
 public:
  Descriptor(const std::string& path, int flags, mode_t mode = 0)
      : number_(::open(path.c_str(), flags | O_CLOEXEC, mode)) {}
  Descriptor(const Descriptor& folder, const std::string& name, int flags)
      : number_(::openat(folder.number_, name.c_str(), flags | O_CLOEXEC)) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() {
    if (is_open()) ::close(number_);
  }

  bool is_open() const { return number_ >= 0; }
  int number() const { return number_; }

 private:
  int number_;
};

Disk::Is kind_of_mode(mode_t mode) {
  if (S_ISREG(mode)) return Disk::Is::file;
  return S_ISDIR(mode) ? Disk::Is::folder : Disk::Is::other;
}

Disk::Stamp stamp_of(const struct ::stat& about) {
  // `cp -p` can give a changed file its old time of modification, so the version also includes the
  // time of the last status change (ctime), which no program can set.
  return {about.st_mtim.tv_sec,
          version_of_file(about.st_ino, {about.st_size, about.st_mtim.tv_sec, about.st_mtim.tv_nsec,
                                         about.st_ctim.tv_sec, about.st_ctim.tv_nsec})};
}

Result<> write_all(const Descriptor& file, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(file.number(), bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return last_error();
    bytes.remove_prefix(static_cast<size_t>(std::max<ssize_t>(written, 0)));
  }
  return {};
}

class SystemDisk final : public Disk {
 public:
  Result<std::vector<Entry>> list(const std::string& folder) override {
    const std::unique_ptr<DIR, int (*)(DIR*)> stream(::opendir(folder.c_str()), ::closedir);
    if (!stream) return last_error();
    std::vector<Entry> entries;
    while (const dirent* found = ::readdir(stream.get())) {
      Entry entry{found->d_name, Is::file, found->d_type == DT_LNK};
      if (entry.name == "." || entry.name == "..") continue;
      // Most entries say what they are, which saves a call for each of thousands of images.
      if (found->d_type == DT_DIR) {
        entry.is = Is::folder;
      } else if (found->d_type != DT_REG) {
        const std::string path = join_path(folder, entry.name);
        struct ::stat about {};
        entry.is_link = ::lstat(path.c_str(), &about) == 0 && S_ISLNK(about.st_mode);
        entry.is = ::stat(path.c_str(), &about) == 0 ? kind_of_mode(about.st_mode) : Is::missing;
      }
      entries.push_back(std::move(entry));
    }
    return entries;
  }

  Result<Status> stat(const std::string& path) override {
    struct ::stat about {};
    if (::stat(path.c_str(), &about) != 0) {
      if (errno == ENOENT || errno == ENOTDIR) return Status{};
      return last_error();
    }
    // The system lets root write anything, but a file without write bits is meant to stay.
    const bool writable = (about.st_mode & 0222U) != 0 && ::access(path.c_str(), W_OK) == 0;
    return Status{kind_of_mode(about.st_mode), writable, about.st_mode & 07777U, stamp_of(about)};
  }

  std::vector<Stamp> stamp_each(const std::string& folder,
                                const std::vector<std::string_view>& names) override {
    const Descriptor opened(folder, O_RDONLY | O_DIRECTORY);
    std::vector<Stamp> stamps;
    stamps.reserve(names.size());
    for (const std::string_view name : names) {
      struct ::stat about {};
      const bool found = ::fstatat(opened.number(), std::string(name).c_str(), &about, 0) == 0;
      stamps.push_back(found ? stamp_of(about) : Stamp());
    }
    return stamps;
  }

  Result<std::string> resolve(const std::string& path) override {
    std::error_code error;
    const std::filesystem::path real = std::filesystem::canonical(path, error);
    if (error) return Error{error.message()};
    return real.string();
  }

  Result<std::string> read(const std::string& path) override {
    return read_start(path, kWholeFile);
  }

  // Most of the time of a load goes to system calls. So this opens each file relative to its
  // folder, and reads a small file with one call, without asking for its size first.
  std::vector<Result<std::string>> read_each(const std::string& folder,
                                             const std::vector<std::string_view>& names,
                                             size_t count) override {
    const Descriptor opened(folder, O_RDONLY | O_DIRECTORY);
    std::array<char, 4096> page{};
    std::vector<Result<std::string>> files;
    files.reserve(names.size());
    for (const std::string_view name : names) {
      const Descriptor file(opened, std::string(name), O_RDONLY | O_NONBLOCK | O_NOCTTY);
      // Unlike read, pread fails on a pipe, and takes nothing out of it.
      const ssize_t got = file.is_open()
                              ? ::pread(file.number(), page.data(), std::min(count, page.size()), 0)
                              : -1;
      // `read_start` takes over if the file is empty, unreadable or larger than the buffer. It also
      // gives the cause of an error.
      const bool is_whole = got > 0 && got < std::ssize(page);
      files.push_back(is_whole ? std::string(page.data(), static_cast<size_t>(got))
                               : read_start(join_path(folder, name), count));
    }
    return files;
  }

  Result<std::string> read_start(const std::string& path, size_t count) override {
    // Without O_NONBLOCK, opening a named pipe would wait for a writer.
    const Descriptor file(path, O_RDONLY | O_NONBLOCK);
    struct ::stat about {};
    if (!file.is_open() || ::fstat(file.number(), &about) != 0) return last_error();
    if (!S_ISREG(about.st_mode)) return Error{"Not a regular file"};
    const Result<size_t> size = bytes_to_read(count, static_cast<size_t>(about.st_size));
    if (!size) return size.error();
    std::string bytes(*size, '\0');
    for (size_t filled = 0; filled < bytes.size();) {
      const ssize_t got = ::read(file.number(), &bytes[filled], bytes.size() - filled);
      if (got < 0 && errno != EINTR) return last_error();
      if (got == 0) bytes.resize(filled);
      filled += static_cast<size_t>(std::max<ssize_t>(got, 0));
    }
    return bytes;
  }

  Result<> create(const std::string& path, std::string_view bytes,
                  std::optional<uint32_t> permissions) override {
    return create_of_pieces(path, one_piece(bytes), permissions);
  }

  Result<> create_of_pieces(const std::string& path, const Pieces& pieces,
                            std::optional<uint32_t> permissions) override {
    const Descriptor file(path, O_WRONLY | O_CREAT | O_EXCL, permissions ? 0600 : 0666);
    if (!file.is_open()) return last_error();
    Result<> result;
    pieces([&](std::string_view piece) {
      if (result) result = write_all(file, piece);
    });
    if (result && permissions) result = checked(::fchmod(file.number(), *permissions));
    if (result) result = checked(::fsync(file.number()));
    if (!result) ::unlink(path.c_str());
    return result;
  }

  Result<> create_unsynced(const std::string& path, std::string_view bytes) override {
    const Descriptor file(path, O_WRONLY | O_CREAT | O_EXCL, 0666);
    if (!file.is_open()) return last_error();
    Result<> result = write_all(file, bytes);
    if (!result) ::unlink(path.c_str());
    return result;
  }

  Result<> make_folders(const std::string& path) override { return make_each(path, 0777); }

  Result<> make_private_folders(const std::string& path) override { return make_each(path, 0700); }

  Result<> sync_folder(const std::string& path) override {
    const Descriptor folder(path, O_RDONLY | O_DIRECTORY);
    if (!folder.is_open()) return last_error();
    // Some file systems cannot sync a folder, and say so with EINVAL.
    return ::fsync(folder.number()) == 0 || errno == EINVAL ? Result<>() : last_error();
  }

  Result<> rename(const std::string& from, const std::string& to) override {
    return checked(::rename(from.c_str(), to.c_str()));
  }

  Result<> remove(const std::string& path) override { return checked(::unlink(path.c_str())); }

  bool remove_empty_folder(const std::string& path) override {
    const Result<std::string> current = resolve(".");
    return !(current && *current == path) && ::rmdir(path.c_str()) == 0;
  }

  void copy_owner(const std::string& model, const std::string& path) override {
    struct ::stat about {};
    if (::stat(model.c_str(), &about) != 0) return;
    // Only root may give a file away, but anyone may choose among their own groups.
    for (const uid_t owner : {about.st_uid, static_cast<uid_t>(-1)}) {
      if (::lchown(path.c_str(), owner, about.st_gid) == 0) return;
    }
  }

  Result<Lock> lock(const std::string& path, Sharing sharing) override {
    // Over NFS, only a file that is open for writing can be locked for one process alone.
    auto file = std::make_shared<const Descriptor>(path, O_RDWR | O_NONBLOCK);
    if (!file->is_open()) file = std::make_shared<const Descriptor>(path, O_RDONLY | O_NONBLOCK);
    if (!file->is_open()) return last_error();
    if (::flock(file->number(), (sharing == Sharing::shared ? LOCK_SH : LOCK_EX) | LOCK_NB) != 0) {
      return errno == EWOULDBLOCK ? Result<Lock>(Lock()) : last_error();
    }
    // The holder before us may have removed the file between our opening and our locking it.
    struct ::stat about {};
    if (::fstat(file->number(), &about) != 0) return last_error();
    return about.st_nlink > 0 ? Lock(std::move(file)) : Lock();
  }

 private:
  Result<> make_each(const std::string& path, mode_t mode) {
    if (path.empty() || ::access(path.c_str(), F_OK) == 0) return {};
    const std::string parent = std::filesystem::path(path).parent_path();
    if (Result<> made = make_each(parent, mode); !made) return made;
    if (::mkdir(path.c_str(), mode) != 0 && errno != EEXIST) return last_error();
    // Otherwise a power cut could take the new folder, and the synced files in it.
    return sync_folder(parent.empty() ? "." : parent);
  }
};

}  // namespace

std::unique_ptr<Disk> make_system_disk() { return std::make_unique<SystemDisk>(); }

}  // namespace arcsmith
