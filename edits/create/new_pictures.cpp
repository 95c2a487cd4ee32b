#include "edits/create/new_pictures.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "edits/pictures/edit_face.hpp"
#include "edits/records/new_record.hpp"
#include "world/pictures/appearance.hpp"
#include "world/pictures/face_facts.hpp"
#include "world/pictures/frame_grid.hpp"

namespace arcsmith {
namespace {

Result<> check_picture_set(const PictureSet& set) {
  if (Result<> known = check_facings(set.facings); !known) return known;
  const Picture& first = set.frames.front();
  for (const Picture& picture : set.frames) {
    if (picture.size == first.size) continue;
    return Error{fmt::format("{} is {} x {} pixels and {} is {} x {}; frames must be of one size",
                             file_name_of(first.path), first.size.width, first.size.height,
                             file_name_of(picture.path), picture.size.width, picture.size.height)};
  }
  if (std::ssize(set.frames) % set.facings == 0) return {};
  return Error{
      fmt::format("{} pictures do not divide among {} facings", set.frames.size(), set.facings)};
}

Result<std::string> licence_text(const NewArchetype& plan) {
  const auto* const known = std::ranges::find(kKnownLicences, plan.licence, &KnownLicence::name);
  std::string text;
  for (const auto& [key, value] :
       std::initializer_list<std::pair<std::string_view, std::string_view>>{
           {"license", plan.licence},
           {"licenseurl", known == kKnownLicences.end() ? "" : known->url},
           {"sourcename", plan.author},
           {"sourceurl", plan.source_url}}) {
    if (value.find_first_of("\r\n") != std::string_view::npos)
      return Error{fmt::format("the {} of a licence must fit on one line", key)};
    if (!trim(value).empty()) text += fmt::format("{} {}\n", key, trim(value));
  }
  return text;
}

Result<std::string> face_file_text(const Snapshot& tree, const NewArchetype& plan,
                                   const std::vector<std::string>& faces,
                                   const std::vector<std::string>& model_faces,
                                   bool with_animation) {
  Result<std::string> text = std::string();
  if (with_animation) {
    const Result<> free = check_name_for_new(tree, Kind::animation, plan.name);
    text = free ? animation_text(plan.name, plan.pictures.facings, faces) : free.error();
  }
  for (size_t index = 0; text && index < faces.size() && !model_faces.empty(); ++index)
    *text +=
        face_block_like(tree, faces[index], model_faces[index < model_faces.size() ? index : 0]);
  return text;
}

}  // namespace

Result<std::vector<std::string>> faces_for_pictures(const Snapshot& tree,
                                                    const NewArchetype& plan) {
  const PictureSet& set = plan.pictures;
  std::vector<std::string> faces;
  if (set.frames.empty()) return faces;
  if (const Result<> sound = check_picture_set(set); !sound) return sound.error();
  const char part = tiles_under(set.frames[0].size) == ImageSize{1, 1} ? '1' : 'x';
  const int columns = static_cast<int>(set.frames.size()) / set.facings;
  for (int index = 0; index < std::ssize(set.frames); ++index) {
    std::string face = coded_face(plan.name, part, set.facings, index / columns, index % columns);
    if (face.empty()) {
      return Error{fmt::format("a facing has {} frames, and the codes of faces end after {}",
                               columns, index)};
    }
    if (const std::vector<const File*> images = images_of(tree, face, ""); !images.empty()) {
      return Error{fmt::format("the face '{}' has an image already, {}", face,
                               tree.shown_path(images[0]->origin()))};
    }
    faces.push_back(std::move(face));
  }
  return faces;
}

Result<> add_new_file(Change& change, const Snapshot& tree, const NewArchetype& plan,
                      std::string_view file_name, Format format, std::string bytes) {
  const Result<std::string> folder = checked_content_path(plan.folder);
  if (!folder) return folder.error();
  Origin origin{layer_for_new_content(tree), join_path(*folder, file_name)};
  if (tree.file(origin)) {
    return Error{
        fmt::format("{} exists already; choose another name or folder", tree.shown_path(origin))};
  }
  change.create(std::move(origin), format, std::move(bytes));
  return {};
}

Result<> add_picture_files(Change& change, const Snapshot& tree, const NewArchetype& plan,
                           const std::vector<std::string>& faces,
                           const std::vector<std::string>& model_faces, bool with_animation) {
  const Result<std::string> text = face_file_text(tree, plan, faces, model_faces, with_animation);
  if (!text) return text.error();
  Result<> added;
  if (!text->empty())
    added = add_new_file(change, tree, plan, plan.name + ".face", Format::faces, *text);
  const std::string_view set = plan.face_set.empty() ? tree.face_sets()[0].name : plan.face_set;
  for (size_t index = 0; added && index < faces.size(); ++index) {
    const Result<Origin> image = origin_for_image(tree, "", faces[index], set);
    added = image ? add_new_file(change, tree, plan, image->path, Format::image,
                                 plan.pictures.frames[index].png())
                  : image.error();
  }
  if (!added || faces.empty() || plan.licence.empty()) return added;
  const Result<std::string> licence = licence_text(plan);
  if (!licence) return licence.error();
  return add_new_file(change, tree, plan, licence_file_name(plan.name, set), Format::plain,
                      *licence);
}

}  // namespace arcsmith
