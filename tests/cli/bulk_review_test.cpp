#include <gmock/gmock.h>

#include "report/words/json.hpp"
#include "tests/support/small_world.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class BulkReview : public testing::Test {
 protected:
  BulkReview() {
    world.put("d.arc",
              "Object drake / monster 1 / race dragon / level 4 / hp 100 / maxhp 100 / exp 7 / end "
              "/ Object wyrm / monster 1 / race dragon / level 9 / hp 30000 / maxhp 30000 / end");
    world.put_map("/lair", kLair);
    world.put_map("/nest", "arch pad / arch drake / maxhp 50 / end / end / arch newt / hp 1 / end");
    world.put_map("/plain", "arch wyrm / exp 3 / end");
  }

  static constexpr const char* kLair =
      "arch drake / hp 10 / maxhp 10 / end / arch drake / x 1 / hp 10 / maxhp 10 / end / "
      "arch drake / x 2 / end";
  SmallWorld world;
};

TEST_F(BulkReview, AFormulaGivesADiffAndATableOfBeforeAndAfter) {
  const std::string line = "set --where race=dragon 'exp = level * maxhp * 2'";
  const Fixture::Output output = world.run(line);
  EXPECT_THAT(output.out, HasSubstr("-exp 7\n+exp 800\n"));
  EXPECT_THAT(output.err, StartsWith("  Name   Key  Before    After   Factor\n"
                                     "  drake  exp       7      800  ×114.29\n"
                                     "  wyrm   exp       0  540,000\n"));
  EXPECT_THAT(output.err, HasSubstr("placed copies are not counted"));
  EXPECT_THAT(world.run(line + " --format csv").out, HasSubstr(",wyrm,exp,0,540000,"));
  EXPECT_THAT(world.run("set --where race=dragon 'epx = level'").err, HasSubstr("mean 'exp'?"));
  world.run("set drake 'exp *= level'");
  EXPECT_THAT(world.on_disk("d.arc"), HasSubstr("exp 28\n"));
}

TEST_F(BulkReview, WhatDoesNotFitNeedsAChoice) {
  const std::string before = world.on_disk("d.arc");
  const std::string line = "set --where race=dragon hp,maxhp +20% --write";
  const Fixture::Output refused = world.run(line);
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.err, HasSubstr("2 values do not fit. Add --clamp"));
  EXPECT_EQ(world.run(line + " --clamp --skip").status, 2);
  EXPECT_EQ(world.on_disk("d.arc"), before);
  EXPECT_THAT(world.run(line + " --skip").err, HasSubstr("skipped: 36000 is above"));
  EXPECT_EQ(world.on_disk("d.arc"), replace_all(before, "hp 100", "hp 120"));
  EXPECT_THAT(world.run(line + " --clamp --format json").out,
              HasSubstr(R"("key":"hp","before":30000,"after":32767)"));
  EXPECT_THAT(world.on_disk("d.arc"), HasSubstr("hp 32767\nmaxhp 32767\n"));
}

TEST_F(BulkReview, PlacedCopiesThatOverrideAreCountedAndCanBeIncluded) {
  const std::string lair = world.on_disk("/maps/lair");
  const std::string line = "set --where race=dragon hp,maxhp /2";
  EXPECT_THAT(world.run_with_maps(line).err,
              HasSubstr("3 placed copies in 2 maps override hp or maxhp, and will not follow."));
  world.run_with_maps(line + " --write");
  EXPECT_EQ(world.on_disk("/maps/lair"), lair);
  EXPECT_EQ(world.run(line + " --include-placed").status, 2);

  const Json json =
      *Json::parse(world.run_with_maps(line + " --include-placed --write --format json").out);
  EXPECT_EQ(json.get("placed_copies").dump(), R"({"objects":3,"maps":2,"included":true})");
  EXPECT_EQ(json.get("values").elements().back().get("address").text(), "/nest:0,0:pad/drake");
  EXPECT_EQ(world.on_disk("/maps/lair"), replace_all(lair, "hp 10", "hp 5"));
  EXPECT_THAT(world.on_disk("/maps/nest"), HasSubstr("maxhp 25\nend\nend\narch newt\nhp 1\n"));
}

TEST_F(BulkReview, EffectsShowTheFightingNumbers) {
  const std::string before = world.on_disk("d.arc");
  EXPECT_THAT(world.run("set --where named:drake maxhp *2 --effects").out,
              testing::ContainsRegex("drake +maxhp +100 +200"));
  EXPECT_EQ(world.run("set --where named:drake maxhp *2 --effects --limit 0 --write").status, 2);
  EXPECT_EQ(world.on_disk("d.arc"), before);
}

TEST_F(BulkReview, AnEvenLevelOffTheScaleIsSaidInWords) {
  world.put("e.arc",
            "Object folk / type 1 / can_use_weapon 1 / can_use_armour 1 / speed 1 / end / "
            "Object rock / monster 1 / alive 1 / hp 9 / maxhp 9 / dam 9 / speed 1 / "
            "resist_physical 100 / end");
  const std::string line = "set --where named:rock maxhp *2 --effects";
  EXPECT_THAT(world.run(line).out,
              testing::ContainsRegex("rock +even fight +above 115 +above 115 +0 +the same"));
  EXPECT_THAT(world.run(line + " --format json").out, HasSubstr(R"("before":116,"after":116)"));
}

}  // namespace
}  // namespace arcsmith
