#include <fmt/core.h>

#include "cli/core/content.hpp"
#include "cli/core/printing.hpp"
#include "cli/options/name_options.hpp"
#include "report/names_report.hpp"

namespace arcsmith {
namespace {

// A kind of ground has half a million, which as one table would take more memory than the maps.
void print_uses(const Arguments& arguments, const Console& console, const Snapshot& tree,
                const Named& named, std::span<const Use> uses) {
  constexpr size_t kRowsAtOnce = 10'000;
  for (size_t at = 0; at == 0 || at < uses.size(); at += kRowsAtOnce) {
    const Table table = uses_table(tree, at == 0 ? named : Named(),
                                   uses.subspan(at, std::min(kRowsAtOnce, uses.size() - at)));
    if (arguments.wants("json")) {
      const std::string rows = table.json().dump();
      console.out.write((at == 0 ? "" : ",") + rows.substr(1, rows.size() - 2));
    } else if (wants_rows(arguments)) {
      print_rows(arguments, console, table, at == 0);
    } else if (!table.empty()) {
      console.out.write(table.text(console.out.style, "", at == 0));
    }
  }
}

Result<Exit> run_uses(const Arguments& arguments, const Console& console) {
  const auto opened =
      open_named(arguments, console, layers_with_maps(arguments), NameNeed::any_name);
  if (!opened) return opened.error();
  const auto& [tree, named] = *opened;
  const std::vector<Use> uses = find_uses(*tree, named);
  const Table comments = comments_table(*tree, find_comments(*tree, named.name));
  if (arguments.wants("json")) {
    const std::string head =
        Json::object().set("kind", kind_name(named.kind)).set("name", named.name).dump();
    console.out.write(head.substr(0, head.size() - 1) + R"(,"uses":[)");
    print_uses(arguments, console, *tree, named, uses);
    console.out.line("]," + Json::object()
                                .set("comments", comments.json())
                                .set("maps_searched", has_maps(*tree))
                                .dump()
                                .substr(1));
    return Exit::fine;
  }
  print_uses(arguments, console, *tree, named, uses);
  const std::string count = uses_in_words(named, uses);
  console.note(fmt::format("The {} '{}' has {}.", kind_name(named.kind), named.name,
                           count.empty() ? "no use" : count));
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
