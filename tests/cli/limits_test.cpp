#include <fmt/core.h>
#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include <filesystem>

#include "base/input_limits.hpp"
#include "tests/support/child_process.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/tar_writer.hpp"
#include "tests/support/temporary_folder.hpp"

// The real program at its limits, under caps that end it if it hangs or swells.
namespace arcsmith {
namespace {

using testing::HasSubstr;

constexpr rlim_t kCapOnMemory = rlim_t{1} << 30U;
constexpr rlim_t kCapOnCpuSeconds = 60;

bool reserves_terabytes() {
#ifdef __has_feature
  return __has_feature(address_sanitizer);
#else
  return false;
#endif
}

std::string times_over(size_t count, std::string_view text) {
  std::string all;
  all.reserve(count * text.size());
  for (; count > 0; --count) all += text;
  return all;
}

std::string tar_of_one_member(const std::string& name, const std::string& bytes) {
  return tar_member(name, bytes) + tar_end();
}

class Limits : public testing::Test {
 protected:
  Limits() { write("good.arc", "Object good\nend\n"); }

  std::string path(const std::string& name) const { return folder_.path("tree/" + name); }
  void write(const std::string& name, std::string_view bytes) const {
    folder_.write("tree/" + name, bytes);
  }

  // All that it prints. It must end by itself.
  std::string run(const std::string& arguments) const {
    const std::string line = "cd '" + path("") + "' && XDG_STATE_HOME='" + folder_.path("state") +
                             "' exec '" + arcsmith_program() + "' " + arguments + " >../out 2>&1";
    ChildProcess child([&] {
      const rlimit memory{kCapOnMemory, kCapOnMemory};
      const rlimit time{kCapOnCpuSeconds, kCapOnCpuSeconds};
      if (!reserves_terabytes()) ::setrlimit(RLIMIT_DATA, &memory);
      ::setrlimit(RLIMIT_CPU, &time);
      return ::execl("/bin/sh", "sh", "-c", line.c_str(), nullptr);
    });
    EXPECT_THAT(child.wait(), testing::AnyOf(0, 1, 2)) << arguments;
    std::string out = folder_.read("out");
    EXPECT_THAT(out, testing::Not(HasSubstr("a fault in arcsmith")));
    return out;
  }

  // The message comes, and the rest of the folder is still read.
  void expect_refusal(const std::string& message) const {
    EXPECT_THAT(run("dump good"), testing::AllOf(HasSubstr(message), HasSubstr("\"good\"")));
  }

 private:
  TemporaryFolder folder_;
};

TEST_F(Limits, AHugeFileIsNotRead) {
  write("x.arc", "");
  std::filesystem::resize_file(path("x.arc"), uint64_t{8} << 30U);
  expect_refusal("x.arc: error: the file cannot be read: Larger than 256 MB");
}

TEST_F(Limits, ALargeFileIsNotParsed) {
  write("x.arc", "");
  std::filesystem::resize_file(path("x.arc"), (kMaxTextMegabytes << 20U) + 1);
  expect_refusal("the file is larger than 64 MB");
}

TEST_F(Limits, LinesAreLimitedInLength) {
  const auto with_line_of = [](size_t bytes) {
    return "Object x\n#" + std::string(bytes - 1, 'a') + "\nend\n";
  };
  write("x.arc", with_line_of(kMaxBytesInLine));
  EXPECT_THAT(run("dump x"), testing::Not(HasSubstr("error")));
  write("x.arc", with_line_of(kMaxBytesInLine + 1));
  expect_refusal("x.arc:2: error: the line is longer than 65536 bytes");
  EXPECT_THAT(run("check"), HasSubstr("the line is longer than 65536 bytes"));
}

TEST_F(Limits, LinesAreLimitedInNumber) {
  write("x.arc", std::string(kMaxLinesInFile + 1, '\n'));
  expect_refusal("the file has more than 5000000 lines");
}

TEST_F(Limits, RecordsAreLimitedInNumber) {
  write("x.arc", times_over(4'000'000, "Object a\n"));
  expect_refusal("the file holds more than 500000 records and mistakes");
}

TEST_F(Limits, InventoriesAreLimitedInDepth) {
  write("x.arc", "Object x\n" + times_over(20'000, "arch good\n") + times_over(20'001, "end\n"));
  EXPECT_THAT(run("show x"), HasSubstr("x.arc:11: error: inventories nest at most 9 deep"));
}

TEST_F(Limits, BranchesAreLimitedInDepth) {
  write("x.trs", "treasure x\n" + times_over(20'000, "arch good\nyes\n") + "arch good\n" +
                     times_over(20'001, "end\n"));
  EXPECT_THAT(run("odds x"), HasSubstr("branches nest more than 200 deep"));
}

TEST_F(Limits, RollsAreLimited) {
  write("x.trs", "treasure x\narch good\nend\n");
  EXPECT_THAT(run("loot x --rolls 1000000000001"), HasSubstr("from 1 to 1,000,000,000,000"));
}

TEST_F(Limits, ObjectsInARollAreLimited) {
  std::string lists = "treasure l9\narch good\nend\n";
  for (int level = 0; level < 9; ++level) {
    const std::string entry = fmt::format("list l{}\n", level + 1);
    lists += fmt::format("treasure l{}\n{}{}end\n", level, times_over(9, entry + "more\n"), entry);
  }
  write("x.trs", lists);
  for (const char* line : {"loot l0 --threads 2", "odds l0"})
    EXPECT_THAT(run(line), HasSubstr("can take more than 200000 entries"));
}

TEST_F(Limits, ALongMisspeltNameGetsItsGuess) {
  const std::string name(60'000, 'a');
  write("x.arc", "Object " + name + "b\nend\n");
  write("x.trs", "treasure x\narch " + name + "c\nend\n");
  EXPECT_NE(run("odds x").find("did you mean"), std::string::npos);
}

TEST_F(Limits, LinksInACircleEnd) {
  std::filesystem::create_directory_symlink(".", path("again"));
  std::filesystem::create_symlink("x.arc", path("x.arc"));
  expect_refusal("again: error: the folder cannot be read: The link leads in a circle");
  expect_refusal("x.arc: error: the file cannot be read: Too many levels of symbolic links");
}

TEST_F(Limits, ANamedPipeIsNotWaitedFor) {
  ASSERT_EQ(::mkfifo(path("x.arc").c_str(), 0600), 0);
  expect_refusal("x.arc: error: the file cannot be read: Not a regular file");
}

TEST_F(Limits, APngThatClaimsToBeHugeIsNotDecoded) {
  write("x.base.111.png", png_frame_of(0x7F000000, 0x7F000000));
  write("x.arc", "Object x\nface x.111\nend\n");
  EXPECT_THAT(run("check"), HasSubstr("4096 pixels"));
}

TEST_F(Limits, ATarMemberCannotLeadOutOfItsArchive) {
  write("x.tar", tar_of_one_member("../x.arc", "Object x\nend\n"));
  expect_refusal("x.tar: error: the member '../x.arc' leads out of the archive");
  EXPECT_THAT(run("set x hp 1"), HasSubstr("no archetype is named 'x'"));
}

TEST_F(Limits, APatternThatBacktracksIsAnswered) {
  write("x.arc", "Object x\nmsg\n@match " + times_over(200, "a*") +
                     "b\nFound.\n@match *\nMissed.\nendmsg\nend\n");
  EXPECT_THAT(run("say x " + std::string(1000, 'a')), HasSubstr("Missed."));
}

TEST_F(Limits, DeepJsonIsNotFollowed) {
  write("cases", times_over(100'000, "[") + times_over(100'000, "]"));
  EXPECT_THAT(run("odds --batch cases"), HasSubstr("cases:1: a case names one"));
}

TEST_F(Limits, ABatchIsLimitedInCases) {
  write("cases", times_over(kMaxRecordsInFile + 1, "{}\n"));
  EXPECT_THAT(run("odds --batch cases"), HasSubstr("a batch holds at most 500,000 cases"));
}

TEST_F(Limits, ArchivesAreLimitedInDepth) {
  std::string tar = tar_of_one_member("x.arc", "Object x\nend\n");
  for (int depth = 0; depth <= kMaxNestedArchives; ++depth) tar = tar_of_one_member("x.tar", tar);
  write("x.tar", tar);
  expect_refusal("the archive lies inside too many others");
}

// Two links from each folder to the next make a billion paths.
TEST_F(Limits, LinksToOneFolderAreLimited) {
  for (int level = 0; level < 30; ++level) {
    write(fmt::format("{}/notes", level), "");
    for (const char* name : {"left", "right"})
      std::filesystem::create_directory_symlink(fmt::format("../{}", level + 1),
                                                path(fmt::format("{}/{}", level, name)));
  }
  expect_refusal("Too many links lead to it");
}

}  // namespace
}  // namespace arcsmith
