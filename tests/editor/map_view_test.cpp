#include "edits/names/rearranging.hpp"
#include "tests/editor/map_fixture.hpp"
#include "tests/support/small_world.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;

class OnMap : public InTown {
 protected:
  // Bare tiles, but for a few things.
  void start_in_yard() {
    tree.write(
        "/maps/yard",
        SmallWorld::lines("arch map / width 8 / height 6 / end / arch cobbles / x 1 / y 1 / end / "
                          "arch amber / x 1 / y 1 / end / arch chest / name hoard / x 1 / y 1 / "
                          "arch ring / end / end / arch bogling / hp 3 / x 5 / y 1 / end"));
    start("/yard");
  }
};

TEST_F(OnMap, AClickShowsTheStackAndTheInspectorMarksWhatDiffersFromTheArchetype) {
  start_in_yard();
  gui->click_at(at(5, 1));
  gui->click("Find a field");
  gui->write("hp");
  EXPECT_TRUE(gui->shows("archetype: 12"));
  gui->type("Hit points", "9");
  EXPECT_THAT(bytes_of("/yard"), HasSubstr("arch bogling\nhp 9\nx 5\n"));
  EXPECT_TRUE(gui->shows("was 3"));
  gui->click("Revert this field");
  gui->click("Take the archetype's value");
  EXPECT_THAT(bytes_of("/yard"), HasSubstr("arch bogling\nx 5\n"));
  gui->click("Drops");
  gui->settle();
  EXPECT_TRUE(gui->shows("copper_coin"));
  EXPECT_TRUE(gui->shows("at difficulty 2"));
}

TEST_F(OnMap, AMonsterIsRatedWithItsOwnLines) {
  tree.write("/maps/pit", SmallWorld::lines("arch map / width 4 / height 4 / end / arch bogling / "
                                            "resist_physical 100 / x 1 / y 1 / end"));
  start("/pit");
  gui->click_at(at(1, 1));
  gui->settle();
  EXPECT_TRUE(gui->shows("An even fight for level 16")) << "its archetype is an easy one";
  gui->click("Fight");
  EXPECT_TRUE(gui->shows("/pit:1,1"));
}

TEST_F(OnMap, ALongPathKeepsItsEndAndDuplicateSaysWhyNot) {
  const std::string path = "/" + std::string(80, 'w') + "/cellar";
  tree.write("/maps" + path, SmallWorld::lines("arch map / width 4 / height 4 / end"));
  start(path);
  EXPECT_TRUE(gui->shows("\u2026/cellar"));
  gui->press(ImGuiMod_Ctrl | ImGuiKey_D);
  EXPECT_TRUE(gui->shows("A map cannot be duplicated"));
}

TEST_F(OnMap, TheWordsOfAFilterInARowComeFirstAmongProblems) {
  tree.write("/maps/a_map", SmallWorld::lines("arch map / width 4 / height 4 / end / "
                                              "arch nonesuch / end / arch barrow_steps / "
                                              "slaying /gone / x 1 / end"));
  start();
  gui->click("Problems");
  gui->type("Filter problems", "no map");
  EXPECT_LT(gui->point_on("there is no map '/gone'").y, gui->point_on("a_map:5").y);
}

TEST_F(OnMap, AStackIsReorderedAndTheChoiceFollows) {
  start_in_yard();
  gui->click_at(at(1, 1));
  EXPECT_TRUE(gui->shows("hoard"));
  gui->click("Move it down the stack");
  EXPECT_EQ(stack(1, 1), "cobbles chest amber");
  gui->click("Remove it from the map");
  EXPECT_EQ(stack(1, 1), "cobbles amber");
}

TEST_F(OnMap, WallsJoinUnlessThatIsTurnedOff) {
  start_in_yard();
  choose_from("Paint with", "drystone_0");
  gui->click("Outline");
  gui->drag_between(at(2, 2), at(6, 5));
  EXPECT_EQ(steps(), 1);
  EXPECT_EQ(stack(2, 2), "drystone_2_2_2");
  gui->click("Erase");
  gui->click_at(at(4, 2));
  EXPECT_EQ(stack(3, 2), "drystone_1_3");
  gui->click("Select");
  gui->click_at(at(3, 2));
  gui->click("Remove it from the map");
  EXPECT_EQ(stack(2, 2), "drystone_1_1");
  gui->click("Join walls");
  gui->click("Brush");
  gui->click_at(at(3, 2));
  EXPECT_EQ(stack(2, 2) + " " + stack(3, 2), "drystone_1_1 drystone_0");
}

TEST_F(OnMap, ALockIsGivenTheKeyThatAMonsterHolds) {
  tree.write("/maps/vault",
             SmallWorld::lines("arch map / width 4 / height 4 / end / arch locked_door / end / "
                               "arch bogling / x 2 / arch bronze_key / end / end"));
  start("/vault");
  gui->click_at(at(0, 0));
  gui->click("Choose its key...");
  gui->click_at(at(2, 0));
  EXPECT_THAT(bytes_of("/vault"), HasSubstr("arch bronze_key\nslaying vault_0_0\n"));
  EXPECT_TRUE(gui->shows("It is opened by bronze_key"));
}

TEST_F(OnMap, ANewMapIsOfferedTheRegionOfTheNearestFolder) {
  for (const auto& [path, region] : {std::pair("a", "hills"), std::pair("b", "moor"),
                                     std::pair("c", "moor"), std::pair("mine/a", "deep")})
    tree.write(std::string("/maps/north/") + path,
               SmallWorld::lines(std::string("arch map / width 2 / height 2 / region ") + region +
                                 " / end"));
  start_in_yard();
  gui->click("File");
  gui->click("New map...");
  gui->type("Path", "/north/farm/barn");
  gui->click("Create");
  gui->settle();
  EXPECT_THAT(bytes_of("/north/farm/barn"), HasSubstr("region moor\n"));
}

TEST_F(OnMap, ACharacterGetsANewDialogWhichOpens) {
  start_in_yard();
  gui->click_at(at(5, 1));
  gui->click("Give it a dialog...");
  gui->click("/bogling.msg");
  gui->settle();
  EXPECT_THAT(bytes_of("/yard"), HasSubstr("arch npc_dialog\nname bogling.msg\n"));
  EXPECT_EQ(gui->ui().active_place()->is, Place::kDialog);
  EXPECT_EQ(steps(), 1);
}

TEST_F(OnMap, AMapThatWasShownWholeStaysSoWhenAPaneOpens) {
  tree.write("/maps/hall", SmallWorld::lines("arch map / width 4 / height 18 / end"));
  start("/hall");
  gui->click("Problems");
  gui->settle();
  EXPECT_TRUE(box_of("Map canvas").Contains(at(0, 17)));
  EXPECT_TRUE(box_of("Map canvas").Contains(at(0, 0)));
}

TEST_F(OnMap, EachGestureIsOneStep) {
  start_in_yard();
  const std::string first = bytes_of("/yard");
  choose_from("Paint with", "flagstones");
  gui->drag_between(at(0, 1), at(3, 1));
  EXPECT_EQ(stack(1, 1), "flagstones amber chest");
  EXPECT_EQ(stack(2, 1), "flagstones");
  gui->click("Rectangle");
  gui->drag_between(at(0, 3), at(7, 3));
  gui->right_click_at(at(5, 1));
  gui->click("Fill");
  gui->click_at(at(0, 5));
  EXPECT_EQ(stack(7, 4), "bogling");
  EXPECT_EQ(stack(7, 2), "");
  EXPECT_THAT(bytes_of("/yard"), HasSubstr("arch bogling\nhp 3\nx 7\ny 4\n"))
      << "it was picked with its lines";
  gui->click("Erase");
  gui->drag_between(at(0, 4), at(7, 4));
  EXPECT_EQ(stack(3, 4), "");
  EXPECT_EQ(steps(), 4);
  gui->ui().travel(-4);
  gui->frames(2);
  EXPECT_EQ(bytes_of("/yard"), first);
}

TEST_F(OnMap, ObjectsAndAreasAreMovedCopiedAndDeleted) {
  start_in_yard();
  gui->click_at(at(5, 1));
  gui->drag_between(at(5, 1), at(2, 2));
  EXPECT_EQ(stack(2, 2), "bogling");
  gui->drag_between(at(0, 0), at(2, 2));
  gui->drag_between(at(1, 1), at(2, 1));
  EXPECT_EQ(stack(2, 1), "cobbles amber chest");
  gui->press(ImGuiMod_Ctrl | ImGuiKey_C);
  gui->press(ImGuiMod_Ctrl | ImGuiKey_V);
  gui->click_at(at(5, 3));
  EXPECT_EQ(stack(7, 5), "bogling");
  gui->press(ImGuiKey_Delete);
  EXPECT_EQ(stack(6, 4), "");
  EXPECT_EQ(stack(3, 2), "bogling");
  gui->right_click_at(at(4, 4));
  gui->click("Make this the entry point");
  EXPECT_THAT(bytes_of("/yard"), HasSubstr("enter_x 4\nenter_y 4\n"));
  EXPECT_EQ(steps(), 5);
}

TEST_F(OnMap, TheTextIsInStepAndOnlyTheTabHoldsTheParse) {
  start_in_yard();
  gui->click("Both");
  gui->click("ring");
  gui->frames(2);
  EXPECT_TRUE(gui->shows("ring, held by chest"));
  gui->press(ImGuiKey_Home);
  gui->write("# a gift");
  gui->press(ImGuiKey_Enter);
  gui->settle();
  EXPECT_THAT(bytes_of("/yard"), HasSubstr("# a gift\narch ring"));
  EXPECT_FALSE(find_map(gui->ui().tree(), "/yard")->is_parsed());
  EXPECT_FALSE(find_map(*gui->ui().workspace().saved(), "/yard")->is_parsed());
}

TEST_F(OnMap, TheHeaderHasAFormAndAShiftTakesExitsAlong) {
  start("/emberfen/inn");
  EXPECT_TRUE(gui->shows("its monsters make it 1"));
  gui->type("Darkness", "3");
  EXPECT_THAT(bytes_of("/emberfen/inn"), HasSubstr("\ndarkness 3\n"));
  gui->click("Resize or shift");
  gui->click("Width: one more");
  gui->click("East: one more");
  gui->click("Apply");
  EXPECT_THAT(bytes_of("/emberfen/village"), HasSubstr("slaying inn\nhp 6\nsp 6\n"));
  EXPECT_EQ(steps(), 2);
}

TEST_F(OnMap, ExitsAndEdgesAreFollowedAndBackReturnsToTheSameView) {
  start("/emberfen/village");
  gui->click("Show exits");
  EXPECT_TRUE(gui->shows("trading_post"));
  gui->click("Zoom the map out");
  const std::string view = gui->ui().active_place()->argument;
  gui->double_click_at(at(10, 2));
  gui->settle();
  EXPECT_EQ(open_map(), "/emberfen/inn");
  EXPECT_TRUE(gui->shows("Tile 5, 6"));
  EXPECT_TRUE(gui->shows("Leads here") && gui->has("village"));
  gui->press(ImGuiMod_Alt | ImGuiKey_LeftArrow);
  gui->settle();
  EXPECT_EQ(gui->ui().active_place()->argument, view);
  gui->double_click_at(at(21, 3));
  EXPECT_EQ(open_map(), "/emberfen/fen");
  EXPECT_TRUE(gui->shows("Tile 1, 3"));
}

TEST_F(OnMap, UsesAreGroupedByMapAndFiltered) {
  start();
  gui->go_to("boardwalk");
  gui->click("More or less room for the uses");
  gui->settle();
  EXPECT_TRUE(gui->has("inn") && gui->has("village"));
  gui->type("Filter the uses", "inn");
  EXPECT_FALSE(gui->has("village"));
  gui->click("Each use in this map");
  gui->click("at 1, 2");
  gui->settle();
  EXPECT_EQ(open_map(), "/emberfen/inn");
  EXPECT_TRUE(gui->shows("Tile 1, 2") && gui->has("at 1, 3"));
}

TEST_F(OnMap, TheBrowserListsThemAndARenameTakesTheTabAlong) {
  start();
  gui->click("Kind filter");
  gui->click("Maps");
  gui->click("barrow");
  gui->settle();
  gui->press(ImGuiKey_F2);
  gui->write("/emberfen/tomb");
  gui->press(ImGuiKey_Enter);
  gui->settle();
  EXPECT_EQ(open_map(), "/emberfen/tomb");
  EXPECT_TRUE(gui->has("Map canvas"));
  EXPECT_FALSE(duplicate_record(gui->ui().tree(), {Kind::map, "/emberfen/tomb"}, "/copy", "", {}));
}

TEST_F(OnMap, TheWorldIsShadedAndLeadsToItsMaps) {
  start();
  gui->go_to("> World");
  gui->click("Difficulty");
  gui->settle();
  const ImRect box = box_of("World canvas");
  const ImVec2 east = box.GetCenter() + ImVec2(box.GetWidth() / 4, 0);
  gui->hover_at(east);
  EXPECT_TRUE(gui->shows("difficulty 3"));
  gui->click("Loot value");
  gui->settle();
  gui->hover_at(east);
  EXPECT_TRUE(gui->shows("loot worth"));
  gui->click("Archetype");
  choose_from("Archetype to find", "mire_beetle");
  gui->settle();
  gui->hover_at(east);
  EXPECT_TRUE(gui->shows("1 of mire_beetle"));
  gui->double_click_at(east);
  EXPECT_EQ(open_map(), "/emberfen/fen");
}

TEST_F(OnMap, ARefusedOneOpensAndAHugeOneIsOnlyText) {
  const std::string odd = "arch map\r\nwidth 3\r\nheight 3\r\nend\r\narch nosuch\r\nx 1\r\nend\r\n";
  tree.write("/maps/odd", odd);
  tree.write("/maps/huge", "arch map\nwidth 60000\nheight 60000\nend\n");
  start("/odd");
  EXPECT_TRUE(gui->shows("would not load"));
  gui->click_at(at(1, 0));
  EXPECT_TRUE(gui->shows("unknown archetype"));
  choose_from("Paint with", "amber");
  gui->click_at(at(2, 2));
  EXPECT_EQ(bytes_of("/odd"), odd + "arch amber\r\nx 2\r\ny 2\r\nend\r\n");
  gui->go_to("/huge");
  EXPECT_TRUE(gui->shows("only up to 1000 a side") && gui->shows("width"));
}

}  // namespace
}  // namespace arcsmith
