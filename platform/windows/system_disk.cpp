#include "platform/system_disk.hpp"

#include <fmt/core.h>

#include <functional>

#include "base/text.hpp"
#include "platform/paths.hpp"
#include "platform/porting.hpp"
#include "platform/windows/native.hpp"

namespace arcsmith {
namespace {

// A folder too. Other programs may still write, rename or delete it.
Handle open_existing(const std::wstring& path, DWORD access) {
  return owned(CreateFileW(path.c_str(), access, kShareWithAll, nullptr, OPEN_EXISTING,
                           FILE_FLAG_BACKUP_SEMANTICS, nullptr));
}

Result<Handle> open_path(const std::string& path, DWORD access) {
  const Result<std::wstring> native = native_path(path);
  if (!native) return native.error();
  const Handle file = open_existing(*native, access);
  return file ? Result<Handle>(file) : windows_error();
}

bool is_folder(DWORD attributes) { return (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0; }

int64_t from_halves(DWORD high, DWORD low) { return (int64_t{high} << 32U) | low; }

Disk::Stamp stamp_of(const Handle& file, const BY_HANDLE_FILE_INFORMATION& about) {
  constexpr int64_t kTicksInSecond = 10'000'000;
  constexpr int64_t kSecondsFrom1601To1970 = 11'644'473'600;
  const int64_t written =
      from_halves(about.ftLastWriteTime.dwHighDateTime, about.ftLastWriteTime.dwLowDateTime);
  // A copy keeps the time of the last write, but gets a new ChangeTime. It stays zero on a file
  // system that has none.
  FILE_BASIC_INFO times{};
  GetFileInformationByHandleEx(file.get(), FileBasicInfo, &times, sizeof(times));
  return {written / kTicksInSecond - kSecondsFrom1601To1970,
          version_of_file(from_halves(about.nFileIndexHigh, about.nFileIndexLow),
                          {from_halves(about.nFileSizeHigh, about.nFileSizeLow), written,
                           times.ChangeTime.QuadPart})};
}

// A file that is open cannot be replaced or deleted, and a virus scanner or an indexer opens each
// new one for a moment.
Result<> with_patience(const std::function<BOOL()>& call) {
  constexpr DWORD kLongestPause = 512;
  for (DWORD pause = 1; call() == 0; pause *= 2) {
    const DWORD code = GetLastError();
    if (code != ERROR_SHARING_VIOLATION && code != ERROR_ACCESS_DENIED) return windows_error(code);
    if (pause > kLongestPause)
      return Error{windows_error(code).message + "; another program may have it open"};
    Sleep(pause);
  }
  return {};
}

// Windows cannot lock a folder. So a lock is an event with a name, which exists for as long as any
// process holds it. A process creates the event of its kind of lock, shared or exclusive, and gives
// way if that of the other kind exists.
Result<Disk::Lock> take_named_lock(const std::string& real_path, Disk::Sharing sharing) {
  const auto name_of = [&](bool of_exclusive) {
    return to_utf16(fmt::format(R"(Global\arcsmith-{:x}-{})", std::hash<std::string>()(real_path),
                                of_exclusive ? "exclusive" : "shared"));
  };
  const bool is_exclusive = sharing == Disk::Sharing::exclusive;
  const std::wstring own_name = name_of(is_exclusive);
  const std::wstring other_name = name_of(!is_exclusive);
  HANDLE made = CreateEventW(nullptr, TRUE, FALSE, own_name.c_str());
  const DWORD code = GetLastError();
  const Handle own = owned(made);
  // Access is denied to the event of another user.
  if (!own && code != ERROR_ACCESS_DENIED) return windows_error(code);
  if (is_exclusive && (!own || code == ERROR_ALREADY_EXISTS)) return Disk::Lock();
  const Handle other = owned(OpenEventW(SYNCHRONIZE, FALSE, other_name.c_str()));
  if (other || GetLastError() == ERROR_ACCESS_DENIED) return Disk::Lock();
  return own ? Result<Disk::Lock>(Disk::Lock(own)) : windows_error(code);
}

// A new file has the access rights that its folder hands down, so `permissions` are not used.
class SystemDisk final : public Disk {
 public:
  Result<std::vector<Entry>> list(const std::string& folder) override {
    const Result<std::wstring> native = native_path(folder);
    if (!native) return native.error();
    const std::wstring pattern = *native + (native->ends_with(L'\\') ? L"*" : L"\\*");
    WIN32_FIND_DATAW found{};
    HANDLE first = FindFirstFileExW(pattern.c_str(), FindExInfoBasic, &found, FindExSearchNameMatch,
                                    nullptr, FIND_FIRST_EX_LARGE_FETCH);
    std::vector<Entry> entries;
    if (first == INVALID_HANDLE_VALUE) {
      // The top of an empty drive does not even hold ".".
      if (GetLastError() == ERROR_FILE_NOT_FOUND) return entries;
      return windows_error();
    }
    const Handle search(first, FindClose);
    do {
      Entry entry = entry_of(folder, found);
      if (entry.name != "." && entry.name != "..") entries.push_back(std::move(entry));
    } while (FindNextFileW(first, &found) != 0);
    if (GetLastError() != ERROR_NO_MORE_FILES) return windows_error();
    return entries;
  }

  Result<Status> stat(const std::string& path) override {
    if (path.empty()) return Status{};
    const Result<std::wstring> native = native_path(path);
    if (!native) return native.error();
    const Handle file = open_existing(*native, FILE_READ_ATTRIBUTES);
    BY_HANDLE_FILE_INFORMATION about{};
    if (!file || GetFileInformationByHandle(file.get(), &about) == 0) {
      const DWORD code = GetLastError();
      if (code == ERROR_FILE_NOT_FOUND || code == ERROR_PATH_NOT_FOUND) return Status{};
      return windows_error(code);
    }
    const Is is = is_folder(about.dwFileAttributes) ? Is::folder : Is::file;
    // On a folder, that attribute protects nothing.
    const bool writable =
        is == Is::folder || (about.dwFileAttributes & FILE_ATTRIBUTE_READONLY) == 0;
    return Status{is, writable, writable ? 0666U : 0444U, stamp_of(file, about)};
  }

  // Each name gets the letter case that it has on the disk.
  Result<std::string> resolve(const std::string& path) override {
    const Result<Handle> file = open_path(path, FILE_READ_ATTRIBUTES);
    if (!file) return file.error();
    std::wstring real = text_from([&](wchar_t* buffer, DWORD size) {
      return GetFinalPathNameByHandleW(file->get(), buffer, size, FILE_NAME_NORMALIZED);
    });
    // The drivers of some virtual drives cannot answer.
    if (real.empty()) real = *native_path(path);
    return std::string(trim_right(portable_path(from_utf16(real)), "/"));
  }

  Result<std::string> read(const std::string& path) override {
    return read_start(path, kWholeFile);
  }

  Result<std::string> read_start(const std::string& path, size_t count) override {
    const Result<Handle> file = open_path(path, GENERIC_READ);
    if (!file) return file.error();
    BY_HANDLE_FILE_INFORMATION about{};
    if (GetFileInformationByHandle(file->get(), &about) == 0) return windows_error();
    if (is_folder(about.dwFileAttributes)) return Error{"Not a regular file"};
    const Result<size_t> size =
        bytes_to_read(count, from_halves(about.nFileSizeHigh, about.nFileSizeLow));
    return size ? read_bytes(*file, *size) : size.error();
  }

  Result<> create(const std::string& path, std::string_view bytes,
                  std::optional<uint32_t> /*permissions*/) override {
    return write_new(path, one_piece(bytes), true);
  }

  Result<> create_of_pieces(const std::string& path, const Pieces& pieces,
                            std::optional<uint32_t> /*permissions*/) override {
    return write_new(path, pieces, true);
  }

  Result<> create_unsynced(const std::string& path, std::string_view bytes) override {
    return write_new(path, one_piece(bytes), false);
  }

  Result<> make_folders(const std::string& path) override {
    const Result<Status> status = stat(path);
    if (!status) return status.error();
    if (path.empty() || status->is != Is::missing) return {};
    if (Result<> made = make_folders(std::string(folder_of(path))); !made) return made;
    const Result<std::wstring> native = native_path(path);
    if (!native) return native.error();
    if (CreateDirectoryW(native->c_str(), nullptr) != 0) return {};
    return GetLastError() == ERROR_ALREADY_EXISTS ? Result<>() : windows_error();
  }

  // Windows has no such call. `rename` asks it to write through instead.
  Result<> sync_folder(const std::string& /*path*/) override { return {}; }

  Result<> rename(const std::string& from, const std::string& to) override {
    const Result<std::wstring> source = native_path(from);
    const Result<std::wstring> target = source ? native_path(to) : source;
    if (!target) return target.error();
    return with_patience([&] {
      return MoveFileExW(source->c_str(), target->c_str(),
                         MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
    });
  }

  Result<> remove(const std::string& path) override {
    const Result<std::wstring> native = native_path(path);
    if (!native) return native.error();
    return with_patience([&] { return DeleteFileW(native->c_str()); });
  }

  // Windows itself spares a working folder, but it would remove a link to a folder that is full.
  bool remove_empty_folder(const std::string& path) override {
    const Result<std::wstring> native = native_path(path);
    return native && (GetFileAttributesW(native->c_str()) & FILE_ATTRIBUTE_REPARSE_POINT) == 0 &&
           RemoveDirectoryW(native->c_str()) != 0;
  }

  Result<Lock> lock(const std::string& path, Sharing sharing) override {
    const Result<std::string> real = resolve(path);
    return real ? take_named_lock(*real, sharing) : real.error();
  }

 private:
  Entry entry_of(const std::string& folder, const WIN32_FIND_DATAW& found) {
    Entry entry{from_utf16(found.cFileName),
                is_folder(found.dwFileAttributes) ? Is::folder : Is::file};
    // Other reparse points, such as the files of OneDrive, are no links.
    entry.is_link = (found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
                    IsReparseTagNameSurrogate(found.dwReserved0) != 0;
    if (entry.is_link) {
      const Result<Status> status = stat(join_path(folder, entry.name));
      entry.is = status ? status->is : Is::missing;
    }
    return entry;
  }

  Result<> write_new(const std::string& path, const Pieces& pieces, bool syncs) {
    const Result<std::wstring> native = native_path(path);
    if (!native) return native.error();
    Handle file = owned(CreateFileW(native->c_str(), GENERIC_WRITE, kShareWithAll, nullptr,
                                    CREATE_NEW, FILE_FLAG_OPEN_REPARSE_POINT, nullptr));
    if (!file) return windows_error();
    Result<> result;
    pieces([&](std::string_view piece) {
      if (result) result = write_bytes(file, piece);
    });
    if (result && syncs && FlushFileBuffers(file.get()) == 0) result = windows_error();
    file.reset();
    if (!result) (void)remove(path);
    return result;
  }
};

}  // namespace

std::unique_ptr<Disk> make_system_disk() { return std::make_unique<SystemDisk>(); }

}  // namespace arcsmith
