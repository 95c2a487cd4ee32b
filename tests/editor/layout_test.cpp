#include <gmock/gmock.h>

#include <algorithm>
#include <sstream>

#include "formats/archive/archive.hpp"
#include "tests/editor/support/gui.hpp"

namespace arcsmith {
namespace {

class WindowLayout : public testing::Test {
 protected:
  WindowLayout() { start(); }
  void start() {
    gui.reset();
    gui = std::make_unique<Gui>(tree);
  }
  void open_both() {
    gui->go_to("vole");
    gui->go_to("mole");
    gui->press(ctrl(ImGuiKey_Backslash));
  }
  float top_of_map() const {
    ImVec2 centre;
    float side = 0;
    std::istringstream(gui->ui().active_place()->argument) >> centre.x >> centre.y >> side;
    return gui->point_on("Map canvas").y - centre.y * side;
  }
  std::string open_name() const { return gui->ui().active_place()->name; }

  Fixture tree{{"wild/field/a.arc", "Object vole\nmonster 1\nhp 2\nmaxhp 3\nend\n"},
               {"wild/field-edge/c.arc", "Object hare\nend\n"},
               {"wild/field/deep/b.arc", "Object mole\nmonster 1\nhp 4\nend\n"},
               {"/maps/town", "arch map\nwidth 9\nheight 9\nend\narch hare\nend\n"}};
  std::unique_ptr<Gui> gui;
};

TEST_F(WindowLayout, PathsStayShortAndABannerDoesNotMoveTheMap) {
  gui->editor().open_wanted({.content = {"/tree"}, .maps = {"/maps"}});
  gui->settle();
  EXPECT_EQ(gui->ui().tree().shown_path({0, "wild/a.arc"}), "wild/a.arc");
  EXPECT_EQ(gui->ui().tree().shown_path({1, "town"}), "maps/town");
  gui->go_to("/town");
  gui->settle();
  const float before = top_of_map();
  gui->ui().refuse("Not so.");
  gui->frames(5);
  EXPECT_TRUE(gui->shows("Not so."));
  EXPECT_NEAR(top_of_map(), before, 1);
}

TEST_F(WindowLayout, ARefusalMovesNoFieldAndStaysBehindWithItsTab) {
  gui->go_to("vole");
  const float before = gui->point_on("Hit points").y;
  gui->ui().refuse("Not so.");
  gui->frames(4);
  EXPECT_TRUE(gui->shows("Not so."));
  EXPECT_EQ(gui->point_on("Hit points").y, before);
  gui->go_to("mole");
  EXPECT_FALSE(gui->shows("Not so."));
}

TEST_F(WindowLayout, ShortFieldsShareALineAndEmptySectionsAreButtons) {
  gui->go_to("vole");
  EXPECT_EQ(gui->row_of("Hit points"), "Hit points | 2 | Max hit points | 3");
  gui->type("Max hit points", "12345");
  EXPECT_THAT(gui->row_of("Hit points"), testing::HasSubstr("Max hit points | 12345"));
  gui->scroll("Hit points", 40);
  EXPECT_THAT(gui->row_of("Resistances"), testing::StartsWith("Resistances | Body"));
  EXPECT_TRUE(gui->has("Add a spell"));
}

TEST_F(WindowLayout, TextsUnitsAndMasksTakeNoMoreRoomThanTheyNeed) {
  tree.write("b.arc",
             "Object axe\nname axe\nname_pl axes\ntype 15\nvalue 38\nweight 900\nattacktype 5\n"
             "slaying the many trees of the old forest\nend\n");
  start();
  gui->go_to("axe");
  EXPECT_THAT(gui->row_of("Name"), testing::StartsWith("Name | axe | Plural | axes"));
  EXPECT_THAT(gui->row_of("Value"), testing::StartsWith("Value | 38 | silver | Weight | 900 | g"));
  EXPECT_EQ(gui->point_on("Fire").y, gui->point_on("All attack types").y);
  EXPECT_THAT(gui->row_of("Computed"), testing::HasSubstr("Stored | 0 | Level needed | 1"));
  EXPECT_THAT(gui->row_of("Slays"),
              testing::StartsWith("Slays | the many trees of the old forest"));
}

TEST_F(WindowLayout, TheBoxesOfAMaskStayWhereTheyAreWhenOneIsTicked) {
  tree.write("b.arc", "Object bat\nmove_type walk\nend\n");
  start();
  gui->go_to("bat");
  const float before = gui->point_on("Walk").x;
  gui->click("Fly low");
  EXPECT_THAT(gui->text_of("b.arc"), testing::HasSubstr("walk fly_low"));
  EXPECT_EQ(gui->point_on("Walk").x, before);
}

TEST_F(WindowLayout, BannersAboutAFolderOrAFileMoveNothing) {
  tree.write("z/late.arc", "Object mole\nmonster 1\nend\n");
  start();
  gui->go_to("vole");
  const auto tops = [&] {
    return std::pair(gui->point_on("Search").y, gui->point_on("Hit points").y);
  };
  const auto before = tops();
  gui->editor().open_folders({"/nowhere"});
  gui->frames(5);
  EXPECT_TRUE(gui->shows("Cannot open the folder"));
  EXPECT_EQ(tops(), before);
  gui->ui().reveal({0, "wild/field/deep/b.arc"}, 1);
  gui->frames(5);
  EXPECT_TRUE(gui->shows("The server uses a later definition"));
  EXPECT_LE(tops().second, before.second);
  EXPECT_GT(gui->point_on("Open that one").y, tops().second);
}

TEST_F(WindowLayout, AFolderOfMapsAroundTheOtherFoldersHoldsNoFileTwice) {
  gui->editor().open_wanted({.content = {"/tree"}, .maps = {"/maps", "/"}});
  gui->settle();
  std::vector<std::string> paths;
  for (const FilePtr& file : gui->ui().tree().files())
    paths.push_back(gui->ui().tree().disk_path(file->origin()));
  for (const char* path : {"/maps/town", "/tree/wild/field/a.arc"})
    EXPECT_EQ(std::ranges::count(paths, path), 1) << path;
}

TEST_F(WindowLayout, TheOfferToMigrateIsDismissedForGood) {
  tree.write("old.arc", "Object wall\nno_pass 1\nend\n");
  start();
  gui->settle();
  gui->click("Dismiss");
  start();
  gui->settle();
  EXPECT_FALSE(gui->shows("Legacy movement flags"));
}

TEST_F(WindowLayout, TheOfferToMigrateComesBackUnlessItWasDismissed) {
  tree.write("old.arc", "Object wall\nno_pass 1\nend\n");
  start();
  gui->settle();
  gui->click("Migrate...");
  start();
  gui->settle();
  EXPECT_EQ(gui->editor().workbench()->state().get("hidden").text().value_or("").find("migration"),
            std::string::npos);
}

TEST_F(WindowLayout, ANewArchetypeDoesNotReplaceTheTabThatWasOpen) {
  gui->click("vole");
  gui->press(ctrl(ImGuiKey_N));
  EXPECT_EQ(gui->editor().workbench()->documents().count(), 2);
}

TEST(LargeContent, StartsFoldedAndUnfoldsToWhatIsOpenedOrFound) {
  std::string many;
  for (int number = 0; number < 600; ++number)
    many += "Object boot" + std::to_string(number) + "\nend\n";
  Fixture tree{{"armour/a.arc", many},
               {"wild/deep/a.arc", "Object mole\nlevel 7\nend\nObject shrew\nend\n"},
               {"yard/a.arc", "Object hen\nlevel 7\nend\n"}};
  Gui gui(tree);
  gui.frames(2);
  EXPECT_TRUE(gui.has("yard") && !gui.has("boot0") && !gui.has("deep"));
  gui.go_to("mole");
  gui.frames(2);
  EXPECT_TRUE(gui.has("shrew") && !gui.has("hen"));
  gui.type("Search", "level=7");
  EXPECT_TRUE(gui.has("hen"));
  gui.click("yard");
  EXPECT_FALSE(gui.has("hen"));
  EXPECT_EQ(gui.editor().workbench()->state().get("browser").get("folded").dump(),
            R"(["armour","yard"])");
  gui.type("Search", "level>6");
  EXPECT_TRUE(gui.has("hen"));
}

TEST_F(WindowLayout, TheBottomPaneIsOneLineUntilItHasSomethingToShow) {
  gui->go_to("vole");
  const float folded = gui->point_on("Changes").y;
  gui->click("Changes");
  EXPECT_TRUE(gui->shows("Nothing is unsaved"));
  EXPECT_EQ(gui->point_on("Changes").y, folded);
  gui->type("Hit points", "5");
  EXPECT_LT(gui->point_on("Changes").y, folded);
}

TEST_F(WindowLayout, TwoTabsStandSideBySideAndComeBack) {
  open_both();
  EXPECT_TRUE(gui->shows("wild/field/a") && gui->shows("wild/field/deep"));
  gui->press(ctrl(ImGuiKey_F));
  gui->write("maxhp");
  gui->type("Hit points", "7");
  EXPECT_EQ(open_name(), "vole");
  EXPECT_THAT(gui->text_of("wild/field/a.arc"), testing::HasSubstr("\nhp 7\n"));
  gui->press(ctrl(ImGuiKey_S));
  gui->go_to("hare");
  start();
  EXPECT_TRUE(gui->shows("wild/field-") && gui->shows("wild/field/deep") &&
              !gui->shows("wild/field/a"));
  gui->press(ctrl(ImGuiKey_W));
  EXPECT_EQ(open_name(), "mole");
  EXPECT_FALSE(gui->editor().workbench()->documents().is_split());
}

TEST_F(WindowLayout, AFolderFoldsWithThoseInsideIt) {
  EXPECT_EQ(gui->row_of("wild"), "wild | 3");
  EXPECT_EQ(gui->row_of("field"), "field | 2");
  EXPECT_GT(gui->point_on("deep").x, gui->point_on("field").x);
  gui->click("field");
  EXPECT_FALSE(gui->has("deep") || gui->has("mole") || gui->has("vole"));
  EXPECT_TRUE(gui->has("hare"));
}

TEST_F(WindowLayout, AltAndALetterOpenAMenuEvenFromAField) {
  gui->click("Search");
  gui->press(ImGuiMod_Alt | ImGuiKey_F);
  EXPECT_TRUE(gui->shows("Close folder"));
  gui->press(ImGuiMod_Alt | ImGuiKey_H);
  gui->press(ImGuiKey_DownArrow);
  gui->press(ImGuiKey_Enter);
  ASSERT_TRUE(gui->ui().active_place());
  EXPECT_EQ(open_name(), "Manual");
}

TEST_F(WindowLayout, TheManualShowsEveryPageAndFollowsLinks) {
  for (const Archive::Member& page : read_tar(embedded::manual_tar()).members) {
    if (gui->ui().active_place()) gui->editor().workbench()->documents().close_active();
    gui->ui().open({.is = "manual", .argument = page.path});
    gui->frames(2);
    EXPECT_FALSE(gui->shows_any({".md)", "|---"})) << page.path;
    if (page.path != "editor.md") continue;
    gui->click("guide");
    EXPECT_EQ(gui->ui().active_place()->argument, "guide.md");
  }
}

TEST_F(WindowLayout, TheManualListsEveryPageUnderItsTask) {
  for (const Archive::Member& page : read_tar(embedded::manual_tar()).members)
    EXPECT_NE(embedded::readme_md().find("(docs/" + page.path + ")"), std::string::npos)
        << page.path;
  gui->ui().open({.is = "manual"});
  gui->frames(2);
  EXPECT_TRUE(gui->shows_any({"Decide what drops"}));
  gui->click("Editing treasure lists");
  EXPECT_EQ(gui->ui().active_place()->argument, "lists.md");
}

TEST_F(WindowLayout, NoLineOfTheManualStartsWithAFullStopOrAComma) {
  gui->ui().open({.is = "manual"});
  int marks = 0;
  for (int width = 1000; width < 1400; width += 4) {
    ImGui::GetIO().DisplaySize.x = static_cast<float>(width);
    gui->frames(2);
    const std::vector<Screen::Text>& texts = gui->screen().texts;
    for (size_t at = 1; at < texts.size(); ++at) {
      if (texts[at].text != "." && texts[at].text != ". " && texts[at].text != ", ") continue;
      ++marks;
      EXPECT_GT(texts[at].box.Min.x, texts[at - 1].box.Min.x) << width << texts[at - 1].text;
    }
  }
  EXPECT_GT(marks, 0);
}

TEST_F(WindowLayout, TheManualListsThePagesForDevelopersApartAndLast) {
  gui->ui().open({.is = "manual"});
  gui->frames(3);
  gui->type("Search the manual", "snapshot");
  EXPECT_GT(gui->point_on("Architecture").y, gui->point_on("For developers").y);
}

TEST_F(WindowLayout, AnItemLeadsToWhatDropsIt) {
  tree.write("a.trs", "treasure burrow\n  arch hare\n  chance 35\nend\n");
  start();
  gui->go_to("hare");
  gui->click("What drops it?");
  gui->settle();
  EXPECT_TRUE(gui->shows("Who drops it") && gui->shows("35.00%"));
}

TEST_F(WindowLayout, ALongPathInAListOfChoicesKeepsItsEnd) {
  tree.write("the_old_kingdom/of_the_northern_marches/beyond_the_river/among_the_hills/keep.arc",
             "");
  start();
  gui->press(ctrl(ImGuiKey_P));
  gui->write("keep.arc");
  EXPECT_TRUE(gui->shows("\u2026/") && gui->shows("hills/keep.arc"));
}

TEST_F(WindowLayout, ALicenceIsShownAsFields) {
  tree.write("a.face", "face vole.111\nend\n");
  tree.write("vole.base.111.png", "");
  tree.write("vole.base.LICENSE", "license cc0\r\nsourcename Ann Other\r\nyear 2001\r\n");
  start();
  gui->ui().open(Kind::face, "vole.111");
  gui->frames(3);
  EXPECT_THAT(gui->row_of("Author"), testing::StartsWith("Author | Ann Other"));
  EXPECT_THAT(gui->row_of("year"), testing::StartsWith("year | 2001"));
}

}  // namespace
}  // namespace arcsmith
