#include <gmock/gmock.h>

#include "tests/editor/support/gui.hpp"

namespace arcsmith {
namespace {

constexpr const char* kEel = "Object eel\nhp 1\nend\n";
constexpr const char* kEditedEel = "Object eel\nhp 2\nend\n";
constexpr const char* kHare = "Object hare\nhp 1\nend\n";

// Starts with an unsaved edit of the eel.
class SavingTest : public testing::Test {
 protected:
  SavingTest() {
    gui.go_to("eel");
    gui.type("Hit points", "2");
  }

  Fixture tree{{"eel.arc", kEel}, {"hare.arc", kHare}};
  Gui gui{tree};
};

TEST_F(SavingTest, UndoGoesAcrossFilesAndSavesAndShowsWhereItActs) {
  gui.go_to("hare");
  gui.type("Hit points", "3");
  gui.click("Save");
  gui.press(ImGuiMod_Ctrl | ImGuiKey_Z);
  gui.press(ImGuiMod_Ctrl | ImGuiKey_Z);
  EXPECT_TRUE(gui.shows("eel.arc:1"));
  gui.press(ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_Z);
  gui.click("Save");
  EXPECT_EQ(tree.on_disk("eel.arc"), kEditedEel);
  EXPECT_EQ(tree.on_disk("hare.arc"), kHare);
}

TEST_F(SavingTest, ChangesShowsTheDiffAndRevertsAFile) {
  gui.click("Changes");
  EXPECT_THAT(gui.row_of("-"), testing::StartsWith("- | hp 1"));
  EXPECT_THAT(gui.row_of("+"), testing::StartsWith("+ | hp 2"));
  gui.click("Revert");
  EXPECT_TRUE(gui.shows("Nothing is unsaved"));
}

TEST(Changes, TheLastEditComesIntoView) {
  std::string herd;
  for (int number = 0; number < 20; ++number)
    herd += "Object ox" + std::to_string(number) + "\n#\n#\n#\n#\n#\n#\nhp 1\nend\n";
  Fixture tree{{"herd.arc", herd}};
  Gui gui(tree);
  gui.click("Changes");
  for (const int number : {0, 5, 19, 10, 2}) {
    gui.go_to("ox" + std::to_string(number));
    gui.click("Form");
    gui.type("Hit points", std::to_string(100 + number));
    EXPECT_TRUE(gui.has("hp " + std::to_string(100 + number))) << number;
  }
  EXPECT_FALSE(gui.has("hp 119"));
}

TEST_F(SavingTest, HistoryGoesBackAndForth) {
  gui.click("History");
  gui.click("As opened");
  EXPECT_EQ(gui.text_of("eel.arc"), kEel);
  gui.click("Set hp of eel to 2 (undone)");
  EXPECT_EQ(gui.text_of("eel.arc"), kEditedEel);
}

TEST_F(SavingTest, QuittingAsksFirst) {
  gui.press(ImGuiMod_Ctrl | ImGuiKey_Q);
  gui.click("Cancel");
  EXPECT_FALSE(gui.editor().has_quit());
  gui.press(ImGuiMod_Ctrl | ImGuiKey_Q);
  gui.click("Save");
  EXPECT_TRUE(gui.editor().has_quit());
  EXPECT_EQ(tree.on_disk("eel.arc"), kEditedEel);
}

TEST_F(SavingTest, DiscardLeavesTheDiskAlone) {
  gui.click("File");
  gui.click("Close folder");
  gui.click("Discard");
  EXPECT_TRUE(gui.shows("Open folder..."));
  EXPECT_EQ(tree.on_disk("eel.arc"), kEel);
}

TEST_F(SavingTest, AWriteProtectedFileIsNamedAndKeepsTheEditorOpen) {
  gui.settle();
  tree.disk.files["/tree/eel.arc"].permissions = 0444;
  gui.press(ImGuiMod_Ctrl | ImGuiKey_Q);
  gui.click("Save");
  EXPECT_FALSE(gui.editor().has_quit());
  EXPECT_TRUE(gui.shows("eel.arc is write-protected"));
  tree.disk.files["/tree/eel.arc"].permissions = 0644;
  gui.click("Try again");
  EXPECT_EQ(tree.on_disk("eel.arc"), kEditedEel);
}

TEST_F(SavingTest, AFileChangedOutsideIsKeptUntilTheAuthorChooses) {
  constexpr const char* kTheirs = "Object eel\nhp 7\nend\n";
  gui.settle();
  tree.write("eel.arc", kTheirs);
  gui.click("Save");
  EXPECT_TRUE(gui.shows("eel.arc was changed by another program"));
  EXPECT_EQ(tree.on_disk("eel.arc"), kTheirs);
  EXPECT_THAT(gui.row_of("+"), testing::StartsWith("+ | hp 2 | 2 | + | hp 7"));
  gui.click("Take theirs");
  EXPECT_EQ(gui.text_of("eel.arc"), kTheirs);

  gui.click("Undo");
  gui.settle();
  tree.write("eel.arc", kEel);
  gui.click("Save");
  gui.click("Keep mine");
  EXPECT_EQ(tree.on_disk("eel.arc"), kEditedEel);
}

TEST_F(SavingTest, WhatAnotherProgramHasJustWrittenIsReviewedFirst) {
  gui.press(ImGuiKey_F2);
  gui.write("elver");
  gui.press(ImGuiKey_Enter);
  gui.settle();
  tree.write("pond.trs", "treasure pond\narch eel\nend\n");
  gui.click("Save");
  gui.settle();
  EXPECT_TRUE(gui.shows("Not saved yet"));
  EXPECT_EQ(tree.on_disk("eel.arc"), kEel);
}

TEST_F(SavingTest, ItDoesNotSaveWhileACommandWrites) {
  {
    const Result<Disk::Lock> held = tree.disk.lock(Fixture::kRoot, Disk::Sharing::exclusive);
    gui.click("Save");
    EXPECT_TRUE(gui.shows("nother arcsmith is writing"));
    EXPECT_EQ(tree.on_disk("eel.arc"), kEel);
  }
  gui.press(ImGuiMod_Ctrl | ImGuiKey_S);
  EXPECT_EQ(tree.on_disk("eel.arc"), kEditedEel);
}

}  // namespace
}  // namespace arcsmith
