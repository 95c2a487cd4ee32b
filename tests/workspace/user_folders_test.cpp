#include <gtest/gtest.h>

#include <cstdlib>

#include "platform/process.hpp"
#include "tests/support/child_process.hpp"

namespace arcsmith {
namespace {

// In a process of its own, as it changes the environment.
bool holds_with(const char* home, const char* state, const std::function<bool()>& claim) {
  return ChildProcess([&] {
           ::setenv("HOME", home, 1);
           ::setenv("XDG_STATE_HOME", state, 1);
           return claim() ? 0 : 1;
         }).wait() == 0;
}

TEST(UserFolders, ComeFromAbsolutePathsAlone) {
  EXPECT_TRUE(holds_with("/h", "/s", [] { return state_folder_of_user() == "/s/arcsmith"; }));
  EXPECT_TRUE(
      holds_with("/h", "s", [] { return state_folder_of_user() == "/h/.local/state/arcsmith"; }));
  EXPECT_TRUE(holds_with("", "", [] { return state_folder_of_user().empty(); }));
}

TEST(UserFolders, ATypedPathMayStartAtHome) {
  EXPECT_TRUE(holds_with("/h", "", [] { return typed_path("'~/my art'\n") == "/h/my art"; }));
  EXPECT_TRUE(holds_with("/h", "", [] { return typed_path("~") == "/h"; }));
  EXPECT_TRUE(holds_with("/h", "", [] { return typed_path("~old/~") == "~old/~"; }));
}

}  // namespace
}  // namespace arcsmith
