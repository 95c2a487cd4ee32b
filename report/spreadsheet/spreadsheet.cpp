#include "report/spreadsheet/spreadsheet.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "formats/image/image.hpp"
#include "formats/splices/arc_edit.hpp"
#include "game/items/item_power.hpp"
#include "report/loot/chances.hpp"
#include "report/words/figures.hpp"
#include "search/facets.hpp"
#include "search/row_loot.hpp"
#include "world/objects/masks.hpp"

namespace arcsmith {
namespace {

std::string loaded_field_text(const ObjectValues& values, const Field& field) {
  if (field.is_text()) return std::string(values.text(field.key));
  if (field.kind == ValueKind::real) return format_real(values.real(field.key));
  const int64_t number = values.number(field);
  if (field.kind == ValueKind::movement) return write_movement(number);
  if (field.kind == ValueKind::bits) return spell_bits(*field.table, number, ", ");
  const WordTable::Word* word =
      field.kind == ValueKind::choice ? field.table->find(number) : nullptr;
  return word != nullptr ? std::string(word->word) : std::to_string(number);
}

const Line* line_for_cell(const CatalogRow& row, const SheetColumn& column) {
  return find_line(*row.record.file, row.record.object(), column.key);
}

std::string field_cell_text(const CatalogRow& row, const SheetColumn& column) {
  if (column.field != nullptr && column.field->storage == Storage::field)
    return loaded_field_text(row.values, *column.field);
  const Line* line = line_for_cell(row, column);
  return line != nullptr ? written_value(*row.record.file, *line)
                         : std::string(row.values.pair(column.key));
}

std::string sets_of_face(const Snapshot& tree, std::string_view face) {
  std::vector<std::string> sets;
  for (const FaceSet& set : tree.face_sets()) {
    if (tree.find(Kind::image, image_key(face, set.name))) sets.emplace_back(set.name);
  }
  return join(sets, ", ");
}

Json exact_value(const SheetCell& cell, const SheetColumn& column) {
  const bool is_flag = column.field != nullptr && column.field->kind == ValueKind::flag;
  if (!column.is_numeric() && !is_flag) return cell.text;
  if (const std::optional<int64_t> whole = parse_integer(cell.text)) return *whole;
  const std::optional<double> real = parse_real(cell.text);
  return real ? Json(*real) : Json();
}

}  // namespace

std::string SheetCell::shown() const {
  if (!number) return replace_all(trim_right(text, "\n"), "\n", " ");
  if (const std::optional<int64_t> whole = parse_integer(text)) return with_thousands(*whole);
  return note.empty() ? text : mean_text(*number);
}

SheetReader::SheetReader(const Snapshot& tree, const LootValues* loot)
    : tree_(tree), loot_(loot), layers_(searched_layer_names(tree)), facts_(tree) {}

const Result<Estimate>* SheetReader::loot_of(const CatalogRow& row) const {
  if (loot_ == nullptr) return nullptr;
  const auto found = loot_->find(row.name);
  return found != loot_->end() ? &found->second : nullptr;
}

std::optional<double> SheetReader::number(const CatalogRow& row, const SheetColumn& column) const {
  using Is = SheetColumn::Is;
  if (!column.is_numeric()) return std::nullopt;
  if (column.is == Is::line)
    return line_of_row(row) > 0 ? std::optional<double>(line_of_row(row)) : std::nullopt;
  if (column.is == Is::power) return static_cast<double>(item_power_of(row.values).computed);
  if (column.is == Is::entries)
    return static_cast<double>(row.record.with(row.record.list().chain).chain().entries.size());
  if (column.is == Is::number_fact) return read_real(facts_.text(row, column.key));
  if (column.is == Is::facings) return row.record.animation().facings;
  if (column.is == Is::frames) return static_cast<double>(row.record.animation().frames.size());
  if (column.is == Is::loot) {
    const Result<Estimate>* mean = loot_of(row);
    return mean != nullptr && *mean ? std::optional((*mean)->value) : std::nullopt;
  }
  if (column.field->storage == Storage::field) return number_in(row, *column.field);
  return parse_real(field_cell_text(row, column));
}

std::string SheetReader::text(const CatalogRow& row, const SheetColumn& column) const {
  using Is = SheetColumn::Is;
  if (column.is == Is::name) return std::string(row.name);
  if (column.is == Is::what) return std::string(what_row_is(row));
  if (column.is == Is::file) return tree_.shown_path(row.record.file->origin());
  if (column.is == Is::folder) return row.folder;
  if (column.is == Is::layer) return std::string(layers_[row.record.file->layer()]);
  if (column.is == Is::sets) return sets_of_face(tree_, row.name);
  if (column.is == Is::field) return field_cell_text(row, column);
  if (column.is == Is::fact) return facts_.text(row, column.key);
  if (column.is == Is::number_fact) return fmt::format("{}", number(row, column).value_or(0));
  const std::optional<double> figure = number(row, column);
  return figure ? fmt::format("{:.{}f}", *figure, column.is == Is::loot ? 2 : 0) : "";
}

SheetCell SheetReader::cell(const CatalogRow& row, const SheetColumn& column) const {
  SheetCell cell{text(row, column), number(row, column)};
  if (column.is == SheetColumn::Is::field) cell.is_set = line_for_cell(row, column) != nullptr;
  if (const Result<Estimate>* mean = column.is == SheetColumn::Is::loot ? loot_of(row) : nullptr)
    cell.note = *mean ? "±" + mean_text((*mean)->margin) : mean->error().message;
  return cell;
}

Table SheetReader::table(std::span<const CatalogRow* const> rows,
                         std::span<const SheetColumn> columns) const {
  std::vector<Table::Column> headings;
  for (const SheetColumn& column : columns) {
    const bool is_field = !column.key.empty();
    headings.push_back(
        {column.id, is_field ? column.id : std::string(column.label), column.is_numeric()});
  }
  Table table(std::move(headings));
  for (const CatalogRow* row : rows) {
    std::vector<Table::Cell> cells;
    for (const SheetColumn& column : columns) {
      const SheetCell read = cell(*row, column);
      cells.emplace_back(read.shown(), exact_value(read, column));
    }
    table.add(std::move(cells));
  }
  return table;
}

Table facts_table(const Snapshot& tree, const CatalogRow& row) {
  FactReader reader(tree);
  Table table({{"key", "Key"}, {"value", "Value"}});
  for (const Fact& fact : facts_of(kind_of_row(row).value_or(Kind::map))) {
    const SheetCell cell{reader.text(row, fact.key)};
    if (!cell.text.empty()) table.add({fact.key, {cell.shown(), cell.text}});
  }
  return table;
}

void sort_sheet_rows(std::vector<const CatalogRow*>& rows, const SheetReader& reader,
                     const SheetColumn& column, bool descending) {
  struct Keyed {
    bool is_empty;
    std::pair<double, std::string> key;
    const CatalogRow* row;
  };
  std::vector<Keyed> keyed;
  keyed.reserve(rows.size());
  for (const CatalogRow* row : rows) {
    const std::optional<double> number = reader.number(*row, column);
    std::string text = column.is_numeric() ? "" : to_lower(reader.cell(*row, column).text);
    keyed.push_back({!number && text.empty(), {number.value_or(0), std::move(text)}, row});
  }
  std::ranges::stable_sort(keyed, [&](const Keyed& a, const Keyed& b) {
    if (a.is_empty != b.is_empty) return b.is_empty;
    return descending ? b.key < a.key : a.key < b.key;
  });
  std::ranges::transform(keyed, rows.begin(), &Keyed::row);
}

std::vector<LootCase> sheet_loot_cases(const Snapshot& tree,
                                       std::span<const CatalogRow* const> rows,
                                       const LootCase& model) {
  std::vector<LootCase> cases;
  for (const CatalogRow* row : rows) {
    if (std::optional<LootCase> loot = loot_case_of(tree, *row, model))
      cases.push_back(std::move(*loot));
  }
  return cases;
}

}  // namespace arcsmith
