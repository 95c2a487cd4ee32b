#pragma once

#include <gmock/gmock.h>

#include <algorithm>
#include <string>

#include "game/loot/odds.hpp"
#include "game/loot/roller.hpp"
#include "tests/support/fixture.hpp"

namespace arcsmith {

// Content for tests of loot, with ';' for each line break.
class LootFixture {
 public:
  LootFixture(std::string archetypes, std::string lists, std::string artifacts = "")
      : tree(Fixture{{"a.arc", lines(std::move(archetypes))},
                     {"a.trs", lines(std::move(lists))},
                     {"artifacts", lines(std::move(artifacts))}}
                 .load()) {}

  static std::string lines(std::string text) {
    std::ranges::replace(text, ';', '\n');
    return text + "\n";
  }

  Result<LootSample> sample(const LootCase& loot, int threads = 1) const {
    Progress progress;
    LootCompiler compiler(*tree);
    return simulate_loot(compiler, loot, {progress, threads});
  }
  std::vector<LootSample::Statistic> statistics(LootCase loot, int threads = 1) const {
    loot.options.keeps = kCountsAllThatIsMade;
    Progress progress;
    LootCompiler compiler(*tree);
    const Result<LootSample> rolled =
        simulate_each(compiler, {&loot, 1}, {progress, threads}, Gathered::statistics).front();
    EXPECT_TRUE(rolled) << rolled.error().message;
    return rolled ? rolled->statistics : LootSample().statistics;
  }
  // The mean of a statistic, such as "arch:club".
  double mean(std::string_view key, const LootCase& loot) const {
    const auto all = statistics(loot);
    const auto found = std::ranges::find(all, key, &LootSample::Statistic::key);
    return found == all.end() ? 0 : found->moments.sum / static_cast<double>(loot.rolls);
  }
  std::string error(const LootCase& loot) const {
    const Result<LootSample> rolled = sample(loot);
    return rolled ? "no error" : rolled.error().message;
  }
  LootOdds odds(const LootCase& loot) const { return *LootCalculator(*tree).odds(loot); }
  std::vector<LootItem> items(const LootCase& loot, int64_t roll = 1) const {
    return replay_roll(*tree, loot, roll)->items;
  }

  SnapshotPtr tree;
};

inline LootCase list_case(std::string name, int difficulty = 5, int64_t rolls = 20) {
  return {CaseKind::list, std::move(name), difficulty, rolls};
}
inline LootCase holder_case(CaseKind kind, std::string name, int difficulty = 5,
                            int64_t rolls = 20) {
  return {kind, std::move(name), difficulty, rolls};
}

}  // namespace arcsmith
