#include "platform/system_disk.hpp"

#include <gmock/gmock.h>
#include <sys/stat.h>

#include <filesystem>

#include "tests/support/temporary_folder.hpp"
#include "workspace/load.hpp"
#include "workspace/save.hpp"

namespace arcsmith {
namespace {

class RealDisk : public testing::Test {
 protected:
  SnapshotPtr load() { return *load_snapshot(*disk, {{folder.path("tree")}}); }

  void link(const std::string& path, const std::string& target) const {
    std::filesystem::create_symlink(target, folder.path(path));
  }

  SaveOutcome save(const SnapshotPtr& tree, const Change& change) {
    return save_files(*disk, *tree, compare_files(*tree, **apply_change(tree, change)));
  }

  SaveOutcome save_comment_in(const std::string& path) {
    const SnapshotPtr tree = load();
    return save(tree, Change().replace(*tree->file({0, path}), {0, 0}, "# new\n"));
  }

  std::vector<std::string> unreadable() {
    const SnapshotPtr tree = load();
    std::vector<std::string> problems;
    for (const Diagnostic& each : tree->unreadable())
      problems.push_back(each.origin.path + ": " + each.message);
    return problems;
  }

  TemporaryFolder folder;
  std::unique_ptr<Disk> disk = make_system_disk();
};

TEST_F(RealDisk, SavingKeepsPermissionsAndLeavesNoTemporary) {
  folder.write("tree/a.arc", "# old\n");
  ASSERT_EQ(::chmod(folder.path("tree/a.arc").c_str(), 0660), 0);
  EXPECT_TRUE(save_comment_in("a.arc").failures.empty());
  EXPECT_EQ(folder.read("tree/a.arc"), "# new\n# old\n");
  EXPECT_EQ(disk->stat(folder.path("tree/a.arc"))->permissions, 0660U);
  EXPECT_EQ(disk->list(folder.path("tree"))->size(), 1U);
}

TEST_F(RealDisk, AFileWithoutWriteBitsIsProtectedEvenFromRoot) {
  folder.write("tree/a.arc", "# old\n");
  ASSERT_EQ(::chmod(folder.path("tree/a.arc").c_str(), 0444), 0);
  EXPECT_EQ(save_comment_in("a.arc").failures.at(0).message, "a.arc is write-protected");
  EXPECT_EQ(folder.read("tree/a.arc"), "# old\n");
}

TEST_F(RealDisk, SavingThroughALinkKeepsTheLink) {
  folder.write("tree/notes", "");
  folder.write("elsewhere/real", "# old\n");
  link("tree/a.arc", "../elsewhere/real");
  EXPECT_TRUE(save_comment_in("a.arc").failures.empty());
  EXPECT_TRUE(std::filesystem::is_symlink(folder.path("tree/a.arc")));
  EXPECT_EQ(folder.read("elsewhere/real"), "# new\n# old\n");
}

TEST_F(RealDisk, ALinkInThePlaceOfTheTemporaryIsNotWrittenThrough) {
  folder.write("tree/a.arc", "# old\n");
  folder.write("other", "kept");
  link("tree/.a.arc.arcsmith-tmp", "../other");
  EXPECT_EQ(save_comment_in("a.arc").failures.at(0).cause, SaveOutcome::Failure::Cause::locked);
  EXPECT_EQ(folder.read("other"), "kept");
}

TEST_F(RealDisk, ANewFileGetsItsFolders) {
  folder.write("tree/a.arc", "");
  EXPECT_TRUE(
      save(load(), Change().create({0, "x y/z/b.arc"}, Format::archetypes, "#")).failures.empty());
  EXPECT_EQ(folder.read("tree/x y/z/b.arc"), "#");
}

TEST_F(RealDisk, ALinkToAFolderIsFollowedButNotInACircle) {
  folder.write("tree/notes", "");
  folder.write("elsewhere/a.arc", "Object a\nend\n");
  link("tree/out", "../elsewhere");
  link("elsewhere/back", "../tree");
  EXPECT_EQ(load()->find(Kind::archetype, "a").file->path(), "out/a.arc");
  EXPECT_THAT(unreadable(), testing::ElementsAre(
                                "out/back: the folder cannot be read: The link leads in a circle"));
}

TEST_F(RealDisk, FoldersThatAllLinkToEachOtherStillOpen) {
  const std::string names = "abcdefghijklmn";
  for (const char from : names) {
    const std::string here = std::string("tree/") + from + "/";
    folder.write(here + "x.arc", std::string("Object ") + from + "\nend\n");
    for (const char to : names) link(here + to, std::string("../") + to);
  }
  EXPECT_EQ(load()->names(Kind::archetype).size(), names.size());
}

TEST_F(RealDisk, PipesAndBrokenLinksAreReportedWithoutWaiting) {
  folder.write("tree/a.arc", "");
  link("tree/dangling.arc", "nowhere");
  link("tree/loop.arc", "loop.arc");
  ASSERT_EQ(::mkfifo(folder.path("tree/pipe.arc").c_str(), 0600), 0);
  EXPECT_THAT(
      unreadable(),
      testing::ElementsAre("dangling.arc: the file cannot be read: No such file or directory",
                           "loop.arc: the file cannot be read: Too many levels of symbolic links",
                           "pipe.arc: the file cannot be read: Not a regular file"));
}

TEST_F(RealDisk, AHugeFileIsReportedWithoutBeingRead) {
  folder.write("tree/a.arc", "");
  std::filesystem::resize_file(folder.path("tree/a.arc"), Disk::kMaxFileBytes + 1);
  EXPECT_THAT(unreadable(),
              testing::ElementsAre("a.arc: the file cannot be read: Larger than 256 MB"));
}

TEST_F(RealDisk, ALinkDoesNotLeadPastALock) {
  folder.write("stock/a.arc", "# a\n");
  folder.write("stock/mine/own.arc", "# own\n");
  link("stock/mine/link.arc", "../a.arc");
  const SnapshotPtr tree = *load_snapshot(
      *disk, {{.root = folder.path("stock"), .read_only = true}, {folder.path("stock/mine")}});
  const auto save_in = [&](const char* path) {
    return save(tree, Change().replace(*tree->file({1, path}), {0, 0}, "# new\n"));
  };
  const SaveOutcome refused = save_in("link.arc");
  ASSERT_EQ(refused.failures.size(), 1U);
  EXPECT_THAT(refused.failures[0].message, testing::EndsWith("is a link into a locked folder"));
  EXPECT_EQ(folder.read("stock/a.arc"), "# a\n");
  EXPECT_EQ(save_in("own.arc").written.size(), 1U);
}

}  // namespace
}  // namespace arcsmith
