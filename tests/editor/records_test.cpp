#include <gmock/gmock.h>

#include "tests/editor/support/journey.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;

class NamesJourney : public Journey {
 protected:
  void expect_renamed_on(const std::string& path, const std::vector<int>& lines,
                         std::string_view from, std::string_view to) {
    std::vector<std::string> text;
    for (const std::string_view line : split(expected.on_disk(path), '\n')) text.emplace_back(line);
    for (const int line : lines) {
      ASSERT_THAT(text[line - 1], HasSubstr(from));
      text[line - 1] = replace_all(text[line - 1], from, to);
    }
    expected.write(path, join(text, "\n"));
  }

  void rename_after_a_refusal(const std::string& name, const std::string& taken,
                              const std::string& free, const std::string& size) {
    gui->go_to(name);
    gui->settle();
    const size_t problems = gui->ui().problems().all().size();
    gui->press(ImGuiKey_F2);
    gui->write(taken);
    gui->press(ImGuiKey_Enter);
    gui->settle();
    EXPECT_TRUE(gui->shows("is taken"));
    EXPECT_FALSE(gui->is_enabled("Confirm"));
    gui->press(ImGuiMod_Ctrl | ImGuiKey_A);
    gui->write(free);
    gui->settle();
    EXPECT_TRUE(gui->shows(size));
    EXPECT_TRUE(gui->shows("Not searched: maps, scripts"));
    gui->press(ImGuiKey_Enter);
    gui->settle();
    EXPECT_EQ(gui->ui().active_place()->name, free);
    EXPECT_EQ(gui->editor().workbench()->documents().count(), 1);
    EXPECT_EQ(gui->ui().problems().all().size(), problems);
    save();
  }

  void answer(const std::string& text) {
    gui->write(text);
    gui->press(ImGuiKey_Enter);
    gui->settle();
  }

  // The first may only open the review.
  void save() {
    for (int i = 0; i < 2; ++i) {
      gui->press(ImGuiMod_Ctrl | ImGuiKey_S);
      gui->settle();
    }
  }

  void start_with_the_old_mill() {
    tree.copy_in(samples_folder() + "/legacy/maps", "/tree-maps");
    start_from(samples_folder() + "/legacy/arch");
    gui->editor().change_stack(
        with_folder(gui->editor().stack(), {.root = "/tree-maps", .holds_maps = true}));
    gui->frames(5);
    gui->settle();
  }
};

TEST_F(NamesJourney, TheBronzeDaggerIsRenamedInTodaysTree) {
  SKIP_WITHOUT_REAL_CONTENT();
  start_from(real_content("arch-2026"));
  rename_after_a_refusal("b_dagger", "dagger", "bronze_dagger", "15 lines in 10 files");
  for (const auto& [path, lines] : std::vector<std::pair<std::string, std::vector<int>>>{
           {"weapon/sword/b_dagger.arc", {1}},
           {"treasures.trs", {878, 1637, 1712}},
           {"formulae", {438, 3404, 3415, 3792}},
           {"monster/humanoid/Human/wizard.trs", {13}},
           {"monster/goblin/orc.trs", {32}},
           {"player/class/Wizardry/devotee.trs", {17}},
           {"player/class/Wizardry/alchemist.trs", {25}},
           {"player/class/Wizardry/wizard.trs", {13}},
           {"player/class/Warrior/ranger.trs", {18}},
           {"player/class/Warrior/swashbuckl.trs", {11}}}) {
    expect_renamed_on(path, lines, "b_dagger", "bronze_dagger");
  }
}

TEST_F(NamesJourney, AmberIsRenamedInTheSamples) {
  start_from(samples_folder() + "/world");
  rename_after_a_refusal("amber", "moonstone", "bog_amber", "3 lines in 3 files");
  expect_renamed_on("jewel/amber.arc", {1}, "amber", "bog_amber");
  expect_renamed_on("treasures.trs", {3}, "amber", "bog_amber");
  expect_renamed_on("machine/coin_press.arc", {5}, "amber", "bog_amber");
}

TEST_F(NamesJourney, TheOldNameIsOfferedAndCommentsAreListed) {
  tree.write("a.arc", "# An orc.\nObject orc\nend\n");
  expected.write("a.arc", "# An orc.\nObject imp\nname orc\nend\n");
  gui = std::make_unique<Gui>(tree);
  gui->go_to("orc");
  gui->press(ImGuiKey_F2);
  gui->write("imp");
  gui->settle();
  EXPECT_TRUE(gui->shows("a comment, a.arc:1"));
  gui->click("Confirm");
  save();
}

TEST_F(NamesJourney, UsedByFollowsEditsAndLeadsToTheLineByKeyboard) {
  start_from(samples_folder() + "/world");
  gui->go_to("amber");
  gui->settle();
  EXPECT_TRUE(gui->shows("2 uses in 2 files"));
  EXPECT_TRUE(gui->shows("coin_press.arc:5"));
  gui->ui().submit(
      Change().create({0, "z.trs"}, Format::treasures, "treasure z\n arch amber\nend\n"));
  gui->settle();
  EXPECT_TRUE(gui->shows("3 uses in 3 files"));
  gui->press(ImGuiMod_Shift | ImGuiKey_F12);
  gui->settle();
  gui->press(ImGuiKey_DownArrow);
  gui->press(ImGuiKey_Enter);
  EXPECT_EQ(gui->ui().active_place()->origin->path, "z.trs");
}

TEST_F(NamesJourney, ACopyIsMovedAndDeletedAndItsTabFollows) {
  start_from(samples_folder() + "/world");
  gui->go_to("peat_axe");
  gui->press(ImGuiMod_Ctrl | ImGuiKey_D);
  answer("iron_axe");
  EXPECT_EQ(gui->ui().active_place()->name, "iron_axe");
  gui->go_to(">Move...");
  answer("weapon/iron");
  EXPECT_EQ(gui->ui().active_place()->origin->path, "weapon/iron/iron_axe.arc");
  gui->press(ImGuiMod_Ctrl | ImGuiKey_Z);
  gui->settle();
  EXPECT_EQ(gui->ui().active_place()->origin->path, "weapon/peat_axe.arc");
  EXPECT_EQ(gui->editor().workbench()->documents().count(), 2);
  gui->go_to(">Delete...");
  gui->settle();
  EXPECT_TRUE(gui->shows("No use of it was found"));
  gui->press(ImGuiKey_Enter);
  EXPECT_THAT(gui->ui().workspace().unsaved(), testing::IsEmpty());
}

TEST_F(NamesJourney, TheBrowsersMenuRenamesARecordThatIsNotOpen) {
  tree.write("a.arc", "Object orc\nname brute\nend\n");
  expected.write("a.arc", "Object imp\nname brute\nend\n");
  gui = std::make_unique<Gui>(tree);
  gui->right_click("orc");
  gui->click("Rename...");
  answer("imp");
  save();
}

TEST_F(NamesJourney, DeletingWhatIsUsedTakesMoreThanEnter) {
  start_from(samples_folder() + "/world");
  gui->go_to("amber");
  gui->go_to(">Delete...");
  gui->settle();
  EXPECT_TRUE(gui->shows("2 uses would name nothing"));
  gui->press(ImGuiKey_Enter);
  EXPECT_THAT(gui->ui().workspace().unsaved(), testing::IsEmpty());
  gui->click("Confirm");
  EXPECT_FALSE(gui->ui().tree().find(Kind::archetype, "amber"));
}

TEST_F(NamesJourney, AFaceIsRenamedWithItsImageAndUndoBringsItBack) {
  start_from(samples_folder() + "/world");
  gui->ui().open(place_of_face(gui->ui().tree(), "amber.111"));
  gui->settle();
  gui->press(ImGuiKey_F2);
  answer("resin.111");
  EXPECT_EQ(gui->ui().active_place()->name, "resin.111");
  save();
  EXPECT_EQ(tree.on_disk("jewel/resin.base.111.png"), expected.on_disk("jewel/amber.base.111.png"));
  gui->press(ImGuiMod_Ctrl | ImGuiKey_Z);
  save();
}

TEST_F(NamesJourney, MapsAreMigratedAfterTheArchetypes) {
  start_with_the_old_mill();
  gui->click("Migrate...");
  gui->click("Apply");
  gui->click("Go on to the maps");
  gui->settle();
  gui->click("Apply");
  save();
  expected.run("migrate --write");
  expected.run("migrate --maps /tree-maps --write");
  EXPECT_THAT(tree.on_disk("/tree-maps/old_mill"), HasSubstr("move_block 0"));
}

TEST_F(NamesJourney, ATypedRecipeIsReplacedOnlyByASecondLoad) {
  tree.copy_in(samples_folder() + "/legacy", "/published");
  start_with_the_old_mill();
  gui->go_to(">Upgrade steps");
  gui->click("Steps");
  gui->write("# mine");
  gui->type("Recipe file", "/published/upgrade.recipe");
  EXPECT_TRUE(gui->shows("load once more"));
  EXPECT_TRUE(gui->shows("Not in a file yet"));
  gui->click("Load");
  gui->settle();
  EXPECT_FALSE(gui->shows("Not in a file yet"));
}

TEST_F(NamesJourney, ARecipeUpgradesArchetypesAndMaps) {
  tree.copy_in(samples_folder() + "/legacy", "/published");
  start_with_the_old_mill();
  gui->go_to(">Upgrade steps");
  gui->type("Recipe file", "/published/nothing");
  EXPECT_TRUE(gui->shows("Cannot read the recipe"));
  gui->type("Recipe file", "/published/upgrade.recipe");
  gui->settle();
  gui->click("Apply");
  gui->settle();
  EXPECT_TRUE(gui->shows("nothing left to change"));
  save();
  expected.run("migrate --maps /tree-maps --recipe /published/upgrade.recipe --write");
  EXPECT_THAT(tree.on_disk("/tree-maps/old_mill"), HasSubstr("arch grain_rat"));
}

TEST(ServerNames, AreUsesAndGoOnlyAnyway) {
  Fixture tree{{"a.arc", "Object spell_heal\nend\n"}};
  Gui gui(tree);
  gui.go_to("spell_heal");
  gui.settle();
  EXPECT_TRUE(gui.shows("a use in the server"));
  gui.press(ImGuiKey_F2);
  gui.write("spell_mend");
  gui.press(ImGuiKey_Enter);
  gui.settle();
  EXPECT_TRUE(gui.shows("Rename anyway"));
  EXPECT_THAT(gui.text_of("a.arc"), HasSubstr("Object spell_heal"));
  gui.click("Confirm");
  gui.settle();
  EXPECT_THAT(gui.text_of("a.arc"), HasSubstr("Object spell_mend"));
}

TEST(ServerNames, ARecipeRenamesThemOnlyAnyway) {
  Fixture tree{{"a.arc", "Object spell_heal\nend\n"},
               {"/r", "arcsmith recipe 1\nrename archetype spell_heal spell_mend\n"}};
  Gui gui(tree);
  gui.go_to(">Upgrade steps");
  gui.type("Recipe file", "/r");
  gui.settle();
  EXPECT_TRUE(gui.shows("Apply to 1 file anyway"));
}

}  // namespace
}  // namespace arcsmith
