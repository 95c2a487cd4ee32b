#pragma once

#include <imgui.h>
#include <imgui_internal.h>

#include <optional>
#include <string>
#include <string_view>

#include "edits/maps/edit_tiles.hpp"

namespace arcsmith {

inline ImVec2 as_point(MapTile tile) {
  return {static_cast<float>(tile.x), static_cast<float>(tile.y)};
}

// A window onto tiles, which pans and zooms.
class MapCamera {
 public:
  // A tile is never smaller than that many pixels.
  explicit MapCamera(float least_side = 2) : least_side_(least_side) {}

  // Adds the canvas as an item, and follows the wheel and the drags that pan. The middle of the
  // view stays within `bounds`.
  void add_canvas(const char* id, ImVec2 size, TileArea bounds, bool left_button_pans = false);
  // For the right end of a line. `whole` is what the button for fitting shows.
  void draw_zoom_buttons(TileArea whole);
  static float zoom_buttons_width();

  // False until it has been pointed at something.
  bool is_aimed() const { return side_ > 0; }
  void fit(TileArea area, float least_side = 0);
  void centre_on(MapTile tile);
  // It moves only if the tile is out of view.
  void bring_into_view(MapTile tile);
  void zoom(int steps, ImVec2 about);
  void pan(ImVec2 pixels);

  // In pixels of the screen.
  float tile_side() const { return side_; }
  const ImRect& box() const { return box_; }
  ImVec2 origin() const;
  ImRect box_of(TileArea area) const;
  ImRect box_of(MapTile tile) const { return box_of(TileArea{tile, tile}); }
  MapTile tile_at(ImVec2 point) const;
  TileArea in_view() const { return {tile_at(box_.Min), tile_at(box_.Max)}; }
  // Also while something is dragged over the canvas.
  std::optional<MapTile> hovered() const;
  // Whether that button has just been let go over the canvas, and has not panned.
  bool is_clicked(ImGuiMouseButton button) const;

  // "X Y SIDE": the middle of the view in tiles, and the side of a tile.
  std::string state() const;
  void restore(std::string_view state);

 private:
  void follow_resize(const ImRect& was);

  float least_side_;
  float side_ = 0;
  ImVec2 centre_;
  ImRect box_;
  // What `fit` last showed, until the user pans or zooms.
  struct Fitted {
    TileArea area;
    float least_side = 0;
    std::string state;
  };
  std::optional<Fitted> fitted_;
  float wheel_ = 0;  // A touchpad turns it in small parts.
  bool is_hovered_ = false;
  bool was_pressed_ = false;
};

}  // namespace arcsmith
