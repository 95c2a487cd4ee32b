#include "workspace/save.hpp"

#include <gmock/gmock.h>

#include "tests/support/fixture.hpp"
#include "workspace/workspace.hpp"

namespace arcsmith {
namespace {

// Two files edited, and a third moved.
class PendingSave {
 public:
  using Cause = SaveOutcome::Failure::Cause;
  using Files = std::map<std::string, MemoryDisk::Stored>;

  PendingSave() {
    const Snapshot& tree = *workspace.current();
    Change change;
    for (const char* path : {"a.arc", "x/b.arc"})
      change.replace(*tree.file({0, path}), {0, 3}, "new");
    change.remove(*tree.file({0, "c.arc"})).create({0, "y/c.arc"}, Format::archetypes, "moved");
    EXPECT_TRUE(workspace.apply(change));
  }

  static Files all_saved() {
    return {{"/tree/a.arc", {"new a"}}, {"/tree/x/b.arc", {"new b"}}, {"/tree/y/c.arc", {"moved"}}};
  }

  SaveOutcome save() {
    SaveOutcome outcome = save_files(folder.disk, *workspace.current(), workspace.unsaved());
    workspace.note_on_disk(outcome.written);
    return outcome;
  }

  // The message, if the save fails for this one cause and touches nothing.
  std::string refusal(Cause cause) {
    const Files before = folder.disk.files;
    const SaveOutcome outcome = save();
    const bool refused = outcome.failures.size() == 1 && outcome.failures[0].cause == cause &&
                         folder.disk.files == before && workspace.unsaved().size() == 4;
    return refused ? outcome.failures[0].message : "not refused as expected";
  }

  Fixture folder{{"a.arc", "old a"}, {"x/b.arc", "old b"}, {"c.arc", "moved"}};
  Workspace workspace{folder.load()};
};

TEST(Saving, WritesCreatesAndRemovesAndLeavesNothingElse) {
  PendingSave pending;
  EXPECT_TRUE(pending.save().failures.empty());
  EXPECT_EQ(pending.folder.disk.files, PendingSave::all_saved());
  EXPECT_TRUE(pending.workspace.unsaved().empty());
}

TEST(Saving, RefusesAWriteProtectedFile) {
  for (const std::string path : {"x/b.arc", "c.arc"}) {
    PendingSave pending;
    pending.folder.disk.files["/tree/" + path].permissions = 0444;
    EXPECT_EQ(pending.refusal(PendingSave::Cause::write_protected), path + " is write-protected");
  }
}

TEST(Saving, RefusesAFileThatWasChangedOrCreatedOutside) {
  for (const std::string path : {"x/b.arc", "c.arc", "y/c.arc"}) {
    PendingSave pending;
    pending.folder.write(path, "their");
    EXPECT_EQ(pending.refusal(PendingSave::Cause::changed_outside),
              path + " was changed by another program");
  }
}

TEST(Saving, RefusesAFileThatWasDeletedOutside) {
  PendingSave pending;
  pending.folder.disk.files.erase("/tree/a.arc");
  EXPECT_EQ(pending.refusal(PendingSave::Cause::changed_outside),
            "a.arc was deleted by another program");
}

TEST(Saving, RefusesAFileThatAnotherSaveHasLocked) {
  PendingSave pending;
  pending.folder.write("x/.b.arc.arcsmith-tmp", "theirs");
  EXPECT_THAT(pending.refusal(PendingSave::Cause::locked),
              testing::HasSubstr("read /tree/x/.b.arc.arcsmith-tmp and then"));
}

TEST(Saving, NoticesAWriteThatComesWhileItStages) {
  PendingSave pending;
  pending.folder.disk.should_fail = [&](std::string_view call, const std::string& path) {
    if (call == "create" && path.starts_with("/tree/y/")) pending.folder.write("a.arc", "their");
    return false;
  };
  EXPECT_TRUE(pending.save().written.empty());
  EXPECT_EQ(pending.folder.on_disk("a.arc"), "their");
}

TEST(Saving, CanOverwriteAnOutsideChangeOnceItIsNoted) {
  PendingSave pending;
  pending.folder.write("a.arc", "their");
  Workspace& workspace = pending.workspace;
  workspace.note_on_disk({{workspace.unsaved()[0].before, pending.save().failures.at(0).theirs}});
  EXPECT_TRUE(pending.save().failures.empty());
  EXPECT_EQ(pending.folder.disk.files, PendingSave::all_saved());
}

TEST(Saving, FindingTheSameEditOnDiskIsNoConflict) {
  PendingSave pending;
  pending.folder.write("a.arc", "new a");
  pending.folder.disk.files.erase("/tree/c.arc");
  EXPECT_TRUE(pending.save().failures.empty());
  EXPECT_EQ(pending.folder.disk.files, PendingSave::all_saved());
  EXPECT_TRUE(pending.workspace.unsaved().empty());
}

TEST(Saving, AMovedFileKeepsItsPermissions) {
  PendingSave pending;
  pending.folder.disk.files["/tree/c.arc"].permissions = 0660;
  EXPECT_TRUE(pending.save().failures.empty());
  EXPECT_EQ(pending.folder.disk.files.at("/tree/y/c.arc").permissions, 0660U);
}

TEST(Saving, DoesNotDeleteAFileThatAnotherSaveIsWriting) {
  PendingSave pending;
  pending.folder.write(".c.arc.arcsmith-tmp", "theirs");
  EXPECT_THAT(pending.refusal(PendingSave::Cause::locked),
              testing::StartsWith("c.arc is in a save"));
}

}  // namespace
}  // namespace arcsmith
