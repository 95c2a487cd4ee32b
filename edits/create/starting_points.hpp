#pragma once

#include <span>
#include <string>
#include <vector>

#include "edits/create/new_archetype.hpp"
#include "search/catalog.hpp"
#include "world/pictures/frame_grid.hpp"

// What is likely wanted of a new record, until the author says otherwise.
namespace arcsmith {

// Whether its type or model is of a monster, which mostly has a list of its own.
bool likely_has_loot(const Snapshot& tree, const NewArchetype& plan);

// The folder of its model, or else the top folder with the most `archetypes` of its type; but
// `at_hand`, if that is inside the latter.
std::string likely_folder(const Snapshot& tree, std::span<const CatalogRow> archetypes,
                          const NewArchetype& plan, const std::string& at_hand);

// What the file names of the pictures share, without codes and numbers: "toad" for "toad1.png" and
// "toad.base.112.png". Empty if that is no word.
std::string likely_name(std::span<const Picture> pictures);

// How the server will divide the pictures. Its frames have no names yet.
FrameGrid grid_of_pictures(const PictureSet& pictures);

// "orc" of "orc.111".
std::string_view stem_of_face(std::string_view face);
// The faces with an image that have the stem of this one, sorted.
std::vector<std::string> faces_named_like(const Snapshot& tree, std::string_view face);

}  // namespace arcsmith
