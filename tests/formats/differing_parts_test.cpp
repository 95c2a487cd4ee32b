#include "base/differing_parts.hpp"

#include <gtest/gtest.h>

#include <random>

#include "base/diff.hpp"
#include "base/text.hpp"

namespace arcsmith {
namespace {

std::string numbered_lines(int count) {
  std::string text;
  for (int line = 1; line <= count; ++line) text += "line " + std::to_string(line) + "\n";
  return text;
}

// The numbers of the hunks say where their lines go.
std::string patched(std::string_view before, const std::vector<Hunk>& hunks) {
  std::string after;
  LineReader reader(before);
  int number = 1;
  const auto pass_line = [&] {
    const Span line = reader.next().value().whole;
    ++number;
    return before.substr(line.begin, line.size());
  };
  for (const Hunk& hunk : hunks) {
    while (number < hunk.front().old_number) after += pass_line();
    EXPECT_EQ(hunk.front().new_number, line_number_at(after, UINT32_MAX));
    for (const DiffLine& line : hunk) {
      if (line.is != DiffLine::Is::added) {
        EXPECT_EQ(pass_line(), line.text);
      }
      if (line.is != DiffLine::Is::removed) after += line.text;
    }
  }
  return after.append(before.substr(reader.offset()));
}

TEST(DifferingParts, AreTheEditedLinesOfAHugeText) {
  const std::string before = numbered_lines(200000);
  std::string after = before;
  for (const char* line : {"line 7\n", "line 90000\n", "line 199999\n"})
    after = replace_all(after, line, "edited\n");
  std::vector<std::string> shown;
  for (const DifferingPart& part : differing_parts(before, after))
    shown.push_back(std::string(part.before).append(part.after));
  EXPECT_EQ(join(shown, "|"), "line 7\nedited\n|line 90000\nedited\n|line 199999\nedited\n");
}

TEST(DifferingParts, TheDiffOverThemLeadsFromOneTextToTheOther) {
  std::mt19937 random(5);
  for (int round = 0; round < 400; ++round) {
    const std::string before = numbered_lines(round < 6 ? 60000 : round % 30);
    std::string after = before;
    for (int edit = 0; edit < 4; ++edit) {
      const size_t at = random() % (after.size() + 1);
      const size_t size = random() % 12;
      after.replace(at, size, std::array{"", "\n", "x", "line 3\n"}.at(random() % 4));
    }
    ASSERT_TRUE(patched(before, diff_lines(before, after, round % 4)) == after) << round;
  }
}

}  // namespace
}  // namespace arcsmith
