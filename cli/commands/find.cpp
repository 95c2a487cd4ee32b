#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <functional>
#include <utility>

#include "base/text.hpp"
#include "cli/core/printing.hpp"
#include "cli/options/loot_options.hpp"
#include "cli/options/question_options.hpp"
#include "game/loot/map_case.hpp"
#include "report/spreadsheet/spreadsheet.hpp"
#include "report/words/figures.hpp"
#include "search/facets.hpp"
#include "search/placed_search.hpp"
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

std::vector<std::string> usual_column_ids(std::string_view noun) {
  if (noun == kPlacedNoun) return {"address", "display_name", "differs"};
  if (noun == "map") return {"display_name", "region", "difficulty", "width", "height"};
  if (noun == "quest") return {"title", "steps", "file", "line"};
  if (noun == "formula") return {"arch", "ingred", "skill", "file", "line"};
  return {"is", "file", "line"};
}

Result<FindLayout> read_find_layout(
    const Arguments& arguments,
    const std::function<Result<SheetColumn>(std::string_view)>& column_of) {
  std::vector<std::string> ids = arguments.list("--columns");
  if (ids.empty()) ids = usual_column_ids(arguments.text("--kind"));
  if (arguments.text("--kind") == kPlacedNoun) {
    ids.insert(ids.begin(), "address");
    // These columns save a program from parsing the address.
    if (!arguments.wants("text") && !arguments.has("--columns"))
      ids.insert(ids.end(), {"map", "x", "y", "line"});
  }
  ids.insert(ids.begin(), "name");
  FindLayout layout;
  for (const std::string& id : ids) {
    const Result<SheetColumn> column = column_of(id);
    if (!column) return column.error();
    if (std::ranges::count(layout.columns, *column) == 0) layout.columns.push_back(*column);
  }
  if (!arguments.has("--sort")) return layout;
  const Result<SheetColumn> column = column_of(arguments.text("--sort"));
  if (!column) return column.error();
  layout.sorted_by = *column;
  return layout;
}

Result<LootValues> loot_of_found(const Arguments& arguments, const Console& console,
                                 const Snapshot& tree, std::span<const CatalogRow* const> rows) {
  Result<Sampling> sampling = read_sampling_at_difficulty(arguments);
  if (!sampling) return sampling.error();
  if (arguments.text("--kind") == "map" && !arguments.has("--rolls"))
    sampling->model.rolls = kUsualMapRolls;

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
  if (arguments.wants("json")) return console.out.json(table.json());
  if (wants_rows(arguments)) return print_rows(arguments, console, table);
  if (!table.empty()) console.out.write(table.text(console.out.style));
}

// A search can find millions of objects, so they are printed some at a time.
class PlacedPrinter {
 public:
  PlacedPrinter(const Arguments& arguments, const Console& console, const Snapshot& tree,
                FindLayout layout)
      : arguments_(arguments),
        console_(console),
        reader_(tree, nullptr),
        layout_(std::move(layout)) {}

  Result<> add(FoundInMap found) {
    constexpr size_t kAtOnce = 2000;
    constexpr size_t kMostSorted = 20'000;
    if (found.rows.empty()) return {};
    for (const CatalogRow& row : held_.emplace_back(std::move(found)).rows) rows_.push_back(&row);
    if (!layout_.sorted_by && rows_.size() >= kAtOnce) print_held();
    if (rows_.size() <= kMostSorted) return {};
    return Error{
        fmt::format("--sort takes at most {} objects; narrow the search, as with map:/FOLDER",
                    with_thousands(kMostSorted))};
  }

  void finish() {
    if (layout_.sorted_by)
      sort_sheet_rows(rows_, reader_, *layout_.sorted_by, arguments_.has("--descending"));
    if (rows_.empty() && is_first_ && arguments_.wants("text"))
      return console_.note("Nothing matches.");
    if (!rows_.empty() || is_first_) print_held();
    if (arguments_.wants("json")) console_.out.line("]");
  }

 private:
  void print_held() {
    const Table table = reader_.table(rows_, layout_.columns);
    if (arguments_.wants("json")) {
      console_.out.write((is_first_ ? "[" : ",") + json_elements(table));
    } else if (wants_rows(arguments_)) {
      print_rows(arguments_, console_, table, is_first_);
    } else {
      console_.out.write(table.text(console_.out.style, "", is_first_));
    }
    is_first_ = false;
    rows_.clear();
    held_.clear();
  }

  const Arguments& arguments_;
  const Console& console_;
  SheetReader reader_;
  FindLayout layout_;
  std::deque<FoundInMap> held_;
  std::vector<const CatalogRow*> rows_;
  bool is_first_ = true;
};

Result<Exit> find_placed(const Arguments& arguments, const Console& console, const Snapshot& tree) {
  Result<PlacedSearch> search = PlacedSearch::parse(tree, join(arguments.all("QUERY"), " "));
  if (!search) return search.error();
  const Result<FindLayout> layout =
      read_find_layout(arguments, [&](std::string_view id) { return placed_column(tree, id); });
  if (!layout) return layout.error();
  PlacedPrinter printer(arguments, console, tree, *layout);
  for (const File* map : maps_here(arguments, tree)) {
    if (const Result<> added = printer.add(search->in_map(*map)); !added) return added.error();
  }
  printer.finish();
  return Exit::fine;
}

Result<Exit> run_find(const Arguments& arguments, const Console& console) {
  const auto tree =
      open_for_question(arguments, console, asks_about_maps(arguments), {.sweeps = true});
  if (!tree) return tree.error();
  const std::string noun = arguments.text("--kind");
  if (const Result<> open = check_has_maps(**tree); !open && (noun == "map" || noun == kPlacedNoun))
    return open.error();
  if (noun == kPlacedNoun) return find_placed(arguments, console, **tree);
  const std::optional<Kind> kind = searched_kind(noun);
  const WholeCatalog whole(**tree, kind);
  const std::vector<CatalogRow>& catalog = whole.rows();
  const std::string text = join(arguments.all("QUERY"), " ");
  const QueryScope scope{tree->get(), catalog};
  const Result<Query> query =
      catalog.empty() && has_facts(kind) ? Query() : Query::parse(text, scope);
  if (!query) return query.error();
  const Result<FindLayout> layout = read_find_layout(
      arguments, [&](std::string_view id) { return sheet_column(id, kind, catalog); });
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
  kinds.emplace_back(kPlacedNoun);
  return {
      "find",
      "Search for archetypes, lists, files, maps, objects in maps and more",
      with_sampling_options(
          "10000",
          {repeated("QUERY",
                    "Words, and terms such as level>=3, attacktype:fire, in:FOLDER, has:KEY "
                    "and drops:ITEM, with 'or', 'not' and brackets"),
           {.name = "--kind",
            .help = "What to search; 'object' is what lies in maps",
            .value_name = "KIND",
            .choices = kinds},
           {"--columns",
            "What to show after the name: keys, display_name, is, file, line, folder, layer, "
            "computed_power, loot_value",
            "KEY,...", "is,file,line"},
           {"--sort", "Order the rows by this column, smallest first", "KEY"},
           {"--descending", "Largest first"},
           maps_option(),
           table_format_option(),
           difficulty_option()}),
      {"arcsmith find -C samples/world wyrm",
       "arcsmith find -C samples/world 'type=monster level>=3' --columns exp,loot_value --sort exp",
       "arcsmith find -C samples/world 'is:monster (level<=2 or race=dragon)'",
       "arcsmith find -C samples/world --kind list drops:amber --format csv",
       "arcsmith find -C samples/legacy/arch menu:4096",
       ("arcsmith find -C samples/world --maps samples/maps --kind map 'difficulty>=3 "
        "holds:bogling'"),
       "arcsmith find -C samples/world --maps samples/maps --kind object is:monster differs:any",
       "arcsmith find -C samples/world --maps samples/maps --kind formula ingred=eye"},
      run_find,
      "Only the column loot_value is rolled, and so depends on --difficulty, --rolls and --seed. "
      "Maps are searched by the keys of their header, region:NAME, holds:ARCH and drops:ITEM. "
      "Their objects also have map:PATH, differs:KEY and is:carried."};
}

}  // namespace arcsmith
