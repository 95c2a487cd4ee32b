#include "commands.hpp"
#include "content.hpp"
#include "form.hpp"
#include "query.hpp"
#include "table.hpp"
#include "text.hpp"

namespace arcsmith {
namespace {

Kind searched_kind(const Arguments& arguments) {
  if (arguments.text("--kind") == kind_name(Kind::list)) return Kind::list;
  return arguments.text("--kind") == kind_name(Kind::artifact) ? Kind::artifact : Kind::archetype;
}

Result<Exit> run_find(const Arguments& arguments, const Console& console) {
  const Result<Query> query = Query::parse(join(arguments.all("QUERY"), " "));
  if (!query) return query.error();
  const auto tree = open_content(arguments, console);
  if (!tree) return tree.error();
  const Kind kind = searched_kind(arguments);
  const std::vector<CatalogRow> catalog = catalog_of(**tree, kind);

  Table table({{"name", "Name"}, {"is", "Is"}, {"file", "File"}, {"line", "Line", true}});
  for (const Query::Hit& hit : query->run(catalog)) {
    const Record record = hit.row->record;
    const bool is_list = kind == Kind::list;
    table.add(
        {hit.row->name,
         is_list ? record.file->text(record.list().keyword) : what_it_is(hit.row->values),
         (*tree)->shown_path(record.file->origin()),
         int64_t{record.file->line_number(is_list ? record.list().name : record.object().name)}});
  }
  const std::string format = arguments.text("--format");
  if (format == "json") {
    console.out.line(table.json().dump());
  } else if (format == "tsv") {
    console.out.write(table.tsv());
  } else if (table.empty()) {
    console.note("Nothing matches.");
  } else {
    console.out.write(table.text(console.out.style));
  }
  return Exit::fine;
}

}  // namespace

Command find_command() {
  return {
      "find",
      "List the archetypes, lists or artifacts that match a search",
      {{.name = "QUERY",
        .help = "Words, menu:N, in:FOLDER, has:KEY, and terms such as level>=3 or attacktype:fire",
        .repeats = true},
       {.name = "--kind",
        .help = "What to search",
        .value_name = "KIND",
        .choices = {"archetype", "list", "artifact"}},
       format_option({"text", "tsv", "json"})},
      {"arcsmith find -C samples/world wyrm",
       "arcsmith find -C samples/world 'type=monster level>=3'",
       "arcsmith find -C samples/legacy/arch menu:4096"},
      run_find};
}

}  // namespace arcsmith
