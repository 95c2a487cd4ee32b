#pragma once

#include <initializer_list>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tests/support/memory_disk.hpp"
#include "workspace/change.hpp"

namespace arcsmith {

// A content folder in memory. Paths that do not start with '/' are inside it.
class Fixture {
 public:
  static constexpr const char* kRoot = "/tree";
  static constexpr const char* kStateFolder = "/state/arcsmith";

  struct Output {
    int status = 0;
    std::string out;
    std::string err;
  };

  Fixture(std::initializer_list<std::pair<std::string, std::string>> files = {});

  void write(const std::string& path, std::string bytes);
  // Copies a real folder, such as samples_folder() + "/world", to `path`.
  void copy_in(const std::string& real_folder, const std::string& path = kRoot);
  const std::string& on_disk(const std::string& path) const;
  SnapshotPtr load(const std::vector<std::string>& folders = {kRoot});
  // Runs `arcsmith` in process. Words are split at spaces outside '...'. Without -C, it is this
  // folder.
  Output run(std::string_view command_line, bool on_terminal = false);

  MemoryDisk disk;
};

// The bytes of `path` after the change, or "refused: " and the reason.
std::string text_after(const SnapshotPtr& tree, const Result<Change>& change,
                       const std::string& path);

// A PNG of that size whose chunks are sound, but whose pixels cannot be decoded.
std::string png_frame_of(int64_t width, int64_t height);

std::string samples_folder();
// A tree of the game's own content, such as "arch-2026", in the folder that ARCSMITH_CONTENT names.
// Empty if there is none.
std::string real_content(std::string_view tree);
// For a test that can be asked to try more or less than it usually does.
int number_from_environment(const char* name, int otherwise);

}  // namespace arcsmith

#define SKIP_WITHOUT_REAL_CONTENT()                \
  if (arcsmith::real_content("arch-2026").empty()) \
  GTEST_SKIP() << "needs the game's content; see docs/developers/testing.md"
