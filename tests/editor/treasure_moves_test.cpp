#include <gmock/gmock.h>

#include "tests/editor/support/gui.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;

constexpr const char* kSack =
    "treasure sack\n\tarch jet\n\t\tchance 50\nmore\n# rare\n\tarch jade\nmore\n\tarch onyx\nend\n";

class TreasureMoves : public testing::Test {
 protected:
  TreasureMoves() { gui.go_to("sack"); }
  std::string text() { return gui.text_of("a.trs"); }

  Fixture tree{{"a.arc", "Object jet\ntype 70\nend\nObject jade\nend\nObject onyx\nend\n"},
               {"artifacts", "Allowed all\nchance 3\ndifficulty 9\nObject Dusk\ntype 70\nend\n"},
               {"a.trs", kSack},
               {"b.trs", "treasure crate\n  arch jade\nend\n"}};
  Gui gui{tree};
};

TEST_F(TreasureMoves, EntriesAreCutAndPastedIntoAnotherList) {
  gui.click({"entry", "jet"});
  gui.click_with(ImGuiMod_Shift, {"entry", "jade"});
  gui.press(ImGuiMod_Ctrl | ImGuiKey_X);
  EXPECT_EQ(text(), "treasure sack\n\tarch onyx\nend\n");
  gui.go_to("crate");
  gui.press(ImGuiMod_Ctrl | ImGuiKey_V);
  EXPECT_EQ(gui.text_of("b.trs"),
            "treasure crate\n  arch jade\n  more\n  arch jet\n  chance 50\n  more\n# rare\n  arch "
            "jade\nend\n");
}

TEST_F(TreasureMoves, TheKeyboardSelectsAndDuplicates) {
  gui.click({"entry", "jade"});
  gui.press(ImGuiKey_DownArrow);
  gui.press(ImGuiMod_Ctrl | ImGuiKey_D);
  EXPECT_THAT(text(), testing::EndsWith("\tarch onyx\nmore\n\tarch onyx\nend\n"));
}

TEST_F(TreasureMoves, AnEntryIsDraggedIntoABranch) {
  const ImVec2 right_end{gui.point_on({"chance", "jet"}).x - 40, gui.point_on({"entry", "jet"}).y};
  gui.drag_by({"entry", "onyx"}, right_end - gui.point_on({"entry", "onyx"}));
  EXPECT_THAT(
      text(),
      HasSubstr("\t\tchance 50\n\tno\n\t\tarch onyx\n\tend\nmore\n# rare\n\tarch jade\nend\n"));
  gui.right_click({"entry", "jet"});
  gui.click("Swap its branches");
  EXPECT_THAT(text(), HasSubstr("\tyes\n\t\tarch onyx\n"));
}

TEST_F(TreasureMoves, EntriesAreExtractedToANewList) {
  gui.click({"entry", "jade"});
  gui.click_with(ImGuiMod_Shift, {"entry", "onyx"});
  gui.right_click({"entry", "onyx"});
  gui.click("Extract to a new list...");
  gui.write("crate");
  EXPECT_TRUE(gui.shows("is taken"));
  gui.write("s");
  gui.press(ImGuiKey_Enter);
  EXPECT_EQ(text(),
            "treasure sack\n\tarch jet\n\t\tchance 50\nmore\n\tlist crates\nend\ntreasure "
            "crates\n# rare\n\tarch jade\nmore\n\tarch onyx\nend\n");
}

TEST_F(TreasureMoves, TheArtifactsOfAnItemOutlastAnEditOfTheListAndFollowTheirOwn) {
  gui.click("Unfold");
  gui.type({"chance", "jet"}, "40");
  EXPECT_TRUE(gui.shows("from difficulty 9"));
  const Record dusk = gui.ui().tree().find(Kind::artifact, "Dusk");
  gui.ui().submit(Change("Sooner").replace(*dusk.file, dusk.object().header.back().value, "7"));
  gui.frames(3);
  EXPECT_TRUE(gui.shows("from difficulty 7"));
}

TEST_F(TreasureMoves, AnItemUnfoldsToItsArtifacts) {
  gui.click("Unfold");
  EXPECT_THAT(gui.row_of("of Dusk"), HasSubstr("100.00% of the picks, from difficulty 9"));
  gui.click("artifact");
  EXPECT_EQ(gui.ui().active_place()->name, "Dusk");
}

}  // namespace

}  // namespace arcsmith
