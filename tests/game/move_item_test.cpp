#include <gtest/gtest.h>

#include "edits/records/edit_inventory.hpp"
#include "tests/support/fixture.hpp"

namespace arcsmith {
namespace {

// The text after the move, or the refusal.
std::string with_item_moved(const std::string& text, size_t from, size_t to) {
  Fixture files{{"a.arc", text}};
  const SnapshotPtr tree = files.load();
  const Record chest = tree->find(Kind::archetype, "chest");
  const Result<Change> change = move_item(chest.with(chest.object().items[from]), to);
  if (!change) return change.error().message;
  return (*apply_change(tree, *change))->file({0, "a.arc"})->bytes();
}

TEST(MoveItem, TakesItsCommentsAndContentsAndLeavesTheHoldersLines) {
  const std::string bag = "# bait\r\narch bag\r\narch worm\r\nend\r\nend\r\n";
  const std::string rope = "arch rope\r\nend\r\n";
  const std::string pike = "arch pike\r\ndam  3\r\nend\r\n";
  const auto chest = [](const std::string& first, const std::string& rest) {
    return "Object chest\r\n" + first + "value 1\r\n" + rest + "end";
  };
  EXPECT_EQ(with_item_moved(chest(bag, rope + pike), 0, 2), chest(rope, pike + bag));
  EXPECT_EQ(with_item_moved(chest(bag, rope + pike), 2, 0), chest(pike, bag + rope));
  EXPECT_EQ(with_item_moved(chest(bag, rope + pike), 2, 9), chest(bag, rope + pike));
}

TEST(MoveItem, IsRefusedWhereAnEndIsMissing) {
  EXPECT_TRUE(
      with_item_moved("Object chest\narch bag\nend\narch rope\n", 0, 1).starts_with("a.arc:1: "));
}

}  // namespace
}  // namespace arcsmith
