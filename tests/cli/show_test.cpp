#include <gmock/gmock.h>

#include "tests/support/fixture.hpp"

namespace arcsmith {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

TEST(ShowCommand, PutsValuesInWords) {
  Fixture tree{{"a.arc",
                "Object pike\ntype 15\nattacktype 5\nmove_type 3\neditable 5120\nbody_arm "
                "-2\nlast_sp 9\nwc 200\nend\n"}};
  const std::string out = tree.run("show pike").out;
  EXPECT_THAT(out, HasSubstr("pike: weapon, a.arc:1\n"));
  EXPECT_THAT(out, ContainsRegex("attacktype +physical, fire \\(5\\)"));
  EXPECT_THAT(out, ContainsRegex("move_type +walk, fly low \\(3\\)"));
  EXPECT_THAT(out, ContainsRegex("editable +equipment, artifacts \\(5120\\)"));
  EXPECT_THAT(out, ContainsRegex("body_arm +needs 2"));
  EXPECT_THAT(out, ContainsRegex("Swing delay +last_sp +9"));
  EXPECT_THAT(out, HasSubstr("the server reads -56"));
  EXPECT_THAT(tree.run("show pike --format json").out,
              HasSubstr(R"("value":"5","meaning":"physical, fire","line":3)"));
}

TEST(ShowCommand, ReportsADamagedImage) {
  Fixture tree{{"a.arc", "Object pike\nface pike.111\nend\n"},
               {"pike.base.111.png", "\x89PNG\n\x1A\n"}};
  EXPECT_THAT(tree.run("show pike").err,
              HasSubstr("pike.base.111.png: warning: the PNG was damaged"));
}

TEST(ShowCommand, ReportsAnImageThatIsCutShort) {
  Fixture tree{{"a.arc", "Object pike\nface pike.111\nend\n"},
               {"pike.base.111.png", png_frame_of(32, 32).substr(0, 50)}};
  EXPECT_THAT(tree.run("show pike").err, HasSubstr("the PNG is cut short"));
}

TEST(ShowCommand, ContentCannotControlTheTerminal) {
  Fixture tree{{"a.arc", "Object pike\nname \x1b[2J\xE9\nmsg\n\x1b]0;x\x07\nendmsg\nend\n"}};
  const std::string out = tree.run("show pike").out;
  EXPECT_THAT(out, Not(HasSubstr("\x1b")));
  EXPECT_THAT(out, HasSubstr("\\x1b[2J\u00e9"));
  EXPECT_THAT(tree.run("show pike", true).out, HasSubstr("\x1b[1mpike\x1b[0m"));
}

TEST(FindCommand, ListsMatchesWithTheirPlace) {
  Fixture tree{{"a.arc", "Object pike\ntype 15\nend\nObject =pie\neditable 4\nend\n"}};
  EXPECT_EQ(tree.run("find menu:4 --format tsv").out,
            "name\tis\tfile\tline\n'=pie\tplain\ta.arc\t4\n");
}

TEST(CommandLine, AWrongNameGetsTheClosestAndStatus2) {
  Fixture tree{{"a.arc", "Object goblin\nend\n"}};
  for (const auto& [typed, suggestion] : std::vector<std::pair<std::string, std::string>>{
           {"show gobiln", "goblin"},
           {"set Goblin hp 1", "goblin"},
           {"shwo goblin", "show"},
           {"set goblin hp 1 --dryrun", "--dry-run"},
           {"show goblin --format jsno", "json"},
       }) {
    const Fixture::Output output = tree.run(typed);
    EXPECT_EQ(output.status, 2) << typed;
    EXPECT_THAT(output.err, HasSubstr("did you mean '" + suggestion + "'?"));
  }
}

TEST(CommandLine, SaysWhyItCannotRun) {
  Fixture tree{{"notes.txt", ""}};
  EXPECT_THAT(tree.run("dump").err, HasSubstr("holds no .arc"));
  EXPECT_THAT(tree.run("dump -C /nowhere").err, HasSubstr("cannot open the folder '/nowhere'"));
  EXPECT_THAT(tree.run("show").err, HasSubstr("show needs NAME"));
  EXPECT_THAT(tree.run("set a name two words").err, HasSubstr("in quotes"));
}

}  // namespace
}  // namespace arcsmith
