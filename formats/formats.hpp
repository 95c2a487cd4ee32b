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
};

const std::vector<FileFormat>& file_formats();

// What a file of this name holds, or nothing if it is not content. A map has no special name.
std::optional<Format> format_of(std::string_view path);
// Among those that hold the same, the path decides.
const FileFormat& file_format(Format holds, std::string_view path);

}  // namespace arcsmith
