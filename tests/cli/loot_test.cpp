#include <gmock/gmock.h>

#include "base/text.hpp"
#include "report/words/json.hpp"
#include "tests/support/fixture.hpp"

namespace arcsmith {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

constexpr const char* kLootObjects =
    "Object gem\ntype 60\nvalue 10\nname_pl gems\nnrof 1\nend\nObject axe\ntype 15\nitem_power "
    "3\nbody_arm -2\nend\n"
    "Object orc\nmonster 1\nrandomitems pockets\nend\nObject stall\ntype 68\nrandomitems "
    "gems\nend\n"
    "Object hero\ntype 1\nbody_arm 2\nbody_head 1\ncan_use_weapon 1\ncan_use_shield 1\nend\n"
    "Object shield\ntype 33\nbody_arm -1\nend\nObject hat\ntype 34\nbody_head -1\nend\n";
constexpr const char* kLootLists =
    "treasure gems\narch gem\nchance 50\nnrof 3\nend\n"
    "treasure pockets\narch axe\nchance 20\nmore\nlist gems\nmagic 10\nchance 50\nend\n";

Fixture loot_tree() { return {{"a.arc", kLootObjects}, {"a.trs", kLootLists}}; }

TEST(LootCommand, AListThatCallsItselfStopsAtTheDepthLimit) {
  Fixture tree{{"a.arc", "Object coin\nend\n"},
               {"a.trs", "treasure loop\narch coin\nmore\nlist loop\nend\n"}};
  EXPECT_THAT(tree.run("loot loop --rolls 2 --format stats").out,
              HasSubstr(R"("arch:coin":[198,19602])"));
}

TEST(LootCommand, AListThatNeverEndsNamesItsLine) {
  Fixture tree{{"a.trs", "treasure loop\nlist loop\nmore\nlist loop\nend\n"}};
  const Fixture::Output output = tree.run("loot loop");
  EXPECT_EQ(output.status, 2);
  EXPECT_THAT(output.err, testing::ContainsRegex("a.trs:[24]"));
}

TEST(LootCommand, ABatchAnswersEveryLineInOrder) {
  Fixture tree = loot_tree();
  tree.write("/cases", "{\"monster\":\"ork\"}\n[\n{\"list\":\"gems\",\"rolls\":7}\n");
  const Fixture::Output output = tree.run("loot --batch /cases --format stats");
  EXPECT_EQ(output.status, 2);
  EXPECT_THAT(words_of(output.out, "\n"),
              testing::ElementsAre(HasSubstr("did you mean 'orc'"), HasSubstr("/cases:2"),
                                   HasSubstr(R"("rolls":7,"difficulty":5,"stats")")));
}

TEST(LootCommand, ReplayShowsItemsAndDrawsWithTheirLines) {
  Fixture tree{{"a.arc", kLootObjects},
               {"a.trs", "treasure t\narch gem\nnrof 1\nmore\narch axe\nchance 0\nend\n"}};
  const std::string out = tree.run("loot t --replay 1000000000000").out;
  EXPECT_THAT(out, AllOf(ContainsRegex("2 gems +gem +20\n"),
                         ContainsRegex("axe: draws [0-9]+ against 0%, misses +a.trs:5")));
  EXPECT_EQ(tree.run("loot t --replay 0").status, 2);
}

TEST(LootCommand, HasAFormOfEachViewOfTheLab) {
  Fixture tree = loot_tree();
  EXPECT_THAT(tree.run("loot gems --rolls 3 --exact --format csv").out,
              HasSubstr("\ngem,0.5,0.0,0.5,0.0,1.5,"));
  EXPECT_THAT(tree.run("loot gems --rolls 500 --histograms --format csv").out,
              HasSubstr("\nvalue,40,"));
  EXPECT_THAT(tree.run("loot pockets --rolls 9 --curves 9-10 --item gem").out,
              ContainsRegex("10 +yes .* 25.00%\n"));
  EXPECT_THAT(tree.run("loot pockets --rolls 9 --against gems").out,
              ContainsRegex("gem +chance +50.00% +0.00% +-50.00%"));
}

TEST(OddsCommand, GroupsDifficultiesWithTheSameOdds) {
  EXPECT_THAT(
      loot_tree().run("odds --monster orc --difficulty 1-20").out,
      AllOf(HasSubstr("difficulty 1 to 9: 0.20 drops"),
            HasSubstr("difficulty 10 to 20: 0.45 drops a roll, nothing in 60.00% of rolls")));
  EXPECT_EQ(Json::parse(loot_tree().run("odds gems --difficulty -1-2 --format json").out)
                ->elements()
                .size(),
            4);
  EXPECT_EQ(loot_tree().run("odds gems --difficulty 9-2").status, 2);
}

TEST(OddsCommand, ABatchGetsEachLineBackAndAShopAnError) {
  Fixture tree = loot_tree();
  tree.write("/cases", "{\"list\":\"gems\",\"difficulty\":1}\n{\"shop\":\"stall\"}\n");
  EXPECT_THAT(
      words_of(tree.run("odds --batch /cases --format json").out, "\n"),
      testing::ElementsAre(
          R"({"list":"gems","difficulty":1,"nothing":0.5,"odds":{"gem":{"chance":0.5,"drops":0.5,"units":1.5}}})",
          HasSubstr(R"("error":"only sampling)")));
  const Fixture::Output shop = tree.run("odds --shop stall --rolls 100");
  EXPECT_THAT(shop.err, HasSubstr("95% interval"));
  EXPECT_THAT(shop.out, HasSubstr("±"));
}

TEST(SourcesCommand, ShowsAGatedSourceWhereItOpens) {
  EXPECT_THAT(loot_tree().run("sources gem --rolls 100 --format csv").out,
              HasSubstr("\nmonster,orc,10,0.25,0.0,3,9,pockets > gems,3,9\n"));
  EXPECT_THAT(loot_tree().run("sources gen").err, HasSubstr("did you mean 'gem'"));
}

TEST(DiffCommand, FindsWhatMovedBehindAGateAndWhomItReaches) {
  Fixture tree = loot_tree();
  tree.write("/new/a.arc", replace_all(kLootObjects, "item_power 3", "item_power 8"));
  tree.write("/new/a.trs", replace_all(kLootLists, "chance 50\nnrof", "chance 90\nnrof"));
  EXPECT_THAT(
      tree.run("diff /tree /new --rolls 500 --format markdown").out,
      AllOf(HasSubstr(
                "| list | gems | 1 | gem | chance | 50.00% | 90.00% | +40.00% ×1.80 |\n| list | "
                "pockets | 10 |"),
            HasSubstr("| axe | stored power | 3 | 8 | +5 |"),
            HasSubstr("| monster | orc | 10 | gem: 25.00% to 45.00% |"), HasSubstr("mean value")));
  EXPECT_THAT(tree.run("diff /tree /tree").out, HasSubstr("No odds"));
  tree.write("/new/a.trs", replace_all(kLootLists, "arch gem", "arch gone"));
  EXPECT_EQ(tree.run("diff /tree /new --rolls 9").status, 1);
}

TEST(OutfitCommand, SaysWhyEachItemIsRefused) {
  const Fixture::Output strong = loot_tree().run("outfit hero axe shield hat gem --level 3");
  EXPECT_EQ(strong.status, 1);
  EXPECT_THAT(strong.out,
              AllOf(HasSubstr("needs 1 arm slot, and none is free"), HasSubstr("can_use_armour"),
                    HasSubstr("is not equipment"), HasSubstr("Item power 3 of 3")));
  EXPECT_THAT(loot_tree().run("outfit hero axe --level 2").out,
              AllOf(HasSubstr("no: needs level 3"), HasSubstr("The set needs level 3")));
  EXPECT_THAT(loot_tree().run("outfit --slot arm").out,
              AllOf(HasSubstr("shield"), Not(HasSubstr(" hat"))));
}

}  // namespace
}  // namespace arcsmith
