#include "workspace/misnamed.hpp"

#include <algorithm>

#include "base/closest.hpp"
#include "base/text.hpp"

namespace arcsmith {
namespace {

// The name that was probably meant: without the ".txt" that some editors add, and with its last
// piece corrected.
std::optional<std::string> meant_path_of(std::string_view path) {
  if (path.size() > 4 && equal_ignoring_case(path.substr(path.size() - 4), ".txt")) {
    path.remove_suffix(4);
  }
  // The names that the lists had before they were .trs files.
  if (file_name_of(path) == "treasures" || file_name_of(path) == "treasures.bld")
    return join_path(folder_of(path), "treasures.trs");
  const size_t piece = path.find_last_of("./") + 1;
  const std::string_view ending = path.substr(piece);
  // Editors and patch tools mark their copies with '~', '#' or a number.
  if (ending.empty() || ending.find_first_of("~#0123456789") != std::string_view::npos) return {};
  for (const FileFormat& format : file_formats()) {
    for (const std::string_view name : format.names) {
      const std::string_view known = trim_left(name, "*.");
      if (to_lower(ending.front()) == known.front() && closest_word(ending, {known}))
        return std::string(path.substr(0, piece)).append(known);
    }
  }
  return std::nullopt;
}

bool holds_content(Format format, const std::string& path, std::string bytes) {
  if (format == Format::image) return bytes.starts_with("\x89PNG");
  if (looks_like_map(bytes).value_or(false)) return false;
  const File file({0, path}, format, std::move(bytes));
  if (is_side_file(format)) {
    return std::ranges::any_of(file.syntax().keywords, [&](std::string_view word) {
      return ("\n" + file.bytes()).find("\n" + std::string(word) + " ") != std::string::npos;
    });
  }
  return !file.definitions().empty() || !file.parsed().face_sets.empty();
}

}  // namespace

std::vector<MisnamedFile> find_misnamed_files(Disk& disk, const std::string& root,
                                              const std::vector<std::string>& paths) {
  constexpr size_t kEnoughToTell = 65536;
  std::vector<MisnamedFile> found;
  for (const std::string& path : paths) {
    // "faces" is no slip: it is a joined file of 2005.
    if (format_of(path)) continue;
    const std::optional<std::string> meant = meant_path_of(path);
    const std::optional<Format> format = meant ? format_of(*meant) : std::nullopt;
    if (!format || std::ranges::count(paths, *meant) > 0) continue;
    if (path == "treasures.bld" && std::ranges::count(paths, "treasures") > 0) continue;
    Result<std::string> start = disk.read_start(join_path(root, path), kEnoughToTell);
    if (start && holds_content(*format, *meant, std::move(*start))) found.push_back({path, *meant});
  }
  return found;
}

}  // namespace arcsmith
