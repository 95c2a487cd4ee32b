#include "checks/core/map_questions.hpp"

#include <tuple>
#include <vector>

#include "base/splice.hpp"
#include "formats/map/map_paths.hpp"
#include "formats/splices/arc_edit.hpp"

namespace arcsmith {

namespace {

// The text of each object that lies on a tile.
std::vector<std::string_view> texts_of_objects(const File& parsed) {
  std::vector<std::string_view> texts;
  for (const Object& each : parsed.parsed().objects) {
    if (each.role == Role::map_object) texts.push_back(parsed.text(each.whole()));
  }
  return texts;
}

void add_changed_objects(const File& parsed, size_t first, size_t end, Lookups& changed) {
  size_t number = 0;
  for (const Object& each : parsed.parsed().objects) {
    if (each.role != Role::map_object || number++ < first || number > end) continue;
    const TilePlace tile = parsed.bounds_of(each).least;
    changed.names.push_back(question_about_tile(parsed, {tile[0], tile[1]}));
    for (const Line* path : lines_with_key(parsed, each, "slaying"))
      changed.names.push_back(question_about_exits(
          parsed, resolve_map_path(parsed.game_path(), parsed.text(path->value))));
  }
}

}  // namespace

uint32_t question_about_tile(const File& map, MapTile tile) {
  return question_about_all_objects(map) + static_cast<uint32_t>(tile.x + 1) * 0x9E3779B1U +
         static_cast<uint32_t>(tile.y) * 0x85EBCA6BU;
}

uint32_t question_about_exits(const File& map, std::string_view to) {
  return question_about_all_objects(map) * 31U + hash_name(Kind::map, to);
}

uint32_t question_about_all_objects(const File& map) {
  return ~hash_name(Kind::map, map.game_path());
}

void add_differences_of_maps(const File& before, const File& after, Lookups& changed) {
  const auto outline_of = [](const File& map) {
    return std::tuple(map.text({0, map.map_header().objects.begin}), map.stacks().is_known(),
                      map.problems().empty());
  };
  if (outline_of(before) != outline_of(after))
    return changed.names.push_back(hash_name(Kind::map, after.game_path()));
  changed.names.push_back(question_about_all_objects(after));
  const FilePtr old = before.all_objects();
  const FilePtr now = after.all_objects();
  const std::vector<std::string_view> old_texts = texts_of_objects(*old);
  const std::vector<std::string_view> new_texts = texts_of_objects(*now);
  const CommonEnds same = common_ends(old_texts, new_texts);
  add_changed_objects(*old, same.head, old_texts.size() - same.tail, changed);
  add_changed_objects(*now, same.head, new_texts.size() - same.tail, changed);
}

}  // namespace arcsmith
