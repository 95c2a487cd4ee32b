#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "workspace/snapshot.hpp"

// What the content says about one face.
namespace arcsmith {

inline constexpr std::string_view kSmoothKey = "smoothface";

struct FaceInSet {
  std::string_view set;
  const File* image = nullptr;    // Null if neither the set nor its fallbacks have one.
  std::string_view from;          // The set of that image; another one if it is a fallback.
  const File* licence = nullptr;  // Of that image.
};

std::vector<FaceInSet> face_in_sets(const Snapshot& tree, std::string_view face);

struct FaceProperty {
  enum class Holds : uint8_t { colour, on_or_off, number, face };

  std::string_view key;
  Holds holds;
  std::string_view label;
  std::string_view help;
  std::string_view default_text;
};

inline constexpr std::array<FaceProperty, 4> kFaceProperties = {{
    {"magicmap", FaceProperty::Holds::colour, "Magic map colour", "Its colour on the magic map.",
     "black"},
    {"is_floor", FaceProperty::Holds::on_or_off, "Floor", "The magic map draws it as floor.", "0"},
    {"visibility", FaceProperty::Holds::number, "Visibility",
     "Of the faces on a tile, the most visible shows; 0 to 255.", "0"},
    {"smoothface", FaceProperty::Holds::face, "Smoothing face",
     "The image that blends this face into its neighbours.", ""},
}};

// As written in the definition that counts. Empty if there is no such line.
std::string_view face_property(const Snapshot& tree, std::string_view face, std::string_view key);

// "orc.base.LICENSE" for "orc.111" in "base".
std::string licence_file_name(std::string_view face, std::string_view set);

// The licence file of the face's image in the set, or null.
const File* licence_of(const Snapshot& tree, std::string_view face, std::string_view set);

// The definition whose line with this key counts.
Record definition_with(const Snapshot& tree, std::string_view face, std::string_view key);

// In every face set and layer.
std::vector<const File*> image_files_of(const Snapshot& tree, std::string_view face);

}  // namespace arcsmith
