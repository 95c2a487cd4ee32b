#include "edits/lists/move_entries.hpp"

#include <gmock/gmock.h>

#include <random>

#include "base/text.hpp"
#include "edits/lists/edit_treasure.hpp"
#include "game/loot/odds.hpp"
#include "tests/support/fixture.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;
using Slot = EntrySlot::Is;

// Entries are numbered in file order: jet 0, jade 1, onyx 2, opal 3.
constexpr const char* kHoard =
    "treasure hoard\n\tarch jet\n\t\tchance 50\n\tyes\n\t\tarch jade\n\tend\nmore\n# rare\n\tarch "
    "onyx\n\t\tchance 5\nmore\n\tarch opal\nend\n";

struct Hoard {
  explicit Hoard(const std::string& text = kHoard)
      : fixture{{"a.trs", text},
                {"a.arc",
                 "Object jet\nend\nObject jade\nend\nObject onyx\nend\nObject opal\nend\n"}},
        tree(fixture.load()),
        file(*tree->file({0, "a.trs"})) {}

  Record entry(int index) const { return {&file, index}; }
  EntryRun run(int index, size_t count = 1) const {
    EntryRun entries = run_of_entry(file, index);
    entries.count = count;
    return entries;
  }
  std::string after(const Result<Change>& change) const {
    return text_after(tree, change, "a.trs");
  }

  Fixture fixture;
  SnapshotPtr tree;
  const File& file;
};

TEST(MoveEntries, AnEntryGoesIntoABranchWithItsCommentAndIsIndentedThere) {
  const Hoard hoard;
  EXPECT_EQ(hoard.after(move_entries(hoard.run(2), {hoard.entry(0), Slot::if_missed})),
            "treasure hoard\n\tarch jet\n\t\tchance 50\n\tyes\n\t\tarch jade\n\tend\n\tno\n# "
            "rare\n\t\tarch onyx\n\t\t\tchance 5\n\tend\nmore\n\tarch opal\nend\n");
}

TEST(MoveEntries, TheLastEntryOfABranchTakesTheBranchAway) {
  const Hoard hoard;
  EXPECT_THAT(hoard.after(move_entries(hoard.run(1), {hoard.entry(0), Slot::above})),
              testing::StartsWith(
                  "treasure hoard\n\tarch jade\nmore\n\tarch jet\n\t\tchance 50\nmore\n# rare"));
}

TEST(MoveEntries, AnEntryCannotGoIntoItself) {
  const Hoard hoard;
  for (const EntrySlot slot :
       {EntrySlot{hoard.entry(0), Slot::if_missed}, EntrySlot{hoard.entry(1), Slot::below}})
    EXPECT_THAT(hoard.after(move_entries(hoard.run(0), slot)), HasSubstr("its own branch"));
}

TEST(MoveEntries, RandomMovesKeepEveryLineAndTheLineEnds) {
  std::mt19937 random(7);
  std::string text = replace_all(kHoard, "\n", "\r\n");
  int moves = 0;
  for (int step = 0; step < 300; ++step) {
    const Hoard hoard(text);
    EntryRun run = hoard.run(static_cast<int>(random() % 4));
    run.count += random() % (hoard.file.parsed().chains[run.chain].entries.size() - run.first);
    const Result<Change> change = move_entries(
        run, {hoard.entry(static_cast<int>(random() % 4)), static_cast<Slot>(random() % 4)});
    if (!change) continue;
    text = hoard.after(change);
    const File moved({}, Format::treasures, replace_all(text, "\r\n", "\n"));
    ASSERT_EQ(std::ranges::count(text, '\r'), std::ranges::count(text, '\n')) << text;
    ASSERT_TRUE(moved.problems().empty()) << text;
    ASSERT_EQ(moved.parsed().entries.size(), 4) << text;
    for (const char* line :
         {"arch jet", "arch jade", "# rare", "arch onyx", "arch opal", "chance 50"})
      ASSERT_THAT(text, HasSubstr(line));
    moves += change->empty() ? 0 : 1;
  }
  EXPECT_GT(moves, 60);
}

TEST(MoveEntries, PastedTextTakesOnTheHabitsOfTheFile) {
  const Hoard hoard;
  EXPECT_THAT(
      hoard.after(paste_entries({hoard.entry(3)},
                                "\xEF\xBB\xBF  arch jet\r\n  chance 3\r\n  more\r\n  list hoard")),
      testing::EndsWith("\tarch opal\nmore\n\tarch jet\n\t\tchance 3\nmore\n\tlist hoard\nend\n"));
}

TEST(MoveEntries, TextThatIsNoEntriesIsRefused) {
  const Hoard hoard;
  for (const char* text : {"", "hello", "arch jet\nend\ntreasure other\narch jet",
                           "arch jet\nyes\narch jade", "arch jet\nend", "arch jet\n\nchance 3"})
    EXPECT_THAT(hoard.after(paste_entries({hoard.entry(3)}, text)),
                testing::StartsWith("refused: "))
        << text;
}

TEST(MoveEntries, BranchesAreSwapped) {
  const Hoard hoard;
  EXPECT_EQ(hoard.after(swap_branches(hoard.entry(0))), replace_all(kHoard, "yes", "no"));
}

TEST(MoveEntries, ExtractingKeepsTheOdds) {
  const std::string weighted =
      "treasureone hoard\n  arch jet\n  chance 50\n  more\n  arch jade\n  chance 20\n  more\n  "
      "arch onyx\n  chance 5\nend";
  for (const auto& [text, first] : {std::pair(std::string(kHoard), 0), std::pair(weighted, 1)}) {
    const Hoard before(text);
    const Hoard after(
        before.after(extract_entries(*before.tree, before.file, before.run(first, 2), "gems")));
    ASSERT_TRUE(after.tree->find(Kind::list, "gems")) << after.file.bytes();
    EXPECT_TRUE(after.file.problems().empty());
    const LootOdds was = *LootCalculator(*before.tree).odds({CaseKind::list, "hoard"});
    const LootOdds now = *LootCalculator(*after.tree).odds({CaseKind::list, "hoard"});
    for (const DropRow& row : was.rows)
      EXPECT_NEAR(now.find(row.archetype)->chance.value, row.chance.value, 1e-12);
  }
}

TEST(MoveEntries, ExtractingRefusesATakenNameAndAWeightThatDoesNotFit) {
  const Hoard hoard("treasureone hoard\narch jet\nchance 200\nmore\narch jade\nend\n");
  EXPECT_THAT(hoard.after(extract_entries(*hoard.tree, hoard.file, hoard.run(0), "hoard")),
              HasSubstr("taken"));
  EXPECT_THAT(hoard.after(extract_entries(*hoard.tree, hoard.file, hoard.run(0), "a\nb")),
              testing::StartsWith("refused"));
  EXPECT_THAT(hoard.after(extract_entries(*hoard.tree, hoard.file, hoard.run(0, 2), "gems")),
              HasSubstr("weigh 300"));
}

TEST(MoveEntries, WhatWouldChangeItsMeaningIsRefused) {
  const Hoard gated("treasureone hoard\narch jet\nmore\nlist hoard\nmagic 5\nnrof 1\nend\n");
  EXPECT_THAT(gated.after(extract_entries(*gated.tree, gated.file, gated.run(1), "gems")),
              HasSubstr("picks again"));
  EXPECT_THAT(gated.after(paste_entries({gated.entry(0)}, "arch jet\nyes\narch jade\nend")),
              HasSubstr("never walks"));
}

TEST(ArtifactChoices, AreThoseThatAllowTheItem) {
  Fixture tree;
  tree.copy_in(samples_folder() + "/world");
  EXPECT_THAT(tree.run("artifacts peat_axe").out,
              testing::ContainsRegex("the Reed Kings +10.71% +from difficulty 8"));
  EXPECT_THAT(tree.run("artifacts emberblade").out,
              testing::AllOf(HasSubstr("the Heron"), testing::Not(HasSubstr("Smouldering"))));
}

}  // namespace

}  // namespace arcsmith
