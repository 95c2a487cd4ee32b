#include <gmock/gmock.h>

#include "tests/editor/support/gui.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;

constexpr const char* kBeads =
    "Object jet\nnrof 1\nend\nObject jade\nnrof 1\nend\nObject onyx\nnrof 1\nend\n";
constexpr const char* kPouch =
    "treasure pouch\n\tarch jet\n\t\tchance 50\nmore\n# rare\n\tarch jade\nend\n";

class TreasureTest : public testing::Test {
 protected:
  TreasureTest() { gui.go_to("pouch"); }
  std::string text() { return gui.text_of("a.trs"); }
  void choose(const std::string& entry, const std::string& action) {
    gui.click({"More for this entry", entry});
    gui.click(action);
  }
  void pick(const std::string& name) {
    gui.write(name);
    gui.press(ImGuiKey_Enter);
  }

  Fixture tree{{"a.arc", kBeads},
               {"a.trs", kPouch},
               {"b.trs", "treasure loop\n  arch onyx\nmore\n  list loop\nend\n"}};
  Gui gui{tree};
};

TEST_F(TreasureTest, AnAddedEntryIsIndentedLikeItsNeighboursAndDrops) {
  gui.settle();
  EXPECT_FALSE(gui.shows("new"));
  gui.click("Add entry");
  pick("onyx");
  gui.type({"nrof", "onyx"}, "2");
  EXPECT_THAT(gui.row_of("onyx"), HasSubstr("2 to 3"));
  gui.settle();
  EXPECT_TRUE(gui.shows("new"));
  gui.press(ImGuiMod_Ctrl | ImGuiKey_S);
  EXPECT_EQ(tree.on_disk("a.trs"),
            "treasure pouch\n\tarch jet\n\t\tchance 50\nmore\n# rare\n\tarch jade\nmore\n\tarch "
            "onyx\n\t\tnrof 2\nend\n");
}

TEST_F(TreasureTest, TheChanceOfANewEntryIsTypedAtOnce) {
  gui.click("Add entry");
  pick("onyx");
  gui.frames(3);
  gui.write("7");
  EXPECT_THAT(text(), HasSubstr("\tarch onyx\n\t\tchance 7\nend\n"));
}

TEST_F(TreasureTest, TheDropsFollowEachEdit) {
  gui.type({"chance", "jade"}, "10");
  gui.settle();
  EXPECT_TRUE(gui.shows("was 100.00%"));
}

TEST_F(TreasureTest, AChanceThatDoesNotFitIsRefused) {
  gui.type({"chance", "jet"}, "300");
  EXPECT_EQ(text(), kPouch);
  EXPECT_TRUE(gui.shows("from 0 to 255"));
}

TEST_F(TreasureTest, BranchesAreAddedAndGoWithTheirLastEntry) {
  choose("jet", "If it misses, add...");
  pick("onyx");
  EXPECT_THAT(text(), HasSubstr("\t\tchance 50\n\tno\n\t\tarch onyx\n\tend\nmore\n"));
  EXPECT_TRUE(gui.shows("if it misses"));
  choose("onyx", "Remove");
  EXPECT_EQ(text(), kPouch);
}

TEST_F(TreasureTest, AnEntryMovesWithItsComment) {
  constexpr const char* kSwapped =
      "treasure pouch\n# rare\n\tarch jade\nmore\n\tarch jet\n\t\tchance 50\nend\n";
  gui.click({"entry", "jade"});
  gui.press(ImGuiMod_Alt | ImGuiKey_UpArrow);
  EXPECT_EQ(text(), kSwapped);
  gui.drag({"entry", "jade"}, {"entry", "jet"});
  EXPECT_EQ(text(), kPouch);
}

TEST_F(TreasureTest, ABrowserRowDragsIntoTheList) {
  gui.drag("onyx", {"entry", "jet"});
  EXPECT_THAT(text(), HasSubstr("chance 50\nmore\n\tarch onyx\nmore\n# rare\n"));
}

TEST_F(TreasureTest, AnEntryIsReplacedByAList) {
  choose("jet", "Replace with...");
  pick("loop");
  EXPECT_THAT(text(), HasSubstr("\tlist loop\n\t\tchance 50\n"));
}

TEST_F(TreasureTest, TheOtherKindOfListShowsItsOddsBeforeItIsApplied) {
  const float top = gui.point_on("Entry").y;
  gui.click("One entry is picked");
  gui.settle();
  EXPECT_EQ(gui.point_on("Entry").y, top);
  EXPECT_THAT(gui.row_of("jet"), HasSubstr("33.33%"));
  EXPECT_TRUE(gui.shows("now 50.00%"));
  EXPECT_EQ(text(), kPouch);
  gui.click("Cancel");
  EXPECT_THAT(gui.row_of("jet"), HasSubstr("50.00%"));
  EXPECT_EQ(text(), kPouch);
  gui.click("One entry is picked");
  gui.click("Apply");
  EXPECT_THAT(text(), testing::StartsWith("treasureone pouch\n"));
  gui.settle();
  EXPECT_TRUE(gui.shows("was 50.00%"));
  EXPECT_FALSE(gui.has("Apply"));
}

TEST_F(TreasureTest, PickingOneWarnsOfTheBranchesThatWouldNotRun) {
  choose("jet", "If it misses, add...");
  pick("onyx");
  gui.click("One entry is picked");
  EXPECT_TRUE(gui.shows("the branches of 1 entry would never run"));
}

TEST_F(TreasureTest, F12OpensWhatAnEntryNamesAndKeepsTheList) {
  gui.click({"entry", "jade"});
  gui.press(ImGuiKey_F12);
  EXPECT_EQ(gui.ui().active_place()->name, "jade");
  gui.press(ImGuiMod_Ctrl | ImGuiKey_W);
  ASSERT_TRUE(gui.ui().active_place());
  EXPECT_EQ(gui.ui().active_place()->name, "pouch");
}

TEST_F(TreasureTest, F12OnAnEntryThatDropsNothingIsNoError) {
  choose("jet", "Replace with...");
  pick("NONE");
  gui.click({"entry", "NONE"});
  gui.press(ImGuiKey_F12);
  EXPECT_EQ(gui.shell().refusal, "");
}

TEST_F(TreasureTest, TheLastEntryStays) {
  choose("jade", "Remove");
  choose("jet", "Remove");
  EXPECT_EQ(text(), "treasure pouch\n\tarch jet\n\t\tchance 50\nend\n");
  EXPECT_TRUE(gui.shows("needs at least one entry"));
}

TEST_F(TreasureTest, AListThatEntersItselfShowsSoAndIsRolled) {
  gui.go_to("loop");
  gui.settle();
  EXPECT_TRUE(gui.shows("rolls itself again"));
  EXPECT_TRUE(gui.shows("100.00%"));
}

}  // namespace
}  // namespace arcsmith
