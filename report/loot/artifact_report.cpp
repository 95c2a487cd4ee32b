#include "report/loot/artifact_report.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "game/loot/loot_tables.hpp"
#include "report/loot/chances.hpp"

namespace arcsmith {

std::string artifact_conditions_text(const ArtifactChoice& choice) {
  std::vector<std::string> words;
  if (choice.least_difficulty > 0)
    words.push_back(fmt::format("from difficulty {}", choice.least_difficulty));
  if (choice.least_magic > 0) words.push_back(fmt::format("needs +{}", choice.least_magic));
  return join(words, ", ");
}

Table artifact_choices_table(const Snapshot& tree, const std::vector<ArtifactChoice>& choices) {
  Table table({{"artifact", "Artifact"},
               {"share", "Of the picks", true},
               {"", "Only"},
               {"least_difficulty", ""},
               {"least_magic", ""},
               {"place", "Defined at"}});
  for (const ArtifactChoice& choice : choices) {
    table.add({choice.name,
               {chance_text(choice.share), choice.share},
               artifact_conditions_text(choice),
               int64_t{choice.least_difficulty},
               int64_t{choice.least_magic},
               line_place(tree, *choice.record.file, choice.record.object().opening)});
  }
  return table;
}

}  // namespace arcsmith
