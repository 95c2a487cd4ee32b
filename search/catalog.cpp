#include "search/catalog.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "formats/splices/arc_edit.hpp"
#include "search/catalog_rows.hpp"
#include "workspace/snapshot.hpp"
#include "world/objects/archetypes.hpp"
#include "world/objects/load_object.hpp"
#include "world/pictures/appearance.hpp"

namespace arcsmith {
namespace {

// Then each row keeps its place, and no other definition comes to win.
bool defines_the_same(const FileDelta& delta) {
  if (!delta.before || !delta.after) return false;
  const auto role_of = [](const FilePtr& file, const Definition& each) {
    return each.kind == Kind::archetype ? file->parsed().objects[each.record].role : Role::head;
  };
  return std::ranges::equal(delta.before->definitions(), delta.after->definitions(),
                            [&](const Definition& was, const Definition& is) {
                              return was.kind == is.kind && was.name == is.name &&
                                     was.record == is.record &&
                                     role_of(delta.before, was) == role_of(delta.after, is);
                            });
}

// That of the first archetype that the list names.
std::string face_for_list(const Snapshot& tree, Record list) {
  for (const int entry : list.with(list.list().chain).chain().entries) {
    const Line* named = list.file->last_line(list.with(entry).entry().lines, "arch");
    const Record archetype =
        named ? tree.find(Kind::archetype, list.file->text(named->value)) : Record();
    if (!archetype) continue;
    const ObjectValues values = load_object(tree, archetype);
    if (!values.flag("invisible")) return face_of(tree, archetype, values);
  }
  return "";
}

std::vector<CatalogRow> catalog_reusing(const Snapshot& tree, Kind kind,
                                        std::vector<CatalogRow> older) {
  // Artifacts never override each other.
  std::vector<NamedRecord> records = kind == Kind::artifact ? tree.all(kind) : tree.winners(kind);
  if (kind == Kind::archetype) {
    records = head_archetypes(tree);
  } else {
    std::ranges::stable_sort(records, {}, &NamedRecord::name);
  }
  std::vector<CatalogRow> rows;
  rows.reserve(records.size());
  auto old = older.begin();
  for (const NamedRecord& named : records) {
    while (old != older.end() && old->name < named.name) ++old;
    const bool unchanged = old != older.end() && old->record == named.record;
    rows.push_back(unchanged ? std::move(*old++) : catalog_row(tree, kind, named));
  }
  return rows;
}

void renew_row(const Snapshot& tree, const ReplacedArchetype& archetype,
               std::vector<CatalogRow>& rows) {
  const auto row = std::ranges::lower_bound(rows, archetype.is.name, {}, &CatalogRow::name);
  if (row == rows.end() || row->record != archetype.was.record) return;
  if (archetype.differs()) {
    *row = catalog_row(tree, Kind::archetype, archetype.is);
  } else {
    row->name = archetype.is.name;
    row->record = archetype.is.record;
  }
}

}  // namespace

CatalogRow catalog_row(const Snapshot& tree, Kind kind, const NamedRecord& named) {
  const Record record = named.record;
  CatalogRow row{
      named.name, record, {}, std::string(folder_of(tree.relative_path(record.file->origin())))};
  if (kind == Kind::list) row.face = face_for_list(tree, record);
  if (kind == Kind::face) row.face = named.name;
  if (kind == Kind::animation && !record.animation().frames.empty())
    row.face = record.file->text(record.animation().frames.front());
  if (kind != Kind::archetype && kind != Kind::artifact) return row;
  row.values = load_object(tree, record);
  row.face = face_of(tree, record, row.values);
  if (const Line* folder = find_line(*record.file, record.object(), "editor_folder")) {
    row.folder = record.file->text(folder->value);
  }
  return row;
}

std::vector<CatalogRow> catalog_of(const Snapshot& tree, Kind kind) {
  return catalog_reusing(tree, kind, {});
}

std::vector<CatalogRow> updated_catalog(const Snapshot& tree, Kind kind, const Snapshot& before,
                                        std::vector<CatalogRow> older) {
  // Most keystrokes change one value, and so only the rows of one file.
  if (const auto replaced = kind == Kind::archetype && !older.empty()
                                ? archetypes_after_values(before, tree)
                                : std::nullopt) {
    for (const ReplacedArchetype& archetype : *replaced) renew_row(tree, archetype, older);
    return older;
  }
  const auto reaches_other_rows = [&](const FileDelta& delta) {
    // A list wears the face of an archetype.
    return kind == Kind::list ? delta.format() != Format::treasures && delta.format() != Format::map
                              : can_reach_other_files(delta);
  };
  if (std::ranges::any_of(compare_files(before, tree), reaches_other_rows)) older.clear();
  return catalog_reusing(tree, kind, std::move(older));
}

std::vector<CatalogRow> catalog_of_files(const Snapshot& tree) {
  std::vector<CatalogRow> rows;
  for (const FilePtr& file : tree.files()) {
    if (file->format() == Format::image) continue;
    rows.push_back({file_name_of(file->path()),
                    {file.get(), kNoRecord},
                    {},
                    std::string(folder_of(tree.relative_path(file->origin())))});
  }
  return rows;
}

bool can_reach_other_files(const FileDelta& delta) {
  const auto defines_only_for_itself = [](const FilePtr& file) {
    return !file || file->format() == Format::treasures ||
           (file->format() == Format::map && file->definitions().empty()) ||
           (file->format() == Format::archetypes && file->parsed().animations.empty());
  };
  return !defines_only_for_itself(delta.before) || !defines_only_for_itself(delta.after);
}

bool ReplacedArchetype::differs() const {
  const auto text_of = [](Record record) {
    return record.file->text(extent_of(Kind::archetype, record));
  };
  return text_of(was.record) != text_of(is.record);
}

std::optional<std::vector<ReplacedArchetype>> archetypes_after_values(const Snapshot& before,
                                                                      const Snapshot& after) {
  const std::optional<std::vector<size_t>> places = replaced_places(before.files(), after.files());
  if (!places) return std::nullopt;
  std::vector<ReplacedArchetype> archetypes;
  for (const size_t place : *places) {
    const FileDelta delta{before.files()[place], after.files()[place]};
    if (!defines_the_same(delta) || can_reach_other_files(delta)) return std::nullopt;
    auto was = delta.before->definitions().begin();
    for (const Definition& is : delta.after->definitions()) {
      if (is.kind == Kind::archetype) {
        archetypes.push_back({{was->name, {delta.before.get(), was->record}},
                              {is.name, {delta.after.get(), is.record}}});
      }
      ++was;
    }
  }
  return archetypes;
}

}  // namespace arcsmith
