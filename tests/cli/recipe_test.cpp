#include <gmock/gmock.h>

#include "base/text.hpp"
#include "platform/system_disk.hpp"
#include "tests/support/fixture.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;

class Recipes : public testing::Test {
 protected:
  Fixture::Output run(const std::string& recipe) {
    tree.write("/r", recipe);
    return tree.run("migrate --recipe /r --maps /maps --write");
  }

  void expect_refused(const std::string& recipe, const std::string& message) {
    tree.write("/r", recipe);
    const auto before = tree.disk.files;
    const Fixture::Output output = tree.run("migrate --recipe /r --maps /maps --write");
    EXPECT_EQ(output.status, 2) << recipe;
    EXPECT_THAT(output.err, HasSubstr(message)) << recipe;
    EXPECT_TRUE(tree.disk.files == before) << recipe;
  }

  static std::string version_1() {
    return *make_system_disk()->read(ARCSMITH_SOURCE_DIR "/tests/golden/recipes/version-1.recipe");
  }

  void expect_upgraded() {
    EXPECT_EQ(tree.on_disk("a.arc"),
              "Object goblin\nmonster 1\nlevel 2\nresist_physical 5\nresist_fire 30\nrace "
              "imp\nface goblin.111\n"
              "animation goblin\nrandomitems goblin_loot\nluck 1\nname orc\nend\n"
              "Object axe\ntype 15\ntitle sharp\nslaying red \"dragon\"\nend\n");
    EXPECT_EQ(tree.on_disk("/maps/m"),
              "arch map\nend\narch goblin\nend\narch goblin\nresist_fire 30\nend\n"
              "arch goblin\nlevel 1\nresist_fire 1\nend\n");
    EXPECT_EQ(tree.on_disk("a.trs"), "treasure goblin_loot\n arch axe\n artifact great woe\nend\n");
    EXPECT_EQ(tree.on_disk("a.face"), "animation goblin\ngoblin.111\nmina\n");
    EXPECT_EQ(tree.on_disk("artifacts"),
              "Allowed all\nObject great woe\ntype 15\nresist_physical 1\nend\n");
    EXPECT_EQ(tree.on_disk("goblin.base.111.png"), "png");
  }

  Fixture tree{
      {"a.arc",
       "Object orc\nmonster 1\nlevel 2\ntoughness\t5\ntitle imp\nface orc.111\nanimation orc\n"
       "randomitems orc\neditable 1\nluck 1\nend\nObject axe\ntype 15\ntitle sharp\nluck 1\nend\n"},
      {"a.trs", "treasure orc\n arch axe\n artifact Woe\nend\n"},
      {"a.face", "animation orc\norc.111\nmina\n"},
      {"artifacts", "Allowed all\nObject Woe\ntype 15\ntoughness 1\nend\n"},
      {"orc.base.111.png", "png"},
      {"/maps/m",
       "arch map\nend\narch orc\nend\narch orc\nresist_fire 1\nend\n"
       "arch orc\nlevel 1\nresist_fire 1\nluck 3\nend\n"}};
};

TEST_F(Recipes, Version1ChangesBothTreesAndASecondRunNothing) {
  const Fixture::Output first = run(version_1());
  EXPECT_EQ(first.status, 0) << first.err;
  expect_upgraded();
  EXPECT_EQ(run(version_1()).err, "The recipe has nothing left to change.\n");
  expect_upgraded();
}

TEST_F(Recipes, ReadAlikeHoweverTheFileWasSaved) {
  std::string odd =
      replace_all(replace_all(version_1(), "\n", " \r\n\r\n\t"), "rename ", "RENAME\t");
  odd = "\xEF\xBB\xBF" + replace_all(odd, " where ", "\tWhere\t");
  EXPECT_EQ(run(std::string(trim_right(odd))).status, 0);
  expect_upgraded();
}

TEST_F(Recipes, WithoutWriteOnlyPrintTheDiff) {
  tree.write("/r", version_1());
  const auto before = tree.disk.files;
  EXPECT_THAT(tree.run("migrate --recipe /r").out, HasSubstr("+Object goblin\n"));
  EXPECT_THAT(tree.run("migrate --recipe /r --format json").out,
              HasSubstr(R"({"line":12,"step":"unset editable","places":1})"));
  EXPECT_TRUE(tree.disk.files == before);
}

TEST_F(Recipes, MapsFollowArchetypesThatAreUpgradedAlready) {
  tree.run("rename orc troll --write");
  EXPECT_EQ(run("arcsmith recipe 1\nrename archetype orc imp\nrename archetype imp troll\n").status,
            0);
  EXPECT_THAT(tree.on_disk("/maps/m"), HasSubstr("end\narch troll\nend\n"));
}

TEST_F(Recipes, ASlipInANameIsNoted) {
  EXPECT_THAT(run("arcsmith recipe 1\nset hp 1 where named:orcc\n").err,
              HasSubstr("Line 2: No archetype is named 'orcc'; did you mean 'orc'?"));
}

TEST_F(Recipes, BadInputIsRefusedWithItsLine) {
  expect_refused("", "/r:1: a recipe starts with the line 'arcsmith recipe 1'");
  expect_refused("# x\narcsmith recipe 2\n", "/r:2: this recipe is of version 2");
  expect_refused(std::string("\xFF\xFE"
                             "a\0r\0",
                             6),
                 "/r:1: the file is UTF-16");
  expect_refused("arcsmith recipe 1\runset hp\r", "/r:1: a line ends in CR alone");
  for (const auto& [step, cause] : std::vector<std::pair<std::string, std::string>>{
           {"renam key a b", "did you mean 'rename'?"},
           {"rename archetype orc", "the new name is missing"},
           {"set name big orc where level=2", "'orc' is one word too many"},
           {"set name \"big orc where level=2", "the closing quote is missing"},
           {"set hp 3", "'where' and a query are missing"},
           {"set hp 3 where levl=2", "did you mean 'level'?"},
           {"set hp 3 where orc", "a bare word matches loosely"},
           {"set hp 40000 where level=2", "'orc' at /tree/a.arc:1"},
           {"set speed 0,5 where level=2", "0,5"},
           {"set hpp 1 where level=2", "did you mean 'hp'?"},
           {"rename key level hpp", "did you mean 'hp'?"},
           {"rename key title weight", "'orc' at /tree/a.arc:1"},
           {"rename key level other_arch", "no archetype is named '2'"},
           {"unset end", "part of the file's syntax"},
           {"rename key level luck", "has both 'level' and 'luck'"},
           {"rename archetype orc axe", "'axe' is taken"}}) {
    expect_refused("arcsmith recipe 1\nunset editable\n" + step + "\n", "/r:3: ");
    expect_refused("arcsmith recipe 1\n" + step + "\n", cause);
  }
}

TEST_F(Recipes, OneThatASecondRunWouldRepeatIsRefusedWithItsLine) {
  expect_refused("arcsmith recipe 1\nset exp *2 where level=2\n",
                 "/r:2: a second run would apply '*2'");
  expect_refused("arcsmith recipe 1\nrename archetype orc imp\nrename archetype axe orc\n",
                 "/r:3: this brings back the archetype 'orc'");
  expect_refused("arcsmith recipe 1\nrename key hp sp\nset hp 1 where level=9\n",
                 "/r:3: this brings back the key 'hp'");
  expect_refused("arcsmith recipe 1\n\nset hp 9 where level=3\nset level 3 where level=2\n",
                 "/r:3: a second run would change /tree/a.arc again");
}

}  // namespace
}  // namespace arcsmith
