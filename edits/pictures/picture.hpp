#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "workspace/outside_files.hpp"

// How pictures and sheets become the frames of an animation.
namespace arcsmith {

// The frames of an animation, facing by facing.
struct PictureSet {
  std::vector<Picture> frames;
  int facings = 1;

  bool operator==(const PictureSet&) const = default;
};

// A sort key that puts "f2" before "f10".
std::string with_padded_numbers(std::string_view name);

// By the codes in their file names, if all have one and they fill a grid. Otherwise by file name,
// with numbers in it compared as numbers.
PictureSet place_pictures(std::vector<Picture> pictures);
// Sorts the faces as `place_pictures` would, and returns the number of facings.
int place_faces(std::vector<std::string>& faces);

// The rows of the sheet are facings if the server knows that many. Otherwise they follow each
// other, without the blank cells at the end.
Result<PictureSet> cut_into_frames(const Picture& sheet, ImageSize frame);
// The size of its frames, if its name or its shape makes it look like a sheet.
std::optional<ImageSize> likely_frame_size(const Picture& picture);

}  // namespace arcsmith
