#include "edits/facts/set_fact.hpp"

#include <fmt/core.h>

#include <optional>
#include <string>

#include "edits/blocks/edit_block.hpp"
#include "edits/fields/bulk_edit.hpp"
#include "edits/maps/edit_map.hpp"
#include "search/facts.hpp"

namespace arcsmith {

Result<Change> set_fact(const Snapshot& tree, const CatalogRow& row, std::string_view key,
                        std::string_view typed) {
  const Kind kind = kind_of_row(row).value_or(Kind::map);
  const std::optional<Fact> fact = find_fact(kind, key);
  Result<std::string> value = std::string(typed_text(typed));
  if (fact && fact->is == Fact::Is::number) {
    const double now = read_real(FactReader(tree).text(row, key));
    value = typed_number(typed, now, key == "shopgreed");
    if (value && is_arithmetic(typed) && read_real(*value) == now) return Change();
  }
  if (!value) return value.error();
  return kind == Kind::map ? set_map_header(tree, *row.record.file, key, *value)
                           : set_block_field(tree, row.record, key, *value);
}

Result<Change> set_facts(const Snapshot& tree, std::span<const CatalogRow* const> rows,
                         std::string_view key, std::string_view typed) {
  Change all(fmt::format("Edit {}", key));
  for (const CatalogRow* row : rows) {
    const Result<Change> one = set_fact(tree, *row, key, typed);
    if (!one) return cell_refusal(key, row->name, one.error().message);
    for (const auto& [file, splices] : one->edits()) all.edit(*file, splices);
  }
  return all;
}

}  // namespace arcsmith
