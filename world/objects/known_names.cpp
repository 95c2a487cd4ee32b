#include "world/objects/known_names.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "formats/image/image.hpp"

namespace arcsmith {
namespace {

bool objects_name(const File& file, Kind kind, std::string_view name, uint32_t before) {
  const auto names_it = [&](const Line& line) {
    return line.whole.begin < before && line.field != nullptr && line.field->names == kind &&
           file.text(line.value) == name;
  };
  return std::ranges::any_of(file.parsed().objects, [&](const Object& object) {
    return std::ranges::any_of(object.lines, names_it);
  });
}

bool face_file_names_face(const File& file, std::string_view name) {
  const auto is_it = [&](Span span) { return file.text(span) == name; };
  const auto in_animation = [&](const Animation& animation) {
    return std::ranges::any_of(animation.frames, is_it);
  };
  const auto in_block = [&](const FaceBlock& block) {
    const Line* smooth = file.last_line(block.lines, "smoothface");
    return is_it(block.name) || (smooth != nullptr && is_it(smooth->value));
  };
  return std::ranges::any_of(file.parsed().animations, in_animation) ||
         std::ranges::any_of(file.parsed().faces, in_block);
}

bool file_makes_known(const File& file, Kind kind, std::string_view name) {
  if (file.format() == Format::image) {
    const auto image = image_name_of(file_name_of(file.path()));
    return kind == Kind::face && image && image->face == name;
  }
  if (file.format() != Format::faces) {
    return objects_name(file, kind, name, static_cast<uint32_t>(file.bytes().size()));
  }
  if (kind == Kind::face) return face_file_names_face(file, name);
  return std::ranges::any_of(file.parsed().animations, [&](const Animation& animation) {
    return file.text(animation.name) == name;
  });
}

}  // namespace

bool is_known_by(const Snapshot& tree, Kind kind, std::string_view name, Record object) {
  // The server reads a map after all else, and long after any other map.
  if (object.file->format() == Format::map) {
    const auto has_image = [&](const FaceSet& set) {
      return bool(tree.find(Kind::image, image_key(name, set.name)));
    };
    return tree.find(kind, name) ||
           (kind == Kind::face && std::ranges::any_of(tree.face_sets(), has_image));
  }
  for (const FilePtr& file : tree.files()) {
    if (!loads_before(file->origin(), object.file->origin())) break;
    if (file_makes_known(*file, kind, name)) return true;
  }
  return objects_name(*object.file, kind, name, object.object().closing.begin);
}

}  // namespace arcsmith
