#include "game/loot/god_list.hpp"
#include "tests/game/loot_fixture.hpp"

namespace arcsmith {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr const char* kPlainThings =
    "Object a;end;Object b;end;Object c;end;Object coin;nrof 1;end;Object pack;nrof 6;end";

TEST(TreasureEntry, NumbersWrapToTheirWidthAndAListHidesAnArch) {
  const LootFixture content(
      kPlainThings,
      "treasure t;arch a;chance 300;more;arch a;list t;chance -1;list_magic_adjustment 200;end");
  const Record list = content.tree->find(Kind::list, "t");
  EXPECT_EQ(read_entry(list.with(0)).chance, 44);
  const EntryValues second = read_entry(list.with(1));
  EXPECT_EQ(second.chance, 255);
  EXPECT_FALSE(second.is_item());
  EXPECT_EQ(second.inner_difficulty(6), -50);
}

TEST(TreasureEntry, CountDiceAddToASingleAndLeaveAStackAlone) {
  const auto range = [](int64_t own, int nrof, int rolls) {
    const DropCount count = drop_count({.nrof = nrof, .nrof_rolls = rolls}, own);
    return std::pair(count.least(), count.most());
  };
  EXPECT_THAT(range(0, 0, 0), testing::Pair(1, 1));
  EXPECT_THAT(range(0, 5, 0), testing::Pair(1, 5));
  EXPECT_THAT(range(1, 5, 0), testing::Pair(2, 6));
  EXPECT_THAT(range(1, 4, 3), testing::Pair(4, 13));
  EXPECT_THAT(range(6, 5, 2), testing::Pair(6, 6));
}

TEST(Roller, YesFollowsAHitEvenIfTheGateIsShut) {
  const LootFixture content(
      kPlainThings,
      "treasure in;arch a;end;treasure t;list in;magic 9;yes;arch b;end;no;arch c;end;end");
  EXPECT_EQ(content.mean("arch:a", list_case("t", 8)), 0);
  EXPECT_EQ(content.mean("arch:b", list_case("t", 8)), 1);
  EXPECT_EQ(content.mean("arch:c", list_case("t", 8)), 0);
  EXPECT_EQ(content.mean("arch:a", list_case("t", 9)), 1);
}

TEST(Roller, ANegativeInnerDifficultyShutsTheDefaultGate) {
  const LootFixture content(kPlainThings,
                            "treasure in;arch a;end;treasure mid;list in;end;treasure t;list "
                            "mid;list_magic_adjustment -3;end");
  EXPECT_EQ(content.mean("drops", list_case("t", 3)), 1);
  EXPECT_EQ(content.mean("drops", list_case("t", 2)), 0);
}

TEST(Roller, OnlyAShutGateWithNrofPicksAgain) {
  const LootFixture content(kPlainThings,
                            "treasure in;arch a;end;treasureone again;list in;magic 9;nrof "
                            "7;more;arch b;yes;arch c;end;end;"
                            "treasureone once;list NONE;magic 9;nrof 1;more;arch b;end");
  EXPECT_EQ(content.mean("arch:b", list_case("again")), 1);
  EXPECT_EQ(content.mean("arch:c", list_case("again")), 0);
  EXPECT_NEAR(content.mean("arch:b", list_case("once", 5, 2000)), 0.5, 0.05);
}

TEST(Roller, WeightsOfZeroWalkTheNoBranches) {
  const LootFixture content(kPlainThings, "treasureone t;arch a;chance 0;no;arch b;end;end");
  EXPECT_EQ(content.mean("arch:b", list_case("t")), 1);
}

TEST(Roller, TwoPickingListsGetFortyNinePicks) {
  const LootFixture content(kPlainThings, "treasureone x;list y;end;treasureone y;list x;end");
  const auto steps = replay_roll(*content.tree, list_case("x"), 1)->steps;
  EXPECT_EQ(std::ranges::count(steps, RollStep::Is::picked, &RollStep::is), 49);
}

TEST(Roller, ARefusalSilencesItsOwnChainAndNoOther) {
  const LootFixture content(
      kPlainThings,
      "treasure in;arch a;artifact Missing;yes;arch b;end;more;arch b;end;treasure t;list "
      "in;more;arch c;yes;chance 100;more;arch b;end;more;arch coin;end");
  EXPECT_EQ(content.mean("arch:b", list_case("t")), 0);
  EXPECT_EQ(content.mean("drops", list_case("t")), 2);
}

TEST(Roller, AChestRollsHpTimesAndOnlyARandomTreasureUsesItsExp) {
  const LootFixture content(std::string(kPlainThings) +
                                ";Object box;type 4;hp 3;exp 20;randomitems t;end;Object heap;type "
                                "4;hp 2;exp 20;auto_apply 1;randomitems t;end",
                            "treasure in;arch a;end;treasure t;list in;magic 20;more;arch b;end");
  EXPECT_EQ(content.mean("drops", holder_case(CaseKind::chest, "box")), 3);
  EXPECT_EQ(content.mean("drops", holder_case(CaseKind::chest, "heap")), 4);
}

TEST(Roller, OnTheFloorSpellsAreLostAndAreTheOnlyContentsKept) {
  const LootFixture content(
      "Object spell;type 101;end;Object a;end;Object bag;randomitems both;end;Object heap;type "
      "4;hp 1;auto_apply 1;randomitems t;end",
      "treasure both;arch spell;more;arch a;end;treasure t;arch spell;more;arch bag;end");
  const LootCase heap = holder_case(CaseKind::chest, "heap");
  EXPECT_EQ(content.mean("drops", heap), 1);
  EXPECT_EQ(content.mean("inside:spell", heap), 1);
  EXPECT_EQ(content.mean("inside:a", heap), 0);
}

TEST(Roller, AShopRefusesWhatIsFreeCursedOrBelowItsMinimum) {
  const LootFixture content(
      "Object free;end;Object bad;value 9;cursed 1;end;Object gem;type 60;value 10;end;Object "
      "pot;value 10;end;"
      "Object sale;value 100;price_adjustment 0.1;end;Object floor;type 68;randomitems t;end",
      "treasure f;arch free;end;treasure b;arch bad;end;treasure g;arch gem;end;treasure p;arch "
      "pot;end;treasure s;arch sale;end;"
      "treasure t;list f;more;list b;more;list g;more;list p;more;list s;end");
  LootCase shop = holder_case(CaseKind::shop, "floor");
  EXPECT_EQ(content.mean("drops", shop), 3);
  shop.options.shop_minimum = 40;
  EXPECT_EQ(content.mean("drops", shop), 1);
  EXPECT_EQ(content.mean("arch:pot", shop), 1);
  shop.options.shop_minimum = 41;
  EXPECT_EQ(content.mean("drops", shop), 0);
}

TEST(Roller, VisibleOnlyRefusesInvisibleItems) {
  const LootFixture content("Object a;end;Object ghost;invisible 1;end",
                            "treasure t;arch a;more;arch ghost;more;arch a;end");
  LootCase loot = list_case("t");
  loot.options.visible_only = true;
  EXPECT_EQ(content.mean("drops", loot), 1);
  EXPECT_EQ(content.odds(loot).drops, 1);
}

TEST(Roller, ContentThatBreaksTheServerNamesItsLines) {
  const std::string things = std::string(kPlainThings) +
                             ";Object box;randomitems boxed;end;Object horn;type 3;end;Object "
                             "hat;type 34;end;Object lost;randomitems gone;end";
  const auto error = [&](const std::string& lists) {
    return LootFixture(things, lists + ";treasure boxed;arch box;end",
                       "chance 0;Object Dull;type 34;end")
        .error(list_case("t"));
  };
  EXPECT_THAT(error("treasure t;arch con;end"), AllOf(HasSubstr("a.trs:2"), HasSubstr("'coin'")));
  EXPECT_THAT(error("treasure t;list none;end"), AllOf(HasSubstr("a.trs:2"), HasSubstr("NONE")));
  EXPECT_THAT(error("treasureone t;chance 5;end"),
              AllOf(HasSubstr("a.trs:2"), HasSubstr("neither")));
  EXPECT_THAT(error("treasure t;arch box;end"),
              AllOf(HasSubstr("a.trs:5"), HasSubstr("contains itself")));
  EXPECT_THAT(error("treasure t;arch horn;end"),
              AllOf(HasSubstr("a.trs:2"), HasSubstr("a.arc:16"), HasSubstr("rod")));
  EXPECT_THAT(error("treasure t;arch hat;end"),
              AllOf(HasSubstr("artifacts:2"), HasSubstr("add up to 0")));
  EXPECT_THAT(error("treasure t;arch lost;end"), AllOf(HasSubstr("a.arc:22"), HasSubstr("'gone'")));
  EXPECT_THAT(error("treasure t;list t;more;list t;chance 50;end"),
              AllOf(HasSubstr("a.trs:2"), HasSubstr("enters itself so often")));
  std::string heavy = "treasureone t";
  for (int i = 0; i < 128; ++i) heavy += ";arch a;chance 255;more";
  EXPECT_EQ(error(heavy + ";arch a;chance 127;end"), "no error");
  EXPECT_THAT(error(heavy + ";arch a;chance 128;end"), HasSubstr("32767"));
}

TEST(Roller, AGodsListIsShownAndNotRolled) {
  const LootFixture content(
      "Object god;type 50;randomitems t;end;Object mana;type 8;invisible 1;name restore "
      "spellpoints;end;Object spell;type 101;end;Object aura;invisible 1;end;Object a;end",
      "treasure in;arch a;end;treasure t;arch mana;more;arch spell;more;arch aura;more;arch "
      "a;more;list in;end");
  EXPECT_THAT(content.error(list_case("t")), HasSubstr("not rolled"));
  std::vector<std::pair<GodEntry::Does, bool>> does;
  for (const GodEntry& entry : god_entries(*content.tree, content.tree->find(Kind::list, "t")))
    does.emplace_back(entry.does, entry.stops);
  using enum GodEntry::Does;
  EXPECT_EQ(does, (decltype(does){{miracle, false},
                                  {teach_spell, true},
                                  {give_on_conversion, false},
                                  {give_item, true},
                                  {roll_list, true}}));
}

TEST(Simulate, AnyNumberOfThreadsGivesTheSameSampleAndReplayTheSameRoll) {
  const LootFixture content("Object ring;type 70;value 500;end;Object coin;value 1;nrof 1;end",
                            "treasure t;arch ring;chance 30;more;arch coin;nrof 90;end");
  const LootCase loot = list_case("t", 5, 3000);
  const LootSample alone = *content.sample(loot, 1);
  EXPECT_EQ(content.statistics(loot, 5), content.statistics(loot, 1));
  EXPECT_EQ(content.sample(loot, 5)->histograms, alone.histograms);
  int64_t rolls = 0;
  for (const Histogram::Bar& bar : alone.histograms[static_cast<size_t>(Measure::value)].bars) {
    rolls += bar.rolls;
    if (bar.rolls == 0) continue;
    int64_t value = 0;
    for (const LootItem& item : content.items(loot, bar.first_roll))
      value += item.stats.value * item.stats.count();
    EXPECT_THAT(value, AllOf(testing::Ge(bar.least), testing::Le(bar.most)));
  }
  EXPECT_EQ(rolls, loot.rolls);
}

TEST(Simulate, SquaresAreOfWholeRolls) {
  const LootFixture content("Object a;type 6;value -2000000000;nrof 3;end",
                            "treasure t;arch a;more;arch a;end");
  const auto statistics = content.statistics(list_case("t", 5, 10));
  EXPECT_THAT(statistics, testing::Contains(LootSample::Statistic{"value:6", {-4e10, 1.6e20}}));
  EXPECT_THAT(statistics, testing::Contains(LootSample::Statistic{"units:a", {60, 360}}));
}

TEST(Simulate, TheStatisticsOfATypeAreThoseOfItsRollsOneByOne) {
  const LootFixture content(
      "Object small;type 6;value 7;end;Object huge;type 6;value 300000000;end;"
      "Object owed;type 6;value -9;end",
      "treasure t;arch small;chance 60;more;arch small;chance 60;more;arch huge;chance 1;more;"
      "arch owed;chance 2;end");
  const LootCase loot = list_case("t", 5, 300);
  int64_t sum = 0;
  int64_t squares = 0;
  for (int64_t roll = 1; roll <= loot.rolls; ++roll) {
    int64_t value = 0;
    for (const LootItem& item : content.items(loot, roll)) value += item.stats.value;
    sum += value;
    squares += value * value;
  }
  EXPECT_GT(sum, 300'000'000);
  EXPECT_THAT(content.statistics(loot),
              testing::Contains(LootSample::Statistic{
                  "value:6", {static_cast<double>(sum), static_cast<double>(squares)}}));
}

TEST(Simulate, StopsWhenCancelled) {
  const LootFixture content(kPlainThings, "treasure t;arch a;end");
  Progress progress;
  progress.cancelled = true;
  LootCompiler compiler(*content.tree);
  EXPECT_FALSE(simulate_loot(compiler, list_case("t", 5, LootCase::kMostRolls), {progress}));
}

TEST(Histogram, FindsPercentilesOnBothSidesOfZero) {
  HistogramCounter counter;
  for (int64_t roll = 1; roll <= 1000; ++roll) counter.add(roll - 200, roll);
  const Histogram histogram = counter.histogram(0);
  EXPECT_NEAR(static_cast<double>(histogram.median), 300, 9);
  EXPECT_NEAR(static_cast<double>(histogram.percentile_99), 790, 24);
  EXPECT_TRUE(histogram.logarithmic);
  for (size_t i = 1; i < histogram.bars.size(); ++i)
    EXPECT_EQ(histogram.bars[i].least, histogram.bars[i - 1].most + 1);
}

}  // namespace
}  // namespace arcsmith
