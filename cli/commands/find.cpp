#include <algorithm>

#include "commands.hpp"
#include "content.hpp"
#include "facets.hpp"
#include "loot_options.hpp"
#include "progress_bar.hpp"
#include "query.hpp"
#include "query_help.hpp"
#include "spreadsheet.hpp"
#include "text.hpp"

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
  Result<Sampling> sampling = read_sampling(arguments);
  if (!sampling) return sampling.error();
  const Result<int> difficulty = read_difficulty(arguments);
  if (!difficulty) return difficulty.error();
  sampling->model.difficulty = *difficulty;
  Progress progress;
  Result<LootValues> values = with_progress_bar(console, progress, [&] {
    return mean_loot_values(tree, sheet_loot_cases(rows, sampling->model),
                            {progress, sampling->threads});
  });
  if (!values) return values;
  for (const auto& [name, mean] : *values) {
    if (!mean) console.warning(name + " has no loot value: " + mean.error().message);
  }
  return values;
}

void print_found(const Arguments& arguments, const Console& console, const Table& table) {
  const std::string format = arguments.text("--format");
  if (format == "json") return console.out.line(table.json().dump());
  if (format == "tsv") return console.out.write(table.tsv());
  if (format == "csv") return console.out.write(table.csv());
  if (!table.empty()) console.out.write(table.text(console.out.style));
}

Result<Exit> run_find(const Arguments& arguments, const Console& console) {
  const auto tree = open_content(arguments, console);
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
  const Result<LootValues> loot = loot_of_found(
      arguments, console, **tree, std::span(rows).first(layout->needs_loot() ? rows.size() : 0));
  if (!loot) return loot.error();
  const SheetReader reader(**tree, &*loot);
  if (layout->sorted_by)
    sort_sheet_rows(rows, reader, *layout->sorted_by, arguments.has("--descending"));
  print_found(arguments, console, reader.table(rows, layout->columns));
  if (rows.empty() && arguments.text("--format") == "text") {
    const std::optional<QuerySuggestion> meant = correct_query(text, scope);
    console.note("Nothing matches." + (meant ? " Did you mean '" + meant->word + "'?" : ""));
  }
  return Exit::fine;
}

}  // namespace

Command find_command() {
  std::vector<std::string> kinds(kSearchedKinds.size());
  std::ranges::transform(kSearchedKinds, kinds.begin(), searched_noun);
  return {"find",
          "List the records or files that match a search",
          with_sampling_options(
              "10000",
              {{.name = "QUERY",
                .help = "Words, and terms such as level>=3, attacktype:fire, in:FOLDER, has:KEY "
                        "and drops:ITEM",
                .repeats = true},
               {.name = "--kind", .help = "What to search", .value_name = "KIND", .choices = kinds},
               {"--columns",
                "What to show after the name: keys, display_name, is, file, line, folder, layer, "
                "computed_power, loot_value",
                "A,B", "is,file,line"},
               {"--sort", "Order the rows by this column, smallest first", "COLUMN"},
               {.name = "--descending", .help = "Largest first"},
               format_option({"text", "tsv", "csv", "json"}),
               {"--difficulty", "The map's difficulty, for loot_value", "D", "5"}}),
          {"arcsmith find -C samples/world wyrm",
           "arcsmith find -C samples/world 'type=monster level>=3' --columns level,exp,loot_value "
           "--sort exp",
           "arcsmith find -C samples/world --kind list drops:amber --format csv",
           "arcsmith find -C samples/legacy/arch menu:4096"},
          run_find};
}

}  // namespace arcsmith
