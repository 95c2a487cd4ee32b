#include "unsaved_rows.hpp"

#include <algorithm>

#include "catalog_rows.hpp"
#include "record_extent.hpp"

namespace arcsmith {

UnsavedRows::UnsavedRows(const FileDeltas& unsaved) {
  for (const FileDelta& delta : unsaved) saved_.emplace(delta.after.get(), delta.before);
}

bool UnsavedRows::operator()(const CatalogRow& row) const {
  const auto found = saved_.find(row.record.file);
  if (found == saved_.end()) return false;
  const File* saved = found->second.get();
  const std::optional<Kind> kind = kind_of_row(row);
  if (saved == nullptr || !kind || kind == Kind::image) return true;
  const std::string_view text = row.record.file->text(extent_of(*kind, row.record));
  return std::ranges::none_of(saved->definitions(), [&](const Definition& each) {
    return each.kind == kind && each.name == row.name &&
           saved->text(extent_of(each.kind, {saved, each.record})) == text;
  });
}

}  // namespace arcsmith
