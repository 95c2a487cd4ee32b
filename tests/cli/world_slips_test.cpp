#include <gmock/gmock.h>

#include <string>

#include "tests/support/small_world.hpp"
#include "workspace/project/project_file.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(WorldSlips, SetKeepsAnObjectAndItsPartsOnTheMap) {
  SmallWorld world;
  world.put_map("/a", "arch newt / x 1 / end / arch hut / y 2 / end");
  const std::string before = world.on_disk("/maps/a");
  for (const char* edit : {"set /a:1,0 x 6", "set /a:1,0 y -1", "set /a:0,2 x 5",
                           "set --kind object --where named:newt x +5 --write"}) {
    const Fixture::Output refused = world.run_with_maps(edit);
    EXPECT_EQ(refused.status, 1) << edit;
    EXPECT_THAT(refused.err, HasSubstr("would lie outside the map, which is 6 x 6"));
  }
  EXPECT_EQ(world.on_disk("/maps/a"), before);
  EXPECT_EQ(world.run_with_maps("set /a:1,0 x 5").status, 0);
  EXPECT_EQ(world.run_with_maps("set /a:0,2 y 5").status, 0);

  world.put_map("/b", "arch hut / end", "tile_path_2 a");
  EXPECT_EQ(world.run_with_maps("set /b:0,0 x 5").status, 0);
}

TEST(WorldSlips, AnIndentedObjectIsNamedAsSuchAndMended) {
  SmallWorld world;
  world.put_map("/a", "arch newt / x 1 / end");
  const std::string clean = world.on_disk("/maps/a");
  world.put_map("/a", "  arch newt /   x 1 /   end");
  EXPECT_THAT(world.run_with_maps("check").out, HasSubstr("a:5: error: 'arch' is indented"));
  world.run_with_maps("check --fix --write --only bad-whitespace");
  EXPECT_EQ(world.on_disk("/maps/a"), clean);
}

TEST(WorldSlips, AQuestsOpenDescriptionIsNamedWhereItStarts) {
  SmallWorld world;
  world.put_map("/a");
  const std::string step = "step 10 / description / Go / end_description / end_step / end_quest";
  world.put("/maps/a.quests", "quest tea / description / Tea / " + step);
  const std::string found = world.run_with_maps("check").out;
  EXPECT_THAT(found, HasSubstr("a.quests:2: error: 'description' has no 'end_description'"));
  EXPECT_THAT(found, Not(HasSubstr("stray-line")));

  world.put("/maps/a.quests", "quest tea / description / step 1 / end_description / " + step);
  EXPECT_THAT(world.run_with_maps("check").out, Not(HasSubstr("unclosed-")));
}

TEST(WorldSlips, AnIngredientIsOfferedItsShownName) {
  SmallWorld world;
  world.put_map("/a");
  world.put("b.arc", "Object fen_cap / name fen cap / name_pl fen caps / end");
  for (const std::string typed : {"fen_cap", "fen caps"}) {
    world.put("formulae", "Object NONE / arch key / ingred 2 " + typed);
    EXPECT_THAT(world.run_with_maps("check").out,
                HasSubstr("nothing is named '" + typed + "'; did you mean 'fen cap'?"));
  }
}

TEST(WorldSlips, APathOnDiskIsOfferedItsAddress) {
  SmallWorld world;
  world.put_map("/town/inn");
  world.put_map("/inn/cellar");
  for (const char* command :
       {"show maps/town/inn", "show ./inn", "odds ../maps/town/inn", "show /home/me/maps/town/inn"})
    EXPECT_THAT(world.run_with_maps(command).err, HasSubstr("did you mean '/town/inn'?"));
  EXPECT_THAT(world.run_with_maps("set inn:1,2 hp 3").err,
              HasSubstr("did you mean '/town/inn:1,2'?"));
}

TEST(WorldSlips, AProjectFileSaysWhatToWrite) {
  const auto error_of = [](const std::string& lines) {
    const Result<Project> project = parse_project("version = 1\n" + lines, "/a/arcsmith.toml");
    return project ? std::string() : project.error().message;
  };
  EXPECT_THAT(error_of("maps = ../maps\n"), HasSubstr("in straight quotes"));
  EXPECT_THAT(error_of("maps = \xE2\x80\x9Cmaps\xE2\x80\x9D"), HasSubstr("in straight quotes"));
  EXPECT_THAT(error_of(R"(maps = "..\maps")"), HasSubstr("write paths with '/'"));
  EXPECT_THAT(error_of("[ignore]\nmaps = 'm'"), HasSubstr("put it above [ignore]"));
}

}  // namespace
}  // namespace arcsmith
