#include <gmock/gmock.h>

#include "fixture.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;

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

}  // namespace
}  // namespace arcsmith
