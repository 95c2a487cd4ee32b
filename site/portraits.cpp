#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "base/text.hpp"
#include "formats/image/image.hpp"
#include "report/pictures/face_images.hpp"
#include "site/pictures.hpp"
#include "world/maps/drawing.hpp"
#include "world/objects/load_object.hpp"
#include "world/pictures/appearance.hpp"

namespace arcsmith {

namespace {

// Far above the game's own, and low enough that a strip is never large.
constexpr size_t kMostPortraitFrames = 48;
constexpr int kMostPortraitTiles = 16;

class PortraitPainter {
 public:
  explicit PortraitPainter(PictureWork& work) : work_(work), tree_(work.notes.wiki.tree()) {}

  Portrait paint(const Article& article, Appearance look) {
    constexpr int kSouth = 5;
    if (look.one_picture || std::max(look.columns, look.rows) > kMostPortraitTiles) {
      look.tiles.resize(1);
      look.tiles[0].x = look.tiles[0].y = 0;
    }
    std::vector<std::vector<std::string>> faces;
    faces.reserve(look.tiles.size());
    for (const Appearance::Tile& tile : look.tiles)
      faces.push_back(look.seconds_per_frame > 0 ? tile.frames_facing(kSouth)
                                                 : std::vector{tile.face});
    if (!has_image(faces[0][0])) return {};
    FaceImages images(work_.disk, work_.face_set, kTilePixels);
    Portrait picture{.face = faces[0][0], .seconds_per_frame = look.seconds_per_frame};
    for (size_t i = 0; i < faces.size(); ++i) {
      const Pixels& image = images.of(tree_, faces[i][0]);
      picture.width = std::max(picture.width, look.tiles[i].x * kTilePixels + image.width);
      picture.height = std::max(picture.height, look.tiles[i].y * kTilePixels + image.height);
    }
    const auto write = [&](const char* ending, int frames) {
      Pixels strip = clear_picture(picture.width * frames, picture.height);
      for (size_t i = 0; i < faces.size() * frames; ++i) {
        const Appearance::Tile& tile = look.tiles[i / frames];
        const std::string& face = faces[i / frames][i % frames % faces[i / frames].size()];
        if (!has_image(face)) continue;
        work_.faces.insert(face);
        paint_over(strip, images.of(tree_, face),
                   static_cast<int>(i % frames) * picture.width + tile.x * kTilePixels,
                   tile.y * kTilePixels);
      }
      std::string path = picture_path(article, ending);
      work_.folder.put(path, encode_png(strip));
      return path;
    };
    picture.icon = write("", 1);
    if (std::max(picture.width, picture.height) <= kMostPortraitTiles * kTilePixels)
      picture.frames = static_cast<int>(std::min(faces[0].size(), kMostPortraitFrames));
    if (picture.frames > 1) picture.strip = write("--frames", picture.frames);
    return picture;
  }

  Portrait paint_face(const Article& article, std::string_view face) {
    return paint(article, {{{.face = std::string(face)}}});
  }

  Portrait of_artifact(const Article& artifact) {
    const ObjectValues values = load_object(tree_, artifact.record);
    const std::string_view face = values.pair("identified_face");
    return paint_face(artifact, face.empty() ? values.text("face") : face);
  }

 private:
  bool has_image(std::string_view face) const {
    return face != kBlankFace && !work_.left_out.contains(face) &&
           !images_of(tree_, face, work_.face_set).empty();
  }

  PictureWork& work_;
  const Snapshot& tree_;
};

// The portrait of the first thing that the article holds or makes, or else of the first related
// article.
Portrait borrowed_portrait(const Wiki& wiki, const Article& article) {
  std::vector<const Article*> lenders;
  if (article.topic == Topic::formula) {
    const CraftedItem& product = wiki.crafting(article).products.front();
    const Article* item = wiki.of(product.archetype);
    if (item == nullptr || item->picture.face != product.face)
      lenders = {wiki.of(product.artifact)};
    lenders.push_back(item);
  }
  if (article.related.contains(kSuitedHeading)) lenders = article.related.at(kSuitedHeading);
  if (article.topic == Topic::list) {
    for (const Record entry : numbered_entries(article.record))
      lenders.push_back(wiki.named(Kind::archetype, read_entry(entry).arch));
  }
  for (const auto& [heading, others] : article.related)
    lenders.insert(lenders.end(), others.begin(), others.end());
  for (const Article* lender : lenders) {
    if (lender != nullptr && !lender->picture.icon.empty()) return lender->picture;
  }
  return {};
}

}  // namespace

std::set<std::string, std::less<>> faces_left_out(const Wiki& wiki) {
  std::set<std::string, std::less<>> faces;
  for (const FilePtr& file : wiki.tree().files()) {
    if (file->format() != Format::image || !wiki.is_left_out(*file)) continue;
    if (const auto image = image_name_of(file_name_of(file->path()))) faces.insert(image->face);
  }
  return faces;
}

std::string picture_path(const Article& article, std::string_view ending) {
  return fmt::format("picture/{}-{}{}.png", words_for(article.topic).folder, article.slug, ending);
}

Pixels clear_picture(int width, int height) {
  return {width, height,
          std::vector<unsigned char>(static_cast<size_t>(width) * height * Pixels::kChannels)};
}

void draw_portraits(PictureWork& work) {
  Wiki& wiki = work.notes.wiki;
  PortraitPainter painter(work);
  for (Article& article : wiki.articles()) {
    if (article.is_archetype())
      article.picture = painter.paint(article, appearance_of(wiki.tree(), article.record));
    if (article.topic == Topic::artifact) article.picture = painter.of_artifact(article);
    if (article.topic == Topic::quest)
      article.picture = painter.paint_face(article, quest_of(article.record).face);
  }
  for (Article& article : wiki.articles()) {
    if (article.picture.icon.empty() && !article.is_archetype() && article.topic != Topic::map)
      article.picture = borrowed_portrait(wiki, article);
  }
}

}  // namespace arcsmith
