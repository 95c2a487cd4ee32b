#pragma once

#include <string>
#include <vector>

#include "disk.hpp"
#include "face_facts.hpp"
#include "picture.hpp"

// Pictures that have to be read from the disk. The errors name the file.
namespace arcsmith {

Result<Picture> read_picture(Disk& disk, const std::string& path);
Result<std::vector<Picture>> read_pictures(Disk& disk, const std::vector<std::string>& paths);

// It refers to both arguments.
ImageSizes image_sizes_on(Disk& disk, const Snapshot& tree);

// set_face_image, with the PNG at `path`.
Result<Change> set_face_image_from(Disk& disk, const Snapshot& tree, std::string_view face,
                                   std::string_view set, const std::string& path);

}  // namespace arcsmith
