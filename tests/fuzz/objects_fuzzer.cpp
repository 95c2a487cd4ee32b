#include "formats/splices/arc_edit.hpp"
#include "tests/fuzz/fuzzing.hpp"
#include "world/maps/connections.hpp"
#include "world/maps/difficulty.hpp"
#include "world/maps/exits.hpp"
#include "world/maps/stacks.hpp"
#include "world/names/references.hpp"
#include "world/names/targets.hpp"

// Archetypes, artifacts and maps.
namespace arcsmith {
namespace {

void edit_an_object(const File& file) {
  const std::vector<Object>& objects = file.parsed().objects;
  if (objects.empty()) return;
  const size_t index = choose(file.bytes(), objects.size());
  const Object& object = objects[index];
  if (unclosed_block_of(object) != nullptr) return;
  for (const std::string_view key : {"hp", "move_type"}) {
    const FilePtr edited = edit_checked(file, put_line(file, object, key, "7"));
    edit_checked(file, remove_lines(file, object, key));
    if (!file.problems().empty() || object.closing.empty()) continue;
    promise(edited->parsed().objects.size() == objects.size(), "an edit keeps the objects");
    const Line* line = find_line(*edited, edited->parsed().objects[index], key);
    promise(line != nullptr && read_integer(edited->text(line->value)) == 7, "a value reads back");
  }
}

void load_as_map(std::string_view bytes) {
  const FilePtr map = parse_checked(Format::map, bytes, "map");
  const Snapshot tree({{.holds_maps = true}}, {map}, {});
  for (const Reference& reference : references_in(tree, *map)) {
    promise(reference.span.end <= bytes.size(), "spans lie inside the file");
    is_dangling(tree, reference);
  }
  promise(difficulty_of(tree, *map) > 0, "a map has a difficulty");
  for (const MapExit& exit : exits_of(tree, *map).exits) {
    const MapSpot spot = arrival_of(tree, exit).spot;
    promise(spot.map == nullptr || is_on_map(*spot.map, spot.tile), "one arrives on a map");
  }
  connections_of(tree, *map);
  promise(MapStacks(tree, *map).objects().size() <= map->parsed().objects.size(),
          "without archetypes, no part is added");
}

}  // namespace

void fuzz_objects(std::string_view bytes) {
  format_among_maps("map", bytes);
  load_as_map(bytes);
  for (const Format format : {Format::archetypes, Format::artifacts, Format::map}) {
    const FilePtr file = parse_checked(format, bytes);
    for (const Object& object : file->parsed().objects) {
      promise(object.owner < std::ssize(file->parsed().objects), "an owner is in the file");
    }
    edit_an_object(*file);
  }
}

}  // namespace arcsmith
