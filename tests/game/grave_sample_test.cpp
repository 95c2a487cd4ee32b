#include <gmock/gmock.h>

#include "game/loot/odds.hpp"
#include "tests/support/fixture.hpp"
#include "world/objects/artifacts.hpp"
#include "world/objects/load_object.hpp"

namespace arcsmith {
namespace {

class GraveSample : public testing::Test {
 protected:
  GraveSample() {
    fixture.copy_in(samples_folder(), "/samples");
    tree = fixture.load({"/samples/world", "/samples/grave"});
  }

  // By archetype: the chance that it drops, and that it drops cursed.
  std::map<std::string, std::pair<double, double>> belongings_at(int difficulty) const {
    std::map<std::string, std::pair<double, double>> chances;
    const auto entries =
        LootCalculator(*tree).entry_odds({CaseKind::monster, "fallen_adventurer", difficulty});
    for (const EntryOdds& odds : *entries) {
      const EntryValues entry = read_entry(odds.entry);
      if (!entry.is_item() || odds.chance == 0) continue;
      const ObjectValues item = load_object(*tree, tree->find(Kind::archetype, entry.arch));
      const Record artifact = find_artifact(*tree, entry.artifact, item, entry.arch);
      auto& [drops, cursed] = chances[std::string(entry.arch)];
      drops += odds.chance;
      cursed += load_object(*tree, artifact).flag("cursed") ? odds.chance : 0;
    }
    return chances;
  }

  Fixture fixture;
  SnapshotPtr tree;
};

TEST_F(GraveSample, TheGhostHasNothingBelowDifficultyFour) {
  for (int difficulty = 0; difficulty < 4; ++difficulty) {
    EXPECT_EQ(
        LootCalculator(*tree).odds({CaseKind::monster, "fallen_adventurer", difficulty})->nothing,
        1);
  }
}

TEST_F(GraveSample, BelongingsComeOneTimeInThreeAndEachIsCursedFourTimesInFive) {
  for (const int difficulty : {4, 5, 30, 1000}) {
    EXPECT_DOUBLE_EQ(
        LootCalculator(*tree).odds({CaseKind::monster, "fallen_adventurer", difficulty})->nothing,
        2.0 / 3);
    const auto belongings = belongings_at(difficulty);
    EXPECT_EQ(belongings.size(), 3);
    for (const auto& [name, chances] : belongings) {
      EXPECT_NEAR(chances.first, 1.0 / 3, 1e-15) << name;
      EXPECT_NEAR(chances.second / chances.first, 4.0 / 5, 1e-15) << name;
    }
  }
}

TEST_F(GraveSample, RollsAgree) {
  Progress progress;
  const auto sample =
      LootCalculator(*tree).study({CaseKind::monster, "fallen_adventurer", 4, 30'000}, {progress});
  ASSERT_EQ(sample->rows.size(), 3);
  for (const DropRow& row : sample->rows) EXPECT_NEAR(row.cursed.value, 0.8, 0.02);
}

TEST_F(GraveSample, BothLayersCheckClean) {
  for (const char* layer : {"grave", "hard_winter"}) {
    const Fixture::Output output =
        fixture.run(std::string("check -C /samples/world -C /samples/") + layer);
    EXPECT_EQ(output.status, 0) << output.out;
  }
}

}  // namespace

}  // namespace arcsmith
