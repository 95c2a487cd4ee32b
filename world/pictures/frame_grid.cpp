#include "world/pictures/frame_grid.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace arcsmith {
namespace {

constexpr int kTurnableRows = kDirections + 1;

bool has_row_for_each_turn(const FrameGrid& grid) {
  return grid.turnable && (grid.facings == 1 || grid.facings == kTurnableRows) &&
         grid.count() >= kTurnableRows;
}

// The one that a row is drawn for: east and west if there are two.
int main_direction(int rows, int row) {
  if (rows == kTurnableRows) return row;
  if (rows == 2) return 3 + 4 * row;
  return rows == 4 || rows == kDirections ? 1 + row * (kDirections / rows) : 1;
}

}  // namespace

Result<> check_facings(int64_t facings) {
  if (std::ranges::count(kKnownFacings, facings) > 0) return {};
  return Error{fmt::format("the server knows 1, 2, 4, 8 and 9 facings, not {}", facings)};
}

int FrameGrid::rows() const { return has_row_for_each_turn(*this) ? kTurnableRows : facings; }

std::span<const std::string> FrameGrid::row(int number) const {
  return std::span(frames).subspan(index(number, 0), columns());
}

std::span<const std::string> FrameGrid::left_over() const {
  return std::span(frames).subspan(index(rows(), 0));
}

int FrameGrid::row_facing(int direction) const {
  if (has_row_for_each_turn(*this)) return direction;
  if (facings != 2 && facings != 4 && facings != kDirections) return 0;
  return std::max(direction - 1, 0) / (kDirections / facings);
}

std::vector<int> FrameGrid::directions_of(int number) const {
  std::vector<int> directions;
  for (int direction = has_row_for_each_turn(*this) ? 0 : 1; direction <= kDirections;
       ++direction) {
    if (row_facing(direction) == number) directions.push_back(direction);
  }
  return directions;
}

FrameGrid grid_of(Record animation, bool turnable) {
  FrameGrid grid{{}, animation.animation().facings, turnable};
  for (const Span frame : animation.animation().frames)
    grid.frames.emplace_back(animation.file->text(frame));
  return grid;
}

std::vector<int> rows_kept_for(const FrameGrid& grid, int facings) {
  std::vector<int> rows(facings);
  for (int row = 0; row < facings; ++row) rows[row] = grid.row_facing(main_direction(facings, row));
  return rows;
}

FrameGrid with_facings(const FrameGrid& grid, int facings, bool keep_directions) {
  FrameGrid changed{grid.frames, facings, grid.turnable};
  if (!keep_directions || !grid.left_over().empty()) return changed;
  changed.frames.clear();
  for (const int row : rows_kept_for(grid, facings))
    changed.frames.insert(changed.frames.end(), grid.row(row).begin(), grid.row(row).end());
  return changed;
}

std::vector<Record> players_of(const Snapshot& tree, Record animation) {
  const std::string_view name = animation.file->text(animation.animation().name);
  const Field* key = &schema().field("animation");
  std::vector<Record> players;
  for (const FilePtr& file : tree.files()) {
    if (file->format() != Format::archetypes) continue;
    const auto names_it = [&](const Line& line) {
      return line.field == key && file->text(line.value) == name;
    };
    for (int index = 0; index <= last_index(file->parsed().objects); ++index) {
      const Record player{file.get(), index};
      const Object& object = player.object();
      if (player.with(object.inline_animation) == animation ||
          (object.role == Role::head && std::ranges::any_of(object.lines, names_it))) {
        players.push_back(player);
      }
    }
  }
  std::ranges::stable_partition(players, [&](Record each) { return each.object_name() == name; });
  return players;
}

std::string coded_face(std::string_view stem, char part, int rows, int row, int column) {
  constexpr std::string_view kFrameCodes = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  if (column >= std::ssize(kFrameCodes)) return "";
  return fmt::format("{}.{}{}{}", stem, part, main_direction(rows, row), kFrameCodes[column]);
}

}  // namespace arcsmith
