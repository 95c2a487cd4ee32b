#include <fmt/core.h>

#include "checks/rules/rules.hpp"
#include "world/names/server_names.hpp"

namespace arcsmith {
namespace {

void check_missing_server_name(const Survey& survey, Findings& findings) {
  const Snapshot& tree = survey.tree();
  std::vector<ServerName> missing;
  int64_t needed = 0;
  int64_t present = 0;
  Record first;
  for (const ServerName& each : server_names()) {
    if (!each.needed_to_start) continue;
    const Record found = tree.find(each.kind, each.name);
    ++needed;
    present += found ? 1 : 0;
    if (!first) first = found;
    if (!found) missing.push_back(each);
  }
  // A part of a game, such as a variant on its own, needs none of them.
  if (2 * present <= needed || survey.is_for_1_75()) return;
  for (const ServerName& each : missing) {
    findings.add_for_whole_file(
        first.file->origin(),
        fmt::format("the server's code needs the {} '{}', which no file defines",
                    kind_name(each.kind), each.name));
  }
}

}  // namespace

Rule missing_server_name_rule() {
  return {.name = "missing-server-name",
          .severity = Severity::error,
          .fires_when =
              "The content has most of the archetypes that the server needs to start, such as "
              "`spell_magic_bullet`, but lacks one. It is reported on the file of the first that "
              "it has.",
          .in_game = "The server does not start.",
          .check_tree = check_missing_server_name};
}

}  // namespace arcsmith
