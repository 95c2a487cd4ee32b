// The editor without its window, on the real disk and with its threads, in a process that is
// killed.

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <sys/stat.h>

#include <filesystem>
#include <iostream>
#include <thread>

#include "base/text.hpp"
#include "platform/system_disk.hpp"
#include "tests/editor/support/gui.hpp"
#include "tests/support/kill_trials.hpp"

namespace arcsmith {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class GuiOnRealDisk {
 public:
  explicit GuiOnRealDisk(const RealTree& tree) : gui(*disk, {tree.path()}, tree.state_folder()) {}

  // Draws until the other thread has made it true.
  void wait_until(const std::function<bool()>& condition) {
    for (int round = 0; !condition(); ++round) {
      if (round == 6000) throw std::runtime_error(gui.shows("what was waited for").message());
      std::this_thread::sleep_for(std::chrono::milliseconds(20));
      gui.frames();
    }
    gui.settle();
  }

  void wait_for(const std::string& text) {
    wait_until([&] { return static_cast<bool>(gui.shows(text)); });
  }

  void save() {
    gui.press(ImGuiMod_Ctrl | ImGuiKey_S);
    gui.settle();
  }

  std::unique_ptr<Disk> disk = make_system_disk();
  Gui gui;
};

int migrate_in_editor(const RealTree& tree) {
  GuiOnRealDisk editor(tree);
  editor.gui.click("Migrate...");
  editor.gui.click("All conversions");
  editor.gui.settle();
  editor.gui.click("Apply");
  editor.save();
  editor.save();  // The first leads to the review, as the migration deletes a file.
  return editor.gui.ui().workspace().unsaved().empty() ? 0 : 1;
}

TEST(Kills, OfTheEditorInAMigrationLoseNothing) {
  KillTrials trials(
      [](const RealTree& tree) {
        return std::make_unique<ChildProcess>([&] { return migrate_in_editor(tree); });
      },
      6);
  EXPECT_THAT(trials.run(), IsEmpty());
  std::cout << trials.summary() << '\n';
}

TEST(GitCheckout, UnderTheOpenEditorReloadsAndKeepsTheEdits) {
  if (status_of_shell("command -v git >/dev/null") != 0) GTEST_SKIP() << "needs git";
  const RealTree tree(samples_folder() + "/world");
  const auto git = [&](const std::string& arguments) {
    EXPECT_EQ(status_of_shell(fmt::format("GIT_CONFIG_GLOBAL=/dev/null git -C '{}' -c user.name=a "
                                          "-c user.email=a@example.org {}",
                                          tree.path(), arguments)),
              0);
  };
  for (const char* step : {"init -q -b one", "add -A", "commit -qm one", "checkout -qb two",
                           "rm -qr weapon", "mv npc people"})
    git(step);
  tree.run("set bogling level 9");
  git("commit -qam two");
  git("checkout -q one");

  GuiOnRealDisk editor(tree);
  editor.gui.go_to("bogling");
  editor.gui.type("Hit points", "3");
  const std::string mine = editor.gui.text_of("monster/bogling.arc");
  git("checkout -q two");
  const Workspace& workspace = editor.gui.ui().workspace();
  editor.wait_until([&] {
    return editor.gui.has("Keep mine") &&
           workspace.current()->file({0, "people/lamplighter.arc"}) &&
           !workspace.current()->find(Kind::archetype, "emberblade");
  });
  editor.gui.click("Keep mine");
  RealTree::Files expected = tree.files();
  expected["monster/bogling.arc"] = mine;
  editor.save();
  EXPECT_THAT(paths_differing(tree.files(), expected), IsEmpty());
}

// An author teaches something to answer one more word, while other programs get in the way.
struct Accidents {
  std::string folder;
  std::string speaker, speaker_file, msg_label, match_line, known_word, answer, level_line;
  std::string other_file, lore_place;

  std::string wanted_text(const RealTree::Files& first) const {
    return replace_all(first.at(speaker_file), match_line + "\n", match_line + "|mellon\n");
  }
};

void teach_a_word(GuiOnRealDisk& editor, const Accidents& story) {
  Gui& gui = editor.gui;
  gui.go_to(story.speaker);
  gui.type("Find a field", "msg");
  gui.type("Say", story.known_word);
  EXPECT_TRUE(gui.shows("Answers: " + story.answer));
  gui.click("Start the talk over");
  gui.type("Say", "mellon");
  EXPECT_FALSE(gui.shows("Answers: " + story.answer));
  gui.click(story.msg_label);
  gui.press(ImGuiMod_Ctrl | ImGuiKey_Home);
  gui.press(ImGuiKey_End);
  gui.write("|mellon");
  gui.type("Say", "mellon");
  EXPECT_TRUE(gui.shows("Answers: " + story.answer));
}

void suffer_outside_edits(GuiOnRealDisk& editor, const RealTree& tree, const Accidents& story) {
  Gui& gui = editor.gui;
  const auto edit_outside = [&](const std::string& path, const std::string& from, const char* to) {
    tree.folder.write("tree/" + path, replace_all(tree.folder.read("tree/" + path), from, to));
  };
  const std::string first_bytes = gui.text_of(story.other_file);
  edit_outside(story.other_file, "endlore\n", "");
  editor.wait_for("Reloaded " + story.other_file);
  gui.click("Problem count");
  gui.type("Filter problems", "unclosed-text");
  EXPECT_TRUE(gui.shows(story.lore_place));
  gui.click("Fix");
  EXPECT_EQ(gui.text_of(story.other_file), first_bytes);

  edit_outside(story.speaker_file, story.level_line, "level 99");
  editor.wait_for(story.speaker_file + " was changed by another program");
  EXPECT_TRUE(gui.shows("level 99"));
  gui.go_to("> Conflict: keep mine");
}

// All that happens before the kill. It says so in a file, and draws on.
int work_until_killed(const RealTree& tree, const Accidents& story) {
  GuiOnRealDisk editor(tree);
  teach_a_word(editor, story);
  suffer_outside_edits(editor, tree, story);
  ::chmod(tree.path(story.speaker_file).c_str(), 0444);
  const RealTree::Files before = tree.files();
  editor.save();
  EXPECT_TRUE(editor.gui.shows(story.speaker_file + " is write-protected"));
  EXPECT_THAT(paths_differing(tree.files(), before), IsEmpty());
  EXPECT_EQ(editor.gui.ui().workspace().unsaved().size(), 2U);
  if (testing::Test::HasFailure()) return 1;
  tree.folder.write("ready", "");
  editor.wait_until([] { return false; });
  return 1;
}

void live_through(const Accidents& story) {
  const RealTree tree(story.folder);
  const RealTree::Files first = tree.files();
  ChildProcess doomed([&] { return work_until_killed(tree, story); });
  ASSERT_TRUE(
      doomed.runs_until([&] { return std::filesystem::exists(tree.folder.path("ready")); }));
  doomed.kill();
  ASSERT_EQ(doomed.wait(), -1);

  ::chmod(tree.path(story.speaker_file).c_str(), 0644);
  GuiOnRealDisk editor(tree);
  editor.wait_for("2 files to write.");
  editor.gui.go_to("> Recover unsaved work");
  editor.wait_for("Recovered the edits to 2 files");
  editor.save();
  const RealTree::Files last = tree.files();
  EXPECT_THAT(paths_differing(last, first), ElementsAre(story.speaker_file));
  EXPECT_EQ(last.at(story.speaker_file), story.wanted_text(first));
  EXPECT_TRUE(std::filesystem::is_empty(tree.state_folder()));
}

TEST(TextAndAccidents, OnTheSamples) {
  live_through({samples_folder() + "/world", "lamplighter", "npc/lamplighter.arc", "Dialogue",
                "@match barrow|wight", "Which barrow?", "The reed kings", "level 5",
                "monster/bogling.arc", "bogling.arc:35"});
}

TEST(TextAndAccidents, OnTodaysTree) {
  SKIP_WITHOUT_REAL_CONTENT();
  live_through({real_content("arch-2026"), "magic_ear", "connect/magic_ear.arc", "Message",
                "@match sesame", "Open Sesame!", "Click.", "level 120",
                "monster/troll/Gaelotroll/gaelotroll.arc", "gaelotroll.arc:36"});
}

TEST(AnEdit, SurvivesAKillWithoutAnyAttemptToSave) {
  const RealTree tree(samples_folder() + "/world");
  ChildProcess doomed([&] {
    GuiOnRealDisk editor(tree);
    editor.gui.go_to("bogling");
    editor.gui.type("Hit points", "3");
    // It draws no more frames, like a window that is idle.
    std::this_thread::sleep_for(std::chrono::minutes(10));
    return 1;
  });
  ASSERT_TRUE(doomed.runs_until(
      [&] { return std::filesystem::exists(tree.state_folder() + "/1.recovery"); }));
  EXPECT_EQ(tree.run("recover --write"), 0);
  EXPECT_EQ(tree.take_output(), "There is nothing to recover.\n");
  doomed.kill();
  EXPECT_EQ(tree.run("recover --write"), 0);
  EXPECT_THAT(tree.folder.read("tree/monster/bogling.arc"), testing::HasSubstr("\nhp 3\n"));
}

}  // namespace
}  // namespace arcsmith
