#include "formats/splices/trs_edit.hpp"

#include <gtest/gtest.h>

#include "tests/support/parsing.hpp"

namespace arcsmith {
namespace {

// A function from a file's text to that text after `edit(file, arguments...)`.
template <typename Edit, typename... Arguments>
auto editing_list(Edit edit, Arguments... arguments) {
  return [=](std::string_view bytes) {
    const FilePtr file = parse_as(Format::treasures, bytes);
    return spliced(*file, edit(*file, arguments...));
  };
}

constexpr EntryTarget kOpalTarget{"arch", "opal"};

TEST(TrsEdit, ChangesOnlyTheValue) {
  EXPECT_CASES(editing_list(put_entry_line, 0, "chance", "9"),
               {"treasure t\r\n arch a\r\n chance\t5 or so\r\nend",
                "treasure t\r\n arch a\r\n chance\t9 or so\r\nend"},
               {"treasure t\nchance 1\nchance 2\nend\n", "treasure t\nchance 1\nchance 9\nend\n"});
}

TEST(TrsEdit, AddsAKeyBeforeTheBranchesIndentedLikeItsKind) {
  EXPECT_CASES(editing_list(put_entry_line, 0, "chance", "9"),
               {"treasure t\n\tarch a\n\tyes\n\tarch b\n\tend\nend\n",
                "treasure t\n\tarch a\n\tchance 9\n\tyes\n\tarch b\n\tend\nend\n"},
               {"treasure t\n arch a\n more\n arch b\n   nrof 2\nend\n",
                "treasure t\n arch a\n   chance 9\n more\n arch b\n   nrof 2\nend\n"},
               {"treasure t\r\narch a\r\nend", "treasure t\r\narch a\r\nchance 9\r\nend"});
}

Splices remove_entry(const File& file, int entry) {
  return remove_entries(file, run_of_entry(file, entry));
}

TEST(TrsEdit, RemovesAKeyOfOneEntry) {
  EXPECT_EQ(editing_list(remove_entry_lines, 0, "nrof")(
                "treasure t\narch a\nnrof 1\nnrof_rolls 2\nnrof 3\nmore\nnrof 4\nend\n"),
            "treasure t\narch a\nnrof_rolls 2\nmore\nnrof 4\nend\n");
}

TEST(TrsEdit, RetargetingLeavesOneTarget) {
  EXPECT_CASES(
      editing_list(retarget_entry, 0, kOpalTarget),
      {"treasure t\n list  a\n chance 5\nend\n", "treasure t\n arch  opal\n chance 5\nend\n"},
      {"treasure t\n arch a\n list b\nend\n", "treasure t\n arch opal\nend\n"},
      {"treasure t\nend\n", "treasure t\n  arch opal\nend\n"});
}

TEST(TrsEdit, InsertsAnEntryWithItsMore) {
  const std::string list = "treasure t\n\tarch a\nmore\n\tarch b\nend\n";
  EXPECT_EQ(editing_list(insert_entry, 0, 0U, kOpalTarget)(list),
            "treasure t\n\tarch opal\nmore\n\tarch a\nmore\n\tarch b\nend\n");
  EXPECT_EQ(editing_list(insert_entry, 0, 1U, kOpalTarget)(list),
            "treasure t\n\tarch a\nmore\n\tarch opal\nmore\n\tarch b\nend\n");
  EXPECT_EQ(editing_list(insert_entry, 0, 2U, kOpalTarget)(list),
            "treasure t\n\tarch a\nmore\n\tarch b\nmore\n\tarch opal\nend\n");
}

TEST(TrsEdit, InsertsABranchWithItsEnd) {
  EXPECT_EQ(editing_list(insert_branch, 0, Branch::yes, kOpalTarget)("treasure t\n  arch a\nend\n"),
            "treasure t\n  arch a\n  yes\n    arch opal\n  end\nend\n");
  EXPECT_EQ(
      editing_list(insert_branch, 0, Branch::no,
                   kOpalTarget)("treasure t\n\tarch a\n\tyes\n\t\tarch b\n\t\tend\nend\n"),
      "treasure t\n\tarch a\n\tyes\n\t\tarch b\n\t\tend\n\tno\n\t\tarch opal\n\t\tend\nend\n");
}

constexpr const char* kBranchedList =
    "treasure t\n# first\narch a\nyes\narch b\nend\nmore\narch c\nend\n";

TEST(TrsEdit, RemovesAnEntryWithItsCommentsAndBranches) {
  EXPECT_EQ(editing_list(remove_entry, 0)(kBranchedList), "treasure t\narch c\nend\n");
  EXPECT_EQ(editing_list(remove_entry, 1)(kBranchedList),
            "treasure t\n# first\narch a\nmore\narch c\nend\n");
  EXPECT_EQ(editing_list(remove_entry, 2)(kBranchedList),
            "treasure t\n# first\narch a\nyes\narch b\nend\nend\n");
  EXPECT_EQ(editing_list(remove_entry, 0)("treasure t\narch a\nend\n"),
            "treasure t\narch a\nend\n");
}

TEST(TrsEdit, MovesAnEntryWithItsCommentsAndBranches) {
  EXPECT_EQ(editing_list(move_entry, 0, 0U)(kBranchedList), kBranchedList);
  EXPECT_CASES(
      editing_list(move_entry, 0, 9U),
      {kBranchedList, "treasure t\narch c\nmore\n# first\narch a\nyes\narch b\nend\nend\n"},
      {"treasure t\narch a\nmore\narch b", "treasure t\narch b\nmore\narch a\n"},
      {"treasure t\narch a\nmore", "treasure t\nmore\narch a\n"});
}

}  // namespace
}  // namespace arcsmith
