#include <fmt/core.h>
#include <gmock/gmock.h>

#include "base/text.hpp"
#include "lsp/protocol/uri.hpp"
#include "platform/paths.hpp"
#include "platform/process.hpp"
#include "platform/system_disk.hpp"
#include "platform/windows/native.hpp"
#include "tests/support/temporary_folder.hpp"
#include "workspace/folder_locks.hpp"
#include "workspace/load.hpp"
#include "workspace/recovery/recovery_file.hpp"
#include "workspace/save.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;

TEST(WindowsPaths, GetSlashesAndACapitalDrive) {
  EXPECT_EQ(portable_path(R"(c:\my arch\orc.arc)"), "C:/my arch/orc.arc");
  EXPECT_EQ(portable_path(R"(C:\my arch")"), "C:/my arch");
  EXPECT_EQ(portable_path(R"(\\?\D:\arch)"), "D:/arch");
  EXPECT_EQ(portable_path(R"(\\?\UNC\host\share\arch)"), "//host/share/arch");
  EXPECT_EQ(portable_path(R"(arch\monster)"), "arch/monster");
}

TEST(WindowsPaths, KeepToTheirDrive) {
  EXPECT_EQ(normal_path("C:/game/arch", "../../../maps"), "C:/maps");
  EXPECT_EQ(normal_path("C:/game", "D:/maps"), "D:/maps");
  EXPECT_EQ(normal_path("//host/share/arch", "../maps"), "//host/share/maps");
  EXPECT_EQ(way_between("C:/game/arch", "C:/game/maps"), "../maps");
  EXPECT_EQ(way_between("C:/é", "C:/龍"), "../龍");
  EXPECT_EQ(normal_path("C:/\xE9/arch", "../maps"), "C:/\xE9/maps");
  EXPECT_EQ(way_between("C:", "C:/game"), "game");
  EXPECT_EQ(way_between("C:/game", "D:/maps"), "D:/maps");
}

class OnWindows : public testing::Test {
 protected:
  static constexpr const char* kOrc = "Object orc\r\nname orc\r\nhp 4\r\nend\r\n";

  OnWindows() { folder.write("Örk 龍/monster/orc.arc", kOrc); }

  std::string path(std::string_view inside = "") const {
    return join_path(folder.path("Örk 龍"), inside);
  }
  std::string orc() const { return folder.read("Örk 龍/monster/orc.arc"); }
  SnapshotPtr load() const { return *load_snapshot(*disk, {{path()}}); }

  // The first failure, or nothing.
  std::string save(const Change& change) const {
    const SnapshotPtr tree = load();
    const SaveOutcome outcome =
        save_files(*disk, *tree, compare_files(*tree, **apply_change(tree, change)));
    return outcome.failures.empty() ? "" : outcome.failures[0].message;
  }
  std::string save_new(const std::string& inside) const {
    return save(Change().create({0, inside}, Format::archetypes, "# new\n"));
  }

  // What the real program prints, or its complaint. It gets the folder as a user would type it.
  std::string run(std::vector<std::string> words, const ProgramWatch& watch = nullptr) const {
    words.insert(words.begin(), {program_beside("arcsmith"), "-C",
                                 to_lower(replace_all(path(), "/", "\\")) + "\\"});
    const Result<std::string> said = run_program(words, "", watch);
    return said ? *said : "failed: " + said.error().message;
  }

  TemporaryFolder folder;
  std::unique_ptr<Disk> disk = make_system_disk();
};

TEST_F(OnWindows, APathResolvesToTheLetterCaseOnDisk) {
  EXPECT_EQ(*disk->resolve(path("MONSTER/../Monster/ORC.arc")), path("monster/orc.arc"));
  const std::string drive(drive_of(path()));
  EXPECT_EQ(*disk->resolve(drive + "/"), drive);
  EXPECT_EQ(*disk->resolve(drive), drive);
  EXPECT_FALSE(disk->list(drive)->empty());
}

TEST_F(OnWindows, ANewPathThatDiffersOnlyInCaseIsRefused) {
  EXPECT_THAT(save_new("monster/Orc.arc"), HasSubstr("letter case from monster/orc.arc,"));
  EXPECT_THAT(save_new("Monster/new/elf.arc"), HasSubstr("letter case from monster,"));
  EXPECT_EQ(orc(), kOrc);
  EXPECT_EQ(disk->list(path("monster"))->size(), 1U);
}

TEST_F(OnWindows, LetterCaseCountsBeyondAsciiToo) {
  EXPECT_EQ(save_new("Örk/a.arc"), "");
  EXPECT_THAT(save_new("örk/b.arc"), HasSubstr("letter case from Örk,"));
}

TEST_F(OnWindows, ANameThatMeansSomethingElseIsRefused) {
  for (const char* name : {"aux.arc", "COM1/a.arc", "monster/orc.arc:b.arc", "a./b.arc", "a?.arc"})
    EXPECT_THAT(save_new(name), HasSubstr("Windows forbids the name")) << name;
  EXPECT_EQ(disk->list(path())->size(), 1U);
}

TEST_F(OnWindows, APathMayBeLongerThan260Characters) {
  const std::string inside = fmt::format("{0}/{0}/{0}/é.arc", std::string(100, 'x'));
  EXPECT_EQ(save_new(inside), "");
  EXPECT_EQ(load()->file({0, inside})->bytes(), "# new\n");
  EXPECT_TRUE(disk->remove(path(inside)));
  for (std::string_view at = folder_of(inside); !at.empty(); at = folder_of(at))
    EXPECT_TRUE(disk->remove_empty_folder(path(at)));
}

TEST_F(OnWindows, AnEditReplacesTheFileAndKeepsItsLineEnds) {
  const Disk::Stamp before = disk->stat(path("monster/orc.arc"))->stamp;
  EXPECT_THAT(run({"set", "orc", "hp=5", "--dry-run"}), HasSubstr("\n-hp 4\r\n+hp 5\r\n"));
  run({"set", "orc", "hp=5", "--write"});
  EXPECT_EQ(orc(), replace_all(kOrc, "hp 4", "hp 5"));
  EXPECT_NE(disk->stat(path("monster/orc.arc"))->stamp, before);
  EXPECT_EQ(disk->list(path("monster"))->size(), 1U);
}

TEST_F(OnWindows, ArgumentsArriveAsTheyWereGiven) {
  run({"set", "orc", "name", R"(龍 "a\" *\)", "--write"});
  EXPECT_THAT(orc(), HasSubstr("name 龍 \"a\\\" *\\\r\n"));
}

TEST_F(OnWindows, APathInTheContentMayHaveBackslashes) {
  run({"move", "orc", R"(monster\wild\örk.arc)", "--write"});
  EXPECT_EQ(folder.read("Örk 龍/monster/wild/örk.arc"), kOrc);
}

TEST_F(OnWindows, AReadOnlyFileIsProtected) {
  const std::wstring file = *native_path(path("monster/orc.arc"));
  SetFileAttributesW(file.c_str(), FILE_ATTRIBUTE_READONLY);
  EXPECT_EQ(disk->stat(path("monster/orc.arc"))->permissions, 0444U);
  EXPECT_THAT(run({"set", "orc", "hp=5", "--write"}), testing::StartsWith("failed"));
  EXPECT_EQ(orc(), kOrc);
  SetFileAttributesW(file.c_str(), FILE_ATTRIBUTE_NORMAL);
}

TEST_F(OnWindows, AFileThatAnotherProgramHoldsStaysWhole) {
  const Handle held = owned(CreateFileW(native_path(path("monster/orc.arc"))->c_str(), GENERIC_READ,
                                        FILE_SHARE_READ, nullptr, OPEN_EXISTING, 0, nullptr));
  ASSERT_TRUE(disk->create(path("new"), "new", std::nullopt));
  EXPECT_THAT(disk->rename(path("new"), path("monster/orc.arc")).error().message,
              HasSubstr("another program may have it open"));
  EXPECT_EQ(orc(), kOrc);
}

TEST_F(OnWindows, ALockIsSharedOrExclusiveHoweverThePathIsSpelt) {
  const auto take = [&](const char* name, Disk::Sharing sharing) {
    return *disk->lock(path(name), sharing);
  };
  Disk::Lock held = take("monster", Disk::Sharing::shared);
  EXPECT_TRUE(take("monster", Disk::Sharing::shared));
  EXPECT_FALSE(take("MONSTER", Disk::Sharing::exclusive));
  held.reset();
  held = take("monster", Disk::Sharing::exclusive);
  EXPECT_TRUE(held);
  EXPECT_FALSE(take("Monster", Disk::Sharing::shared));
  EXPECT_FALSE(take("Monster", Disk::Sharing::exclusive));
}

TEST_F(OnWindows, AnotherProcessWaitsForTheLockAndAWatchCanEndIt) {
  const Result<FolderLocks> locks = lock_folders(*disk, {{path()}});
  int looks = 0;
  const std::string said =
      run({"set", "orc", "hp=5", "--write"}, [&](std::string_view) { return ++looks < 30; });
  EXPECT_THAT(said, testing::StartsWith("failed"));
  EXPECT_GE(looks, 30);
  EXPECT_EQ(orc(), kOrc);
}

TEST_F(OnWindows, UnsavedWorkIsRecoveredOnceItsOwnerHasGone) {
  const SnapshotPtr tree = load();
  const Change change = Change().replace(*tree->file({0, "monster/orc.arc"}), {0, 0}, "#\r\n");
  const FileDeltas unsaved = compare_files(*tree, **apply_change(tree, change));
  ASSERT_THAT(state_folder_of_user(), testing::EndsWith("/AppData/Local/arcsmith"));
  SetEnvironmentVariableW(L"XDG_STATE_HOME", to_utf16(folder.path("state")).c_str());
  {
    RecoveryFile file(*disk, state_folder_of_user());
    EXPECT_TRUE(file.write(*work_to_keep(*disk, *tree, unsaved, "An edit")));
    EXPECT_TRUE(find_orphans(*disk, state_folder_of_user()).found.empty());
  }
  run({"recover", "--write"});
  SetEnvironmentVariableW(L"XDG_STATE_HOME", nullptr);
  EXPECT_EQ(orc(), std::string("#\r\n") + kOrc);
}

TEST_F(OnWindows, TheSiteIsWrittenAndWrittenAgain) {
  const std::string out = replace_all(folder.path("wiki 龍"), "/", "\\");
  for (int time = 0; time < 2; ++time)
    EXPECT_THAT(run({"site", "--out", out}), testing::Not(testing::StartsWith("failed")));
  EXPECT_THAT(folder.read("wiki 龍/index.html"), HasSubstr("</html>"));
}

TEST_F(OnWindows, TheLanguageServerCountsBytesAsTheyAre) {
  std::string input;
  for (const std::string& rest :
       {R"("id":1,"method":"initialize","params":{"capabilities":{},"rootUri":")" +
            uri_of_path(path()) + "\"}",
        std::string(R"("id":2,"method":"shutdown")"), std::string(R"("method":"exit")")}) {
    const std::string body = "{\"jsonrpc\":\"2.0\",\r\n" + rest + "}";
    input += fmt::format("Content-Length: {}\r\n\r\n{}", body.size(), body);
  }
  const Result<std::string> said = run_program({program_beside("arcsmith"), "lsp"}, input);
  ASSERT_TRUE(said) << said.error().message;
  EXPECT_THAT(*said, HasSubstr("\r\n\r\n{"));
  EXPECT_THAT(*said, HasSubstr("hoverProvider"));
}

TEST_F(OnWindows, AProgramThatIsMissingOrFailsIsNamed) {
  EXPECT_EQ(run_program({"no-such-program"}).error().message,
            "cannot run no-such-program: No such file or directory");
  EXPECT_THAT(run({"shwo"}), HasSubstr("'shwo' is not a command"));
}

}  // namespace
}  // namespace arcsmith
