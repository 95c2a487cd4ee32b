#include "base/diff.hpp"

#include <gtest/gtest.h>

#include "base/text.hpp"
#include "tests/support/parsing.hpp"
#include "tests/support/random_content.hpp"

namespace arcsmith {
namespace {

TEST(Splices, ApplyInAnyOrderAndInsertionsKeepTheirs) {
  const FilePtr file = parse_as(Format::plain, "abcd");
  EXPECT_EQ(spliced(*file, {{{3, 4}, ""}, {{1, 2}, "B"}, {{1, 1}, "1"}, {{1, 1}, "2"}}), "a12Bc");
  EXPECT_EQ(spliced(*file, {{{0, 2}, ""}, {{1, 3}, ""}}), "refused: two edits overlap");
  EXPECT_EQ(spliced(*file, {{{4, 5}, ""}}), "refused: an edit lies outside the file");
}

TEST(Splices, TheOneBetweenTwoTextsCoversTheLeast) {
  const Splice splice = splice_between("hp 400\n", "hp 40\n");
  EXPECT_EQ(splice.span, (Span{5, 6}));
  EXPECT_EQ(splice.bytes, "");
}

TEST(LineDiff, GroupsChangesWithTheirContext) {
  std::string shown;
  for (const Hunk& hunk : diff_lines("a\nb\nc\nd\ne\nf", "a\nB\nc\nd\ne\nf\n", 1)) {
    shown += "@" + std::to_string(hunk.front().old_number) + "\n";
    for (const DiffLine& line : hunk) (shown += " -+"[static_cast<int>(line.is)]) += line.text;
  }
  EXPECT_EQ(shown, "@1\n a\n-b\n+B\n c\n@5\n e\n-f+f\n");
  EXPECT_TRUE(diff_lines("a\n", "a\n").empty());
}

TEST(LineDiff, OfAHugeFileHoldsBothTextsAndOnlyWhatChanged) {
  constexpr int kObjects = 7000;
  std::string before;
  std::string after = "Object 6999\n";  // It has moved to the top.
  for (int number = 0; number < kObjects; ++number) {
    const std::string name = "Object " + std::to_string(number) + "\n";
    before += name + (number % 2 == 0 ? "no_pass 1\nhp 1\nend\n" : "hp 2\nend\n");
    if (number < kObjects - 1) after += name;
    after += number % 2 == 0 ? "move_block all\nhp 2\nend\n" : "hp 2\nend\n";
  }
  std::string old_side;
  std::string new_side;
  int changed = 0;
  const std::vector<Hunk> hunks = diff_lines(before, after, before.size());
  for (const DiffLine& line : hunks.at(0)) {
    if (line.is != DiffLine::Is::added) old_side += line.text;
    if (line.is != DiffLine::Is::removed) new_side += line.text;
    if (line.is != DiffLine::Is::kept) ++changed;
  }
  EXPECT_TRUE(old_side == before);
  EXPECT_TRUE(new_side == after);
  EXPECT_EQ(changed, kObjects / 2 * 4 + 2);
}

TEST(LineDiff, OfTextsWithNoLineInCommonIsOneHunk) {
  constexpr size_t kLines = 30'000;
  const std::string before(kLines, '\n');
  const std::string after = replace_all(before, "\n", "\r\n");
  const std::vector<Hunk> hunks = diff_lines(before, after);
  ASSERT_EQ(hunks.size(), 1U);
  ASSERT_EQ(hunks[0].size(), 2 * kLines);
  EXPECT_EQ(hunks[0][kLines - 1].is, DiffLine::Is::removed);
  EXPECT_EQ(hunks[0][kLines].is, DiffLine::Is::added);
}

TEST(LineDiff, HoldsBothTextsWhateverTheyAre) {
  RandomContent random(1);
  for (int round = 0; round < 200; ++round) {
    const std::string before = random.jumble(15);
    const std::string after = random.jumble(15);
    if (before == after) continue;
    std::string old_side;
    std::string new_side;
    const std::vector<Hunk> hunks = diff_lines(before, after, 100);
    for (const DiffLine& line : hunks.at(0)) {
      if (line.is != DiffLine::Is::added) old_side += line.text;
      if (line.is != DiffLine::Is::removed) new_side += line.text;
    }
    ASSERT_EQ(old_side, before);
    ASSERT_EQ(new_side, after);
    ASSERT_EQ(*apply_splices(before, {splice_between(before, after)}), after);
  }
}

}  // namespace
}  // namespace arcsmith
