#include <gtest/gtest.h>

#include "workspace/conflicts.hpp"

namespace arcsmith {
namespace {

TEST(Merging, TakesEditsThatAreApart) {
  EXPECT_EQ(merge_texts("a\nb\nc", "A\nb\nc", "a\nb\nC\nd\n"), "A\nb\nC\nd\n");
  EXPECT_EQ(merge_texts("a\r\nb\r\nc\r\n", "b\r\nc\r\n", "a\r\nb\r\nc\r\nd"), "b\r\nc\r\nd");
}

TEST(Merging, TakesAnEditOfBothOnce) {
  EXPECT_EQ(merge_texts("a\nb\nc\n", "a\nx\nb\nc\n", "a\nx\nb\nC\n"), "a\nx\nb\nC\n");
}

TEST(Merging, RefusesEditsThatMeet) {
  EXPECT_EQ(merge_texts("a\nb\n", "x\nb\n", "y\nb\n"), std::nullopt);
  EXPECT_EQ(merge_texts("a\nb\n", "x\nb\n", "a\ny\n"), std::nullopt);
  EXPECT_EQ(merge_texts("a\n", "a\nx\n", "a\ny\n"), std::nullopt);
}

}  // namespace
}  // namespace arcsmith
