#include "workspace/scanner.hpp"

#include <algorithm>
#include <map>

#include "base/input_limits.hpp"
#include "base/text.hpp"
#include "workspace/load.hpp"
#include "workspace/misnamed.hpp"
#include "workspace/save.hpp"

namespace arcsmith {
namespace {

class StampWalk {
 public:
  using Stamps = Scanner::Stamps;

  // Nothing if the folder itself is out of reach, as when its disk is not mounted.
  static std::optional<Stamps> of(Disk& disk, const Layer& layer, size_t expected) {
    StampWalk walk(disk, layer);
    walk.stamps_.reserve(expected);
    const Result<std::string> root = disk.resolve(layer.root);
    if (!root || !walk.enter("", *root)) return std::nullopt;
    return std::move(walk.stamps_);
  }

 private:
  StampWalk(Disk& disk, const Layer& layer) : disk_(disk), layer_(layer) {}

  bool enter(const std::string& folder, const std::string& real_folder) {
    if (std::ranges::count(ancestors_, real_folder) > 0) return false;
    const auto entries = disk_.list(real_folder);
    if (!entries) return false;
    ancestors_.push_back(real_folder);
    std::vector<std::string_view> names;
    for (const Disk::Entry& entry : *entries) {
      if (layer_.skips(entry.name)) continue;
      if (entry.is == Disk::Is::folder) {
        enter_child(folder, real_folder, entry);
      } else {
        names.push_back(entry.name);
      }
    }
    ancestors_.pop_back();
    const std::vector<Disk::Stamp> stamps = disk_.stamp_each(real_folder, names);
    for (size_t i = 0; i < names.size(); ++i)
      stamps_.emplace(join_path(folder, names[i]), stamps[i]);
    return true;
  }

  void enter_child(const std::string& folder, const std::string& real_folder,
                   const Disk::Entry& entry) {
    Result<std::string> real = join_path(real_folder, entry.name);
    if (entry.is_link) {
      real = disk_.resolve(*real);
      if (!real || ++visits_by_links_[*real] > kMaxLinksToOneFolder) return;
    }
    // A folder that cannot be listed counts as a file, so that a change of that is noticed.
    const std::string path = join_path(folder, entry.name);
    if (!enter(path, *real)) stamps_.emplace(path, Disk::Stamp());
  }

  Disk& disk_;
  const Layer& layer_;
  Stamps stamps_;
  std::vector<std::string> ancestors_;
  std::map<std::string, int> visits_by_links_;
};

bool is_listed_unreadable(const Snapshot& tree, const Origin& origin) {
  return std::ranges::count(tree.unreadable(), origin, &Diagnostic::origin) > 0;
}

// Whether the loader has been in the folder of this path.
bool has_loaded_neighbour(const Snapshot& tree, const Origin& origin) {
  const auto is_neighbour = [&](const FilePtr& file) {
    return file->layer() == origin.layer && folder_of(file->path()) == folder_of(origin.path);
  };
  const auto next = std::ranges::lower_bound(tree.files(), origin, loads_before, &File::origin);
  return (next != tree.files().end() && is_neighbour(*next)) ||
         (next != tree.files().begin() && is_neighbour(next[-1]));
}

// For a path that is not content by its name. Backups, logs and scripts must not cost a load.
bool may_interest_loader(Disk& disk, const Snapshot& tree, const Origin& origin) {
  const std::string path = tree.disk_path(origin);
  const Result<Disk::Status> status = disk.stat(path);
  if (!status || status->is == Disk::Is::folder || is_listed_unreadable(tree, origin)) return true;
  const Layer& layer = tree.layers()[origin.layer];
  if (layer.holds_maps) {
    const Result<std::string> start = disk.read_start(path, kMaxBytesInLine);
    if (!start) return status->is == Disk::Is::file;
    if (format_among_maps(origin.path, *start)) return true;
  }
  return origin.path.ends_with(".tar") || origin.path.starts_with("crossfire.") ||
         std::ranges::count(layer.misnamed, origin.path, &MisnamedFile::path) > 0 ||
         !find_misnamed_files(disk, layer.root, {origin.path}).empty();
}

// Turns an exception, such as running out of memory, into an error, so that the editor can still
// save.
Result<LoadedFiles> load_or_tell(Disk& disk, std::vector<Layer>& layers, int number,
                                 Progress& progress) {
  try {
    return load_layer(disk, layers, number, &progress);
  } catch (const std::exception& fault) {
    return Error{"the folder '" + layers[number].root + "' cannot be loaded: " + fault.what()};
  }
}

bool have_same_unread_files(const Snapshot& a, const Snapshot& b) {
  const auto same_problem = [](const Diagnostic& one, const Diagnostic& other) {
    return one.origin == other.origin && one.message == other.message;
  };
  const auto same_misnamed = [](const Layer& one, const Layer& other) {
    return std::ranges::equal(one.misnamed, other.misnamed, {}, &MisnamedFile::path,
                              &MisnamedFile::path);
  };
  return std::ranges::equal(a.unreadable(), b.unreadable(), same_problem) &&
         std::ranges::equal(a.layers(), b.layers(), same_misnamed);
}

}  // namespace

SnapshotPtr Scanner::Maps::added_to(const Snapshot& tree) const {
  std::vector<Layer> all_layers = tree.layers();
  for (size_t i = 0; i < layers.size(); ++i) {
    if (!layers[i].holds_maps) continue;
    all_layers[i].foreign_files = layers[i].foreign_files;
    all_layers[i].misnamed = layers[i].misnamed;
  }
  std::vector<FilePtr> files;
  std::ranges::merge(tree.files(), loaded.files, std::back_inserter(files), {}, &File::layer,
                     &File::layer);
  std::vector<Diagnostic> unreadable = tree.unreadable();
  unreadable.insert(unreadable.end(), loaded.unreadable.begin(), loaded.unreadable.end());
  return std::make_shared<const Snapshot>(std::move(all_layers), std::move(files),
                                          std::move(unreadable));
}

Scanner::Scanner(Disk& disk, SnapshotPtr loaded, MapsAre maps)
    : disk_(disk),
      seen_(std::move(loaded)),
      maps_(maps),
      has_late_maps_(maps == MapsAre::to_come),
      stamps_(seen_->layers().size()) {
  for (int layer = 0; layer <= last_index(stamps_); ++layer) {
    if (is_watched(layer))
      stamps_[layer] = StampWalk::of(disk_, seen_->layers()[layer], 0).value_or(Stamps());
  }
}

Scanner::Maps Scanner::load_maps(Disk& disk, std::vector<Layer> layers, Progress& progress) {
  Maps maps{std::move(layers)};
  maps.stamps.resize(maps.layers.size());
  for (int number = 0; number <= last_index(maps.layers); ++number) {
    Layer& layer = maps.layers[number];
    if (!layer.holds_maps) continue;
    maps.stamps[number] = StampWalk::of(disk, layer, 0).value_or(Stamps());
    if (Result<LoadedFiles> loaded = load_or_tell(disk, maps.layers, number, progress)) {
      maps.loaded.append(std::move(*loaded));
    } else {
      maps.stamps[number].clear();
      maps.loaded.unreadable.push_back(
          {"unreadable-file", Severity::error, {number, ""}, {}, 0, loaded.error().message});
    }
  }
  return maps;
}

void Scanner::add_maps(Maps maps) {
  seen_ = maps.added_to(*seen_);
  for (int layer = 0; layer <= last_index(stamps_); ++layer) {
    if (!is_watched(layer)) stamps_[layer] = std::move(maps.stamps[layer]);
  }
  maps_ = MapsAre::loaded;
}

bool Scanner::is_watched(int layer) const {
  return maps_ == MapsAre::loaded || !seen_->layers()[layer].holds_maps;
}

std::vector<Origin> Scanner::take_suspects() {
  std::vector<Origin> suspects;
  for (int layer = 0; layer <= last_index(stamps_); ++layer) {
    if (!is_watched(layer)) continue;
    Stamps& before = stamps_[layer];
    std::optional<Stamps> now = StampWalk::of(disk_, seen_->layers()[layer], before.size());
    if (!now) continue;
    for (const auto& [path, stamp] : *now) {
      const auto known = before.find(path);
      if (known == before.end() || known->second != stamp) suspects.push_back({layer, path});
      if (known != before.end()) before.erase(known);
    }
    for (const auto& [path, stamp] : before) suspects.push_back({layer, path});
    before = std::move(*now);
  }
  std::ranges::sort(suspects, loads_before);
  return suspects;
}

std::vector<Origin> Scanner::everything() const {
  std::vector<Origin> origins;
  for (const FilePtr& file : seen_->files()) {
    if (has_late_maps_ && seen_->layers()[file->layer()].holds_maps) continue;
    const bool is_there = stamps_[file->layer()].contains(file->path());
    if (file->origin().archive == 0 && (!lacks_bytes(file) || !is_there))
      origins.push_back(file->origin());
  }
  for (int layer = 0; layer <= last_index(stamps_); ++layer) {
    for (const auto& [path, stamp] : stamps_[layer]) {
      if (format_of(path) && !seen_->file({layer, path})) origins.push_back({layer, path});
    }
  }
  return origins;
}

// One more map must not cost a load of them all.
bool Scanner::examine_new_map(const Origin& origin, FileDeltas& changed) {
  if (is_listed_unreadable(*seen_, origin)) return false;
  std::string path = origin.path;
  const LoadedFiles read =
      read_files(disk_, seen_->layers()[origin.layer], origin.layer, {&path, 1});
  if (read.files.size() != 1 || !read.unreadable.empty() ||
      read.files.front()->origin() != origin || lacks_bytes(read.files.front()))
    return false;
  changed.push_back({nullptr, read.files.front()});
  return true;
}

bool Scanner::examine(const Origin& origin, FileDeltas& changed) {
  const FilePtr known = seen_->file(origin);
  const bool is_among_maps = seen_->layers()[origin.layer].holds_maps;
  std::optional<Format> format;
  if (known) {
    format = known->format();
  } else if (!is_among_maps) {
    format = format_of(origin.path);
  }
  // At the top of a folder, one file can decide whether another is read.
  const bool is_at_top = !is_among_maps && folder_of(origin.path).empty();
  if (!format)
    return !may_interest_loader(disk_, *seen_, origin) ||
           (is_among_maps && examine_new_map(origin, changed));
  if (!known &&
      (is_at_top || !has_loaded_neighbour(*seen_, origin) || is_listed_unreadable(*seen_, origin)))
    return false;
  const Result<FilePtr> now = read_again(disk_, *seen_, origin, *format, known);
  if (!now || (!*now && is_at_top)) return false;
  if (*now != known) changed.push_back({known, *now});
  return true;
}

Result<SnapshotPtr> Scanner::with_layers_read_again(const std::set<int>& numbers) const {
  std::vector<Layer> layers = seen_->layers();
  LoadedFiles all;
  for (int number = 0; number <= last_index(layers); ++number) {
    if (numbers.contains(number)) {
      Result<LoadedFiles> loaded = load_layer(disk_, layers, number);
      if (!loaded) return loaded.error();
      all.append(std::move(*loaded));
      continue;
    }
    std::ranges::copy(std::ranges::equal_range(seen_->files(), number, {}, &File::layer),
                      std::back_inserter(all.files));
    std::ranges::copy_if(seen_->unreadable(), std::back_inserter(all.unreadable),
                         [&](const Diagnostic& each) { return each.origin.layer == number; });
  }
  return std::make_shared<const Snapshot>(std::move(layers), std::move(all.files),
                                          std::move(all.unreadable));
}

void Scanner::reload(const std::set<int>& layers, Found& found) {
  const Result<SnapshotPtr> loaded = with_layers_read_again(layers);
  if (!loaded) return;
  FileDeltas gone;
  FileDeltas present;
  for (FileDelta delta : compare_files(*seen_, **loaded)) {
    // Members of an archive are in order of their number, whatever their names.
    if (delta.before && delta.after && delta.before->origin() != delta.after->origin())
      gone.push_back({std::exchange(delta.before, nullptr), nullptr});
    const Origin origin = delta.origin();
    if (!delta.after) {
      // We may have written a file that the loader has no use for.
      const bool is_ours = delta.before->format() == Format::plain && !format_of(origin.path) &&
                           stamps_[origin.layer].contains(origin.path);
      if (!is_ours) gone.push_back(delta);
    } else if (!lacks_bytes(delta.after) || origin.archive > 0) {
      present.push_back(delta);
    } else if (!delta.before) {
      const Result<FilePtr> image = read_again(disk_, **loaded, origin, Format::image);
      present.push_back({nullptr, image && *image ? *image : delta.after});
    }
  }
  std::ranges::move(present, std::back_inserter(gone));
  note_on_disk(gone);
  // A file may have changed again since it was examined.
  std::erase_if(found.files, [&](const FileDelta& earlier) {
    return std::ranges::count(gone, earlier.origin(), &FileDelta::origin) > 0;
  });
  std::ranges::move(gone, std::back_inserter(found.files));
  if (have_same_unread_files(*seen_, **loaded)) return;
  seen_ = std::make_shared<const Snapshot>((*loaded)->layers(), seen_->files(),
                                           (*loaded)->unreadable());
  found.reloaded = seen_;
}

Scanner::Found Scanner::scan() {
  std::vector<Origin> suspects = take_suspects();
  const std::vector<Origin> again = to_compare_again_ ? *to_compare_again_ : everything();
  to_compare_again_.emplace();
  for (const Origin& origin : suspects) {
    if (seen_->file(origin) || format_of(origin.path)) to_compare_again_->push_back(origin);
  }
  suspects.insert(suspects.end(), again.begin(), again.end());
  std::ranges::sort(suspects, loads_before);
  suspects.erase(std::unique(suspects.begin(), suspects.end()), suspects.end());

  Found found{.has_maps = maps_ == MapsAre::loaded};
  std::set<int> for_loader;
  for (const Origin& origin : suspects) {
    if (!examine(origin, found.files)) for_loader.insert(origin.layer);
  }
  note_on_disk(found.files);
  if (!for_loader.empty()) reload(for_loader, found);
  return found;
}

void Scanner::note_on_disk(const FileDeltas& deltas) {
  if (!deltas.empty()) seen_ = with_files(*seen_, deltas);
}

}  // namespace arcsmith
