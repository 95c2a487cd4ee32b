#include "place.hpp"

#include "archetypes.hpp"
#include "text.hpp"

namespace arcsmith {
namespace {

Kind kind_at(const Place& place) {
  if (place.is == Place::Is::list) return Kind::list;
  return place.is == Place::Is::artifact ? Kind::artifact : Kind::archetype;
}

Span span_of_definition(const File& file, const Definition& definition) {
  const Record record{&file, definition.record};
  if (definition.kind == Kind::list) return record.list().whole;
  if (definition.kind != Kind::archetype && definition.kind != Kind::artifact) return {};
  const Object& object = record.object();
  return {object.header.empty() ? object.opening.begin : object.header.front().whole.begin,
          object.closing.end};
}

}  // namespace

void Place::follow(Record record) {
  name = record.file->text(is == Is::list ? record.list().name : record.object().name);
  index = record.index;
  definitions = record.file->definitions().size();
}

bool Place::is_same_as(const Place& other) const {
  // Artifacts share names even within a file, and a lab may be of a list or of its monster.
  return is == other.is && name == other.name && origin == other.origin &&
         ((is != Is::artifact && is != Is::lab) || index == other.index);
}

Place place_of_file(const File& file) {
  return {Place::Is::file, std::string(file_name_of(file.path())), file.origin()};
}

Place place_of(Kind kind, Record record) {
  const File& file = *record.file;
  if (kind == Kind::list) {
    return {Place::Is::list, std::string(file.text(record.list().name)), file.origin(),
            record.index};
  }
  if (kind != Kind::archetype && kind != Kind::artifact) {
    Place place = place_of_file(file);
    if (kind == Kind::animation) place.line = file.line_number(record.animation().whole);
    if (kind == Kind::face) place.line = file.line_number(file.parsed().faces[record.index].whole);
    return place;
  }
  const Record head = outermost_object(record);
  Place place{kind == Kind::artifact ? Place::Is::artifact : Place::Is::archetype,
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

Span span_of_record(Kind kind, Record record) {
  if (kind == Kind::list) return record.list().whole;
  const Object& object = record.object();
  const Object& last = object.parts.empty() ? object : record.with(object.parts.back()).object();
  return {object.header.empty() ? object.opening.begin : object.header.front().whole.begin,
          last.closing.end};
}

Span span_of_place(const Snapshot& tree, const Place& place) {
  const Record record = place.is == Place::Is::file ? Record() : find_record(tree, place);
  return record ? span_of_record(kind_at(place), record) : Span{0, UINT32_MAX};
}

}  // namespace arcsmith
