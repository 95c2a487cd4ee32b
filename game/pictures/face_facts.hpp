#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "change.hpp"
#include "picture_files.hpp"

// What the content says about one face, and the edits of that.
namespace arcsmith {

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
// An empty value removes the line. A face without a block gets one, in the .face file that is
// named like its image.
Result<Change> set_face_property(const Snapshot& tree, std::string_view face, std::string_view key,
                                 std::string_view value);
// A block that gives `face` the properties of `model`, but for smoothing. Empty if there are none.
std::string face_block_like(const Snapshot& tree, std::string_view face, std::string_view model);

// Where a new image goes, in that folder of the top layer.
Result<Origin> origin_for_image(const Snapshot& tree, std::string_view folder,
                                std::string_view face, std::string_view set);
// Replaces the face's own image in a set, whose bytes `read` gives, or adds one beside the others.
Result<Change> set_face_image(const Snapshot& tree, std::string_view face, std::string_view set,
                              const std::string& png, const ReadImage& read);

// "orc.base.LICENSE" for "orc.111" in "base".
std::string licence_file_name(std::string_view face, std::string_view set);

// For a face whose smoothface is to be gone: refuses if any definition still gives it one.
Result<> check_has_no_smoothface(const Snapshot& tree, std::string_view face);

}  // namespace arcsmith
