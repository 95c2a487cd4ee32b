#include <gmock/gmock.h>

#include "base/text.hpp"
#include "tests/editor/support/gui.hpp"
#include "tests/editor/support/journey.hpp"

namespace arcsmith {
namespace {

constexpr const char* kSoundElk = "Object elk\nmonster 1\nhp 7\nmaxhp 7\nend\n";
constexpr const char* kFaultyYak = "Object yak\nlevel 2.5\nwc 200\nsmell strong\nend\n";

class Problems : public testing::Test {
 protected:
  void start(ImVec2 size = {1440, 900}) {
    gui = std::make_unique<Gui>(tree, std::vector<std::string>{Fixture::kRoot}, size);
    gui->settle();
    gui->click("Problem count");
  }
  void choose(const char* drop_down, const char* choice) const {
    gui->click(drop_down);
    gui->click(choice);
  }
  size_t steps() const { return gui->ui().workspace().done().size(); }

  Fixture tree{{"elk.arc", kSoundElk}, {"yak.arc", kFaultyYak}};
  std::unique_ptr<Gui> gui;
};

TEST_F(Problems, AreFilteredBySeverityAndText) {
  start();
  EXPECT_TRUE(gui->shows("1 error, 1 warning"));
  EXPECT_FALSE(gui->shows("'smell'"));
  choose("Severities", "With hints");
  EXPECT_TRUE(gui->shows("'smell'"));
  gui->type("Filter problems", "overflow");
  EXPECT_TRUE(gui->shows("reads 200 as -56"));
  EXPECT_FALSE(gui->shows("whole number"));
  gui->type("Filter problems", "zzz");
  gui->click("Show all, with hints");
  EXPECT_TRUE(gui->shows("whole number"));
}

TEST_F(Problems, ThatAreEqualAreOneRowUntilItIsOpened) {
  tree.write("zebu.arc", "Object zebu\nwc 200\nend\n");
  start();
  EXPECT_TRUE(gui->shows("2 times"));
  EXPECT_FALSE(gui->shows("zebu.arc:2"));
  gui->click("Equal problems");
  EXPECT_TRUE(gui->shows("zebu.arc:2"));
  gui->click("Equal problems");
  EXPECT_FALSE(gui->shows("zebu.arc:2"));
  gui->press(ImGuiKey_F8);
  gui->press(ImGuiKey_F8);
  EXPECT_EQ(gui->ui().active_place()->name, "zebu");
  EXPECT_TRUE(gui->shows("zebu.arc:2"));
}

TEST_F(Problems, OfAFileThatWasNotReadOpenAPageAboutIt) {
  tree.write("gnu.ARC", "Object gnu\nend\n");
  start();
  gui->type("Filter problems", "misnamed");
  gui->press(ImGuiKey_F8);
  EXPECT_TRUE(gui->shows("gnu.ARC: "));
  gui->click("Copy the path");
  EXPECT_STREQ(ImGui::GetClipboardText(), "/tree/gnu.ARC");
}

TEST_F(Problems, OfAMisnamedImageOpenItWithItsFix) {
  tree.write("gnu.bsae.111.png", png_frame_of(32, 32));
  start();
  gui->type("Filter problems", "face set");
  gui->press(ImGuiKey_F8);
  EXPECT_EQ(gui->ui().active_place()->name, "gnu.bsae.111.png");
  EXPECT_TRUE(gui->shows("+ gnu.base.111.png"));
  gui->click("Fix the file");
  gui->settle();
  EXPECT_EQ(gui->ui().active_place()->is, Place::kFace);
  EXPECT_EQ(gui->ui().active_place()->name, "gnu.111");
  gui->press(ImGuiMod_Ctrl | ImGuiKey_S);
  EXPECT_EQ(tree.on_disk("gnu.base.111.png"), png_frame_of(32, 32));
  gui->click("Undo");
  gui->settle();
  EXPECT_TRUE(gui->shows("no face set is named 'bsae'"));
}

TEST_F(Problems, OfAnImageShowOnItsFace) {
  tree.write("gnu.base.111.png", png_frame_of(40, 32));
  start();
  gui->go_to("gnu.base.111.png");
  EXPECT_EQ(gui->ui().active_place()->name, "gnu.111");
  EXPECT_TRUE(gui->shows("gnu.base.111.png: the image is 40 x 32"));
}

TEST_F(Problems, AreGroupedAndFolded) {
  start();
  choose("Grouping", "By rule");
  gui->click("value-overflow");
  EXPECT_FALSE(gui->shows("reads 200 as -56"));
  EXPECT_TRUE(gui->shows("whole number"));
  choose("Grouping", "By file");
  EXPECT_EQ(gui->row_of("yak.arc"), "yak.arc | 2");
}

TEST_F(Problems, ARowLeadsToItsRecordAndShowsItsFixAsADiff) {
  start();
  gui->click("problem");
  EXPECT_EQ(gui->ui().active_place()->name, "yak");
  EXPECT_TRUE(gui->shows("In the game: It wraps"));
  EXPECT_TRUE(gui->shows("wc 127"));
  gui->click("Fix this");
  gui->settle();
  EXPECT_THAT(gui->text_of("yak.arc"), testing::HasSubstr("\nwc 127\n"));
  EXPECT_TRUE(gui->shows("0 errors, 1 warning"));
}

TEST_F(Problems, OnlyTheNewOnesAreShownOnRequest) {
  start();
  choose("Which problems", "Only new");
  EXPECT_TRUE(gui->shows("No problem matches."));
  gui->go_to("elk");
  gui->type("Hit points", "9");
  gui->settle();
  EXPECT_TRUE(gui->shows("elk.arc:3"));
  EXPECT_FALSE(gui->shows("yak.arc:"));
}

TEST_F(Problems, OfTheOpenFileFollowTheTabAndAreFixedAlone) {
  tree.write("gnu.arc", "Object gnu\r\nend\r\n");
  tree.write("zebu.arc", "Object zebu\r\nend\r\n");
  start();
  choose("Which problems", "This file");
  EXPECT_TRUE(gui->shows("No problem matches."));
  gui->go_to("yak");
  EXPECT_TRUE(gui->shows("yak.arc:3"));
  gui->go_to("gnu");
  EXPECT_FALSE(gui->shows("yak.arc:3"));
  gui->click("Apply safe fixes");
  gui->settle();
  EXPECT_EQ(gui->text_of("gnu.arc"), "Object gnu\nend\n");
  EXPECT_EQ(gui->ui().workspace().unsaved().size(), 1U);
}

TEST_F(Problems, FixAllSafeIsOneUndoStepAndMakesNoGuess) {
  tree.write("gnu.arc", "Object gnu\r\nlevel\t1.5\r\nend");
  start();
  gui->click("Apply safe fixes");
  gui->settle();
  EXPECT_EQ(gui->text_of("gnu.arc"), "Object gnu\nlevel 1\nend\n");
  EXPECT_EQ(gui->text_of("yak.arc"), replace_all(kFaultyYak, "2.5", "2"));
  EXPECT_FALSE(gui->is_enabled("Apply safe fixes"));
  gui->click("Undo");
  EXPECT_THAT(gui->ui().workspace().unsaved(), testing::IsEmpty());
}

TEST_F(Problems, TheKeyboardGoesThroughThemAndFixesThem) {
  start();
  gui->press(ImGuiKey_F8);
  gui->press(ImGuiKey_F8);
  gui->press(ImGuiMod_Ctrl | ImGuiKey_Period);
  gui->settle();
  EXPECT_EQ(gui->text_of("yak.arc"), replace_all(kFaultyYak, "2.5", "2"));
}

TEST_F(Problems, AFixWhileTypingIsAStepOfItsOwn) {
  start();
  gui->go_to("elk");
  gui->click("Hit points");
  gui->write("9");
  gui->press(ImGuiMod_Ctrl | ImGuiKey_Period);
  gui->settle();
  EXPECT_EQ(gui->text_of("elk.arc"), replace_all(kSoundElk, "7", "9"));
  EXPECT_EQ(steps(), 2U);
}

TEST_F(Problems, OneOfTheWholeObjectAndOneOfSyntaxHaveTheirFixInTheForm) {
  tree.write("cap.arc", "Object cap\ntype 34\nend");
  start({1024, 640});
  gui->go_to("cap");
  gui->click("Fix");
  gui->settle();
  gui->click("Fix the syntax");
  EXPECT_EQ(gui->text_of("cap.arc"), "Object cap\ntype 34\nbody_head -1\nend\n");
}

TEST_F(Problems, FindingsFollowTheirLinesUntilTheNextCheckIsDone) {
  const SnapshotPtr before = tree.load();
  LiveCheck check;
  while (!check.has_result()) check.update(before, before, tree.disk, [] {});
  const SnapshotPtr after =
      *apply_change(before, Change().replace(*before->file({0, "yak.arc"}), {}, "# A yak.\n"));
  check.update(after, before, tree.disk, [] {});
  const std::vector<const Diagnostic*> marked = check.within(*after->file({0, "yak.arc"}));
  ASSERT_EQ(marked.size(), 2U);
  EXPECT_EQ(marked[0]->line, 4);
  EXPECT_EQ(marked[0]->fix, nullptr);
}

// Raises the hit points above the most, takes the fix under the field, and undoes both.
void tune_a_monster(Fixture& tree, const std::string& name, const std::string& path,
                    const std::string& lines_before) {
  const auto first_files = tree.disk.files;
  const std::string first_bytes = tree.on_disk(path);
  ASSERT_THAT(first_bytes, testing::HasSubstr(lines_before));
  Gui gui(tree);
  gui.go_to(name);
  gui.type("Hit points", "80");
  gui.settle();
  EXPECT_TRUE(gui.shows("hp 80 is above maxhp"));
  gui.click("Raise maxhp");
  gui.settle();
  EXPECT_FALSE(gui.shows("is above maxhp"));
  gui.press(ImGuiMod_Ctrl | ImGuiKey_S);
  EXPECT_EQ(tree.on_disk(path), replace_all(first_bytes, lines_before, "\nhp 80\nmaxhp 80\n"));
  gui.go_to("orc");
  gui.press(ImGuiMod_Ctrl | ImGuiKey_Z);
  gui.press(ImGuiMod_Ctrl | ImGuiKey_Z);
  gui.press(ImGuiMod_Ctrl | ImGuiKey_S);
  std::erase_if(tree.disk.files,
                [](const auto& file) { return file.first.starts_with("/config/"); });
  EXPECT_TRUE(tree.disk.files == first_files);
}

TEST_F(Problems, AMonsterIsTuned) {
  tree.write("orc.arc", "Object orc\nend\n");
  tune_a_monster(tree, "elk", "elk.arc", "\nhp 7\nmaxhp 7\n");
}

TEST_F(Problems, TheDwarfOfTodaysTreeIsTuned) {
  SKIP_WITHOUT_REAL_CONTENT();
  Fixture stock;
  stock.copy_in(real_content("arch-2026"));
  tune_a_monster(stock, "dwarf", "monster/humanoid/Dwarf/dwarf.arc", "\nhp 70\nmaxhp 70\n");
}

TEST_F(Problems, TheMigrationWithAllConversionsEqualsTheCommand) {
  Fixture edited;
  Fixture expected;
  for (Fixture* each : {&edited, &expected}) {
    each->copy_in(samples_folder() + "/legacy/arch");
    each->write("odd.arc", "Object odd\neditable 1\ntype 120\nend\n");
  }
  Gui screen(edited);
  screen.click("Migrate...");
  screen.click("All conversions");
  screen.settle();
  EXPECT_TRUE(screen.shows("odd.arc:3: there is no type 120"));
  screen.click("Apply");
  screen.settle();
  EXPECT_TRUE(screen.shows("odd.arc:2: there is no type 120"));
  EXPECT_EQ(screen.ui().workspace().done().size(), 1U);
  screen.press(ImGuiMod_Ctrl | ImGuiKey_S);
  expected.run("migrate --all --write");
  EXPECT_THAT(paths_that_differ(edited, expected), testing::IsEmpty());
}

TEST_F(Problems, AFileLeftOutOfTheMigrationKeepsItsAnimation) {
  const std::string ant = "Object ant\narmour 5\nanim\nant.111\nmina\nend\n";
  tree.write("ant.arc", ant);
  tree.write("bee.arc", replace_all(ant, "ant", "bee"));
  start();
  gui->go_to("> Migration");
  gui->click("animations");
  gui->settle();
  gui->click("Convert this file");
  gui->click("Apply");
  EXPECT_EQ(gui->text_of("ant.arc"), ant);
  EXPECT_EQ(gui->ui().tree().file({0, "ant.face"}), nullptr);
  EXPECT_EQ(gui->text_of("bee.arc"), "Object bee\narmour 5\nanimation bee\nend\n");
}

}  // namespace

}  // namespace arcsmith
