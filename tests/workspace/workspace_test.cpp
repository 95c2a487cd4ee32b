#include "workspace/workspace.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/support/fixture.hpp"
#include "tests/support/random_content.hpp"
#include "workspace/save.hpp"

namespace arcsmith {
namespace {

Change rewriting(const Snapshot& tree, const std::string& path, std::string_view bytes) {
  const File& file = *tree.file({0, path});
  return Change("Rewrite " + path).edit(file, {splice_between(file.bytes(), bytes)});
}

// Every file's bytes, and where each name is defined.
std::string snapshot_in_full(const Snapshot& tree) {
  std::string text;
  for (const FilePtr& file : tree.files()) text += file->path() + "\n" + file->bytes() + "\n";
  for (const Kind kind :
       {Kind::archetype, Kind::list, Kind::animation, Kind::face, Kind::artifact, Kind::material}) {
    for (const std::string_view name : tree.names(kind)) {
      for (const Record record : tree.definitions(kind, name)) {
        text += fmt::format("{} {} {}\n", name, record.file->path(), record.index);
      }
    }
  }
  return text + fmt::format("{} {}", tree.materials().size(), tree.face_sets().size());
}

class WorkspaceOfTwoFiles : public testing::Test {
 protected:
  const Snapshot& tree() const { return *workspace.current(); }
  const std::string& bytes(const std::string& path) const {
    return tree().file({0, path})->bytes();
  }
  void rewrite(const std::string& path, std::string_view text, uint64_t gesture = 0) {
    ASSERT_TRUE(workspace.apply(rewriting(tree(), path, text), gesture));
  }
  std::string refusal_of(const Change& change) {
    const SnapshotPtr before = workspace.current();
    const Result<> applied = workspace.apply(change);
    return applied || workspace.current() != before ? "not refused" : applied.error().message;
  }

  Fixture folder{{"a.arc", "# a\n"}, {"b.arc", "# b\n"}};
  Workspace workspace{folder.load()};
};

TEST_F(WorkspaceOfTwoFiles, AChangeOfSeveralFilesIsOneStep) {
  Change change = rewriting(tree(), "a.arc", "Object a\nend\n");
  change.remove(*tree().file({0, "b.arc"}))
      .create({0, "x/c.arc"}, Format::archetypes, "Object c\nend\n");
  const std::string before = snapshot_in_full(tree());
  ASSERT_TRUE(workspace.apply(change, 0, 7));
  const std::string after = snapshot_in_full(tree());
  EXPECT_THAT(tree().names(Kind::archetype), testing::ElementsAre("a", "c"));
  EXPECT_EQ(workspace.unsaved().size(), 3U);
  ASSERT_EQ(workspace.done().size(), 1U);
  EXPECT_EQ(workspace.done()[0].label, "Rewrite a.arc");
  EXPECT_EQ(std::any_cast<int>(workspace.done()[0].place), 7);

  workspace.undo();
  EXPECT_EQ(snapshot_in_full(tree()), before);
  EXPECT_TRUE(workspace.unsaved().empty());
  workspace.redo();
  EXPECT_EQ(snapshot_in_full(tree()), after);
}

TEST_F(WorkspaceOfTwoFiles, AChangeOfNoByteIsNoStep) {
  const SnapshotPtr before = workspace.current();
  rewrite("a.arc", "# a\n");
  workspace.undo();
  workspace.redo();
  EXPECT_EQ(workspace.current(), before);
  EXPECT_TRUE(workspace.done().empty());
}

TEST_F(WorkspaceOfTwoFiles, AChangeAppliesWholeOrNotAtAll) {
  const FilePtr stale = tree().file({0, "b.arc"});
  rewrite("b.arc", "# new\n");
  const File& b = *tree().file({0, "b.arc"});
  const auto good = [&] { return rewriting(tree(), "a.arc", "# changed\n"); };
  EXPECT_EQ(refusal_of(good().replace(*stale, {0, 1}, "")),
            "b.arc has changed since this edit was prepared");
  EXPECT_EQ(refusal_of(good().replace(b, {0, 2}, "").replace(b, {1, 3}, "")),
            "b.arc: two edits overlap");
  EXPECT_EQ(refusal_of(good().replace(b, {0, 1}, "").remove(b)), "b.arc: two edits overlap");
  EXPECT_EQ(refusal_of(good().replace(b, {0, 99}, "")), "b.arc: an edit lies outside the file");
  EXPECT_EQ(refusal_of(good().create({0, "b.arc"}, Format::archetypes, "")),
            "b.arc exists already");
  EXPECT_EQ(refusal_of(good().create({1, "c.arc"}, Format::archetypes, "")),
            "c.arc is in no open folder");
}

TEST_F(WorkspaceOfTwoFiles, ANewFileMustBeWhereTheServerReads) {
  for (const char* path :
       {"../c.arc", "/c.arc", "x//c.arc", ".c.arc", "dev/c.arc", "x/trashbin/c.arc"}) {
    EXPECT_THAT(refusal_of(Change().create({0, path}, Format::archetypes, "")),
                testing::HasSubstr("is not a path inside the folder"))
        << path;
  }
}

TEST_F(WorkspaceOfTwoFiles, TheEditsOfOneGestureShareAStepThatVanishesIfTheyCancelOut) {
  rewrite("b.arc", "1", 1);
  rewrite("a.arc", "4", 2);
  rewrite("a.arc", "42", 2);
  EXPECT_EQ(workspace.done().size(), 2U);
  rewrite("a.arc", "# a\n", 2);
  EXPECT_EQ(workspace.done().size(), 1U);
  EXPECT_FALSE(workspace.is_unsaved({0, "a.arc"}));
  EXPECT_TRUE(workspace.is_unsaved({0, "b.arc"}));
}

TEST_F(WorkspaceOfTwoFiles, CancellingTakesBackOnlyTheLastGesture) {
  rewrite("b.arc", "1", 1);
  rewrite("a.arc", "4", 2);
  workspace.cancel(1);
  EXPECT_EQ(workspace.done().size(), 2U);
  workspace.cancel(2);
  workspace.redo();
  EXPECT_EQ(bytes("a.arc"), "# a\n");
  EXPECT_EQ(bytes("b.arc"), "1");
  EXPECT_EQ(workspace.done().size(), 1U);
}

TEST_F(WorkspaceOfTwoFiles, ANewEditDropsWhatWasUndone) {
  rewrite("a.arc", "1");
  workspace.undo();
  rewrite("b.arc", "2");
  workspace.redo();
  EXPECT_EQ(bytes("a.arc"), "# a\n");
}

TEST_F(WorkspaceOfTwoFiles, UndoingPastASaveMakesTheFileUnsavedAgain) {
  rewrite("a.arc", "1", 1);
  workspace.note_on_disk(save_files(folder.disk, tree(), workspace.unsaved()).written);
  EXPECT_TRUE(workspace.unsaved().empty());
  rewrite("a.arc", "12", 1);
  workspace.undo();
  EXPECT_TRUE(workspace.unsaved().empty());
  workspace.undo();
  EXPECT_EQ(bytes("a.arc"), "# a\n");
  EXPECT_TRUE(workspace.is_unsaved({0, "a.arc"}));
}

TEST_F(WorkspaceOfTwoFiles, RevertingIsAStepBackToTheDisk) {
  const std::string on_disk = snapshot_in_full(tree());
  rewrite("a.arc", "1");
  ASSERT_TRUE(workspace.apply(
      Change().remove(*tree().file({0, "b.arc"})).create({0, "c.arc"}, Format::archetypes, "")));
  ASSERT_TRUE(workspace.apply(revert_files(workspace.unsaved())));
  EXPECT_EQ(snapshot_in_full(tree()), on_disk);
  workspace.undo();
  EXPECT_EQ(bytes("a.arc"), "1");
}

TEST_F(WorkspaceOfTwoFiles, AnotherWorkspaceOnTheSameSnapshotIsUntouched) {
  const Workspace other(workspace.current());
  rewrite("a.arc", "1");
  EXPECT_EQ(other.current()->file({0, "a.arc"})->bytes(), "# a\n");
}

// Creates, removes or splices a file, in either layer.
Change random_change(RandomContent& random, const Snapshot& tree) {
  const auto layer = static_cast<int>(random.below(2));
  const Origin origin{
      layer, random.one_of({"a.arc", "B.arc", "x/a.arc", "x-y/a.arc", "x/y/a.trs", "treasures",
                            "a.face", "artifacts", "materials", "image_info"})};
  const FilePtr file = tree.file(origin);
  if (!file) return Change().create(origin, format_of(origin.path).value(), random.jumble(20));
  if (random.below(4) == 0) return Change().remove(*file);
  const auto begin = static_cast<uint32_t>(random.below(file->bytes().size() + 1));
  const auto size = static_cast<uint32_t>(random.below(file->bytes().size() - begin + 1));
  return Change().replace(*file, {begin, begin + size}, random.jumble(5));
}

TEST(AnyChanges, AreUndoneAndRedoneExactly) {
  RandomContent random(9);
  Workspace workspace(Fixture{{"/0/notes", ""}, {"/1/notes", ""}}.load({"/0", "/1"}));
  std::vector<std::string> history{snapshot_in_full(*workspace.current())};
  for (int round = 0; round < 150; ++round) {
    const uint64_t gesture = random.below(3);
    ASSERT_TRUE(workspace.apply(random_change(random, *workspace.current()), gesture));
    history.resize(workspace.done().size() + 1);
    history.back() = snapshot_in_full(*workspace.current());
  }
  while (!workspace.done().empty()) {
    workspace.undo();
    ASSERT_EQ(snapshot_in_full(*workspace.current()), history[workspace.done().size()]);
  }
  EXPECT_TRUE(workspace.unsaved().empty());
  while (!workspace.undone().empty()) workspace.redo();
  EXPECT_EQ(snapshot_in_full(*workspace.current()), history.back());
}

TEST(AnyChanges, LeaveASnapshotThatAnswersLikeAFreshOne) {
  RandomContent random(10);
  Fixture folders{{"/0/notes", ""}, {"/1/notes", ""}};
  Workspace workspace(folders.load({"/0", "/1"}));
  for (int round = 0; round < 100; ++round) {
    ASSERT_TRUE(workspace.apply(random_change(random, *workspace.current())));
    if (random.below(4) == 0) workspace.undo();
    if (random.below(2) == 0) continue;
    workspace.note_on_disk(
        save_files(folders.disk, *workspace.current(), workspace.unsaved()).written);
    ASSERT_TRUE(workspace.unsaved().empty());
    ASSERT_EQ(snapshot_in_full(*workspace.current()),
              snapshot_in_full(*folders.load({"/0", "/1"})));
  }
}

// Such edits share the table of names with the snapshot before, up to some number of files.
TEST(EditsOfValues, LeaveASnapshotThatAnswersLikeAFreshOne) {
  constexpr size_t kFiles = 50;
  Fixture folder;
  const auto path_of = [](size_t number) { return fmt::format("{}.arc", number); };
  const auto text_of = [](size_t number, int round) {
    return fmt::format("#{}\nObject own{}\nend\nObject shared\nend\n", std::string(round, '-'),
                       number);
  };
  for (size_t number = 0; number < kFiles; ++number)
    folder.write(path_of(number), text_of(number, 0));
  RandomContent random(11);
  SnapshotPtr tree = folder.load();
  for (int round = 1; round < 150; ++round) {
    const size_t number = random.below(kFiles);
    const std::string text = text_of(round % 70 == 0 ? kFiles + round : number, round);
    tree = *apply_change(tree, rewriting(*tree, path_of(number), text));
    folder.write(path_of(number), text);
    ASSERT_EQ(snapshot_in_full(*tree), snapshot_in_full(*folder.load()));
    for (const auto& [name, record] : tree->all(Kind::archetype)) {
      ASSERT_EQ(record.file, tree->file(record.file->origin()).get());
      ASSERT_EQ(name.data(), record.object_name().data());
    }
  }
}

}  // namespace
}  // namespace arcsmith
