#include "editor/shared/records/following.hpp"

#include <algorithm>

#include "edits/records/face_files.hpp"

namespace arcsmith {
namespace {

std::optional<Place> place_of_new_face(const Snapshot& before, const Snapshot& now) {
  for (const auto& [old_file, file] : compare_files(before, now)) {
    if (old_file || file->format() != Format::image) continue;
    const std::string face = place_of_file(*file).name;
    if (!is_defined(before, Kind::face, face)) return place_of_face(now, face);
  }
  return std::nullopt;
}

std::optional<Place> place_after_face_edit(const Snapshot& before, const Snapshot& now,
                                           const Place& place) {
  if (!is_defined(before, Kind::face, place.name)) return std::nullopt;
  if (!is_defined(now, Kind::face, place.name)) return place_of_new_face(before, now);
  if (!place.origin || now.file(*place.origin)) return std::nullopt;
  return place_of_face(now, place.name);
}

size_t count_definitions_in(const Snapshot& tree, const Named& named, const Origin& file) {
  return std::ranges::count(tree.definitions(named.kind, named.name), file,
                            [](Record each) { return each.file->origin(); });
}

std::optional<Place> place_after_record_edit(const Snapshot& before, const Snapshot& now,
                                             const Place& place) {
  const std::optional<Named> was = named_at(before, place);
  if (!was || count_definitions_in(now, *was, *place.origin) >=
                  count_definitions_in(before, *was, *place.origin)) {
    return std::nullopt;
  }
  for (const Record each : now.definitions(was->kind, was->name)) {
    const Origin& file = each.file->origin();
    if (count_definitions_in(now, *was, file) > count_definitions_in(before, *was, file))
      return place_of(was->kind, each);
  }
  Place renamed = place;
  renamed.index = was->only.index;
  renamed.definitions = was->only.file->definitions().size();
  renamed.name.clear();
  const Record record = find_record(now, renamed);
  if (!record) return std::nullopt;
  renamed.follow(record);
  return renamed;
}

}  // namespace

std::optional<Named> named_at(const Snapshot& tree, const Place& place) {
  const std::optional<Kind> kind = kind_of(place);
  if (kind == Kind::face && is_defined(tree, *kind, place.name)) return Named{*kind, place.name};
  const Record record = kind ? find_record(tree, place) : Record();
  if (!record) return std::nullopt;
  if (is_file_kind(*kind) || kind == Kind::formula) return Named{*kind, place.name, record};
  return Named{*kind, std::string(record.file->text(span_of_name(*kind, record))), record};
}

std::optional<Place> place_of_name(const Snapshot& tree, Kind kind, std::string_view name,
                                   const Origin& file) {
  if (!is_defined(tree, kind, name)) return std::nullopt;
  if (kind == Kind::face) return place_of_face(tree, name);
  const std::vector<Record> records = tree.definitions(kind, name);
  const auto there =
      std::ranges::find(records, file, [](Record each) { return each.file->origin(); });
  return place_of(kind, there == records.end() ? records.front() : *there);
}

std::optional<Place> place_after_edit(const Snapshot& before, const Snapshot& now,
                                      const Place& place) {
  std::optional<Place> moved = place.is == Place::kFace
                                   ? place_after_face_edit(before, now, place)
                                   : place_after_record_edit(before, now, place);
  if (moved && moved->is_same_as(place)) return std::nullopt;
  return moved;
}

}  // namespace arcsmith
