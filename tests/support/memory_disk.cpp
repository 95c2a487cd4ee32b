#include "tests/support/memory_disk.hpp"

#include "base/text.hpp"

namespace arcsmith {
namespace {

Error no_such_file() { return {"No such file or directory"}; }

std::string as_prefix(const std::string& folder) {
  return folder.ends_with('/') ? folder : folder + "/";
}

}  // namespace

template <typename Action>
auto MemoryDisk::perform(std::string_view call, const std::string& path, const Action& action)
    -> decltype(action()) {
  const std::scoped_lock lock(mutex_);
  if (should_fail && should_fail(call, path)) return Error{"Input/output error"};
  return action();
}

Disk::Is MemoryDisk::kind_of(const std::string& path) const {
  if (files.contains(path)) return Is::file;
  const auto inside = files.lower_bound(as_prefix(path));
  return inside != files.end() && inside->first.starts_with(as_prefix(path)) ? Is::folder
                                                                             : Is::missing;
}

void MemoryDisk::put(const std::string& path, std::string bytes) {
  const std::scoped_lock lock(mutex_);
  files[path].bytes = std::move(bytes);
}

Result<std::vector<Disk::Entry>> MemoryDisk::list(const std::string& folder) {
  return perform("list", folder, [&]() -> Result<std::vector<Entry>> {
    if (kind_of(folder) != Is::folder) return no_such_file();
    const std::string prefix = as_prefix(folder);
    std::vector<Entry> entries;
    for (auto file = files.lower_bound(prefix);
         file != files.end() && file->first.starts_with(prefix); ++file) {
      const std::vector<std::string_view> pieces =
          split(std::string_view(file->first).substr(prefix.size()), '/');
      if (!entries.empty() && entries.back().name == pieces[0]) continue;
      entries.push_back({std::string(pieces[0]), pieces.size() > 1 ? Is::folder : Is::file});
    }
    return entries;
  });
}

Result<Disk::Status> MemoryDisk::stat(const std::string& path) {
  return perform("stat", path, [&]() -> Result<Status> {
    const auto file = files.find(path);
    if (file == files.end()) return Status{kind_of(path), true, 0755};
    const auto& [bytes, permissions] = file->second;
    return Status{Is::file, (permissions & 0222U) != 0, permissions,
                  Stamp{0, std::hash<std::string>()(bytes)}};
  });
}

Result<std::string> MemoryDisk::resolve(const std::string& path) {
  return perform("resolve", path, [&]() -> Result<std::string> {
    if (kind_of(path) == Is::missing) return no_such_file();
    return path;
  });
}

Result<std::string> MemoryDisk::read(const std::string& path) {
  return read_start(path, kMaxFileBytes);
}

Result<std::string> MemoryDisk::read_start(const std::string& path, size_t count) {
  return perform("read", path, [&]() -> Result<std::string> {
    if (!files.contains(path)) return no_such_file();
    return files.at(path).bytes.substr(0, count);
  });
}

Result<> MemoryDisk::create(const std::string& path, std::string_view bytes,
                            std::optional<uint32_t> permissions) {
  return perform("create", path, [&]() -> Result<> {
    if (kind_of(path) != Is::missing) return Error{"File exists"};
    files[path] = {std::string(bytes), permissions.value_or(0644)};
    return {};
  });
}

Result<> MemoryDisk::make_folders(const std::string& path) {
  return perform("make_folders", path, [] { return Result<>(); });
}

Result<> MemoryDisk::sync_folder(const std::string& path) {
  return perform("sync_folder", path, [] { return Result<>(); });
}

Result<> MemoryDisk::rename(const std::string& from, const std::string& to) {
  return perform("rename", to, [&]() -> Result<> {
    auto moved = files.extract(from);
    if (!moved) return no_such_file();
    files[to] = std::move(moved.mapped());
    return {};
  });
}

Result<> MemoryDisk::remove(const std::string& path) {
  return perform("remove", path,
                 [&] { return files.erase(path) > 0 ? Result<>() : no_such_file(); });
}

Result<Disk::Lock> MemoryDisk::lock(const std::string& path, Sharing sharing) {
  return perform("lock", path, [&]() -> Result<Lock> {
    if (kind_of(path) == Is::missing) return no_such_file();
    if (const std::shared_ptr<const Sharing> held = locks_[path].lock())
      return sharing == Sharing::shared && *held == Sharing::shared ? Lock(held) : Lock();
    const auto taken = std::make_shared<const Sharing>(sharing);
    locks_[path] = taken;
    return Lock(taken);
  });
}

}  // namespace arcsmith
