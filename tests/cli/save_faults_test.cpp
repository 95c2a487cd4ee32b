// Fails the Nth call of the disk for every N, in a save and in its recovery.

#include <gmock/gmock.h>

#include <array>
#include <sstream>

#include "cli/core/write_change.hpp"
#include "tests/support/unreliable_save.hpp"

namespace arcsmith {
namespace {

// Nothing that is unsynced is lost, as in a kill; all of it; and some mixtures.
constexpr std::array<uint64_t, 6> kLosses = {0,
                                             ~uint64_t{0},
                                             0x5555555555555555,
                                             0xAAAAAAAAAAAAAAAA,
                                             0x3333333333333333,
                                             0xCCCCCCCCCCCCCCCC};

class FaultyCommand : public UnreliableSave {
 public:
  Exit save() {
    std::ostringstream out;
    const Console console{
        {out, false, Style()}, {printed, false, Style()}, tree.disk, Fixture::kStateFolder};
    Arguments arguments;
    arguments.add("--write", {"true"}, "");
    return write_change(arguments, console, loaded, edit_of(*loaded)).exit;
  }

  bool has_recovery_file() const { return tree.disk.files.contains("/state/arcsmith/1.recovery"); }

  void expect_recovery_to_finish() {
    EXPECT_EQ(damage(), "");
    // A save that has left any trace must be one that can be finished.
    const bool has_begun = has_recovery_file() || content() != all_old();
    const Fixture::Output recovered = tree.run("recover --write");
    EXPECT_EQ(recovered.status, 0) << recovered.err;
    EXPECT_EQ(content(), has_begun ? all_new() : all_old());
    EXPECT_FALSE(has_recovery_file());
  }

  SnapshotPtr loaded = tree.load();
  std::ostringstream printed;
};

TEST(SaveFaults, AnErrorInAnyCallIsReportedAndLosesNothing) {
  int number = 1;
  for (;; ++number) {
    SCOPED_TRACE(number);
    FaultyCommand command;
    command.fail_call(number);
    const Exit exit = command.save();
    if (!command.has_failed()) break;
    command.restart(0);
    const std::string printed = command.printed.str();
    if (exit == Exit::fine) {
      EXPECT_EQ(command.content(), UnreliableSave::all_new());
    } else if (command.has_recovery_file()) {
      EXPECT_THAT(printed, testing::HasSubstr("run 'arcsmith recover 1 --write'"));
    } else {
      EXPECT_THAT(printed, testing::HasSubstr("Input/output error"));
      EXPECT_THAT(printed, testing::HasSubstr("Nothing was written"));
      EXPECT_EQ(command.content(), UnreliableSave::all_old());
    }
    command.expect_recovery_to_finish();
  }
  EXPECT_GT(number, 80);
}

TEST(SaveFaults, ACrashInAnyCallCanBeRecovered) {
  for (const uint64_t lost : kLosses) {
    for (int number = 1;; ++number) {
      SCOPED_TRACE(testing::Message() << "call " << number << ", lost " << lost);
      FaultyCommand command;
      command.crash_at_call(number);
      const Exit exit = command.save();
      const bool has_crashed = command.has_failed();
      command.restart(lost);
      if (exit == Exit::fine) {
        EXPECT_EQ(command.content(), UnreliableSave::all_new());
      }
      command.expect_recovery_to_finish();
      if (!has_crashed) break;
    }
  }
}

// Leaves a save that has renamed some files and not others.
void crash_among_renames(FaultyCommand& command) {
  static const int number = [] {
    for (int call = 1;; ++call) {
      FaultyCommand trial;
      trial.crash_at_call(call);
      trial.save();
      if (trial.tree.on_disk("x/b.arc") == "# new b\r\n") return call;
    }
  }();
  command.crash_at_call(number);
  command.save();
  command.restart(0);
}

TEST(SaveFaults, RecoveringCanItselfFailOrCrashInAnyCall) {
  for (const bool crashes : {false, true}) {
    for (int number = 1;; ++number) {
      SCOPED_TRACE(testing::Message() << "call " << number << ", crashes " << crashes);
      FaultyCommand command;
      crash_among_renames(command);
      crashes ? command.crash_at_call(number) : command.fail_call(number);
      command.tree.run("recover --write");
      const bool has_failed = command.has_failed();
      command.restart(crashes ? kLosses.at(number % kLosses.size()) : 0);
      command.expect_recovery_to_finish();
      if (!has_failed) break;
    }
  }
}

TEST(SaveFaults, WithoutARecoveryFileAMovedRecordStaysInItsTemporary) {
  Fixture tree{{"a.arc", "Object eel\nend\nObject orc\nend\n"}, {"b.arc", "Object bat\nend\n"}};
  tree.disk.should_fail = [](std::string_view call, const std::string& path) {
    return path.starts_with(Fixture::kStateFolder) ||
           (call == "rename" && path.find("b.arc") != std::string::npos);
  };
  const Fixture::Output moved = tree.run("move orc b.arc --write");
  EXPECT_EQ(moved.status, 2);
  EXPECT_THAT(moved.err,
              testing::HasSubstr("error; its new bytes are in /tree/.b.arc.arcsmith-tmp"));
  EXPECT_THAT(tree.on_disk(".b.arc.arcsmith-tmp"), testing::HasSubstr("Object orc"));
}

TEST(SaveFaults, DiscardingRemovesTheTemporariesAndNothingElse) {
  FaultyCommand command;
  crash_among_renames(command);
  UnreliableSave::Files expected = command.content();
  EXPECT_GT(std::erase_if(expected, [](const auto& file) { return file.first.ends_with("-tmp"); }),
            0U);
  const std::string recovery = std::string(Fixture::kStateFolder) + "/1.recovery";
  expected[recovery + ".old"] = command.tree.disk.files.at(recovery);
  EXPECT_EQ(command.tree.run("recover --discard").status, 0);
  EXPECT_EQ(command.tree.disk.files, expected);
}

}  // namespace
}  // namespace arcsmith
