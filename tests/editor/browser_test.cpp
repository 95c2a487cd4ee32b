#include <gmock/gmock.h>

#include "tests/editor/support/gui.hpp"

namespace arcsmith {
namespace {

class BrowserTest : public testing::Test {
 protected:
  Fixture tree{
      {"pond/a.arc", "Object eel\nmonster 1\neditable 4097\nend\nObject reed\ntype 6\nend\n"},
      {"hill/b.arc", "Object hare\nmonster 1\nend\n"},
      {"hill/b.trs", "treasure burrow\n  arch hare\nend\n"},
      {"hill/b.face", "animation hop\nhare.111\nmina\n"}};
  Gui gui{tree};
};

TEST_F(BrowserTest, SearchesByWordsAndMenu) {
  EXPECT_TRUE(gui.shows("3 of 3 archetypes"));
  gui.type("Search", "hre");
  EXPECT_TRUE(gui.shows("1 of 3 archetypes"));
  EXPECT_TRUE(gui.shows("hill/b.arc:1"));
  gui.type("Search", "menu:4096");
  EXPECT_TRUE(gui.shows("pond/a.arc:1"));
}

TEST_F(BrowserTest, FiltersByFolderTypeAndMenu) {
  gui.click("Type filter");
  gui.click("monster");
  EXPECT_TRUE(gui.shows("2 of 3"));
  gui.click("Folder filter");
  gui.click("hill");
  EXPECT_TRUE(gui.shows("1 of 3"));
  gui.click("Menu filter");
  gui.click("artifacts");
  EXPECT_TRUE(gui.shows("No archetype matches."));
  gui.click("Clear the search");
  EXPECT_TRUE(gui.shows("3 of 3"));
}

TEST_F(BrowserTest, CtrlShiftFReachesTheSearchFromAnywhere) {
  gui.go_to("burrow");
  gui.click("Both");
  gui.press(ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_F);
  gui.write("hare");
  EXPECT_TRUE(gui.shows("1 of 3 archetypes"));
}

TEST_F(BrowserTest, GivesTheKeyboardToWhatThePaletteOpens) {
  gui.click("Search");
  gui.go_to("eel");
  gui.press(ImGuiMod_Ctrl | ImGuiKey_F);
  gui.write("hare");
  EXPECT_TRUE(gui.shows("3 of 3 archetypes"));
  EXPECT_TRUE(gui.shows("Show all"));
}

TEST_F(BrowserTest, AMisspeltFieldGetsTheClosest) {
  gui.type("Search", "levl>3");
  EXPECT_TRUE(gui.shows("No archetype matches 'levl>3'. Did you mean 'level'?"));
  gui.click("Yes, search for that");
  EXPECT_TRUE(gui.shows("No archetype matches 'level>3'."));
}

TEST_F(BrowserTest, CompletesByTabByEnterAndByMouse) {
  gui.click("Search");
  gui.write("drop");
  gui.press(ImGuiKey_Tab);
  gui.write("e");
  gui.press(ImGuiKey_Enter);
  gui.write("in:");
  gui.click("pond");
  gui.write("x");
  EXPECT_TRUE(gui.shows("No archetype matches 'drops:eel in:pond x'."));
}

TEST_F(BrowserTest, FindsWhatIsModifiedUntilItIsSaved) {
  gui.go_to("eel");
  gui.type("Hit points", "3");
  gui.type("Search", "is:modified");
  EXPECT_TRUE(gui.shows("1 of 3 archetypes"));
  gui.press(ImGuiMod_Ctrl | ImGuiKey_S);
  gui.settle();
  EXPECT_TRUE(gui.shows("0 of 3 archetypes"));
}

TEST_F(BrowserTest, GroupsFoldInRowsAndInTheGrid) {
  const auto records = [&] {
    return std::ranges::count_if(gui.screen().items, [&](const Screen::Item& item) {
      return gui.screen().name_of(item) == "record";
    });
  };
  gui.click("Groups");
  gui.click("Group by type");
  EXPECT_EQ(gui.row_of("monster"), "monster | 2");
  gui.click("Show as a grid");
  EXPECT_FALSE(gui.has("eel"));
  EXPECT_EQ(records(), 3);
  gui.click("monster");
  EXPECT_EQ(records(), 1);
}

TEST(BrowserState, ComesBackAndSkipsWhatItDoesNotUnderstand) {
  const std::string state =
      R"({"kind":"list","search":"gem","folder":"pond","type":"treasure","layer":"mine",)"
      R"("menu":"","group":"type","folded":["treasure"],"view":"grid"})";
  Browser browser;
  browser.restore(*Json::parse(state));
  EXPECT_EQ(browser.state().dump(), state);
  browser.restore(*Json::parse(R"({"kind":7,"folded":{"a":1}})"));
  EXPECT_EQ(browser.state().dump(), BrowserSearch().json().dump());
}

TEST_F(BrowserTest, SeveralRowsOpenAsATable) {
  gui.click("reed");
  gui.click_with(ImGuiMod_Ctrl, "hare");
  EXPECT_TRUE(gui.shows("2 rows selected"));
  gui.right_click("hare");
  gui.click("Open as table");
  EXPECT_EQ(gui.ui().active_place()->name, "Table: named:hare,reed");
}

TEST_F(BrowserTest, SeveralRowsOpenInOneForm) {
  gui.click("reed");
  gui.click_with(ImGuiMod_Ctrl, "hare");
  gui.click("Edit together");
  EXPECT_TRUE(gui.shows("mixed"));
}

TEST_F(BrowserTest, TheMenuLeadsToRename) {
  gui.right_click("hare");
  gui.click("Rename...");
  EXPECT_TRUE(gui.shows("Archetype in hill/b.arc"));
}

TEST_F(BrowserTest, ShiftAndDownSelectFromTheSearch) {
  gui.click("Search");
  gui.press(ImGuiKey_DownArrow);
  gui.press(ImGuiMod_Shift | ImGuiKey_DownArrow);
  gui.press(ImGuiMod_Shift | ImGuiKey_DownArrow);
  EXPECT_TRUE(gui.shows("3 rows selected"));
}

TEST_F(BrowserTest, TheMenuCopiesThePath) {
  gui.right_click("hare");
  gui.click("Copy path");
  EXPECT_STREQ(ImGui::GetClipboardText(), "/tree/hill/b.arc");
}

TEST_F(BrowserTest, AnimationsOpenToo) {
  gui.click("Kind filter");
  gui.click("Animations");
  EXPECT_EQ(gui.row_of("hop"), "hop | 1 frame");
  gui.click("hop");
  EXPECT_TRUE(gui.shows("hill/b.face"));
}

TEST(BrowserOfLayers, ShowsWhatIsShadowedAndFiltersByLayer) {
  Fixture tree{{"/stock/a.arc", "Object eel\nend\nObject pike\nend\n"},
               {"/mine/b.arc", "Object eel\nend\n"}};
  Gui gui(tree, {"/stock", "/mine"});
  gui.click("Layer filter");
  gui.click("stock");
  gui.hover("eel");
  gui.let_time_pass(1);
  EXPECT_TRUE(gui.shows("Replaced by the one in mine/b.arc"));
  gui.click("eel");
  EXPECT_EQ(gui.ui().active_place()->origin->layer, 0);
}

TEST_F(BrowserTest, ListsAndFilesOpenToo) {
  gui.click("Kind filter");
  gui.click("Lists");
  gui.click("burrow");
  EXPECT_TRUE(gui.shows("List of 1 entry"));
  gui.click("Kind filter");
  gui.click("Files");
  gui.click("b.face");
  EXPECT_TRUE(gui.shows("hare.111"));
}

TEST_F(BrowserTest, AClickReusesItsTabAndADoubleClickKeepsIt) {
  const auto tabs = [&] {
    return std::ranges::count_if(gui.screen().items, [&](const Screen::Item& item) {
      return gui.screen().name_of(item) == "tab";
    });
  };
  gui.click("eel");
  gui.double_click("hare");
  EXPECT_EQ(tabs(), 1);
  gui.click("reed");
  EXPECT_EQ(tabs(), 2);
  gui.press(ImGuiMod_Ctrl | ImGuiKey_W);
  EXPECT_TRUE(gui.shows("hill/b.arc:1"));
}

TEST(Preview, PlaysTheFramesOfTheChosenFacingAndNamesWhatIsMissing) {
  Fixture tree{
      {"a.arc",
       "Object hare\nface e.1\nanim\nfacings 2\ne.1\ne.2\nw.1\nw.2\nmina\nspeed 0.12\nend\n"},
      {"w.base.1.png", "not a picture"}};
  Gui gui(tree);
  gui.go_to("hare");
  EXPECT_TRUE(gui.shows("2 facings x 2 frames, 1000 ms a frame"));
  EXPECT_TRUE(gui.shows("The face 'e.1' has no image."));
  gui.let_time_pass(1);
  EXPECT_TRUE(gui.shows("The face 'e.2' has no image."));
  gui.let_time_pass(1);
  gui.click("Pause");
  gui.click("Face west");
  gui.let_time_pass(1);
  EXPECT_TRUE(gui.shows("w.base.1.png: the file lacks the PNG signature"));
}

TEST_F(BrowserTest, FollowsAnEditThatChangesWhatMatches) {
  gui.type("Search", "hp<5");
  gui.go_to("eel");
  gui.type("Hit points", "3");
  EXPECT_TRUE(gui.shows("3 of 3 archetypes"));
  gui.type("Hit points", "9");
  EXPECT_TRUE(gui.shows("2 of 3 archetypes"));
  gui.press(ImGuiMod_Ctrl | ImGuiKey_Z);
  EXPECT_TRUE(gui.shows("3 of 3 archetypes"));
}

}  // namespace
}  // namespace arcsmith
