#include "edits/pictures/picture.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "formats/splices/sheet.hpp"
#include "world/pictures/frame_grid.hpp"

namespace arcsmith {
namespace {

// "172" of "orc.172", or nothing.
std::string_view code_of(std::string_view name) {
  const auto counts = [](char c) { return is_digit(c) || (c >= 'A' && c <= 'Z'); };
  if (name.size() < 4 || name[name.size() - 4] != '.') return "";
  const std::string_view code = name.substr(name.size() - 3);
  const bool is_code = (counts(code[0]) || code[0] == 'x') && is_digit(code[1]) && counts(code[2]);
  return is_code ? code : "";
}

// 0 unless the codes are all different, of one part, and as many in each direction.
int facings_in_codes(const std::vector<std::string_view>& names) {
  std::map<char, std::string> frames_by_direction;
  for (const std::string_view name : names) {
    const std::string_view code = code_of(name);
    if (code.empty() || code[0] != code_of(names[0])[0]) return 0;
    std::string& frames = frames_by_direction[code[1]];
    if (frames.find(code[2]) != std::string::npos) return 0;
    frames += code[2];
  }
  const int rows = static_cast<int>(frames_by_direction.size());
  const bool is_even = std::ranges::all_of(frames_by_direction, [&](const auto& row) {
    return row.second.size() * frames_by_direction.size() == names.size();
  });
  return is_even && check_facings(rows) ? rows : 0;
}

template <typename Frame, typename Name>
int place_by_name(std::vector<Frame>& frames, const Name& name_of) {
  std::vector<std::string_view> names(frames.size());
  std::ranges::transform(frames, names.begin(), name_of);
  const int facings = facings_in_codes(names);
  std::ranges::stable_sort(frames, {}, [&](const Frame& frame) {
    return facings > 0 ? std::string(code_of(name_of(frame))) : with_padded_numbers(name_of(frame));
  });
  return std::max(facings, 1);
}

}  // namespace

std::string with_padded_numbers(std::string_view name) {
  constexpr size_t kDigits = 20;
  std::string padded;
  for (size_t at = 0; at < name.size(); ++at) {
    if (is_digit(name[at]) && (at == 0 || !is_digit(name[at - 1]))) {
      const size_t digits = std::min(name.find_first_not_of("0123456789", at), name.size()) - at;
      padded.append(kDigits - std::min(digits, kDigits), '0');
    }
    padded += to_lower(name[at]);
  }
  return padded;
}

PictureSet place_pictures(std::vector<Picture> pictures) {
  const int facings = place_by_name(pictures, [](const Picture& picture) {
    const std::string_view name = file_name_of(picture.path);
    return name.substr(0, name.rfind('.'));
  });
  return {std::move(pictures), facings};
}

int place_faces(std::vector<std::string>& faces) {
  return place_by_name(faces, [](const std::string& face) { return std::string_view(face); });
}

Result<PictureSet> cut_into_frames(const Picture& sheet, ImageSize frame) {
  Result<std::vector<CutFrame>> cells = cut_sheet(sheet.png(), frame);
  if (!cells) return Error{fmt::format("{}: {}", file_name_of(sheet.path), cells.error().message)};
  const auto rows = static_cast<int>(sheet.size.height / frame.height);
  const bool rows_are_facings = check_facings(rows) && rows <= kDirections &&
                                sheet.size.width > frame.width && !cells->back().is_blank;
  while (cells->size() > 1 && cells->back().is_blank) cells->pop_back();
  PictureSet set{{}, rows_are_facings ? rows : 1};
  for (CutFrame& cell : *cells) {
    set.frames.push_back(loose_picture(fmt::format("{}/cell {}", sheet.path, set.frames.size() + 1),
                                       std::move(cell.png), frame));
  }
  return set;
}

std::optional<ImageSize> likely_frame_size(const Picture& picture) {
  const auto [width, height] = picture.size;
  if (width % kTilePixels != 0 || height % kTilePixels != 0) return std::nullopt;
  if (width >= 3 * height && width % height == 0) return ImageSize{height, height};
  const bool says_so = contains_ignoring_case(file_name_of(picture.path), "sheet");
  return says_so ? std::optional(ImageSize{kTilePixels, kTilePixels}) : std::nullopt;
}

}  // namespace arcsmith
