#include "edits/fields/set_field.hpp"

#include <gmock/gmock.h>

#include "base/diff.hpp"
#include "formats/splices/arc_edit.hpp"
#include "platform/system_disk.hpp"
#include "tests/support/fixture.hpp"
#include "workspace/load.hpp"
#include "workspace/workspace.hpp"
#include "world/objects/load_object.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;

// The lines of archetype "a" after one of its fields is set, or "refused: " and why.
std::string lines_after_set(const std::string& lines, std::string_view key,
                            std::string_view value) {
  const std::string opening = "Object a\n";
  const SnapshotPtr tree = Fixture{{"a.arc", opening + lines + "end\n"}}.load();
  const std::string after =
      text_after(tree, set_field(*tree, tree->find(Kind::archetype, "a"), key, value), "a.arc");
  return after.starts_with(opening)
             ? after.substr(opening.size(), after.size() - opening.size() - 4)
             : after;
}

TEST(SetField, WritesWhatTheServerReadsBack) {
  struct Case {
    std::string lines, key, value, expected;
  };
  for (const Case& each : std::vector<Case>{
           {"Str 3\n", "STR", "+4", "Str 4\n"},
           {"hp 1\nhp 2\n", "hp", "3", "hp 1\nhp 3\n"},
           {"hp\t3\n", "hp", "3", "hp 3\n"},
           {"", "type", "shop floor", "type 68\n"},
           {"", "attacktype", "fire, turn undead", "attacktype 8196\n"},
           {"attacktype fire\n", "attacktype", "fire turn_undead", "attacktype fire turnundead\n"},
           {"", "move_block", "all,-swim", "move_block all -swim\n"},
           {"map_layer 3\n", "map_layer", "0", "map_layer floor\n"},
           {"", "monster", "yes", "monster 1\n"},
           {"type 40\n", "sp", "north-east", "type 40\nsp 2\n"},
           {"is_animated 1\nanimation b\n", "is_animated", "0", "animation b\nis_animated 0\n"},
           {"", "msg", "Hail.\nend of story", "msg\nHail.\nend of story\nendmsg\n"},
           {"Own 1\n", "own", "2", "Own 1\nown 2\n"},
       }) {
    EXPECT_EQ(lines_after_set(each.lines, each.key, each.value), each.expected)
        << each.key << " " << each.value;
  }
}

TEST(SetField, TheValueThatItHasChangesNothing) {
  EXPECT_EQ(lines_after_set("hp 04\n", "hp", "4"), "hp 04\n");
  EXPECT_EQ(lines_after_set("speed .50\n", "speed", "0.5"), "speed .50\n");
  EXPECT_EQ(lines_after_set("move_on 9\n", "move_on", "swim walk"), "move_on 9\n");
  EXPECT_EQ(lines_after_set("", "ac", "0"), "");
  EXPECT_EQ(lines_after_set("", "name", "a"), "");
}

TEST(SetField, RefusesWhatWouldNotReadBack) {
  struct Case {
    std::string key, value, reason;
  };
  for (const Case& each : std::vector<Case>{
           {"hp", "40000", "from -32768 to 32767"},
           {"hp", "3.5", "whole number"},
           {"speed", "1,5", "such as 0.25"},
           {"monster", "2", "1 or 0"},
           {"type", "11", "no object type"},
           {"type", "wepon", "did you mean 'weapon'"},
           {"move_on", "fly", "no value of move_on"},
           {"name", "a\nhp 9", "one line"},
           {"name", "", "needs a value"},
           {"msg", "a\nendmsg\nhp 9", "end the text early"},
           {"msg", "end\nmsg", "where 'a' ends"},
           {"lore", std::string(3000, 'x') + "\n" + std::string(3000, 'x'), "at most 4095"},
           {"end", "1", "syntax"},
           {"two words", "1", "cannot be a key"},
           {"body_tail", "1", "no body slot"},
           {"identified", "1", "cannot be identified"},
       }) {
    EXPECT_THAT(lines_after_set("", each.key, each.value), HasSubstr(each.reason)) << each.key;
  }
}

TEST(SetField, LeavesAnObjectWithAnUnclosedTextAlone) {
  const SnapshotPtr tree = Fixture{{"a.arc", "Object a\nmsg\nhello\nObject b\nhp 3\nend\n"}}.load();
  const Record a = tree->find(Kind::archetype, "a");
  EXPECT_THAT(text_after(tree, set_field(*tree, a, "msg", "bye"), "a.arc"),
              HasSubstr("a.arc:2: this msg has no 'endmsg'"));
  EXPECT_THAT(text_after(tree, unset_field(a, "msg"), "a.arc"),
              HasSubstr("a.arc:2: this msg has no 'endmsg'"));
}

TEST(SetField, KeepsALatin1FileSoAndLeavesOtherLinesAlone) {
  EXPECT_EQ(lines_after_set("# \xE9\nmsg\nth\u00e9\nendmsg\n", "msg", "th\u00e9\n\u00e9"),
            "# \xE9\nmsg\nth\u00e9\n\xE9\nendmsg\n");
  EXPECT_THAT(lines_after_set("# \xE9\n", "title", "\u20ac"), HasSubstr("is in Latin-1"));
}

TEST(SetFlag, WritesAZeroOnlyWhereTheFlagWouldStayOn) {
  const SnapshotPtr tree = Fixture{{"a.arc", "Object a\nweight 0\nalive 1\nend\n"}}.load();
  const Record a = tree->find(Kind::archetype, "a");
  EXPECT_EQ(text_after(tree, set_flag(*tree, a, "alive", false), "a.arc"),
            "Object a\nweight 0\nend\n");
  EXPECT_EQ(text_after(tree, set_flag(*tree, a, "no_pick", false), "a.arc"),
            "Object a\nweight 0\nalive 1\nno_pick 0\nend\n");
}

TEST(SetMask, WritesAZeroOnlyWhereItIsNotTheDefault) {
  const SnapshotPtr tree = Fixture{{"a.arc", "Object a\neditable 4\nmove_on walk\nend\n"}}.load();
  const Record a = tree->find(Kind::archetype, "a");
  EXPECT_EQ(text_after(tree, set_mask(*tree, a, "move_on", 0), "a.arc"),
            "Object a\neditable 4\nend\n");
  EXPECT_EQ(text_after(tree, set_mask(*tree, a, "editable", 0), "a.arc"),
            "Object a\neditable 0\nmove_on walk\nend\n");
}

// One file at a time, as a step costs as much as its snapshot is large.
void expect_one_line_edits_that_undo(const Snapshot& whole, const FilePtr& file) {
  Workspace workspace(std::make_shared<const Snapshot>(whole.layers(), std::vector{file},
                                                       std::vector<Diagnostic>()));
  for (const auto& [name, record] : workspace.saved()->all(Kind::archetype)) {
    const Line* existing = find_line(*file, record.object(), "level");
    const int64_t level = load_object(*workspace.current(), record).number("level") + 1;
    const Result<Change> change =
        set_field(*workspace.current(), record, "level", std::to_string(level));
    ASSERT_TRUE(change && workspace.apply(*change)) << name;
    const FilePtr edited = workspace.current()->files().front();
    EXPECT_EQ(load_object(*workspace.current(), {edited.get(), record.index}).number("level"),
              level)
        << name;
    const std::vector<Hunk> hunks = diff_lines(file->bytes(), edited->bytes(), 0);
    ASSERT_EQ(hunks.size(), 1) << name;
    EXPECT_EQ(hunks[0].size(), existing != nullptr ? 2 : 1) << name;
    workspace.undo();
    ASSERT_EQ(workspace.current()->files().front()->bytes(), file->bytes()) << name;
  }
}

TEST(SetField, OnEveryRealArchetypeChangesOneLineAndUndoes) {
  SKIP_WITHOUT_REAL_CONTENT();
  for (const char* name : {"arch-2026", "arch-2005"}) {
    const Result<SnapshotPtr> tree = load_snapshot(*make_system_disk(), {{real_content(name)}});
    ASSERT_TRUE(tree);
    EXPECT_GT((*tree)->all(Kind::archetype).size(), 3000);
    for (const FilePtr& file : (*tree)->files()) {
      if (file->format() == Format::archetypes) expect_one_line_edits_that_undo(**tree, file);
    }
  }
}

}  // namespace
}  // namespace arcsmith
