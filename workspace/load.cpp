#include "load.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <map>

#include "arc.hpp"
#include "archive.hpp"
#include "input_limits.hpp"
#include "misnamed.hpp"
#include "own_files.hpp"
#include "text.hpp"

namespace arcsmith {
namespace {

constexpr std::string_view kImageBundlePrefix = "crossfire.";

bool is_image_bundle(std::string_view path) {
  return path.starts_with(kImageBundlePrefix) &&
         parse_integer(path.substr(kImageBundlePrefix.size())).has_value();
}

bool is_joined_2005_file(std::string_view path) {
  return path == "archetypes" || path == "animations" || path == "faces" || is_image_bundle(path);
}

bool is_foreign_file(std::string_view path) {
  return path.ends_with(".art") || path.ends_with(".anim");
}

// Images are read only when they are shown.
bool is_read_at_load(std::string_view path, std::optional<Format> format) {
  return format ? *format != Format::image : path.ends_with(".tar") || is_image_bundle(path);
}

class LayerLoader {
 public:
  LayerLoader(Disk& disk, Layer& layer, int number, std::vector<FilePtr>& files,
              std::vector<Diagnostic>& unreadable)
      : disk_(disk), layer_(layer), number_(number), files_(files), unreadable_(unreadable) {}

  Result<> run() {
    const auto real_root = disk_.resolve(layer_.root);
    if (!real_root) return real_root.error();
    layer_.real_root = *real_root;
    if (Result<> listed = walk("", *real_root); !listed) return listed;
    layer_.foreign_files.clear();
    std::ranges::copy_if(paths_, std::back_inserter(layer_.foreign_files), is_foreign_file);
    if (!layer_.holds_maps) choose_dialect();
    if (!layer_.holds_maps) layer_.misnamed = find_misnamed_files(disk_, layer_.root, paths_);
    // The one exception to the order of the walk; see loads_before.
    if (const auto lists = std::ranges::find(paths_, "treasures"); lists != paths_.end()) {
      std::rotate(paths_.begin(), lists, lists + 1);
    }
    files_.reserve(files_.size() + paths_.size());
    if (layer_.holds_maps) {
      for (std::string& path : paths_) load_map(std::move(path));
      return {};
    }
    for (auto first = paths_.begin(); first != paths_.end();) {
      const std::string folder(folder_of(*first));
      const auto last = std::find_if(
          first, paths_.end(), [&](const std::string& path) { return folder_of(path) != folder; });
      load_assets(folder, {first, last});
      first = last;
    }
    return {};
  }

 private:
  void report(std::string path, std::string message, Severity severity = Severity::error) {
    unreadable_.push_back(
        {"unreadable-file", severity, {number_, std::move(path)}, {}, 0, std::move(message)});
  }

  Result<> walk(const std::string& folder, const std::string& real_folder) {
    if (std::ranges::count(ancestors_, real_folder) > 0) return Error{"The link leads in a circle"};
    auto entries = disk_.list(join_path(layer_.root, folder));
    if (!entries) return entries.error();
    std::erase_if(*entries, [&](const auto& entry) { return layer_.skips(entry.name); });
    std::ranges::sort(*entries, {}, &Disk::Entry::name);
    for (const Disk::Entry& entry : *entries) {
      if (entry.is == Disk::Is::folder) continue;
      if (entry.is == Disk::Is::file || !layer_.holds_maps)
        paths_.push_back(join_path(folder, entry.name));
    }
    ancestors_.push_back(real_folder);
    for (const Disk::Entry& entry : *entries) {
      if (entry.is != Disk::Is::folder) continue;
      const std::string path = join_path(folder, entry.name);
      Result<std::string> real = join_path(real_folder, entry.name);
      if (entry.is_link) real = follow(*real);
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

  bool was_read(const std::string& path, const Result<std::string>& bytes) {
    if (!bytes) report(path, "the file cannot be read: " + bytes.error().message);
    return static_cast<bool>(bytes);
  }

  void add(Origin origin, Format format, std::string bytes) {
    files_.push_back(std::make_shared<const File>(std::move(origin), format, std::move(bytes)));
  }

  void load_map(std::string path) {
    // The header follows at most a few comments; this much tells a map from a large picture.
    constexpr size_t kEnoughToTell = 65536;
    const auto start = disk_.read_start(join_path(layer_.root, path), kEnoughToTell);
    if (start && !looks_like_map(*start)) return;
    Result<std::string> bytes = disk_.read(join_path(layer_.root, path));
    if (was_read(path, bytes)) add({number_, std::move(path)}, Format::map, std::move(*bytes));
  }

  void load_assets(const std::string& folder, std::span<std::string> paths) {
    std::vector<std::optional<Format>> formats;
    std::vector<std::string_view> names_to_read;
    for (const std::string& path : paths) {
      if (is_read_at_load(path, formats.emplace_back(format_of(path))))
        names_to_read.emplace_back(file_name_of(path));
    }
    std::vector<Result<std::string>> contents =
        disk_.read_each(join_path(layer_.root, folder), names_to_read, Disk::kWholeFile);
    auto content = contents.begin();
    for (size_t i = 0; i < paths.size(); ++i) {
      if (is_read_at_load(paths[i], formats[i])) {
        load_asset(std::move(paths[i]), formats[i], std::move(*content++));
      } else if (formats[i]) {
        add({number_, std::move(paths[i])}, Format::image, {});
      }
    }
  }

  void load_asset(std::string path, std::optional<Format> format, Result<std::string> bytes) {
    if (!was_read(path, bytes)) return;
    if (format) return add({number_, std::move(path)}, *format, std::move(*bytes));
    members_ = 0;
    add_members(
        path, path,
        is_image_bundle(path) ? read_image_bundle(*bytes, set_of_bundle(path)) : read_tar(*bytes));
  }

  // The bundle has its set's number; image_info, which sorts after it, has the name.
  std::string set_of_bundle(std::string_view path) {
    const std::string_view number = path.substr(kImageBundlePrefix.size());
    if (auto bytes = disk_.read(join_path(layer_.root, "image_info"))) {
      const File info({}, Format::face_sets, std::move(*bytes));
      for (const FaceSet& set : info.parsed().face_sets) {
        if (set.number == number) return std::string(set.name);
      }
    }
    return number == "0" ? "base" : fmt::format("set{}", number);
  }

  // `path` is that of the archive, which is the file `on_disk` or lies `depth` archives inside it.
  void add_members(const std::string& on_disk, const std::string& path, const Archive& archive,
                   int depth = 0) {
    for (const Archive::Member& member : archive.members) {
      std::string inner = path + "/" + member.path;
      if (std::ranges::count(split(member.path, '/'), "..") > 0) {
        report(path, fmt::format("the member '{}' leads out of the archive, and is left out",
                                 member.path));
      } else if (const std::optional<Format> format = format_of(inner)) {
        if (!member.fault.empty() && !inner.ends_with(".LICENSE"))
          report(path,
                 fmt::format("the server skips the member '{}': {}", member.path, member.fault));
        add({number_, std::move(inner), static_cast<uint32_t>(on_disk.size()), members_++}, *format,
            std::string(member.bytes));
      } else if (inner.ends_with(".tar") && depth < kMaxNestedArchives) {
        add_members(on_disk, inner, read_tar(member.bytes), depth + 1);
      } else if (inner.ends_with(".tar")) {
        report(std::move(inner), "the archive lies inside too many others, and is left out");
      }
    }
    if (!archive.damage.empty()) report(path, archive.damage);
  }

  Disk& disk_;
  Layer& layer_;
  int number_;
  std::vector<FilePtr>& files_;
  std::vector<Diagnostic>& unreadable_;
  std::vector<std::string> paths_;
  std::vector<std::string> ancestors_;         // Of the folder being walked, with links resolved.
  std::map<std::string, int> links_followed_;  // By the folder that they lead to.
  uint32_t members_ = 0;                       // Of the archive being read.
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

Result<SnapshotPtr> load_snapshot(Disk& disk, std::vector<Layer> layers) {
  std::vector<FilePtr> files;
  std::vector<Diagnostic> unreadable;
  for (int number = 0; number <= last_index(layers); ++number) {
    const Result<> loaded = LayerLoader(disk, layers[number], number, files, unreadable).run();
    if (!loaded) {
      return Error{fmt::format("cannot open the folder '{}': {}", layers[number].root,
                               loaded.error().message)};
    }
  }
  return std::make_shared<const Snapshot>(std::move(layers), with_one_owner(std::move(files)),
                                          std::move(unreadable));
}

Result<std::string> read_image(Disk& disk, const Snapshot& tree, const File& image,
                               size_t at_most) {
  if (!image.bytes().empty() || image.origin().archive > 0) return image.bytes().substr(0, at_most);
  return disk.read_start(tree.disk_path(image.origin()), at_most);
}

}  // namespace arcsmith
