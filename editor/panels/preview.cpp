#include "preview.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

#include "controls.hpp"
#include "icons.hpp"
#include "image.hpp"
#include "labels.hpp"
#include "object_report.hpp"
#include "sprite_view.hpp"
#include "text.hpp"
#include "value_words.hpp"

namespace arcsmith {
namespace {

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
  return head.frames_facing(1) != head.frames_facing(kDirections);
}

// Whole device pixels to a texel, unless it is too big for that.
float zoom_to_fit(ImVec2 texels, ImVec2 room) {
  const float fit = std::min(room.x / texels.x, room.y / texels.y);
  return fit >= 1 ? std::min(std::floor(fit), std::round(4 * look().scale)) : fit;
}

}  // namespace

void Preview::advance(const Appearance& look) {
  if (!has_motion(look) || !playing_.value_or(game_plays(look))) return;
  const double period = game_plays(look) ? look.seconds_per_frame : kBrowsingSecondsPerFrame;
  const double now = ImGui::GetTime();
  if (now >= next_frame_at_) {
    if (next_frame_at_ > 0) ++frame_;
    next_frame_at_ = now + period;
  }
  redraw_in(static_cast<float>(next_frame_at_ - now));
}

Record Preview::draw_stage(Ui& ui, const Appearance& look, Record selected) {
  const auto face_now = [&](const Appearance::Tile& tile) {
    const std::vector<std::string> frames = tile.frames_facing(direction_);
    return frames[frame_ % frames.size()];
  };
  ImVec2 texels =
      ImVec2(static_cast<float>(look.columns), static_cast<float>(look.rows)) * kTilePixels;
  const Result<Texture> whole = ui.sprites().of_face(ui.tree(), face_now(look.tiles.front()));
  const bool one_picture =
      look.one_picture && whole && (whole->size.x > kTilePixels || whole->size.y > kTilePixels);
  const ImVec2 footprint = texels;
  if (one_picture) texels = ImMax(texels, whole->size);

  const ImVec2 room{ImGui::GetContentRegionAvail().x,
                    px(look.rows > 1 && ImGui::GetWindowHeight() > px(700) ? 208 : 144)};
  const bool clicked = ImGui::InvisibleButton("##Stage", ImMax(room, {1, 1}));
  paint_checker(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
  const float zoom = zoom_to_fit(texels, room);
  const ImVec2 corner = ImTrunc(ImGui::GetItemRectMin() + (room - texels * zoom) / 2);
  ImDrawList& canvas = *ImGui::GetWindowDrawList();
  if (one_picture) canvas.AddImage(whole->id, corner, corner + whole->size * zoom);
  trouble_.clear();
  Record hit;
  for (const Appearance::Tile& tile : look.tiles) {
    // A picture that is larger than its tiles stands on them, and rises above.
    const ImVec2 min =
        corner + (texels - footprint +
                  ImVec2(static_cast<float>(tile.x), static_cast<float>(tile.y)) * kTilePixels) *
                     zoom;
    const ImVec2 max = min + ImVec2(kTilePixels, kTilePixels) * zoom;
    const Result<Texture> own = ui.sprites().of_face(ui.tree(), face_now(tile));
    if (own && !one_picture) canvas.AddImage(own->id, min, max);
    if (!own && !face_now(tile).empty()) {
      paint_crossed_box(min, max);
      trouble_ = own.error().message;
    }
    const bool hovered =
        look.tiles.size() > 1 && ImGui::IsItemHovered() && ImGui::IsMouseHoveringRect(min, max);
    if (hovered) tooltip(tile.object.object_name());
    if (hovered && clicked) hit = tile.object;
    const bool is_chosen_part = tile.object == selected && &tile != look.tiles.data();
    if (hovered || is_chosen_part)
      ImGui::GetWindowDrawList()->AddRect(min, max, colours().accent, 0, 0, px(2));
  }
  return hit;
}

void Preview::draw_controls(const Appearance& look) {
  const float side = std::min(ImGui::GetFrameHeight(),
                              std::floor(ImGui::GetContentRegionAvail().x / (kDirections + 1.4F)));
  if (has_motion(look)) {
    const bool playing = playing_.value_or(game_plays(look));
    if (icon_button(playing ? icon::kPause : icon::kPlay, playing ? "Pause" : "Play"))
      playing_ = !playing;
    if (has_facings(look)) same_line_at_right(side * kDirections);
  }
  for (int direction = 1; direction <= kDirections && has_facings(look); ++direction) {
    const std::string name = "Face " + choice_in_words(schema().table("directions"), direction);
    if (direction > 1) ImGui::SameLine(0, 0);
    if (list_row(name.c_str(), direction == direction_, ImGui::GetFrameHeight(), side))
      direction_ = direction;
    paint_text(ImGui::GetItemRectMin() + ImVec2((side - px(17)) / 2, 0),
               ImGui::GetItemRectMax() + px(8, 0), icon::kCompass.at(direction - 1),
               direction == direction_ ? colours().accent : colours().dim);
    tooltip(name);
  }
}

Record Preview::draw(Ui& ui, Record head, Record selected) {
  const Appearance& look =
      look_.get(ui.snapshot(), head, [&] { return appearance_of(ui.tree(), head); });
  label("Preview", 0, Font::strong);
  if (look.tiles.size() == 1 && look.tiles[0].face.empty()) {
    paragraph("It has no picture. Give it one under Looks.", colours().dim);
    return {};
  }
  advance(look);
  const Record clicked = draw_stage(ui, look, selected);
  draw_controls(look);
  paragraph(capitalised(appearance_in_words(look)), colours().dim, Font::caption);
  if (!trouble_.empty()) paragraph(trouble_, colours().warning, Font::caption);
  return clicked;
}

}  // namespace arcsmith
