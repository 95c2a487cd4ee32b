#include "search/text_place.hpp"

#include <algorithm>
#include <vector>

namespace arcsmith {

bool is_of_objects(Format format) {
  return format == Format::archetypes || format == Format::artifacts || format == Format::map;
}

std::optional<Kind> kind_named_by_object_key(std::string_view key) {
  if (key == "arch" || key == "Allowed") return Kind::archetype;
  const Field* field = schema().find(key);
  return field != nullptr ? field->names : std::nullopt;
}

Record object_around(const File& file, uint32_t offset) {
  const std::vector<Object>& objects = file.parsed().objects;
  const auto after = std::ranges::upper_bound(
      objects, offset, {}, [](const Object& each) { return each.opening.begin; });
  for (int index = static_cast<int>(after - objects.begin()) - 1; index != kNoRecord;
       index = objects[index].owner) {
    if (offset < objects[index].closing.end || objects[index].closing.empty())
      return {&file, index};
  }
  return {};
}

const Line* block_around(const File& file, uint32_t offset) {
  const Record object = object_around(file, offset);
  if (!object) return nullptr;
  for (const Line& line : object.object().lines) {
    if (line.field && line.field->kind == ValueKind::block && line.value.contains(offset))
      return &line;
  }
  return nullptr;
}

FilePtr excerpt_around(const File& file, Span span) {
  if (file.is_parsed() || file.format() != Format::map) return file.shared_from_this();
  TileStacks unused;
  const std::optional<GroupedMap> map =
      group_alike_objects(file.bytes(), file.map_header().objects, unused);
  if (!map) return file.all_objects();
  std::vector<Span> objects;
  for (const MapStretch& each : map->stretches) {
    if (each.objects.end >= span.begin && each.objects.begin <= span.end)
      objects.push_back(each.objects);
  }
  return file.excerpt_with(objects);
}

bool is_in_map_header(const File& file, uint32_t offset) {
  return file.format() == Format::map &&
         (offset < file.map_header().objects.begin || !file.map_header().is_closed);
}

bool is_in_prose(const File& file, uint32_t offset) {
  if (const Line* block = block_around(file, offset)) return block->field->key != "anim";
  const uint32_t start = line_at(file.bytes(), offset).whole.begin;
  const auto holds = [&](const Line& line) {
    return line.key.begin < start && line.value.contains(start);
  };
  if (is_in_map_header(file, offset)) return std::ranges::any_of(file.map_header().lines, holds);
  return std::ranges::any_of(file.parsed().blocks, [&](const Block& block) {
    return block.whole().contains(start) && std::ranges::any_of(block.lines, holds);
  });
}

}  // namespace arcsmith
