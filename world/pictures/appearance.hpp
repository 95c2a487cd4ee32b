#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "workspace/snapshot.hpp"
#include "world/objects/object_values.hpp"

namespace arcsmith {

inline constexpr int kDirections = 8;  // 1 is north, and they go clockwise. 0 is none.
inline constexpr double kSecondsPerTick = 0.12;

// What an object looks like in the game.
struct Appearance {
  struct Tile {
    Record object;
    int x = 0;  // In tiles, from the top left of the whole.
    int y = 0;
    std::string face;
    std::string animation;
    std::vector<std::string> frames;
    int facings = 1;
    bool turnable = false;

    // The frames that it loops through when it faces that way. Never empty.
    std::vector<std::string> frames_facing(int direction) const;
  };

  std::vector<Tile> tiles;  // The head first.
  int columns = 1;
  int rows = 1;
  bool one_picture = false;      // The head's image covers all tiles.
  double seconds_per_frame = 0;  // 0 if the game does not play it.
};

// Of a head with its parts, or of any other object alone. Inline animations count, as they did in
// 2005.
Appearance appearance_of(const Snapshot& tree, Record object);

// The picture that stands for an object: its face, or else the first frame of its animation.
std::string face_of(const Snapshot& tree, Record object, const ObjectValues& values);

// The picture that stands for a name of that kind, or nothing.
std::string face_for_name(const Snapshot& tree, Kind kind, std::string_view name);

// The images of a face: the one in `set` first, then those of its fallbacks, then any others.
std::vector<const File*> images_of(const Snapshot& tree, std::string_view face,
                                   std::string_view set);

}  // namespace arcsmith
