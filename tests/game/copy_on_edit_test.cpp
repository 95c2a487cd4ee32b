#include "edits/records/copy_on_edit.hpp"

#include <gmock/gmock.h>

#include "base/input_limits.hpp"
#include "edits/fields/set_field.hpp"
#include "tests/support/fixture.hpp"
#include "workspace/load.hpp"

namespace arcsmith {
namespace {

// The top layer's file after an edit of a locked record, or the refusal.
std::string after_copying_into(const std::string& target) {
  Fixture folder{{"/stock/a.arc", "Object ox\nhp 9\nend\n"}, {"/mine/a.arc", target}};
  const SnapshotPtr tree =
      *load_snapshot(folder.disk, {{.root = "/stock", .read_only = true}, {"/mine"}});
  const Result<Change> change =
      into_top_layer(tree, *set_field(*tree, tree->find(Kind::archetype, "ox"), "hp", "3"));
  return change ? (*apply_change(tree, *change))->file({1, "a.arc"})->bytes()
                : change.error().message;
}

TEST(CopyOnEdit, AppendsOnlyWhereTheCopyWouldBeRead) {
  using testing::HasSubstr;
  EXPECT_EQ(after_copying_into("Object rat\r\nend\r\n"),
            "Object rat\r\nend\r\nObject ox\r\nhp 3\r\nend\r\n");
  EXPECT_THAT(after_copying_into(std::string("\xFF\xFE#\0\n\0", 6)), HasSubstr("a.arc is UTF-16"));
  EXPECT_THAT(after_copying_into("Object rat\nmsg\nSqueak.\n"), HasSubstr("mend that first"));
  EXPECT_THAT(after_copying_into(std::string(kMaxBytesInLine + 1, '#')),
              HasSubstr("past arcsmith's limit"));
}

}  // namespace
}  // namespace arcsmith
