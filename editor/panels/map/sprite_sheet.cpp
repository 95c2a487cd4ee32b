#include "editor/panels/map/sprite_sheet.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "base/input_limits.hpp"
#include "editor/context/look.hpp"
#include "formats/image/image.hpp"

namespace arcsmith {

namespace {

// Every driver of OpenGL 3.2 that is in use takes a texture of this size.
constexpr int kSheetWidth = kMaxImagePixelsASide;
constexpr int kMostSheetHeight = 8192;

}  // namespace

std::shared_ptr<SpriteSheet::Packed> SpriteSheet::pack(const Snapshot& tree, FaceImages images,
                                                       const std::set<std::string>& faces) {
  auto packed = std::make_shared<Packed>(Packed{std::move(images), {}, {kSheetWidth}});
  std::vector<std::pair<std::string, const Pixels*>> all{{"", &packed->images.of(tree, "")}};
  for (const std::string& face : faces) all.emplace_back(face, &packed->images.of(tree, face));
  // The placeholder stays first, and stands in for what finds no room.
  std::ranges::stable_sort(all.begin() + 1, all.end(), {},
                           [](const auto& each) { return each.second->height; });
  Pixels& sheet = packed->pixels;
  int left = 0;
  int top = 0;
  for (const auto& [face, image] : all) {
    if (left + image->width > kSheetWidth) std::tie(left, top) = std::pair(0, sheet.height);
    if (top + image->height > kMostSheetHeight) {
      packed->cells.emplace(face, packed->cells.at(""));
      continue;
    }
    sheet.height = std::max(sheet.height, top + image->height);
    sheet.rgba.resize(size_t{kSheetWidth} * sheet.height * Pixels::kChannels);
    paint_over(sheet, *image, left, top);
    packed->cells.emplace(
        face, Cell{as_point({left, top}), as_point({left + image->width, top + image->height})});
    left += image->width;
  }
  return packed;
}

const SpriteSheet::Cell* SpriteSheet::cell_now(const MapDrawing::Look& look, bool is_animated) {
  const auto find = [&](const std::string& face) -> const Cell* {
    if (!packed_) return nullptr;
    const auto found = packed_->cells.find(face);
    return found != packed_->cells.end() ? &found->second : nullptr;
  };
  const Cell* at_rest = find(look.face);
  const Cell* cell = at_rest;
  if (is_animated && look.frames.size() > 1) {
    const double frames = ImGui::GetTime() / look.seconds_per_frame;
    cell = find(look.frames[static_cast<size_t>(frames) % look.frames.size()]);
    redraw_in(static_cast<float>((std::floor(frames) + 1 - frames) * look.seconds_per_frame));
  }
  if (cell != nullptr) return cell;
  const size_t known = faces_.size();
  faces_.insert(look.face);
  faces_.insert(look.frames.begin(), look.frames.end());
  is_outdated_ = is_outdated_ || faces_.size() > known;
  return at_rest;
}

void SpriteSheet::paint(const MapCamera& camera, const MapDrawing& drawing,
                        std::span<const MapDrawing::Sprite> sprites, const SpriteStyle& style) {
  // How far to the right of the view, or below it, a big image may end.
  constexpr int kReach = 16;
  const TileArea view = camera.in_view();
  const MapTile least{view.least.x - style.offset.x, view.least.y - style.offset.y};
  const MapTile most{view.most.x - style.offset.x + kReach, view.most.y - style.offset.y + kReach};
  const float side = camera.tile_side();
  const ImVec2 origin = camera.origin() + (as_point(style.offset) + ImVec2(1, 1)) * side;
  const float scale = packed_ ? side / static_cast<float>(packed_->images.tile_pixels()) : 1;
  std::vector<std::optional<const Cell*>> cells(drawing.looks.size());
  ImDrawList& list = canvas();
  if (texture_) list.PushTexture(texture_->id);
  for (const MapDrawing::Sprite& sprite : sprites) {
    if (sprite.x < least.x || sprite.y < least.y || sprite.x > most.x || sprite.y > most.y)
      continue;
    std::optional<const Cell*>& known = cells[sprite.look];
    if (!known) known = cell_now(drawing.looks[sprite.look], style.is_animated);
    const Cell* cell = *known;
    if (cell == nullptr) continue;
    const ImVec2 max = origin + as_point({sprite.x, sprite.y}) * side;
    const ImVec2 min = max - (cell->to - cell->from) * scale;
    if (min.x > camera.box().Max.x || min.y > camera.box().Max.y) continue;
    list.PrimReserve(6, 4);
    list.PrimRectUV(min, max, cell->from / texture_->size, cell->to / texture_->size, style.tint);
  }
  if (texture_) list.PopTexture();
}

void SpriteSheet::update(Ui& ui, const MapCamera& camera) {
  if (job_.poll()) {
    packed_ = *job_.result();
    texture_ = ui.sprites().adopt(std::exchange(packed_->pixels, {}));
    redraw_in(0);
  }
  // A graphics card would shrink the images coarsely.
  const int side = std::clamp(static_cast<int>(camera.tile_side()), 1, kTilePixels);
  const std::string& face_set = ui.sprites().face_set;
  const bool suits =
      packed_ && packed_->images.tile_pixels() == side && packed_->images.face_set() == face_set;
  if (const SnapshotPtr before = std::exchange(tree_, ui.snapshot()); before && before != tree_)
    is_outdated_ = is_outdated_ || !have_same_faces(*before, *tree_);
  if ((is_outdated_ || !suits) && job_.progress() == nullptr) {
    is_outdated_ = false;
    job_.start([tree = tree_, faces = faces_,
                images = suits ? packed_->images : FaceImages(ui.platform().disk, face_set, side)](
                   Progress&) { return pack(*tree, images, faces); },
               ui.platform().wake);
  }
  // This job is too short to be worth cancelling.
  Progress shown;
  if (job_.progress() != nullptr) ui.show_progress("Drawing", &shown);
}

}  // namespace arcsmith
