#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

#include "platform/disk.hpp"
#include "site/page.hpp"

namespace arcsmith {

struct SiteCredits {
  WikiPage page;
  std::map<std::string, std::string> anchors;  // Of the section that covers a face.
};

// The licences of the content, and of the images of these faces.
SiteCredits credits_of(const Wiki& wiki, Disk& disk, const std::set<std::string>& faces,
                       std::string_view face_set);

}  // namespace arcsmith
