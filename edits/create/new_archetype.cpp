#include "edits/create/new_archetype.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "edits/create/new_pictures.hpp"
#include "edits/create/type_templates.hpp"
#include "edits/pictures/edit_parts.hpp"
#include "edits/records/new_record.hpp"
#include "edits/records/record_text.hpp"
#include "world/objects/archetypes.hpp"
#include "world/objects/load_object.hpp"
#include "world/pictures/appearance.hpp"

namespace arcsmith {
namespace {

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
    if (const Result<> typed = add_lines_of_type(head, model_ ? "" : plan_.type); !typed)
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
