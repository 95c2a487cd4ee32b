#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "game/loot/simulate.hpp"
#include "report/words/table.hpp"
#include "search/catalog.hpp"
#include "search/facts.hpp"

// Records as the rows of a spreadsheet, for `find` and the editor's Table.
namespace arcsmith {

struct SheetColumn {
  // Those before `field` are worked out, and so cannot be edited.
  enum class Is : uint8_t {
    name,
    what,
    file,
    line,
    folder,
    layer,
    power,
    loot,
    entries,
    facings,
    frames,
    number_fact,
    fact,
    sets,
    field
  };

  Is is = Is::name;
  std::string id;  // As users name it: the field's key, but "display_name" for the field "name".
  std::string key;
  const Field* field = nullptr;  // Null for a key that the server does not know.
  std::string_view label;

  bool is_numeric() const;
  bool operator==(const SheetColumn&) const = default;
};

// The columns that rows of the kind can have, but for keys of the content's own. Files have no
// kind.
std::vector<SheetColumn> sheet_columns(std::optional<Kind> kind);
Result<SheetColumn> sheet_column(std::string_view id, std::optional<Kind> kind,
                                 std::span<const CatalogRow> catalog);
// The same for objects in maps.
Result<SheetColumn> placed_column(const Snapshot& tree, std::string_view id);
// The name, the fields that the query tests, and the figures that tell these rows apart.
std::vector<SheetColumn> usual_columns(std::string_view query, std::optional<Kind> kind,
                                       std::span<const CatalogRow* const> rows);

struct SheetCell {
  std::string text;  // As `set` takes it.
  std::optional<double> number;
  bool is_set = true;  // Otherwise it shows a default.
  std::string note;    // The interval of a sampled figure, or why there is none.

  // With thousands separators.
  std::string shown() const;
};

class SheetReader {
 public:
  // Without `loot` that column is empty.
  SheetReader(const Snapshot& tree, const LootValues* loot);

  SheetCell cell(const CatalogRow& row, const SheetColumn& column) const;
  // The number in a numeric column, which is quicker to get than the whole cell.
  std::optional<double> number(const CatalogRow& row, const SheetColumn& column) const;
  Table table(std::span<const CatalogRow* const> rows, std::span<const SheetColumn> columns) const;

 private:
  std::string text(const CatalogRow& row, const SheetColumn& column) const;
  const Result<Estimate>* loot_of(const CatalogRow& row) const;

  const Snapshot& tree_;
  const LootValues* loot_;
  std::vector<std::string_view> layers_;
  mutable FactReader facts_;
};

// A row for each fact that a map, a quest or a formula has.
Table facts_table(const Snapshot& tree, const CatalogRow& row);

// Keeps the order of rows that are equal. Those without a number come last.
void sort_sheet_rows(std::vector<const CatalogRow*>& rows, const SheetReader& reader,
                     const SheetColumn& column, bool descending);

// The cases that the "loot_value" column of these rows needs.
std::vector<LootCase> sheet_loot_cases(const Snapshot& tree,
                                       std::span<const CatalogRow* const> rows,
                                       const LootCase& model);

}  // namespace arcsmith
