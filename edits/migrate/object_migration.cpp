#include "edits/migrate/object_migration.hpp"

#include <fmt/core.h>

#include <vector>

#include "edits/migrate/conversion.hpp"
#include "search/text_place.hpp"
#include "world/objects/archetypes.hpp"
#include "world/other_game.hpp"

namespace arcsmith {

namespace {

// With all that belong to it.
std::vector<Record> object_that_opens_at(const File& excerpt, uint32_t offset) {
  std::vector<Record> members;
  for (int index = 0; index <= last_index(excerpt.parsed().objects); ++index) {
    if (outermost_object({&excerpt, index}).object().opening.begin == offset)
      members.push_back({&excerpt, index});
  }
  return members;
}

}  // namespace

Result<Change> migrate_object(const SnapshotPtr& tree, Record object) {
  // No conversion edits what stands before the object, so it stays where it is.
  const uint32_t offset = outermost_object(object).object().opening.begin;
  SnapshotPtr after = tree;
  FilePtr excerpt = object.file->shared_from_this();
  std::vector<Record> members = object_that_opens_at(*excerpt, offset);
  for (const Conversion& conversion : all_conversions()) {
    const Change change = ConversionRun(*after, conversion, {}, members).run().change;
    if (change.empty()) continue;
    const Result<SnapshotPtr> next = apply_change(after, change);
    if (!next) return next.error();
    after = *next;
    excerpt = excerpt_around(*after->file(object.file->origin()), {offset, offset});
    members = object_that_opens_at(*excerpt, offset);
  }
  if (after == tree) return Change();
  if (std::optional<std::string> why = other_game(*tree)) return Error{std::move(*why)};
  return change_between(*tree, *after,
                        fmt::format("Migrate '{}'", outermost_object(object).object_name()));
}

}  // namespace arcsmith
