#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <iterator>

#include "base/closest.hpp"
#include "base/text.hpp"
#include "game/items/item_power.hpp"
#include "report/spreadsheet/spreadsheet.hpp"
#include "search/facets.hpp"
#include "search/query_terms.hpp"

namespace arcsmith {
namespace {

constexpr std::string_view kDisplayName = "display_name";

bool holds_objects(std::optional<Kind> kind) {
  return kind == Kind::archetype || kind == Kind::artifact;
}

SheetColumn column_of_field(const Field& field) {
  return {SheetColumn::Is::field, std::string(field.key == "name" ? kDisplayName : field.key),
          std::string(field.key), &field, field.label};
}

SheetColumn column_of_fact(const Fact& fact) {
  return {fact.is == Fact::Is::number ? SheetColumn::Is::number_fact : SheetColumn::Is::fact,
          std::string(fact.key == "name" ? kDisplayName : fact.key), std::string(fact.key), nullptr,
          fact.key};
}

std::vector<SheetColumn> worked_out_columns(std::optional<Kind> kind) {
  using Is = SheetColumn::Is;
  std::vector<SheetColumn> columns;
  const auto add = [&](bool applies, Is is, const char* id, std::string_view label) {
    if (applies) columns.push_back({.is = is, .id = id, .label = label});
  };
  add(true, Is::name, "name", "Name");
  add(true, Is::what, "is", "Is");
  add(true, Is::file, "file", "File");
  add(true, Is::line, "line", "Line");
  add(true, Is::folder, "folder", "Folder");
  add(true, Is::layer, "layer", "Layer");
  add(holds_objects(kind), Is::power, "computed_power", "Computed power");
  add(kind == Kind::list, Is::entries, "entries", "Entries");
  add(kind == Kind::archetype || kind == Kind::list || kind == Kind::map, Is::loot, "loot_value",
      "Mean loot value");
  add(kind == Kind::animation, Is::facings, "facings", "Facings");
  add(kind == Kind::animation, Is::frames, "frames", "Frames");
  add(kind == Kind::face, Is::sets, "sets", "Face sets");
  return columns;
}

// Adds columns for numbers that at least a quarter of the rows have. `those_balanced` chooses
// between the numbers that authors usually balance and all others.
void add_common_figures(std::span<const CatalogRow* const> rows, std::vector<SheetColumn>& columns,
                        bool those_balanced) {
  constexpr size_t kMostColumns = 10;
  constexpr std::array<std::string_view, 12> kFirst = {"level", "exp",    "hp",    "maxhp",
                                                       "ac",    "wc",     "dam",   "speed",
                                                       "value", "weight", "magic", "item_power"};
  std::vector<size_t> counts(schema().fields().size());
  for (const CatalogRow* row : rows) {
    for (const ObjectValues::Entry& entry : row->values.fields()) ++counts[entry.field->index];
  }
  std::vector<SheetColumn> figures;
  for (const Field& field : schema().fields()) {
    const SheetColumn column = column_of_field(field);
    if (column.is_numeric() && counts[field.index] > 0 && counts[field.index] * 4 >= rows.size() &&
        std::ranges::count(columns, column) == 0)
      figures.push_back(column);
  }
  std::ranges::stable_sort(figures, {}, [&](const SheetColumn& column) {
    return std::pair(std::ranges::find(kFirst, column.key),
                     rows.size() - counts[column.field->index]);
  });
  for (const SheetColumn& column : figures) {
    if (columns.size() < kMostColumns &&
        (std::ranges::count(kFirst, column.key) > 0) == those_balanced)
      columns.push_back(column);
  }
}

}  // namespace

bool SheetColumn::is_numeric() const {
  if (is != Is::field) return is == Is::line || (is >= Is::power && is <= Is::number_fact);
  return field != nullptr && (field->kind == ValueKind::integer || field->kind == ValueKind::real);
}

std::vector<SheetColumn> sheet_columns(std::optional<Kind> kind) {
  std::vector<SheetColumn> columns = worked_out_columns(kind);
  if (kind && has_facts(kind))
    std::ranges::transform(facts_of(*kind), std::back_inserter(columns), column_of_fact);
  if (!holds_objects(kind)) return columns;
  for (const std::string_view key : schema().keys()) {
    const Field* field = schema().describe(key);
    if (field != nullptr && key != "anim") columns.push_back(column_of_field(*field));
  }
  return columns;
}

Result<SheetColumn> sheet_column(std::string_view id, std::optional<Kind> kind,
                                 std::span<const CatalogRow> catalog) {
  const std::vector<SheetColumn> known = sheet_columns(kind);
  std::vector<std::string_view> ids;
  for (const SheetColumn& column : known) {
    if (equal_ignoring_case(column.id, id)) return column;
    ids.emplace_back(column.id);
  }
  if (has_own_key(catalog, id))
    return SheetColumn{.is = SheetColumn::Is::field, .id = std::string(id), .key = std::string(id)};
  return Error{fmt::format("no column is named '{}'{}", id, did_you_mean(best_guess(id, ids)))};
}

Result<SheetColumn> placed_column(const Snapshot& tree, std::string_view id) {
  if (const std::optional<Fact> fact = find_fact(Kind::archetype, id)) return column_of_fact(*fact);
  Result<SheetColumn> column = sheet_column(id, Kind::archetype, {});
  if (column && column->is == SheetColumn::Is::loot)
    return Error{"objects have no such column; 'arcsmith loot ADDRESS' rolls one of them"};
  if (column || !is_key_in_a_map(tree, id)) return column;
  return SheetColumn{.is = SheetColumn::Is::field, .id = std::string(id), .key = std::string(id)};
}

std::vector<SheetColumn> usual_columns(std::string_view query, std::optional<Kind> kind,
                                       std::span<const CatalogRow* const> rows) {
  using Is = SheetColumn::Is;
  const std::vector<SheetColumn> worked_out = worked_out_columns(kind);
  std::vector<SheetColumn> columns;
  if (!holds_objects(kind)) {
    std::ranges::copy_if(worked_out, std::back_inserter(columns), [](const SheetColumn& column) {
      return column.is < Is::line || column.is > Is::layer;
    });
    return columns;
  }
  columns.push_back(worked_out.front());
  const std::vector<QueryTerm> terms = query_terms(query);
  const bool all_must_hold = terms.size() == query_tokens(query).size();
  for (const QueryTerm& term : terms) {
    const Field* field = schema().find(term.key == "has" ? term.value : term.key);
    // After "race=goblin" every row would say the same.
    if (field == nullptr || field->storage == Storage::syntax ||
        (term.relation == "=" && !term.negated && all_must_hold))
      continue;
    if (std::ranges::count(columns, column_of_field(*field)) == 0)
      columns.push_back(column_of_field(*field));
  }
  add_common_figures(rows, columns, true);
  const auto most_rows = [&](const auto& holds) {
    return std::ranges::count_if(
               rows, [&](const CatalogRow* row) { return static_cast<bool>(holds(row->values)); }) *
               2 >
           std::ssize(rows);
  };
  // Rows of many types share few numbers.
  const bool is_mixed = columns.size() <= 2;
  for (const SheetColumn& column : worked_out) {
    if ((column.is == Is::power && most_rows(counts_when_worn)) ||
        (column.is == Is::loot && most_rows(rolls_a_list)) ||
        ((column.is == Is::what || column.is == Is::folder) && is_mixed))
      columns.push_back(column);
  }
  add_common_figures(rows, columns, false);
  return columns;
}

}  // namespace arcsmith
