#include <gmock/gmock.h>

#include "tests/support/fixture.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;

struct MovementCase {
  std::string archetype, before, after;
};

TEST(MigrateMovement, ConvertsAnArchetypeAndThenSettles) {
  for (const MovementCase& each : std::vector<MovementCase>{
           {"", "walk_on 1\nhp 1\nfly_on 1\n", "move_on walk fly_low\nhp 1\n"},
           {"", "no_pass 1\n", "move_block all\n"},
           {"", "no_pass 0\npass_thru 1\n", ""},
           {"", "slow_move 2.5\nhp 1\n", "move_slow walk\nmove_slow_penalty 2.5\nhp 1\n"},
           {"", "walk_on 1\nmove_on swim\n", "move_on swim\n"},
           {"", "move_on swim\nWalk_On 1\n", "move_on swim\n"},
           {"", "hp 1\nFly_On 1\n", "hp 1\nmove_on fly_low\n"},
           {"", "no_pass 1\nmove_block  all -boat\nno_pass 0\n", "move_block  all -boat\n"},
           {"", "monster 1\nmove_type 0\nflying 1\n", "monster 1\nmove_type 0\n"},
           {"", "move_slow swim\nslow_move 2\n", "move_slow walk swim\nmove_slow_penalty 2\n"},
           {"", "monster 1\nflying 1\n", "monster 1\nmove_type fly_low\n"},
           {"", "monster 1\nwalk_off 1\n", "monster 1\nmove_off walk\nmove_type walk\n"},
           {"", "type 40\nmaxhp 1\nflying 0\n", "type 40\nmaxhp 1\nmove_type all\n"},
           {"", "move_block 15\nfly_off 1\n", "move_block 15\nmove_off fly_low\n"},
           {"", "monster 1\nmsg\nflying 1\nendmsg\n", "monster 1\nmsg\nflying 1\nendmsg\n"},
           {"", "no_pass 1\r\nflying 1\r\n", "move_block all\r\nmove_type fly_low\r\n"},
       }) {
    Fixture tree{{"a.arc", "Object a\n" + each.before + "end\n"}};
    EXPECT_EQ(tree.run("migrate --write").status, 0);
    EXPECT_EQ(tree.on_disk("a.arc"), "Object a\n" + each.after + "end\n");
    EXPECT_EQ(tree.run("migrate").out, "");
  }
}

TEST(MigrateMovement, AMapObjectGetsItsWholeMask) {
  const std::string header = "arch map\nmsg\nend\nendmsg\nno_pass 1\nend\narch a\n";
  for (const MovementCase& each : std::vector<MovementCase>{
           {"no_pass 1\n", "no_pass 0\n", "move_block 0\n"},
           {"walk_on 1\nfly_on 1\n", "fly_on 0\n", "move_on walk\n"},
           {"move_on walk\n", "fly_on 1\n", "move_on walk fly_low\n"},
           {"move_block all\n", "move_block swim\nno_pass 0\n", "move_block swim\n"},
           {"move_on swim\nwalk_on 1\n", "fly_on 1\n", "move_on fly_low swim\n"},
           {"monster 1\n", "flying 1\n", "move_type walk fly_low\n"},
           {"walk_on 1\n", "arch a\nfly_on 1\nend\n", "arch a\nmove_on walk fly_low\nend\n"},
       }) {
    const std::string archetype = "Object a\n" + each.archetype + "end\n";
    Fixture tree{{"a.arc", archetype},
                 {"/maps/m", header + each.before + "end\n"},
                 {"/maps/notes", "no_pass 1\n"}};
    EXPECT_EQ(tree.run("migrate --maps /maps --write").status, 0);
    EXPECT_EQ(tree.on_disk("/maps/m"), header + each.after + "end\n");
    EXPECT_EQ(tree.on_disk("a.arc"), archetype);
  }
}

TEST(MigrateMovement, WithoutWriteItOnlyPrintsTheDiff) {
  const std::string artifact = "Allowed all\nObject Feathers\nflying 1\nend\n";
  Fixture tree{{"artifacts", artifact}};
  EXPECT_THAT(tree.run("migrate").out, HasSubstr("-flying 1\n+move_type fly_low\n"));
  EXPECT_EQ(tree.on_disk("artifacts"), artifact);
}

TEST(MigrateMovement, ATabIsReadAsTheGameReadItAndReported) {
  Fixture tree{{"a.arc", "Object a\nwalk_on\t1\nend\n"}};
  const Fixture::Output output = tree.run("migrate --write");
  EXPECT_EQ(output.status, 1);
  EXPECT_THAT(output.err, HasSubstr("the author meant 'walk_on 1'"));
  EXPECT_EQ(tree.on_disk("a.arc"), "Object a\nend\n");
}

TEST(MigrateMovement, AnObjectWithAnUnclosedTextIsLeftAndReported) {
  const std::string text = "Object a\nmonster 1\nwalk_on 1\nmsg\nhi\nend\n";
  Fixture tree{{"a.arc", text}};
  EXPECT_EQ(tree.run("migrate --write").status, 1);
  EXPECT_EQ(tree.on_disk("a.arc"), text);
}

TEST(MigrateMovement, AFileThatIsOpenTwiceIsWrittenOnce) {
  Fixture tree{{"a.arc", "Object a\nno_pass 1\nend\n"}};
  EXPECT_EQ(tree.run("migrate -C /tree -C /tree --write").status, 0);
  EXPECT_EQ(tree.on_disk("a.arc"), "Object a\nmove_block all\nend\n");
}

TEST(MigrateMovement, AnObjectOfAnUnknownArchetypeIsLeftAndReported) {
  const std::string map = "arch map\nend\narch b\nno_pass 1\nend\n";
  Fixture tree{{"a.arc", "Object a\nend\n"}, {"/maps/m", map}};
  const Fixture::Output output = tree.run("migrate --maps /maps --write");
  EXPECT_EQ(output.status, 1);
  EXPECT_THAT(output.err, HasSubstr("/maps/m:3"));
  EXPECT_EQ(tree.on_disk("/maps/m"), map);
}

}  // namespace
}  // namespace arcsmith
