#include <gmock/gmock.h>

#include "game/loot/touched_maps.hpp"
#include "tests/support/loot_world.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;

double chance_in_map(LootWorld& world, const std::string& asked, const char* item) {
  return world.json("odds " + asked).get("odds").get(item).get("chance").number().value_or(0);
}

std::string places_in(LootWorld& world, const std::string& item, const char* keys) {
  return LootWorld::cells(world.json("sources " + item).get("places"), keys);
}

TEST(MapOdds, AreThoseOfItsOwnDifficulty) {
  LootWorld world;
  world.put_map("/hard", "arch newt / end / arch newt / x 1 / end", "difficulty 12");
  world.put_map("/easy", "arch newt / end");
  EXPECT_EQ(chance_in_map(world, "/hard", "eye"), 1);
  EXPECT_EQ(chance_in_map(world, "--map easy", "eye"), 0);
  EXPECT_EQ(chance_in_map(world, "/easy --difficulty 10", "eye"), 1);
  const Json hard = world.json("odds /hard");
  EXPECT_EQ(hard.get("odds").get("eye").get("drops").number(), 2);
  EXPECT_EQ(hard.get("experience").integer(), 20);
  EXPECT_THAT(world.run_with_maps("odds /hard").out, HasSubstr("2 monsters, 20 experience"));
  EXPECT_THAT(world.run_with_maps("odds /hard --format csv").out,
              HasSubstr("map,/hard,12,20,eye,1.0,"));
}

TEST(MapOdds, FollowTheTableOfTreasureAtLoad) {
  const std::vector<std::pair<const char*, double>> cases = {
      {"arch box / end", 0.75},
      {"arch bag / randomitems half / end", 0.75},
      {"arch box / hp 0 / arch bag / randomitems half / end / end", 0.5},
      {"arch heap / end", 0},
      {"arch heap / exp 10 / end", 1},
      {"arch newt / arch heap / end / end", 1},
      {"arch newt / randomitems half / end", 0.5},
      {"arch newt / randomitems half / auto_apply 1 / end", 0},
      {"arch newt / randomitems nonesuch / arch nonesuch / end / arch eye / end / end", 1},
      {"arch newt / arch eye / no_drop 1 / end / end", 0},
      {"arch miser / end", 0},
      {"arch eye / weight 0 / end", 0},
      {"arch eye / unpaid 1 / end / arch stall / end", 0},
      {"arch press / arch eye / end / end", 0},
      {"arch hut / arch eye / end / end", 0}};
  for (const auto& [objects, chance] : cases) {
    LootWorld world;
    world.put_map("/m", objects);
    EXPECT_EQ(world.run_with_maps("odds /m").status, 0) << objects;
    EXPECT_DOUBLE_EQ(chance_in_map(world, "/m", "eye"), chance) << objects;
  }
}

TEST(MapLoot, RollsOddsAndTheRankingAgree) {
  LootWorld world;
  world.put_map(
      "/m",
      "arch box / end / arch box / x 1 / end / arch coin / nrof 7 / end / "
      "arch newt / arch bag / randomitems half / arch sword / value 100 / end / end / end");
  const double value = 4 * 2.5 + 7 + 3 + 2.5 + 100;
  const Json rolled = world.json("loot /m --rolls 4000");
  EXPECT_NEAR(rolled.get("value").number().value_or(0), value, 0.5);
  EXPECT_EQ(rolled.get("experience").integer(), 10);
  const Json ranked = world.json("balance --kind map --rolls 4000").get("maps");
  EXPECT_EQ(LootWorld::cells(ranked, "map monsters exp difficulty"), "/m,1,10,2");
  EXPECT_NEAR(ranked.elements().at(0).get("value").number().value_or(0), value, 0.5);
  EXPECT_DOUBLE_EQ(chance_in_map(world, "/m", "eye"), 1 - 1.0 / 32);
  EXPECT_THAT(world.run_with_maps("odds /m --paths sword").out, HasSubstr("carries bag > sword"));
  EXPECT_THAT(world.run_with_maps("loot /m --replay 3 --items").out, HasSubstr("7 coin"));
  EXPECT_EQ(chance_in_map(world, "/m:1,0", "eye"), 0.75);
}

TEST(MapLoot, SaysWhatIsWrongWithTheQuestion) {
  LootWorld world;
  world.put_map("/town/inn", "arch newt / end");
  EXPECT_THAT(world.run_with_maps("odds /town/imn").err, HasSubstr("did you mean '/town/inn'"));
  EXPECT_THAT(world.run("odds /town/inn").err, HasSubstr("no maps are open"));
  EXPECT_THAT(world.run_with_maps("loot /town/inn:6,0").err, HasSubstr("off the map"));
  EXPECT_THAT(world.run_with_maps("loot /town/inn:3").err, HasSubstr("names no tile"));
  EXPECT_THAT(world.run_with_maps("loot /town/inn:3,3").err, HasSubstr("nothing lies at"));
}

TEST(Places, HaveEveryWayToGetAnItem) {
  LootWorld world;
  world.put_map("/a", "arch eye / x 1 / end / arch eye / x 2 / end", "difficulty 1");
  world.put_map("/b", "arch box / end", "difficulty 2");
  world.put_map("/c", "arch newt / name Nell / arch eye / name evil eye / end / end",
                "difficulty 3");
  world.put_map("/d", "arch stall / end", "difficulty 4");
  world.put_map("/e", "arch press / other_arch eye / end", "difficulty 5");
  world.put_map("/f", "arch hut / arch hook / name f.msg / end / arch eye / end / end",
                "difficulty 6");
  world.put_map("/g", "arch nest / end", "difficulty 10");
  world.put_map("/too_easy", "arch nest / end / arch newt / end", "difficulty 9");
  world.put_map("/too_cheap", "arch stall / end", "shopmin 100");
  world.put_map("/test/t", "arch eye / end");
  world.put("/maps/f.msg", R"({"rules": [{"include": ["more.msg"]}]})");
  world.put("/maps/more.msg",
            R"({"rules": [{"match": ["*"], "msg": ["."], "post": [["giveitem", "eye"]]}]})");
  world.put("formulae", "Object NONE / arch eye / cauldron box / ingred 2 coin,sword");
  EXPECT_EQ(
      places_in(world, "eye", "map how source count chance cost"),
      "/a,lying,eye,2,1.0,; /c,drop,newt,1,1.0,; /d,shop,stall,1,1.0,; "
      "/e,converter,press,1,1.0,9 coin; /f,dialog,hut,1,1.0,; /g,spawn,nest,1,1.0,; "
      "null,formula,box,null,null,2 coin, sword; /b,chest,box,1,0.75,; /test/t,lying,eye,1,1.0,");
  const std::string text = world.run_with_maps("sources eye --limit 2").out;
  EXPECT_THAT(text, HasSubstr("Nell; as evil eye"));
  EXPECT_THAT(text, HasSubstr("... and 7 more"));
  EXPECT_THAT(world.run_with_maps("sources eye --places --format csv").out,
              HasSubstr("\n/b,2,chest,box,1,0.75,"));
  EXPECT_EQ(LootWorld::cells(world.json("find --kind map drops:eye difficulty>=6"), "name"),
            "/f; /g");
}

TEST(Places, OfOneItemNeedNoMaps) {
  LootWorld world;
  world.put_map("/m", "");
  EXPECT_EQ(places_in(world, "sword", "map"), "");
  EXPECT_THAT(world.run("sources eye --format json").out, HasSubstr(R"("places":[]})"));
}

TEST(PowerOfAll, CoversWhatMapsMakeTheirOwn) {
  LootWorld world;
  world.put_map("/m",
                "arch sword / end / arch newt / x 2 / arch sword / name Sting / Str 3 / end / end");
  EXPECT_EQ(world.run_with_maps("power --all --format csv").out,
            "archetype,stored,computed,name,count,map,address\nsword,0,0,,,,\n"
            "sword,0,2,Sting,1,/m,\"/m:2,0:newt/sword\"\n");
  EXPECT_EQ(world.json("power /m:2,0:newt/sword").get("computed").integer(), 2);
}

TEST(DiffOfMaps, NamesThoseThatAChangeReaches) {
  LootWorld world;
  world.put_map("/through_a_list", "arch newt / end / arch newt / x 1 / end");
  world.put_map("/by_its_own_line", "arch box / randomitems rare / end");
  world.put_map("/directly", "arch hut / end");
  world.put_map("/untouched", "arch coin / end");
  world.write("/new/a.arc",
              replace_all(world.on_disk("a.arc"), "Object hut\n", "Object hut\nhp 3\n"));
  world.write("/new/a.trs", replace_all(world.on_disk("a.trs"), "eye\nend", "sword\nend"));
  world.put("/base/b.arc", "Object b / end");
  EXPECT_EQ(LootWorld::cells(world.json("diff /tree /new -C /base --rolls 10").get("maps"),
                             "map uses through"),
            R"(/through_a_list,2,["newt"]; /by_its_own_line,1,["rare"]; /directly,1,["hut"])");
}

TEST(DiffOfMaps, FollowsAHookToItsDialog) {
  LootWorld world;
  world.put_map("/inn", "arch newt / arch hook / name inn.msg / end / end");
  world.put_map("/shed", "arch newt / end");
  world.put("/maps/inn.msg", R"({"rules": []})");
  const SnapshotPtr before = world.open();
  world.put("/maps/inn.msg", R"({"rules": [{"match": ["*"], "msg": ["Hello."]}]})");
  const std::vector<TouchedMap> touched = touched_maps(*before, *world.open(), {});
  ASSERT_EQ(touched.size(), 1U);
  EXPECT_EQ(touched.front().path, "/inn");
  EXPECT_THAT(touched.front().names, testing::ElementsAre("/inn.msg"));
}

TEST(DiffOfMaps, FollowsAQuestThroughDialogsThatIncludeEachOther) {
  LootWorld world;
  world.put_map("/inn", "arch newt / arch hook / name inn.msg / end / end");
  world.put_map("/shed", "arch newt / end");
  world.put("/maps/inn.msg", R"({"rules": [{"include": ["errand.msg"]}]})");
  world.put("/maps/errand.msg",
            R"({"rules": [{"include": ["inn.msg"], "pre": [["questdone", "errand"]]}]})");
  world.put("/maps/a.quests", "quest errand / step 1 / end_step / end_quest");
  const SnapshotPtr before = world.open();
  world.put("/maps/a.quests", "quest errand / step 2 / end_step / end_quest");
  const std::vector<TouchedMap> touched = touched_maps(*before, *world.open(), {});
  ASSERT_EQ(touched.size(), 1U);
  EXPECT_EQ(touched.front().path, "/inn");
}

}  // namespace
}  // namespace arcsmith
