#include <gmock/gmock.h>

#include "tests/editor/support/gui.hpp"
#include "tests/support/bestiary.hpp"

namespace arcsmith {
namespace {

TEST(MonsterForm, ANewMonsterGetsALevelASpellAndAnEvenFight) {
  Bestiary world;
  Gui gui(world);
  gui.press(ImGuiMod_Ctrl | ImGuiKey_N);
  gui.write("hag");
  gui.click("Start from");
  gui.write("monster");
  gui.press(ImGuiKey_Enter);
  gui.type("Level", "25");
  EXPECT_EQ(gui.row_of("Hit points"), "Hit points | 1500");
  gui.click("Create");
  EXPECT_FALSE(gui.shows("Spells and skills"));
  gui.type("Find a field", "abilities");
  gui.click("Add a spell");
  EXPECT_FALSE(gui.shows_any({"5 mana"})) << "monsters never cast spell_mend";
  gui.click("spell_bolt");
  EXPECT_TRUE(gui.shows("Spell, 30 mana, from the list hag"));
  gui.settle();
  gui.click("Tune");
  gui.settle();
  EXPECT_TRUE(gui.shows("An even fight for level 25"));
  gui.click("Take this away");
  EXPECT_EQ(gui.text_of("hag.trs"), "treasure hag\n\tlist NONE\nend\n");
}

TEST(MonsterForm, AValueFarOutsideIsNamedAndItsBarListsThePeers) {
  Bestiary world;
  Gui gui(world, {Fixture::kRoot}, {1440, 1400});
  gui.go_to("ogre3");
  gui.type("Damage", "3");
  gui.settle();
  EXPECT_TRUE(gui.shows("3 is far below its peers"));
  gui.click({"Peers", "Damage"});
  EXPECT_TRUE(gui.shows("21 at level 23"));
  gui.click("21 at level 23");
  EXPECT_EQ(gui.ui().active_place()->name, "ogre1");
}

TEST(MonsterForm, AnArtifactShowsItsItemsBeforeAndAfter) {
  Bestiary world;
  Gui gui(world, {Fixture::kRoot}, {1440, 1400});
  gui.go_to("Fury");
  EXPECT_TRUE(gui.shows("Damage 9 → 18"));
  EXPECT_TRUE(gui.has("Add to Attributes"));
}

}  // namespace
}  // namespace arcsmith
