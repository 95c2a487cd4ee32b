#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "base/result.hpp"
#include "world/pictures/appearance.hpp"

namespace arcsmith {

// The numbers of facings that the server tells apart. Nine are for a turnable object.
inline constexpr std::array kKnownFacings = {1, 2, 4, 8, 9};

Result<> check_facings(int64_t facings);

// An animation as the server divides it: a row for each facing, and a column for each frame.
struct FrameGrid {
  std::vector<std::string> frames;
  int facings = 1;
  bool turnable = false;  // Of the object that plays it.

  int rows() const;
  int columns() const { return count() / rows(); }
  int count() const { return static_cast<int>(frames.size()); }
  int index(int row, int column) const { return row * columns() + column; }
  std::span<const std::string> row(int number) const;
  // The frames after the last whole row, which never show.
  std::span<const std::string> left_over() const;

  int row_facing(int direction) const;
  // Empty for a row that never shows. 0 is among them only where it has a row to itself.
  std::vector<int> directions_of(int number) const;
};

FrameGrid grid_of(Record animation, bool turnable = false);

// For each of that many facings, the row that its direction shows now. They are in order.
std::vector<int> rows_kept_for(const FrameGrid& grid, int facings);
// The same frames, divided anew; or with `keep_directions` and none left over, those rows.
FrameGrid with_facings(const FrameGrid& grid, int facings, bool keep_directions);

// The archetypes that use the animation, without parts. Those named like it come first.
std::vector<Record> players_of(const Snapshot& tree, Record animation);

// A frame's name by the game's convention, such as "orc.172". `part` is '1', or 'x' for a picture
// over several tiles. Empty if the column is beyond the last code.
std::string coded_face(std::string_view stem, char part, int rows, int row, int column);

}  // namespace arcsmith
