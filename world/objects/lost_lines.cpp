#include "world/objects/lost_lines.hpp"

#include <fmt/core.h>

#include "base/numbers.hpp"
#include "formats/splices/arc_edit.hpp"
#include "world/objects/archetypes.hpp"
#include "world/objects/artifacts.hpp"
#include "world/objects/load_object.hpp"

namespace arcsmith {

namespace {

void add_early_artifact(const Snapshot& tree, Record object, std::vector<LostLine>& lost) {
  const File& file = *object.file;
  const Line* line = find_line(file, object.object(), "artifact");
  if (line == nullptr) return;
  const ObjectValues item = load_without_inventory(tree, object);
  const Record artifact = find_artifact(tree, file.text(line->value), item, object.object_name());
  if (!artifact || item.text("artifact") == file.text(line->value)) return;
  const Record archetype = tree.find(Kind::archetype, object.object_name());
  const bool is_artifact_late = !archetype || !loads_before(artifact.file->origin(), file.origin());
  lost.push_back(
      {{line->key.begin, line->value.end},
       fmt::format("the server reads {} in {} only after this line, so the item stays a plain one",
                   is_artifact_late ? "the artifact" : fmt::format("'{}'", object.object_name()),
                   (is_artifact_late ? artifact : archetype).file->path())});
}

// The server rebuilds the item from the lines that differed from a blank object.
void add_early_zeroes(const Snapshot& tree, Record item, std::vector<LostLine>& lost) {
  if (item.object().role != Role::item || !archetype_comes_later(tree, item)) return;
  const Record archetype = tree.find(Kind::archetype, item.object_name());
  for (const Line& line : item.object().lines) {
    if (line.field == nullptr || line.field->storage != Storage::field || line.field->is_text() ||
        parse_real(item.file->text(line.value)) != 0)
      continue;
    const auto usual = written_value_of(*archetype.file, archetype.object(), line.field->key);
    if (!usual || parse_real(*usual) == 0) continue;
    lost.push_back(
        {{line.key.begin, line.value.end},
         fmt::format("the server reads '{}' in {} only after this item, and then loses a 0",
                     item.object_name(), archetype.file->path())});
  }
}

}  // namespace

std::vector<LostLine> lines_read_too_early(const Snapshot& tree, Record object) {
  std::vector<LostLine> lost;
  if (object.file->format() != Format::archetypes) return lost;
  add_early_artifact(tree, object, lost);
  add_early_zeroes(tree, object, lost);
  return lost;
}

}  // namespace arcsmith
