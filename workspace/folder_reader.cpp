#include "workspace/folder_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

#include "base/input_limits.hpp"
#include "base/text.hpp"
#include "formats/archive/archive.hpp"

namespace arcsmith {
namespace {

constexpr std::string_view kImageBundlePrefix = "crossfire.";

// Images are read only when they are shown.
bool is_read_at_load(std::string_view path, std::optional<Format> format) {
  return format ? *format != Format::image : path.ends_with(".tar") || is_image_bundle(path);
}

// A map's first line follows at most a few comments.
std::string_view telling_start_of(std::string_view bytes) {
  const std::string_view start = bytes.substr(0, 256);
  return looks_like_map(start).has_value() ? start : bytes.substr(0, kMaxBytesInLine);
}

class FolderReader {
 public:
  FolderReader(Disk& disk, const Layer& layer, int number)
      : disk_(disk), layer_(layer), number_(number) {}

  LoadedFiles run(std::span<std::string> paths) && {
    if (layer_.holds_maps) {
      for (std::string& path : paths) load_among_maps(std::move(path));
    } else {
      load_assets(std::string(folder_of(paths.front())), paths);
    }
    return std::move(loaded_);
  }

 private:
  void report(std::string path, std::string message) {
    loaded_.unreadable.push_back({"unreadable-file",
                                  Severity::error,
                                  {number_, std::move(path)},
                                  {},
                                  0,
                                  std::move(message)});
  }

  bool was_read(const std::string& path, const Result<std::string>& bytes) {
    if (!bytes) report(path, "the file cannot be read: " + bytes.error().message);
    return static_cast<bool>(bytes);
  }

  void add(Origin origin, Format format, std::string bytes) {
    loaded_.files.push_back(
        std::make_shared<const File>(std::move(origin), format, std::move(bytes)));
    // Asking for the problems builds the map's summary while its bytes are in this core's cache.
    if (format == Format::map) loaded_.files.back()->problems();
  }

  void load_among_maps(std::string path) {
    // Enough for the whole of nearly any map, and to tell a map from a large picture.
    const size_t most = path.ends_with(".png") ? 256 : kMaxBytesInLine + (1U << 20U);
    Result<std::string> bytes = disk_.read_start(join_path(layer_.root, path), most);
    // Most files there are maps, whatever their names, so one that cannot be read is taken for one.
    const std::optional<Format> format =
        bytes ? format_among_maps(path, telling_start_of(*bytes)) : Format::map;
    if (format == Format::image) return add({number_, std::move(path)}, Format::image, {});
    if (!format &&
        (!path.ends_with(".tar") || std::ranges::any_of(split(path, '/'), is_skipped_folder)))
      return;
    if (!bytes || bytes->size() == most) bytes = disk_.read(join_path(layer_.root, path));
    load_asset(std::move(path), format, std::move(bytes));
  }

  void load_assets(const std::string& folder, std::span<std::string> paths) {
    std::vector<std::optional<Format>> formats;
    std::vector<std::string_view> names_to_read;
    formats.reserve(paths.size());
    loaded_.files.reserve(paths.size());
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
  const Layer& layer_;
  int number_;
  LoadedFiles loaded_;
  uint32_t members_ = 0;  // Of the archive being read.
};

}  // namespace

void LoadedFiles::append(LoadedFiles more) {
  std::ranges::move(more.files, std::back_inserter(files));
  std::ranges::move(more.unreadable, std::back_inserter(unreadable));
}

bool is_image_bundle(std::string_view path) {
  return path.starts_with(kImageBundlePrefix) &&
         parse_integer(path.substr(kImageBundlePrefix.size())).has_value();
}

LoadedFiles read_files(Disk& disk, const Layer& layer, int number, std::span<std::string> paths) {
  return FolderReader(disk, layer, number).run(paths);
}

}  // namespace arcsmith
