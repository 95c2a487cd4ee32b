#include "formats/image/image.hpp"

#include <fmt/core.h>
#include <zlib.h>

#include <algorithm>

#include "base/text.hpp"

namespace arcsmith {
namespace {

constexpr size_t kSignatureBytes = 8;
constexpr char kIndexedColour = 3;

int64_t big_endian(std::string_view bytes) {
  int64_t value = 0;
  for (const char c : bytes) value = value * 256 + static_cast<unsigned char>(c);
  return value;
}

// Of the header's bit depth, colour type, compression, filter and interlacing.
bool is_possible_png_kind(std::string_view kind) {
  const char depth = kind[0];
  const char colour = kind[1];
  const bool is_packed = depth == 1 || depth == 2 || depth == 4;
  const bool has_channels = colour == 2 || colour == 4 || colour == 6;
  const bool fits = (colour == 0 && (is_packed || depth == 8 || depth == 16)) ||
                    (colour == kIndexedColour && (is_packed || depth == 8)) ||
                    (has_channels && (depth == 8 || depth == 16));
  return fits && kind[2] == 0 && kind[3] == 0 && (kind[4] == 0 || kind[4] == 1);
}

// In 2005 a set named its fallback by number, and itself for none.
void name_numbered_fallbacks(std::vector<FaceSet>& sets) {
  for (FaceSet& set : sets) {
    if (set.number.empty()) continue;
    const auto other = std::ranges::find(sets, set.fallback, &FaceSet::number);
    set.fallback = other == sets.end() || other->name == set.name ? "" : other->name;
  }
}

}  // namespace

[[gnu::flatten]] std::optional<std::string_view> face_set_of(std::string_view file_name) {
  std::string_view piece;
  for (int pieces = 0; pieces < 3; ++pieces) {
    const size_t dot = file_name.rfind('.');
    if (dot == std::string_view::npos) return std::nullopt;
    piece = file_name.substr(dot + 1);
    file_name.remove_suffix(piece.size() + 1);
  }
  return piece;
}

std::optional<ImageName> image_name_of(std::string_view file_name) {
  const std::optional<std::string_view> set = face_set_of(file_name);
  if (!set) return std::nullopt;
  return ImageName{std::string(file_name.substr(0, file_name.rfind('.')))
                       .erase(set->data() - file_name.data(), set->size() + 1),
                   *set};
}

[[gnu::flatten]] std::string image_key(std::string_view face, std::string_view set) {
  const size_t code = std::min(face.rfind('.'), face.size());
  std::string key;
  key.reserve(face.size() + 1 + set.size());
  key.append(face.substr(0, code)).append(1, '.').append(set).append(face.substr(code));
  return key;
}

Parsed parse_face_sets(std::string_view bytes) {
  Parsed out;
  LineReader reader(bytes);
  while (const auto line = reader.next_significant()) {
    const std::vector<std::string_view> fields = split(line->text, ':');
    if (fields.size() == 6) {
      out.face_sets.push_back({fields[0], fields[2], {}});
    } else if (fields.size() == 7 && parse_integer(fields[0])) {
      out.face_sets.push_back({fields[1], fields[3], fields[0]});
    } else {
      out.report("stray-line", line->whole, "a face set needs six fields, separated by ':'");
    }
  }
  name_numbered_fallbacks(out.face_sets);
  return out;
}

std::vector<std::string_view> png_chunks(std::string_view bytes) {
  constexpr size_t kFrameBytes = 12;  // Of a chunk: its length, name and checksum.
  constexpr size_t kUsualChunks = 12;
  std::vector<std::string_view> chunks;
  chunks.reserve(kUsualChunks);
  for (bytes.remove_prefix(kSignatureBytes); bytes.size() >= kFrameBytes;) {
    const auto length = static_cast<size_t>(big_endian(bytes.substr(0, 4)));
    if (length > bytes.size() - kFrameBytes) break;
    bytes.remove_prefix(chunks.emplace_back(bytes.substr(0, kFrameBytes + length)).size());
  }
  return chunks;
}

[[gnu::flatten]] Result<ImageSize> read_whole_png_size(std::string_view bytes) {
  Result<ImageSize> size = read_png_size(bytes);
  if (!size) return size;
  if (bytes.substr(kSignatureBytes, 8) != std::string_view("\0\0\0\rIHDR", 8) || size->width == 0 ||
      size->height == 0)
    return Error{"the PNG has no valid header"};
  bool has_pixels = false;
  bool has_palette = false;
  for (const std::string_view chunk : png_chunks(bytes)) {
    const std::string_view name = chunk.substr(4, 4);
    if (png_checksum(chunk.substr(4, chunk.size() - 8)) !=
        big_endian(chunk.substr(chunk.size() - 4))) {
      return Error{fmt::format("the PNG is damaged: the chunk at byte {} has a wrong checksum",
                               chunk.data() - bytes.data())};
    }
    has_pixels = has_pixels || name == "IDAT";
    has_palette = has_palette || name == "PLTE";
    if (name == "IEND") {
      if (!has_pixels) return Error{"the PNG has no pixels"};
      if (!is_possible_png_kind(bytes.substr(24, 5)))
        return Error{"the PNG's header has an impossible bit depth, colour type or method"};
      if (bytes[25] == kIndexedColour && !has_palette) return Error{"the PNG lacks its palette"};
      return size;
    }
  }
  return Error{"the PNG is cut short"};
}

uint32_t png_checksum(std::string_view name_and_data) {
  return static_cast<uint32_t>(
      crc32_z(0, reinterpret_cast<const Bytef*>(name_and_data.data()), name_and_data.size()));
}

Result<ImageSize> read_png_size(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG\n\x1A\n") || bytes.starts_with("\x89PNG\r\r\n")) {
    return Error{"the PNG was damaged by a conversion of line ends; restore it from a binary copy"};
  }
  if (!bytes.starts_with("\x89PNG\r\n\x1A\n")) return Error{"the file lacks the PNG signature"};
  if (bytes.size() < kPngHeaderBytes) return Error{"the PNG is cut short"};
  return ImageSize{big_endian(bytes.substr(16, 4)), big_endian(bytes.substr(20, 4))};
}

}  // namespace arcsmith
