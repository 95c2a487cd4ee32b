#include "world/pictures/face_facts.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "formats/image/image.hpp"

namespace arcsmith {

// The pieces of a wall, "wall_0" to "wall_F", may share the licence of "wall".
const File* licence_of(const Snapshot& tree, std::string_view face, std::string_view set) {
  const std::string_view stem = face.substr(0, face.find('.'));
  std::vector<std::string> names{licence_file_name(stem, set)};
  if (stem.size() > 2 && stem[stem.size() - 2] == '_' &&
      (is_digit(stem.back()) || (stem.back() >= 'A' && stem.back() <= 'F'))) {
    names.push_back(licence_file_name(stem.substr(0, stem.size() - 2), set));
  }
  for (const std::string& name : names) {
    const auto found = std::find_if(tree.files().rbegin(), tree.files().rend(), [&](const auto& f) {
      return f->format() == Format::plain && file_name_of(f->path()) == name;
    });
    if (found != tree.files().rend()) return found->get();
  }
  return nullptr;
}

// The last block has all properties, but smoothing outlives a block that lacks it.
Record definition_with(const Snapshot& tree, std::string_view face, std::string_view key) {
  Record last_block;
  for (const Record definition : tree.definitions(Kind::face, face)) {
    const FaceBlock& block = definition.face();
    if (key == kSmoothKey && definition.file->last_line(block.lines, key)) return definition;
    if (!last_block && !block.is_smoothface_line()) last_block = definition;
  }
  return last_block;
}

std::vector<FaceInSet> face_in_sets(const Snapshot& tree, std::string_view face) {
  const std::vector<FaceSet>& sets = tree.face_sets();
  std::vector<FaceInSet> found;
  for (const FaceSet& set : sets) {
    FaceInSet& shown = found.emplace_back(FaceInSet{set.name});
    std::string_view from = set.name;
    // Fallbacks may go round in a circle.
    for (size_t step = 0; step < sets.size() && !from.empty(); ++step) {
      if (const Record image = tree.find(Kind::image, image_key(face, from))) {
        shown = {set.name, image.file, from, licence_of(tree, face, from)};
        break;
      }
      const auto own = std::ranges::find(sets, from, &FaceSet::name);
      from = own == sets.end() ? "" : own->fallback;
    }
  }
  return found;
}

std::string_view face_property(const Snapshot& tree, std::string_view face, std::string_view key) {
  const Record definition = definition_with(tree, face, key);
  if (!definition) return "";
  const Line* line = definition.file->last_line(definition.face().lines, key);
  return line != nullptr ? definition.file->text(line->value) : "";
}

std::string licence_file_name(std::string_view face, std::string_view set) {
  return fmt::format("{}.{}.LICENSE", face.substr(0, face.find('.')), set);
}

std::vector<const File*> image_files_of(const Snapshot& tree, std::string_view face) {
  std::vector<const File*> images;
  for (const FaceSet& set : tree.face_sets()) {
    for (const Record image : tree.definitions(Kind::image, image_key(face, set.name)))
      images.push_back(image.file);
  }
  return images;
}

}  // namespace arcsmith
