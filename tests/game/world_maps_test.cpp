#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/support/small_world.hpp"
#include "world/maps/connections.hpp"
#include "world/maps/difficulty.hpp"
#include "world/maps/exits.hpp"
#include "world/maps/stacks.hpp"
#include "world/names/references.hpp"
#include "world/names/targets.hpp"
#include "world/quests/quests.hpp"

namespace arcsmith {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(WorldMaps, TheMapsFolderIsWalkedAsTheServerDoes) {
  SmallWorld world;
  world.put_map("/dev/races");
  world.put("/maps/a/tent.arc", "Object tent / end");
  world.put("/maps/dev/no.arc", "Object no / end");
  world.put("/maps/a/walk", "[Config] / name= walk");
  world.put("/maps/a/talk.py", "");
  world.put("talk.py", "");
  const SnapshotPtr tree = world.open();
  EXPECT_THAT(tree->names(Kind::map), ElementsAre("/dev/races"));
  EXPECT_THAT(tree->names(Kind::script), ElementsAre("/a/talk.py", "/a/walk"));
  EXPECT_TRUE(tree->find(Kind::archetype, "tent"));
  EXPECT_FALSE(tree->find(Kind::archetype, "no"));
}

TEST(WorldMaps, TheDumpHasWhatTheServerHolds) {
  SmallWorld world;
  world.put("/maps/regions.reg", "region fen / fallback 1 / end / nomore");
  world.put_map(
      "/a/inn",
      "arch turf / end / arch turf / x 1 / end / arch stair / x 9 / slaying ../b / end / "
      "arch pad / hp 2 / end / arch hut / arch key / end / end / arch turf / type 1 / end / "
      "arch turf / x 2 / end",
      "region nowhere / tile_path_2 yard / enter_x 3 / enter_x 4");
  world.write("/maps/a/dos", "arch map\r\nwidth 1\r\nheight 1\r\nend\r\n");
  EXPECT_EQ(world.run_with_maps("dump maps").out,
            R"({"path":"/a/inn","width":6,"height":6,"difficulty":1,"region":"fen",)"
            R"("tiles":[null,"/a/yard",null,null],"enter":[4,0],"objects":5,)"
            R"("exits":[[5,0,"/b",-1,-1],[0,0,"/a/inn",2,0]]})"
            "\n");
  EXPECT_THAT(world.run("dump maps").err, HasSubstr("--maps"));
}

TEST(WorldMaps, TheDumpHasTheSideFiles) {
  SmallWorld world;
  world.put_map("/inn");
  world.put("/maps/a.quests",
            "quest a / step 5 / setwhen / b finished / end_setwhen / end_step / end_quest");
  world.put("formulae",
            "Object Gone / ingred a / Remove * / Object NONE / arch key / ingred 2 A, b");
  world.put("/maps/regions.reg",
            "region a / parent z / end / region b / fallback 1 / end / nomore");
  world.put("/maps/z/regions.reg", "region z / end / nomore");
  EXPECT_THAT(world.run_with_maps("dump quests").out, HasSubstr(R"("setwhen":[["b",-1,-1]])"));
  const std::string formulae = world.run("dump formulae").out;
  EXPECT_THAT(formulae,
              testing::StartsWith(R"({"title":"NONE","arch":["key"],"ingred":["2 A","b"])"));
  EXPECT_THAT(formulae, testing::EndsWith("\"index\":292}\n"));
  EXPECT_THAT(words_of(world.run_with_maps("dump regions").out, "\n"),
              ElementsAre(HasSubstr(R"("name":"a","parent":"b")"), HasSubstr(R"("name":"b")")));
}

TEST(WorldMaps, DifficultyCountsEveryMonsterAndGenerator) {
  const auto difficulty = [](std::string_view objects) {
    SmallWorld world;
    world.put_map("/den", objects);
    const SnapshotPtr tree = world.open();
    return difficulty_of(*tree, *find_map(*tree, "/den"));
  };
  // 1000^1.75 / 37 is 4,806, and with 2000 and 4000 it is 16,165 and 54,375.
  EXPECT_EQ(difficulty("arch newt / end"), 4);
  EXPECT_EQ(difficulty("arch newt / end / arch newt / x 1 / end"), 6);
  EXPECT_EQ(difficulty("arch turf / generator 1 / other_arch newt / generator_limit 9 / end"), 7);
  EXPECT_EQ(difficulty("arch turf / arch newt / end / end"), 1);
}

TEST(WorldMaps, ExitsArriveAsInTheGame) {
  SmallWorld world;
  world.put_map("/a", "", "enter_x 2 / tile_path_2 b / tile_path_1 b / tile_path_4 b");
  world.put_map("/b", "", "tile_path_1 a");
  std::string exits = "arch stair / slaying gone / end";
  for (const char* place : {"hp -1", "hp 3", "hp 7 / sp 1", "hp 1 / sp 9"})
    exits += fmt::format(" / arch stair / slaying a / {} / end", place);
  world.put_map("/c", exits);
  const SnapshotPtr tree = world.open();
  std::vector<std::string> spots;
  for (const MapExit& exit : exits_of(*tree, *find_map(*tree, "/c")).exits) {
    const auto [how, spot] = arrival_of(*tree, exit);
    spots.push_back(fmt::format("{} {},{}{}",
                                spot.map != nullptr ? spot.map->game_path() : "closed", spot.tile.x,
                                spot.tile.y, how == Arrival::How::entry_instead ? "!" : ""));
  }
  EXPECT_THAT(spots, ElementsAre("closed 0,0", "/a 2,0", "/a 3,0", "/b 1,1", "/a 2,0!"));
}

TEST(WorldMaps, OnlyARandomDungeonHasAFinalMap) {
  SmallWorld world;
  world.put_map("/a/c",
                "arch stair / slaying /! / msg / final_map a/lair / endmsg / end / "
                "arch stair / slaying b / msg / final_map /a/lair / endmsg / end");
  const SnapshotPtr tree = world.open();
  const ExitsOfMap found = exits_of(*tree, *find_map(*tree, "/a/c"));
  EXPECT_EQ(final_map_of(*tree, found.exits.at(0)), "/a/lair");
  EXPECT_EQ(final_map_of(*tree, found.exits.at(1)), "");
}

TEST(WorldMaps, APartLiesJustAboveTheFloorAndHasTheNameOfItsHead) {
  SmallWorld world;
  world.put_map("/a", "arch hut / name inn / end / arch turf / x 1 / end / arch key / x 1 / end");
  const SnapshotPtr tree = world.open();
  const MapStacks stacks(*tree, *find_map(*tree, "/a"));
  std::vector<std::string> names;
  for (const int index : stacks.at({1, 0}))
    names.emplace_back(stacks.objects()[index].values->text("name"));
  EXPECT_THAT(names, ElementsAre("turf", "inn", "key"));
  EXPECT_EQ(stacks.objects().back().head, 0);
}

TEST(WorldMaps, AGroupHasItsSendersAndReceivers) {
  SmallWorld world;
  world.put_map(
      "/a",
      "arch lever / connected 7 / end / arch gate / connected 7 / end / arch gate / x 1 / "
      "connected 7 / end / arch tinker / msg / "
      R"({"rules": [{"include": ["a.msg"]}]})"
      " / endmsg / end");
  world.put("/maps/a.msg", R"({"rules": [{"include": ["a.msg"], "post": [["connection", "7"]]}]})");
  const SnapshotPtr tree = world.open();
  const ConnectionsOfMap found = connections_of(*tree, *find_map(*tree, "/a"));
  std::string roles;
  for (const ConnectedObject& each : found.groups.at(7))
    roles += fmt::format("{}{}{} ", each.sends ? "s" : "", each.receives ? "r" : "", each.tile.x);
  EXPECT_EQ(roles, "s0 r0 r1 s0 ");
}

TEST(WorldMaps, WhatNothingAnswersToDangles) {
  SmallWorld world;
  world.put("/maps/a.quests", "quest q / step 10 / end_step / end_quest");
  world.put("/maps/python/quests/QuestAdvance.py", "");
  world.put_map("/styles/wallstyles/stone/one",
                "arch key / slaying brass / end / arch turf / name moss / end");
  world.put_map(
      "/a",
      "arch door / slaying brass / end / arch door / slaying iron / end / "
      "arch shrine / slaying moss / end / arch shrine / slaying Moss / end / "
      "arch stair / slaying /! / msg / wallstyle stone / floorstyle sand / endmsg / end / "
      "arch tinker / arch hook / slaying python/quests/QuestAdvance.py / "
      "name q 0-5>10 10>20 / end / end",
      "region fen");
  const SnapshotPtr tree = world.open();
  std::vector<std::string_view> dangling;
  for (const Reference& each : references_in(*tree, *find_map(*tree, "/a"))) {
    if (is_dangling(*tree, each)) dangling.push_back(each.name);
  }
  EXPECT_THAT(dangling, ElementsAre("fen", "iron", "Moss", "sand", "20"));
  EXPECT_EQ(step_references(*tree, "q").size(), 4U);
}

}  // namespace
}  // namespace arcsmith
