#include <gmock/gmock.h>

#include "tests/support/loot_world.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;

constexpr const char* kCrowdedInn =
    "arch turf / end / arch newt / end / arch turf / x 1 / end / arch box / x 1 / end / "
    "arch box / x 1 / hp 5 / arch eye / end / arch eye / value 9 / end / end / "
    "arch newt / x 2 / level 1 / connected 4 / end / arch newt / x 3 / my_key yes / end / arch hut "
    "/ y 4 / end";

class WorldQuestions : public testing::Test {
 protected:
  WorldQuestions() {
    world.put_map("/town/inn", kCrowdedInn,
                  "name The Inn / region town / difficulty 7 / outdoor 1");
    world.put_map("/cave", "arch newt / level 9 / end / arch press / other_arch eye / end");
    world.put("/maps/regions.reg",
              "region land / fallback 1 / end / region town / parent land / end / nomore");
    world.put("/maps/a.quests",
              "quest tea / title Bring tea / step 10 / end_step / end_quest / "
              "quest ale / restart 1 / end_quest");
    world.put("formulae",
              "Object NONE / arch sword / chance 4 / ingred 2 eye,coin / "
              "Object NONE / arch sword / chance 1 / ingred bag");
  }

  std::string found(const std::string& kind, const std::string& query, const char* keys = "name") {
    return LootWorld::cells(world.json("find --kind " + kind + " " + query), keys);
  }
  std::string addresses(const std::string& query) { return found("object", query, "address"); }
  const std::string& inn() { return world.on_disk("/maps/town/inn"); }

  LootWorld world;
};

TEST_F(WorldQuestions, FindMaps) {
  EXPECT_EQ(found("map", "", "name region difficulty"), "/cave,land,2; /town/inn,town,7");
  EXPECT_EQ(found("map", "region=land"), "/cave");
  EXPECT_EQ(found("map", "region:land"), "/cave; /town/inn");
  EXPECT_EQ(found("map", "outdoor=0"), "/cave");
  EXPECT_EQ(found("map", "holds:eye"), "/town/inn");
  EXPECT_EQ(
      found("map", "in:town 'name~the inn' --columns objects,experience", "objects experience"),
      "8,30");
  EXPECT_THAT(found("map", "dificulty>3"), HasSubstr("did you mean 'difficulty'"));
  EXPECT_THAT(found("map", "difficulty>hard"), HasSubstr("is a number"));
  EXPECT_THAT(world.run("find --kind map").err, HasSubstr("no maps are open"));
}

TEST_F(WorldQuestions, FindQuestsAndFormulae) {
  EXPECT_EQ(found("quest", "steps>0", "name title"), "tea,Bring tea");
  EXPECT_EQ(found("quest", "has:restart"), "ale");
  EXPECT_EQ(found("formula", "ingred=eye", "name ingred line"), "sword,2 eye,coin,1");
  EXPECT_EQ(found("formula", "drops:sword chance<2", "ingred"), "bag");
}

TEST_F(WorldQuestions, FindObjects) {
  EXPECT_EQ(addresses("named:newt map:/town"),
            "/town/inn:0,0:newt; /town/inn:2,0:newt; /town/inn:3,0:newt");
  EXPECT_THAT(world.run_with_maps("find --kind object differs:elevation").err,
              testing::HasSubstr("place is no difference"));
  EXPECT_EQ(addresses("differs:level"), "/cave:0,0:newt");
  EXPECT_EQ(found("object", "differs:any difficulty=7", "address differs"),
            "/town/inn:1,0:box#2,hp,inventory; /town/inn:1,0:box#2/eye#2,value; "
            "/town/inn:2,0:newt,connected; /town/inn:3,0:newt,my_key");
  EXPECT_EQ(found("object", "is:carried value=5", "x y map"), "1,0,/town/inn");
  EXPECT_EQ(addresses("named:turf x=1"), "/town/inn:1,0:turf");
  EXPECT_EQ(addresses("'named:turf (x=1 or y=1)'"), "/town/inn:1,0:turf");
  EXPECT_EQ(addresses("'y=4 or my_key=yes or connected=4'"),
            "/town/inn:2,0:newt; /town/inn:3,0:newt; /town/inn:0,4:hut");
  EXPECT_EQ(addresses("holds:eye"), "/town/inn:1,0:box#2");
  EXPECT_EQ(addresses("named:nothing"), "");
  EXPECT_THAT(addresses("map:/twon"), HasSubstr("no map is named"));
}

TEST_F(WorldQuestions, ManyObjectsStillMakeOneTable) {
  std::string many;
  for (int i = 0; i < 1100; ++i) many += "arch coin\nend\n";
  for (const char* path : {"/a", "/b", "/c"}) world.put_map(path, many);
  EXPECT_EQ(world.json("find --kind object named:coin").elements().size(), 3300U);
}

TEST_F(WorldQuestions, EveryAddressLeadsBackToItsObject) {
  const std::vector<Json> all = world.json("find --kind object").elements();
  ASSERT_EQ(all.size(), 12U);
  for (const Json& row : all) {
    const std::string address = row.get("address").text().value_or("");
    EXPECT_EQ(world.json("show " + address).get("line").integer(), row.get("line").integer())
        << address;
  }
}

TEST_F(WorldQuestions, ShowTakesATileOrAMap) {
  const std::string tile = world.run_with_maps("show /town/inn:1,0").out;
  EXPECT_THAT(tile, HasSubstr("/town/inn:1,0:turf"));
  EXPECT_THAT(tile, HasSubstr("/town/inn:1,0:box#2"));
  EXPECT_THAT(world.run_with_maps("show /town/inn:1,4").out, HasSubstr("/town/inn:0,4:hut"));
  EXPECT_THAT(world.run_with_maps("show /town/inn --format csv").out,
              HasSubstr("\nexperience,30\n"));
  EXPECT_THAT(world.run_with_maps("show tea --kind quest").out, HasSubstr("Bring tea"));
}

TEST_F(WorldQuestions, SetChangesOnlyTheObjectThatIsMeant) {
  const std::string before = inn();
  EXPECT_THAT(world.run_with_maps("set /town/inn:1,0 hp 1").err,
              HasSubstr("choose among /town/inn:1,0:turf, /town/inn:1,0:box#1"));
  EXPECT_THAT(world.run_with_maps("set /town/inn:1,0:box hp 1").err,
              HasSubstr("more than one 'box'"));
  EXPECT_EQ(world.run_with_maps("set /town/inn:0,0 level 1").status, 0);
  EXPECT_EQ(inn(), before);
  world.run_with_maps("set /town/inn:1,0:3/eye#2 value *2");
  world.run_with_maps("set /town/inn:2,0 connected 5");
  world.run_with_maps("unset /town/inn:3,0 my_key");
  EXPECT_EQ(inn(), replace_all(replace_all(replace_all(before, "value 9", "value 18"),
                                           "connected 4", "connected 5"),
                               "my_key yes\n", ""));
}

TEST_F(WorldQuestions, SetWhereEditsWhatFindFinds) {
  const std::string before = inn();
  EXPECT_EQ(world.run_with_maps("set --kind object --where named:turf speed 0.5").status, 0);
  EXPECT_EQ(inn(), before);
  world.run_with_maps("set --kind object --where named:newt exp +5 --write");
  EXPECT_EQ(replace_all(inn(), "exp 15\n", ""), before);
  EXPECT_EQ(found("object", "exp=15"), "newt; newt; newt; newt");
  EXPECT_THAT(world.run_with_maps("set --kind object --where named:newt hp 99999").err,
              HasSubstr("hp of /cave:0,0:newt"));

  world.run_with_maps("set --kind map --where region:land difficulty +2 --write");
  EXPECT_EQ(found("map", "", "difficulty"), "4; 9");
  world.run_with_maps("set --kind formula --where arch=sword chance *3 --write");
  EXPECT_EQ(found("formula", "--columns chance", "chance"), "12; 3");
  world.run_with_maps("unset --kind quest --where has:restart restart --write");
  EXPECT_EQ(found("quest", "has:restart"), "");
  EXPECT_THAT(world.run_with_maps("set --kind formula sword chance 2").err,
              HasSubstr("choose one with --at"));
}

TEST_F(WorldQuestions, AMapWithCrlfKeepsIt) {
  const auto saved = [](const char* objects) {
    return replace_all("arch map\nwidth 6\nheight 6\nend\n" + LootWorld::lines(objects), "\n",
                       "\r\n");
  };
  world.write("/maps/dos", saved("arch turf / end / arch newt / x 1 / end"));
  world.run_with_maps("set /dos:1,0 hp 4");
  EXPECT_EQ(world.on_disk("/maps/dos"), saved("arch turf / end / arch newt / x 1 / hp 4 / end"));
}

}  // namespace
}  // namespace arcsmith
