#include <gmock/gmock.h>

#include "base/text.hpp"
#include "report/words/json.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/parsing.hpp"
#include "tests/support/random_content.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;

// "head+part+part head", from the dump of one file.
std::string dumped_heads_and_parts(const std::string& bytes) {
  const std::string out = Fixture{{"a.arc", bytes}}.run("dump").out;
  std::vector<std::string> heads;
  for (const std::string_view line : words_of(out, "\n")) {
    const Json head = *Json::parse(line);
    heads.push_back(head.get("name").text().value());
    for (const Json& part : head.get("parts").elements())
      heads.back() += "+" + part.get("name").text().value();
  }
  return join(heads, " ");
}

TEST(DumpCommand, PrintsAllFiveMembersAndNoDefaults) {
  Fixture tree{
      {"a.arc",
       "Object hut\nface hut.x11\nhp 0\nmove_block all\nspeed -0.15\nalive 5\nlockable 1\nend\n"}};
  const Fixture::Output output = tree.run("dump");
  EXPECT_EQ(output.status, 0);
  EXPECT_EQ(output.err, "");
  EXPECT_THAT(output.out, testing::StartsWith(R"({"name":"hut","fields":{)"));
  EXPECT_THAT(output.out,
              testing::EndsWith(R"(},"extra":{"lockable":"1"},"parts":[],"inventory":[]})"
                                "\n"));
  for (const char* member : {R"("face":"hut.x11")", R"("move_block":31)", R"("speed":-0.15)",
                             R"("alive":1)", R"("name_pl":"hut")"}) {
    EXPECT_THAT(output.out, HasSubstr(member));
  }
  EXPECT_THAT(output.out, testing::Not(HasSubstr("hp")));
}

TEST(DumpCommand, APartInheritsOnlyMonsterAndAnItemEverything) {
  Fixture tree{{"a.arc",
                "Object gem\nvalue 5\ncut fine\nend\nObject ogre\nmonster 1\nhp 9\narch "
                "gem\nend\nend\nMore\nObject ogre_2\nend\n"}};
  const Json ogre = *Json::parse(tree.run("dump ogre").out);
  const Json part = ogre.get("parts").elements().at(0);
  EXPECT_EQ(part.get("fields").get("monster").integer(), 1);
  EXPECT_TRUE(part.get("fields").get("hp").is_null());
  const Json item = ogre.get("inventory").elements().at(0);
  EXPECT_EQ(item.get("name").text(), "gem");
  EXPECT_EQ(item.get("fields").get("value").integer(), 5);
  EXPECT_EQ(item.get("extra").get("cut").text(), "fine");
}

TEST(DumpCommand, LinksBetweenPartsOutliveARedefinition) {
  const std::string old = "Object a\nend\nMore\nObject b\nend\nMore\nObject c\nend\n";
  EXPECT_CASES(dumped_heads_and_parts, {old, "a+b+c"}, {old + "Object a\nend\n", "a+b+c"},
               {old + "Object a\nend\nMore\nObject d\nend\n", "a+d"},
               {old + "Object a\nend\nMore\nObject b\nend\n", "a+b+c"},
               {old + "Object b\nend\n", "a+b+c"},
               {old + "Object c\nend\nMore\nObject b\nend\n", "a+b+c"});
}

TEST(DumpCommand, TheLastDefinitionReplacesTheWholeEarlierOne) {
  Fixture tree{{"/base/a.arc", "Object a\nhp 1\nsp 1\nend\n"},
               {"/mod/a.arc", "Object a\nhp 2\nend\n"}};
  const Json fields = Json::parse(tree.run("dump -C /base -C /mod").out)->get("fields");
  EXPECT_EQ(fields.get("hp").integer(), 2);
  EXPECT_TRUE(fields.get("sp").is_null());
}

TEST(DumpCommand, AFieldBeforeObjectBelongsToItButForTheName) {
  const Json fields =
      Json::parse(Fixture{{"a.arc", "hp 3\nname x\nObject a\nend\n"}}.run("dump").out)
          ->get("fields");
  EXPECT_EQ(fields.get("hp").integer(), 3);
  EXPECT_EQ(fields.get("name").text(), "a");
}

TEST(DumpCommand, EachByteIsTheCodePointOfItsNumber) {
  EXPECT_THAT((Fixture{{"a.arc", "Object a\nrace \xE9\xC3\xA9\x1B\nend\n"}}.run("dump").out),
              HasSubstr(R"("race":"\u00e9\u00c3\u00a9\u001b")"));
}

TEST(DumpCommand, BadInputIsReportedWithFileLineAndCause) {
  Fixture tree{{"sub/a.arc", "\nObject a\n"}, {"b.arc", "Object b\nend\n"}};
  const Fixture::Output output = tree.run("dump b");
  EXPECT_EQ(output.status, 0);
  EXPECT_THAT(output.out, HasSubstr(R"("name":"b")"));
  EXPECT_THAT(output.err, HasSubstr("sub/a.arc:2: error: 'a' has no 'end'"));
}

TEST(DumpCommand, CannotRunOnAWrongNameOrFolder) {
  Fixture tree{{"a.arc", "Object orc\nend\n"}, {"/empty/notes.txt", ""}};
  EXPECT_THAT(tree.run("dump ork").err, HasSubstr("did you mean 'orc'?"));
  for (const char* command : {"dump ork", "dump -C /nowhere", "dump -C /empty"}) {
    EXPECT_EQ(tree.run(command).status, 2) << command;
  }
}

TEST(DumpCommand, AnyBytesGiveValidJson) {
  RandomContent random(7);
  for (int round = 0; round < 100; ++round) {
    Fixture tree;
    for (const char* path : {"artifacts", "materials", "a.face", "x/a.arc", "x/b.arc"}) {
      tree.write(path, random.jumble(60));
    }
    const Fixture::Output output = tree.run("dump");
    ASSERT_EQ(output.status, 0) << "round " << round;
    for (const std::string_view line : words_of(output.out, "\n"))
      ASSERT_TRUE(Json::parse(line)) << line;
  }
}

}  // namespace
}  // namespace arcsmith
