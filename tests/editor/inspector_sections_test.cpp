#include <gmock/gmock.h>

#include "base/text.hpp"
#include "editor/widgets/labels.hpp"
#include "tests/editor/inspector_fixture.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class FormSections : public InspectorTest {
 protected:
  FormSections() {
    tree.write("b.arc", "Object pebble\ntype 60\nend\nObject pike\ntype 15\nend\n");
  }
};

TEST_F(FormSections, AFieldIsFoundAndSetWithoutAMouse) {
  open("Object newt\nmonster 1\nend\n", "newt");
  gui->press(ImGuiMod_Ctrl | ImGuiKey_F);
  gui->write("wis");
  gui->press(ImGuiKey_Enter);
  gui->write("12");
  EXPECT_EQ(text(), "Object newt\nmonster 1\nwis 12\nend\n");
  EXPECT_THAT(gui->row_of("Alertness"), StartsWith("Alertness | wis | 12 | tiles"));
  gui->press(ImGuiKey_F1);
  EXPECT_TRUE(gui->shows("Wakes when an enemy is nearer"));
  EXPECT_TRUE(gui->shows("from -128 to 127"));
}

TEST_F(FormSections, TabGoesFromFieldToField) {
  open("Object newt\nmonster 1\nhp 1\nend\n", "newt");
  gui->click("Hit points");
  gui->write("40");
  gui->press(ImGuiKey_Tab);
  gui->write("41");
  EXPECT_EQ(text(), "Object newt\nmonster 1\nhp 40\nmaxhp 41\nend\n");
}

TEST_F(FormSections, ASearchFindsTheInventoryAndIsCleared) {
  open("Object newt\nend\n", "newt", "invent");
  EXPECT_TRUE(gui->has("Add an item"));
  EXPECT_FALSE(gui->has("Name"));
  gui->click("Show all");
  EXPECT_TRUE(gui->has("Name"));
}

TEST_F(FormSections, ANumberThatIsOnlyOnOrOffIsACheckBox) {
  open("Object gate\ntype 91\nend\n", "gate");
  gui->click("Inverted");
  EXPECT_EQ(text(), "Object gate\ntype 91\nmaxsp 1\nend\n");
}

TEST_F(FormSections, TacticsAreTwoChoices) {
  open("Object newt\nattack_movement 33\nend\n", "newt", "attack_movement");
  EXPECT_TRUE(gui->shows("Keeps its distance"));
  gui->click("At peace");
  gui->click("Random steps");
  EXPECT_THAT(text(), HasSubstr("attack_movement 113\n"));
  gui->click("In a fight");
  gui->click("Ordinary");
  EXPECT_THAT(text(), HasSubstr("attack_movement 112\n"));
}

TEST_F(FormSections, ALongListOfChoicesIsSearched) {
  open("Object bag\nend\n", "bag", "client_type");
  gui->click("Choices");
  gui->write("pouch");
  EXPECT_TRUE(gui->shows("Containers"));
  gui->press(ImGuiKey_Enter);
  EXPECT_EQ(text(), "Object bag\nclient_type 55\nend\n");
  gui->click("Choices");
  gui->press(ImGuiKey_Enter);
  EXPECT_EQ(text(), "Object bag\nclient_type 55\nend\n") << "it opens on the present choice";
}

TEST_F(FormSections, AChoiceIsMadeByKeysAloneAndNamedInWords) {
  open("Object bag\nend\n", "bag");
  gui->click("Find a field");
  gui->write("type");
  gui->press(ImGuiKey_Enter);
  gui->press(ImGuiKey_Enter);
  gui->write("ring");
  gui->press(ImGuiKey_Enter);
  EXPECT_EQ(text(), "Object bag\ntype 70\nend\n");
  EXPECT_TRUE(gui->shows("Set type of bag to ring"));
}

TEST_F(FormSections, WhatAConverterTakesIsTypedOrPickedAndFollowed) {
  open("Object press\ntype 103\nend\n", "press", "slaying");
  gui->type("Takes", "money");
  EXPECT_THAT(text(), HasSubstr("slaying money\n"));
  gui->click("Pick the archetype");
  gui->write("pebb");
  gui->press(ImGuiKey_Enter);
  EXPECT_THAT(text(), HasSubstr("slaying pebble\n"));
  gui->click("Takes");
  gui->press(ImGuiKey_F12);
  EXPECT_EQ(gui->ui().active_place()->name, "pebble");
}

TEST_F(FormSections, AnItemIsAddedEditedAndRemoved) {
  const std::string chest = "Object chest\r\nvalue 1\r\nend\r\n";
  open(chest, "chest");
  gui->click("Add an item");
  gui->write("pebb");
  gui->press(ImGuiKey_Enter);
  gui->click("item");
  gui->type("Name", "flint");
  EXPECT_EQ(text(), "Object chest\r\nvalue 1\r\narch pebble\r\nname flint\r\nend\r\nend\r\n");
  gui->click("Back to what holds it");
  gui->scroll("Inventory", 3);
  gui->click("Remove this item");
  EXPECT_EQ(text(), chest);
}

TEST_F(FormSections, ItemsAreReorderedByButtonKeysAndDrag) {
  const auto chest = [](const std::vector<std::string>& items) {
    return "Object chest\narch " + join(items, "\nend\narch ") + "\nend\nend\n";
  };
  tree.write("c.arc", "Object rope\nend\n");
  open(chest({"pebble", "pike", "rope"}), "chest", "invent");
  gui->click("Move this item down");
  EXPECT_EQ(text(), chest({"pike", "pebble", "rope"}));
  gui->press(ImGuiMod_Alt | ImGuiKey_DownArrow);
  gui->press(ImGuiMod_Alt | ImGuiKey_DownArrow);
  EXPECT_EQ(text(), chest({"pike", "rope", "pebble"}));
  gui->drag_by("item", {0, 84});
  EXPECT_EQ(text(), chest({"rope", "pebble", "pike"}));
}

TEST_F(FormSections, ABrowserRowIsDroppedIntoTheInventory) {
  open("Object chest\nend\n", "chest");
  gui->drag("pike", "Inventory");
  EXPECT_EQ(text(), "Object chest\narch pike\nend\nend\n");
}

TEST_F(FormSections, AnArtifactsHeaderIsEdited) {
  tree.write("artifacts", "Allowed all\nchance 5\nObject Frost\ntype 15\ndam 12\nend\n");
  open("", "Frost");
  gui->type("Chance", "30");
  gui->type("Difficulty", "300");
  EXPECT_TRUE(gui->shows("from 0 to 255"));
  gui->type("Difficulty", "4");
  gui->click("Add an item");
  gui->press(ImGuiKey_Enter);
  gui->click("Allow or forbid");
  EXPECT_THAT(gui->text_of("artifacts"),
              StartsWith("Allowed !pike\nchance 30\ndifficulty 4\nObject"));
  gui->click("Remove this name");
  EXPECT_THAT(gui->text_of("artifacts"), StartsWith("Allowed all\n"));
  gui->type("Find a field", "dam");
  EXPECT_THAT(gui->row_of("Damage factor"), StartsWith("Damage factor | dam | 12 | × 1.2"));
}

TEST_F(FormSections, SeveralRecordsShowMixedAndChangeTogether) {
  const std::string both =
      "Object newt\nhp 1\nlevel 2\nattacktype 5\nend\nObject toad\nhp 3\nlevel 2\nattacktype "
      "17\nend\n";
  open(both, "newt");
  gui->ui().open({.name = "2: newt, toad", .argument = "newt\ntoad"});
  gui->frames(3);
  EXPECT_THAT(gui->row_of("Hit points"), StartsWith("Hit points | mixed"));
  EXPECT_THAT(gui->row_of("Level"), StartsWith("Level | 2"));
  gui->type("Hit points", "9");
  gui->click("Cold");
  EXPECT_EQ(text(),
            "Object newt\nhp 9\nlevel 2\nattacktype 21\nend\nObject toad\nhp 9\nlevel 2\n"
            "attacktype 17\nend\n");
  gui->click("Undo");
  gui->click("Revert this field");
  EXPECT_EQ(text(), both);
}

TEST_F(FormSections, SeveralRecordsListWhatMixedHides) {
  open("Object newt\nhp 817\nend\nObject toad\nhp 929\nend\n", "pike");
  gui->ui().open({.name = "2: newt, toad", .argument = "newt\ntoad"});
  gui->settle();
  gui->frames(3);
  EXPECT_FALSE(gui->shows_any({"Used by", "817"}));
  gui->hover("Hit points");
  gui->frames(2);
  EXPECT_TRUE(gui->shows("Hit points of each"));
  EXPECT_TRUE(gui->shows("817"));
  gui->click("929");
  EXPECT_EQ(gui->ui().active_place()->name, "toad");
}

TEST_F(FormSections, AnOverrideShowsTheLowerLayersValues) {
  tree.write("a.arc", "Object newt\nhp 4\nlevel 3\nend\n");
  tree.write("/mine/a.arc", "Object newt\nhp 9\nend\n");
  gui = std::make_unique<Gui>(tree, std::vector<std::string>{Fixture::kRoot, "/mine"});
  gui->go_to("newt");
  EXPECT_THAT(gui->row_of("Hit points"), StartsWith("Hit points | 9"));
  EXPECT_TRUE(gui->shows("lower layer: 4"));
  gui->click({"Take the lower layer's value", "Level"});
  EXPECT_EQ(gui->ui().tree().file({1, "a.arc"})->bytes(), "Object newt\nhp 9\nlevel 3\nend\n");
}

TEST_F(FormSections, TypingInALockedLayerGoesOnInTheCopy) {
  tree.write("/game/crossfire.arc", "Object eft\nend\nObject newt\nhp 4\nend\n");
  gui = std::make_unique<Gui>(tree, std::vector<std::string>{"/game", Fixture::kRoot});
  gui->go_to("newt");
  EXPECT_TRUE(gui->shows("An edit copies the record to /tree"));
  gui->click("File text");
  gui->press(ImGuiMod_Ctrl | ImGuiKey_End);
  for (const ImGuiKey key : {ImGuiKey_UpArrow, ImGuiKey_UpArrow, ImGuiKey_End}) gui->press(key);
  gui->write("56");
  EXPECT_TRUE(gui->shows("This overrides the one in"));
  EXPECT_EQ(gui->ui().tree().file({1, "newt.arc"})->bytes(), "Object newt\nhp 456\nend\n");
}

TEST_F(FormSections, BlankLinesAtTheEndOfAMessageStay) {
  open("Object sign\nmsg\nello\n\n\nendmsg\nend\n", "sign", "msg");
  gui->press(ImGuiMod_Ctrl | ImGuiKey_Home);
  gui->write("h");
  EXPECT_EQ(text(), "Object sign\nmsg\nhello\n\n\nendmsg\nend\n");
}

TEST_F(FormSections, ANewItemIsNotComparedWithTheOneThatItReplaced) {
  open("Object chest\narch pike\ndam 3\nend\nend\n", "chest");
  gui->click("Remove this item");
  gui->drag("pebble", "Inventory");
  gui->click("item");
  EXPECT_TRUE(gui->shows("pebble (held by chest)"));
  gui->type("Find a field", "dam");
  EXPECT_FALSE(gui->has("Revert this field"));
}

TEST_F(FormSections, NoLabelIsCut) {
  open("Object newt\nend\n", "newt");
  std::vector<std::string_view> labels;
  for (const Field& field : schema().fields()) labels.push_back(field.label);
  for (const Meaning& meaning : schema().meanings()) labels.push_back(meaning.field.label);
  ImGui::NewFrame();
  for (const std::string_view each : labels) EXPECT_LE(text_width(each), 136) << each;
  ImGui::Render();
}

TEST_F(FormSections, TheTesterAnswersAsTheMessageIsEdited) {
  open("Object ear\ntype 29\nmsg\n@match sesame\nClick.\nendmsg\nend\n", "ear", "msg");
  EXPECT_TRUE(gui->shows("21 of 4,095 bytes"));
  gui->type("Say", "Open Sesame!");
  EXPECT_TRUE(gui->shows("Answers: Click."));
  gui->type("Say", "mellon");
  EXPECT_TRUE(gui->shows("No answer."));
  gui->click("Message");
  gui->press(ImGuiMod_Ctrl | ImGuiKey_Home);
  gui->press(ImGuiKey_End);
  gui->write("|mellon");
  EXPECT_TRUE(gui->shows("Answers: Click."));
}

}  // namespace
}  // namespace arcsmith
