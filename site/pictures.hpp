#pragma once

#include <functional>
#include <set>
#include <string>
#include <string_view>

#include "formats/image/pixels.hpp"
#include "site/notes.hpp"
#include "site/site_folder.hpp"

namespace arcsmith {

// Where pictures come from and go to.
struct PictureWork {
  WikiNotes& notes;
  Disk& disk;
  SiteFolder& folder;
  std::string face_set;
  std::set<std::string, std::less<>> left_out;  // Faces.
  std::set<std::string> faces;                  // All that the site shows.
};

// The faces with an image in a folder that is left out.
std::set<std::string, std::less<>> faces_left_out(const Wiki& wiki);
std::string picture_path(const Article& article, std::string_view ending = "");
Pixels clear_picture(int width, int height);

// In portraits.cpp. What has no picture of its own borrows one, so the maps come first.
void draw_portraits(PictureWork& work);

// In map_pictures.cpp: the small picture and the tile data of each map, and the sprite sheets. It
// returns the picture of the world.
Portrait draw_maps(PictureWork& work, const Effort& effort);

// A script that hands the JSON to whoever has loaded NAME.js. Browsers let a page on a disk load
// scripts, but no other data.
std::string data_script(std::string_view name, std::string_view json);

}  // namespace arcsmith
