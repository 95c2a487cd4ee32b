#include <algorithm>

#include "tests/editor/safekeeping_fixture.hpp"

namespace arcsmith {
namespace {

constexpr const char* kKeptRecovery = "/state/arcsmith/1.recovery";

TEST_F(KeepingSafe, TheRecoveryFileLastsAsLongAsThereAreEdits) {
  const auto has_file_after_a_pause = [&] {
    gui->let_time_pass(2);
    return tree.disk.files.contains(kKeptRecovery);
  };
  EXPECT_FALSE(has_file_after_a_pause());
  edit_pike();
  EXPECT_TRUE(has_file_after_a_pause());
  press_save();
  EXPECT_FALSE(has_file_after_a_pause());
  gui->click("Undo");
  EXPECT_TRUE(has_file_after_a_pause());
  gui->click("File");
  gui->click("Close folder");
  gui->click("Discard");
  EXPECT_FALSE(has_file_after_a_pause());
}

TEST_F(KeepingSafe, TheWelcomeScreenLeadsToTheWorkWhichComesBackUnsaved) {
  edit_pike();
  crash();
  start({});
  EXPECT_THAT(gui->row_of("+"), testing::StartsWith("+ | hp 2"));
  gui->click("Open to recover");
  gui->click("Recover");
  EXPECT_TRUE(gui->shows("pike.arc:1"));
  EXPECT_EQ(gui->text_of("pike.arc"), pike_with(2));
  EXPECT_EQ(tree.on_disk("pike.arc"), pike_with(1));

  crash();
  start();
  gui->click("Recover");
  EXPECT_FALSE(gui->has("Recover"));
  press_save();
  EXPECT_EQ(tree.on_disk("pike.arc"), pike_with(2));
  EXPECT_EQ(tree.run("recover").err, "There is nothing to recover.\n");
}

TEST_F(KeepingSafe, RecoveredWorkStaysInConflictThroughASecondCrash) {
  edit_pike();
  crash();
  tree.write("pike.arc", pike_with(7));
  for (int round = 0; round < 2; ++round) {
    start();
    gui->click("Recover");
    EXPECT_TRUE(gui->has("Take theirs"));
    press_save();
    crash();
    EXPECT_EQ(tree.on_disk("pike.arc"), pike_with(7));
  }
}

TEST_F(KeepingSafe, ARecoveredConflictOutlastsAChangeThatIsTakenBack) {
  edit_pike();
  crash();
  tree.write("pike.arc", pike_with(7));
  start();
  gui->click("Recover");
  for (const std::string& bytes : {pike_with(7) + "# more\n", pike_with(7)}) {
    tree.write("pike.arc", bytes);
    gui->let_time_pass(2);
    EXPECT_TRUE(gui->has("Take theirs"));
    EXPECT_FALSE(gui->has("Keep both"));
  }
}

TEST_F(KeepingSafe, RecoveringDoesNotReplaceNewerEdits) {
  edit_pike();
  crash();
  start();
  submit(Change("Comment").replace(file("pike.arc"), {}, "# newer\n"));
  gui->click("Recover");
  EXPECT_TRUE(gui->shows("would replace your edits to pike.arc"));
  EXPECT_EQ(gui->text_of("pike.arc"), "# newer\n" + pike_with(1));
  gui->press(ImGuiMod_Ctrl | ImGuiKey_Z);
  gui->click("Recover");
  EXPECT_EQ(gui->text_of("pike.arc"), pike_with(2));
}

// A save has taken the pike out of its file, and could not put it into the other.
class HalfASave : public KeepingSafe {
 protected:
  HalfASave() {
    submit(Change("Move")
               .replace(file("pike.arc"), {0, static_cast<uint32_t>(pike_with(1).size())}, "")
               .replace(file("pond/carp.arc"), {0, 0}, pike_with(1)));
    save_with_failing("rename");
  }

  void save_with_failing(std::string_view failing) {
    tree.disk.should_fail = [failing](std::string_view call, const std::string& path) {
      return call == failing && path.find("carp.arc") != std::string::npos;
    };
    gui->safekeeping().request_save(false);
    gui->settle();
    tree.disk.should_fail = nullptr;
  }

  void quit_and_discard() {
    gui->editor().quit();
    gui->settle();
    gui->click("Discard");
    start();
  }

  bool is_set_aside() const {
    return std::ranges::any_of(tree.disk.files, [](const auto& kept) {
      return kept.first.ends_with(".old") &&
             kept.second.bytes.find(pike_with(1)) != std::string::npos;
    });
  }
};

TEST_F(HalfASave, OutlivesEveryDiscard) {
  save_with_failing("create");
  ASSERT_EQ(tree.on_disk("pike.arc"), "");
  quit_and_discard();
  gui->click("Recover");
  gui->settle();
  quit_and_discard();
  gui->click("Discard...");
  EXPECT_TRUE(gui->shows("half done"));
  gui->click("Discard it");
  gui->settle();
  EXPECT_TRUE(is_set_aside());
}

TEST_F(HalfASave, OutlivesARevert) {
  gui->click("Changes");
  gui->click("Revert");
  gui->let_time_pass(2);
  EXPECT_TRUE(gui->ui().workspace().unsaved().empty());
  EXPECT_TRUE(is_set_aside());
}

TEST_F(HalfASave, OutlivesTakingTheirsAfterBothFilesHaveChanged) {
  crash();
  tree.write("pike.arc", "# theirs\n");
  tree.write("pond/carp.arc", "# theirs\n");
  start();
  gui->click("Recover");
  gui->click("Take all of theirs");
  gui->let_time_pass(2);
  EXPECT_TRUE(is_set_aside());
}

TEST_F(HalfASave, LeavesNothingBehindOnceItIsFinished) {
  save_with_failing("nothing");
  EXPECT_THAT(tree.on_disk("pond/carp.arc"), testing::StartsWith(pike_with(1)));
  EXPECT_FALSE(is_set_aside());
  EXPECT_FALSE(tree.disk.files.contains(kKeptRecovery));
}

TEST_F(KeepingSafe, WorkIsDiscardedOnlyOnASecondClick) {
  edit_pike();
  crash();
  start();
  gui->click("Later");
  start();
  gui->double_click("Discard...");
  EXPECT_TRUE(tree.disk.files.contains(kKeptRecovery));
  gui->click("Discard it");
  gui->settle();
  EXPECT_TRUE(gui->shows(std::string("is now ") + kKeptRecovery + ".old"));
  EXPECT_FALSE(tree.disk.files.contains(kKeptRecovery));
}

TEST_F(KeepingSafe, TroubleWithRecoveryFilesIsShown) {
  tree.write(kKeptRecovery, "junk");
  start();
  EXPECT_TRUE(gui->shows("is damaged"));
  EXPECT_EQ(tree.on_disk(std::string(kKeptRecovery) + ".old"), "junk");
  gui->click("Dismiss");

  edit_pike();
  tree.disk.should_fail = [](auto, const std::string& path) { return path.starts_with("/state"); };
  gui->let_time_pass(2);
  EXPECT_TRUE(gui->shows("No recovery file can be kept"));
  press_save();
  EXPECT_EQ(tree.on_disk("pike.arc"), pike_with(2));
}

}  // namespace
}  // namespace arcsmith
