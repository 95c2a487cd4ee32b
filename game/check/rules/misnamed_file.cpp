#include <fmt/core.h>

#include "rules.hpp"
#include "text.hpp"

namespace arcsmith {
namespace {

void check_misnamed_file(const Survey& survey, Findings& findings) {
  const std::vector<Layer>& layers = survey.tree().layers();
  for (int layer = 0; layer <= last_index(layers); ++layer) {
    for (const auto& [path, meant] : layers[layer].misnamed) {
      findings.add_for_whole_file(
          {layer, path}, fmt::format("the server skips a file of this name; rename it to '{}'",
                                     file_name_of(meant)));
    }
    if (!layers[layer].read_only && survey.tree().file({layer, "treasures"})) {
      findings.add_for_whole_file(
          {layer, "treasures"},
          "only the server of 2005 read a file of this name; rename it to 'treasures.trs'");
    }
  }
}

}  // namespace

Rule misnamed_file_rule() {
  return {.name = "misnamed-file",
          .severity = Severity::warning,
          .fires_when =
              "A file holds content, and its name is a near miss: `swords.artifact`, `orc.ARC`, "
              "`loot.trs.txt`, or the `treasures` of 2005. A copy beside the file of the right "
              "name is exempt.",
          .in_game = "The server skips the file without a word.",
          .check = check_misnamed_file};
}

}  // namespace arcsmith
