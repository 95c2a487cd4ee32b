#include <gtest/gtest.h>

#include <set>

#include "game/balance/peers.hpp"
#include "platform/system_disk.hpp"
#include "tests/support/fixture.hpp"
#include "workspace/load.hpp"
#include "world/objects/archetypes.hpp"

namespace arcsmith {
namespace {

SnapshotPtr load_real_tree(std::string_view name) {
  return *load_snapshot(*make_system_disk(), {{real_content(name)}});
}

TEST(RealTrees, TodaysOpensWithoutAnError) {
  SKIP_WITHOUT_REAL_CONTENT();
  const SnapshotPtr tree = load_real_tree("arch-2026");
  EXPECT_TRUE(tree->unreadable().empty());
  EXPECT_TRUE(tree->find(Kind::list, "orc"));
  for (const FilePtr& file : tree->files()) {
    for (const Diagnostic& problem : syntax_diagnostics(*file)) {
      EXPECT_NE(problem.severity, Severity::error) << file->path() << ": " << problem.message;
    }
  }
}

TEST(RealTrees, AtMostOneInTwentyOfThoseWithPeersIsFarOutsideThem) {
  SKIP_WITHOUT_REAL_CONTENT();
  const SnapshotPtr tree = load_real_tree("arch-2026");
  std::set<std::string_view> odd;
  for (const OddValue& each : odd_values(*tree)) odd.insert(each.archetype.object_name());
  size_t with_peers = 0;
  for (const NamedRecord& each : head_archetypes(*tree))
    with_peers += typical_values(*tree, each.record).empty() ? 0 : 1;
  EXPECT_TRUE(odd.contains("debug_sword"));
  EXPECT_LE(20 * odd.size(), with_peers);
}

TEST(RealTrees, ThatOf2005HasItsMainListsAndInlineAnimations) {
  SKIP_WITHOUT_REAL_CONTENT();
  const SnapshotPtr tree = load_real_tree("arch-2005");
  EXPECT_EQ(tree->find(Kind::list, "random_gem").file->path(), "treasures");
  EXPECT_EQ(tree->find(Kind::animation, "orc").file->format(), Format::archetypes);
}

}  // namespace
}  // namespace arcsmith
