#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "formats/syntax/reference.hpp"

namespace arcsmith {

// One kind of file that the server reads.
struct FileFormat {
  Format holds = Format::plain;
  // "*.arc" is an ending and "races" a whole name. "/faces" counts only at the top of a folder.
  std::vector<std::string_view> names;
  // Any of these may be missing.
  Parsed (*parse)(std::string_view bytes) = nullptr;
  void (*add_references)(std::string_view bytes, const Parsed& parsed, References& found) = nullptr;
  std::vector<std::string_view> keywords;  // Those that give a file its structure.
  std::string_view effect_of_cr;           // Empty if the server does not mind.
  std::optional<Kind> defines;   // What each block of a side file is, or the file as a whole.
  bool only_among_maps = false;  // The game asks for it by its path in the maps folder.
};

const std::vector<FileFormat>& file_formats();

inline bool is_skipped_folder(std::string_view name) { return name == "dev" || name == "trashbin"; }

// What a file of this name holds, or nothing if it is not content. A map has no special name.
std::optional<Format> format_of(std::string_view path);
// The same in a folder of maps, where the start of the file's bytes tells too.
std::optional<Format> format_among_maps(std::string_view path, std::string_view start);
// Where several formats hold the same kind of records, the path decides.
const FileFormat& file_format(Format holds, std::string_view path);

}  // namespace arcsmith
