#include "editor/widgets/playback.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/sprite_view.hpp"
#include "formats/image/image.hpp"
#include "report/records/value_words.hpp"
#include "world/fields/form.hpp"

namespace arcsmith {
namespace {

constexpr const char* kNoFloor = "No floor";

std::vector<SearchList::Choice> floor_choices(Ui& ui) {
  std::vector<SearchList::Choice> choices{{kNoFloor}};
  for (const CatalogRow& row : ui.catalog(Kind::archetype)) {
    if (is_a_floor(row.values) && !row.face.empty())
      choices.push_back({std::string(row.name), Kind::archetype, row.face});
  }
  return choices;
}

// For looking at frames that the game shows as states, or steps through too slowly to watch.
constexpr double kBrowsingSecondsPerFrame = 0.5;
constexpr double kSlowestSecondsPerFrame = 5;

bool game_plays(const Appearance& look) {
  return look.seconds_per_frame > 0 && look.seconds_per_frame <= kSlowestSecondsPerFrame;
}

bool has_motion(const Appearance& look) {
  return std::ranges::any_of(
      look.tiles, [](const Appearance::Tile& tile) { return tile.frames_facing(0).size() > 1; });
}

bool has_facings(const Appearance& look) {
  const Appearance::Tile& head = look.tiles.front();
  for (int direction = 2; direction <= kDirections; ++direction) {
    if (head.frames_facing(direction) != head.frames_facing(1)) return true;
  }
  return false;
}

ImVec2 footprint_of(const Appearance& look) {
  return ImVec2(static_cast<float>(look.columns), static_cast<float>(look.rows)) * kTilePixels;
}

}  // namespace

float zoom_to_fit(ImVec2 texels, ImVec2 room) {
  // NOLINTNEXTLINE(*.UndefinedBinaryOperatorResult): the analyzer loses track inside a Result.
  const float fit = std::min(room.x / texels.x, room.y / texels.y);
  return fit >= 1 ? std::min(std::floor(fit), std::round(4 * look().scale)) : fit;
}

bool Playback::is_playing(const Appearance& look) const {
  return has_motion(look) && playing_.value_or(game_plays(look));
}

void Playback::advance(const Appearance& look) {
  if (!is_playing(look)) return;
  const double period = game_plays(look) ? look.seconds_per_frame : kBrowsingSecondsPerFrame;
  const double now = ImGui::GetTime();
  if (now >= next_frame_at_) {
    if (next_frame_at_ > 0) ++frame_;
    next_frame_at_ = now + period;
  }
  redraw_in(static_cast<float>(next_frame_at_ - now));
}

void Playback::pause_at(size_t column) {
  playing_ = false;
  frame_ = column;
  next_frame_at_ = 0;
}

std::string Playback::face_of(const Appearance::Tile& tile, size_t lag) const {
  std::vector<std::string> frames = tile.frames_facing(direction);
  return std::move(frames[(frame_ + frames.size() - lag % frames.size()) % frames.size()]);
}

void Playback::draw_compass() {
  const float side = std::clamp(std::floor(ImGui::GetContentRegionAvail().x / kDirections), 1.0F,
                                ImGui::GetFrameHeight());
  for (int each = 1; each <= kDirections; ++each) {
    const std::string name = "Face " + choice_in_words(schema().table("directions"), each);
    if (each > 1) ImGui::SameLine(0, 0);
    if (list_row(name.c_str(), each == direction, ImGui::GetFrameHeight(), side)) direction = each;
    paint_text(ImGui::GetItemRectMin() + ImVec2((side - px(17)) / 2, 0),
               ImGui::GetItemRectMax() + px(8, 0), icon::kCompass.at(each - 1),
               each == direction ? colours().accent : colours().dim);
    tooltip(name);
  }
}

void Playback::draw_controls(const Appearance& look, bool with_steps) {
  if (has_motion(look)) {
    const size_t columns = look.tiles.front().frames_facing(direction).size();
    if (with_steps) {
      if (icon_button(icon::kPrevious, "Previous frame")) pause_at(column(columns) + columns - 1);
      ImGui::SameLine(0, 0);
    }
    const bool playing = is_playing(look);
    if (icon_button(playing ? icon::kPause : icon::kPlay, playing ? "Pause" : "Play")) {
      playing_ = !playing;
      next_frame_at_ = 0;
    }
    if (with_steps) {
      ImGui::SameLine(0, 0);
      if (icon_button(icon::kNext, "Next frame")) pause_at(column(columns) + 1);
    }
    if (has_facings(look)) same_line_if_fits(px(22) * kDirections);
  }
  if (has_facings(look)) draw_compass();
}

Stage::Stage(Ui& ui, const Snapshot& tree, const Appearance& look, ImVec2 min, ImVec2 max)
    : ui_(ui), tree_(tree), look_(look), min_(min), max_(max) {
  const Appearance::Tile& head = look.tiles.front();
  const Result<Texture> first = ui.sprites().of_face(tree, head.frames_facing(0).front());
  one_picture_ = look.one_picture && first && std::max(first->size.x, first->size.y) > kTilePixels;
  const ImVec2 texels = ImMax(footprint_of(look), one_picture_ ? first->size : ImVec2());
  zoom_ = zoom_to_fit(texels, ImMax(max - min, {1, 1}));
  // A picture that is larger than its tiles stands on them, and rises above.
  origin_ = ImTrunc(min + (max - min - texels * zoom_) / 2) + (texels - footprint_of(look)) * zoom_;
}

float Stage::tile_side() const { return kTilePixels * zoom_; }

ImVec2 Stage::corner_of(int column, int row) const {
  return origin_ + ImVec2(static_cast<float>(column), static_cast<float>(row)) * tile_side();
}

std::string Stage::paint(const Playback& playback, size_t lag, float opacity) const {
  const ImU32 tint = faded(IM_COL32_WHITE, opacity);
  std::string trouble;
  canvas().PushClipRect(min_, max_, true);
  for (const Appearance::Tile& tile : look_.tiles) {
    const std::string face = playback.face_of(tile, lag);
    const Result<Texture> texture = ui_.sprites().of_face(tree_, face);
    const ImVec2 min = corner_of(tile.x, tile.y);
    const ImVec2 max = corner_of(tile.x + 1, tile.y + 1);
    if (texture && one_picture_) {
      const ImVec2 corner = origin_ - ImMax(texture->size - footprint_of(look_), ImVec2()) * zoom_;
      canvas().AddImage(texture->id, corner, corner + texture->size * zoom_, {0, 0}, {1, 1}, tint);
      break;
    }
    if (texture) {
      const ImVec2 size = ImMin(texture->size * zoom_, max - min);
      canvas().AddImage(texture->id, min, min + size, {0, 0}, {1, 1}, tint);
    } else if (!face.empty()) {
      paint_crossed_box(min, max);
      trouble = texture.error().message;
    }
  }
  canvas().PopClipRect();
  return trouble;
}

void Stage::paint_floor(std::string_view face) const {
  const Result<Texture> texture = ui_.sprites().of_face(tree_, face);
  const float side = tile_side();
  if (!texture || side < px(4)) return paint_checker(min_, max_);
  const auto tiles_to = [&](float distance) {
    return static_cast<int>(std::ceil(distance / side));
  };
  canvas().PushClipRect(min_, max_, true);
  for (int row = -tiles_to(origin_.y - min_.y); row < tiles_to(max_.y - origin_.y); ++row) {
    for (int column = -tiles_to(origin_.x - min_.x); column < tiles_to(max_.x - origin_.x);
         ++column)
      canvas().AddImage(texture->id, corner_of(column, row), corner_of(column + 1, row + 1));
  }
  canvas().PopClipRect();
}

void FloorChoice::draw(Ui& ui) {
  label("Floor", colours().dim, Font::body, px(48));
  ImGui::SameLine();
  const bool clicked =
      record_button(ui, "##Floor", Kind::face, floor_, kNoFloor, ImGui::GetContentRegionAvail().x);
  if (const auto chosen =
          picker_.among(ui, clicked, "Search floors", [&] { return floor_choices(ui); })) {
    floor_ = chosen->detail;
  }
}

}  // namespace arcsmith
