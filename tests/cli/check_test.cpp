#include <gmock/gmock.h>

#include <sstream>

#include "cli/commands/commands.hpp"
#include "platform/paths.hpp"
#include "platform/process.hpp"
#include "platform/system_disk.hpp"
#include "report/words/json.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/temporary_folder.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr const char* kFaultyOx = "Object ox\nmaxhp 40000\nlevel 2.5\nsmell strong\nend\n";

std::vector<std::string> rules_in(const std::string& json) {
  std::vector<std::string> rules;
  for (const Json& each : Json::parse(json)->elements()) rules.push_back(*each.get("rule").text());
  return rules;
}

TEST(Check, PrintsTheLineWithACaretTheCauseAndTheFix) {
  Fixture tree{{"ox.arc", "Object ox\nmaxhp 40000\nend\n"}};
  const auto output = tree.run("check");
  EXPECT_EQ(
      output.out,
      "ox.arc:2: error: 'maxhp' must be from -32768 to 32767; the server reads 40000 as -25536 "
      "[value-overflow]\n"
      "     2 | maxhp 40000\n"
      "       |       ^~~~~\n"
      "       = in the game: It wraps: `maxhp 40000` is -25536, `wc -130` is 126, `chance "
      "300` is 44.\n"
      "       = suggestion: Write 32767\n");
  EXPECT_EQ(output.err, "1 error, 0 warnings, 0 hints.\n");
  EXPECT_EQ(output.status, 1);
}

TEST(Check, FoldsEqualFindingsOnlyInText) {
  Fixture tree;
  for (const char name : {'a', 'b', 'c', 'd', 'e'})
    tree.write(std::string(1, name) + ".arc", "Object " + std::string(1, name) + "\nwc 200\nend\n");
  const auto output = tree.run("check");
  EXPECT_THAT(
      output.out,
      HasSubstr("= 5 times: also at b.arc:2, c.arc:2, d.arc:2 and 1 more; --each lists them\n"));
  EXPECT_THAT(output.out, Not(HasSubstr("e.arc")));
  EXPECT_THAT(output.err, HasSubstr("5 errors"));
  EXPECT_THAT(tree.run("check --each").out, HasSubstr("e.arc:2: error"));
  EXPECT_EQ(rules_in(tree.run("check --format json").out).size(), 5U);
  EXPECT_THAT(tree.run("check --format sarif").out, HasSubstr("e.arc"));
}

TEST(Check, NoSafeFixDeletesWhatOnlyATypoMadeIdle) {
  const std::string objects = "Object ox\nhp 3\narhc ox\nhp 4\nac 5\nac 4o\nend\n";
  const std::string lists = "treasure herd\n  arch ox\n  nrfo 4\n  nrof_rolls 3\nend\n";
  Fixture tree{{"ox.arc", objects}, {"ox.trs", lists}};
  tree.run("check --fix --write");
  EXPECT_EQ(tree.on_disk("ox.arc"), objects);
  EXPECT_EQ(tree.on_disk("ox.trs"), lists);
}

TEST(Check, QuotesControlCharactersAndLongLinesSafely) {
  Fixture tree{{"ox.arc", "Object ox\nhp \x1b[2J" + std::string(500, 'x') + "\nwc\t3\nend\n"}};
  const std::string out = tree.run("check").out;
  EXPECT_THAT(out, Not(HasSubstr("\x1b")));
  EXPECT_THAT(out, HasSubstr("xxx...\n"));
  EXPECT_THAT(out, HasSubstr("3 | wc\\t3\n"));
}

TEST(Check, TheSamplesAreClean) {
  Fixture tree;
  tree.copy_in(samples_folder() + "/world");
  EXPECT_EQ(tree.run("check --format json").out, "[]\n");
}

TEST(Check, JsonHasThePlaceAndTheFix) {
  Fixture tree{{"a/ox.arc", "Object ox\nlevel 2.5\nend\n"}};
  EXPECT_EQ(tree.run("check --format json").out,
            R"([{"rule":"fraction-in-integer","severity":"warning","file":"a/ox.arc","line":2,)"
            R"("message":"'level' takes a whole number; the server reads 2.5 as 2","column":7,)"
            R"("folder":"/tree","in_game":"It is cut towards zero: `anim_speed 0.5` is 0.",)"
            R"("fix":{"label":"Write 2","safe":true}}])"
            "\n");
}

TEST(Check, ChoosesRulesAndSeverities) {
  Fixture tree{{"ox.arc", kFaultyOx}};
  const auto rules = [&](const std::string& options) {
    return rules_in(tree.run("check --format json " + options).out);
  };
  EXPECT_THAT(rules("--only unknown-key,value-overflow"),
              testing::ElementsAre("value-overflow", "unknown-key"));
  EXPECT_THAT(rules("--ignore value-overflow --severity warning"),
              testing::ElementsAre("fraction-in-integer"));
  EXPECT_EQ(tree.run("check --ignore value-overflow").status, 0);
  EXPECT_EQ(tree.run("check --ignore value-overflow --fail-on warning").status, 1);
  const auto wrong = tree.run("check --only value-overflwo");
  EXPECT_EQ(wrong.status, 2);
  EXPECT_THAT(wrong.err, HasSubstr("did you mean 'value-overflow'?"));
}

TEST(Check, ExplainsARuleWithoutContent) {
  Fixture tree;
  EXPECT_THAT(tree.run("check --explain key-order").out,
              HasSubstr("In the game\n  `animation` switches it on again"));
  EXPECT_THAT(rules_in(tree.run("check --list --format json").out),
              testing::Contains("misnamed-file"));
  EXPECT_THAT(tree.run("check --explain keyorder").err, HasSubstr("did you mean 'key-order'?"));
}

TEST(Check, RefusesOptionsThatDoNotGoTogether) {
  Fixture tree{{"ox.arc", kFaultyOx}};
  for (const char* line :
       {"check --write", "check --fix --format sarif", "check --format markdown"})
    EXPECT_EQ(tree.run(line).status, 2) << line;
}

TEST(Check, ReportsAFolderWhoseOnlyFileIsMisnamed) {
  Fixture tree{{"ox.ARC", kFaultyOx}};
  EXPECT_THAT(rules_in(tree.run("check --format json").out), testing::ElementsAre("misnamed-file"));
}

TEST(Check, FixPrintsADiffAndWritesOnlyWhenTold) {
  const std::string before = "Object ox\r\nslow_move 0\r\nlevel\t2.5\r\nmaxhp 40000\r\nend";
  Fixture tree{{"ox.arc", before}};
  EXPECT_THAT(tree.run("check --fix").out, HasSubstr("+move_slow walk\n"));
  EXPECT_EQ(tree.on_disk("ox.arc"), before);
  const auto written = tree.run("check --fix --write");
  EXPECT_EQ(tree.on_disk("ox.arc"), "Object ox\nmove_slow walk\nlevel 2\nmaxhp 40000\nend\n");
  EXPECT_THAT(written.out, HasSubstr("[value-overflow]"));
  EXPECT_EQ(written.status, 1);
  EXPECT_THAT(tree.run("check --fix").err, HasSubstr("Nothing has a safe fix"));
}

TEST(Check, FixKeepsToTheChosenRules) {
  Fixture tree{{"ox.arc", "Object ox\nno_pass 1\nlevel 2.5\nend\n"}};
  const Json result =
      *Json::parse(tree.run("check --fix --write --only fraction-in-integer --format json").out);
  EXPECT_EQ(result.get("fixes").integer(), 1);
  EXPECT_EQ(tree.on_disk("ox.arc"), "Object ox\nno_pass 1\nlevel 2\nend\n");
}

TEST(Check, SarifHasRulesLevelsAndEncodedPaths) {
  Fixture tree{{"my ox.arc", kFaultyOx}, {"ox.base.111.png", "GIF"}};
  const Json log = *Json::parse(tree.run("check --format sarif").out);
  EXPECT_EQ(log.get("version").text(), "2.1.0");
  const Json run = log.get("runs").elements().at(0);
  EXPECT_EQ(run.get("tool").get("driver").get("rules").elements().at(0).get("id").text(),
            "unreadable-file");
  const std::vector<Json> results = run.get("results").elements();
  ASSERT_EQ(results.size(), 4U);
  EXPECT_EQ(results[2].get("level").text(), "note");
  EXPECT_EQ(
      results[0].get("locations").dump(),
      R"([{"physicalLocation":{"artifactLocation":{"uri":"file:///tree/my%20ox.arc"},"region":{"startLine":2,"startColumn":7}}}])");
  EXPECT_THAT(results[3].dump(), Not(HasSubstr("region")));
}

TEST(Check, GithubCommandsAreEscaped) {
  Fixture tree{{"a,b.arc", "Object ox\n100% x\nend\n"}};
  EXPECT_EQ(tree.run("check --format github").out,
            "::notice file=/tree/a%2Cb.arc,line=2,col=1,title=unknown-key::the server does not "
            "read '100%25'; only a script could\n");
}

class CheckSince : public testing::Test {
 protected:
  void SetUp() override {
    if (!git({"init", "-q"})) GTEST_SKIP() << "needs git";
    folder.write("my arch/ox.arc", kFaultyOx);
    folder.write("my arch/deep/yak.arc", "Object yak\nwc 200\nend\n");
    folder.write("my arch/ox.base.111.png", "GIF");
    ASSERT_TRUE(git({"add", "."}));
    ASSERT_TRUE(git({"-c", "user.name=A", "-c", "user.email=a@example.org", "-c",
                     "commit.gpgsign=false", "commit", "-qm", "Start"}));
  }

  Result<std::string> git(std::vector<std::string> words) const {
    words.insert(words.begin(), {"git", "-C", folder.path()});
    return run_program(words);
  }

  Fixture::Output check(const std::string& revision,
                        const std::vector<std::string>& layers = {"my arch/"}) const {
    std::vector<std::string> words{"check", "--format", "json", "--since=" + revision};
    for (const std::string& layer : layers)
      words.insert(words.end(), {"-C", is_absolute_path(layer) ? layer : folder.path(layer)});
    std::ostringstream out;
    std::ostringstream err;
    const auto disk = make_system_disk();
    const Exit exit =
        run_command_line(words, {{out, false, Style()}, {err, false, Style()}, *disk});
    return {static_cast<int>(exit), out.str(), err.str()};
  }

  TemporaryFolder folder;
};

TEST_F(CheckSince, OldFindingsStayOldWhenLinesAndFilesMove) {
  folder.write("my arch/ox.arc", std::string("# A comment.\n") + kFaultyOx);
  ASSERT_TRUE(git({"mv", "my arch/deep/yak.arc", "my arch/yak.arc"}));
  EXPECT_EQ(check("HEAD").out, "[]\n");
  EXPECT_EQ(check("HEAD").status, 0);
}

TEST_F(CheckSince, ACopyOfAnOldMistakeIsNew) {
  folder.write("my arch/gnu.arc", "Object gnu\nwc 200\nend\n");
  const auto output = check("HEAD");
  EXPECT_THAT(rules_in(output.out), testing::ElementsAre("value-overflow"));
  EXPECT_THAT(output.out, HasSubstr("gnu.arc"));
  EXPECT_EQ(output.status, 1);
}

TEST_F(CheckSince, TakesNewFoldersAndLayersOutsideTheRepository) {
  const TemporaryFolder base;
  base.write("elk.arc", "Object elk\nac 200\nend\n");
  folder.write("extra/gnu.arc", "Object gnu\nlevel 1.5\nend\n");
  EXPECT_THAT(rules_in(check("HEAD", {base.path(), "my arch", "extra"}).out),
              testing::ElementsAre("fraction-in-integer"));
}

TEST_F(CheckSince, RefusesWhatIsNoRevision) {
  for (const char* revision : {"nope", "--all", "HEAD; true"}) {
    const auto output = check(revision);
    EXPECT_EQ(output.status, 2);
    EXPECT_THAT(output.err, HasSubstr("is not a git revision"));
  }
}

TEST(Check, AnotherGameIsNamedAndGetsNoFixWhateverRulesAreChosen) {
  const std::string fence = "Object fence\nno_pass 0\npass_thru 1\nlayer 5\nsub_type 1\nend\n";
  Fixture tree{{"fence.arc", fence}};
  const auto output = tree.run("check --only obsolete-key --fix --write");
  EXPECT_THAT(output.err, HasSubstr("Atrinik"));
  EXPECT_EQ(output.status, 1);
  EXPECT_EQ(tree.on_disk("fence.arc"), fence);
  EXPECT_THAT(tree.run("show fence").err, HasSubstr("Atrinik"));
}

TEST(Check, TextThatLooksLikeFieldsStaysText) {
  const std::string notice =
      "Object notice\nmsg\nThe\nEnd\nObject lessons follow.\n  speed is all\nendmsg\nend\n";
  Fixture tree{{"notice.arc", notice}};
  EXPECT_EQ(tree.run("check --fix --write --fail-on hint").status, 0);
  EXPECT_EQ(tree.on_disk("notice.arc"), notice);
}

TEST(Check, SarifKeepsBracesAndLinksAsText) {
  Fixture tree{{"axe.arc", "Object axe\nother_arch [a{0}](1)\nend\n"}};
  EXPECT_THAT(tree.run("check --format sarif").out, HasSubstr(R"(\\[a{{0}}\\](1))"));
}

TEST(Check, SaysWhichServerJudges) {
  Fixture tree{{"archetypes", "Object newt\nend\n"}};
  EXPECT_THAT(tree.run("check --severity error").err, HasSubstr("server of Crossfire 1.75"));
}

}  // namespace

}  // namespace arcsmith
