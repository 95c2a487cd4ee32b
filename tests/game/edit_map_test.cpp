#include "edits/maps/edit_map.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <random>

#include "base/text.hpp"
#include "edits/maps/edit_tiles.hpp"
#include "edits/maps/link_exit.hpp"
#include "edits/maps/reshape_map.hpp"
#include "tests/support/fixture.hpp"
#include "workspace/load.hpp"
#include "world/maps/placed.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;

constexpr const char* kMapKit =
    "Object grass\nis_floor 1\nend\nObject stone\nis_floor 1\nend\nObject wall\nmove_block "
    "all\nend\n"
    "Object orc\nmonster 1\nend\nObject hero\ntype 1\nend\n"
    "Object giant\nend\nMore\nObject giant_2\ny 1\nend\n"
    "Object stair_down\ntype 66\nhp -1\nsp -1\nend\nObject stair_up\ntype 66\nhp -1\nsp -1\nend\n"
    "Object teleporter\ntype 41\nend\nObject pit\ntype 94\nis_floor 1\nend\n";

// "orc 1 2 hp=3; wall 0 0" as the lines of objects.
std::string object_lines(std::string_view brief) {
  std::string text;
  for (const std::string_view object : words_of(brief, ";")) {
    const std::vector<std::string_view> words = words_of(object);
    text += fmt::format("arch {}\n", words[0]);
    for (size_t i = 3; i < words.size(); ++i) text += replace_all(words[i], "=", " ") + "\n";
    if (words[1] != "0") text += fmt::format("x {}\n", words[1]);
    if (words[2] != "0") text += fmt::format("y {}\n", words[2]);
    text += "end\n";
  }
  return text;
}

std::string small_map(std::string_view brief, std::string_view header = "width 3\nheight 3\n") {
  return fmt::format("arch map\n{}end\n{}", header, object_lines(brief));
}

class MapEdits : public testing::Test {
 protected:
  void open(std::string bytes) {
    files.write("/maps/town/inn", std::move(bytes));
    tree = *load_snapshot(files.disk, {{Fixture::kRoot}, {.root = "/maps", .holds_maps = true}});
  }
  const File& map(std::string_view path = "/town/inn") const { return *find_map(*tree, path); }
  std::vector<Record> at(MapTile tile) const { return objects_in(map(), {tile, tile}); }

  std::string after(const Result<Change>& change, const std::string& path = "town/inn") const {
    const Result<SnapshotPtr> next = change ? apply_change(tree, *change) : change.error();
    return next ? (*next)->file({1, path})->bytes() : "refused: " + next.error().message;
  }
  std::string placed(std::string_view archetype, const std::vector<MapTile>& tiles) const {
    return after(place_archetype(*tree, map(), tiles, archetype));
  }

  Fixture files{{"kit.arc", kMapKit}};
  SnapshotPtr tree;
};

TEST_F(MapEdits, PlacesWhereTheOrderOfTheFileHasIt) {
  open(small_map("grass 0 0; grass 0 2; mystery 0 2; grass 2 0"));
  EXPECT_EQ(
      placed("orc", {{2, 2}, {0, 2}, {0, 1}, {1, 0}}),
      small_map(
          "grass 0 0; orc 0 1; grass 0 2; mystery 0 2; orc 0 2; orc 1 0; grass 2 0; orc 2 2"));
  open(small_map("grass 0 0; grass 2 0; grass 0 1; grass 2 1; grass 0 2"));
  EXPECT_EQ(placed("orc", {{1, 1}}),
            small_map("grass 0 0; grass 2 0; grass 0 1; orc 1 1; grass 2 1; grass 0 2"));
}

TEST_F(MapEdits, AFloorReplacesTheTopFloorAndKeepsWhatIsSaidOfTheTile) {
  open(small_map("grass 0 0 face=a elevation=7; orc 0 0; orc 0 1; pit 0 2; stone 1 0 name=old"));
  EXPECT_EQ(placed("stone", {{0, 0}, {0, 1}, {0, 2}, {1, 0}}),
            small_map("stone 0 0 elevation=7; orc 0 0; stone 0 1; orc 0 1; stone 0 2; pit 0 2; "
                      "stone 1 0 name=old"));
}

TEST_F(MapEdits, PlacingTwiceChangesNothing) {
  open(small_map("orc 1 1; wall 1 1"));
  EXPECT_TRUE(place_archetype(*tree, map(), std::vector<MapTile>{{1, 1}}, "orc")->empty());
}

TEST_F(MapEdits, BigObjectsNeitherOverlapNorLeaveTheMap) {
  open(small_map(""));
  EXPECT_EQ(placed("giant", tiles_in(map(), {{0, 0}, {1, 9}})), small_map("giant 0 0; giant 1 0"));
  EXPECT_THAT(placed("giant", {{0, 2}}), HasSubstr("a part of 'giant' at 0,2 would lie outside"));
  EXPECT_THAT(placed("giant_2", {{0, 0}}), HasSubstr("place its head, 'giant'"));
  EXPECT_THAT(placed("hero", {{0, 0}}), HasSubstr("would lose it"));
  EXPECT_THAT(placed("ork", {{0, 0}}), HasSubstr("did you mean 'orc'"));
}

TEST_F(MapEdits, KeepsLineEndsAndSurvivesAMissingLastOne) {
  const auto crlf = [](const std::string& text) { return replace_all(text, "\n", "\r\n"); };
  open(crlf(small_map("orc 0 0; wall 1 0")));
  EXPECT_EQ(placed("orc", {{2, 2}}), crlf(small_map("orc 0 0; wall 1 0; orc 2 2")));
  EXPECT_EQ(after(move_objects(*tree, at({0, 0}), {1, 1})), crlf(small_map("wall 1 0; orc 1 1")));
  open(std::string(trim_right(small_map("wall 0 0"))));
  EXPECT_EQ(placed("orc", {{1, 1}, {2, 2}}), small_map("wall 0 0; orc 1 1; orc 2 2"));
  open(small_map("") + "arch orc\n");
  EXPECT_THAT(placed("orc", {{1, 1}}), HasSubstr("town/inn:5: 'orc' has no 'end'"));
}

TEST_F(MapEdits, AFillStopsAtWalls) {
  open(small_map("grass 0 0; orc 0 0; grass 1 0; wall 1 0; grass 2 0", "width 3\nheight 1\n"));
  EXPECT_EQ(tiles_to_fill(*tree, map(), {2, 0}, "stone"), (std::vector<MapTile>{{2, 0}}));
  open(small_map("grass 0 0; grass 1 0; orc 1 0; grass 2 0", "width 4\nheight 1\n"));
  EXPECT_EQ(tiles_to_fill(*tree, map(), {0, 0}, "stone").size(), 3U);
  EXPECT_EQ(tiles_to_fill(*tree, map(), {0, 0}, "wall").size(), 1U);
}

TEST_F(MapEdits, Erases) {
  open(small_map("grass 0 0; giant 0 0; grass 0 1; grass 1 1; wall 1 1; orc 1 1"));
  const std::vector<MapTile> tiles{{0, 1}, {1, 1}};
  EXPECT_EQ(after(erase_tiles(*tree, map(), tiles, Erasing::top)),
            small_map("grass 0 0; grass 0 1; grass 1 1; wall 1 1"));
  EXPECT_EQ(after(erase_tiles(*tree, map(), tiles, Erasing::above_floor)),
            small_map("grass 0 0; grass 0 1; grass 1 1"));
  EXPECT_EQ(after(erase_tiles(*tree, map(), tiles, Erasing::all, "grass")),
            small_map("grass 0 0; giant 0 0; wall 1 1; orc 1 1"));
}

TEST_F(MapEdits, MovingTakesCommentsInventoriesAndWrittenPartsAlong) {
  const std::string wall = object_lines("wall 1 0");
  open(small_map("") +
       "# Fee.\narch giant\nhp 3\narch orc\nend\nend\nMore\narch giant_2\ny 1\nend\n" + wall);
  EXPECT_EQ(after(move_objects(*tree, at({0, 0}), {2, 1})),
            small_map("") + wall +
                "# Fee.\narch giant\nhp 3\nx 2\ny 1\narch orc\nend\nend\nMore\narch giant_2\nx "
                "2\ny 2\nend\n");
  EXPECT_THAT(after(move_objects(*tree, at({0, 0}), {0, 2})), HasSubstr("outside the map"));
}

TEST_F(MapEdits, AnAreaMovesOverItself) {
  open(small_map("grass 0 0; orc 0 0; stone 1 0; grass 2 0; wall 2 0"));
  EXPECT_EQ(after(move_objects(*tree, objects_in(map(), {{0, 0}, {1, 0}}), {1, 0})),
            small_map("grass 1 0; orc 1 0; stone 2 0; wall 2 0"));
}

TEST_F(MapEdits, CopiesAndPastesAsText) {
  open(small_map("grass 1 1; stair_down 1 2 slaying=cellar"));
  const std::string text = copy_objects(*tree, objects_in(map(), {{1, 1}, {2, 2}}), {1, 1});
  EXPECT_EQ(text, object_lines("grass 0 0; stair_down 0 1 slaying=/town/cellar"));
  EXPECT_EQ(area_of_copy(text)->most, (MapTile{0, 1}));
  EXPECT_EQ(after(paste_objects(*tree, map(), text, {2, 0})),
            map().bytes() + object_lines("grass 2 0; stair_down 2 1 slaying=/town/cellar"));
  EXPECT_THAT(after(paste_objects(*tree, map(), text, {2, 2})), HasSubstr("outside the map"));
  EXPECT_THAT(after(paste_objects(*tree, map(), "Dear Sir", {})),
              HasSubstr("not objects of a map"));
}

TEST_F(MapEdits, Restacks) {
  open(small_map("grass 1 1; wall 1 1; orc 1 1; orc 2 2"));
  EXPECT_EQ(after(restack_object(at({1, 1})[2], 0)),
            small_map("orc 1 1; grass 1 1; wall 1 1; orc 2 2"));
  EXPECT_EQ(after(restack_object(at({1, 1})[1], 9)),
            small_map("grass 1 1; orc 1 1; wall 1 1; orc 2 2"));
}

TEST_F(MapEdits, RandomEditsKeepTheFileInOrder) {
  std::mt19937 random(7);
  const auto below = [&](unsigned limit) { return static_cast<int64_t>(random() % limit); };
  const std::array names{"grass", "stone", "wall", "orc", "giant"};
  open(small_map("", "width 5\nheight 5\n"));
  for (int round = 0; round < 200; ++round) {
    const TileArea area = TileArea::between({below(5), below(5)}, {below(5), below(5)});
    const std::array<Result<Change>, 3> edits{
        place_archetype(*tree, map(), tiles_in(map(), area), names.at(below(5))),
        move_objects(*tree, objects_in(map(), area), {below(3) - 1, below(3) - 1}),
        erase_tiles(*tree, map(), tiles_in(map(), area), Erasing::top)};
    if (const Result<Change>& edit = edits.at(below(3))) tree = *apply_change(tree, *edit);
    ASSERT_TRUE(map().problems().empty());
    ASSERT_TRUE(std::ranges::is_sorted(objects_in(map(), {{0, 0}, {4, 4}}), {},
                                       [&](Record each) { return tile_of(*tree, each); }));
  }
}

TEST_F(MapEdits, SetsTheHeaderInTheUsualOrder) {
  open(small_map("orc 2 2"));
  const auto set = [&](const char* key, const char* value) {
    return after(set_map_header(*tree, map(), key, value));
  };
  EXPECT_EQ(set("name", "Inn"), small_map("orc 2 2", "name Inn\nwidth 3\nheight 3\n"));
  EXPECT_EQ(set("msg", "Hi"), small_map("orc 2 2", "width 3\nheight 3\nmsg\nHi\nendmsg\n"));
  EXPECT_EQ(set("width", "4"), small_map("orc 2 2", "width 4\nheight 3\n"));
  EXPECT_THAT(set("width", "2"), HasSubstr("'orc' at 2,2 would lie outside"));
  EXPECT_THAT(set("height", ""), HasSubstr("refuses a map without a height"));
  EXPECT_THAT(set("msg", "a\nendmsg"), HasSubstr("would end the text early"));
  EXPECT_THAT(set("darkness", "6"), HasSubstr("to 5"));
  EXPECT_THAT(set("regoin", "x"), HasSubstr("did you mean 'region'"));
}

TEST_F(MapEdits, MakesAMap) {
  open(small_map(""));
  EXPECT_EQ(after(create_map(*tree, {"/town/cellar", "", 2, 1, "stone"}), "town/cellar"),
            small_map("stone 0 0; stone 1 0", "name cellar\nwidth 2\nheight 1\n"));
  for (const char* path : {"/town/inn", "/town", "/town/inn/attic", "/../out", "/a.quests", "/"})
    EXPECT_FALSE(create_map(*tree, {path})) << path;
  EXPECT_FALSE(create_map(*tree, {"/huge", "", 501, 1}));
}

TEST_F(MapEdits, AllThatLeadsIntoAMapFollowsAShift) {
  files.write("/maps/street", small_map("stair_down 0 0 slaying=town/inn hp=1 sp=1; "
                                        "stair_down 1 0 slaying=/town/inn; pit 2 0 hp=1"));
  files.write("/maps/regions.reg", "region town\njail /town/inn 2 2\nend\nnomore\n");
  files.write("/maps/a.citylife", "map /town/inn\nzone 0 0 3 3\npoint 1 1\n");
  open(small_map("teleporter 0 0 hp=2 sp=2; teleporter 0 1; pit 2 2 hp=1"));
  const Result<Reshaping> plan = reshape_map(*tree, map(), {4, 3, {1, 0}, "grass"});
  EXPECT_TRUE(plan->losses.empty());
  EXPECT_EQ(
      after(plan->change),
      small_map(
          "grass 0 0; grass 0 1; grass 0 2; teleporter 1 0 hp=3 sp=2; teleporter 1 1; pit 3 2 hp=2",
          "width 4\nheight 3\nenter_x 1\n"));
  EXPECT_EQ(after(plan->change, "street"),
            replace_all(map("/street").bytes(), "hp 1\nsp", "hp 2\nsp"));
  EXPECT_THAT(after(plan->change, "regions.reg"), HasSubstr("jail /town/inn 3 2\n"));
  EXPECT_EQ(after(plan->change, "a.citylife"), "map /town/inn\nzone 1 0 4 3\npoint 2 1\n");
}

TEST_F(MapEdits, ShrinkingListsWhatItCutsOff) {
  files.write("/maps/street", small_map("stair_down 0 0 slaying=town/inn hp=1 sp=2"));
  open(small_map("giant 0 1; orc 1 1; grass 2 2"));
  const Result<Reshaping> plan = reshape_map(*tree, map(), {3, 2});
  ASSERT_EQ(plan->losses.size(), 2U);
  EXPECT_EQ(plan->losses[0].what, "giant at 0,1 is cut off");
  EXPECT_EQ(plan->losses[1].what, "stair_down leads to 1,2, which is cut off, and then to 1,1");
  EXPECT_EQ(plan->floors_cut, 1);
  EXPECT_EQ(after(plan->change), small_map("orc 1 1", "width 3\nheight 2\n"));
}

TEST_F(MapEdits, LinksAnExitWithTheWayBack) {
  files.write("/maps/town/cellar",
              small_map("grass 1 1; stair_up 2 1; stair_up 2 2 slaying=cellar"));
  open(small_map("stair_down 0 0; pit 1 0"));
  const Record stairs = at({0, 0})[0];
  EXPECT_EQ(suggested_way_back(*tree, stairs), "stair_up");
  const auto link = [&](MapTile tile) {
    return link_exit(*tree, stairs, {"/town/cellar", tile, "stair_up"});
  };
  EXPECT_EQ(after(link({1, 1})), small_map("stair_down 0 0 slaying=cellar hp=1 sp=1; pit 1 0"));
  EXPECT_EQ(after(link({1, 1}), "town/cellar"),
            small_map("grass 1 1; stair_up 1 1 slaying=inn hp=0 sp=0; stair_up 2 1; stair_up 2 2 "
                      "slaying=cellar"));
  EXPECT_THAT(after(link({2, 1}), "town/cellar"),
              HasSubstr("x 2\ny 1\nslaying inn\nhp 0\nsp 0\nend\n"));
  EXPECT_THAT(after(link({2, 2})), HasSubstr("leads to /town/cellar already"));
  EXPECT_THAT(after(link({3, 0})), HasSubstr("is outside /town/cellar"));
  EXPECT_THAT(after(link_exit(*tree, at({1, 0})[0], {"/town/cellar"})), HasSubstr("its own map"));
}

}  // namespace
}  // namespace arcsmith
