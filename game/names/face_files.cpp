#include "face_files.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "copy_on_edit.hpp"
#include "image.hpp"
#include "text.hpp"

namespace arcsmith {
namespace {

// "orc.base.LICENSE" covers every "orc.base.CODE.png" beside it.
Origin licence_beside(const Origin& image) {
  const std::string_view key = std::string_view(image.path).substr(0, image.path.rfind('.'));
  return {image.layer, fmt::format("{}.LICENSE", key.substr(0, key.rfind('.')))};
}

bool covers_another_image(const Snapshot& tree, const Origin& licence, const File& image) {
  const std::string_view start = std::string_view(licence.path).substr(0, licence.path.rfind('.'));
  return std::ranges::any_of(tree.files(), [&](const FilePtr& each) {
    return each->format() == Format::image && each.get() != &image &&
           each->path().starts_with(start) && licence_beside(each->origin()) == licence;
  });
}

Result<> carry_licence(const Snapshot& tree, const File& image, const std::optional<Origin>& to,
                       bool keeps_image, Change& change) {
  const FilePtr licence = tree.file(licence_beside(image.origin()));
  if (!licence || (to && licence_beside(*to) == licence->origin())) return {};
  const bool stays = keeps_image || covers_another_image(tree, licence->origin(), image);
  const FilePtr there = to ? tree.file(licence_beside(*to)) : nullptr;
  if (there && there->bytes() != licence->bytes()) {
    return Error{fmt::format("the image would come under {}, which differs from its licence {}",
                             tree.shown_path(there->origin()), tree.shown_path(licence->origin()))};
  }
  return carry_file(tree, *licence,
                    to && !there ? std::optional(licence_beside(*to)) : std::nullopt, stays, {},
                    change);
}

Result<std::optional<Origin>> where_image_goes(const Snapshot& tree, const File& image,
                                               const ImageFate& fate) {
  if (!fate.face) return std::optional<Origin>();
  const Origin& origin = image.origin();
  const Result<int> layer =
      tree.is_read_only(origin) ? layer_for_copy(tree, origin) : Result<int>(origin.layer);
  if (!layer) return layer.error();
  const std::string folder = fate.folder.value_or(
      std::string(origin.archive > 0 ? std::string_view() : folder_of(origin.path)));
  const std::string_view set = image_name_of(file_name_of(origin.path))->set;
  return std::optional(Origin{*layer, join_path(folder, image_key(*fate.face, set) + ".png")});
}

}  // namespace

std::vector<const File*> image_files_of(const Snapshot& tree, std::string_view face) {
  std::vector<const File*> images;
  for (const FaceSet& set : tree.face_sets()) {
    for (const Record image : tree.definitions(Kind::image, image_key(face, set.name)))
      images.push_back(image.file);
  }
  return images;
}

Result<> carry_images(const Snapshot& tree, std::string_view face, const ImageFate& fate,
                      const ReadImage& read, Change& change) {
  for (const File* image : image_files_of(tree, face)) {
    const bool wins = tree.find(Kind::image, image->definitions().front().name).file == image;
    if (!wins && (fate.keeps_old || fate.folder)) continue;
    if (Result<> open = check_unlocked(tree, *image); !open && !fate.keeps_old) return open;
    const Result<std::optional<Origin>> to = where_image_goes(tree, *image, fate);
    if (!to) return to.error();
    if (*to == image->origin()) continue;
    if (Result<> done = carry_file(tree, *image, *to, fate.keeps_old, read, change); !done)
      return done;
    if (Result<> done = carry_licence(tree, *image, *to, fate.keeps_old, change); !done)
      return done;
  }
  return {};
}

Result<> carry_file(const Snapshot& tree, const File& file, const std::optional<Origin>& to,
                    bool keeps_old, const ReadImage& read, Change& change) {
  if (to && tree.file(*to)) return Error{fmt::format("{} exists already", tree.shown_path(*to))};
  const bool is_image = file.format() == Format::image;
  const Result<std::string> bytes = is_image ? read(file) : file.bytes();
  if (!bytes) {
    return Error{fmt::format("{} cannot be read: {}", tree.shown_path(file.origin()),
                             bytes.error().message)};
  }
  if (to) change.create(*to, file.format(), *bytes);
  if (!keeps_old) change.remove(is_image ? change.load_image(file, *bytes) : file);
  return {};
}

Result<> check_unlocked(const Snapshot& tree, const File& file) {
  if (!tree.is_read_only(file.origin())) return {};
  return Error{fmt::format("{} would have to change, but it is in a locked folder or an archive",
                           tree.shown_path(file.origin()))};
}

}  // namespace arcsmith
