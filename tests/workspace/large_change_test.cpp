#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <utility>

#include "tests/support/small_world.hpp"
#include "workspace/recovery/recovery_file.hpp"
#include "workspace/save.hpp"
#include "workspace/workspace.hpp"
#include "world/names/uses.hpp"

namespace arcsmith {
namespace {

// Maps that are so large that an edit of all of them defers the last few.
class LargeChange : public testing::Test {
 protected:
  static constexpr int kMaps = 7;

  LargeChange() {
    for (int map = 0; map < kMaps; ++map) world.write(path_of(map), map_with(1));
  }

  static std::string path_of(int map) { return fmt::format("/maps/room{}", map); }
  static std::string map_with(int difficulty) {
    std::string bytes =
        fmt::format("arch map\nwidth 6\nheight 6\ndifficulty {}\nend\n", difficulty);
    for (int line = 0; line < 100; ++line) bytes += std::string(10'000, '#') + "\n";
    return bytes + "arch newt\nend\n";
  }
  static Change to_difficulty(const Snapshot& tree, int difficulty) {
    Change change;
    for (const auto& [name, map] : tree.winners(Kind::map)) {
      const FilePtr file = File::assembled(map.file->shared_from_this());
      change.replace(*map.file, file->map_header().find(file->bytes(), "difficulty")->value,
                     std::to_string(difficulty));
    }
    return change;
  }
  static int64_t count_deferred(const Snapshot& tree) {
    return std::ranges::count_if(tree.files(), &File::is_deferred);
  }

  SmallWorld world;
};

TEST_F(LargeChange, IsSavedAndKeptForRecoveryWithoutHoldingItsBytes) {
  const SnapshotPtr before = world.open();
  const SnapshotPtr after = *apply_change(before, to_difficulty(*before, 7));
  const FileDeltas files = compare_files(*before, *after);
  ASSERT_EQ(files.size(), size_t{kMaps});
  RecoveryFile recovery(world.disk, Fixture::kStateFolder);
  ASSERT_TRUE(recovery.write(*work_to_keep(world.disk, *after, files, "")));
  const auto kept =
      parse_recovery(world.on_disk(fmt::format("{}/1.recovery", Fixture::kStateFolder)));
  ASSERT_TRUE(kept);
  EXPECT_TRUE(kept->folders.back().entries.back().now == SharedBytes(map_with(7)));
  EXPECT_TRUE(save_files(world.disk, *after, files).failures.empty());
  for (int map = 0; map < kMaps; ++map) EXPECT_TRUE(world.on_disk(path_of(map)) == map_with(7));
  EXPECT_EQ(count_deferred(*after), 2);
}

TEST_F(LargeChange, AnswersLikeAFreshLoadAfterSeveralEditsAndAnUndo) {
  Workspace workspace(world.open());
  for (const int difficulty : {2, 30, 400})
    ASSERT_TRUE(workspace.apply(to_difficulty(*workspace.current(), difficulty)));
  workspace.undo();
  const File& last = *workspace.current()->files().back();
  EXPECT_EQ(count_deferred(*workspace.current()), 2);
  EXPECT_EQ(last.size(), map_with(30).size());
  ASSERT_EQ(last.referred_names().size(), 1U);
  EXPECT_EQ(last.line_number(last.referred_names().front().name), 106);
  EXPECT_EQ(last.map_header().number(last.bytes(), "difficulty"), 30);
  EXPECT_TRUE(last.bytes() == map_with(30));
}

TEST_F(LargeChange, LetsGoOfTheOldMapOnceItHasItsBytes) {
  SnapshotPtr tree = world.open();
  const std::weak_ptr<const File> old = tree->files().back();
  tree = *apply_change(tree, to_difficulty(*tree, 7));
  const FilePtr edited = std::exchange(tree, nullptr)->files().back();
  EXPECT_FALSE(old.expired());
  EXPECT_TRUE(edited->bytes() == map_with(7));
  EXPECT_TRUE(old.expired());
}

TEST_F(LargeChange, IsSearchedWithoutHoldingTheMapsThatHaveNoUse) {
  const SnapshotPtr before = world.open();
  const SnapshotPtr after = *apply_change(before, to_difficulty(*before, 7));
  EXPECT_THAT(find_uses(*after, {Kind::archetype, "tinker"}), testing::IsEmpty());
  EXPECT_EQ(count_deferred(*after), 2);
  const std::vector<Use> uses = find_uses(*after, {Kind::archetype, "newt"});
  ASSERT_EQ(uses.size(), size_t{kMaps});
  EXPECT_EQ(uses.back().reference.file, after->files().back().get());
  EXPECT_EQ(line_of(uses.back().reference), "arch newt");
}

TEST_F(LargeChange, ThatChangesNoByteIsNone) {
  const SnapshotPtr before = world.open();
  EXPECT_EQ(*apply_change(before, to_difficulty(*before, 1)), before);
}

TEST_F(LargeChange, WarnsOnceOfANameThatNothingHas) {
  const Fixture::Output set =
      world.run_with_maps("set --kind object --where named:newt face lost.111 --force");
  EXPECT_THAT(set.out, testing::HasSubstr("+++ b/room6\n@@ -104,4 +104,5 @@"));
  ASSERT_THAT(set.err, testing::HasSubstr("no face is named"));
  EXPECT_EQ(set.err.find("no face is named"), set.err.rfind("no face is named"));
}

}  // namespace
}  // namespace arcsmith
