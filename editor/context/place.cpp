#include "editor/context/place.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "formats/formula/formulae.hpp"
#include "formats/image/image.hpp"
#include "world/names/references.hpp"
#include "world/objects/archetypes.hpp"
#include "world/pictures/appearance.hpp"

namespace arcsmith {
namespace {

Kind kind_at(const Place& place) { return kind_of(place).value_or(Kind::archetype); }

std::string_view name_at(Kind kind, Record record) {
  if (kind == Kind::formula) return name_of_formula(record.file->bytes(), record.block());
  return is_file_kind(kind) ? record.file->game_path()
                            : record.file->text(span_of_name(kind, record));
}

Span span_of_definition(const File& file, const Definition& definition) {
  const Record record{&file, definition.record};
  // An inline animation belongs to its object.
  if (definition.kind == Kind::animation && file.format() != Format::faces) return {};
  if (definition.kind != Kind::archetype && definition.kind != Kind::artifact)
    return extent_of(definition.kind, record);
  const Object& object = record.object();
  return {object.header.empty() ? object.opening.begin : object.header.front().whole.begin,
          object.closing.end};
}

}  // namespace

void Place::follow(Record record) {
  name = name_at(kind_at(*this), record);
  index = record.index;
  definitions = record.file->definitions().size();
}

bool Place::is_same_as(const Place& other) const {
  // A face is spread over its images and its block.
  if (is == kFace) return other.is == kFace && name == other.name;
  // Artifacts and formulae share names even within a file, and a lab may be of a list or of its
  // monster.
  return is == other.is && name == other.name && origin == other.origin &&
         ((origin && is != kArtifact && is != kFormula) || index == other.index);
}

std::string_view title_of(const Place& place) {
  const bool is_path =
      place.is == Place::kMap || place.is == Place::kDialog || place.is == Place::kSpeech;
  return is_path ? file_name_of(place.name) : std::string_view(place.name);
}

std::optional<Kind> kind_of(const Place& place) {
  // Without an origin it is the form of several at once.
  if (place.is == Place::kArchetype && place.origin) return Kind::archetype;
  if (place.is == Place::kArtifact) return Kind::artifact;
  if (place.is == Place::kList) return Kind::list;
  if (place.is == Place::kAnimation) return Kind::animation;
  if (place.is == Place::kFace) return Kind::face;
  if (place.is == Place::kMap) return Kind::map;
  if (place.is == Place::kQuest) return Kind::quest;
  if (place.is == Place::kFormula) return Kind::formula;
  if (place.is == Place::kDialog) return Kind::dialog;
  return std::nullopt;
}

Place place_of_face(const Snapshot& tree, std::string_view face) {
  if (const Record block = tree.find(Kind::face, face)) return place_of(Kind::face, block);
  Place place{Place::kFace, std::string(face)};
  if (const std::vector<const File*> images = images_of(tree, face, ""); !images.empty())
    place.origin = images.front()->origin();
  return place;
}

Place place_on_map(const MapSpot& spot) {
  Place place = place_of_file(*spot.map);
  place.tile = spot.tile;
  return place;
}

Place place_of_file(const File& file) {
  if (file.format() == Format::map)
    return {Place::kMap, std::string(file.game_path()), file.origin()};
  if (file.format() == Format::dialog)
    return {Place::kDialog, std::string(file.game_path()), file.origin()};
  if (file.format() == Format::image) {
    if (const auto image = image_name_of(file_name_of(file.path())))
      return {Place::kFace, image->face, file.origin()};
  }

  return {Place::kFile, std::string(file_name_of(file.path())), file.origin()};
}

Place place_of(Kind kind, Record record) {
  const File& file = *record.file;
  const auto whole_record = [&](std::string_view is) {
    return Place{is, std::string(name_at(kind, record)), file.origin(), record.index};
  };
  if (kind == Kind::list) return whole_record(Place::kList);
  if (kind == Kind::animation) return whole_record(Place::kAnimation);
  if (kind == Kind::face) return whole_record(Place::kFace);
  if (kind == Kind::quest) return whole_record(Place::kQuest);
  if (kind == Kind::formula) return whole_record(Place::kFormula);
  if (kind != Kind::archetype && kind != Kind::artifact) {
    Place place = place_of_file(file);
    if (is_block_kind(kind)) place.line = file.line_number(record.block().opening);
    return place;
  }
  const Record head = outermost_object(record);
  Place place{kind == Kind::artifact ? Place::kArtifact : Place::kArchetype,
              std::string(head.object_name()), file.origin(), head.index};
  if (head != record) place.line = file.line_number(record.object().opening);
  return place;
}

Place place_of_line(const File& file, int line) {
  const uint32_t offset = offset_of_line(file.bytes(), line);
  Place place = place_of_file(file);
  for (const Definition& definition : file.definitions()) {
    if (line > 0 && span_of_definition(file, definition).contains(offset)) {
      place = place_of(definition.kind, {&file, definition.record});
    }
  }
  place.line = line;
  return place;
}

Record find_record(const Snapshot& tree, const Place& place) {
  const FilePtr file = place.origin ? tree.file(*place.origin) : nullptr;
  if (!file) return {};
  // Views ask in every frame, and mostly the record is where it was.
  const auto is_unmoved = [&, kind = kind_at(place)](const Definition& each) {
    return each.record == place.index && each.kind == kind && each.name == place.name;
  };
  if (std::ranges::any_of(file->definitions(), is_unmoved)) return {file.get(), place.index};
  Record by_name;
  Record by_index;
  for (const Definition& definition : file->definitions()) {
    if (definition.kind != kind_at(place)) continue;
    const Record record{file.get(), definition.record};
    if (definition.record == place.index && file->definitions().size() == place.definitions)
      by_index = record;
    if (definition.name == place.name && (!by_name || definition.record <= place.index))
      by_name = record;
  }
  return by_name ? by_name : by_index;
}

Span span_of_place(const Snapshot& tree, const Place& place) {
  const Record record =
      place.is == Place::kFile || place.is == Place::kSpeech || is_file_kind(kind_at(place))
          ? Record()
          : find_record(tree, place);
  return record ? extent_of(kind_at(place), record) : Span{0, UINT32_MAX};
}

}  // namespace arcsmith
