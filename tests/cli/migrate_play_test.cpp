// What a migration or a fix does to play.

#include <gmock/gmock.h>

#include "report/words/json.hpp"
#include "tests/support/fixture.hpp"

namespace arcsmith {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

// "file:line key before > after" for each difference.
std::vector<std::string> listed_play_changes(Fixture& tree, const std::string& options) {
  const Json answer = *Json::parse(tree.run("migrate --format json " + options).out);
  std::vector<std::string> lines;
  for (const Json& change : answer.get("changes_play").elements()) {
    for (const Json& each : change.get("differences").elements()) {
      lines.push_back(*change.get("file").text() + ":" +
                      std::to_string(*change.get("line").integer()) + " " +
                      *each.get("key").text() + " " + *each.get("before").text() + " > " +
                      *each.get("after").text());
    }
  }
  return lines;
}

TEST(MigratePlay, OnlyObjectsWhoseMasksChangeAreListed) {
  Fixture tree{{"a.arc", "Object gate\nmove_block all\nend\nObject box\nend\n"},
               {"/maps/m",
                "arch map\nend\narch gate\nno_pass 1\nend\narch gate\nslow_move 2\nend\n"
                "arch gate\nmove_block swim\nno_pass 0\nend\narch box\narch gate\nno_pass 0\nend\n"
                "end\n"}};
  EXPECT_THAT(listed_play_changes(tree, "--maps /maps"), ElementsAre("m:14 move_block all > none"));
  const std::string said = tree.run("migrate --maps /maps --write").err;
  EXPECT_THAT(said, HasSubstr("1 place will play differently:\n"
                              "/maps/m:14: gate: move_block was all and becomes none\n"));
  EXPECT_LT(said.find("differently"), said.find("Changed 1 file"));
}

TEST(MigratePlay, AllThatComesToLifeIsListed) {
  Fixture tree{
      {"a.arc",
       "Object imp\narmour 20\nrandom_move 1\nevent_say /a.py\nevent_say_plugin Python\nend\n"
       "Object tidy\nneed_an 1\narmour 5\nresist_physical 1\nend\n"
       "Object rug\nface rug.111\nmagicmap red\nend\nObject event_say\nend\n"},
      {"artifacts", "Allowed all\nObject Air\nno_pass 1\nflying 1\nend\n"},
      {"treasures", "treasure t\narch imp\nend\n"}};
  EXPECT_THAT(
      listed_play_changes(tree, "--all"),
      testing::UnorderedElementsAre(
          "a.arc:1 resist_physical 0 > 20", "a.arc:1 random_movement off > on",
          "a.arc:1 inventory none > event_say", "a.arc:12 magicmap black > red",
          "artifacts:2 move_type none > fly low", "treasures:0 file skipped > read as meant"));
}

TEST(MigratePlay, ContentOfAnotherGameIsRefused) {
  const std::string wall = "Object wall\nno_pass 1\nlayer 5\nsub_type 1\nend\n";
  Fixture tree{{"wall.arc", wall},
               {"wall.anim", "anim wall\nwall.101\nmina\n"},
               {"a.art", "Allowed none\nartifact old_wall\ndef_arch wall\nObject\nend\n"}};
  const Fixture::Output output = tree.run("migrate --all --write");
  EXPECT_EQ(output.status, 2);
  EXPECT_THAT(output.err, HasSubstr("Atrinik"));
  EXPECT_EQ(tree.on_disk("wall.arc"), wall);
}

TEST(MigratePlay, SafeFixesLeaveNothingButWhatChangesPlay) {
  Fixture tree{
      {"a.arc", "Object gate\nmove_block all\nno_pass 0\nend\nObject bat\nflying 1\nend\n"},
      {"/maps/m", "arch map\nend\narch gate\nno_pass 0\nend\narch gate\nno_pass 1\nend\n"}};
  tree.run("check --maps /maps --fix --write");
  EXPECT_EQ(tree.on_disk("a.arc"), "Object gate\nmove_block all\nend\nObject bat\nflying 1\nend\n");
  EXPECT_EQ(tree.on_disk("/maps/m"),
            "arch map\nend\narch gate\nno_pass 0\nend\narch gate\nmove_block all\nend\n");
}

TEST(MigratePlay, CheckReportsInAMapWhatAConversionWouldBringToLife) {
  for (const std::string lines :
       {"last_heal 3\n", "event_say /a.py\nevent_say_plugin Python\n", "armour 3\n", "fly_on 1\n",
        "can_use_rod 1\n", "random_move 1\n", "attacktype fire\n", "type 35\n"}) {
    Fixture tree{{"a.arc", "Object cap\ntype 34\nbody_head -1\nend\nObject event_say\nend\n"},
                 {"/maps/m", "arch map\nend\narch cap\n" + lines + "end\n"}};
    EXPECT_THAT(listed_play_changes(tree, "--all --maps /maps"), Not(IsEmpty())) << lines;
    EXPECT_THAT(tree.run("check --maps /maps").out, HasSubstr("/maps/m:4:")) << lines;
  }
}

}  // namespace
}  // namespace arcsmith
