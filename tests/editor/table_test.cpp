#include <gmock/gmock.h>

#include "editor/shared/rows/table_setup.hpp"
#include "tests/editor/support/journey.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

void type_into_column(Gui& gui, const char* column, const std::string& text) {
  gui.click(column);
  gui.write(text);
  gui.press(ImGuiKey_Enter);
}

void apply_the_review(Gui& gui) {
  gui.settle();
  EXPECT_TRUE(gui.shows("Review the edit"));
  gui.press(ImGuiKey_Enter);
}

class TableTest : public testing::Test {
 protected:
  TableTest() {
    open_table(gui.ui(),
               {.query = "monster=1", .columns = {"level", "exp", "speed", "race", "loot_value"}});
    gui.frames(4);
  }

  void paste(const char* text) {
    ImGui::SetClipboardText(text);
    gui.press(ImGuiMod_Ctrl | ImGuiKey_V);
  }
  size_t undo_steps() { return gui.ui().workspace().done().size(); }

  Fixture tree{
      {"a.arc",
       "Object eel\nmonster 1\nlevel 3\nexp 1500\nrace fish\nrandomitems hoard\nend\n"
       "Object pike\nmonster 1\nlevel 9\nexp 70\nspeed 0.5\nend\n"},
      {"b.arc",
       "Object toad\nmonster 1\nlevel 20000\nexp 11\nend\nObject pearl\ntype 6\nvalue 40\nend\n"},
      {"a.trs", "treasure hoard\n  arch pearl\nend\n"}};
  Gui gui{tree};
};

TEST_F(TableTest, ShowsFieldsAndTheMeanLootValue) {
  EXPECT_EQ(gui.row_of("eel"), "eel | 3 | 1,500 | 0 | fish | 40.00");
  gui.click("Add column");
  gui.write("computed_p");
  gui.press(ImGuiKey_Enter);
  EXPECT_EQ(gui.row_of("eel"), "eel | 3 | 1,500 | 0 | fish | 40.00 | 0");
  gui.right_click("race");
  gui.click("Hide the column");
  EXPECT_THAT(
      TableSetup::of(*gui.ui().active_place()).columns,
      testing::ElementsAre("name", "level", "exp", "speed", "loot_value", "computed_power"));
}

TEST_F(TableTest, WhatIsTypedIntoANewTableIsItsSearch) {
  gui.press(ImGuiMod_Ctrl | ImGuiKey_T);
  gui.settle();
  gui.write("level=3");
  gui.press(ImGuiKey_Enter);
  gui.settle();
  EXPECT_EQ(TableSetup::of(*gui.ui().active_place()).query, "level=3");
  EXPECT_EQ(undo_steps(), 0U);
}

TEST_F(TableTest, ASuggestionEndsWithItsQuestionMark) {
  type_into_column(gui, "exp", "levle * 2");
  gui.settle();
  EXPECT_TRUE(gui.shows("'level'?"));
  EXPECT_FALSE(gui.shows("'level'?."));
}

TEST_F(TableTest, ANewSearchMovesNeitherTheColumnsNorTheCursor) {
  open_table(gui.ui(), {.query = "is:monster"});
  gui.settle();
  const float exp = gui.point_on("exp").x;
  gui.click("1,500");
  gui.type("Rows to show", "is:monster (hp<5 or exp<100) -level>9");
  gui.settle();
  EXPECT_EQ(gui.point_on("exp").x, exp);
  EXPECT_EQ(TableSetup::of(*gui.ui().active_place()).columns.back(), "hp");
  gui.write("7");
  gui.press(ImGuiKey_Enter);
  EXPECT_THAT(gui.text_of("a.arc"), HasSubstr("level 3\nexp 7\n"));
}

TEST_F(TableTest, ColumnsAreResizedByMouseAndKeyboardAndKeepTheirWidths) {
  const auto moved = [this, start = gui.point_on("fish").x] {
    return gui.point_on("fish").x - start;
  };
  gui.drag_by("Column edge", {50, 0});
  EXPECT_NEAR(moved(), 50, 1);
  gui.press(ImGuiMod_Alt | ImGuiMod_Shift | ImGuiKey_RightArrow);
  EXPECT_NEAR(moved(), 74, 1);
  EXPECT_THAT(TableSetup::of(*gui.ui().active_place()).widths,
              testing::ElementsAre(testing::Key("level"), testing::Key("name")));
  gui.double_click("Column edge");
  EXPECT_NEAR(moved(), 24, 1);
  gui.right_click("exp");
  gui.click("Fit all columns");
  EXPECT_EQ(moved(), 0);
}

TEST_F(TableTest, IsEditedWithTheKeyboardAlone) {
  gui.write("4");
  gui.press(ImGuiKey_Tab);
  gui.write("1600");
  gui.press(ImGuiKey_Enter);
  gui.press(ImGuiMod_Shift | ImGuiKey_DownArrow);
  EXPECT_TRUE(gui.shows("2 cells, sum 81, mean 40.50"));
  gui.write("+5");
  gui.press(ImGuiKey_Enter);
  apply_the_review(gui);
  gui.write("999");
  gui.press(ImGuiKey_Escape);
  gui.press(ImGuiKey_RightArrow);
  gui.press(ImGuiKey_Delete);
  EXPECT_EQ(gui.text_of("a.arc"),
            "Object eel\nmonster 1\nlevel 4\nexp 1600\nrace fish\nrandomitems hoard\nend\n"
            "Object pike\nmonster 1\nlevel 9\nexp 75\nend\n");
  EXPECT_THAT(gui.text_of("b.arc"), HasSubstr("exp 16\n"));
  EXPECT_EQ(undo_steps(), 4);
}

TEST_F(TableTest, OneCellThatRefusesIsNamedAndNothingChanges) {
  type_into_column(gui, "level", "many");
  EXPECT_TRUE(gui.shows("Nothing was changed, because of level of eel"));
  type_into_column(gui, "loot_value", "=3");
  EXPECT_TRUE(gui.shows("loot_value of eel: that column is worked out"));
  EXPECT_THAT(gui.ui().workspace().unsaved(), IsEmpty());
}

TEST_F(TableTest, AFormulaIsReviewedBeforeItIsApplied) {
  type_into_column(gui, "name", "exp = level * 10");
  gui.settle();
  EXPECT_TRUE(gui.shows("200,000"));
  gui.click("Fights and loot");
  gui.settle();
  EXPECT_TRUE(gui.shows("Combat stats"));
  gui.press(ImGuiKey_Escape);
  EXPECT_EQ(undo_steps(), 0);
  type_into_column(gui, "exp", "level * 10");
  apply_the_review(gui);
  EXPECT_THAT(gui.text_of("a.arc"), HasSubstr("level 9\nexp 90\n"));
  gui.click("Effects");
  gui.settle();
  EXPECT_TRUE(gui.shows("+199,989"));
}

TEST_F(TableTest, AValueThatDoesNotFitWaitsForAChoice) {
  type_into_column(gui, "level", "*2");
  apply_the_review(gui);
  EXPECT_TRUE(gui.shows("1 value does not fit"));
  EXPECT_EQ(undo_steps(), 0);
  gui.click("Use the nearest that fits");
  gui.settle();
  gui.click("Apply");
  EXPECT_THAT(gui.text_of("a.arc"), HasSubstr("level 18\n"));
  EXPECT_THAT(gui.text_of("b.arc"), HasSubstr("level 32767\n"));
}

TEST_F(TableTest, TheReviewCountsPlacedCopiesAndIncludesThem) {
  tree.write("/maps/pond", "arch map\nwidth 2\nheight 2\nend\narch eel\nexp 21\nend\n");
  gui.editor().open_wanted({{Fixture::kRoot}, {"/maps"}});
  gui.frames(3);
  gui.settle();
  open_table(gui.ui(), {.query = "monster=1", .columns = {"exp"}});
  gui.frames(4);
  type_into_column(gui, "exp", "*2");
  gui.settle();
  EXPECT_TRUE(gui.shows("1 placed copy in 1 map overrides exp, and will not follow."));
  gui.click("Include placed copies");
  gui.settle();
  EXPECT_TRUE(gui.shows("/pond:0,0:eel"));
  gui.click("Apply");
  EXPECT_THAT(gui.ui().tree().file({1, "pond"})->bytes(), HasSubstr("exp 42\n"));
  EXPECT_EQ(undo_steps(), 1);
}

TEST_F(TableTest, CtrlClickAddsOneRowOrTakesItOut) {
  gui.click("1,500");
  gui.click_with(ImGuiMod_Ctrl, "11");
  gui.press(ImGuiMod_Ctrl | ImGuiKey_C);
  EXPECT_STREQ(ImGui::GetClipboardText(), "1500\n11\n");
  paste("5\n6\n");
  gui.click_with(ImGuiMod_Ctrl, "70");
  gui.click_with(ImGuiMod_Ctrl, "eel");
  gui.press(ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_C);
  EXPECT_STREQ(ImGui::GetClipboardText(), "name\texp\npike\t70\ntoad\t6\n");
}

TEST_F(TableTest, CtrlClickOnAHeadingAddsItsColumnOrTakesItOut) {
  gui.click("level");
  gui.click_with(ImGuiMod_Ctrl, "speed");
  gui.press(ImGuiMod_Ctrl | ImGuiKey_C);
  EXPECT_STREQ(ImGui::GetClipboardText(), "3\t0\n9\t0.5\n20000\t0\n");
  paste("1\t2\t3\n");
  EXPECT_TRUE(gui.shows("the text has 3 columns, and 2 are selected"));
  paste("4\t0.25\n");
  EXPECT_THAT(gui.text_of("a.arc"), HasSubstr("level 4\nexp 70\nspeed 0.25\n"));
  gui.click_with(ImGuiMod_Ctrl, "exp");
  gui.click_with(ImGuiMod_Ctrl, "speed");
  gui.write("*2");
  gui.press(ImGuiKey_Enter);
  apply_the_review(gui);
  EXPECT_THAT(gui.text_of("a.arc"), HasSubstr("level 8\nexp 140\nspeed 0.25\n"));
}

TEST(AddToList, ShowsTheOddsAndAddsTheNearestWeight) {
  Fixture tree{{"a.arc",
                "Object eel\nmonster 1\nrandomitems hoard\nend\nObject pearl\nend\n"
                "Object jet\nend\n"},
               {"a.trs", "treasureone hoard\n  arch jet\n  chance 90\nend\n"}};
  Gui gui{tree};
  gui.go_to("pearl");
  gui.click("Add to a list...");
  gui.frames(4);
  gui.write("eel");
  gui.press(ImGuiKey_Enter);
  gui.settle();
  EXPECT_TRUE(gui.shows("A weight of 10 gives this 10.00%"));
  EXPECT_TRUE(gui.shows("90.00%"));
  gui.type("Share", "0.01");
  EXPECT_TRUE(gui.shows("so small a share"));
  gui.type("Share", "25");
  EXPECT_EQ(gui.text_of("a.trs"),
            "treasureone hoard\n  arch jet\n  chance 90\n  more\n  arch pearl\n  chance 30\nend\n");
}

TEST_F(TableTest, SortsAndAnEditMovesNoRow) {
  gui.right_click("exp");
  gui.click("Sort, smallest first");
  gui.click("11");
  gui.write("5000");
  gui.press(ImGuiKey_Enter);
  gui.press(ImGuiMod_Ctrl | ImGuiKey_Space);
  gui.press(ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_C);
  EXPECT_STREQ(ImGui::GetClipboardText(), "name\texp\ntoad\t5000\npike\t70\neel\t1500\n");
}

TEST_F(TableTest, ARowThatNoLongerMatchesStaysUntilItIsDropped) {
  gui.type("Rows to show", "level>0 level<10");
  gui.write("50");
  gui.press(ImGuiKey_Enter);
  EXPECT_TRUE(gui.shows("2 rows"));
  gui.click("Search again");
  EXPECT_TRUE(gui.shows("1 row"));
}

TEST_F(TableTest, FillsDownOverADraggedRange) {
  gui.drag("1,500", "11");
  gui.press(ImGuiMod_Ctrl | ImGuiKey_D);
  EXPECT_THAT(gui.text_of("a.arc"), HasSubstr("level 9\nexp 1500\n"));
  EXPECT_THAT(gui.text_of("b.arc"), HasSubstr("exp 1500\n"));
  EXPECT_EQ(undo_steps(), 1);
}

TEST_F(TableTest, CtrlDElsewhereFillsNothing) {
  gui.click("70");
  gui.click("Search");
  gui.press(ImGuiMod_Ctrl | ImGuiKey_D);
  EXPECT_EQ(undo_steps(), 0);
}

TEST_F(TableTest, PastesFromASpreadsheetOfAnyCountry) {
  gui.click("1,500");
  paste("\xEF\xBB\xBF\"12 000\"\t-0,25\t\"deep fish\"\r\n70\t0,5\t\r\n");
  EXPECT_EQ(gui.text_of("a.arc"),
            "Object eel\nmonster 1\nlevel 3\nexp 12000\nrace deep fish\nrandomitems hoard\nspeed "
            "-0.25\nend\n"
            "Object pike\nmonster 1\nlevel 9\nexp 70\nspeed 0.5\nend\n");
  paste("1\n2,5\n");
  EXPECT_TRUE(gui.shows("exp of pike: '2,5' has a decimal comma"));
  paste("1\n2\n3\n4\n");
  EXPECT_TRUE(gui.shows("the text has 4 rows of 1 cell, and from here the table has 3"));
  EXPECT_EQ(undo_steps(), 1);
}

TEST_F(TableTest, TextWithHeadingsGoesToTheRowsThatItNames) {
  paste("name\tloot_value\texp\ntoad\t7\t12\neel\t\t1500\n");
  EXPECT_THAT(gui.text_of("b.arc"), HasSubstr("exp 12\n"));
  EXPECT_EQ(gui.ui().workspace().unsaved().size(), 1);
  paste("name\texp\npike\t1\nnewt\t2\n");
  EXPECT_TRUE(gui.shows("row 3 is for 'newt'"));
  EXPECT_EQ(undo_steps(), 1);
}

TEST_F(TableTest, PastingWhatWasCopiedChangesNothing) {
  gui.settle();
  gui.press(ImGuiMod_Ctrl | ImGuiKey_A);
  gui.press(ImGuiMod_Ctrl | ImGuiKey_C);
  gui.press(ImGuiMod_Ctrl | ImGuiKey_V);
  EXPECT_TRUE(gui.shows("The cells have those values already"));
}

TEST_F(TableTest, ItsCommandGivesTheSameRows) {
  gui.click("Copy the command");
  const std::string command = ImGui::GetClipboardText();
  EXPECT_THAT(tree.run(command.substr(command.find(' ')) + " --format tsv").out,
              HasSubstr("eel\t3\t1500\t0\tfish\t40.0\n"));
}

class RebalancingJourney : public Journey {
 protected:
  void double_the_experience(const std::string& query, const std::string& rows) {
    gui->click("Search");
    gui->write(query);
    gui->click("Open as table");
    EXPECT_TRUE(gui->shows(rows));
    type_into_column(*gui, "exp", "*2");
    apply_the_review(*gui);
    const size_t files = gui->ui().workspace().unsaved().size();
    gui->press(ImGuiMod_Ctrl | ImGuiKey_Z);
    EXPECT_THAT(gui->ui().workspace().unsaved(), IsEmpty());
    gui->press(ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_Z);
    EXPECT_EQ(gui->ui().workspace().unsaved().size(), files);
    gui->press(ImGuiMod_Ctrl | ImGuiKey_S);
    gui->settle();
  }

  void expect_experience(const std::string& name, int before) {
    const SnapshotPtr content = expected.load();
    const Record monster = content->find(Kind::archetype, name);
    std::string bytes = monster.file->bytes();
    const std::string line = "\nexp " + std::to_string(before) + "\n";
    const size_t at = bytes.find(line, monster.object().opening.begin);
    ASSERT_LT(at, monster.object().closing.begin) << name;
    expected.write(monster.file->path(),
                   bytes.replace(at, line.size(), "\nexp " + std::to_string(2 * before) + "\n"));
  }
};

TEST_F(RebalancingJourney, TheGoblinsOfTodaysTree) {
  SKIP_WITHOUT_REAL_CONTENT();
  start_from(real_content("arch-2026"));
  double_the_experience("race=goblin monster=1 level<=2", "5 rows");
  for (const auto& [name, before] :
       {std::pair("gnoll", 15), {"goblin", 10}, {"kobold", 2}, {"orc", 5}, {"orc_leader_arc", 10}})
    expect_experience(name, before);
}

TEST_F(RebalancingJourney, TheWeakMonstersOfTheSamples) {
  start_from(samples_folder() + "/world");
  double_the_experience("monster=1 level>=2 level<=4", "3 rows");
  for (const auto& [name, before] :
       {std::pair("bogling", 35), {"mire_beetle", 60}, {"marsh_wisp", 160}})
    expect_experience(name, before);
}

}  // namespace
}  // namespace arcsmith
