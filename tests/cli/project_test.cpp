#include "workspace/project/project.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <filesystem>

#include "platform/system_disk.hpp"
#include "tests/support/child_process.hpp"
#include "tests/support/small_world.hpp"
#include "tests/support/temporary_folder.hpp"
#include "workspace/project/project_file.hpp"

namespace arcsmith {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

TEST(ProjectFile, Version1IsReadAsPeopleSaveIt) {
  const std::string text =
      *make_system_disk()->read(ARCSMITH_SOURCE_DIR "/tests/golden/project/version-1.toml");
  for (const std::string& saved :
       {text, replace_all(text, "\n", " \r\n"), "\xEF\xBB\xBF" + text, text + "# caf\xE9"}) {
    const Result<Project> project = parse_project(saved, "/top/maps/arcsmith.toml");
    ASSERT_TRUE(project) << project.error().message;
    EXPECT_THAT(project->archetypes, ElementsAre("/top/arch", "/top/mine"));
    EXPECT_THAT(project->maps, testing::Optional(ElementsAre("/top/maps")));
    EXPECT_THAT(project->ignored_rules, ElementsAre("unused-list"));
    EXPECT_THAT(project->ignored_paths, ElementsAre("/top/maps/test", "/top/arch/old"));
  }
}

TEST(ProjectFile, AMistakeHasItsLineAndCause) {
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {"", ":1: it needs the line 'version = 1'"},
           {"\nversion = 2\nnew = 1", ":2: it is for a later arcsmith"},
           {"version = 1\nmaps = ../maps", ":2: this is no TOML"},
           {"version = 1\n[=", ":2: this is no TOML"},
           {"version = 1\narchetype = '.'", ":2: 'archetype' is no key here; did you mean"},
           {"version = 1\nmaps = [1]", ":2: 'maps' takes names in quotes"},
           {"version = 1\nmaps = '..\\maps'", ":2: write paths with '/'"},
           {"version = 1\nmaps = '.'", ":2: the maps need archetypes"},
           {"version = 1\n[ignore]\nmaps = '.'", ":3: 'maps' is no key here"},
           {std::string("\xFF\xFEv\0", 4), ":1: the file is UTF-16"}}) {
    const Result<Project> project = parse_project(text, "/a/arcsmith.toml");
    ASSERT_FALSE(project) << text;
    EXPECT_THAT(project.error().message, HasSubstr("/a/arcsmith.toml" + cause));
  }
}

TEST(LeftOutMaps, KeepANameFromChangingUnlessTheyAreIgnored) {
  SmallWorld world;
  world.put_map("/a", "arch newt / end");
  for (const std::string edit : {"rename newt eft", "delete newt", "delete newt --force"}) {
    EXPECT_THAT(world.run(edit).err, HasSubstr("warning: the maps in /maps are not open"));
    EXPECT_EQ(world.run(edit + " --write").status, 1);
    EXPECT_THAT(world.on_disk("a.arc"), HasSubstr("Object newt"));
  }
  EXPECT_EQ(world.run("rename newt eft --write --no-maps").status, 0);
}

TEST(ProjectFile, TakesLettersBeyondAscii) {
  EXPECT_TRUE(parse_project("version = 1 # caf\u00E9\narchetypes = ['\u00E9t\u00E9']\n",
                            "/top/arcsmith.toml"));
  EXPECT_FALSE(parse_project("version = 1\ncl\u00E9 = 2\n", "/top/arcsmith.toml"));
}

TEST(NestedMaps, AreReadOnce) {
  SmallWorld world;
  world.put("maps/inn", "arch map / width 1 / height 1 / end");
  world.put("maps/a.quests", "quest a / end_quest");
  const SnapshotPtr tree =
      *load_snapshot(world.disk, {{Fixture::kRoot}, {.root = "/tree/maps", .holds_maps = true}});
  EXPECT_EQ(tree->definitions(Kind::quest, "a").size(), 1U);
}

class TwoRepositories : public testing::Test {
 protected:
  TwoRepositories() {
    folder.write("arch/.git/HEAD", "");
    folder.write("arch/treasures.trs", "treasure loot\narch newt\nend\n");
    folder.write("arch/beast/newt.arc", "Object newt\nname newt\nend\n");
    folder.write("maps/.git/HEAD", "");
    for (const char* map : {"town/inn", "test/pit"})
      folder.write(std::string("maps/") + map,
                   "arch map\nwidth 1\nheight 1\nend\narch newt\nend\narch gone\nend\n");
  }

  // All that it prints.
  std::string run(std::string_view where, std::string_view line) {
    status_of_shell(
        fmt::format("cd '{0}/{1}' && XDG_STATE_HOME='{0}/state' '{2}' {3} >'{0}/out' 2>&1",
                    folder.path(), where, arcsmith_program(), line));
    return folder.read("out");
  }

  TemporaryFolder folder;
};

TEST_F(TwoRepositories, WithoutAProjectFileEachFindsTheOther) {
  EXPECT_THAT(run("arch", "check --each"), HasSubstr("../maps/town/inn:7"));
  EXPECT_THAT(run("maps", "check --each"), HasSubstr("\ntown/inn:7"));
  EXPECT_THAT(run("maps/town", "check"), testing::AllOf(HasSubstr("inn:7"), Not(HasSubstr("pit"))));
  EXPECT_THAT(run("arch/beast", "check"), Not(HasSubstr("inn")));
  EXPECT_THAT(run("arch", "check --no-maps"), Not(HasSubstr("inn")));
  EXPECT_THAT(run("arch", "show newt"), Not(HasSubstr("maps")));
  run("arch/beast", "rename newt eft --write");
  EXPECT_THAT(folder.read("maps/town/inn"), HasSubstr("arch eft"));
}

TEST_F(TwoRepositories, AProjectFileNamesLayersAndWhatToIgnore) {
  folder.write("mine/gone.arc", "Object gone\nname gone\nother_arch lost\nend\n");
  folder.write("maps/test/pit", "arch map\nend\n");
  folder.write("maps/arcsmith.toml",
               "version = 1\narchetypes = ['../arch', '../mine']\nmaps = '.'\n"
               "[ignore]\nrules = ['unused-list', 'unused-lits']\nfolders = ['test']\n");
  const std::string found = run("maps", "check");
  EXPECT_THAT(found, HasSubstr("../mine/gone.arc:3"));
  EXPECT_THAT(found, HasSubstr("did you mean 'unused-list'"));
  for (const char* absent : {"inn:7", "test/pit", "[unused-list]"})
    EXPECT_THAT(found, Not(HasSubstr(absent)));
  EXPECT_THAT(run("maps", "check --no-ignores"), HasSubstr("test/pit"));
  EXPECT_THAT(run("maps", "check --only unused-list"), HasSubstr("[unused-list]"));
  EXPECT_THAT(run("", "check -C arch --maps maps"), Not(HasSubstr("test/pit")));
  EXPECT_THAT(run("maps/town", "dump gone"), HasSubstr("\"other_arch\":\"lost\""));
}

TEST_F(TwoRepositories, AFolderThatIsNamedTwiceIsOpenedOnce) {
  folder.write("maps/regions.reg", "region world\nfallback 1\nend\n");
  folder.write("arch/arcsmith.toml", "version = 1\nmaps = ['../maps']\n");
  const std::string once = run("arch", "check");
  folder.write("arch/arcsmith.toml", "version = 1\nmaps = ['../maps', '../arch/../maps/']\n");
  EXPECT_EQ(run("arch", "check"), once);
}

TEST_F(TwoRepositories, AMovedMapLeavesNoEmptyFolderAndNoBrokenLink) {
  std::filesystem::create_symlink("../town/inn", folder.path("maps/test/tavern"));
  EXPECT_THAT(run("maps", "rename /town/inn /city/inn --write"),
              HasSubstr("test/tavern is a symbolic link to town/inn"));
  EXPECT_TRUE(std::filesystem::exists(folder.path("maps/test/tavern")));
  std::filesystem::remove(folder.path("maps/test/tavern"));
  run("maps", "rename /town/inn /city/inn --write");
  EXPECT_THAT(folder.read("maps/city/inn"), HasSubstr("arch newt"));
  EXPECT_FALSE(std::filesystem::exists(folder.path("maps/town")));
}

TEST_F(TwoRepositories, AFolderThatIsNotThereIsNamed) {
  folder.write("arch/arcsmith.toml", "version = 1\nmaps = '../world'\n");
  EXPECT_THAT(run("arch", "check"), HasSubstr("/world', which is not there"));
  folder.write("arch/arcsmith.toml", "version = 1\nmaps = []\n");
  EXPECT_THAT(run("arch", "check"), Not(HasSubstr("inn")));
  EXPECT_THAT(run("", "check -C maps"), HasSubstr("holds maps and no archetypes"));
}

TEST_F(TwoRepositories, NoMapIsLostThroughALinkToItsFolder) {
  std::filesystem::create_directory_symlink("town", folder.path("maps/city"));
  std::filesystem::create_symlink("../test/pit", folder.path("maps/town/pit"));
  for (const char* line : {"delete /city/pit --write", "delete /city/inn --write",
                           "delete /town/inn --write", "rename /town/inn pub --write"}) {
    EXPECT_THAT(run("maps", line), HasSubstr("through a symbolic link to a folder")) << line;
    EXPECT_TRUE(std::filesystem::exists(folder.path("maps/town/inn"))) << line;
  }
  run("maps", "rename newt eft --write");
  EXPECT_THAT(folder.read("maps/town/inn"), HasSubstr("arch eft"));
}

TEST_F(TwoRepositories, APathThatLeadsToTwoMapsThroughALinkIsNotChanged) {
  const std::string hall =
      "arch map\nwidth 1\nheight 1\ntile_path_1 inn\ntile_path_2 /test/pit\nend\n";
  folder.write("maps/town/hall", hall);
  folder.write("maps/test/inn", "arch map\nend\n");
  std::filesystem::create_symlink("../town/hall", folder.path("maps/test/hall"));
  EXPECT_THAT(run("maps", "rename /test/inn pub --write"), HasSubstr("leads to '/town/inn'"));
  EXPECT_THAT(run("maps", "rename /town/inn pub --write"), HasSubstr("leads to '/test/inn'"));
  EXPECT_THAT(run("maps", "rename /test/hall room --write"), HasSubstr("would become a copy"));
  EXPECT_EQ(folder.read("maps/town/hall"), hall);
  run("maps", "rename /test/pit hole --write");
  EXPECT_EQ(folder.read("maps/town/hall"), replace_all(hall, "pit", "hole"));
  run("maps", "delete /test/hall --write");
  EXPECT_FALSE(std::filesystem::exists(folder.path("maps/test/hall")));
  EXPECT_TRUE(std::filesystem::exists(folder.path("maps/town/hall")));
}

TEST_F(TwoRepositories, MapsThatAreLeftOutAreMissedFromAnyFolder) {
  folder.write("maps/town/own.arc", "Object gone\nend\n");
  folder.write("far/lone/own.arc", "Object gone\nend\n");
  folder.write("far/lone/hut", folder.read("maps/town/inn"));
  for (const char* line : {"delete newt -C arch/beast", "delete gone -C maps",
                           "delete gone -C maps/town", "delete gone -C far/lone"})
    EXPECT_THAT(run("", std::string(line) + " --write"), HasSubstr("error: the maps in ")) << line;
  EXPECT_THAT(run("far/lone", "rename gone back --write"), HasSubstr("error: the maps in "));
  run("far/lone", "rename gone back --maps . --write");
  EXPECT_EQ(folder.read("far/lone/own.arc"), "Object back\nend\n");
  EXPECT_THAT(folder.read("far/lone/hut"), HasSubstr("arch back"));
}

TEST_F(TwoRepositories, AnIgnoredFolderThatIsNotThereIsNamed) {
  folder.write("maps/arcsmith.toml",
               "version = 1\narchetypes = '../arch'\nmaps = '.'\n[ignore]\nfolders = 'tset'\n");
  EXPECT_THAT(run("maps", "check"), HasSubstr("/tset', which is not there"));
}

}  // namespace
}  // namespace arcsmith
