#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "formats/syntax/records.hpp"

namespace arcsmith {

inline constexpr int kTilePixels = 32;

struct ImageName {
  std::string face;
  std::string_view set;
};

// Nothing unless the name of a .png file has the pieces that name a face and a set.
std::optional<std::string_view> face_set_of(std::string_view file_name);
inline bool is_image_name(std::string_view file_name) { return face_set_of(file_name).has_value(); }
// "orc.base.111.png" is face "orc.111" in set "base".
std::optional<ImageName> image_name_of(std::string_view file_name);
// The name under which Kind::image finds it: "orc.base.111".
std::string image_key(std::string_view face, std::string_view set);

// Reads image_info, in today's form or that of 2005.
Parsed parse_face_sets(std::string_view bytes);

struct ImageSize {
  int64_t width = 0;
  int64_t height = 0;

  bool operator==(const ImageSize&) const = default;
};

inline constexpr size_t kPngHeaderBytes = 24;
Result<ImageSize> read_png_size(std::string_view bytes);
// The size of a PNG, given the whole file. Every chunk up to the last must have a right checksum.
Result<ImageSize> read_whole_png_size(std::string_view bytes);
// The complete chunks after the signature, each with its length, name and checksum.
std::vector<std::string_view> png_chunks(std::string_view bytes);
uint32_t png_checksum(std::string_view name_and_data);

}  // namespace arcsmith
