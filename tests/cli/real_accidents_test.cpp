// The real `arcsmith` on the real disk.

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>
#include <iostream>

#include "tests/support/fixture.hpp"
#include "tests/support/kill_trials.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

constexpr const char* kMigrateAll = "migrate --all --write";
constexpr int kNobody = 65534;

TEST(Kills, OfAMigrationLoseNothing) {
  KillTrials trials(
      [](const RealTree& tree) {
        return std::make_unique<ChildProcess>(tree.command(kMigrateAll));
      },
      20);
  EXPECT_THAT(trials.run(), IsEmpty());
  std::cout << trials.summary() << '\n';
}

class RealAccidents : public testing::Test {
 protected:
  RealAccidents() {
    // The last file to be written, and the largest.
    std::string text = "Object long\nno_pass 1\nend\n";
    for (int line = 0; line < 2000; ++line) text.append(100, '#').append("\n");
    tree.folder.write("tree/zz/long.arc", text);
    before = tree.files();
    EXPECT_LE(tree.run(kMigrateAll), 1) << tree.take_output();
    migrated = tree.files();
    tree.reset_to(before);
    tree.take_output();
  }

  void expect_refusal(int status, const std::string& message) const {
    const std::string output = tree.take_output();
    EXPECT_EQ(status, 2) << output;
    EXPECT_THAT(output, HasSubstr(message));
    EXPECT_THAT(output, HasSubstr("Nothing was written."));
  }

  void expect_nothing_left_of_it() const {
    EXPECT_THAT(paths_differing(tree.files(), before), IsEmpty());
    EXPECT_TRUE(std::filesystem::is_empty(tree.state_folder()));
  }

  RealTree tree{samples_folder() + "/legacy/arch"};
  RealTree::Files before;
  RealTree::Files migrated;
};

TEST_F(RealAccidents, AFileSizeLimitLeavesTheTreeUntouched) {
  expect_refusal(tree.run(kMigrateAll, "prlimit --fsize=100000"),
                 "zz/long.arc cannot be written: File too large");
  expect_nothing_left_of_it();
}

TEST_F(RealAccidents, AFullDiskLeavesTheTreeUntouched) {
  if (status_of_shell("unshare -rm mount -t tmpfs none /mnt 2>/dev/null") != 0)
    GTEST_SKIP() << "needs a mount namespace of its own";
  // The small disk hides the tree, and exists only for this script.
  tree.folder.write("script", fmt::format(R"(set -e
cp -r '{0}' '{0}.first'
mount -t tmpfs -o size=4m none '{0}'
cp -r '{0}.first/.' '{0}'
cat /dev/zero >'{0}/filler' 2>/dev/null || truncate -s -150000 '{0}/filler'
"$@" || status=$?
diff -r -x filler '{0}.first' '{0}' || exit 9
exit "$status"
)",
                                          tree.path()));
  expect_refusal(tree.run(kMigrateAll, "unshare -rm sh " + tree.folder.path("script")),
                 "zz/long.arc cannot be written: No space left on device");
  expect_nothing_left_of_it();
}

TEST_F(RealAccidents, AnUnwritableFolderLeavesTheTreeUntouched) {
  std::string wrapper;
  // Root may write anywhere, so another user runs the program, from an open file.
  if (::geteuid() == 0) {
    ASSERT_EQ(status_of_shell(fmt::format("chown -R {} '{}'", kNobody, tree.folder.path())), 0);
    tree.folder.write("script", fmt::format(R"(exec 3<"$1"; shift
exec setpriv --reuid={0} --regid={0} --clear-groups /proc/self/fd/3 "$@"
)",
                                            kNobody));
    wrapper = "sh " + tree.folder.path("script");
  }
  ASSERT_EQ(::chmod(tree.path("zz").c_str(), 0555), 0);
  expect_refusal(tree.run(kMigrateAll, wrapper),
                 "zz/long.arc cannot be written: Permission denied");
  ASSERT_EQ(::chmod(tree.path("zz").c_str(), 0755), 0);
  expect_nothing_left_of_it();
}

TEST_F(RealAccidents, WithoutAStateFolderTheSaveGoesThroughWithAWarning) {
  std::filesystem::remove_all(tree.folder.path("state"));
  tree.folder.write("state", "a file in its place");
  EXPECT_LE(tree.run(kMigrateAll), 1);
  EXPECT_THAT(tree.take_output(), HasSubstr("no recovery file can be kept"));
  EXPECT_THAT(paths_differing(tree.files(), migrated), IsEmpty());
}

TEST_F(RealAccidents, TwoMigrationsAtOnceLeaveAllOldOrAllNew) {
  for (int trial = 0; trial < 5; ++trial) {
    tree.reset_to(before);
    ChildProcess one(tree.command(kMigrateAll));
    ChildProcess other(tree.command(kMigrateAll));
    EXPECT_LE(std::max(one.wait(), other.wait()), 1) << tree.take_output();
    const RealTree::Files found = tree.files();
    EXPECT_TRUE(found == before || found == migrated) << tree.take_output();
    EXPECT_TRUE(std::filesystem::is_empty(tree.state_folder()));
  }
}

TEST_F(RealAccidents, OfTwoEditsToOneFileEachIsSavedOrRefused) {
  for (int trial = 0; trial < 10; ++trial) {
    tree.reset_to(before);
    ChildProcess one(tree.command("set long hp 7"));
    ChildProcess other(tree.command("set long sp 8"));
    const bool has_hp = one.wait() == 0;
    const bool has_sp = other.wait() == 0;
    const std::string bytes = tree.folder.read("tree/zz/long.arc");
    EXPECT_TRUE(has_hp || has_sp) << tree.take_output();
    EXPECT_EQ(bytes.find("hp 7\n") != std::string::npos, has_hp) << tree.take_output();
    EXPECT_EQ(bytes.find("sp 8\n") != std::string::npos, has_sp) << tree.take_output();
  }
}

TEST_F(RealAccidents, PermissionsOwnersAndLinksSurvive) {
  const std::string real = tree.folder.path("elsewhere.arc");
  std::filesystem::rename(tree.path("zz/long.arc"), real);
  std::filesystem::create_symlink(real, tree.path("zz/long.arc"));
  const uid_t owner = ::geteuid() == 0 ? kNobody : ::geteuid();
  ASSERT_EQ(::chown(real.c_str(), owner, static_cast<gid_t>(-1)), 0);
  ASSERT_EQ(::chmod(real.c_str(), 0764), 0);
  EXPECT_LE(tree.run(kMigrateAll), 1);
  EXPECT_TRUE(std::filesystem::is_symlink(tree.path("zz/long.arc")));
  EXPECT_THAT(paths_differing(tree.files(), migrated), IsEmpty());
  struct ::stat about {};
  ASSERT_EQ(::stat(real.c_str(), &about), 0);
  EXPECT_EQ(about.st_mode & 07777U, 0764U);
  EXPECT_EQ(about.st_uid, owner);
}

}  // namespace
}  // namespace arcsmith
