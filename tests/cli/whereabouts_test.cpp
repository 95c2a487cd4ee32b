#include "cli/core/whereabouts.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/support/child_process.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/temporary_folder.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

TEST(FindWhereabouts, GoesUpToTheNearestTop) {
  Fixture tree{{"/a/arch/image_info", ""},         {"/a/arch/monster/goblin/orc.arc", ""},
               {"/a/arch/mine/treasures.trs", ""}, {"/a/arch/mine/food/eel.arc", ""},
               {"/a/arch/dev/old/x.arc", ""},      {"/a/arch/clone/.git/HEAD", ""},
               {"/a/arch/clone/x.arc", ""},        {"/a/variant/monster/orc.arc", ""}};
  const auto found = [&](const char* folder) {
    const Whereabouts here = *find_whereabouts(tree.disk, folder);
    return here.top + " " + here.subfolder;
  };
  EXPECT_EQ(found("/a/arch/monster/goblin"), "../.. monster/goblin");
  EXPECT_EQ(found("/a/arch/mine/food"), ".. food");
  for (const char* own_top : {"/a/arch", "/a/arch/mine", "/a/arch/dev/old", "/a/arch/clone",
                              "/a/variant", "/a/variant/monster", "/missing"})
    EXPECT_EQ(found(own_top), ". ") << own_top;
}

TEST(FindWhereabouts, AStrayFileDoesNotMakeAHomeFolderTheTop) {
  Fixture tree{{"/home/me/treasures.trs", ""},
               {"/home/me/letters/a.txt", ""},
               {"/home/me/music/a.ogg", ""},
               {"/home/me/mine/orc.arc", ""}};
  EXPECT_EQ(find_whereabouts(tree.disk, "/home/me/mine")->top, ".");
}

class InASubfolder : public testing::Test {
 protected:
  InASubfolder() {
    folder.write("arch/treasures.trs", "treasure loot\narch orc\nend\n");
    folder.write("arch/monster/orc.arc", "Object orc\nrandomitems loot\nhp 1\nflying 1\nend\n");
    folder.write("arch/monster/slug.arc", "Object slug\nslow_move 1\nend\n");
    folder.write("arch/wall/wall.arc", "Object wall\nhp 1\nno_pass 1\nend\n");
  }

  // `line` is shell text, after the program's name.
  Fixture::Output run(std::string_view line) {
    const int status = status_of_shell(fmt::format(
        "cd '{0}/arch/monster' && XDG_STATE_HOME='{0}/state' '{1}' {2} >'{0}/out' 2>'{0}/err'",
        folder.path(), arcsmith_program(), line));
    return {status, folder.read("out"), folder.read("err")};
  }

  TemporaryFolder folder;
};

TEST_F(InASubfolder, ANameIsLookedUpInAllOfTheContent) {
  const Fixture::Output output = run("uses loot");
  EXPECT_EQ(output.status, 0);
  EXPECT_THAT(output.err,
              testing::ContainsRegex("^Opened /.*/arch, the content around this folder"));
  EXPECT_THAT(run("show wall").out, HasSubstr(" ../wall/wall.arc:1"));
  EXPECT_THAT(run("uses loot --format json").out, HasSubstr(R"("file":"orc.arc")"));
  EXPECT_EQ(run("show -C . wall").status, 2);
}

TEST_F(InASubfolder, WhatGoesThroughAllRecordsPrintsWhatItDoesOfThisFolderAlone) {
  for (const std::string line :
       {"find hp=1", "dump", "set --where hp=1 hp 2", "migrate", "set orc hp 3 --dry-run",
        "new archetype imp --type monster", "duplicate orc imp --in small --format json",
        "move orc small", "show orc", "show orc --format json",
        "check --only legacy-move-flag --format json",
        "check --only legacy-move-flag --format github", "check --only legacy-move-flag --fix"}) {
    const std::string out = run(line).out;
    EXPECT_NE(out, "") << line;
    EXPECT_EQ(out, run(line + " -C .").out) << line;
  }
}

TEST_F(InASubfolder, ACheckKnowsWhatIsDefinedElsewhere) {
  EXPECT_THAT(run("check -C .").out, HasSubstr("'loot'"));
  const Fixture::Output output = run("check");
  EXPECT_THAT(output.out, StartsWith("orc.arc:"));
  EXPECT_THAT(output.out, Not(HasSubstr("'loot'")));
  EXPECT_THAT(output.err, HasSubstr("of which this covers monster/; -C .. covers all."));
}

TEST_F(InASubfolder, AnEditOfManyWritesNothingOutside) {
  for (const char* line : {"set --where hp=1 hp 2", "check --fix", "migrate --all"})
    run(fmt::format("{} --write", line));
  EXPECT_THAT(folder.read("arch/monster/orc.arc"), HasSubstr("hp 2\nmove_type"));
  EXPECT_EQ(folder.read("arch/wall/wall.arc"), "Object wall\nhp 1\nno_pass 1\nend\n");
}

TEST_F(InASubfolder, ADiffThatLeavesTheFolderStartsAtTheTop) {
  const Fixture::Output output = run("rename orc troll");
  EXPECT_THAT(output.out, HasSubstr("--- a/treasures.trs\n"));
  EXPECT_THAT(output.out, HasSubstr("--- a/monster/orc.arc\n"));
  EXPECT_THAT(output.err, HasSubstr("The paths of the diff start at ../."));
  EXPECT_THAT(run("move orc ../wall").out, HasSubstr("+++ b/wall/orc.arc\n"));
  EXPECT_THAT(run("new archetype imp --type monster --in ..").out, HasSubstr("+++ b/imp.arc\n"));
  EXPECT_EQ(run("move orc ../../out").status, 1);
}

TEST_F(InASubfolder, ANameNeverMeansALaterRecordOutside) {
  folder.write("arch/wall/orc.arc", "Object orc\nhp 5\nend\n");
  EXPECT_THAT(run("set orc hp 9").err, HasSubstr("takes the archetype 'orc' from ../wall/orc.arc"));
  EXPECT_THAT(run("set orc hp 9 --force").err, HasSubstr("Opened only this folder"));
  EXPECT_THAT(folder.read("arch/monster/orc.arc"), HasSubstr("hp 9"));
  EXPECT_EQ(folder.read("arch/wall/orc.arc"), "Object orc\nhp 5\nend\n");
  EXPECT_THAT(run("delete orc").out, HasSubstr("--- a/orc.arc"));
}

TEST_F(InASubfolder, RenamesReachAllOfTheContentAndStepsOnKeysKeepToTheFolder) {
  folder.write("arch/wall/orc.arc", "Object orc\nhp 5\nend\n");
  EXPECT_THAT(run("rename orc troll").out, HasSubstr("+arch troll"));
  folder.write("r", "arcsmith recipe 1\nrename archetype orc troll\nunset hp\n");
  EXPECT_EQ(run("migrate --recipe ../../r --write").status, 0);
  EXPECT_THAT(folder.read("arch/treasures.trs"), HasSubstr("arch troll"));
  EXPECT_THAT(folder.read("arch/monster/orc.arc"), Not(HasSubstr("hp")));
  EXPECT_EQ(folder.read("arch/wall/orc.arc"), "Object troll\nhp 5\nend\n");
}

TEST_F(InASubfolder, FoldersAndChangedFilesAreNamedFromHere) {
  folder.write("arch/monster/small/imp.arc", "Object imp\nend\n");
  folder.write("old/orc.arc", folder.read("arch/monster/orc.arc"));
  for (const std::string line : {"find in:small --columns folder", "diff ../../old --format json"})
    EXPECT_EQ(run(line).out, run(line + " -C .").out) << line;
  EXPECT_THAT(
      run("rename orc troll --format json").out,
      testing::AllOf(HasSubstr(R"("file":"../treasures.trs")"), HasSubstr(R"("file":"orc.arc")"),
                     HasSubstr(R"("diffs_start_at":"..")")));
}

TEST(InAFolderOfMaps, MigrateAsksForTheArchetypes) {
  const TemporaryFolder folder;
  const std::string map = "arch map\nend\narch wall\nrandom_move 1\nend\n";
  folder.write("maps/town", map);
  EXPECT_EQ(status_of_shell(fmt::format("cd '{}' && '{}' migrate --all --maps . --write 2>../err",
                                        folder.path("maps"), arcsmith_program())),
            2);
  EXPECT_THAT(folder.read("err"), HasSubstr("name their folder with -C"));
  EXPECT_EQ(folder.read("maps/town"), map);
}

}  // namespace
}  // namespace arcsmith
