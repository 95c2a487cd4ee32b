#include <gmock/gmock.h>

#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "platform/system_disk.hpp"
#include "tests/support/arena.hpp"

namespace arcsmith {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

class FightCommand : public testing::Test {
 protected:
  FightCommand() {
    arena.put_monster("imp");
    arena.put_monster("ogre", "hp 60 / maxhp 60 / dam 30 / can_cast_spell 1 / run_away 10");
  }
  static std::string stored_player() {
    return *make_system_disk()->read(ARCSMITH_SOURCE_DIR "/tests/golden/players/version-1.player");
  }

  Arena arena;
};

TEST_F(FightCommand, SaysTheEvenLevelAndWhatIsLeftOut) {
  const std::string text = arena.run("fight ogre --rolls 100").out;
  EXPECT_THAT(text, ContainsRegex("ogre is an even fight for level [0-9]+\n"));
  EXPECT_THAT(text,
              HasSubstr("ogre casts spells and flees when hurt, which this does not count.\n"));
  EXPECT_THAT(text, ContainsRegex("Chance to hit +100.00% +100.00%"));
}

TEST_F(FightCommand, NamesTheCauseOfARefusal) {
  for (const auto& [words, cause] :
       {std::pair("ogr", "no archetype is named 'ogr'; did you mean 'ogre'?"),
        {"ogre turf", "'turf' cannot fight as a monster, as it lacks 'monster 1'"},
        {"newt", "it lacks 'alive 1'"},
        {"ogre guard_player --gear pike,buckler",
         "'buckler' does not fit guard_player of level 1: it needs 1 arm slot, and none is free"},
        {"ogre guard_player --gear knife,blade", "it would be a second weapon or shield"},
        {"ogre --level 2 --gear bands", "it needs level 5"},
        {"ogre guard_player --gear key", "'key' is not gear for melee"},
        {"ogre guard_player --skill knife", "'knife' is not a skill"},
        {"guard_player guard_player", "two players cannot fight"},
        {"ogre imp --level 3", "both fighters are monsters"},
        {"ogre --level 999", "from 1 to 115, not '999'; the game has no other levels"},
        {"ogre guard_player --skill-level 116", "--skill-level takes a whole number from 1 to 115"},
        {"ogre --str 31", "--str takes"}}) {
    const Fixture::Output output = arena.run(std::string("fight ") + words);
    EXPECT_EQ(output.status, 2) << words;
    EXPECT_THAT(output.err, HasSubstr(cause));
  }
}

TEST_F(FightCommand, ABatchAnswersEachLineAndGoesOnAfterABadOne) {
  arena.put_monster("slug", "attacktype 2112");
  EXPECT_EQ(arena.ask(R"({"swing": ["slug", {"race": "guard_player", "gear": ["mail"]}]})")
                .get("outside")
                .dump(),
            R"(["slow","corrosion"])");
  EXPECT_EQ(arena.ask(R"({"swing": ["ogre", "imp"]})").get("stats").get("exp").integer(), 11);
  arena.write("/cases",
              "\xEF\xBB\xBF{\"sheet\": {\"race\": \"guard_player\", \"levl\": "
              "2}}\r\n\r\n{\"duel\": [\"ogre\", \"imp\"], \"rolls\": 7}");
  const Fixture::Output output = arena.run("fight --batch /cases --format stats");
  EXPECT_EQ(output.status, 2);
  EXPECT_THAT(output.err,
              HasSubstr("/cases:1: nothing reads the key \"levl\"; did you mean 'level'?"));
  EXPECT_THAT(output.out, HasSubstr(R"("stats":{"win:1":[7,7],"win:2":[0,0],"draw":[0,0])"));
}

TEST_F(FightCommand, AMonsterInAMapHasItsOverridesAndItsInventory) {
  arena.put_map(
      "/cave",
      "arch imp / x 1 / y 2 / dam 7 / can_use_weapon 1 / body_arm 2 / arch blade / end / end");
  const Json answer = arena.fight("/cave:1,2 imp --maps /maps --rolls 10");
  EXPECT_EQ(answer.get("fighters").elements()[0].get("sheet").get("dam").integer(), 7);
  EXPECT_EQ(answer.get("equipment").elements()[1].get("first").number(), 16);
  EXPECT_THAT(arena.run_with_maps("fight /cave:1,2 imp --replay 1").out,
              HasSubstr("/cave:1,2 wears blade."));
}

TEST_F(FightCommand, AProjectReplacesTheStandardPlayerInAnyUsualSpelling) {
  for (const std::string& text :
       {stored_player(), "\xEF\xBB\xBF" + replace_all(stored_player(), "\n", " \r\n")}) {
    arena.write("standard.player", text);
    const Json player = arena.fight("imp --level 11 --rolls 1").get("fighters").elements()[1];
    EXPECT_EQ(player.get("gear").dump(), R"(["blade"])");
    EXPECT_EQ(player.get("sheet").get("str").integer(), 15);
    EXPECT_EQ(player.get("sheet").get("con").integer(), 20);
  }
  EXPECT_EQ(arena.run("rename blade sabre --write").status, 0);
  EXPECT_THAT(arena.on_disk("standard.player"), HasSubstr("wear sabre \r\n"));
}

TEST_F(FightCommand, AMistakeInTheStandardPlayerIsNamedWithItsLine) {
  for (const auto& [line, mistake, cause] :
       {std::tuple("version 1", "version 2", "standard.player:2: this arcsmith reads version 1"),
        {"wear blade", "wear blad", "standard.player:14: no archetype is named 'blad'"},
        {"wear knife", "wear bands",
         "standard.player:9: 'bands' does not fit guard_player of level 1"},
        {"con 20", "con 40", "standard.player:12: 'con' takes a whole number from 1 to 30"},
        {"level 10", "level 1", "standard.player:11: the levels must rise"}}) {
    arena.write("standard.player", replace_all(stored_player(), line, mistake));
    EXPECT_THAT(arena.run("fight imp").err, HasSubstr(cause));
  }
}

TEST_F(FightCommand, TheBonusesOfTheStandardPlayerGrowEvenly) {
  arena.write("standard.player", stored_player());
  const auto player_at = [&](const std::string& level) {
    return arena.fight("imp --rolls 1 --level " + level).get("fighters").elements()[1];
  };
  EXPECT_EQ(player_at("19").get("bonus").get("dam").integer(), 0);
  EXPECT_EQ(player_at("25").get("bonus").dump(), R"({"dam":20,"wc":2,"ac":0,"resist_physical":0})");
  const Json plain =
      arena.fight("imp guard_player --rolls 1 --level 40 --str 15 --dex 14 --gear blade");
  const Json before = plain.get("fighters").elements()[1].get("sheet");
  const Json after = player_at("40").get("sheet");
  for (const auto& [key, more] : {std::pair("dam", 30), {"wc", -2}, {"ac", -3}})
    EXPECT_EQ(*after.get(key).integer() - *before.get(key).integer(), more) << key;
  EXPECT_EQ(after.get("resist_physical").integer(), 25);
  arena.write("standard.player", "version 1\nrace guard_player\nlevel 1\ndam 7\n");
  EXPECT_THAT(arena.run("fight imp --rolls 1").out, HasSubstr("wears nothing; enchantments"));
}

TEST_F(FightCommand, AListedWeaponThatNobodyCanWieldIsPassedOver) {
  arena.put("axe.arc", "Object axe / type 15 / dam 50 / value 5 / skill axs / body_arm -1 / end");
  arena.put("shop.trs", "treasure shop / arch axe / more / arch knife / end");
  EXPECT_THAT(arena.run("fight imp --rolls 1").out, HasSubstr("wears knife."));
  EXPECT_THAT(arena.run("fight imp --gear axe").err, HasSubstr("nobody can wield 'axe'"));
}

TEST_F(FightCommand, GearAloneShowsWhatItChanges) {
  arena.write("standard.player", stored_player());
  const std::string text = arena.run("fight blade").out;
  EXPECT_THAT(text, HasSubstr("For the standard player of level 10, in place of knife\n"));
  EXPECT_THAT(text, ContainsRegex("Damage +9 +16\n"));
}

TEST_F(FightCommand, DiffShowsFightingNumbersAndTheEvenLevel) {
  arena.put("/new/ogre.arc", replace_all(arena.on_disk("ogre.arc"), "hp 60", "hp 240"));
  arena.write("/old/ogre.arc", arena.on_disk("ogre.arc"));
  const Json diff = *Json::parse(arena.run("diff /old /new -C /tree --format json").out);
  EXPECT_THAT(diff.get("fighting").dump(),
              HasSubstr(R"("archetype":"ogre","figure":"maxhp","before":60,"after":240)"));
  const Json even = diff.get("even_fights").elements().at(0);
  EXPECT_EQ(even.get("before").integer(), arena.fight("ogre --curve").get("even_level").integer());
  EXPECT_GT(even.get("after").integer(), even.get("before").integer());
  arena.put("/new/ogre.arc", replace_all(arena.on_disk("ogre.arc"), "dam 30", "dam 30\nmaxsp 90"));
  EXPECT_THAT(arena.run("diff /old /new -C /tree").out, ContainsRegex("maxsp +0 +90"));
  arena.write("standard.player", replace_all(stored_player(), "con 20", "con 40"));
  EXPECT_THAT(arena.run("diff /old /new -C /tree").err, HasSubstr("standard.player:12: "));
}

TEST_F(FightCommand, BalanceFindsTheMonsterWhoseLevelHidesThatItIsEasy) {
  for (const char* name : {"hill_ogre", "cave_ogre", "rich_ogre"})
    arena.put_monster(name, std::string("hp 60 / maxhp 60 / dam 30") +
                                (name[0] == 'r' ? " / level 50 / exp 90000" : ""));
  const Fixture::Output output =
      arena.run("balance --by fight --reward exp --outliers --format json");
  const std::vector<Json> outliers = Json::parse(output.out)->get("monsters").elements();
  EXPECT_THAT(output.out, HasSubstr(R"("by":"fight")"));
  ASSERT_EQ(outliers.size(), 1);
  EXPECT_EQ(outliers[0].get("monster").text(), "rich_ogre");
  EXPECT_EQ(outliers[0].get("even_level").integer(),
            arena.fight("ogre --curve").get("even_level").integer());
}

}  // namespace
}  // namespace arcsmith
