#include "search/unsaved_rows.hpp"

#include "search/catalog_rows.hpp"
#include "workspace/record_extent.hpp"

namespace arcsmith {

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
