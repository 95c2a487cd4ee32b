#pragma once

#include <gmock/gmock.h>

#include "base/text.hpp"
#include "tests/editor/support/gui.hpp"

namespace arcsmith {

// The content files that differ between two fixtures.
inline std::vector<std::string> paths_that_differ(const Fixture& a, const Fixture& b) {
  std::vector<std::string> paths;
  for (const auto& [one, other] : {std::pair(&a, &b), std::pair(&b, &a)}) {
    for (const auto& [path, stored] : one->disk.files) {
      const auto twin = other->disk.files.find(path);
      if (path.starts_with(Fixture::kRoot) &&
          (twin == other->disk.files.end() || twin->second != stored))
        paths.push_back(path);
    }
  }
  return paths;
}

// A whole job, which is checked against the whole tree.
class Journey : public testing::Test {
 protected:
  void start_from(const std::string& folder) {
    tree.copy_in(folder);
    expected.disk.files = tree.disk.files;
    gui = std::make_unique<Gui>(tree);
  }

  void TearDown() override {
    gui.reset();
    EXPECT_THAT(paths_that_differ(tree, expected), testing::IsEmpty());
  }

  Fixture tree;
  Fixture expected;
  std::unique_ptr<Gui> gui;
};

}  // namespace arcsmith
