#include <gtest/gtest.h>

#include <numeric>
#include <thread>

#include "base/job.hpp"
#include "checks/check_tree.hpp"
#include "editor/safekeeping/disk_thread.hpp"
#include "edits/fields/set_field.hpp"
#include "game/loot/simulate.hpp"
#include "tests/fuzz/sample_world.hpp"
#include "tests/support/memory_disk.hpp"
#include "workspace/save.hpp"
#include "workspace/scanner.hpp"
#include "workspace/workspace.hpp"

// Threads at work as in the editor, for ThreadSanitizer to watch.
namespace arcsmith {
namespace {

template <typename Value>
Value awaited(Job<Value>& job) {
  while (!job.poll()) std::this_thread::yield();
  return *job.result();
}

std::vector<LootSample::Statistic> rolled_hoard(const Snapshot& tree, const Effort& effort) {
  LootCompiler compiler(tree);
  const LootCase hoard{.name = "hoard", .rolls = 2000, .options = {.keeps = kCountsAllThatIsMade}};
  const Result<LootSample> sample =
      simulate_each(compiler, {&hoard, 1}, effort, Gathered::statistics).front();
  return sample ? sample->statistics : std::vector<LootSample::Statistic>();
}

TEST(Threads, JobsReadSnapshotsWhileEditsMakeNewOnes) {
  Workspace workspace(sample_world());
  Job<size_t> check;
  Job<std::vector<LootSample::Statistic>> rolls;
  for (int value = 1; value <= 12; ++value) {
    const Snapshot& now = *workspace.current();
    const Record amber = now.find(Kind::archetype, "amber");
    ASSERT_TRUE(workspace.apply(*set_field(now, amber, "value", std::to_string(value))));
    if (value % 4 == 0) workspace.undo();
    const SnapshotPtr tree = workspace.current();
    check.start([tree](Progress& progress) { return check_tree(*tree, {}, &progress).size(); },
                [] {});
    rolls.start([tree](Progress& progress) { return rolled_hoard(*tree, {progress, 3}); }, [] {});
    EXPECT_LE(rolls.progress()->fraction, 1);
  }
  Progress progress;
  EXPECT_EQ(awaited(check), check_tree(*workspace.current(), {}).size());
  EXPECT_EQ(awaited(rolls), rolled_hoard(*workspace.current(), {progress, 1}));
  EXPECT_FALSE(rolls.result()->empty());
}

TEST(Threads, ShareOutWholeCasesWithTheResultsOfOne) {
  const std::vector<LootCase> lists =
      all_cases(*sample_world(), {.rolls = 50, .options = {.keeps = kCountsAllThatIsMade}});
  std::vector<LootCase> cases;
  while (cases.size() < 64) cases.insert(cases.end(), lists.begin(), lists.end());
  Progress progress;
  LootCompiler compiler(*sample_world());
  const auto shared = simulate_each(compiler, cases, {progress, 4});
  const auto alone = simulate_each(compiler, cases, {progress, 1});
  for (size_t i = 0; i < cases.size(); ++i) {
    ASSERT_TRUE(shared[i] && alone[i]);
    EXPECT_EQ(shared[i]->histograms, alone[i]->histograms);
  }
}

TEST(Threads, SavesAndScansRunBesideEdits) {
  MemoryDisk disk;
  disk.files["/tree/a.arc"].bytes = "Object a\nhp 0\nend\n";
  SnapshotPtr on_disk = *load_snapshot(disk, {{"/tree"}});
  Workspace workspace(on_disk);
  Scanner scanner(disk, on_disk);
  DiskThread thread(
      true, [] {}, [] { return DiskThread::Reply(); });
  for (int hp = 1; hp <= 50; ++hp) {
    const Snapshot& now = *workspace.current();
    ASSERT_TRUE(
        workspace.apply(*set_field(now, now.find(Kind::archetype, "a"), "hp", std::to_string(hp))));
    thread.post([&, tree = workspace.current()]() -> DiskThread::Reply {
      const FileDeltas written = save_files(disk, *tree, compare_files(*on_disk, *tree)).written;
      on_disk = tree;
      scanner.note_on_disk(written);
      EXPECT_TRUE(scanner.scan().empty());
      return [&, written] { workspace.note_on_disk(written); };
    });
    thread.run_replies();
  }
  thread.wait();
  thread.run_replies();
  EXPECT_TRUE(workspace.unsaved().empty());
  EXPECT_EQ(disk.files["/tree/a.arc"].bytes, "Object a\nhp 50\nend\n");
}

TEST(Threads, TheDiskThreadWorksAndRepliesInOrder) {
  std::vector<int> done;  // Only the disk thread's, until it is waited for.
  std::vector<int> replies;
  std::atomic<bool> routine_ran = false;
  DiskThread thread(
      true, [] {},
      [&] {
        routine_ran = !done.empty();
        return DiskThread::Reply();
      });
  std::vector<int> numbers(200);
  std::iota(numbers.begin(), numbers.end(), 0);
  for (const int number : numbers) {
    thread.post([&, number]() -> DiskThread::Reply {
      done.push_back(number);
      return [&, number] { replies.push_back(number); };
    });
    thread.run_replies();
  }
  while (!routine_ran) std::this_thread::sleep_for(std::chrono::milliseconds(10));
  thread.wait();
  thread.run_replies();
  EXPECT_EQ(done, numbers);
  EXPECT_EQ(replies, numbers);
}

}  // namespace
}  // namespace arcsmith
