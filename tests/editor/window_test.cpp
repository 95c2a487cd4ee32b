#include <fmt/core.h>
#include <gmock/gmock.h>
#include <sys/wait.h>

#include <cstdlib>

#include "tests/support/temporary_folder.hpp"

namespace arcsmith {
namespace {

int exit_status_of(const std::string& command) {
  // NOLINTNEXTLINE(bugprone-command-processor): the command is our own.
  const int status = std::system(command.c_str());
  return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

TEST(RealWindow, TypingAndSavingReachTheDisk) {
  if (exit_status_of("command -v xvfb-run >/dev/null && command -v xdotool >/dev/null") != 0) {
    GTEST_SKIP() << "needs xvfb-run and xdotool";
  }
  const TemporaryFolder folder;
  folder.write("tree/eel.arc", "Object eel\nhp 1\nend\n");
  EXPECT_EQ(
      exit_status_of(fmt::format(
          "xvfb-run -a -s '-screen 0 1440x900x24 -noreset' '{}/scripts/drive-window' '{}' '{}'",
          ARCSMITH_SOURCE_DIR, ARCSMITH_EDITOR_PROGRAM, folder.path())),
      0);
  EXPECT_EQ(folder.read("tree/eel.arc"), "Object eel\nhp 42\nend\n");
  EXPECT_THAT(folder.read("arcsmith/settings.json"), testing::HasSubstr("/tree"));
}

TEST(RealWindow, WithoutADisplayItSaysSoInOneLine) {
  const TemporaryFolder folder;
  EXPECT_EQ(exit_status_of(fmt::format("env -u DISPLAY -u WAYLAND_DISPLAY XDG_RUNTIME_DIR='{1}' "
                                       "ASAN_OPTIONS=detect_leaks=0 '{0}' 2>'{1}/error'",
                                       ARCSMITH_EDITOR_PROGRAM, folder.path())),
            2);
  EXPECT_THAT(folder.read("error"), testing::MatchesRegex("error: cannot open a window[^\n]*\n"));
}

}  // namespace
}  // namespace arcsmith
