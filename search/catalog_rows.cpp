#include "search/catalog_rows.hpp"

#include <algorithm>
#include <span>

#include "base/text.hpp"
#include "formats/image/image.hpp"
#include "workspace/snapshot.hpp"

namespace arcsmith {

std::optional<Kind> kind_of_row(const CatalogRow& row) {
  if (row.record.index == kNoRecord) return std::nullopt;
  const File& file = *row.record.file;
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
  if (kind == Kind::artifact) return rows;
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
  return kind && kind != Kind::artifact && kind != Kind::image &&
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
  return !kind || kind == Kind::image ||
         !found->second.records.contains(row.record.file->text(extent_of(*kind, row.record)));
}

}  // namespace arcsmith
