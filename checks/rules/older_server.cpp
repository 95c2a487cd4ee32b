#include "checks/rules/rules.hpp"
#include "world/other_game.hpp"

namespace arcsmith {
namespace {

void check_older_server(const Survey& survey, Findings& findings) {
  if (const FilePtr joined = joined_archetypes_of_1_75(survey.tree())) {
    findings.add_for_whole_file(joined->origin(),
                                "this is an installed game of version 1.75 or earlier, so all is "
                                "judged by the server of 1.75");
  }
}

}  // namespace

Rule older_server_rule() {
  return {.name = "older-server",
          .severity = Severity::hint,
          .fires_when =
              "A folder has the joined `archetypes` file of an installed game. The rules then "
              "follow the server of 1.75.",
          .in_game = "Today's server reads none of the joined files.",
          .check_tree = check_older_server};
}

}  // namespace arcsmith
