#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "edits/pictures/picture.hpp"
#include "edits/records/new_record.hpp"
#include "edits/records/object_draft.hpp"
#include "workspace/change.hpp"

namespace arcsmith {

struct KnownLicence {
  std::string_view name;
  std::string_view url;
};
// Spelt as the game's own content spells them.
inline constexpr std::array<KnownLicence, 5> kKnownLicences = {{
    {"cc0", "https://creativecommons.org/publicdomain/zero/1.0/"},
    {"cc-by-3.0", "https://creativecommons.org/licenses/by/3.0/legalcode"},
    {"cc-by-4.0", "https://creativecommons.org/licenses/by/4.0/legalcode"},
    {"cc-by-sa-4.0", "https://creativecommons.org/licenses/by-sa/4.0/legalcode"},
    {"GPL", ""},
}};

// Not a type to the server, which knows a monster by its flag.
inline constexpr std::string_view kMonsterStart = "monster";

inline constexpr int64_t kMostNewLevel = 200;

struct NewArchetype {
  std::string name;
  std::string folder;
  std::string model;  // The archetype to start from. If empty, it starts from `type`.
  std::string type;   // A type's name or number, kMonsterStart, or empty for a plain object.
  int64_t level = 1;  // Of a monster that starts from its type.

  PictureSet pictures;
  std::string face_set;
  bool with_parts = true;  // For pictures that are larger than a tile.
  std::string licence;     // Of the pictures; empty for none.
  std::string author;
  std::string source_url;

  // A list of the same name: a copy of the model's, unless there are `drops`.
  bool with_loot = false;
  std::vector<FirstEntry> drops;

  bool operator==(const NewArchetype&) const = default;
};

// How many tiles a picture covers across and down.
ImageSize tiles_under(ImageSize picture);

// It only creates files, and refuses if one of them exists. The archetype's file comes first.
Result<Change> create_archetype(const Snapshot& tree, const NewArchetype& plan);

// An animation whose frames are new images, in a folder of the top layer.
Result<Change> create_animation(const Snapshot& tree, const NewArchetype& plan);

// By its name or number.
Result<const ObjectType*> find_object_type(std::string_view typed);

// Adds the lines with which an object of the plan's type works in the game. Its numbers are the
// medians of its peers, where the content has enough of those.
Result<> add_lines_of_type(ObjectDraft& draft, const Snapshot& tree, const NewArchetype& plan);

}  // namespace arcsmith
