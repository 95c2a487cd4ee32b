#include <gmock/gmock.h>

#include "base/input_limits.hpp"
#include "report/words/json.hpp"
#include "tests/support/small_world.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;
using testing::Not;

using WorldFiles = std::vector<std::pair<std::string, std::string>>;

// '@' stands for the name in each.
void expect_every_use_renamed(const WorldFiles& files, const std::string& kind,
                              const std::string& from, const std::string& to) {
  SmallWorld world;
  world.put_map("/spare");
  for (const auto& [path, text] : files) world.put(path, replace_all(text, "@", from));
  const std::string named = from + " --kind " + kind;
  EXPECT_EQ(world.run_with_maps("delete " + named + " --write").status, 1);
  const Fixture::Output renamed = world.run_with_maps("rename " + named + " " + to + " --write");
  EXPECT_EQ(renamed.status, 0) << renamed.err;
  EXPECT_THAT(renamed.err, Not(HasSubstr("Not searched")));
  for (const auto& [path, text] : files) {
    if (text.find('@') != std::string::npos) {
      EXPECT_EQ(world.on_disk(path), SmallWorld::lines(replace_all(text, "@", to)));
    }
  }
}

const std::string kSixBySix = "arch map / width 6 / height 6 / ";

TEST(WorldNames, AnArchetypeIsRenamedInEveryKindOfFile) {
  expect_every_use_renamed(
      {{"/maps/a.citylife", "map /spare / arch @"},
       {"/maps/a.py", "a.CreateObjectByName(\"@\") / a.Check('@', (1, 2))"},
       {"/maps/a.msg", R"({"rules": [{"include": [], "pre": [["archininventory", "@"]]}]})"},
       {"/maps/a.arc", "Object tent / other_arch @ / end"},
       {"/maps/inn",
        kSixBySix + "end / arch stair / slaying /! / msg / final_exit_archetype @ / endmsg / end"}},
      "archetype", "tinker", "pedlar");
}

TEST(WorldNames, AWordInAFileThatCannotBeReadIsAUseThatStays) {
  const auto wide = [](std::string_view text, bool is_big_endian) {
    std::string bytes = is_big_endian ? "\xFE\xFF" : "\xFF\xFE";
    for (const char c : text) bytes += is_big_endian ? std::string{'\0', c} : std::string{c, '\0'};
    return bytes;
  };
  for (const auto& [path, bytes] :
       WorldFiles{{"b.arc", "Object tent\rother_arch tinker\rend\r"},
                  {"b.trs", "treasure camp\rarch tinker\rend\r"},
                  {"/maps/inn", "arch map\rend\rarch tinker\rend\r"},
                  {"/maps/a.py", "# Camp\ra.CreateObjectByName('tinker')\r"},
                  {"b.arc", wide("Object tent\nother_arch tinker\nend\n", false)},
                  {"b.arc", wide("Object tent\nother_arch tinker\nend\n", true)},
                  {"b.arc", std::string(2 * kMaxBytesInLine, '#') + "\nother_arch tinker\n"}}) {
    SCOPED_TRACE(path + bytes.substr(0, 20));
    SmallWorld world;
    world.put_map("/spare");
    world.put("c.arc", "Object tink / end");
    world.write(path, bytes);
    EXPECT_EQ(world.run_with_maps("delete tinker --write").status, 1);
    EXPECT_EQ(world.run_with_maps("delete tink --write").status, 0);
    const Fixture::Output renamed = world.run_with_maps("rename tinker pedlar --write");
    EXPECT_THAT(renamed.err, HasSubstr("it may be meant in this file, which cannot be read"));
    EXPECT_EQ(world.on_disk(path), bytes);
  }
}

TEST(WorldNames, AUseBetweenLoneCarriageReturnsShowsItsOwnLine) {
  SmallWorld world;
  world.put_map("/town/inn");
  world.write("/maps/yard", "arch map\rend\rarch stair\rslaying town/inn\rend\r");
  EXPECT_THAT(world.run_with_maps("uses /town/inn --format json").out,
              HasSubstr(R"("key":"unread","text":"slaying town/inn","match":"computed")"));
}

TEST(WorldNames, AShiftOfAMapTellsOfAnUnreadableFileThatNamesIt) {
  SmallWorld world;
  world.put_map("/town/inn");
  world.write("/maps/regions.reg", "region town\rjail /town/inn 2 2\rend\rnomore\r");
  EXPECT_THAT(world.run_with_maps("resize /town/inn --shift 1,0").err,
              HasSubstr("regions.reg:1 names the map"));
}

TEST(WorldNames, AQuestIsRenamedInEveryKindOfFile) {
  expect_every_use_renamed(
      {{"/maps/a.quests",
        "quest @ / end_quest / quest b / parent @ / step 1 / setwhen / @ 1-2 / "
        "end_setwhen / end_step / end_quest"},
       {"messages", "MSG / QUEST @ 0>1 / TEXT / ENDMSG"},
       {"/maps/a.py", "a.QuestGetState('@')"},
       {"/maps/inn",
        kSixBySix + "end / arch tinker / msg / " +
            R"({"rules": [{"include": [], "pre": [["questdone", "@"]]}]})" +
            " / endmsg / arch hook / slaying /python/quests/QuestApplyIf.py / name @ 1 / "
            "end / arch key / drop_if_quest @ 1 / end / end"}},
      "quest", "a/Tea", "a/Brew");
}

TEST(WorldNames, ARegionIsRenamedInEveryKindOfFile) {
  expect_every_use_renamed(
      {{"/maps/regions.reg", "region @ / end / region b / parent @ / end / nomore"},
       {"/maps/a.bells", "region @ / * Ding."},
       {"/maps/inn", kSixBySix + "region @ / end"}},
      "region", "fen", "marsh");
}

TEST(WorldNames, AMapIsRenamedInEveryKindOfFile) {
  expect_every_use_renamed(
      {{"/maps/a/inn", kSixBySix + "end"},
       {"/maps/regions.reg", "region a / jail @ 1 1 / end / nomore"},
       {"/maps/a.citylife", "map @"},
       {"/maps/.emergency", "@ / 1 / 1"},
       {"/maps/walk", "[Config] / [Walk] / 1 teleport 1 1 @"},
       {"/maps/a.py", "Crossfire.ReadyMap('@')"},
       {"start.arc", "Object start / type 22 / slaying @ / end"},
       {"/maps/b",
        kSixBySix +
            "tile_path_1 @ / end / arch stair / slaying /! / msg / final_map @ / endmsg / end"}},
      "map", "/a/inn", "/b2/tavern");
}

TEST(WorldNames, AMovedMapKeepsTheStyleOfEachPath) {
  SmallWorld world;
  world.put_map("/town/inn",
                "arch stair / slaying ./cellar / end / arch stair / x 1 / slaying ./cellar / end");
  world.put_map("/town/cellar",
                "arch stair / slaying inn / end / arch stair / slaying /town/inn / end / "
                "arch pad / slaying cellar / end / arch stair / slaying ../caves//deep / end",
                "tile_path_1 inn");
  const Fixture::Output moved = world.run_with_maps("rename town/cellar /caves/vault --write");
  ASSERT_EQ(moved.status, 0) << moved.err;
  EXPECT_EQ(world.open()->file({1, "town/cellar"}), nullptr);
  EXPECT_THAT(
      world.on_disk("/maps/town/inn"),
      testing::EndsWith(SmallWorld::lines(
          "slaying ../caves/vault / end / arch stair / x 1 / slaying ../caves/vault / end")));
  EXPECT_THAT(world.on_disk("/maps/caves/vault"),
              testing::EndsWith(SmallWorld::lines(
                  "tile_path_1 ../town/inn / end / arch stair / slaying ../town/inn / end / "
                  "arch stair / slaying /town/inn / end / arch pad / slaying vault / end / "
                  "arch stair / slaying ../caves//deep / end")));
  for (const char* taken : {"/caves/vault", "/caves", "/caves/vault/b", "a.arc", ".hidden", "/!"})
    EXPECT_EQ(world.run_with_maps("rename /town/inn " + std::string(taken)).status, 1) << taken;
}

TEST(WorldNames, ARenameMakesNoExitLeadToAPlayersOwnCopy) {
  SmallWorld world;
  world.put_map("/town/inn");
  world.put_map("/town/square", "arch stair / slaying inn / end");
  EXPECT_EQ(world.run_with_maps("rename /town/inn /town/~inn --kind map --write").status, 0);
  EXPECT_THAT(world.on_disk("/maps/town/square"), HasSubstr("slaying /town/~inn\n"));
}

TEST(WorldNames, AStyleStaysWithinReachOfItsKey) {
  SmallWorld world;
  world.put_map("/styles/wallstyles/mud");
  world.put_map("/a", "arch stair / slaying /! / msg / wallstyle mud / endmsg / end");
  EXPECT_THAT(world.run_with_maps("rename /styles/wallstyles/mud /mud").err,
              HasSubstr("could not reach"));
  EXPECT_THAT(world.run_with_maps("rename /styles/wallstyles/mud clay").out,
              HasSubstr("+wallstyle clay\n"));
}

TEST(WorldNames, WhatIsLooseOrComputedIsListedAndLeft) {
  SmallWorld world;
  const std::string script = "kinds = ['tinker'] / a.CreateObject(b + 'nker') / a.CreateObject(c)";
  world.put("/maps/a.py", script);
  world.put_map("/a", "arch shrine / slaying tinker / end");
  const std::string map = world.on_disk("/maps/a");
  EXPECT_THAT(world.run_with_maps("delete tinker").err, HasSubstr("has 3 uses"));
  const std::string said = world.run_with_maps("rename tinker pedlar --write").err;
  for (const char* part : {"a.py:1", "a.py:2", "/maps/a:6", "In 2 places, a script computes"})
    EXPECT_THAT(said, HasSubstr(part));
  EXPECT_EQ(world.on_disk("/maps/a.py"), SmallWorld::lines(script));
  EXPECT_EQ(world.on_disk("/maps/a"), map);
}

TEST(WorldNames, TheOnlyKeyOfALockIsInUse) {
  SmallWorld world;
  world.put("b.arc", "Object brass_key / type 21 / slaying brass / end");
  world.put_map("/a", "arch door / slaying brass / end");
  EXPECT_THAT(world.run_with_maps("delete brass_key").out, HasSubstr("slaying brass"));
  world.put_map("/b", "arch key / slaying brass / end");
  EXPECT_EQ(world.run_with_maps("delete brass_key").status, 0);
}

TEST(WorldNames, AnAnimationTakesAlongThoseThatASuffixFinds) {
  SmallWorld world;
  world.put("b.arc", "Object bow / anim_suffix bow / end");
  world.put("a.face", "animation elf / mina / animation elf_bow / mina / animation elf_hat / mina");
  EXPECT_THAT(world.run("delete elf_bow").out, HasSubstr("anim_suffix bow"));
  EXPECT_EQ(world.run("rename elf fay --write").status, 0);
  EXPECT_EQ(world.on_disk("a.face"),
            SmallWorld::lines(
                "animation fay / mina / animation fay_bow / mina / animation elf_hat / mina"));
}

TEST(WorldNames, UsesAreGroupedByMap) {
  SmallWorld world;
  world.put_map("/a",
                "arch newt / end / arch newt / x 2 / end / arch turf / y 3 / arch newt / name Bob "
                "/ end / end");
  const Json json = *Json::parse(world.run_with_maps("uses newt --format json").out);
  EXPECT_EQ(json.get("maps").dump(),
            R"([{"map":"/a","count":3,"tiles":[[0,0],[2,0],[0,3]],"custom_names":["Bob"]}])");
  EXPECT_THAT(json.get("uses").elements().at(2).dump(),
              HasSubstr(R"("match":"exact","map":"/a","x":0,"y":3,"custom_name":"Bob")"));
  EXPECT_THAT(world.run_with_maps("uses newt").out, HasSubstr("3  0,0 2,0 0,3  Bob"));
  EXPECT_EQ(words_of(world.run_with_maps("uses newt --format csv").out, "\n").size(), 4U);
  EXPECT_THAT(words_of(world.run_with_maps("uses newt --by-map --format csv").out, "\r\n"),
              testing::ElementsAre("map,count,tiles,custom_names", testing::StartsWith("/a,3,")));
}

TEST(WorldNames, AnArchetypesRelativePathCountsWhereItIsPlaced) {
  SmallWorld world;
  world.put("b.arc", "Object porch / type 66 / slaying inn / end");
  for (const char* map : {"/inn", "/town/inn"}) world.put_map(map);
  world.put_map("/town/square", "arch porch / end");
  EXPECT_EQ(world.run_with_maps("delete /inn --write").status, 0);
  EXPECT_EQ(world.run_with_maps("delete /town/inn --write").status, 1);
  EXPECT_THAT(world.run_with_maps("rename /town/square /square --write").err,
              HasSubstr("would no longer lead to '/town/inn'"));
  EXPECT_EQ(world.run_with_maps("rename /town/square plaza --write").status, 0);
  EXPECT_EQ(world.run_with_maps("check --only undefined-map").out, "");
  EXPECT_THAT(world.run_with_maps("rename /town/inn pub --write").err,
              HasSubstr("this relative path"));
  EXPECT_THAT(world.run_with_maps("check --only undefined-map").out,
              HasSubstr("plaza:5: warning: there is no map '/town/inn'"));
}

TEST(WorldNames, AMapThatCannotBeReadStaysInItsFolder) {
  SmallWorld world;
  world.write("/maps/town/inn", "arch map\rtile_path_1 yard\rend\r");
  EXPECT_THAT(world.run_with_maps("rename /town/inn /inn --write").err,
              HasSubstr("the paths in it could not follow"));
  EXPECT_EQ(world.run_with_maps("rename /town/inn pub --write").status, 0);
}

TEST(WorldNames, CodeInAFormattedStringIsRead) {
  expect_every_use_renamed(
      {{"/maps/a.py", "say(f\"it's {m.CreateObject('@').Name} and {{m.Check('tinker')}}\")"}},
      "archetype", "tinker", "pedlar");
}

TEST(WorldNames, WhatAHookPassesToItsScriptMayBeAUse) {
  SmallWorld world;
  world.put("/maps/give.py", "pass");
  world.put_map("/inn",
                "arch newt / name hut / arch hook / name tinker / slaying /give.py / end / end");
  EXPECT_EQ(world.run_with_maps("delete tinker --write").status, 1);
  EXPECT_THAT(world.run_with_maps("rename tinker pedlar").err,
              HasSubstr("the hook's script may take this"));
  EXPECT_EQ(world.run_with_maps("delete hut --write").status, 0);
  const std::string hooked = "arch hook / name tinker / slaying /give.py / end / end";
  world.put_map("/inn", "arch newt / x 1 / " + hooked + " / arch newt / x 2 / " + hooked);
  EXPECT_THAT(world.run_with_maps("uses tinker").out, HasSubstr("2  1,0 2,0"));
  world.put(
      "b.arc",
      "Object gift / type 116 / name tinker / end / Object talk / type 116 / name talk / end");
  EXPECT_THAT(world.run_with_maps("uses tinker").out, HasSubstr("b.arc:3"));
  EXPECT_EQ(world.run_with_maps("delete talk --write").status, 0);
}

TEST(WorldNames, ABlankBesideANameInAFormulaIsReportedAndMended) {
  const std::string clean =
      "Object NONE / arch key,door / tool key / cauldron hut / ingred key, door";
  for (const auto& [right, slip] :
       WorldFiles{{"arch key,", "arch key, "}, {"tool key", "tool  key"}, {"hut", "hut "}}) {
    SmallWorld world;
    world.put_map("/spare");
    world.put("formulae", replace_all(clean, right, slip));
    EXPECT_THAT(world.run_with_maps("check --only bad-whitespace").out,
                HasSubstr("has a blank beside a name"));
    EXPECT_EQ(world.run_with_maps("check --only bad-whitespace --fix --write").status, 0);
    EXPECT_EQ(world.on_disk("formulae"), SmallWorld::lines(clean));
  }
}

}  // namespace
}  // namespace arcsmith
