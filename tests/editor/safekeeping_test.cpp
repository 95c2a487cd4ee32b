#include "base/text.hpp"
#include "tests/editor/safekeeping_fixture.hpp"
#include "tests/support/unreliable_save.hpp"

namespace arcsmith {
namespace {

TEST_F(KeepingSafe, CleanFilesReloadAsOneStep) {
  gui->click("History");
  tree.write("pike.arc", pike_with(5));
  tree.write("pond/roach.arc", "Object roach\nend\n");
  tree.disk.files.erase("/tree/pond/carp.arc");
  gui->safekeeping().scan_soon();
  gui->settle();
  EXPECT_THAT(gui->ui().tree().names(Kind::archetype), testing::ElementsAre("pike", "roach"));
  EXPECT_TRUE(gui->ui().workspace().unsaved().empty());
  EXPECT_TRUE(gui->shows("Reloaded 3 files"));
  gui->press(ImGuiMod_Ctrl | ImGuiKey_Z);
  EXPECT_TRUE(gui->shows("Undid: Reload 3 files from disk"));
  EXPECT_EQ(gui->text_of("pike.arc"), pike_with(1));
}

TEST_F(KeepingSafe, APaintedPictureIsDecodedAgain) {
  const auto texture = [&] {
    return gui->ui().sprites().of_face(gui->ui().tree(), "carp.111")->id;
  };
  const ImTextureID before = texture();
  tree.write("pond/carp.base.111.png", picture + "painted");
  gui->let_time_pass(2);
  EXPECT_NE(texture(), before);
  EXPECT_TRUE(gui->ui().workspace().unsaved().empty());
}

TEST_F(KeepingSafe, AnEditedFileShowsBothVersionsAndIsNotSavedUntilOneIsChosen) {
  edit_pike();
  tree.write("pike.arc", pike_with(7));
  gui->let_time_pass(2);
  EXPECT_THAT(gui->row_of("+"), testing::StartsWith("+ | hp 2 | 2 | + | hp 7"));
  EXPECT_FALSE(gui->has("Keep both"));
  gui->click("Later");
  press_save();
  press_save();
  EXPECT_EQ(tree.on_disk("pike.arc"), pike_with(7));
  gui->click("Keep mine");
  EXPECT_EQ(tree.on_disk("pike.arc"), pike_with(2));
}

TEST_F(KeepingSafe, EditsThatAreApartCanBothBeKept) {
  edit_pike();
  tree.write("pike.arc", pike_with(1) + "# theirs\n");
  press_save();
  EXPECT_THAT(gui->row_of("+"), testing::StartsWith("+ | hp 2 | 2 | hp 1"));
  gui->click("Keep both");
  EXPECT_EQ(tree.on_disk("pike.arc"), pike_with(2) + "# theirs\n");
}

TEST_F(KeepingSafe, ManyConflictsAreSettledAtOnceAndThatCanBeUndone) {
  edit_pike();
  submit(Change("Comment").replace(file("pond/carp.arc"), {}, "# mine\n"));
  tree.disk.files.erase("/tree/pike.arc");
  tree.write("pond/carp.arc", "# theirs\n");
  gui->let_time_pass(2);
  EXPECT_TRUE(gui->shows("pike.arc was deleted by another program"));
  gui->click("Take all of theirs");
  EXPECT_TRUE(gui->ui().workspace().unsaved().empty());
  gui->press(ImGuiMod_Ctrl | ImGuiKey_Z);
  EXPECT_EQ(gui->text_of("pike.arc"), pike_with(2));
}

TEST_F(KeepingSafe, ANewErrorOpensTheReviewOnce) {
  submit(Change("Slip").replace(file("pike.arc"), {12, 12}, "randomitems nothing\n"));
  press_save();
  EXPECT_TRUE(gui->shows("These edits add 1 error in pike.arc: "));
  EXPECT_EQ(tree.on_disk("pike.arc"), pike_with(1));
  press_save();
  EXPECT_THAT(tree.on_disk("pike.arc"), testing::HasSubstr("nothing"));
  edit_pike();
  press_save();
  EXPECT_TRUE(gui->ui().workspace().unsaved().empty());
}

TEST_F(KeepingSafe, ADeletionOpensTheReviewAndAMoveDoesNot) {
  const File& carp = file("pond/carp.arc");
  submit(Change("Move").remove(carp).create({0, "carp.arc"}, carp.format(), carp.bytes()));
  gui->click("Changes");
  EXPECT_TRUE(gui->shows("moved from pond/carp.arc"));
  press_save();
  EXPECT_EQ(tree.on_disk("carp.arc"), "Object carp\nend\n");

  gui->click("History");
  submit(Change("Delete").remove(file("carp.arc")));
  press_save();
  EXPECT_TRUE(gui->shows("These edits delete carp.arc."));
  gui->click("Save anyway");
  EXPECT_FALSE(tree.disk.files.contains("/tree/carp.arc"));
}

TEST_F(KeepingSafe, ChangesRevertsOneHunk) {
  const std::string middle =
      replace_all("1234567", "4", "4\r\n#\r\n#\r\n#\r\n#\r\n#\r\n#\r\n#\r\n#");
  tree.write("long.arc", "#" + middle);
  start();
  const auto end = static_cast<uint32_t>(middle.size() + 1);
  submit(Change("Both ends").edit(file("long.arc"), {{{0, 0}, "# top\r\n"}, {{end, end}, "!"}}));
  gui->click("Changes");
  gui->click("Revert these lines");
  EXPECT_EQ(gui->text_of("long.arc"), "#" + middle + "!");
}

TEST_F(KeepingSafe, ChangesShowsAnImageAsAPictureAndRevertsIt) {
  Change change("Delete");
  submit(change.remove(change.load_image(file("pond/carp.base.111.png"), picture)));
  gui->click("Changes");
  EXPECT_EQ(gui->row_of("pond/carp.base.111.png"), "pond/carp.base.111.png | deleted | Revert");
  EXPECT_TRUE(gui->shows("64 x 64"));
  EXPECT_FALSE(gui->shows("IHDR"));
  gui->click("Revert");
  EXPECT_TRUE(gui->ui().workspace().unsaved().empty());
}

TEST_F(KeepingSafe, NeitherUndoNorASaveWritesInALockedFolder) {
  edit_pike();
  gui->editor().workbench()->session().set_layers({{.root = Fixture::kRoot, .read_only = true}});
  gui->press(ImGuiMod_Ctrl | ImGuiKey_Z);
  EXPECT_TRUE(gui->shows("Unlock it to undo this step"));
  press_save();
  EXPECT_TRUE(gui->shows("Not saved. pike.arc is in a locked folder"));
  EXPECT_EQ(tree.on_disk("pike.arc"), pike_with(1));
}

TEST_F(KeepingSafe, AFaultInAnActionKeepsTheEdits) {
  edit_pike();
  tree.disk.should_fail = [](std::string_view, const std::string& path) {
    if (path.starts_with(Gui::kSettingsFile)) throw std::logic_error("a bug");
    return false;
  };
  gui->press(ImGuiMod_Ctrl | ImGuiKey_Equal);
  gui->settle();
  EXPECT_TRUE(gui->shows("A fault in arcsmith itself: a bug"));
  press_save();
  EXPECT_EQ(tree.on_disk("pike.arc"), pike_with(2));
}

// Returns false once the save has fewer calls than that.
bool save_in_faulty_editor(int number, bool crashes) {
  UnreliableSave disk;
  auto gui = std::make_unique<Gui>(disk.tree);
  gui->ui().submit(UnreliableSave::edit_of(gui->ui().tree()));
  gui->settle();
  gui->let_time_pass(2);
  crashes ? disk.crash_at_call(number) : disk.fail_call(number);
  gui->safekeeping().request_save(false);
  gui->settle();
  const bool has_failed = disk.has_failed();
  if (crashes) gui.reset();
  disk.restart(crashes && number % 2 == 0 ? ~uint64_t{0} : 0);
  EXPECT_EQ(disk.damage(), "");
  if (crashes) {
    gui = std::make_unique<Gui>(disk.tree);
    if (gui->has("Recover")) gui->click("Recover");
  }
  gui->safekeeping().request_save(false);
  gui->settle();
  EXPECT_TRUE(gui->ui().workspace().unsaved().empty());
  gui.reset();
  EXPECT_EQ(disk.content(), UnreliableSave::all_new());
  return has_failed;
}

TEST(SaveFaults, TheEditorFinishesASaveWhicheverCallFailsOrCrashes) {
  for (const bool crashes : {false, true}) {
    for (int number = 1;; ++number) {
      SCOPED_TRACE(testing::Message() << "call " << number << ", crashes " << crashes);
      if (!save_in_faulty_editor(number, crashes)) break;
    }
  }
}

}  // namespace
}  // namespace arcsmith
