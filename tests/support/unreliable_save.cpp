#include "tests/support/unreliable_save.hpp"

#include <set>

#include "base/text.hpp"

namespace arcsmith {
namespace {

std::optional<MemoryDisk::Stored> stored_at(const UnreliableSave::Files& files,
                                            const std::string& path) {
  return files.contains(path) ? std::optional(files.at(path)) : std::nullopt;
}

std::set<std::string> paths_in_either(const UnreliableSave::Files& a,
                                      const UnreliableSave::Files& b) {
  std::set<std::string> paths;
  for (const auto* files : {&a, &b}) {
    for (const auto& [path, stored] : *files) paths.insert(path);
  }
  return paths;
}

void copy_stored(const UnreliableSave::Files& from, UnreliableSave::Files& to,
                 const std::string& path) {
  to.erase(path);
  if (from.contains(path)) to[path] = from.at(path);
}

std::string binary_picture(char mark) { return std::string("\x89PNG\r\n\0\n", 8) + mark; }

}  // namespace

UnreliableSave::UnreliableSave() {
  tree.disk.files = synced_ = all_old();
  tree.disk.should_fail = [this](auto call, const auto& path) { return intercept(call, path); };
}

UnreliableSave::Files UnreliableSave::all_old() {
  return {{"/tree/a.arc", {"# old a\n", 0664}},
          {"/tree/c.arc", {"# moved\n"}},
          {"/tree/d.arc", {"# deleted\n"}},
          {"/tree/kept.arc", {"# kept\n"}},
          {"/tree/x/b.arc", {"# old b\r\n"}},
          {"/tree/x/b.base.111.png", {binary_picture('o')}},
          {"/tree/x/m.base.111.png", {binary_picture('m')}}};
}

UnreliableSave::Files UnreliableSave::all_new() {
  return {{"/tree/a.arc", {"# new a\n", 0664}},
          {"/tree/kept.arc", {"# kept\n"}},
          {"/tree/x/b.arc", {"# new b\r\n"}},
          {"/tree/x/b.base.111.png", {binary_picture('n')}},
          {"/tree/y/c.arc", {"# moved\n"}},
          {"/tree/y/e.arc", {""}},
          {"/tree/y/m.base.111.png", {binary_picture('m')}}};
}

Change UnreliableSave::edit_of(const Snapshot& tree) {
  Change change("Shake it all up");
  for (const char* path : {"a.arc", "x/b.arc"})
    change.replace(*tree.file({0, path}), {2, 5}, "new");
  change.remove(*tree.file({0, "c.arc"})).create({0, "y/c.arc"}, Format::archetypes, "# moved\n");
  change.remove(*tree.file({0, "d.arc"})).create({0, "y/e.arc"}, Format::archetypes, "");
  change.replace(change.load_image(*tree.file({0, "x/b.base.111.png"}), binary_picture('o')),
                 {8, 9}, "n");
  change.remove(change.load_image(*tree.file({0, "x/m.base.111.png"}), binary_picture('m')));
  change.create({0, "y/m.base.111.png"}, Format::image, binary_picture('m'));
  return change;
}

void UnreliableSave::fail_call(int number) {
  calls_ = 0;
  failing_ = number;
  crashes_ = false;
}

void UnreliableSave::crash_at_call(int number) {
  fail_call(number);
  crashes_ = true;
}

bool UnreliableSave::intercept(std::string_view call, const std::string& path) {
  const bool is_the_one = ++calls_ == failing_;
  if (is_the_one && crashes_ && call == "create")
    tree.disk.files.try_emplace(path, MemoryDisk::Stored{"# ha"});
  if (is_the_one || (crashes_ && calls_ > failing_)) return true;
  if (call != "sync_folder") return false;
  for (const std::string& each : paths_in_either(synced_, tree.disk.files)) {
    if (folder_of(each) == path) copy_stored(tree.disk.files, synced_, each);
  }
  return false;
}

void UnreliableSave::restart(uint64_t lost) {
  for (const std::string& path : paths_in_either(synced_, tree.disk.files)) {
    if (stored_at(synced_, path) == stored_at(tree.disk.files, path)) continue;
    if ((lost & 1U) != 0) copy_stored(synced_, tree.disk.files, path);
    lost >>= 1U;
  }
  synced_ = tree.disk.files;
  fail_call(0);
}

UnreliableSave::Files UnreliableSave::content() const {
  Files files = tree.disk.files;
  std::erase_if(files, [](const auto& file) { return !file.first.starts_with(Fixture::kRoot); });
  return files;
}

std::string UnreliableSave::damage() const {
  const Files& found = tree.disk.files;
  for (const std::string& path : paths_in_either(all_old(), all_new())) {
    const auto stored = stored_at(found, path);
    if (stored != stored_at(all_old(), path) && stored != stored_at(all_new(), path)) return path;
  }
  return found.contains("/tree/c.arc") || found.contains("/tree/y/c.arc") ? "" : "/tree/c.arc";
}

}  // namespace arcsmith
