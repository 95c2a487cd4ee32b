#include "workspace/load.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <set>

#include "base/input_limits.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "workspace/misnamed.hpp"

namespace arcsmith {
namespace {

[[gnu::flatten]] bool is_joined_2005_file(std::string_view path) {
  return path == "archetypes" || path == "animations" || path == "faces" || is_image_bundle(path);
}

[[gnu::flatten]] bool is_foreign_file(std::string_view path) {
  return path.ends_with(".art") || path.ends_with(".anim");
}

[[gnu::flatten]] void sort_entries(std::vector<const Disk::Entry*>& entries) {
  std::ranges::sort(entries, [](const Disk::Entry* a, const Disk::Entry* b) {
    return a->name.compare(b->name) < 0;
  });
}

class LayerLoader {
 public:
  LayerLoader(Disk& disk, std::vector<Layer>& layers, int number)
      : disk_(disk), layer_(layers[number]), number_(number) {
    for (const Layer& other : layers) {
      if (&other == &layer_ || (!other.holds_maps && !layer_.holds_maps)) continue;
      if (const Result<std::string> real = disk.resolve(other.root)) left_to_others_.insert(*real);
    }
  }

  Result<LoadedFiles> run(Progress* progress) && {
    const auto real_root = disk_.resolve(layer_.root);
    if (!real_root) return real_root.error();
    layer_.real_root = *real_root;
    layer_.links.clear();
    if (Result<> listed = walk("", *real_root); !listed) return listed.error();
    layer_.foreign_files.clear();
    std::ranges::copy_if(paths_, std::back_inserter(layer_.foreign_files), is_foreign_file);
    if (!layer_.holds_maps) choose_dialect();
    layer_.misnamed = find_misnamed_files(disk_, layer_.root, paths_);
    // The one exception to the order of the walk; see loads_before.
    if (const auto lists = std::ranges::find(paths_, "treasures"); lists != paths_.end()) {
      std::rotate(paths_.begin(), lists, lists + 1);
    }
    read_all(progress);
    if (progress != nullptr && progress->cancelled) return Error{std::string(kCancelledMessage)};
    return std::move(loaded_);
  }

 private:
  void read_all(Progress* progress) {
    // Short enough for the cores to finish together.
    constexpr ptrdiff_t kMostInBatch = 64;
    std::vector<std::span<std::string>> batches;
    for (auto first = paths_.begin(); first != paths_.end(); first += std::ssize(batches.back())) {
      const auto is_elsewhere = [folder = folder_of(*first)](const std::string& path) {
        return folder_of(path) != folder;
      };
      batches.emplace_back(
          first,
          std::find_if(first, first + std::min(kMostInBatch, paths_.end() - first), is_elsewhere));
    }
    std::vector<LoadedFiles> read(batches.size());
    const auto read_batch = [&](size_t batch, size_t /*worker*/) {
      if (progress != nullptr && !progress->reach(batch, batches.size())) return;
      read[batch] = read_files(disk_, layer_, number_, batches[batch]);
    };
    // On a tree of the stock one's size, a second thread adds a third to the work and saves 10 ms.
    constexpr size_t kManyFiles = 30'000;
    run_in_parallel(batches.size(), read_batch,
                    layer_.holds_maps || paths_.size() > kManyFiles ? worker_count() : 1);
    loaded_.files.reserve(paths_.size());
    for (LoadedFiles& each : read) loaded_.append(std::move(each));
  }

  void report(std::string path, std::string message, Severity severity = Severity::error) {
    loaded_.unreadable.push_back(
        {"unreadable-file", severity, {number_, std::move(path)}, {}, 0, std::move(message)});
  }

  void add_file(std::string path, bool is_link) {
    if (is_link) {
      if (const Result<std::string> real = disk_.resolve(join_path(layer_.root, path)))
        layer_.links.push_back({path, *real});
    }
    paths_.push_back(std::move(path));
  }

  Result<> walk(const std::string& folder, const std::string& real_folder) {
    if (std::ranges::count(ancestors_, real_folder) > 0) return Error{"The link leads in a circle"};
    auto entries = disk_.list(join_path(layer_.root, folder));
    if (!entries) return entries.error();
    std::vector<const Disk::Entry*> sorted;
    sorted.reserve(entries->size());
    for (const Disk::Entry& entry : *entries) {
      if (!layer_.skips(entry.name)) sorted.push_back(&entry);
    }
    sort_entries(sorted);
    for (const Disk::Entry* entry : sorted) {
      if (entry->is == Disk::Is::file || (entry->is != Disk::Is::folder && !layer_.holds_maps))
        add_file(join_path(folder, entry->name), entry->is_link);
    }
    ancestors_.push_back(real_folder);
    for (const Disk::Entry* entry : sorted) {
      if (entry->is != Disk::Is::folder) continue;
      const std::string path = join_path(folder, entry->name);
      Result<std::string> real = join_path(real_folder, entry->name);
      if (entry->is_link) real = follow(*real);
      if (real && left_to_others_.contains(*real)) continue;
      if (real && entry->is_link) layer_.links.push_back({path, *real});
      const Result<> walked = real ? walk(path, *real) : real.error();
      if (!walked) report(path, "the folder cannot be read: " + walked.error().message);
    }
    ancestors_.pop_back();
    return {};
  }

  Result<std::string> follow(const std::string& link) {
    Result<std::string> real = disk_.resolve(link);
    if (real && ++links_followed_[*real] > kMaxLinksToOneFolder) {
      return Error{"Too many links lead to it"};
    }
    return real;
  }

  bool has(std::string_view path) const { return std::ranges::find(paths_, path) != paths_.end(); }

  // Today's server ignores the joined files of 2005, so they count only where nothing replaces
  // them.
  void choose_dialect() {
    const auto is_arc = [](const std::string& path) { return path.ends_with(".arc"); };
    if (std::ranges::any_of(paths_, is_arc)) std::erase_if(paths_, is_joined_2005_file);
    for (const char* lists : {"treasures.trs", "crossfire.trs"}) {
      if (!has(lists) || std::erase(paths_, "treasures") == 0) continue;
      report("treasures",
             fmt::format("the file is not read, as '{}' takes its place; move the lists that are "
                         "still needed to a .trs file",
                         lists),
             Severity::warning);
    }
    layer_.read_only = layer_.read_only || has("archetypes") || has("crossfire.arc");
  }

  Disk& disk_;
  Layer& layer_;
  int number_;
  LoadedFiles loaded_;
  std::vector<std::string> paths_;
  // A folder of maps may hold another open folder, or lie inside one. Nothing is read twice.
  std::set<std::string> left_to_others_;
  std::vector<std::string> ancestors_;         // Of the folder being walked, with links resolved.
  std::map<std::string, int> links_followed_;  // By the folder that they lead to.
};

// Each edit copies the table of files. With a count of its own for each of 100,000 files, most of
// its time would go into reaching those counts.
std::vector<FilePtr> with_one_owner(std::vector<FilePtr> files) {
  const auto owner = std::make_shared<const std::vector<FilePtr>>(std::move(files));
  std::vector<FilePtr> shares;
  shares.reserve(owner->size());
  for (const FilePtr& file : *owner) shares.emplace_back(owner, file.get());
  return shares;
}

}  // namespace

Result<LoadedFiles> load_layer(Disk& disk, std::vector<Layer>& layers, int number,
                               Progress* progress) {
  const Layer& layer = layers[number];
  Result<LoadedFiles> loaded = LayerLoader(disk, layers, number).run(progress);
  if (!loaded)
    return Error{
        fmt::format("cannot open the folder '{}': {}", layer.root, loaded.error().message)};
  // Maps are few and large, and each can then be freed alone.
  if (!layer.holds_maps) loaded->files = with_one_owner(std::move(loaded->files));
  return loaded;
}

Result<SnapshotPtr> load_snapshot(Disk& disk, std::vector<Layer> layers) {
  LoadedFiles all;
  for (int number = 0; number <= last_index(layers); ++number) {
    Result<LoadedFiles> loaded = load_layer(disk, layers, number);
    if (!loaded) return loaded.error();
    all.append(std::move(*loaded));
  }
  return std::make_shared<const Snapshot>(std::move(layers), std::move(all.files),
                                          std::move(all.unreadable));
}

Result<std::string> read_image(Disk& disk, const Snapshot& tree, const File& image,
                               size_t at_most) {
  if (!image.bytes().empty() || image.origin().archive > 0) return image.bytes().substr(0, at_most);
  return disk.read_start(tree.disk_path(image.origin()), at_most);
}

}  // namespace arcsmith
