#include <gmock/gmock.h>

#include "tests/editor/support/journey.hpp"

namespace arcsmith {
namespace {

class MigrationPage : public testing::Test {
 protected:
  MigrationPage() {
    gui.editor().change_stack(
        with_folder(gui.editor().stack(), {.root = "/maps", .holds_maps = true}));
    gui.frames(5);
    gui.settle();
    gui.go_to("> Migration");
    click("All conversions");
  }
  void click(const char* target) {
    gui.click(target);
    gui.settle();
  }

  // The rug's colour is a decision that shows only while its line is there. The frame has no image.
  Fixture tree{
      {"a.arc",
       "Object mat\nface m.111\nmagicmap red\nend\nObject rug\nface m.111\nmagicmap "
       "blue\nend\nObject gate\nno_pass 1\nanim\nlost.111\nmina\nend\n"},
      {"m.base.111.png", png_frame_of(32, 32)},
      {"/maps/inn", "arch map\nend\narch gate\nno_pass 0\nend\narch mat\narmour 3\nend\n"}};
  Gui gui{tree};
};

TEST_F(MigrationPage, CountsTheDecisionsOfTheCommandThoughMapsAreOpen) {
  EXPECT_THAT(tree.run("migrate --all").err, testing::HasSubstr("2 places need"));
  EXPECT_TRUE(gui.shows("2 places need your decision"));
  EXPECT_TRUE(gui.shows("3 places will play differently"));
  EXPECT_TRUE(gui.shows("gate: move_block was none and becomes all"));
}

TEST_F(MigrationPage, KeepsWhatItAppliedUntilThatIsUndone) {
  click("Apply");
  click("Maps");
  click("Apply");
  EXPECT_TRUE(gui.shows("2 places now play differently"));
  gui.press(ImGuiMod_Ctrl | ImGuiKey_W);
  gui.go_to("> Migration");
  click("Archetypes");
  EXPECT_TRUE(gui.shows("2 places need your decision"));
  EXPECT_TRUE(gui.shows("a.arc:4: 'rug' gave the face"));
  EXPECT_TRUE(gui.shows("3 places now play differently"));
  click("Undo");
  click("Undo");
  EXPECT_FALSE(gui.shows("now play differently"));
  click("Redo");
  EXPECT_TRUE(gui.shows("3 places now play differently"));
}

TEST_F(MigrationPage, AnErrorThatItMovesDoesNotHoldUpTheSave) {
  click("Apply");
  gui.press(ImGuiMod_Ctrl | ImGuiKey_S);
  gui.settle();
  EXPECT_THAT(gui.ui().workspace().unsaved(), testing::IsEmpty());
  EXPECT_THAT(tree.on_disk("a.face"), testing::HasSubstr("lost.111"));
}

TEST(MigrationOfAnotherGame, IsNeitherOfferedNorMade) {
  Fixture tree{{"wall.arc", "Object wall\nno_pass 1\nlayer 5\nsub_type 1\nend\n"},
               {"wall.anim", "anim wall\nwall.101\nmina\n"},
               {"a.art", "Allowed none\nartifact old_wall\ndef_arch wall\nObject\nend\n"}};
  Gui gui(tree);
  EXPECT_FALSE(gui.has("Migrate..."));
  gui.go_to("> Migration");
  EXPECT_TRUE(gui.shows("Atrinik"));
  EXPECT_FALSE(gui.has("Apply"));
}

TEST_F(MigrationPage, ThePaletteFindsFilesAndMaps) {
  gui.go_to("inn");
  EXPECT_EQ(gui.ui().active_place()->origin, (Origin{1, "inn"}));
  gui.go_to("a.arc");
  EXPECT_EQ(gui.ui().active_place()->is, Place::kFile);
  EXPECT_EQ(gui.ui().active_place()->name, "a.arc");
}

}  // namespace
}  // namespace arcsmith
