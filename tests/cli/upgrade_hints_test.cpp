// What someone who upgrades old content is told on the way.
#include <gmock/gmock.h>

#include "tests/support/fixture.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;

TEST(UpgradeHints, ATypeThatTheGameLacksCanBeSearchedFor) {
  Fixture tree{{"a.arc", "Object old\ntype 164\nend\nObject plain\nend\n"}};
  EXPECT_EQ(tree.run("find type=164 --columns line --format csv").out, "name,line\nold,1\n");
}

TEST(UpgradeHints, LeadToTheCommandThatHelps) {
  Fixture tree{{"a.arc", "Object a\nend\n"}, {"/maps/town", "arch map\nend\narch a\nend\n"}};
  EXPECT_THAT(tree.run("check --explain movement").err, HasSubstr("migrate --list"));
  EXPECT_THAT(tree.run("set a walk_on 1").err, HasSubstr("(now: move_on)"));
  EXPECT_THAT(tree.run("migrate --all --maps /maps").err, HasSubstr("'arcsmith check' with"));
}

TEST(UpgradeHints, ARuleThatBuriesTheOthersIsNamed) {
  std::string text = "Object a\nhp 40000\nend\n";
  for (int i = 0; i < 100; ++i) text += "Object o" + std::to_string(i) + "\ntype 164\nend\n";
  EXPECT_THAT((Fixture{{"a.arc", text}}.run("check --severity error").err),
              HasSubstr("100 are of one rule; --ignore invalid-type leaves them out."));
}

}  // namespace
}  // namespace arcsmith
