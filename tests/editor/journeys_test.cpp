#include <gmock/gmock.h>

#include "tests/editor/support/journey.hpp"

namespace arcsmith {
namespace {

void replace_in(Fixture& tree, const std::string& path, std::string_view from,
                std::string_view to) {
  ASSERT_THAT(tree.on_disk(path), testing::HasSubstr(from));
  tree.write(path, replace_all(tree.on_disk(path), from, to));
}

class EditingJourney : public Journey {
 protected:
  void untick_the_artifacts_menu_and_migrate(const std::string& boots) {
    gui->go_to(boots);
    gui->type("Find a field", "editable");
    gui->scroll("Monsters", 5);
    gui->click("Artifacts");
    gui->click("Migrate...");
    gui->click("Apply");
    gui->press(ImGuiMod_Ctrl | ImGuiKey_S);
    expected.run("migrate --write");
    expected.run("set " + boots + " editable 1024");
  }
};

TEST_F(EditingJourney, TheSamplePackIsMigrated) {
  start_from(samples_folder() + "/legacy/arch");
  untick_the_artifacts_menu_and_migrate("drift_boots");
  EXPECT_TRUE(gui->shows("left to convert"));
}

TEST_F(EditingJourney, AFileIsLeftOutOfTheMigrationAndUndoTakesAllBack) {
  start_from(samples_folder() + "/legacy/arch");
  const std::string artifacts = tree.on_disk("artifacts");
  gui->click("Migrate...");
  EXPECT_TRUE(gui->shows("moves by fly low"));
  gui->click("Convert this file");
  gui->click("Apply");
  EXPECT_EQ(gui->text_of("artifacts"), artifacts);
  EXPECT_GT(gui->ui().workspace().unsaved().size(), 1);
  gui->click("Undo");
  EXPECT_THAT(gui->ui().workspace().unsaved(), testing::IsEmpty());
}

TEST_F(EditingJourney, TheTreeOf2005IsBroughtUpToDate) {
  SKIP_WITHOUT_REAL_CONTENT();
  start_from(real_content("arch-2005"));
  gui->type("Search", "menu:4096");
  EXPECT_TRUE(gui->shows("73 of "));
  untick_the_artifacts_menu_and_migrate("levitationboots");
  EXPECT_TRUE(gui->shows("72 of "));
  EXPECT_TRUE(gui->shows("left to convert"));
  EXPECT_THAT(tree.on_disk("ground/swamp.arc"),
              testing::HasSubstr("move_slow walk\nmove_slow_penalty 3\n"));
}

TEST_F(EditingJourney, TheDwarfAndAGemListAreEditedInTodaysTree) {
  SKIP_WITHOUT_REAL_CONTENT();
  start_from(real_content("arch-2026"));
  gui->go_to("dwarf");
  gui->type("Hit points", "80");
  gui->click("Kind filter");
  gui->click("Lists");
  gui->type("Search", "random_gem");
  gui->click("Add entry");
  gui->write("opal");
  gui->press(ImGuiKey_Enter);
  gui->type({"chance", "opal"}, "3");
  gui->press(ImGuiMod_Ctrl | ImGuiKey_S);
  replace_in(expected, "monster/humanoid/Dwarf/dwarf.arc", "\nhp 70\n", "\nhp 80\n");
  const SnapshotPtr before = expected.load();
  const Record list = before->find(Kind::list, "random_gem");
  std::string lists = list.file->bytes();
  lists.insert(list.with(list.list().chain).chain().closing.begin,
               "more\n\tarch opal\n\t\tchance 3\n");
  expected.write(list.file->path(), lists);
}

TEST_F(EditingJourney, EverySampleOpensInTheSmallestWindow) {
  tree.copy_in(samples_folder() + "/world");
  expected.disk.files = tree.disk.files;
  gui = std::make_unique<Gui>(tree, std::vector<std::string>{Fixture::kRoot}, ImVec2(1024, 640));
  const SnapshotPtr content = gui->ui().snapshot();
  for (const Kind kind : {Kind::archetype, Kind::artifact, Kind::list, Kind::animation}) {
    for (const auto& [name, record] : content->all(kind)) {
      gui->ui().open(place_of(kind, record));
      gui->frames(2);
      // An animation has a longer heading, which ends in an ellipsis.
      EXPECT_TRUE(gui->shows(kind == Kind::animation ? "Animation, " : record.file->path()))
          << name;
    }
  }
}

}  // namespace
}  // namespace arcsmith
