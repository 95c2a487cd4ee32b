#include <gmock/gmock.h>

#include "tests/support/fixture.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;

TEST(SourcesCommand, EndsOnAShopWhoseGateItAlwaysPasses) {
  Fixture tree{
      {"a.arc", "Object hex\ncursed 1\nend\nObject stall\ntype 68\nrandomitems front\nend\n"},
      {"a.trs", "treasure front\n  list back\n  magic 3\nend\ntreasure back\n  arch hex\nend\n"}};
  const std::string out = tree.run("sources hex").out;
  EXPECT_THAT(out, HasSubstr("back"));
  EXPECT_THAT(out, testing::Not(HasSubstr("stall")));
}

TEST(OddsCommand, StopsAtAnItemThatAlwaysHoldsItself) {
  Fixture tree{{"a.arc", "Object box\nrandomitems boxes\nend\n"},
               {"a.trs", "treasure boxes\n  arch box\nend\n"}};
  const Fixture::Output output = tree.run("odds boxes");
  EXPECT_NE(output.status, 0);
  EXPECT_THAT(output.err, HasSubstr("a.trs:2"));
}

TEST(OddsCommand, FindsAPathThroughAListThatRaisesItsOwnDifficulty) {
  Fixture tree{{"a.arc", "Object gem\nend\n"},
               {"a.trs",
                "treasure up\n  list up\n  chance 50\n  list_magic_adjustment 1\nmore\n  list "
                "top\n  magic 7\nend\n"
                "treasure top\n  arch gem\nend\n"}};
  EXPECT_THAT(tree.run("odds up --difficulty 5 --paths gem").out, HasSubstr("25.00%"));
}

TEST(LootCommand, ALongBatchIsAnsweredInOrderAndAlikeOnAnyNumberOfThreads) {
  std::string batch = "not a case\n";
  for (int rolls = 100; rolls < 250; ++rolls)
    batch += R"({"list":"box","rolls":)" + std::to_string(rolls) + "}\n";
  Fixture tree{{"a.arc", "Object gem\nend\n"},
               {"a.trs", "treasure box\n  arch gem\n  chance 50\nend\n"},
               {"/batch", batch}};
  const std::string out = tree.run("loot --batch /batch --format stats --threads 3").out;
  EXPECT_THAT(out,
              testing::ContainsRegex(R"("error".*"rolls":100,.*"rolls":227,.*"rolls":249,.*)"));
  EXPECT_EQ(out, tree.run("loot --batch /batch --format stats --threads 1").out);
}

TEST(LootCommand, NamesTheLineOfAListThatIsNotDefined) {
  Fixture tree{{"a.arc", "Object ox\nhp 1\nrandomitems hay\nend\n"}};
  EXPECT_THAT(tree.run("loot --monster ox").err, HasSubstr("a.arc:3: no list is named 'hay'"));
}

TEST(LootCommand, TheItemsOfAReplayComeAsCsv) {
  Fixture tree{{"a.arc", "Object gem\nvalue 70\nend\n"},
               {"a.trs", "treasure box\n  arch gem\nend\n"}};
  EXPECT_THAT(tree.run("loot box --replay 1 --items --format csv").out,
              testing::ContainsRegex("gem.*,70"));
}

TEST(DiffCommand, ShowsTheOddsOfAMonsterThatGotAnotherList) {
  const std::string lists =
      "treasure old\n  arch hay\nend\ntreasure new\n  arch ox\n  chance 30\nend\n";
  Fixture tree{{"a.arc", "Object hay\nend\nObject ox\nrandomitems old\nend\n"},
               {"a.trs", lists},
               {"/new/a.arc", "Object hay\nend\nObject ox\nrandomitems new\nend\n"},
               {"/new/a.trs", lists}};
  EXPECT_THAT(tree.run("diff /tree /new --rolls 10").out, testing::ContainsRegex("0.00% +30.00%"));
}

TEST(DiffCommand, FollowsAChangeIntoBuiltInInventory) {
  const std::string book = "Object book\ntype 85\nvalue 10\narch spark\nend\nend\n";
  const std::string shelf = "treasure shelf\n  arch book\nend\n";
  Fixture tree{{"a.arc", "Object spark\ntype 101\nvalue 1\nend\n" + book},
               {"a.trs", shelf},
               {"/new/a.arc", "Object spark\ntype 101\nvalue 50\nend\n" + book},
               {"/new/a.trs", shelf}};
  EXPECT_THAT(tree.run("diff /tree /new --rolls 100").out, HasSubstr("shelf"));
}

}  // namespace
}  // namespace arcsmith
