#include <fmt/core.h>

#include "cli/core/content.hpp"
#include "cli/core/print_table.hpp"
#include "cli/options/name_options.hpp"
#include "report/names_report.hpp"

namespace arcsmith {
namespace {

Result<Exit> run_uses(const Arguments& arguments, const Console& console) {
  const auto opened =
      open_named(arguments, console, layers_with_maps(arguments), NameNeed::any_name);
  if (!opened) return opened.error();
  const auto& [tree, named] = *opened;
  const std::vector<Use> uses = find_uses(*tree, named);
  const Table table = uses_table(*tree, named, uses);
  const Table comments = comments_table(*tree, find_comments(*tree, named.name));
  if (arguments.wants("json")) {
    console.out.line(Json::object()
                         .set("kind", kind_name(named.kind))
                         .set("name", named.name)
                         .set("uses", table.json())
                         .set("comments", comments.json())
                         .set("maps_searched", has_maps(*tree))
                         .dump());
    return Exit::fine;
  }
  if (wants_rows(arguments)) {
    print_rows(arguments, console, table);
  } else if (!table.empty()) {
    console.out.write(table.text(console.out.style));
  }
  console.note(fmt::format("The {} '{}' has {}.", kind_name(named.kind), named.name,
                           table.empty() ? "no use" : uses_in_words(named, uses)));
  if (!comments.empty()) {
    console.note("Comments that have the name:");
    console.err.write(comments.text(console.err.style, "  ", false));
  }
  console.note(not_searched_sentence(*tree));
  return Exit::fine;
}

}  // namespace

Command uses_command() {
  Command command{"uses",
                  "List every line that names an archetype, list, animation, face or artifact",
                  name_options({table_format_option()}, true),
                  {"arcsmith uses -C samples/world amber",
                   "arcsmith uses -C samples/world bogling --kind list --format json",
                   "arcsmith uses -C samples/legacy/arch --maps samples/legacy/maps mill_rat"},
                  run_uses};
  command.follows_names = true;
  return command;
}

}  // namespace arcsmith
