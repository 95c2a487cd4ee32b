#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include "game/combat/fight_study.hpp"
#include "platform/system_disk.hpp"
#include "tests/support/arena.hpp"

namespace arcsmith {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

class Combat : public testing::Test {
 protected:
  // Of "imp" and "foe", each with these lines.
  FighterPair monsters(std::string_view imp, std::string_view foe = "level 1") {
    arena.put_monster("imp", imp);
    arena.put_monster("foe", foe);
    tree = arena.load();
    MonsterRoster roster(*tree, KitRolls());
    return {*roster.fighter("imp"), *roster.fighter("foe")};
  }
  SwingOdds swing(std::string_view imp, std::string_view foe = "level 1") {
    const FighterPair pair = monsters(imp, foe);
    return swing_odds(pair[0].sheet, pair[1].sheet);
  }
  Fighter player(const PlayerSpec& spec) {
    tree = arena.load();
    return *player_fighter(*tree, spec);
  }

  Arena arena;
  SnapshotPtr tree;
  Progress progress;
};

TEST_F(Combat, ATwentyHitsUnlessAPenaltyComesOffIt) {
  EXPECT_NEAR(swing("wc 15", "ac 4").hit, 0.5, 1e-12);
  EXPECT_NEAR(swing("wc 100", "ac 0").hit, 0.05, 1e-12);
  EXPECT_NEAR(swing("wc 100 / move_type fly_low", "ac 0").hit, 0, 1e-12);
  EXPECT_NEAR(swing("wc 15", "ac 14 / invisible 1").hit, 0.5, 1e-12);
  EXPECT_NEAR(swing("wc 15 / see_invisible 1", "ac 14 / invisible 1").hit, 1, 1e-12);
}

TEST_F(Combat, TheGreatestTypeCountsAndNotTheSum) {
  const SwingOdds odds = swing("dam 4 / attacktype 5", "resist_physical 50 / resist_fire -100");
  EXPECT_NEAR(odds.damage(), 5, 1e-12);
  ASSERT_EQ(odds.by_type.size(), 2);
  EXPECT_NEAR(odds.by_type[0].damage, (0.5 + 1 + 1 + 2) / 4, 1e-12);
  // Below one point, each type has a chance of its own.
  EXPECT_NEAR(swing("attacktype 5", "resist_physical 50 / resist_fire 80").damage(), 0.6, 1e-12);
}

TEST_F(Combat, TypesWithRulesOfTheirOwn) {
  EXPECT_NEAR(swing("dam 3 / attacktype 8388608", "resist_internal 100").damage(), 2, 1e-12);
  EXPECT_NEAR(swing("attacktype 2097153").damage(), 0, 1e-12);
  EXPECT_NEAR(swing("attacktype 2097153", "undead 1").damage(), 1, 1e-12);
  // A save at level 1 takes 18, and halves one point to none.
  EXPECT_NEAR(swing("attacktype 3").damage(), 0.85, 1e-12);
  EXPECT_NEAR(swing("dam 9 / attacktype 128").damage(), 1, 1e-12);
  EXPECT_NEAR(swing("dam 9 / attacktype 128", "exp 99").damage(), 5, 1e-12);
  EXPECT_NEAR(swing("attacktype 131072").damage(), 30.0 / 150, 1e-12);
}

TEST_F(Combat, AMonstersSlayingIsErasedAndItsSpeedBounded) {
  const FighterPair pair = monsters("slaying rat / speed -20 / dam -2", "race rat / speed 0");
  EXPECT_EQ(pair[0].sheet.slaying, "");
  EXPECT_EQ(pair[0].sheet.speed, 9);
  EXPECT_EQ(pair[0].sheet.dam, -6);
  EXPECT_EQ(pair[1].sheet.speed, 0.005F);
}

TEST_F(Combat, APlayersSheetAddsUpRaceAttributesSkillAndGear) {
  const FightSheet sheet =
      player({"guard_player", 12, 10, {18, 14, 16}, {"blade", "buckler", "mail", "bands"}}).sheet;
  EXPECT_EQ(sheet.maxhp, 12 + 9 * 9 + 4 + 30);
  EXPECT_EQ(sheet.dam, 1 + 2 + 3 + 9 + 2 + 4);
  EXPECT_EQ(sheet.wc, 20 - 1 - 2);
  // Of mail and bracers only the better counts.
  EXPECT_EQ(sheet.ac, 10 - 1 - 1 - 4);
  EXPECT_FLOAT_EQ(sheet.speed, 0.7F);
  EXPECT_FLOAT_EQ(sheet.weapon_speed, 1 + 0.09F - 0.4F + 0.05F);
}

TEST_F(Combat, DuelsAgreeWithTheExactOddsOfASwing) {
  arena.put("lucky.arc", "Object clover / type 39 / luck 6 / attacktype 22 / end");
  const FighterPair pair =
      monsters("hp 30000 / ac 8 / speed 0 / resist_fire 70 / resist_cold 60 / resist_magic 30");
  const SnapshotPtr of_monsters = tree;  // They point into it.
  const Fighter guard = player({.race = "guard_player", .gear = {"knife", "clover"}});
  const SwingOdds odds = swing_odds(guard.sheet, pair[0].sheet);
  double swings = 0;
  double damage = 0;
  for (uint64_t stream = 0; stream < 8; ++stream) {
    std::vector<DuelEvent> events;
    fight_duel(guard.sheet, pair[0].sheet, Dice(1, stream), &events);
    for (const DuelEvent& event : events) {
      if (event.side != 0 || event.is == DuelEvent::Is::heals) continue;
      ++swings;
      damage += static_cast<double>(event.amount);
    }
  }
  EXPECT_NEAR(swings / 8 / (kMostDuelTicks * 0.12), swings_per_second(guard.sheet), 0.01);
  EXPECT_NEAR(damage / swings, odds.damage(), 5 * 1.5 / std::sqrt(swings));
}

TEST_F(Combat, ThoseWhoCannotHurtEachOtherDrawAndOneHitLoses) {
  FighterPair pair = monsters("resist_physical 100", "resist_physical 100");
  const DuelEnd draw = fight_duel(pair[0].sheet, pair[1].sheet, Dice(1, 1));
  EXPECT_FALSE(draw.winner);
  EXPECT_EQ(draw.ticks, kMostDuelTicks);
  pair = monsters("one_hit 1 / resist_physical 100");
  const DuelEnd end = fight_duel(pair[0].sheet, pair[1].sheet, Dice(1, 1));
  EXPECT_EQ(end.winner, 1);
  EXPECT_EQ(end.hp, 19);
}

TEST_F(Combat, StolenLifeTakesNothingFromOneAboveItsMaximum) {
  const FighterPair pair = monsters("hp 500 / dam 100 / attacktype 16777216 / resist_physical 100");
  const DuelEnd end = fight_duel(pair[0].sheet, pair[1].sheet, Dice(1, 1));
  EXPECT_EQ(end.winner, 0);
  EXPECT_EQ(end.hp, 500);
}

TEST_F(Combat, PoisonAloneKillsAndWeakensAPlayer) {
  const FighterPair pair = monsters("attacktype 1024 / level 20 / resist_physical 100");
  std::vector<DuelEvent> events;
  EXPECT_EQ(fight_duel(pair[0].sheet, pair[1].sheet, Dice(1, 1), &events).winner, 0);
  EXPECT_EQ(std::ranges::count(events, 11, &DuelEvent::amount), 2);
  const Fighter guard = player({.race = "guard_player", .level = 10});
  EXPECT_EQ(prowess_of(*guard.sheet.physique, {2, 1, 2}).maxhp, guard.sheet.maxhp - 10);
}

TEST_F(Combat, AMonsterTakesItsBestWeaponUpToThreeTimesItsDamage) {
  arena.put("kit.trs",
            "treasure kit / arch pike / more / arch knife / more / arch mail / more / arch bands / "
            "more / arch buckler / end");
  const std::string body =
      "randomitems kit / dam 5 / body_arm 2 / body_torso 1 / body_wrist 2 / can_use_shield 1 / ";
  const FighterPair pair = monsters(body + "can_use_weapon 1", body + "can_use_armour 1");
  Armourer fencer(pair[0]);
  const FightSheet& armed = fencer.equipped(1);
  EXPECT_EQ(armed.dam, 15);
  // The pike takes both arms, and the knife that it replaces leaves its attack type behind.
  EXPECT_THAT(fencer.worn(), ElementsAre(testing::StartsWith("pike")));
  EXPECT_EQ(armed.attacktype, 5);
  Armourer guard(pair[1]);
  EXPECT_EQ(guard.equipped(1).ac, 15);
  EXPECT_THAT(guard.worn(), UnorderedElementsAre("mail", "buckler"));
}

TEST_F(Combat, TheResultIsTheSameOnAnyNumberOfThreadsAndInAReplay) {
  arena.put("kit.trs", "treasure kit / arch blade / chance 50 / end");
  monsters("randomitems kit / dam 3 / can_use_weapon 1 / body_arm 2", "dam 5");
  FightQuestion question{.first = "imp", .second = "foe", .duels = 300};
  const FightStudy alone = *study_fight(*tree, question, {progress, 1});
  const FightStudy shared = *study_fight(*tree, question, {progress, 3});
  EXPECT_EQ(alone.equipped->ticks.moments(), shared.equipped->ticks.moments());
  EXPECT_GT(alone.equipped->sides[0].wins, alone.bare.sides[0].wins + 50);
  question.duels = 5;
  int64_t ticks = 0;
  for (int64_t number = 1; number <= question.duels; ++number)
    ticks += replay_duel(*tree, question, number, Equipped::with, {progress})->end.ticks;
  EXPECT_EQ(ticks,
            static_cast<int64_t>(study_fight(*tree, question, {progress})->equipped->ticks.sum));
}

TEST_F(Combat, TheEvenLevelIsWhereTheCurveFirstReachesAHalf) {
  monsters("hp 150 / maxhp 150 / dam 30 / ac 10");
  const MonsterRating rating = *rate_monster(*tree, "imp", {}, WithCurve::yes, {progress});
  const auto crossing = std::ranges::find_if(
      rating.curve, [](const LevelOdds& each) { return 2 * each.wins >= each.duels; });
  EXPECT_GT(rating.even.level, 5);
  EXPECT_EQ(rating.even.level, crossing->level);
  EXPECT_EQ(rate_monster(*tree, "foe", {}, WithCurve::no, {progress})->even.level,
            EvenFight::kBelowAll);
  monsters("resist_physical 100 / dam 500");
  EXPECT_EQ(rate_monster(*tree, "imp", {}, WithCurve::no, {progress})->even.level,
            EvenFight::kAboveAll);
}

TEST_F(Combat, TheBuiltInPlayerBuysWhatListsGiveAndItsBudgetAllows) {
  arena.put("shop.trs", "treasure shop / arch knife / more / arch blade / more / arch mail / end");
  tree = arena.load();
  const StandardPlayer standard = std::move(*StandardPlayer::of(*tree));
  EXPECT_THAT(standard.spec_at(1).gear, ElementsAre("knife"));
  EXPECT_THAT(standard.spec_at(115).gear, ElementsAre("blade", "mail"));
}

TEST(StockCombat, EveryPieceOfTheBuiltInPlayerIsWornAtItsLevel) {
  SKIP_WITHOUT_REAL_CONTENT();
  const SnapshotPtr tree = *load_snapshot(*make_system_disk(), {{real_content("arch-2026")}});
  const Result<StandardPlayer> standard = StandardPlayer::of(*tree);
  const Result<PlayerPlan> plan = read_player_plan(built_in_player_plan(), "");
  for (const PlayerPlan::Stage& stage : plan->stages) {
    for (const PlayerPlan::Name& piece : stage.gear)
      EXPECT_THAT(standard->at(stage.level)->gear, testing::Contains(std::string(piece.text)));
  }
}

}  // namespace
}  // namespace arcsmith
