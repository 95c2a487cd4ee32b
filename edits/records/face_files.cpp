#include "edits/records/face_files.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "edits/records/copy_on_edit.hpp"
#include "formats/image/image.hpp"
#include "world/pictures/face_facts.hpp"

namespace arcsmith {
namespace {

const File* licence_in_set(const Snapshot& tree, std::string_view face, std::string_view set) {
  for (const FaceInSet& each : face_in_sets(tree, face)) {
    if (each.set == set && each.from == set) return each.licence;
  }
  return nullptr;
}

bool covers_another_face(const Snapshot& tree, const File& licence, const ImageName& own) {
  const std::string_view name = file_name_of(licence.path());
  const std::string_view stem = name.substr(0, name.find('.'));
  return std::ranges::any_of(tree.files(), [&](const FilePtr& each) {
    if (each->format() != Format::image || !file_name_of(each->path()).starts_with(stem))
      return false;
    const ImageName other = *image_name_of(file_name_of(each->path()));
    return other.set == own.set && other.face != own.face &&
           licence_in_set(tree, other.face, other.set) == &licence;
  });
}

// A licence counts by its file's name, in whatever folder.
Result<> carry_licence(const Snapshot& tree, const File& image, const std::optional<Origin>& to,
                       const ImageFate& fate, Change& change) {
  const ImageName own = *image_name_of(file_name_of(image.path()));
  const File* licence = licence_in_set(tree, own.face, own.set);
  if (licence == nullptr) return {};
  const bool stays = fate.keeps_old || tree.is_read_only(licence->origin()) ||
                     covers_another_face(tree, *licence, own);
  if (!to) return carry_file(tree, *licence, std::nullopt, stays, {}, change);
  const std::string name = licence_file_name(*fate.face, own.set);
  const Origin beside{to->layer, join_path(folder_of(to->path), name)};
  if (beside == licence->origin() || (stays && name == file_name_of(licence->path()))) return {};
  const auto there = std::ranges::find_if(tree.files(), [&](const FilePtr& each) {
    return each.get() != licence && file_name_of(each->path()) == name;
  });
  if (there == tree.files().end()) return carry_file(tree, *licence, beside, stays, {}, change);
  if ((*there)->bytes() == licence->bytes())
    return carry_file(tree, *licence, std::nullopt, stays, {}, change);
  return Error{fmt::format("the image would come under {}, which differs from its licence {}",
                           tree.shown_path((*there)->origin()),
                           tree.shown_path(licence->origin()))};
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
    if (Result<> done = wins ? carry_licence(tree, *image, *to, fate, change) : Result<>(); !done)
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
