#include "editor/panels/lab/lab_page.hpp"

#include <fmt/core.h>

#include "game/loot/odds.hpp"

namespace arcsmith {

void Lab::update_sample(Ui& ui) {
  const bool arrived = sample.update(
      ui, "Rolling", loot, [](const Snapshot& tree, const LootCase& asked, Progress& progress) {
        return LootCalculator(tree).study(asked, {progress});
      });
  samples += arrived ? 1 : 0;
}

LabPage::Words LabPage::loot_command_with(const LootCase& loot, const Words& options) {
  Words words{"loot",
              "--difficulty",
              std::to_string(loot.difficulty),
              "--rolls",
              std::to_string(loot.rolls),
              "--seed",
              std::to_string(loot.seed)};
  words.insert(words.end(), options.begin(), options.end());
  if (loot.kind != CaseKind::list) {
    words.push_back(fmt::format("--{}", case_kind_name(loot.kind)));
  } else if (loot.name.starts_with('-')) {
    words.emplace_back("--");
  }
  words.push_back(loot.name);
  return words;
}

}  // namespace arcsmith
