#include <gmock/gmock.h>

#include "base/text.hpp"
#include "report/words/json.hpp"
#include "tests/support/fixture.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;

constexpr const char* kOrcList =
    "treasure orc\n  arch bow\n  chance 10\n  yes\n    arch arrow\n    nrof 6\n  end\n  more\n"
    "  list gems\n  chance 5\nend\n";
constexpr const char* kGemList =
    "treasureone gems\n  arch opal\n  chance 10\n  more\n  arch ruby\n  chance 90\nend\n";

class ContentsCommands : public testing::Test {
 protected:
  std::string after(const std::string& line, const std::string& path) {
    const Fixture::Output output = tree.run(line + " --write");
    return output.status == 0 ? tree.on_disk(path) : output.err;
  }

  // Each with its branch and its chance.
  std::string entries_after(const std::string& edit) {
    const auto files = tree.disk.files;
    EXPECT_EQ(tree.run("entries orc --write " + edit).status, 0) << edit;
    std::vector<std::string> rows;
    for (const Json& row :
         Json::parse(tree.run("entries orc --format json").out)->get("entries").elements()) {
      const std::string branch = row.get("branch").text().value_or("");
      rows.push_back((branch.empty() ? "" : branch + ":") + *row.get("entry").text() + " " +
                     row.get("chance").dump());
    }
    tree.disk.files = files;
    return join(rows, ", ");
  }

  Fixture tree{{"a.arc",
                "Object orc\nrandomitems orc\nend\nObject ogre\nrandomitems orc\nend\n"
                "Object bow\nend\nObject arrow\nend\nObject opal\nend\nObject ruby\nend\n"},
               {"bag.arc", "Object bag\narch bow\narch arrow\nend\nend\narch opal\nend\nend\n"},
               {"artifacts", "Allowed bow\nchance 5\nObject Fog\ntype 14\nend\n"},
               {"orc.trs", kOrcList},
               {"gems.trs", kGemList}};
};

TEST_F(ContentsCommands, EntriesAreNumberedThroughTheirBranches) {
  EXPECT_EQ(tree.run("entries orc").out,
            "The list orc rolls each entry\n"
            "  No.  Entry         Chance    Share  Other lines  Line\n"
            "    1  bow               10   10.00%               orc.trs:2\n"
            "    2    yes: arrow     100  100.00%  nrof 6       orc.trs:5\n"
            "    3  list gems          5    5.00%               orc.trs:9\n");
}

TEST_F(ContentsCommands, EachEditOfAnEntryHasItsResult) {
  for (const auto& [edit, entries] : std::map<std::string, std::string>{
           {"--entry gems --set chance=*3", "bow 10, yes:arrow 100, list gems 15"},
           {"--entry 1-3 --unset chance", "bow 100, yes:arrow 100, list gems 100"},
           {"--entry bow --remove", "list gems 5"},
           {"--entry 3 --above 1", "list gems 5, bow 10, yes:arrow 100"},
           {"--entry 3 --if-missed bow", "bow 10, yes:arrow 100, no:list gems 5"},
           {"--entry 1 --swap-branches", "bow 10, no:arrow 100, list gems 5"},
           {"--entry 2 --replace opal --share 50", "bow 10, yes:opal 50, list gems 5"},
           {"--entry 1-3 --extract all", "list all 100"},
           {"--add opal --set chance=7", "bow 10, yes:arrow 100, list gems 5, opal 7"},
           {"--add opal --set chance=7 --above 1", "opal 7, bow 10, yes:arrow 100, list gems 5"},
           {"--add opal --set chance=7 --below 1", "bow 10, yes:arrow 100, opal 7, list gems 5"},
           {"--add opal --share 7% --if-hit 1", "bow 10, yes:arrow 100, yes:opal 7, list gems 5"},
           {"--add NONE --share 7 --if-hit 3",
            "bow 10, yes:arrow 100, list gems 5, yes:nothing 7"}})
    EXPECT_EQ(entries_after(edit), entries) << edit;
  EXPECT_THAT(after("entries gems --rolls-each", "gems.trs"), testing::StartsWith("treasure gems"));
}

TEST_F(ContentsCommands, EntriesGoToOtherListsAndComeFromFiles) {
  tree.write("/cut", "\xEF\xBB\xBF  arch opal\r\n  chance 7\r\n  more\r\n  arch ruby");
  EXPECT_EQ(entries_after("--paste /cut --above 3"),
            "bow 10, yes:arrow 100, opal 7, ruby 100, list gems 5");
  EXPECT_EQ(entries_after("--entry 1 --move-to orc"), "list gems 5, bow 10, yes:arrow 100");
  EXPECT_EQ(entries_after("--entry 3 --copy-to orc --above 1"),
            "list gems 5, bow 10, yes:arrow 100, list gems 5");
  EXPECT_THAT(after("entries orc --entry 1 --move-to gems", ""), HasSubstr("never walks"));
  EXPECT_THAT(after("entries orc --paste /tree/a.arc", ""), HasSubstr("not entries of a list"));
  tree.write("orc.trs", "treasure sack\n  arch ruby\nend\n" + std::string(kOrcList));
  EXPECT_EQ(after("entries orc --entry bow --move-to sack", "orc.trs"),
            "treasure sack\n  arch ruby\n  more\n  arch bow\n  chance 10\n  yes\n    arch arrow\n"
            "    nrof 6\n  end\nend\ntreasure orc\n  list gems\n  chance 5\nend\n");
}

TEST_F(ContentsCommands, ADoubledShareIsNotADoubledWeight) {
  EXPECT_EQ(after("entries gems --entry opal --share *2", "gems.trs"),
            replace_all(kGemList, "chance 10", "chance 23"));
  EXPECT_THAT(tree.run("entries gems --entry ruby --share *2").err, HasSubstr("more than 100%"));
}

TEST_F(ContentsCommands, LootShowsWhoElseIsAffectedAndWritesOnlyWhenTold) {
  const std::string line = "entries orc --entry gems --share *2 --loot --rolls 10";
  EXPECT_THAT(tree.run(line).out, HasSubstr("ogre"));
  EXPECT_EQ(tree.run(line + " --limit 0 --write").status, 2);
  EXPECT_EQ(tree.on_disk("orc.trs"), kOrcList);
  EXPECT_THAT(tree.run(line + " --write --format json").out,
              HasSubstr(R"("edit":{"written":true)"));
  EXPECT_EQ(tree.on_disk("orc.trs"), replace_all(kOrcList, "chance 5", "chance 10"));
}

TEST_F(ContentsCommands, SeveralStepsOnALockedListMakeOneCopy) {
  tree.write("/mine/b.arc", "");
  EXPECT_THAT(after("entries -C /tree -C /mine --lock gems --add bow --set chance=3 --set nrof=2",
                    "/mine/gems.trs"),
              testing::EndsWith("  more\n  arch bow\n  chance 3\n  nrof 2\nend\n"));
  EXPECT_EQ(tree.on_disk("gems.trs"), kGemList);
}

TEST_F(ContentsCommands, AMistakeGives2AndARefusal1AndNeitherWrites) {
  const auto files = tree.disk.files;
  for (const auto& [line, status] :
       std::map<std::string, int>{{"entries ogre --add opal", 2},
                                  {"entries orc --entry 4 --remove", 2},
                                  {"entries orc --entry 2-3 --remove", 2},
                                  {"entries orc --entry opal --remove", 2},
                                  {"entries orc --set chance=1", 2},
                                  {"entries orc --add nil", 2},
                                  {"entries orc --entry 1 --remove --set nrof=1", 2},
                                  {"entries orc --add opal --format csv", 2},
                                  {"entries orc --add opal --set chance=300", 1},
                                  {"entries orc --entry 1 --set colour=red", 1},
                                  {"entries orc --entry 1 --if-hit 2", 1},
                                  {"entries gems --add bow --if-hit 1 --share 5", 1},
                                  {"entries gems --entry 1-2 --remove", 1},
                                  {"inventory bag --item 4 --remove", 2},
                                  {"inventory bag --add ruby --set wieght=2", 1},
                                  {"allowed Fog --chance 9 --remove opal", 1}})
    EXPECT_EQ(tree.run(line + " --write").status, status) << line;
  for (const auto& [path, stored] : files) EXPECT_EQ(tree.on_disk(path), stored.bytes);
}

TEST_F(ContentsCommands, AnInventoryIsShownAndEdited) {
  EXPECT_EQ(tree.run("inventory bag --format csv").out,
            "number,archetype,inside,fields,place\n1,bow,,{},bag.arc:2\n2,arrow,1,{},bag.arc:3\n"
            "3,opal,,{},bag.arc:6\n");
  EXPECT_EQ(
      after("inventory bag --item 1 --add ruby --set nrof=2", "bag.arc"),
      "Object bag\narch bow\narch arrow\nend\narch ruby\nnrof 2\nend\nend\narch opal\nend\nend\n");
  EXPECT_THAT(after("inventory bag --item 3 --move-to 1", "bag.arc"),
              HasSubstr("arch bow\narch ruby\n"));
  EXPECT_EQ(after("inventory bag --item 1 --remove", "bag.arc"),
            "Object bag\narch opal\nend\nend\n");
  EXPECT_EQ(after("inventory bag --item 1 --replace ruby", "bag.arc"),
            "Object bag\narch ruby\nend\nend\n");
}

TEST_F(ContentsCommands, AnArtifactsHeaderAndFieldsAreEdited) {
  EXPECT_EQ(after("allowed Fog --forbid bow,arrow --min-difficulty 3", "artifacts"),
            "Allowed !bow,!arrow\nchance 5\ndifficulty 3\nObject Fog\ntype 14\nend\n");
  EXPECT_EQ(tree.run("allowed Fog --format json").out,
            R"({"artifact":"Fog","chance":5,"min_difficulty":3,"items":)"
            R"([{"name":"bow","forbidden":true},{"name":"arrow","forbidden":true}]})"
            "\n");
  EXPECT_THAT(after("set --kind artifact Fog dam 4", "artifacts"), HasSubstr("dam 4\nend"));
}

TEST(AllowedCommand, RefusesACommaInANumberAndWarnsOfAnEmptyLine) {
  const std::string text = "Allowed axe\nchance 5\nObject Luck\ntype 15\nend\n";
  Fixture tree{{"artifacts", text}, {"axe.arc", "Object axe\ntype 15\nend\n"}};
  EXPECT_EQ(tree.run("allowed Luck --chance 2,5 --write").status, 1);
  EXPECT_EQ(tree.on_disk("artifacts"), text);
  EXPECT_THAT(tree.run("allowed Luck --remove axe --write").err,
              testing::HasSubstr("every item of its type"));
}

class GemsOfAnImp : public testing::Test {
 protected:
  Fixture tree{{"a.arc",
                "Object opal\ntype 60\nend\nObject ruby\ntype 60\nend\nObject gems\nend\n"
                "Object imp\nmonster 1\nrandomitems imp\nend\nObject hex\ntype 101\nrandomitems "
                "gems\nend\n"},
               {"a.trs",
                "treasure imp\nlist gems\nchance 10\nmore\narch gems\nend\n"
                "treasure gems\narch opal\nchance 20\nmore\narch ruby\nchance 30\nend\n"}};
};

TEST_F(GemsOfAnImp, AreAddedUp) {
  const std::string out = tree.run("odds imp --only is:gem").out;
  EXPECT_THAT(out, testing::HasSubstr("together 0.05 drops a roll, or one in 20 rolls"));
  EXPECT_THAT(out, testing::Not(testing::HasSubstr("gems")));
  EXPECT_THAT(tree.run("odds imp --only is:gem --format json").out,
              testing::HasSubstr(R"("together":0.0)"));
}

TEST_F(GemsOfAnImp, AreNotEditedOnAGuess) {
  EXPECT_THAT(tree.run("entries gems --entry opal --entry ruby --share 50").err,
              testing::HasSubstr("give --entry once"));
  EXPECT_THAT(tree.run("entries imp --add gems").err,
              testing::HasSubstr("write list:gems or arch:gems"));
  EXPECT_THAT(tree.run("entries imp --add arch:gems").out, testing::HasSubstr("+arch gems"));
}

TEST_F(GemsOfAnImp, ShowTheirRatioAndWhomTheyReach) {
  const std::string edit = "entries gems --entry opal --share *2 --loot --rolls 10";
  EXPECT_THAT(tree.run(edit).out,
              testing::AllOf(testing::HasSubstr("×2.00"), testing::ContainsRegex("spell +hex")));
  EXPECT_THAT(tree.run(edit + " --name imp").out,
              testing::AllOf(testing::HasSubstr("imp"), testing::Not(testing::HasSubstr("hex"))));
}

}  // namespace
}  // namespace arcsmith
