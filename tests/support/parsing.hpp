#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/splice.hpp"
#include "formats/file.hpp"

// For tests of single files.
namespace arcsmith {

FilePtr parse_as(Format format, std::string_view bytes);
// "stray-line:2 unclosed-block:5": each rule and line, in file order.
std::string syntax_problems_of(const File& file);
// "hp=3, name=orc"
std::string keys_and_values(const File& file, const std::vector<Line>& lines);
// The file's bytes with the splices in them, or "refused: " and the reason.
std::string spliced(const File& file, Splices splices);

// A row of a table-driven test.
struct TextCase {
  std::string given;
  std::string expected;
};

}  // namespace arcsmith

// Expects `function(given)` to be `expected` in each of the TextCase rows that follow.
#define EXPECT_CASES(function, ...)                                                  \
  for (const auto& [given, expected] : std::vector<arcsmith::TextCase>{__VA_ARGS__}) \
  EXPECT_EQ((function)(given), expected) << "given " << testing::PrintToString(given)
