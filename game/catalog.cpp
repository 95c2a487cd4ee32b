#include "catalog.hpp"

#include <algorithm>
#include <optional>

#include "appearance.hpp"
#include "arc_edit.hpp"
#include "archetypes.hpp"
#include "catalog_rows.hpp"
#include "change.hpp"
#include "load_object.hpp"
#include "text.hpp"

namespace arcsmith {
namespace {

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

// An object's row also depends on materials, artifacts and animations, wherever they are.
bool can_reach_other_files(const FileDelta& delta) {
  const auto defines_only_for_itself = [](const FilePtr& file) {
    return !file || file->format() == Format::treasures ||
           (file->format() == Format::archetypes && file->parsed().animations.empty());
  };
  return !defines_only_for_itself(delta.before) || !defines_only_for_itself(delta.after);
}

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

void renew_rows_of(const Snapshot& tree, const FileDelta& delta, std::vector<CatalogRow>& rows) {
  for (const Definition& definition : delta.after->definitions()) {
    const auto row = std::ranges::lower_bound(rows, definition.name, {}, &CatalogRow::name);
    if (definition.kind == Kind::archetype && row != rows.end() &&
        row->record == Record{delta.before.get(), definition.record})
      *row = catalog_row(tree, Kind::archetype,
                         {definition.name, {delta.after.get(), definition.record}});
  }
}

// The pairs at each place that are not one File, even if their bytes are equal. Nothing unless both
// snapshots have the same paths.
std::optional<FileDeltas> replaced_files(const Snapshot& before, const Snapshot& tree) {
  if (before.files().size() != tree.files().size()) return std::nullopt;
  FileDeltas replaced;
  for (size_t i = 0; i < tree.files().size(); ++i) {
    if (before.files()[i] == tree.files()[i]) continue;
    if (before.files()[i]->origin() != tree.files()[i]->origin()) return std::nullopt;
    replaced.push_back({before.files()[i], tree.files()[i]});
  }
  return replaced;
}

}  // namespace

CatalogRow catalog_row(const Snapshot& tree, Kind kind, const NamedRecord& named) {
  const Record record = named.record;
  CatalogRow row{named.name, record, {}, std::string(folder_of(record.file->path()))};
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
  const std::optional<FileDeltas> replaced =
      kind == Kind::archetype ? replaced_files(before, tree) : std::nullopt;
  if (replaced && std::ranges::all_of(*replaced, defines_the_same) &&
      std::ranges::none_of(*replaced, can_reach_other_files)) {
    for (const FileDelta& delta : *replaced) renew_rows_of(tree, delta, older);
    return older;
  }
  // A list wears the face of an archetype.
  if (kind == Kind::list || std::ranges::any_of(compare_files(before, tree), can_reach_other_files))
    older.clear();
  return catalog_reusing(tree, kind, std::move(older));
}

std::vector<CatalogRow> catalog_of_files(const Snapshot& tree) {
  std::vector<CatalogRow> rows;
  for (const FilePtr& file : tree.files()) {
    if (file->format() == Format::image) continue;
    rows.push_back({file_name_of(file->path()),
                    {file.get(), kNoRecord},
                    {},
                    std::string(folder_of(file->path()))});
  }
  return rows;
}

}  // namespace arcsmith
