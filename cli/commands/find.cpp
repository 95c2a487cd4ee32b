#include <algorithm>

#include "base/text.hpp"
#include "cli/core/content.hpp"
#include "cli/core/printing.hpp"
#include "cli/options/loot_options.hpp"
#include "report/spreadsheet/spreadsheet.hpp"
#include "search/facets.hpp"
#include "search/query.hpp"

namespace arcsmith {
namespace {

struct FindLayout {
  std::vector<SheetColumn> columns;
  std::optional<SheetColumn> sorted_by;

  bool needs_loot() const {
    return std::ranges::count(columns, SheetColumn::Is::loot, &SheetColumn::is) > 0 ||
           (sorted_by && sorted_by->is == SheetColumn::Is::loot);
  }
};

Result<FindLayout> read_find_layout(const Arguments& arguments, std::optional<Kind> kind,
                                    std::span<const CatalogRow> catalog) {
  std::vector<std::string> ids = arguments.list("--columns");
  if (ids.empty()) ids = {"is", "file", "line"};
  ids.insert(ids.begin(), "name");
  FindLayout layout;
  for (const std::string& id : ids) {
    const Result<SheetColumn> column = sheet_column(id, kind, catalog);
    if (!column) return column.error();
    if (std::ranges::count(layout.columns, *column) == 0) layout.columns.push_back(*column);
  }
  if (!arguments.has("--sort")) return layout;
  const Result<SheetColumn> column = sheet_column(arguments.text("--sort"), kind, catalog);
  if (!column) return column.error();
  layout.sorted_by = *column;
  return layout;
}

Result<LootValues> loot_of_found(const Arguments& arguments, const Console& console,
                                 const Snapshot& tree, std::span<const CatalogRow* const> rows) {
  const Result<Sampling> sampling = read_sampling_at_difficulty(arguments);
  if (!sampling) return sampling.error();

  Progress progress;
  Result<LootValues> values = with_progress_bar(console, progress, [&] {
    return mean_loot_values(tree, sheet_loot_cases(tree, rows, sampling->model),
                            {progress, sampling->threads});
  });
  if (!values) return values;
  for (const auto& [name, mean] : *values) {
    if (!mean) console.warning(name + " has no loot value: " + mean.error().message);
  }
  return values;
}

void print_found(const Arguments& arguments, const Console& console, const Table& table) {
  if (arguments.wants("json")) return console.out.line(table.json().dump());
  if (wants_rows(arguments)) return print_rows(arguments, console, table);
  if (!table.empty()) console.out.write(table.text(console.out.style));
}

Result<Exit> run_find(const Arguments& arguments, const Console& console) {
  const auto tree = open_content(arguments, console, {.sweeps = true});
  if (!tree) return tree.error();
  const std::optional<Kind> kind = searched_kind(arguments.text("--kind"));
  const WholeCatalog whole(**tree, kind);
  const std::vector<CatalogRow>& catalog = whole.rows();
  const std::string text = join(arguments.all("QUERY"), " ");
  const QueryScope scope{tree->get(), catalog};
  const Result<Query> query = Query::parse(text, scope);
  if (!query) return query.error();
  const Result<FindLayout> layout = read_find_layout(arguments, kind, catalog);
  if (!layout) return layout.error();

  std::vector<const CatalogRow*> rows = query->rows_of(catalog);
  std::erase_if(rows, [&](const CatalogRow* row) {
    return !arguments.here.covers(row->record.file->origin());
  });
  const Result<LootValues> loot = loot_of_found(
      arguments, console, **tree, std::span(rows).first(layout->needs_loot() ? rows.size() : 0));
  if (!loot) return loot.error();
  const SheetReader reader(**tree, &*loot);
  if (layout->sorted_by)
    sort_sheet_rows(rows, reader, *layout->sorted_by, arguments.has("--descending"));
  print_found(arguments, console, reader.table(rows, layout->columns));
  if (rows.empty() && arguments.wants("text")) {
    const std::optional<QuerySuggestion> meant = correct_query(text, scope);
    console.note("Nothing matches." + (meant ? " Did you mean '" + meant->word + "'?" : ""));
  }
  return Exit::fine;
}

}  // namespace

Command find_command() {
  std::vector<std::string> kinds(kSearchedKinds.size());
  std::ranges::transform(kSearchedKinds, kinds.begin(), searched_noun);
  return {
      "find",
      "List the records or files that match a search",
      with_sampling_options(
          "10000",
          {repeated("QUERY",
                    "Words, and terms such as level>=3, attacktype:fire, in:FOLDER, has:KEY "
                    "and drops:ITEM, with 'or', 'not' and brackets"),
           {.name = "--kind", .help = "What to search", .value_name = "KIND", .choices = kinds},
           {"--columns",
            "What to show after the name: keys, display_name, is, file, line, folder, layer, "
            "computed_power, loot_value",
            "KEY,...", "is,file,line"},
           {"--sort", "Order the rows by this column, smallest first", "KEY"},
           {"--descending", "Largest first"},
           table_format_option(),
           difficulty_option()}),
      {"arcsmith find -C samples/world wyrm",
       "arcsmith find -C samples/world 'type=monster level>=3' --columns exp,loot_value --sort exp",
       "arcsmith find -C samples/world 'is:monster (level<=2 or race=dragon)'",
       "arcsmith find -C samples/world --kind list drops:amber --format csv",
       "arcsmith find -C samples/legacy/arch menu:4096"},
      run_find,
      "Only the column loot_value is rolled, and so depends on --difficulty, --rolls and --seed."};
}

}  // namespace arcsmith
