
#include <gtest/gtest.h>

#include "tests/support/parsing.hpp"

// How lines make objects. What the lines mean is tested in game/load_object_test.cpp.
namespace arcsmith {
namespace {

// "name(key=value) [item] + part"
std::string object_outline(const File& file, const Object& object) {
  std::string text(file.text(object.name));
  if (!object.header.empty()) text += "<" + keys_and_values(file, object.header) + ">";
  if (!object.lines.empty()) text += "(" + keys_and_values(file, object.lines) + ")";
  const std::vector<Object>& objects = file.parsed().objects;
  for (const int item : object.items) text += " [" + object_outline(file, objects[item]) + "]";
  for (const int part : object.parts) text += " + " + object_outline(file, objects[part]);
  return text;
}

// The outermost objects, and after " ! " the problems.
std::string objects_outline(Format format, std::string_view bytes) {
  const FilePtr file = parse_as(format, bytes);
  std::string text;
  for (const Object& object : file->parsed().objects) {
    if (object.owner == kNoRecord)
      text += (text.empty() ? "" : "; ") + object_outline(*file, object);
  }
  return file->problems().empty() ? text : text + " ! " + syntax_problems_of(*file);
}

std::string arc_outline(std::string_view bytes) {
  return objects_outline(Format::archetypes, bytes);
}
std::string artifacts_outline(std::string_view bytes) {
  return objects_outline(Format::artifacts, bytes);
}
std::string map_outline(std::string_view bytes) { return objects_outline(Format::map, bytes); }

TEST(ArcSyntax, ObjectsRunFromTheirNameToEnd) {
  EXPECT_CASES(arc_outline, {"", ""}, {"# note\n\n \t\nObject a\n# note\nhp 3\n\nend\n", "a(hp=3)"},
               {"Object big orc \nend\nObject b\nend\n", "big orc; b"}, {"OBJECT a\nEnd \t\n", "a"},
               {"Object a\nend now\nend\n", "a(end=now)"});
}

TEST(ArcSyntax, MoreMakesAPartOfTheLastHead) {
  EXPECT_CASES(
      arc_outline,
      {"Object a\nend\nMore\nObject b\nend\nmore \nObject c\nend\nObject d\nend\n", "a + b + c; d"},
      {"Object a\nend\nObject b\nMore\nend\n", "a + b"},
      {"Object a\nend\nMore\nObject b\narch i\nend\nend\n", "a + b [i]"},
      {"More\nObject a\nend\n", "a ! stray-line:1"});
}

TEST(ArcSyntax, InventoriesNest) {
  EXPECT_EQ(arc_outline("Object a\narch b\narch c\nhp 1\nend\nend\nhp 2\narch d\nend\nend\n"),
            "a(hp=2) [b [c(hp=1)]] [d]");
}

TEST(ArcSyntax, InventoriesNestAtMostNineDeep) {
  const auto problems_at_depth = [](int depth) {
    std::string text = "Object a\n";
    for (int i = 0; i < depth; ++i) text += "arch a\n";
    for (int i = 0; i <= depth; ++i) text += "end\n";
    return syntax_problems_of(*parse_as(Format::archetypes, text));
  };
  EXPECT_EQ(problems_at_depth(9), "");
  EXPECT_EQ(problems_at_depth(10), "stray-line:11");
  EXPECT_EQ(problems_at_depth(5000), "stray-line:11");
}

TEST(ArcSyntax, TextRunsToItsClosingWord) {
  EXPECT_CASES(arc_outline,
               {"Object a\nmsg \n# hi\nend\n endmsg\nendmsg x\nENDMSG\t\nend\n",
                "a(msg=# hi\nend\n endmsg\nendmsg x\n)"},
               {"Object a\nlore\nendmsg\nendlore\nend\n", "a(lore=endmsg\n)"},
               {"Object a\nmsg\nhi\nend\nObject b\nend\n", "a(msg=hi\n); b ! unclosed-text:2"},
               {"Object a\nlore\nhi\nend\n", "a(lore=hi\n) ! unclosed-text:2"},
               {"Object a\nendmsg\nend\n", "a(endmsg=) ! stray-line:2"});
}

TEST(ArcSyntax, WhatTheServerWouldLoseIsReportedAndReadAsMeant) {
  EXPECT_CASES(arc_outline, {"Object a\nhp 3\n", "a(hp=3) ! unclosed-block:1"},
               {"Object a\nhp 3\nObject b\nend\n", "a(hp=3); b ! unclosed-block:1"},
               {"Object a\narch i\nend\n", "a [i] ! unclosed-block:1"},
               {"Object a\nend", "a ! missing-final-newline:2"},
               {"Object a\n end\n", "a(end=) ! bad-whitespace:2"},
               {"Object a\r\nhp 3\r\nend\r\n", "a(hp=3) ! bad-whitespace:1"},
               {"\xEF\xBB\xBFObject a\nend\n", "a ! bad-whitespace:1"},
               {"# caf\xE9\nObject a\nname caf\xE9\nend\n", "a(name=caf\xE9) ! non-ascii:3"},
               {std::string("\xFF\xFEO\0b\0", 6), " ! bad-whitespace:1"});
}

TEST(ArcSyntax, LinesThatTheServerMisreadsAreReported) {
  EXPECT_CASES(arc_outline, {"Object a\nhp\t3\nend\n", "a(hp=) ! bad-whitespace:2"},
               {"Object a\n  hp 3\nend\n", "a(hp=3) ! bad-whitespace:2"},
               {"Object a\nbody_tail 1\nend\n", "a ! misspelt-key:2"},
               {"Object\ta\nend\n", "a ! bad-whitespace:1"});
}

TEST(ArcSyntax, LinesOutsideAnObjectGoToTheNext) {
  EXPECT_CASES(arc_outline, {"hp 1\nsp 2\nObject a\nend\n", "a(hp=1, sp=2) ! stray-line:1"},
               {"Object a\nend\nhp 1\nObject b\nend\n", "a; b(hp=1) ! stray-line:3"},
               {"hp 1\nend\nObject a\nend\n", "a ! stray-line:1"},
               {"Object a\nend\nend\n", "a ! stray-line:3"});
}

TEST(ArcSyntax, AnInlineAnimationIsNamedAfterItsArchetype) {
  const FilePtr file = parse_as(Format::archetypes,
                                "Object bat\nanim\nbat.111\nfacings 2\n# up\nbat.112\nmina\nend\n");
  ASSERT_EQ(file->parsed().animations.size(), 1U);
  const Animation& animation = file->parsed().animations[0];
  EXPECT_EQ(file->text(animation.name), "bat");
  EXPECT_EQ(animation.facings, 2);
  ASSERT_EQ(animation.frames.size(), 2U);
  EXPECT_EQ(file->text(animation.frames[1]), "bat.112");
  EXPECT_EQ(file->parsed().objects[0].inline_animation, 0);
  EXPECT_EQ(arc_outline("Object a\nanim\na.111\nend\n"), "a(anim=a.111\n) ! unclosed-block:2");
}

TEST(ArtifactSyntax, AHeaderComesBeforeEachObject) {
  EXPECT_CASES(artifacts_outline,
               {"Allowed a, !b\nAllowed c\nchance 20\ndifficulty 5\nObject Frost\ntype 15\nend\n",
                "Frost<Allowed=a, !b, Allowed=c, chance=20, difficulty=5>(type=15)"},
               {"  Allowed all\n  chance 1\n  Object x\nend\n", "x<Allowed=all, chance=1>"},
               {"Allowed all\nObject the Fen \nend\n", "the Fen <Allowed=all> ! bad-whitespace:2"},
               {"Allowed all\nChance 1\nObject x\nend\n", "x<Allowed=all> ! stray-line:2"},
               {"Allowed a\nObject x\nAllowed b\nObject x\nend\n",
                "x<Allowed=a>; x<Allowed=b> ! unclosed-block:2"});
}

TEST(MapSyntax, ObjectsFollowAHeaderThatIsLeftAlone) {
  EXPECT_CASES(
      map_outline,
      {"arch map\nmsg\nend\nendmsg\nmaplore\nend\nendmaplore\nend\narch a\nx 1\narch i\nend\nend\n",
       "a(x=1) [i]"},
      {"arch map\nend\narch a\nend\nMore\narch a_2\nend\n", "a; a_2"});
}

TEST(MapSyntax, AMapIsKnownByItsFirstLine) {
  EXPECT_TRUE(looks_like_map("# old\n\narch map\r\nend\r\n").value_or(false));
  EXPECT_FALSE(looks_like_map("arch maple\nend\n").value_or(false));
  EXPECT_FALSE(looks_like_map("").value_or(false));
}

}  // namespace
}  // namespace arcsmith
