#include "editor/panels/map/map_camera.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>
#include <vector>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "formats/image/image.hpp"

namespace arcsmith {

namespace {

// From 32 on, a texel is a whole number of pixels.
constexpr std::array<float, 17> kTileSides = {0.25F, 0.5F, 1,  2,  3,  4,   6,   8,  12,
                                              16,    24,   32, 64, 96, 128, 192, 256};
constexpr auto kTexelsInTile = static_cast<float>(kTilePixels);

float actual_tile_side() { return kTexelsInTile * std::max(std::round(look().scale), 1.0F); }

bool is_panning(bool left_button_pans) {
  const bool by_left = left_button_pans || ImGui::IsKeyDown(ImGuiKey_Space);
  return ImGui::IsItemActive() && (ImGui::IsMouseDragging(ImGuiMouseButton_Middle, 0) ||
                                   ImGui::IsMouseDragging(ImGuiMouseButton_Right) ||
                                   (by_left && ImGui::IsMouseDragging(ImGuiMouseButton_Left)));
}

}  // namespace

void MapCamera::follow_resize(const ImRect& was) {
  if (fitted_ && fitted_->state != state()) fitted_.reset();
  const bool is_from_below = was.Min == box_.Min && was.Max.x == box_.Max.x;
  const float growth = box_.Max.y - was.Max.y;
  // A banner is lower than this, and must not move the map from under the pointer.
  if (fitted_ && (!is_from_below || std::abs(growth) > px(100)))
    return fit(fitted_->area, fitted_->least_side);
  if (is_from_below) centre_.y += growth / 2 / side_;
  if (fitted_) fitted_->state = state();
}

void MapCamera::add_canvas(const char* id, ImVec2 size, TileArea bounds, bool left_button_pans) {
  ImGui::InvisibleButton(id, ImMax(size, {1, 1}), ImGuiButtonFlags_MouseButtonMask_);
  const ImRect was = std::exchange(box_, {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()});
  if (is_aimed() && was.GetSize() != box_.GetSize()) follow_resize(was);
  is_hovered_ = ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
                (!ImGui::IsAnyItemActive() || ImGui::IsItemActive() || ImGui::IsDragDropActive());
  was_pressed_ = ImGui::IsItemDeactivated();
  canvas().AddRectFilled(box_.Min, box_.Max, colours().window);
  if (!is_aimed()) return;
  if (is_panning(left_button_pans)) {
    pan(ImGui::GetIO().MouseDelta);
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
  }
  if (is_hovered_) {
    wheel_ += ImGui::GetIO().MouseWheel;
    const auto steps = static_cast<int>(wheel_);
    wheel_ -= static_cast<float>(steps);
    zoom(steps, ImGui::GetMousePos());
    pan({ImGui::GetIO().MouseWheelH * px(48), 0});
  }
  centre_ = ImClamp(centre_, as_point(bounds.least), as_point(bounds.most) + ImVec2(1, 1));
}

float MapCamera::zoom_buttons_width() { return 3 * ImGui::GetFrameHeight() + px(52); }

void MapCamera::draw_zoom_buttons(TileArea whole) {
  same_line_at_right(zoom_buttons_width());
  if (icon_button(icon::kZoomOut, "Zoom the map out", side_ > least_side_, "The wheel, or -"))
    zoom(-1, box_.GetCenter());
  ImGui::SameLine(0, 0);
  if (list_row("##Actual size", false, ImGui::GetFrameHeight(), px(52))) side_ = actual_tile_side();
  const std::string percent = fmt::format("{:.0f}%", side_ / kTexelsInTile * 100);
  paint_on_item((52 - text_width(percent, Font::caption) / look().scale) / 2, percent,
                colours().dim, Font::caption);
  tooltip("Back to the actual size");
  ImGui::SameLine(0, 0);
  if (icon_button(icon::kZoomIn, "Zoom the map in", side_ < kTileSides.back(), "The wheel, or +"))
    zoom(1, box_.GetCenter());
  ImGui::SameLine(0, 0);
  if (icon_button(icon::kFit, "Fit it into the view")) fit(whole);
}

void MapCamera::fit(TileArea area, float least_side) {
  const ImVec2 tiles = as_point(area.most) - as_point(area.least) + ImVec2(1, 1);
  const ImVec2 sides = (box_.GetSize() - px(16, 16)) / ImMax(tiles, {1, 1});
  float side = std::min({sides.x, sides.y, 2 * actual_tile_side()});
  if (side > 1) side = std::floor(side);
  if (side > kTexelsInTile) side -= std::fmod(side, kTexelsInTile);
  side_ = std::max({side, least_side, least_side_});
  centre_ = as_point(area.least) + tiles / 2;
  fitted_ = {area, least_side, state()};
}

void MapCamera::centre_on(MapTile tile) {
  side_ = std::max(side_, actual_tile_side());
  centre_ = as_point(tile) + ImVec2(0.5F, 0.5F);
}

void MapCamera::bring_into_view(MapTile tile) {
  if (!box_.Contains(box_of(tile))) centre_ = as_point(tile) + ImVec2(0.5F, 0.5F);
}

void MapCamera::zoom(int steps, ImVec2 about) {
  if (steps == 0) return;
  const ptrdiff_t from = steps > 0
                             ? std::ranges::upper_bound(kTileSides, side_) - kTileSides.begin() - 1
                             : std::ranges::lower_bound(kTileSides, side_) - kTileSides.begin();
  const float side =
      std::max(kTileSides.at(std::clamp<ptrdiff_t>(from + steps, 0, std::ssize(kTileSides) - 1)),
               least_side_);
  if ((side > side_) != (steps > 0)) return;
  centre_ += (about - box_.GetCenter()) * (1 / side_ - 1 / side);
  side_ = side;
}

void MapCamera::pan(ImVec2 pixels) { centre_ -= pixels / side_; }

ImVec2 MapCamera::origin() const { return ImFloor(box_.GetCenter() - centre_ * side_); }

ImRect MapCamera::box_of(TileArea area) const {
  return {ImFloor(origin() + as_point(area.least) * side_),
          ImFloor(origin() + (as_point(area.most) + ImVec2(1, 1)) * side_)};
}

MapTile MapCamera::tile_at(ImVec2 point) const {
  // A pointer that has left the window is at minus infinity, or nearly.
  const ImVec2 tile = ImFloor(ImClamp((point - origin()) / side_, {-1e7F, -1e7F}, {1e7F, 1e7F}));
  return {static_cast<int64_t>(tile.x), static_cast<int64_t>(tile.y)};
}

std::optional<MapTile> MapCamera::hovered() const {
  return is_hovered_ ? std::optional(tile_at(ImGui::GetMousePos())) : std::nullopt;
}

bool MapCamera::is_clicked(ImGuiMouseButton button) const {
  const float slack = ImGui::GetIO().MouseDragThreshold;
  return is_hovered_ && was_pressed_ && ImGui::IsMouseReleased(button) &&
         ImGui::GetIO().MouseDragMaxDistanceSqr[button] < slack * slack;
}

std::string MapCamera::state() const {
  return fmt::format("{:.2f} {:.2f} {}", centre_.x, centre_.y, side_);
}

void MapCamera::restore(std::string_view state) {
  std::vector<float> numbers;
  for (const std::string_view word : words_of(state)) {
    const std::optional<double> number = parse_real(word);
    if (number && std::abs(*number) < 1e6) numbers.push_back(static_cast<float>(*number));
  }
  if (numbers.size() != 3 || numbers[2] < least_side_ || numbers[2] > kTileSides.back()) return;
  centre_ = {numbers[0], numbers[1]};
  side_ = numbers[2];
}

}  // namespace arcsmith
