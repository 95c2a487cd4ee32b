// The real `arcsmith` beside git, patch and itself.

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <filesystem>

#include "platform/system_disk.hpp"
#include "tests/support/child_process.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/real_tree.hpp"
#include "workspace/folder_locks.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

class RealPrograms : public testing::Test {
 protected:
  // A line of sh in a folder of the tree, where `arcsmith` is the program under test.
  int shell(const std::string& inside, const std::string& line) const {
    return status_of_shell(fmt::format(
        "export XDG_STATE_HOME='{}' GIT_CONFIG_GLOBAL=/dev/null; arcsmith() {{ '{}' \"$@\"; }}; "
        "cd '{}' && ( {} ) >>'{}' 2>&1",
        tree.folder.path("state"), arcsmith_program(), tree.path(inside), line,
        tree.folder.path("output")));
  }

  void expect_diff_does_what_writing_does(const std::string& inside, const std::string& edit,
                                          const std::string& apply = "git apply") const {
    const RealTree::Files before = tree.files();
    ASSERT_EQ(shell(inside, "arcsmith " + edit + " --write"), 0) << tree.take_output();
    const RealTree::Files written = tree.files();
    tree.reset_to(before);
    EXPECT_EQ(shell(inside, "arcsmith " + edit + " | " + apply), 0) << tree.take_output();
    EXPECT_THAT(paths_differing(tree.files(), written), IsEmpty()) << edit;
    tree.reset_to(before);
  }

  RealTree tree{samples_folder() + "/world"};
  const std::string picture = samples_folder() + "/pictures/toad/toad1.png";
};

TEST_F(RealPrograms, ADiffWithImagesAppliesWholeWhereverTheRepositoryStarts) {
  for (const bool has_repository_above : {false, true}) {
    if (has_repository_above) {
      ASSERT_EQ(shell("..", "git init -q"), 0);
    }
    for (const std::string& edit :
         {std::string("rename amber.111 resin.111"), std::string("delete amber.111 --force"),
          std::string("move amber.111 'a \"new\" place'"), "face amber.111 --png " + picture,
          "new archetype toad --type monster --licence cc0 --png " + picture})
      expect_diff_does_what_writing_does("", edit);
    expect_diff_does_what_writing_does("monster", "rename bogling.131 imp.131");
  }
}

TEST_F(RealPrograms, ADiffThatDoesNotFitChangesNothing) {
  ASSERT_EQ(shell("", "git init -q && arcsmith rename amber.111 resin.111 >../diff"), 0);
  ASSERT_EQ(shell("", "arcsmith face amber.111 --write --png " + picture), 0);
  const RealTree::Files before = tree.files();
  EXPECT_NE(shell("", "git apply ../diff"), 0);
  EXPECT_TRUE(tree.files() == before);
}

TEST_F(RealPrograms, ADiffThatLeavesASubfolderAppliesOnlyAtTheTop) {
  ASSERT_EQ(shell("", "git init -q"), 0);
  const RealTree::Files before = tree.files();
  for (const std::string edit : {"move amber.111 ../loose", "move amber ../loose --with-files",
                                 "duplicate amber resin --in ../loose"}) {
    EXPECT_NE(shell("jewel", "arcsmith " + edit + " | git apply"), 0) << edit;
    EXPECT_THAT(paths_differing(tree.files(), before), IsEmpty()) << edit;
    expect_diff_does_what_writing_does("jewel", edit, "git -C .. apply");
  }
}

TEST_F(RealPrograms, ASavedDiffIsNeverAppliedInPart) {
  ASSERT_EQ(shell("", "arcsmith rename amber.111 resin.111 >../diff && git init -q .."), 0);
  const RealTree::Files before = tree.files();
  EXPECT_NE(shell("", "git apply ../diff"), 0);
  EXPECT_NE(shell("jewel", "git apply ../../diff"), 0);
  EXPECT_THAT(paths_differing(tree.files(), before), IsEmpty());
  EXPECT_EQ(shell("..", "git apply --directory=tree diff"), 0) << tree.take_output();
  EXPECT_EQ(shell("", "arcsmith uses --kind face resin.111 && arcsmith check"), 0)
      << tree.take_output();
}

TEST_F(RealPrograms, ADiffOfNewFilesAppliesOnlyWhereItsPathsStart) {
  ASSERT_EQ(shell("..", "git init -q"), 0);
  for (const std::string& edit :
       {std::string("new list trove --entry amber --in trove.trs"),
        "new archetype toad --type monster --licence cc0 --png " + picture}) {
    EXPECT_NE(shell("..", "arcsmith " + edit + " -C tree | git apply"), 0) << edit;
    expect_diff_does_what_writing_does("", edit);
  }
}

TEST_F(RealPrograms, OddFilesApplyWithGitAndWithPatch) {
  tree.folder.write("tree/a b/\xE9\t\"\\.arc",
                    "Object odd\r\nother_arch amber\r\nmsg\r\n\xE9\r\nendmsg\r\nend");
  tree.folder.write("tree/a b/plain name.trs", "treasure odd\narch amber\nend");
  expect_diff_does_what_writing_does("", "rename amber resin");
  if (status_of_shell("command -v patch >/dev/null") != 0) GTEST_SKIP() << "needs patch";
  expect_diff_does_what_writing_does("", "rename amber resin", "patch -p1 --binary");
}

TEST_F(RealPrograms, ADiffOfSeveralFoldersStartsAboveThem) {
  tree.folder.write("tree/two/arch/a.arc", "Object eel\nend\n");
  tree.folder.write("tree/two/mine/a.arc", "Object eel\nend\n");
  tree.folder.write("tree/two/maps/pond", "arch map\nend\narch eel\nend\n");
  expect_diff_does_what_writing_does("two", "rename -C arch -C mine --maps maps eel elver");
}

TEST_F(RealPrograms, TwoWritersAtOnceLeaveNoNameDangling) {
  const RealTree::Files before = tree.files();
  for (int trial = 0; trial < 10; ++trial) {
    tree.reset_to(before);
    ChildProcess renaming(tree.command("rename signpost waymark --write"));
    ChildProcess adding(tree.command("entries gems --add signpost --write"));
    EXPECT_EQ(renaming.wait(), 0);
    const bool has_added = adding.wait() == 0;
    const std::string lists = tree.folder.read("tree/treasures.trs");
    EXPECT_EQ(lists.find("signpost"), std::string::npos) << tree.take_output();
    EXPECT_EQ(lists.find("waymark") != std::string::npos, has_added) << tree.take_output();
  }
}

TEST_F(RealPrograms, AWriterWaitsForOneInASubfolderAndThenReadsItsWork) {
  const auto disk = make_system_disk();
  // The child must not inherit the lock.
  ChildProcess renaming(fmt::format("until [ -e '{}' ]; do sleep 0.01; done; {}",
                                    tree.folder.path("go"),
                                    tree.command("rename signpost waymark --write")));
  tree.folder.write("output", "");
  {
    const Result<FolderLocks> locks = lock_folders(*disk, {{tree.path("monster")}});
    ASSERT_TRUE(locks);
    tree.folder.write("go", "");
    ASSERT_TRUE(renaming.runs_until(
        [&] { return tree.folder.read("output").find("Waiting") != std::string::npos; }));
    tree.folder.write("tree/monster/late.trs", "treasure late\narch signpost\nend\n");
  }
  EXPECT_EQ(renaming.wait(), 0);
  EXPECT_THAT(tree.folder.read("tree/monster/late.trs"), HasSubstr("arch waymark"));
}

TEST_F(RealPrograms, TheStateFolderIsPrivate) {
  namespace fs = std::filesystem;
  ASSERT_EQ(shell("", "umask 0; arcsmith set amber weight 3"), 0);
  for (const std::string& folder : {tree.folder.path("state"), tree.state_folder()})
    EXPECT_EQ(fs::status(folder).permissions(), fs::perms::owner_all) << folder;
}

}  // namespace
}  // namespace arcsmith
