#pragma once

#include <optional>
#include <vector>

#include "base/diff.hpp"
#include "editor/context/platform.hpp"
#include "workspace/change.hpp"

namespace arcsmith {

// A row of a drawn diff. With neither line it is the gap between two hunks.
struct DiffRow {
  std::optional<DiffLine> left;
  std::optional<DiffLine> right;
};

// They point into the delta's files. A unified row has only `left`.
std::vector<DiffRow> unified_rows(const FileDelta& delta);
std::vector<DiffRow> side_by_side_rows(const FileDelta& delta);

// In the file as it is after; 0 if there is none, or the two are the same.
int first_edited_line(const FileDelta& delta);

float diff_row_height();
// What a diff above the open tab may take of the height that it wants.
float height_of_diff_in_notice(float wanted);
// The picture in a tile's square, and its size beside it. It returns the right edge of both.
float paint_version_of_image(const Result<Texture>& picture, ImVec2 min);
void draw_unified_row(const DiffRow& row);
void draw_side_by_side_row(const DiffRow& row);

}  // namespace arcsmith
