#include "formats/splices/arc_edit.hpp"

#include <gtest/gtest.h>

#include "tests/support/parsing.hpp"

namespace arcsmith {
namespace {

// A function from a file's text to that text with the key set in its first object.
auto putting_line(std::string_view key, std::string_view value) {
  return [=](std::string_view bytes) {
    const FilePtr file = parse_as(Format::archetypes, bytes);
    return spliced(*file, put_line(*file, file->parsed().objects[0], key, value));
  };
}

TEST(ArcEdit, ChangesOnlyTheValue) {
  EXPECT_CASES(putting_line("hp", "9"),
               {"Object a\n# tough\nHP   4  \nend", "Object a\n# tough\nHP   9  \nend"},
               {"Object a\r\nhp 4\r\nend\r\n", "Object a\r\nhp 9\r\nend\r\n"},
               {"Object a\nhp \t4\nend\n", "Object a\nhp \t9\nend\n"},
               {"Object a\nhp 1\nhp 2\nend\n", "Object a\nhp 1\nhp 9\nend\n"},
               {"\xEF\xBB\xBFObject a\nname caf\xE9\nhp 4\nend\n",
                "\xEF\xBB\xBFObject a\nname caf\xE9\nhp 9\nend\n"});
}

TEST(ArcEdit, MendsSpacingThatWouldHideTheNewValue) {
  EXPECT_CASES(putting_line("hp", "9"), {"Object a\nhp\t4\nend\n", "Object a\nhp 9\nend\n"},
               {"Object a\n  hp 4\nend\n", "Object a\nhp 9\nend\n"},
               {"Object a\nhp\nend\n", "Object a\nhp 9\nend\n"});
  EXPECT_CASES(putting_line("name", "imp"),
               {"Object a\nname\tbig orc\nend\n", "Object a\nname imp\nend\n"},
               {"Object a\nname orc\t\nend\n", "Object a\nname imp\nend\n"});
}

TEST(ArcEdit, AddsALineBeforeEndWithItsNeighboursEnding) {
  EXPECT_CASES(
      putting_line("hp", "9"),
      {"Object a\nend\nObject b\nhp 1\nend\n", "Object a\nhp 9\nend\nObject b\nhp 1\nend\n"},
      {"Object a\r\nend", "Object a\r\nhp 9\r\nend"},
      {"Object a\narch i\nhp 1\nend\nend\n", "Object a\narch i\nhp 1\nend\nhp 9\nend\n"},
      {"Object a\nmsg\nhp 1\nendmsg\nend\n", "Object a\nmsg\nhp 1\nendmsg\nhp 9\nend\n"},
      {"Object a\narch i\n", "Object a\nhp 9\narch i\n"},
      {"Object a\nsp 1", "Object a\nsp 1\nhp 9\n"});
}

TEST(ArcEdit, KeepsAFamilyOfKeysTogether) {
  EXPECT_EQ(putting_line("resist_cold", "5")("Object a\nresist_fire 1\nhp 1\nend\n"),
            "Object a\nresist_fire 1\nresist_cold 5\nhp 1\nend\n");
}

TEST(ArcEdit, APairMatchesOnlyInItsOwnCase) {
  EXPECT_CASES(putting_line("foo", "2"),
               {"Object a\nFoo 1\nend\n", "Object a\nFoo 1\nfoo 2\nend\n"},
               {"Object a\n\tfoo\t1\nend\n", "Object a\n\tfoo\t2\nend\n"});
}

TEST(ArcEdit, RewritesOnlyTheChangedLinesOfAText) {
  EXPECT_CASES(
      putting_line("msg", "one\nnew"),
      {"Object a\nend\n", "Object a\nmsg\none\nnew\nendmsg\nend\n"},
      {"Object a\nMSG \none\r\nold\nendmsg\nend\n", "Object a\nMSG \none\r\nnew\nendmsg\nend\n"},
      {"Object a\r\nmsg\r\nendmsg\r\nend\r\n",
       "Object a\r\nmsg\r\none\r\nnew\r\nendmsg\r\nend\r\n"},
      {"Object a\nmsg hi\nend\n", "Object a\nmsg hi\nmsg\none\nnew\nendmsg\nend\n"},
      {"Object a\nmsg", "Object a\nmsg\none\nnew\n"});
}

TEST(ArcEdit, RemovesOrMovesEveryLineOfAKey) {
  const FilePtr file = parse_as(Format::archetypes,
                                "Object a\nhp 1\nmsg\nhi\nendmsg\nHP 2\narch i\nhp 3\nend\nend\n");
  const Object& object = file->parsed().objects[0];
  EXPECT_EQ(spliced(*file, remove_lines(*file, object, "hp")),
            "Object a\nmsg\nhi\nendmsg\narch i\nhp 3\nend\nend\n");
  EXPECT_EQ(spliced(*file, remove_lines(*file, object, "msg")),
            "Object a\nhp 1\nHP 2\narch i\nhp 3\nend\nend\n");
  EXPECT_EQ(spliced(*file, put_line_last(*file, object, "hp", "9")),
            "Object a\nmsg\nhi\nendmsg\narch i\nhp 3\nend\nhp 9\nend\n");
  EXPECT_TRUE(remove_lines(*file, object, "sp").empty());
}

TEST(ArcEdit, TheWrittenValueIsWhatTheAuthorMeant) {
  const FilePtr file =
      parse_as(Format::archetypes, "Object a\r\nname\tbig orc \r\nmsg\r\nhi\r\nendmsg\r\nend\r\n");
  const Object& object = file->parsed().objects[0];
  EXPECT_EQ(written_value(*file, *find_line(*file, object, "name")), "big orc");
  EXPECT_EQ(written_value(*file, *find_line(*file, object, "msg")), "hi\n");
}

}  // namespace
}  // namespace arcsmith
