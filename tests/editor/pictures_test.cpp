#include <gmock/gmock.h>

#include "base/text.hpp"
#include "tests/editor/support/gui.hpp"

namespace arcsmith {
namespace {

using testing::EndsWith;

class PicturePanels : public testing::Test {
 protected:
  PicturePanels() {
    tree.copy_in(samples_folder() + "/world");
    tree.copy_in(samples_folder() + "/pictures", "/in");
    tree.write("monster/bogling.base.LICENSE", "license cc0\nsourcename A. Painter\n");
    gui = std::make_unique<Gui>(tree);
  }

  void open(Place place) {
    gui->ui().open(std::move(place));
    gui->frames(3);
  }

  void open_animation(const char* name) {
    open(place_of(Kind::animation, gui->ui().tree().find(Kind::animation, name)));
  }

  // Its block, with each frame cut down to its code.
  std::string frames_of(const std::string& name) {
    const Record found = gui->ui().tree().find(Kind::animation, name);
    const std::string_view text = found.file->text(found.animation().whole);
    return replace_all(replace_all(text.substr(text.find('\n') + 1), name + ".", ""), "\n", " ");
  }

  void enter(const std::string& text) {
    gui->write(text);
    gui->press(ImGuiKey_Enter);
  }

  Fixture tree;
  std::unique_ptr<Gui> gui;
};

TEST_F(PicturePanels, ColumnsAndFramesAreEditedByKeys) {
  open_animation("bogling");
  gui->click("Frame 1");
  gui->press(ImGuiMod_Shift | ImGuiKey_RightArrow);
  gui->press(ImGuiMod_Shift | ImGuiKey_RightArrow);
  EXPECT_EQ(frames_of("bogling"), "facings 2 132 133 131 172 173 171 mina ");
  gui->press(ImGuiKey_DownArrow);
  gui->press(ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_LeftArrow);
  EXPECT_EQ(frames_of("bogling"), "facings 2 132 133 131 172 171 173 mina ");
  gui->press(ImGuiKey_Delete);
  gui->press(ImGuiKey_Enter);
  enter("amber.111");
  EXPECT_EQ(frames_of("bogling"), "facings 2 132 131 172 amber.111 mina ");
  gui->press(ImGuiKey_F12);
  EXPECT_TRUE(gui->shows("amber.clsc.111.png"));
}

TEST_F(PicturePanels, AColumnIsDuplicatedRightAfterGoingToItsAnimation) {
  gui->go_to("bogling");
  open_animation("marsh_wisp");
  gui->press(ImGuiMod_Ctrl | ImGuiKey_D);
  EXPECT_EQ(frames_of("marsh_wisp"), "111 111 112 113 114 mina ");
}

TEST_F(PicturePanels, AFrameTakesADraggedFrameAndADroppedFile) {
  open_animation("marsh_wisp");
  gui->drag("Frame 1", "Frame 3");
  gui->hover("Frame 4");
  gui->drop_files({"/in/toad/toad1.png"});
  EXPECT_EQ(frames_of("marsh_wisp"), "112 113 111 115 mina ");
  EXPECT_EQ(gui->text_of("monster/marsh_wisp.base.115.png"), tree.on_disk("/in/toad/toad1.png"));
  EXPECT_FALSE(gui->has("Create"));
}

TEST_F(PicturePanels, OtherFacingsAreShownBeforeTheyAreApplied) {
  open_animation("bogling");
  const float top = gui->point_on("Frame 1").y;
  gui->click("Facings");
  gui->click("north, east, south and west");
  EXPECT_TRUE(gui->shows("This would be 4 facings x 1 frame, 2 left over."));
  EXPECT_EQ(gui->point_on("Frame 1").y, top);
  EXPECT_THAT(gui->ui().workspace().unsaved(), testing::IsEmpty());
  gui->click("Apply");
  EXPECT_EQ(gui->point_on("Frame 1").y, top);
  gui->click("Delete");
  EXPECT_EQ(frames_of("bogling"), "facings 4 131 132 133 171 mina ");
}

TEST_F(PicturePanels, AFaceShowsItsSetsAndLicenceAndTakesEdits) {
  open(place_of_face(gui->ui().tree(), "bogling.132"));
  EXPECT_TRUE(gui->shows("Falls back to base"));
  EXPECT_TRUE(gui->shows("32 x 32 pixels"));
  EXPECT_TRUE(gui->has({"A. Painter", "Author"}));
  gui->click("Replace the picture");
  enter("/in/toad_sheet.png");
  EXPECT_TRUE(gui->shows("128 x 64 pixels"));
  gui->press(ImGuiMod_Ctrl | ImGuiKey_Z);
  EXPECT_TRUE(gui->shows("32 x 32 pixels"));

  open(place_of_face(gui->ui().tree(), "amber.111"));
  gui->type("Visibility", "25");
  gui->click("Magic map colour");
  gui->click("orange");
  EXPECT_EQ(gui->text_of("jewel/amber.face"),
            "face amber.111\nvisibility 25\nmagicmap orange\nend\n");
}

TEST_F(PicturePanels, AFaceLeadsToTheOthersOfItsName) {
  open(place_of_face(gui->ui().tree(), "bogling.132"));
  EXPECT_TRUE(gui->shows("6 faces of bogling"));
  gui->click("Repeat");
  gui->click("Face of that name");
  EXPECT_EQ(gui->ui().active_place()->name, "bogling.131");
}

TEST_F(PicturePanels, ANewArchetypeIsNamedAfterItsPictures) {
  gui->press(ImGuiMod_Ctrl | ImGuiKey_N);
  gui->drop_files({"/in/toad/toad1.png", "/in/toad/toad2.png"});
  gui->frames(3);
  EXPECT_TRUE(gui->shows("toad.base.112.png"));
  gui->write("frog");
  EXPECT_TRUE(gui->shows("frog.base.112.png"));
  EXPECT_FALSE(gui->shows("toadfrog"));
}

TEST_F(PicturePanels, APictureThatAPaintProgramSavesShowsWithinTwoSeconds) {
  open(place_of_face(gui->ui().tree(), "bogling.132"));
  tree.write("monster/bogling.base.132.png", tree.on_disk("/in/toad_sheet.png"));
  gui->let_time_pass(2);
  EXPECT_TRUE(gui->shows("128 x 64 pixels"));
}

TEST_F(PicturePanels, TheTextureOfAReplacedImageIsReleased) {
  struct CountedTextures final : Textures {
    Texture upload(const Pixels&) override { return {}; }
    Result<Texture> load(std::string_view) override { return Texture{++loaded}; }
    void release(const Texture& texture) override { released.push_back(texture.id); }
    ImTextureID loaded = 0;
    std::vector<ImTextureID> released;
  } textures;
  const Platform platform{tree.disk, textures};
  Sprites sprites(platform);
  const SnapshotPtr before = tree.load();
  EXPECT_EQ(sprites.of_face(*before, "amber.111")->id, 1);
  EXPECT_EQ(sprites.of_face(*before, "ring.111")->id, 2);
  gui->frames(2);
  const FilePtr old = before->file({0, "jewel/amber.base.111.png"});
  const SnapshotPtr after =
      with_files(*before, {{old, std::make_shared<File>(old->origin(), Format::image, "")}});
  EXPECT_EQ(sprites.of_face(*after, "amber.111")->id, 3);
  EXPECT_THAT(textures.released, testing::ElementsAre(1));
}

TEST_F(PicturePanels, PartsAreAddedMovedAndRemoved) {
  const std::string path = "monster/fen_wyrm.arc";
  gui->go_to("fen_wyrm");
  gui->click("Add a part at 2,1");
  EXPECT_TRUE(gui->shows("There is a hole at 2,0."));
  EXPECT_TRUE(gui->shows("but has 96 x 64 to cover"));
  gui->drag("Tile 5", "Add a part at 2,0");
  EXPECT_THAT(gui->text_of(path), EndsWith("animation fen_wyrm\nx 2\nend\n"));
  gui->press(ImGuiMod_Shift | ImGuiKey_DownArrow);
  EXPECT_THAT(gui->text_of(path), EndsWith("x 2\ny 1\nend\n"));
  gui->click("Remove this part");
  EXPECT_EQ(gui->text_of(path), tree.on_disk(path));
  gui->click("Apply to all parts");
  gui->click("race dragon");
  EXPECT_THAT(gui->text_of(path), EndsWith("y 1\nrace dragon\nend\n"));
}

TEST_F(PicturePanels, ADroppedSheetIsCutAndItsFramesAreRearranged) {
  gui->drop_files({"/in/toad_sheet.png"});
  EXPECT_TRUE(gui->shows("2 facings x 4 frames"));
  gui->type("Name", "bogling");
  EXPECT_FALSE(gui->is_enabled("Create"));
  EXPECT_TRUE(gui->shows("The archetype 'bogling' exists already"));
  gui->click("One picture");
  EXPECT_TRUE(gui->shows("Cover 4 x 2 tiles"));
  gui->click("Leave this picture out");

  gui->drop_files({"/in/toad/toad1.png", "/in/toad/toad2.png", "/tree/materials"});
  EXPECT_TRUE(gui->shows("/tree/materials: the file lacks the PNG signature"));
  gui->drag("Picture 1", "Picture 2");
  gui->drop_files({"/in/toad/toad3.png"});
  EXPECT_TRUE(gui->shows("1 facing x 3 frames"));
  gui->type("Name", "toad");
  gui->click("Create");
  EXPECT_EQ(gui->text_of("toad.base.111.png"), tree.on_disk("/in/toad/toad2.png"));
}

TEST_F(PicturePanels, ListsAnimationsAndArtifactsAreMadeAndOpened) {
  gui->go_to("bogling");
  gui->go_to("> New list");
  enter("pockets");
  EXPECT_TRUE(gui->shows("monster/pockets.trs:1"));

  gui->go_to("> New animation");
  gui->write("glow");
  gui->click("Frames");
  enter("bogling.131");
  gui->click("Create");
  EXPECT_TRUE(gui->shows("Animation, 2 facings x 3 frames"));

  gui->go_to("> New artifact");
  gui->write("Fog");
  gui->click("Type");
  enter("cloak");
  gui->click("Create");
  EXPECT_THAT(gui->text_of("artifacts"), EndsWith("Object Fog\ntype 87\nvalue 1\nend\n"));
  EXPECT_EQ(gui->ui().active_place()->name, "Fog");
}

}  // namespace
}  // namespace arcsmith
