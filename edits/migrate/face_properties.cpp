#include <fmt/core.h>

#include "base/text.hpp"
#include "edits/migrate/conversions.hpp"
#include "formats/splices/arc_edit.hpp"

namespace arcsmith {
namespace {

// By the key that they have in a "face" block.
using FaceProperties = std::map<std::string_view, std::string_view>;

FaceProperties properties_in_object(Record object) {
  FaceProperties properties;
  const auto take = [&](std::string_view old_key, std::string_view key) {
    const Line* line = find_line(*object.file, object.object(), old_key);
    if (line != nullptr && !line->value.empty())
      properties[key] = trim(object.file->text(line->value));
  };
  take("color_fg", "magicmap");
  take("magicmap", "magicmap");
  take("visibility", "visibility");
  const Line* floor = find_line(*object.file, object.object(), "is_floor");
  if (floor != nullptr && read_integer(object.file->text(floor->value)) != 0)
    properties["is_floor"] = "1";
  return properties;
}

// Its face, and the frames of its own animation, be that inline or moved out already.
std::vector<std::string_view> faces_of_object(const Snapshot& tree, Record object) {
  std::vector<std::string_view> faces;
  const File& file = *object.file;
  if (const Line* face = find_line(file, object.object(), "face"); face && !face->value.empty())
    faces.push_back(file.text(face->value));
  Record animation;
  if (object.object().inline_animation != kNoRecord) {
    animation = object.with(object.object().inline_animation);
  } else if (const Line* line = find_line(file, object.object(), "animation");
             line && file.text(line->value) == object.object_name()) {
    animation = tree.find(Kind::animation, object.object_name());
  }
  if (!animation) return faces;
  for (const Span frame : animation.animation().frames) {
    // A block that lacks its 'mina' takes fields for frames.
    if (words_of(animation.file->text(frame)).size() == 1)
      faces.push_back(animation.file->text(frame));
  }
  return faces;
}

// Many objects may describe one face, and it gets one block. The first value of a property stays.
class FaceBlockWriter {
 public:
  explicit FaceBlockWriter(ConversionRun& run) : run_(run) {}

  void add(Record object) {
    const FaceProperties properties = properties_in_object(object);
    std::string conflict;
    for (const std::string_view name : faces_of_object(run_.tree(), object)) {
      Face& face = face_named(name, *object.file);
      for (const auto& [key, value] : properties) {
        const auto [kept, is_new] = face.all.emplace(key, value);
        if (is_new) face.added += fmt::format("{} {}\n", key, value);
        if (kept->second == value || !conflict.empty()) continue;
        conflict = fmt::format(
            "'{}' gave the face '{}' '{} {}', but it keeps the '{}' that it has from elsewhere",
            object.object_name(), name, key, value, kept->second);
      }
    }
    if (!conflict.empty()) run_.leave_to_person(*object.file, object.object().opening, conflict);
  }

  void write() {
    for (const std::string_view name : order_) {
      const Face& face = faces_.at(name);
      if (face.added.empty()) continue;
      if (face.block == nullptr) {
        run_.add_to_face_file(*face.home,
                              fmt::format("face {}\n{}{}end\n", name, face.overridden, face.added));
      } else {
        const uint32_t second_line = line_at(face.home->bytes(), face.block->name.begin).whole.end;
        run_.also_edit(*face.home, {insert_lines(face.home->bytes(), second_line, face.added)});
      }
    }
  }

 private:
  struct Face {
    const File* home = nullptr;  // The file of its block, or else that of the first object with it.
    const FaceBlock* block = nullptr;
    FaceProperties all;
    std::string added;
    std::string overridden;  // The lines of a lower layer's block, which a new block replaces.
  };

  Face& face_named(std::string_view name, const File& user) {
    const auto [place, is_new] = faces_.try_emplace(name, Face{&user});
    Face& face = place->second;
    if (!is_new) return face;
    order_.push_back(name);
    for (const Record found : run_.tree().definitions(Kind::face, name)) {
      const FaceBlock& block = found.face();
      if (block.is_smoothface_line()) continue;
      if (found.file->layer() >= user.layer()) face = {found.file, &block};
      for (const Line& line : block.lines) {
        face.all[found.file->text(line.key)] = found.file->text(line.value);
        if (face.block == nullptr)
          face.overridden += fmt::format("{}\n", trim(found.file->text(line.whole)));
      }
      if (face.all.contains("color_fg")) face.all.emplace("magicmap", face.all.at("color_fg"));
      break;
    }
    return face;
  }

  ConversionRun& run_;
  std::map<std::string_view, Face> faces_;
  std::vector<std::string_view> order_;
};

}  // namespace

Splices convert_block_colours(const File& file, const FaceBlock& block) {
  const Line* colour =
      file.last_line(block.lines, "magicmap") ? nullptr : file.last_line(block.lines, "color_fg");
  Splices splices;
  for (const Line& line : block.lines) {
    if (!file.text(line.key).starts_with("color_")) continue;
    splices.push_back(&line == colour ? Splice{line.key, "magicmap"} : Splice{line.whole, ""});
  }
  return splices;
}

void convert_face_properties(ConversionRun& run) {
  FaceBlockWriter writer(run);
  for (const Record object : run.objects()) {
    const std::vector<const Line*> lines = run.old_lines(object);
    if (lines.empty()) continue;
    if (object.object().role > Role::part) {
      run.leave_to_person(
          *object.file, lines.front()->whole,
          fmt::format("'{}' only ever worked in an archetype; delete it, or put it in a .face file",
                      object.file->text(lines.front()->key)));
    } else if (faces_of_object(run.tree(), object).empty()) {
      run.leave_to_person(
          *object.file, lines.front()->whole,
          fmt::format("'{}' has no face for this to describe; delete it", object.object_name()));
    } else if (run.may_move_to_face_file(*object.file, *lines.front()) &&
               run.convert(*object.file, delete_lines(lines))) {
      writer.add(object);
    }
  }
  writer.write();
  for (const File* file : run.files()) {
    for (const FaceBlock& block : file->parsed().faces)
      run.convert(*file, convert_block_colours(*file, block));
  }
}

}  // namespace arcsmith
