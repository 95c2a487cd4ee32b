#include "edits/create/new_archetype.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "edits/pictures/edit_face.hpp"
#include "edits/pictures/edit_parts.hpp"
#include "edits/records/record_text.hpp"
#include "world/objects/archetypes.hpp"
#include "world/objects/load_object.hpp"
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

// The names of the faces that the plan's pictures become, if they fill their grid, have one size
// and take no name that has an image.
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

// Adds a file to the plan's folder, unless there is one of that name.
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

// Adds the .face file, the images and their licence. Each face takes its properties from the one at
// its place in `model_faces`, or else from the first of those.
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

// Above the largest building of the game.
constexpr int64_t kMostProposedTiles = 256;

// Writes the text of a new archetype and its parts.
class ArchetypeWriter {
 public:
  // `model` is false if the plan starts from a type.
  ArchetypeWriter(const Snapshot& tree, const NewArchetype& plan, Record model,
                  const std::vector<std::string>& faces)
      : tree_(tree), plan_(plan), model_(model), faces_(faces) {}

  Result<std::string> write() {
    ObjectDraft head = model_ ? ObjectDraft(model_, plan_.name) : ObjectDraft(plan_.name);
    if (!model_ || head.has("name") || shown_name() != plan_.name) head.put("name", shown_name());
    give_looks(head);
    if (const Result<> typed = model_ ? Result<>() : add_lines_of_type(head, tree_, plan_); !typed)
      return typed.error();
    if (head.has("name_pl") || (!model_ && head.has("nrof")))
      head.put("name_pl", shown_name() + (shown_name().ends_with('s') ? "" : "s"));
    make_it_play(head);
    if (plan_.with_loot) head.put("randomitems", plan_.name);
    if (faces_.empty()) return head.text() + copied_parts();
    const Result<std::string> parts = proposed_parts(head);
    if (!parts) return parts.error();
    return head.text() + *parts;
  }

 private:
  std::string shown_name() const { return replace_all(plan_.name, "_", " "); }

  std::string next_part_name() {
    part_number_ = next_part_number(tree_, plan_.name, part_number_ + 1);
    return fmt::format("{}_{}", plan_.name, part_number_);
  }

  void give_looks(ObjectDraft& tile) const {
    if (faces_.empty()) return;
    tile.put("face", faces_.front()).remove_inline_animation();
    if (faces_.size() > 1) {
      tile.put("animation", plan_.name);
      if (plan_.pictures.facings > kDirections) tile.put("is_turnable", "1");
      return;
    }
    for (const char* key : {"animation", "is_animated", "anim_speed", "client_anim_sync",
                            "client_anim_random", "is_turnable"}) {
      tile.remove(key);
    }
  }

  // A model that has frames decides, as a gate's are states and must not play.
  void make_it_play(ObjectDraft& head) const {
    if (std::ssize(faces_) <= plan_.pictures.facings) return;
    if (model_ && !appearance_of(tree_, model_).tiles[0].frames.empty()) return;
    if (load_object(tree_, head.record()).real("speed") == 0) head.put("client_anim_random", "1");
    if (!head.has("anim_speed")) head.put("anim_speed", "4");
  }

  std::string copied_parts() {
    std::string text;
    for (const Record model : model_ ? parts_of(tree_, model_) : std::vector<Record>()) {
      ObjectDraft part(model, next_part_name());
      if (part.has("name")) part.put("name", shown_name());
      text += "More\n" + part.text();
    }
    return text;
  }

  Result<std::string> proposed_parts(const ObjectDraft& head) {
    const auto [columns, rows] = tiles_under(plan_.pictures.frames[0].size);
    std::string text;
    if (!plan_.with_parts) return text;
    if (columns * rows > kMostProposedTiles) {
      return Error{
          fmt::format("the picture covers {} x {} tiles; is it a sheet of frames?", columns, rows)};
    }
    for (int64_t tile = 1; tile < columns * rows; ++tile) {
      ObjectDraft part = part_like_head(head.record(), next_part_name());
      text +=
          "More\n" + part.put_number("x", tile % columns).put_number("y", tile / columns).text();
    }
    return text;
  }

  const Snapshot& tree_;
  const NewArchetype& plan_;
  Record model_;
  const std::vector<std::string>& faces_;
  int part_number_ = 1;
};

Result<Record> find_model(const Snapshot& tree, const NewArchetype& plan) {
  if (plan.model.empty()) return Record();
  const Result<Record> found = find_or_suggest(tree, Kind::archetype, plan.model);
  if (!found) return found.error();
  const Record head = outermost_object(*found);
  std::vector<Record> tiles = parts_of(tree, head);
  tiles.push_back(head);
  for (const Record tile : tiles) {
    if (const Result<> closed = check_is_closed(tile); !closed) return closed.error();
  }
  return head;
}

std::vector<std::string> faces_of_model(const Snapshot& tree, Record model) {
  if (!model) return {};
  Appearance::Tile head = std::move(appearance_of(tree, model).tiles[0]);
  return head.frames.empty() ? std::vector{head.face} : std::move(head.frames);
}

Result<> add_loot_file(Change& change, const Snapshot& tree, const NewArchetype& plan,
                       Record model) {
  if (Result<> free = check_name_for_new(tree, Kind::list, plan.name); !free) return free;
  std::string text = list_text(plan.name, false, plan.drops);
  const Record list =
      model ? tree.find(Kind::list, load_object(tree, model).text("randomitems")) : Record();
  if (list && plan.drops.empty()) {
    const TreasureList& old = list.list();
    text = fmt::format("{} {}{}", list.file->text(old.keyword), plan.name,
                       as_lf_lines(list.file->text({old.name.end, old.whole.end})));
  }
  return add_new_file(change, tree, plan, plan.name + ".trs", Format::treasures, std::move(text));
}

}  // namespace

ImageSize tiles_under(ImageSize picture) {
  return {(picture.width + kTilePixels - 1) / kTilePixels,
          (picture.height + kTilePixels - 1) / kTilePixels};
}

Result<Change> create_archetype(const Snapshot& tree, const NewArchetype& plan) {
  if (const Result<> free = check_name_for_new(tree, Kind::archetype, plan.name); !free)
    return free.error();
  const Result<Record> model = find_model(tree, plan);
  if (!model) return model.error();
  const Result<std::vector<std::string>> faces = faces_for_pictures(tree, plan);
  if (!faces) return faces.error();
  const Result<std::string> text = ArchetypeWriter(tree, plan, *model, *faces).write();
  if (!text) return text.error();

  Change change("New archetype " + plan.name);
  Result<> added = add_new_file(change, tree, plan, plan.name + ".arc", Format::archetypes, *text);
  if (added && plan.with_loot) added = add_loot_file(change, tree, plan, *model);
  if (added) {
    added = add_picture_files(change, tree, plan, *faces, faces_of_model(tree, *model),
                              faces->size() > 1);
  }
  if (!added) return added.error();
  return change;
}

Result<Change> create_animation(const Snapshot& tree, const NewArchetype& plan) {
  if (const Result<> free = check_name_for_new(tree, Kind::animation, plan.name); !free)
    return free.error();
  const Result<std::vector<std::string>> faces = faces_for_pictures(tree, plan);
  if (!faces) return faces.error();
  Change change("New animation " + plan.name);
  if (const Result<> added = add_picture_files(change, tree, plan, *faces, {}, true); !added)
    return added.error();
  return change;
}

}  // namespace arcsmith
