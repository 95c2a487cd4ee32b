#include <gmock/gmock.h>

#include "tests/editor/inspector_fixture.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

constexpr const char* kNewt = "Object newt\n# slippery\nmonster 1\nhp  4\nattacktype 1\nend\n";

TEST_F(InspectorTest, TypingAndSavingChangesOnlyTheValue) {
  open(kNewt, "newt");
  gui->type("Hit points", "250");
  EXPECT_EQ(tree.on_disk("a.arc"), kNewt);
  EXPECT_TRUE(gui->shows("Save 1 file"));
  gui->press(ImGuiMod_Ctrl | ImGuiKey_S);
  EXPECT_EQ(tree.on_disk("a.arc"),
            "Object newt\n# slippery\nmonster 1\nhp  250\nattacktype 1\nend\n");
  EXPECT_TRUE(gui->shows("Saved 1 file"));
}

TEST_F(InspectorTest, TheKeystrokesInOneFieldAreOneUndoStep) {
  open(kNewt, "newt");
  gui->type("Hit points", "250");
  gui->type("Hit points", "31");
  gui->click("Undo");
  EXPECT_THAT(text(), HasSubstr("hp  250\n"));
  gui->click("Undo");
  EXPECT_EQ(text(), kNewt);
  EXPECT_FALSE(gui->is_enabled("Undo"));
}

TEST_F(InspectorTest, UndoWhileTypingTakesTheTypingBack) {
  open(kNewt, "newt");
  gui->click("Hit points");
  gui->write("77");
  gui->press(ImGuiMod_Ctrl | ImGuiKey_Z);
  EXPECT_EQ(text(), kNewt);
}

TEST_F(InspectorTest, EscapeTakesTheTypingBack) {
  open(kNewt, "newt");
  gui->click("Hit points");
  gui->write("77");
  gui->press(ImGuiKey_Escape);
  EXPECT_EQ(text(), kNewt);
  EXPECT_FALSE(gui->is_enabled("Undo"));
}

TEST_F(InspectorTest, ANumberThatDoesNotFitIsRefusedAndLeavesNothingBehind) {
  open(kNewt, "newt");
  gui->type("Hit points", "40000");
  EXPECT_EQ(text(), kNewt);
  EXPECT_TRUE(gui->shows("hp takes a whole number from -32768 to 32767"));
}

TEST_F(InspectorTest, ANumberIsSteppedAndDragged) {
  open(kNewt, "newt");
  gui->click("Hit points");
  gui->press(ImGuiKey_UpArrow);
  EXPECT_THAT(text(), HasSubstr("hp  5\n"));
  gui->press(ImGuiKey_Enter);
  gui->drag_by({"label", "Hit points"}, {60, 0});
  EXPECT_THAT(text(), HasSubstr("hp  15\n"));
}

TEST_F(InspectorTest, EmptyingAFieldRemovesItsLineAndRevertBringsTheValueBack) {
  open(kNewt, "newt");
  gui->type("Hit points", "");
  EXPECT_EQ(text(), "Object newt\n# slippery\nmonster 1\nattacktype 1\nend\n");
  gui->click("Revert this field");
  EXPECT_EQ(text(), kNewt);
}

TEST_F(InspectorTest, AnEmptiedFieldIsClearedWhereverTheNextClickGoes) {
  open(kNewt, "newt");
  gui->click("Hit points");
  gui->press(ImGuiKey_Backspace);
  gui->click("Level");
  EXPECT_EQ(text(), "Object newt\n# slippery\nmonster 1\nattacktype 1\nend\n");
}

TEST_F(InspectorTest, TheOldValueCanBeTypedAgainAfterASaveInTheField) {
  open(kNewt, "newt");
  gui->click("Hit points");
  gui->write("9");
  gui->press(ImGuiMod_Ctrl | ImGuiKey_S);
  gui->press(ImGuiKey_Backspace);
  gui->write("4");
  EXPECT_EQ(text(), kNewt);
}

TEST_F(InspectorTest, UndoInTheTextDoesNotComeBackWithTheNextKey) {
  open(kNewt, "newt");
  gui->click("File text");
  gui->write("x");
  gui->press(ImGuiMod_Ctrl | ImGuiKey_Z);
  gui->click("File text");
  gui->press(ImGuiMod_Ctrl | ImGuiKey_End);
  gui->write("#");
  EXPECT_EQ(text(), std::string(kNewt) + "#");
}

TEST_F(InspectorTest, ACharacterThatTheFileCannotHoldIsNotTaken) {
  open("Object newt\nend\n# \xE9", "newt");
  gui->click("File text");
  gui->press(ImGuiMod_Ctrl | ImGuiKey_End);
  gui->write("\u20act");
  EXPECT_EQ(text(), "Object newt\nend\n# \xE9t");
}

TEST_F(InspectorTest, ATabDoesNotTurnIntoTheNextRecordWhenItsOwnIsDeleted) {
  open("Object newt\nend\nObject toad\nend\n", "newt");
  const Record newt = gui->ui().tree().find(Kind::archetype, "newt");
  gui->ui().submit(Change().replace(*newt.file, newt.object().whole(), ""));
  gui->frames(3);
  EXPECT_TRUE(gui->shows("no longer defines"));
}

TEST_F(InspectorTest, NothingIsTypedInFrontOfAByteOrderMark) {
  open("\xEF\xBB\xBFObject newt\nend\n", "newt");
  gui->click("File text");
  gui->press(ImGuiMod_Ctrl | ImGuiKey_Home);
  gui->press(ImGuiKey_Enter);
  EXPECT_EQ(text(), "\xEF\xBB\xBF\nObject newt\nend\n");
}

TEST_F(InspectorTest, LabelsFollowTheType) {
  open("Object stairs\ntype 66\nsp 7\nend\n", "stairs");
  EXPECT_THAT(gui->row_of("Destination y"), StartsWith("Destination y | 7"));
  EXPECT_THAT(gui->row_of("Type"), StartsWith("Type | Exit"));
}

TEST_F(InspectorTest, TickingAMaskKeepsUnknownBits) {
  open("Object newt\nattacktype 1073741825\nend\n", "newt", "attacktype");
  gui->click("All attack types");
  gui->click("Fire");
  EXPECT_EQ(text(), "Object newt\nattacktype 1073741829\nend\n");
}

TEST_F(InspectorTest, AMaskInWordsStaysInWords) {
  open("Object newt\nmove_type walk\nend\n", "newt", "move_type");
  gui->click("Swim");
  EXPECT_EQ(text(), "Object newt\nmove_type walk swim\nend\n");
}

TEST_F(InspectorTest, UntickingAFlagRemovesItsLine) {
  open("Object newt\nundead 1\nend\n", "newt");
  gui->click("Undead");
  EXPECT_EQ(text(), "Object newt\nend\n");
  gui->click("Undead");
  EXPECT_EQ(text(), "Object newt\nundead 1\nend\n");
}

TEST_F(InspectorTest, ANewResistanceJoinsItsFamily) {
  open("Object newt\nresist_fire 10\nhp 1\nend\n", "newt");
  gui->click("Add to Resistances");
  gui->click("Cold");
  gui->write("-30");
  EXPECT_EQ(text(), "Object newt\nresist_fire 10\nresist_cold -30\nhp 1\nend\n");
}

TEST_F(InspectorTest, NobodyTypesTheSignOfABodySlot) {
  open("Object pike\ntype 15\nend\n", "pike", "body_arm");
  gui->type("Arm", "2");
  EXPECT_EQ(text(), "Object pike\ntype 15\nbody_arm -2\nend\n");
  EXPECT_THAT(gui->row_of("Arm"), StartsWith("Arm | body_arm | needs | 2"));
}

TEST_F(InspectorTest, UseComputedStoresThePower) {
  open("Object pike\ntype 15\nmagic 4\nitem_power 1\nend\n", "pike");
  gui->click("Use computed");
  EXPECT_THAT(text(), HasSubstr("item_power 3\n"));
  EXPECT_FALSE(gui->is_enabled("Use computed"));
}

TEST_F(InspectorTest, ANameIsPickedAndFollowed) {
  tree.write("a.trs", "treasure pond\n  arch newt\nend\n");
  open(kNewt, "newt", "randomitems");
  gui->click("Treasure list");
  gui->write("pnd");
  gui->press(ImGuiKey_Enter);
  EXPECT_THAT(text(), HasSubstr("randomitems pond\nend\n"));
  gui->click("Open the list");
  EXPECT_TRUE(gui->shows("List of 1 entry"));
}

TEST_F(InspectorTest, AMessageIsEditedLineByLineInTheFilesEncoding) {
  open("Object sign\r\nmsg\r\ncaf\xE9\r\nendmsg\r\nend\r\n", "sign", "msg");
  gui->click("Message");
  gui->press(ImGuiMod_Ctrl | ImGuiKey_End);
  gui->press(ImGuiKey_Enter);
  gui->write("th\u00e9");
  EXPECT_EQ(text(), "Object sign\r\nmsg\r\ncaf\xE9\r\nth\xE9\r\nendmsg\r\nend\r\n");
}

TEST_F(InspectorTest, AKeyOfOnesOwnCanBeAdded) {
  open(kNewt, "newt", "quest_stage");
  gui->type("quest_stage", "two");
  EXPECT_THAT(text(), HasSubstr("quest_stage two\nend\n"));
}

TEST_F(InspectorTest, PartsAndInventoryItemsHaveTheirOwnForm) {
  open("Object hut\narch hut_2\nname key\nend\nend\nMore\nObject hut_2\nx 1\nend\n", "hut");
  gui->click("Part or item");
  gui->click("held by hut");
  gui->type("Name", "latch");
  gui->click("Part or item");
  gui->click("part at 1, 0");
  gui->type("Name", "wing");
  EXPECT_EQ(
      text(),
      "Object hut\narch hut_2\nname latch\nend\nend\nMore\nObject hut_2\nx 1\nname wing\nend\n");
}

TEST_F(InspectorTest, TypingInTheTextUpdatesTheFormAndKeepsTheSelection) {
  open(kNewt, "newt");
  gui->click("File text");
  gui->press(ImGuiMod_Ctrl | ImGuiKey_Home);
  gui->press(ImGuiKey_End);
  gui->write("ling");
  gui->press(ImGuiKey_Enter);
  gui->write("level 9");
  gui->press(ImGuiKey_Escape);
  EXPECT_EQ(text(), "Object newtling\nlevel 9\n# slippery\nmonster 1\nhp  4\nattacktype 1\nend\n");
  EXPECT_THAT(gui->row_of("Level"), StartsWith("Level | 9"));
  gui->press(ImGuiMod_Ctrl | ImGuiKey_Z);
  EXPECT_EQ(text(), kNewt);
}

TEST_F(InspectorTest, OddNamesShowAsWritten) {
  open("Object %s##a\x1b[2J\nname %n###b\nend\n", "%s");
  EXPECT_TRUE(gui->shows("%s##a\\x1b[2J"));
  EXPECT_TRUE(gui->shows("%n###b"));
}

TEST_F(InspectorTest, AFileThatTheServerWouldDropOpensUnderABanner) {
  open("Object newt\nmonster 1\nhp 4\n", "newt");
  EXPECT_TRUE(gui->shows("Line 1: 'newt' has no 'end'"));
  gui->type("Hit points", "5");
  EXPECT_EQ(text(), "Object newt\nmonster 1\nhp 5\n");
}

TEST_F(InspectorTest, AnInstalledGameCannotBeEdited) {
  tree.write("crossfire.arc", kNewt);
  open("", "newt");
  EXPECT_TRUE(gui->shows("is read-only, and no unlocked layer"));
  EXPECT_FALSE(gui->is_enabled("Hit points"));
}

TEST_F(InspectorTest, ACalculationStartsFromTheValueBeforeTheTyping) {
  open(kNewt, "newt");
  gui->type("Hit points", "+16");
  EXPECT_THAT(text(), HasSubstr("hp  20\n"));
  gui->type("Hit points", "*1.5");
  EXPECT_THAT(text(), HasSubstr("hp  30\n"));
}

}  // namespace
}  // namespace arcsmith
