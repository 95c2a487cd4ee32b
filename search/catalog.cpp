#include "search/catalog.hpp"

#include <algorithm>
#include <span>

#include "base/text.hpp"
#include "formats/image/image.hpp"
#include "formats/splices/arc_edit.hpp"
#include "game/crafting/crafting.hpp"
#include "world/formulae/formulae.hpp"
#include "world/objects/archetypes.hpp"
#include "world/objects/load_object.hpp"
#include "world/pictures/appearance.hpp"

namespace arcsmith {
namespace {

// If this holds, each row keeps its place, and no other definition comes to win.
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

std::vector<NamedRecord> formulae_that_count(const Snapshot& tree) {
  std::vector<NamedRecord> records;
  for (const Formula& formula : formulae_of(tree)) {
    const Record record = formula.record;
    records.push_back({name_of_formula(record.file->bytes(), record.block()), record});
  }
  return records;
}

std::vector<CatalogRow> catalog_reusing(const Snapshot& tree, Kind kind,
                                        std::vector<CatalogRow> older) {
  // Artifacts never override each other.
  std::vector<NamedRecord> records = kind == Kind::artifact ? tree.all(kind) : tree.winners(kind);
  if (kind == Kind::formula) records = formulae_that_count(tree);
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
  if (kind == Kind::map) {
    row.folder = folder_of(record.file->path());
    row.values.set_text("name", record.file->map_header().text(record.file->bytes(), "name"));
  }
  if (kind == Kind::dialog) row.folder = folder_of(record.file->path());
  if (kind == Kind::formula) {
    const std::vector<CraftedItem> products = products_of(tree, formula_of(record));
    if (!products.empty()) row.face = products.front().face;
    row.values.set_text("name", products.empty() ? std::string(row.name) : products.front().name());
  }
  if (kind == Kind::quest) {
    row.face = block_value(record, "face");
    row.values.set_text("name", block_value(record, "title"));
  }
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
    // A list or a formula wears the face of an archetype.
    return kind == Kind::list || kind == Kind::formula
               ? delta.format() != Format::treasures && delta.format() != Format::map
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
    return !file || file->format() == Format::treasures || file->format() == Format::map ||
           file->format() > Format::plain ||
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

std::optional<Kind> kind_of_row(const CatalogRow& row) {
  if (row.record.index == kNoRecord) return std::nullopt;
  const File& file = *row.record.file;
  if (file.format() == Format::map) return &file == &file.whole() ? Kind::map : Kind::archetype;
  if (is_side_file(file.format())) return file.syntax().defines;
  const auto index = static_cast<size_t>(row.record.index);
  // A file can hold two kinds. Only an object has values, and a name lies in its own record.
  const std::vector<Animation>& animations = file.parsed().animations;
  if (row.values.fields().empty() && index < animations.size() &&
      file.text(animations[index].name).data() == row.name.data())
    return Kind::animation;
  if (file.format() == Format::image) return Kind::image;
  if (file.format() == Format::treasures) return Kind::list;
  if (file.format() == Format::faces) return Kind::face;
  return file.format() == Format::artifacts ? Kind::artifact : Kind::archetype;
}

bool is_object_row(const CatalogRow& row) {
  const std::optional<Kind> kind = kind_of_row(row);
  return kind == Kind::archetype || kind == Kind::artifact;
}

std::vector<CatalogRow> shadowed_rows(const Snapshot& tree, Kind kind) {
  std::vector<CatalogRow> rows;
  if (kind == Kind::artifact || kind == Kind::formula) return rows;
  for (const std::string_view name : tree.redefined_names(kind)) {
    const std::vector<Record> records = tree.definitions(kind, name);
    for (const Record record : std::span(records).subspan(1)) {
      if (kind == Kind::archetype && record.object().role == Role::part) continue;
      const auto own = std::ranges::find_if(
          record.file->definitions(),
          [&](const Definition& each) { return each.kind == kind && each.record == record.index; });
      rows.push_back(catalog_row(tree, kind, {own->name, record}));
    }
  }
  return rows;
}

bool is_shadowed(const Snapshot& tree, const CatalogRow& row) {
  const std::optional<Kind> kind = kind_of_row(row);
  return kind && kind != Kind::artifact && kind != Kind::formula && kind != Kind::image &&
         tree.find(*kind, row.name) != row.record;
}

WholeCatalog::WholeCatalog(const Snapshot& tree, std::optional<Kind> kind)
    : rows_(kind ? catalog_of(tree, *kind) : catalog_of_files(tree)) {
  if (kind != Kind::face) return;
  std::unordered_set<std::string_view> seen;
  for (const CatalogRow& row : rows_) seen.insert(row.name);
  for (const NamedRecord& image : tree.winners(Kind::image)) {
    const auto named = image_name_of(file_name_of(image.record.file->path()));
    if (!named || seen.contains(named->face)) continue;
    const std::string_view name = face_names_.emplace_back(named->face);
    seen.insert(name);
    rows_.push_back(catalog_row(tree, Kind::face, {name, image.record}));
  }
  std::ranges::sort(rows_, {}, &CatalogRow::name);
}

bool have_same_faces(const Snapshot& a, const Snapshot& b) {
  const auto has_none = [](const File& file) {
    return file.format() != Format::image && file.format() != Format::faces;
  };
  return std::ranges::equal(a.files(), b.files(), [&](const FilePtr& one, const FilePtr& other) {
    return one == other || (has_none(*one) && has_none(*other));
  });
}

UnsavedRows::UnsavedRows(const FileDeltas& unsaved) {
  for (const FileDelta& delta : unsaved) {
    Saved& saved = saved_[delta.after.get()] = {delta.before};
    if (!delta.before) continue;
    for (const Definition& each : delta.before->definitions())
      saved.records.insert(
          delta.before->text(extent_of(each.kind, {delta.before.get(), each.record})));
  }
}

bool UnsavedRows::operator()(const CatalogRow& row) const {
  const auto found = saved_.find(row.record.file);
  if (found == saved_.end()) return false;
  const std::optional<Kind> kind = kind_of_row(row);
  return !kind || kind == Kind::image || is_file_kind(*kind) ||
         !found->second.records.contains(row.record.file->text(extent_of(*kind, row.record)));
}

}  // namespace arcsmith
