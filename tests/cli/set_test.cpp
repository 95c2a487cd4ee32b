#include <gmock/gmock.h>

#include "tests/support/fixture.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;

constexpr const char* kToughOrc = "Object orc\r\n# tough\r\nhp  4\r\nend";

TEST(SetCommand, ChangesOnlyTheValue) {
  Fixture tree{{"orc.arc", kToughOrc}};
  EXPECT_EQ(tree.run("set orc hp -9").out, "Set hp of orc to -9 in orc.arc\n");
  EXPECT_EQ(tree.on_disk("orc.arc"), "Object orc\r\n# tough\r\nhp  -9\r\nend");
}

TEST(SetCommand, ADryRunPrintsTheDiff) {
  Fixture tree{{"orc.arc", "Object orc\nhp 4\nend\n"}};
  EXPECT_EQ(tree.run("set orc hp 9 --dry-run").out,
            "--- a/orc.arc\n+++ b/orc.arc\n@@ -1,3 +1,3 @@\n Object orc\n-hp 4\n+hp 9\n end\n");
  EXPECT_THAT(tree.run("unset orc hp --dry-run --format json").out,
              HasSubstr(R"({"written":false,"changes":[{"file":"orc.arc")"));
  EXPECT_EQ(tree.on_disk("orc.arc"), "Object orc\nhp 4\nend\n");
}

TEST(SetCommand, EditsTheLayerThatWins) {
  Fixture tree{{"/a/orc.arc", "Object orc\nend\n"}, {"/b/mine.arc", "Object orc\nend\n"}};
  tree.run("set -C /a -C /b orc hp 9");
  EXPECT_EQ(tree.on_disk("/a/orc.arc"), "Object orc\nend\n");
  EXPECT_EQ(tree.on_disk("/b/mine.arc"), "Object orc\nhp 9\nend\n");
}

TEST(SetCommand, ARefusalIsStatus1AndWritesNothing) {
  Fixture tree{{"orc.arc", kToughOrc}};
  EXPECT_EQ(tree.run("set orc hp 40000").status, 1);
  EXPECT_THAT(tree.run("set orc maxhpp 4").err, HasSubstr("did you mean 'maxhp'?"));
  tree.disk.files["/tree/orc.arc"].permissions = 0444;
  const Fixture::Output output = tree.run("set orc hp 9");
  EXPECT_EQ(output.status, 1);
  EXPECT_THAT(output.err, HasSubstr("orc.arc is write-protected"));
  EXPECT_EQ(tree.on_disk("orc.arc"), kToughOrc);
}

TEST(SetCommand, WarnsOfANameThatNamesNothing) {
  Fixture tree{{"orc.arc", "Object orc\nend\n"}, {"a.trs", "treasure pockets\n  arch orc\nend\n"}};
  const Fixture::Output output = tree.run("set orc randomitems pokets");
  EXPECT_EQ(output.status, 0);
  EXPECT_EQ(output.err, "warning: no list is named 'pokets'; did you mean 'pockets'?\n");
}

TEST(UnsetCommand, RemovesEveryLineOfTheKey) {
  Fixture tree{{"orc.arc", "Object orc\nhp 1\nmsg\nhp 2\nendmsg\nHP 3\nend\n"}};
  tree.run("unset orc hp");
  EXPECT_EQ(tree.on_disk("orc.arc"), "Object orc\nmsg\nhp 2\nendmsg\nend\n");
  EXPECT_EQ(tree.run("unset orc hp").status, 0);
  tree.run("unset orc msg");
  EXPECT_EQ(tree.on_disk("orc.arc"), "Object orc\nend\n");
}

}  // namespace
}  // namespace arcsmith
