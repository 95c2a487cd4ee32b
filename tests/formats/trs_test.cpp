#include "formats/trs/trs.hpp"

#include <gtest/gtest.h>

#include "tests/support/parsing.hpp"

namespace arcsmith {
namespace {

// "arch=a yes(arch=b) | arch=c"
std::string chain_outline(const File& file, int chain) {
  std::string text;
  for (const int index : file.parsed().chains[chain].entries) {
    const TreasureEntry& entry = file.parsed().entries[index];
    if (index != file.parsed().chains[chain].entries.front()) text += " | ";
    text += keys_and_values(file, entry.lines);
    if (entry.yes != kNoRecord) text += " yes(" + chain_outline(file, entry.yes) + ")";
    if (entry.no != kNoRecord) text += " no(" + chain_outline(file, entry.no) + ")";
  }
  return text;
}

// The lists, and after " ! " the problems.
std::string trs_outline(std::string_view bytes) {
  const FilePtr file = parse_as(Format::treasures, bytes);
  std::string text;
  for (const TreasureList& list : file->parsed().lists) {
    text.append(text.empty() ? "" : "; ").append(list.picks_one ? "one " : "");
    text.append(file->text(list.name)).append(": ").append(chain_outline(*file, list.chain));
  }
  return file->problems().empty() ? text : text + " ! " + syntax_problems_of(*file);
}

std::string entry_outline(const std::string& lines) {
  return trs_outline("treasure t\n" + lines + "\nend\n").substr(std::string_view("t: ").size());
}

TEST(TrsSyntax, ListsAreChainsOfEntries) {
  EXPECT_CASES(
      trs_outline,
      {"# note\ntreasure a\n\tarch x\n# note\n  more\nlist y\nend\n\ntreasureone b c\narch z\nend",
       "a: arch=x | list=y; one b: arch=z"},
      {"treasure a\narch x\nyes\narch y\nno\narch z\nend\nmore\narch w\nend\nchance 5\nend\n",
       "a: arch=x, chance=5 yes(arch=y no(arch=z) | arch=w)"},
      {"treasure a\nend\n", "a: "});
}

TEST(TrsSyntax, KeysTakeAWordANumberOrTheRestOfTheLine) {
  EXPECT_CASES(entry_outline, {"arch big axe", "arch=big"},
               {"change_name big axe\nchange_title a\nchange_slaying b",
                "change_name=big, change_title=a, change_slaying=b"},
               {"artifact the Fen ", "artifact=the Fen  ! bad-whitespace:2"},
               {"chance5\nnrof\t 2\narcher", "chance=5, nrof=2, arch=er"},
               {"nrof_rolls 2\nlist_magic_value 3\nlist_magic_adjustment -4\nmagic +1",
                "nrof_rolls=2, list_magic_value=3, list_magic_adjustment=-4, magic=+1"});
}

TEST(TrsSyntax, NumbersHaveTheServersWidthsAndDefaults) {
  EXPECT_EQ(find_entry_key("chance")->default_number, 100);
  EXPECT_EQ(find_entry_key("chance")->width.wrap(300), 44);
  EXPECT_EQ(find_entry_key("nrof")->width.wrap(-1), 65535);
  EXPECT_EQ(find_entry_key("nrof_rolls")->width.wrap(65537), 1);
  EXPECT_EQ(find_entry_key("magic")->width.wrap(-1), 255);
  EXPECT_EQ(find_entry_key("list_magic_value")->width.wrap(-1), 255);
  EXPECT_EQ(find_entry_key("list_magic_adjustment")->width.wrap(255), -1);
  EXPECT_EQ(find_entry_key("Chance"), nullptr);
}

TEST(TrsSyntax, LinesThatTheServerIgnoresOrMisreadsAreReported) {
  EXPECT_CASES(entry_outline, {"arch x\nChance 5", "arch=x ! stray-line:3"},
               {"arch x\n  # note", "arch=x ! stray-line:3"},
               {"arch x\nchance", "arch=x ! stray-line:3"},
               {"arch x\nchance half", "arch=x ! bad-value:3"},
               {"arch x\n\nchance 5", "arch=x, chance=5 ! stray-line:3"},
               {"arch x\nmore \narch y", "arch=x | arch=y ! bad-whitespace:3"});
  EXPECT_CASES(trs_outline, {" \ntreasure a\narch x\nend\n", "a: arch=x ! stray-line:1"},
               {" treasure a\narch x\nend\n", " ! stray-line:1"});
}

TEST(TrsSyntax, WhatStopsTheServerIsReportedAndReadAsMeant) {
  EXPECT_CASES(
      trs_outline,
      {"treasure a\narch x\n\ntreasure b\narch y\nend\n",
       "a: arch=x; b: arch=y ! unclosed-block:1"},
      {"treasure a\narch x\nyes\narch y\nend\n", "a: arch=x yes(arch=y) ! unclosed-block:1"},
      {"treasure a\r\narch x\r\nend\r\n", "a: arch=x ! bad-whitespace:1"});
}

TEST(TrsSyntax, BranchesNestOnlySoDeep) {
  std::string text = "treasure a\n";
  for (int i = 0; i < 5000; ++i) text += "yes\n";
  const FilePtr file = parse_as(Format::treasures, text);
  size_t depth = 0;
  const Parsed& parsed = file->parsed();
  for (int chain = parsed.entries[0].yes; chain != kNoRecord; ++depth) {
    chain = parsed.entries[parsed.chains[chain].entries[0]].yes;
  }
  EXPECT_EQ(depth, kMaxBranchDepth);
  EXPECT_EQ(syntax_problems_of(*file), "unclosed-block:1 stray-line:202");
}

}  // namespace
}  // namespace arcsmith
