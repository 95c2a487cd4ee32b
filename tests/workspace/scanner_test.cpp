#include "workspace/scanner.hpp"

#include <gmock/gmock.h>

#include <filesystem>

#include "platform/system_disk.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/temporary_folder.hpp"
#include "workspace/conflicts.hpp"
#include "workspace/load.hpp"

namespace arcsmith {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

// "path=bytes" for each file, and "path gone".
std::vector<std::string> news_of(const Scanner::Found& found) {
  std::vector<std::string> news;
  for (const FileDelta& file : found.files)
    news.push_back(file.origin().path + (file.after ? "=" + file.after->bytes() : " gone"));
  std::ranges::sort(news);
  return news;
}

class Scanning : public testing::Test {
 protected:
  Fixture tree{{"a.arc", "a"}, {"x/b.arc", "b"}, {"x/b.base.111.png", "picture"}};
  Workspace workspace{tree.load()};
  Scanner scanner{tree.disk, workspace.saved()};
  Conflicts conflicts;
};

TEST_F(Scanning, FindsChangedNewAndDeletedFilesOnce) {
  for (const std::string folder : {"", "y/"}) {
    tree.write(folder + "c.arc", "c");
    tree.write(folder + "c.base.111.png", "new");
    tree.write(folder + "README", "no content");
    EXPECT_THAT(news_of(scanner.scan()),
                ElementsAre(folder + "c.arc=c", folder + "c.base.111.png=new"));
    tree.write(folder + "c.base.111.png", "painted");
    tree.disk.files.erase("/tree/" + folder + "c.arc");
    EXPECT_THAT(news_of(scanner.scan()),
                ElementsAre(folder + "c.arc gone", folder + "c.base.111.png=painted"));
    EXPECT_TRUE(scanner.scan().empty());
  }
}

TEST_F(Scanning, ReadsNothingWhileNothingChanges) {
  EXPECT_TRUE(scanner.scan().empty());
  tree.disk.should_fail = [](std::string_view call, const std::string& path) {
    EXPECT_NE(call, "read") << path;
    return false;
  };
  EXPECT_TRUE(scanner.scan().empty());
}

TEST_F(Scanning, LoadsAgainForAMisnamedFileButNotForALog) {
  EXPECT_TRUE(scanner.scan().empty());
  tree.write("x/log", "news");
  tree.disk.should_fail = [](std::string_view call, const std::string& path) {
    EXPECT_FALSE(call == "read" && path.ends_with(".arc")) << path;
    return false;
  };
  EXPECT_TRUE(scanner.scan().empty());
  tree.disk.should_fail = nullptr;
  tree.write("x/c.ARC", "Object c\nend\n");
  EXPECT_NE(scanner.scan().reloaded, nullptr);
}

TEST_F(Scanning, FindsWhatChangedBetweenLoadingAndItsStart) {
  tree.write("a.arc", "later");
  tree.write("x/c.arc", "c");
  tree.disk.files.erase("/tree/x/b.base.111.png");
  EXPECT_THAT(news_of(Scanner(tree.disk, workspace.saved()).scan()),
              ElementsAre("a.arc=later", "x/b.base.111.png gone", "x/c.arc=c"));
}

TEST_F(Scanning, AFolderThatIsOutOfReachHasNotBeenEmptied) {
  const auto files = tree.disk.files;
  EXPECT_TRUE(scanner.scan().empty());
  tree.disk.files.clear();
  EXPECT_TRUE(scanner.scan().empty());
  tree.disk.files = files;
  EXPECT_TRUE(scanner.scan().empty());
}

TEST_F(Scanning, AReloadIsOneUndoStepWithoutTheImagesThatWereNeverRead) {
  tree.write("a.arc", "a2");
  tree.write("x/b.base.111.png", "painted");
  tree.disk.files.erase("/tree/x/b.arc");
  conflicts.take_in(workspace, scanner.scan().files);
  EXPECT_THAT(workspace.unsaved(), IsEmpty());
  ASSERT_EQ(workspace.done().size(), 1U);
  EXPECT_EQ(workspace.done()[0].label, "Reload 3 files from disk");
  workspace.undo();
  EXPECT_THAT(news_of({workspace.unsaved()}), ElementsAre("a.arc=a", "x/b.arc=b"));
}

TEST_F(Scanning, AReloadOfAnotherFileKeepsWhatCanBeRedone) {
  ASSERT_TRUE(
      workspace.apply(Change().replace(*workspace.current()->file({0, "a.arc"}), {}, "my ")));
  workspace.undo();
  tree.write("x/b.arc", "b2");
  conflicts.take_in(workspace, scanner.scan().files);
  workspace.redo();
  EXPECT_THAT(news_of({workspace.unsaved()}), ElementsAre("a.arc=my a"));
}

TEST_F(Scanning, AConflictEndsIfTheyGoBackOrMakeTheSameEdit) {
  ASSERT_TRUE(
      workspace.apply(Change().replace(*workspace.current()->file({0, "a.arc"}), {}, "my ")));
  for (const std::string bytes : {"their a", "a", "their a", "my a"}) {
    tree.write("a.arc", bytes);
    conflicts.take_in(workspace, scanner.scan().files);
    EXPECT_EQ(conflicts.empty(), bytes != "their a");
    EXPECT_EQ(workspace.current()->file({0, "a.arc"})->bytes(), "my a");
  }
  EXPECT_THAT(workspace.unsaved(), IsEmpty());
}

TEST(ScanningTheRealDisk, SeesThroughLinksAndPastATimeThatWasSetBack) {
  namespace fs = std::filesystem;
  const TemporaryFolder folder;
  folder.write("tree/a.arc", "one");
  folder.write("elsewhere/b.arc", "one");
  fs::create_symlink("../elsewhere", folder.path("tree/out"));
  fs::create_symlink("../tree", folder.path("elsewhere/back"));
  const auto disk = make_system_disk();
  Scanner scanner(*disk, *load_snapshot(*disk, {{folder.path("tree")}}));
  EXPECT_TRUE(scanner.scan().empty());

  const auto time = fs::last_write_time(folder.path("tree/a.arc"));
  folder.write("tree/a.arc.copy", "two");
  fs::last_write_time(folder.path("tree/a.arc.copy"), time);
  fs::rename(folder.path("tree/a.arc.copy"), folder.path("tree/a.arc"));
  folder.write("elsewhere/b.arc", "three");
  EXPECT_THAT(news_of(scanner.scan()), ElementsAre("a.arc=two", "out/b.arc=three"));

  fs::create_symlink("nowhere", folder.path("tree/dangling.arc"));
  const Scanner::Found found = scanner.scan();
  ASSERT_NE(found.reloaded, nullptr);
  EXPECT_EQ(found.reloaded->unreadable().size(), 2U);
}

}  // namespace
}  // namespace arcsmith
