#include "edits/fields/bulk_edit.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <random>

#include "base/text.hpp"
#include "edits/table/pasted_table.hpp"
#include "tests/support/fixture.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;

// The lines of an object after the edits, each a key and what is typed.
std::string lines_after(const std::string& lines,
                        const std::vector<std::pair<std::string, std::string>>& edits,
                        Misfits misfits = Misfits::refuse) {
  const SnapshotPtr tree = Fixture{{"a.arc", "Object eel\n" + lines + "end\n"}}.load();
  std::vector<CellEdit> cells;
  cells.reserve(edits.size());
  for (const auto& [key, typed] : edits)
    cells.push_back({tree->find(Kind::archetype, "eel"), key, typed});
  CellReview review{misfits};
  const std::string text = text_after(tree, edit_cells(*tree, cells, "", review), "a.arc");
  return replace_all(replace_all(text, "Object eel\n", ""), "end\n", "");
}

TEST(BulkEdit, CalculatesAndRoundsToNearest) {
  EXPECT_EQ(lines_after("hp 15\n", {{"hp", "*2"}}), "hp 30\n");
  EXPECT_EQ(lines_after("hp 15\n", {{"hp", "/2"}}), "hp 8\n");
  EXPECT_EQ(lines_after("hp -15\n", {{"hp", "/2"}}), "hp -8\n");
  EXPECT_EQ(lines_after("hp 5\n", {{"hp", "*0.7"}}), "hp 4\n");
  EXPECT_EQ(lines_after("hp -1\n", {{"hp", "*0.1"}}), "hp 0\n");
  EXPECT_EQ(lines_after("hp 15\n", {{"hp", "+-5"}}), "hp 10\n");
  EXPECT_EQ(lines_after("hp 15\n", {{"hp", "-=5"}}), "hp 10\n");
  EXPECT_EQ(lines_after("hp 15\n", {{"hp", "-5"}}), "hp -5\n");
  EXPECT_EQ(lines_after("hp 50\n", {{"hp", "+10%"}}), "hp 55\n");
  EXPECT_EQ(lines_after("speed -0.1\n", {{"speed", "*3"}}), "speed -0.3\n");
  EXPECT_EQ(lines_after("", {{"speed", "+0.00001"}}), "speed 0.00001\n");
  EXPECT_EQ(lines_after("speed 2.5\n", {{"speed", "*4"}}), "speed 10\n");
  EXPECT_EQ(lines_after("exp 9007199254740993\n", {{"exp", "+2"}}), "exp 9007199254740995\n");
}

TEST(BulkEdit, AnAbsentNumberIsZeroAndGetsALineOnlyIfItChanges) {
  EXPECT_EQ(lines_after("", {{"hp", "*2"}, {"price", "*2"}}), "");
  EXPECT_EQ(lines_after("", {{"hp", "+5"}, {"ac", "=10"}}), "hp 5\nac 10\n");
  EXPECT_EQ(lines_after("hp 5\nac 1\n", {{"hp", ""}, {"title", "=+1"}}), "ac 1\ntitle +1\n");
}

TEST(BulkEdit, ARefusalNamesItsCell) {
  EXPECT_EQ(lines_after("hp 20000\n", {{"ac", "3"}, {"hp", "*2"}}),
            "refused: nothing was changed, because of hp of eel: 40000 is above the largest value, "
            "32767");
  EXPECT_THAT(lines_after("", {{"alive", "*2"}}), HasSubstr("alive is no number"));
  EXPECT_THAT(lines_after("", {{"hp", "/0"}}), HasSubstr("cannot be divided by 0"));
  EXPECT_THAT(lines_after("", {{"hp", "*two"}}), HasSubstr("there is no key 'two'"));
  EXPECT_THAT(lines_after("hp 1\n", {{"hp", "*2e300"}}),
              HasSubstr("eel: a number of 301 digits is above the largest value"));
  EXPECT_THAT(lines_after("", {{"race", "a\nend"}}), HasSubstr("one line"));
  EXPECT_THAT(lines_after("hp 1\n", {{"hp", "2"}, {"hp", "3"}}), HasSubstr("works against it"));
}

TEST(FieldFormula, FollowsTheRulesOfArithmetic) {
  const std::string lines = "level 3\nmaxhp 90\nspeed -0.5\nalive 1\nStr 4\n";
  for (const auto& [typed, exp] : std::vector<std::pair<std::string, std::string>>{
           {"level * maxhp * 2", "540"},
           {"=maxhp-level-2", "85"},
           {"maxhp", "90"},
           {"-level^2", "-9"},
           {"2^level^2", "512"},
           {"(level + 1) * STR / 3", "5"},
           {"maxhp / level * 2", "60"},
           {"abs(speed) * 100 + alive", "51"},
           {"max(1, min(maxhp, 50), level)", "50"},
           {"floor(maxhp * 0.7) + ceil(sqrt(level)) + round(0.5)", "66"},
           {"*level", "30"},
           {"*2+level", "23"},
           {"-=level+1", "6"},
           {"=1-5", "-4"}})
    EXPECT_EQ(lines_after(lines + "exp 10\n", {{"exp", typed}}),
              fmt::format("{}exp {}\n", lines, exp))
        << typed;
  EXPECT_EQ(lines_after("level 3\n", {{"speed", "level/20"}}), "level 3\nspeed 0.15\n");
  EXPECT_EQ(lines_after("hp 1\nsp 2\n", {{"hp", "sp"}, {"sp", "hp"}}), "hp 2\nsp 1\n");
  EXPECT_EQ(lines_after("", {{"exp", "level*2"}, {"title", "level*2"}}), "title level*2\n");
}

TEST(FieldFormula, AMistakeIsNamedAndIsNeverSkipped) {
  for (const auto& [typed, cause] : std::vector<std::pair<std::string, std::string>>{
           {"levle * 2", "did you mean 'level'?"},
           {"race * 2", "race is no number"},
           {"level *", "a number or a key is missing at its end"},
           {"(level", "a ')' is missing"},
           {"=level 2", "missing before '2'"},
           {"level + 10%", "takes no %"},
           {"1d6 + 2", "'1d6' is no number"},
           {"sin(level)", "the functions are"},
           {"1-5", "takes a whole number"},
           {std::string(5000, '('), "at most 1000 characters"}})
    EXPECT_THAT(lines_after("", {{"hp", typed}}, Misfits::skip), HasSubstr(cause)) << typed;
}

TEST(BulkEdit, WhatDoesNotFitIsClampedOrSkipped) {
  const std::string lines = "hp 20000\nac -100\nsp 4\nexp 5\n";
  const std::vector<std::pair<std::string, std::string>> edits = {
      {"hp", "*2"}, {"ac", "*2"}, {"sp", "*2"}, {"exp", "min(exp / level, 9)"}};
  EXPECT_EQ(lines_after(lines, edits, Misfits::clamp), "hp 32767\nac -128\nsp 8\nexp 5\n");
  EXPECT_EQ(lines_after(lines, edits, Misfits::skip), "hp 20000\nac -100\nsp 8\nexp 5\n");
  EXPECT_THAT(lines_after(lines, {edits.back()}), HasSubstr("the formula has no result"));
}

TEST(PastedTable, IsTheSameHoweverItWasSaved) {
  const CellGrid clean{{"a b", "1"}, {"", "2"}};
  for (const std::string_view text :
       {"a b\t1\n\t2", "a b\t1\r\n\t2\r\n", "a b\t1\r\t2\r",
        "\xEF\xBB\xBF\"a b\"\t\"1\"\n\"\"\t2\n\n", " a b \t1 \n\t2 \n"}) {
    const Result<CellGrid> grid = parse_pasted_table(text);
    ASSERT_TRUE(grid) << text;
    EXPECT_EQ(*grid, clean) << text;
  }
  EXPECT_EQ(*parse_pasted_table("\"a\r\n\"\"b\"\"\"\t\"Sting\" the blade"),
            (CellGrid{{"a\n\"b\"", "\"Sting\" the blade"}}));
}

TEST(PastedTable, ARefusalNamesTheCause) {
  EXPECT_THAT(parse_pasted_table("1\n\"2\n3").error().message,
              HasSubstr("row 2 of the pasted text opens a quote"));
  EXPECT_THAT(parse_pasted_table("1\t2\n3\n").error().message,
              HasSubstr("row 1 has 2 and row 2 has 1"));
  EXPECT_THAT(parse_pasted_table(std::string("1\0\t\0", 4)).error().message, HasSubstr("UTF-16"));
  EXPECT_THAT(parse_pasted_table("\r\n").error().message, HasSubstr("nothing to paste"));
}

TEST(PastedTable, ReadsBackWhatWasCopied) {
  constexpr std::string_view kLetters = "a1 \t\n\"'=-+@";
  std::mt19937 random(5);
  for (int trial = 0; trial < 2000; ++trial) {
    CellGrid grid(1 + random() % 3, std::vector<std::string>(1 + random() % 3));
    for (auto& line : grid) {
      for (std::string& cell : line) {
        while (random() % 4 != 0) cell += kLetters[random() % kLetters.size()];
      }
    }
    const Result<CellGrid> read = parse_pasted_table(tab_separated(grid));
    ASSERT_TRUE(read) << tab_separated(grid);
    ASSERT_EQ(*read, grid);
  }
  EXPECT_EQ(tab_separated({{"=1+1", "-5"}}), "'=1+1\t-5\n");
}

std::string as_plain_number(std::string_view text, bool is_whole) {
  const Result<std::string> plain = plain_number(text, is_whole);
  return plain ? *plain : plain.error().message;
}

TEST(PastedNumbers, LoseTheirLocalHabits) {
  for (const char* text : {"1234567", "1,234,567", "1.234.567", "1 234 567", "1\u00A0234\u202F567",
                           "1'234'567", "1.234.567,00", "+1,234,567.0"})
    EXPECT_EQ(as_plain_number(text, true), "1234567") << text;
  EXPECT_EQ(as_plain_number("14,500", true), "14500");
  EXPECT_EQ(as_plain_number("\u22120,15", false), "-0.15");
  EXPECT_EQ(as_plain_number("0,125", false), "0.125");
  EXPECT_EQ(as_plain_number("1.125", false), "1.125");
  EXPECT_EQ(as_plain_number("1.234,5", false), "1234.5");
  EXPECT_EQ(as_plain_number("many", true), "many");
}

TEST(PastedNumbers, AreRefusedIfTheyCanBeReadInTwoWays) {
  EXPECT_THAT(as_plain_number("14.500", true),
              HasSubstr("a decimal point or a thousands separator"));
  EXPECT_THAT(as_plain_number("1,125", false),
              HasSubstr("a decimal comma or a thousands separator"));
  EXPECT_THAT(as_plain_number("12,5", true),
              HasSubstr("has a decimal comma, but this is a whole number"));
  for (const char* text : {"1,2,3", "12 34", "1,234,5"})
    EXPECT_THAT(as_plain_number(text, false), HasSubstr("a separator where no number has one"))
        << text;
}

}  // namespace
}  // namespace arcsmith
