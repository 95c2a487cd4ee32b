#include <fmt/core.h>
#include <gmock/gmock.h>

#include <string>

#include "tests/support/bestiary.hpp"
#include "tests/support/small_world.hpp"

namespace arcsmith {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class MonsterCommands : public testing::Test {
 protected:
  Json json_of(const std::string& command) {
    return *Json::parse(world.run(command + " --format json").out);
  }
  void edit(const std::string& command) {
    const Fixture::Output output = world.run(command + " --write");
    EXPECT_EQ(output.status, 0) << output.err;
  }

  Bestiary world;
};

TEST_F(MonsterCommands, TypicalPlacesEachNumberAndListsThePeers) {
  world.put_monster("weak", "level 25 / hp 1500 / dam 3 / exp 10");
  world.put_monster("far", "level 80 / dam 999");
  EXPECT_THAT(json_of("typical weak").dump(),
              AllOf(HasSubstr("monsters of level 22 to 28"),
                    HasSubstr(R"({"key":"dam","value":3,"low":20,"median":25,"high":29,)"
                              R"("peers":12,"far_outside":true})")));
  EXPECT_EQ(json_of("typical weak dam").get("peers").elements()[1].dump(),
            R"({"archetype":"ogre0","level":22,"value":20})");
  EXPECT_THAT(world.run("typical weak luck").err, HasSubstr("these are: hp, maxhp, dam"));
  EXPECT_THAT(world.run("typical far").err, HasSubstr("'far' has no peers"));
  world.put_map("/cave", "arch ogre0 / x 1 / y 1 / dam 400 / end");
  EXPECT_THAT(world.run_with_maps("typical /cave:1,1").out, HasSubstr("far above"));
}

TEST(TypicalDamage, TwoOtherWeaponsOfAnyPowerAreEnoughForAHint) {
  SmallWorld world;
  const std::string others =
      "Object axe / type 15 / dam 7 / end / Object brand / type 15 / dam 12 / item_power 7 / end";
  for (const std::string power : {"0", "40"}) {
    world.put("b.arc",
              fmt::format("{} / Object sword / type 15 / dam 200 / value 10 / item_power {} / end",
                          others, power));
    EXPECT_THAT(world.run("check --only untypical-value").out,
                HasSubstr("dam 200 is far above its peers: most weapon items of power 0 to 7 have "
                          "7 to 12"));
    EXPECT_THAT(world.run("typical sword").out, HasSubstr("far above"));
  }
  world.put("b.arc", others + " / Object sword / type 15 / dam 72 / end");
  EXPECT_THAT(world.run("check --only untypical-value").out, Not(HasSubstr("far above")));
}

TEST_F(MonsterCommands, ASwordFarAboveItsPeersGetsAHint) {
  world.put("cheap.arc", "Object cheap / type 15 / dam 200 / value 10 / end");
  EXPECT_THAT(world.run("check").out,
              HasSubstr("dam 200 is far above its peers: most weapon items of power 0 have 2 to"));
}

TEST_F(MonsterCommands, NewRecordsStartWithTheMediansOrElseWithStockNumbers) {
  edit("new archetype hag --type monster --level 25");
  EXPECT_THAT(world.on_disk("hag.arc"),
              AllOf(HasSubstr("level 25\nhp 1500\nmaxhp 1500\nac 20\nwc 0\ndam 25\n"),
                    HasSubstr("exp 50000\nspeed -0.25\n")));
  edit("new archetype titan --type monster --level 90");
  EXPECT_THAT(world.on_disk("titan.arc"), HasSubstr("level 90\nhp 8000\n"));
  edit("new archetype sabre --type weapon");
  EXPECT_THAT(world.on_disk("sabre.arc"), HasSubstr("weight 9500\nvalue 40\n"));
  edit("new archetype band --type ring");
  EXPECT_THAT(world.on_disk("band.arc"), HasSubstr("weight 30\n"));
  EXPECT_THAT(world.run("new archetype x --type ring --level 3").err, HasSubstr("--type monster"));
}

TEST_F(MonsterCommands, AMonsterWithASpellAndLootBecomesAnEvenFight) {
  edit("new archetype hag --type monster --level 25 --entry list:hoard");
  edit("abilities hag --add spell_bolt");
  EXPECT_EQ(world.on_disk("hag.trs"),
            "treasure hag\n\tlist hoard\n\tmore\n\tarch spell_bolt\nend\n");
  EXPECT_THAT(world.on_disk("hag.arc"), HasSubstr("can_cast_spell 1\nmaxsp 120\npow 15\n"));
  edit("tune hag");
  EXPECT_EQ(world.fight("hag --curve").get("even_level").integer(), 25);
  EXPECT_THAT(world.run("check").out, Not(HasSubstr("unaffordable-spell")));
  edit("abilities hag --remove spell_bolt");
  EXPECT_EQ(world.on_disk("hag.trs"), "treasure hag\n\tlist hoard\nend\n");
}

TEST_F(MonsterCommands, TuningRefusesWhatNoNumbersMend) {
  world.put_monster("ghost", "level 9 / resist_physical 100");
  const Fixture::Output output = world.run("tune ghost --write");
  EXPECT_EQ(output.status, 1);
  EXPECT_THAT(output.err, HasSubstr("no hit points and damage make 'ghost' an even fight"));
}

TEST_F(MonsterCommands, ASpellNeverGoesOnAListThatOthersUse) {
  edit("abilities ogre0 --add spell_bolt");
  EXPECT_EQ(world.on_disk("hoard.trs"), "treasure hoard\narch knife\nend\n");
  EXPECT_EQ(world.on_disk("ogre0.trs"),
            "treasure ogre0\n\tlist hoard\nmore\n\tarch spell_bolt\nend\n");
  EXPECT_EQ(json_of("abilities ogre0").get("abilities").dump(),
            R"([{"archetype":"spell_bolt","is":"spell","mana":27,"list":"ogre0","obstacle":""}])");
  edit("set ogre1 randomitems ogre0");
  EXPECT_THAT(world.run("abilities ogre0 --remove spell_bolt").err,
              HasSubstr("more depends on it"));
}

TEST_F(MonsterCommands, AMonsterInAMapGetsTheSpellAsAnItem) {
  world.put_map("/cave", "arch ogre0 / x 1 / y 1 / end");
  edit("abilities /cave:1,1 --maps /maps --add spell_bolt");
  EXPECT_THAT(world.on_disk("/maps/cave"),
              HasSubstr("maxsp 108\npow 13\narch spell_bolt\nend\nend\n"));
}

TEST_F(MonsterCommands, OnlyRealSpellsAreOffered) {
  EXPECT_THAT(world.run("abilities ogre0 --choices").out,
              AllOf(HasSubstr("spell_bolt"), HasSubstr("skill_blades"), Not(HasSubstr("flash")),
                    Not(HasSubstr("spell_mend"))));
  for (const auto& [words, cause] : {std::pair("ogre0 --add flash", "did you mean 'spell_bolt'?"),
                                     {"ogre0 --add spell_mend", "monsters never cast"},
                                     {"ogre0 --add knife", "no spell or skill"},
                                     {"knife", "'knife' is not a monster"}})
    EXPECT_THAT(world.run(std::string("abilities ") + words).err, HasSubstr(cause));
}

TEST_F(MonsterCommands, AnArtifactShowsEachAllowedItemBeforeAndAfter) {
  EXPECT_EQ(world.run("allowed Fury --changes --format tsv").out,
            "archetype\tkey\tbefore\tafter\n"
            "blade\tdam\t9\t18\nblade\tattacktype\t1\t5\nblade\tvalue\t90\t270\n"
            "knife\tdam\t2\t4\nknife\tattacktype\t1\t5\nknife\tvalue\t10\t30\n");
  world.put("artifacts",
            "Allowed knife / chance 1 / Object Elves / type 15 / race_restriction :elf: / end");
  EXPECT_THAT(world.run("allowed Elves --changes --format tsv").out,
              HasSubstr("knife\trace_restriction\t\t:elf:\n"));
}

}  // namespace
}  // namespace arcsmith
