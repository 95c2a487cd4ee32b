#include "edits/maps/join_walls.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "edits/maps/written_map.hpp"
#include "tests/support/small_world.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;

class JoinedWalls : public testing::Test {
 protected:
  JoinedWalls() {
    std::string kit = "Object brick_win / move_block all / end / Object half_0 / end";
    for (const auto& [family, line] :
         {std::pair("brick", "move_block all"), std::pair("log", "move_block all"),
          std::pair("bench", "no_pick 1"), std::pair("gold", "no_pick 1"),
          std::pair("ice", "move_block 31"), std::pair("path", "is_floor 1")}) {
      for (const std::string_view ending :
           words_of("0 1_1 1_2 1_3 1_4 2_1_1 2_1_2 2_2_1 2_2_2 2_2_3 2_2_4 3_1 3_2 3_3 3_4 4"))
        kit += fmt::format(" / Object {}_{} / {} / end", family, ending, line);
    }
    kit = replace_all(kit, "gold_0 / no_pick 1", "gold_0 / is_floor 1");
    kit = replace_all(kit, "brick_2_1_1 / ", "brick_2_1_1 / name wall / ");
    world.put("walls.arc", kit +
                               " / Object brick_art / name art / end / Object brick_door_1 / end / "
                               "Object brick_left / name wall / end");
    world.put_map("/m");
  }

  void edit(const std::string& command) {
    const Fixture::Output output = world.run_with_maps(command + " --write");
    EXPECT_EQ(output.status, 0) << command << "\n" << output.err;
  }
  // What lies on the first tiles of a row, with "." for nothing.
  std::string row(int y, int width) {
    const SnapshotPtr tree = world.open();
    const WrittenMap map(*find_map(*tree, "/m"));
    std::vector<std::string> tiles;
    for (int x = 0; x < width; ++x) {
      std::vector<std::string> names;
      for (const WrittenObject* each : map.at({x, y})) names.emplace_back(each->head.object_name());
      tiles.push_back(names.empty() ? "." : join(names, "+"));
    }
    return join(tiles, " ");
  }

  SmallWorld world;
};

TEST_F(JoinedWalls, AllSixteenPiecesStandWhereTheGamesMapsHaveThem) {
  edit("place brick_4 /m:0,0 --area 3x3 --join");
  edit("place brick_0 /m:4,0 --area 1x3 --join");
  edit("place brick_0 /m:0,4 --area 3x1 --join");
  edit("place brick_4 /m:4,4 --join");
  EXPECT_EQ(row(0, 5), "brick_2_2_2 brick_3_3 brick_2_2_3 . brick_1_1");
  EXPECT_EQ(row(1, 5), "brick_3_2 brick_4 brick_3_4 . brick_2_1_1");
  EXPECT_EQ(row(2, 5), "brick_2_2_1 brick_3_1 brick_2_2_4 . brick_1_2");
  EXPECT_EQ(row(4, 5), "brick_1_4 brick_2_1_2 brick_1_3 . brick_0");
}

TEST_F(JoinedWalls, WithoutTheOptionEveryPieceStaysAsNamed) {
  edit("place brick_4 /m:0,0 --area 3x1");
  edit("remove /m:1,0");
  EXPECT_EQ(row(0, 3), "brick_4 . brick_4");
}

TEST_F(JoinedWalls, ANeighbourTurnsOneSideAndKeepsItsOtherBytes) {
  const std::string before =
      "arch map\r\nwidth 6\r\nheight 6\r\nend\r\n# secret\r\narch  brick_2_1_2\r\nmove_block "
      "0\r\nx 1\r\nend\r\n";
  world.write("/maps/m", before);
  edit("place brick_0 /m:1,1 --join");
  EXPECT_EQ(world.on_disk("/maps/m"),
            replace_all(before, "2_1_2", "3_3") + "arch brick_1_2\r\nx 1\r\ny 1\r\nend\r\n");
  edit("remove /m:1,1 --join");
  EXPECT_EQ(world.on_disk("/maps/m"), before);
}

TEST_F(JoinedWalls, PaintingOverLoosePiecesJoinsThemAndSettles) {
  edit("place brick_0 /m:0,0 --area 3x1");
  edit("place brick_0 /m:0,0 --area 3x1 --join");
  EXPECT_EQ(row(0, 3), "brick_1_4 brick_2_1_2 brick_1_3");
  const std::string joined = world.on_disk("/maps/m");
  world.run_with_maps("place brick_4 /m:0,0 --area 3x1 --join --write");
  EXPECT_EQ(world.on_disk("/maps/m"), joined);
}

TEST_F(JoinedWalls, AWallJoinsItsWindowsAndEndsBeforeAGate) {
  edit("place brick_win /m:1,0");
  edit("place gate /m:4,0");
  edit("place brick_0 /m:0,0 --area 4x1 --join");
  EXPECT_EQ(row(0, 5), "brick_1_4 brick_win brick_2_1_2 brick_1_3 gate");
  edit("remove /m:1,0 --area 1x1 --join");
  EXPECT_EQ(row(0, 5), "brick_0 . brick_1_4 brick_1_3 gate");
}

TEST_F(JoinedWalls, ADoorOrAWindowIsSetIntoAWallAndPaintingGoesAroundThem) {
  edit("place brick_0 /m:0,0 --area 5x1 --join");
  edit("place brick_win /m:1,0 --join");
  edit("place door /m:3,0 --join");
  edit("place key /m:4,0 --join");
  const std::string expected = "brick_1_4 brick_win brick_1_3 door brick_0+key";
  EXPECT_EQ(row(0, 5), expected);
  world.run_with_maps("place brick_0 /m:0,0 --area 5x1 --join --write");
  EXPECT_EQ(row(0, 5), expected);
}

TEST_F(JoinedWalls, OnlyAPlainWallGivesWayToAnother) {
  edit("place brick_0 /m:0,0 --area 3x1 --join");
  edit("place log_0 /m:1,0 --join");
  EXPECT_EQ(row(0, 3), "brick_0 log_0 brick_0");
  edit("place brick_0 /m:0,2 --set name=loose");
  edit("place bench_0 /m:1,2");
  edit("place log_0 /m:0,2 --area 2x1 --join");
  EXPECT_EQ(row(2, 2), "brick_0+log_1_4 bench_0+log_1_3");
}

TEST_F(JoinedWalls, APieceWithItsOwnLinesTakesThePlaceOfAPlainOne) {
  edit("place brick_0 /m:0,0 --area 3x1 --join");
  edit("place brick_0 /m:1,0 --join --set name=loose");
  EXPECT_EQ(row(0, 3), "brick_1_4 brick_2_1_2 brick_1_3");
  EXPECT_THAT(world.on_disk("/maps/m"), HasSubstr("arch brick_2_1_2\nname loose\n"));
}

TEST_F(JoinedWalls, ARoadIsAFloorAndEndsWhereAnotherReplacesIt) {
  edit("place turf /m:0,0 --area 4x1");
  edit("place path_0 /m:0,0 --area 4x1 --join");
  edit("place turf /m:2,0 --join");
  EXPECT_EQ(row(0, 4), "path_1_4 path_1_3 turf path_0");
}

TEST_F(JoinedWalls, AFamilyWithOneFloorAmongItsPiecesLiesOnTheFloor) {
  edit("place turf /m:0,0 --area 3x1");
  edit("place key /m:0,0");
  edit("place gold_0 /m:0,0 --join");
  EXPECT_EQ(row(0, 3), "turf+gold_0+key turf turf");
  edit("place gold_0 /m:1,0 --join");
  EXPECT_EQ(row(0, 3), "turf+gold_1_4+key turf+gold_1_3 turf");
  edit("remove /m:1,0 --join");
  edit("place gold_0 /m:0,0 --join --set name=lane");
  EXPECT_EQ(row(0, 3), "turf+gold_0+key turf turf");
  EXPECT_THAT(world.on_disk("/maps/m"), HasSubstr("arch gold_0\nname lane\n"));
}

TEST_F(JoinedWalls, ATilesOnlyFloorDoesNotTurnIntoWhatIsNone) {
  edit("place gold_0 /m:0,0");
  edit("place gold_0 /m:0,0 --area 2x1 --join");
  EXPECT_EQ(row(0, 2), "gold_0 gold_1_3");
}

TEST_F(JoinedWalls, APictureIsNoWall) {
  edit("place brick_4 /m:0,0");
  edit("place brick_0 /m:1,0");
  edit("place brick_art /m:0,0 --area 3x1 --join");
  EXPECT_EQ(row(0, 3), "brick_4+brick_art brick_0+brick_art brick_art");
  edit("place brick_0 /m:2,0 --join");
  EXPECT_EQ(row(0, 3), "brick_4+brick_art brick_1_4+brick_art brick_art+brick_1_3");
}

TEST_F(JoinedWalls, AnOpenDoorwayOfTheFamilyIsSetIntoTheWall) {
  edit("place brick_0 /m:0,0 --area 5x1 --join");
  edit("place brick_door_1 /m:1,0 --join");
  edit("place brick_left /m:3,0 --join");
  EXPECT_EQ(row(0, 5), "brick_1_4 brick_door_1 brick_2_1_2 brick_left brick_1_3");
}

TEST_F(JoinedWalls, ARelativeLeavesThePieceUnderItAsItIs) {
  edit("place brick_4 /m:0,0 --set name=loose");
  edit("place brick_win /m:0,0 --join");
  EXPECT_EQ(row(0, 1), "brick_4+brick_win");
}

TEST_F(JoinedWalls, ARoadTakesTheLinesOfTheBrush) {
  edit("place path_0 /m:0,0 --area 3x1 --join");
  edit("place path_0 /m:1,0 --join --set no_magic=1");
  EXPECT_EQ(row(0, 3), "path_1_4 path_2_1_2 path_1_3");
  EXPECT_THAT(world.on_disk("/maps/m"), HasSubstr("arch path_2_1_2\nno_magic 1\n"));
}

TEST_F(JoinedWalls, LinesThatNoTileTakesAreRefused) {
  edit("place brick_0 /m:0,0 --join --set name=loose");
  EXPECT_THAT(world.run_with_maps("place brick_0 /m:0,0 --join --set name=firm").err,
              HasSubstr("'brick_0' at 0,0 is no plain wall"));
  EXPECT_THAT(world.run_with_maps("place brick_0 /m:0,0 --join --set name=loose").err,
              testing::Not(HasSubstr("no plain wall")));
}

TEST_F(JoinedWalls, ARoadUnderAFloorDoesNotCount) {
  world.put_map("/m", "arch path_0 / end / arch turf / end");
  edit("place path_0 /m:1,0 --join");
  EXPECT_EQ(row(0, 2), "path_0+turf path_0");
  edit("place path_0 /m:0,0 --join");
  EXPECT_EQ(row(0, 2), "path_0+path_1_4 path_1_3");
}

TEST_F(JoinedWalls, AWallThatBlocksByANumberIsSolid) {
  edit("place ice_0 /m:0,0 --area 2x1 --join");
  edit("place door /m:1,0 --join");
  EXPECT_EQ(row(0, 2), "ice_0 door");
}

TEST_F(JoinedWalls, ThePiecesThatAreForeseenAreThoseThatArePlaced) {
  world.put_map("/m", "arch brick_0 / end / arch brick_win / x 2 / end / arch gate / x 3 / end");
  const SnapshotPtr tree = world.open();
  const std::vector<MapTile> tiles{{1, 0}, {2, 0}, {3, 0}};
  std::vector<std::string> foreseen;
  for (const JoinedPiece& each :
       joined_pieces(*tree, *find_map(*tree, "/m"), tiles, "arch brick_0\nend\n"))
    foreseen.push_back(each.archetype);
  EXPECT_THAT(foreseen, testing::ElementsAre("brick_2_1_2", "brick_win"));
  edit("place brick_0 /m:1,0 --area 3x1 --join");
  EXPECT_EQ(row(0, 4), "brick_1_4 brick_2_1_2 brick_win gate");
}

TEST_F(JoinedWalls, AFamilyNeedsAllItsPieces) {
  EXPECT_EQ(wall_family_of(*world.open(), "brick_2_2_4"), "brick");
  EXPECT_EQ(wall_family_of(*world.open(), "brick_win"), "");
  edit("place half_0 /m:0,0 --area 2x1 --join");
  EXPECT_EQ(row(0, 2), "half_0 half_0");
}

}  // namespace
}  // namespace arcsmith
