#include <set>

#include "tests/game/loot_fixture.hpp"

namespace arcsmith {
namespace {

constexpr int kAlwaysArtifact = 999;

TEST(Finisher, TheCapLimitsABonusAndNotAPenalty) {
  const LootFixture content("Object mail;type 16;weight 1000;last_sp 10;end",
                            "treasure t;arch mail;magic 1;end");
  const LootCase loot = list_case("t", 100, 4000);
  EXPECT_NEAR(content.mean("magic:1", loot), 0.2, 0.025);
  EXPECT_EQ(content.mean("magic:2", loot), 0);
  EXPECT_NEAR(content.mean("magic:-4", loot), 0.19 / 3, 0.015);
  std::set<std::tuple<int, int, int>> seen;
  for (int roll = 1; roll <= 150; ++roll) {
    const ItemStats mail = content.items(loot, roll)[0].stats;
    if (mail.magic == 1 || mail.magic == -4) seen.emplace(mail.magic, mail.weight, mail.last_sp);
  }
  EXPECT_EQ(seen, (decltype(seen){{1, 900, 11}, {-4, 1400, 6}, {-4, 600, 6}}));
}

TEST(Finisher, ACrownAlwaysDrawsMagicAndAnArtifact) {
  const LootFixture content("Object crown;type 34;magic 2;end", "treasure t;arch crown;end",
                            "chance 1;Object Kings;type 34;end");
  EXPECT_NEAR(content.mean("cursed", list_case("t", 90, 4000)), 0.1, 0.02);
  EXPECT_EQ(content.mean("artifact:Kings", list_case("t")), 1);
}

TEST(Finisher, ANamedArtifactSkipsItsConditionsAndAllFinishing) {
  const LootFixture content(
      "Object a;end;Object axe;type 15;value 10;dam 5;weight 200;hp 3;magic 2;randomitems in;end",
      "treasure in;arch a;end;treasure t;arch axe;magic 4;artifact the Bear;end",
      "Allowed club;Object the Bear;type 15;value 99;end;"
      "difficulty 200;Object the Bear;type 15;magic 5;value 7;dam 11;weight -30;hp -9;item_power "
      "4;Str 2;end");
  const std::vector<LootItem> items = content.items(list_case("t"));
  ASSERT_EQ(items.size(), 1);
  const ItemStats& axe = items[0].stats;
  EXPECT_EQ(std::tuple(axe.value, axe.dam, axe.weight, axe.hp, axe.item_power, axe.attributes[0],
                       axe.magic),
            std::tuple(70, 6, 30, 9, 4, 2, 2));
}

TEST(Finisher, ACursedArtifactReversesMagicAndOneWithoutValueIsWorthless) {
  const LootFixture content("Object axe;type 15;value 10;magic 2;end", "treasure t;arch axe;end",
                            "chance 1;Object Woe;type 15;damned 1;end");
  EXPECT_EQ(content.mean("artifact:Woe", list_case("t", kAlwaysArtifact - 1)), 0);
  const ItemStats axe = content.items(list_case("t", kAlwaysArtifact))[0].stats;
  EXPECT_EQ(std::tuple(axe.magic, axe.value, axe.is(ItemFlag::damned)), std::tuple(-2, 0, true));
}

TEST(Finisher, AnArtifactThatDoesNotFitIsPickedOnceMoreButNoneEndsTheDraw) {
  const auto share = [](const std::string& other) {
    return LootFixture("Object axe;type 15;end", "treasure t;arch axe;end",
                       "chance 1;Object Fit;type 15;end;chance 1;" + other + ";end")
        .mean("artifact:Fit", list_case("t", kAlwaysArtifact, 3000));
  };
  EXPECT_NEAR(share("Allowed !axe;Object Unfit;type 15"), 0.75, 0.03);
  EXPECT_NEAR(share("Object Unfit;type 15;magic 1"), 0.75, 0.03);
  EXPECT_NEAR(share("Object NONE;type 15"), 0.5, 0.03);
}

TEST(Finisher, ItemPowerFollowsTheTitleAndTheStoredPower) {
  const auto power = [](const std::string& lines, int difficulty) {
    return LootFixture("Object hat;type 34;magic 1;Str 6;" + lines + "end",
                       "treasure t;arch hat;end", "chance 1;Object Wit;type 34;item_power 8;end")
        .mean("power:34", list_case("t", difficulty));
  };
  EXPECT_EQ(power("item_power 3;", 5), 3);
  EXPECT_EQ(power("Dex 1;", 5), 9);
  EXPECT_EQ(power("Dex 1;title of old;", 5), 11);
  EXPECT_EQ(power("item_power 3;", kAlwaysArtifact), 3 + 9);
  EXPECT_EQ(power("Dex 1;", kAlwaysArtifact), 8 + 11);
}

TEST(Finisher, AWandTakesChargesLevelAndValueFromItsLastSpell) {
  const LootFixture content(
      "Object old;type 101;level 1;value 1;end;Object zap;type 101;level 7;value 30;nrof 12;end;"
      "Object wand;type 109;value 4;randomitems spells;arch old;end;end;Object stick;type "
      "109;value 4;arch zap;end;end;Object twig;type 109;value 4;end",
      "treasure spells;arch old;more;arch zap;end;treasure t;arch wand;nrof 9;more;arch "
      "stick;more;arch twig;end");
  const std::vector<LootItem> items = content.items(list_case("t"));
  const auto facts = [&](size_t place) {
    return std::tuple(items[place].stats.food, items[place].stats.level, items[place].stats.value,
                      items[place].stats.nrof);
  };
  ASSERT_EQ(items.size(), 5);
  EXPECT_EQ(facts(0), std::tuple(12, 7, 120, 1U));
  EXPECT_EQ(facts(3), facts(0));
  EXPECT_EQ(facts(4), std::tuple(0, 0, 4, 0U));
}

TEST(Finisher, ARodScalesInStepsUpToLevel110) {
  const LootFixture content(
      "Object zap;type 101;level 10;value 6;dam_modifier 40;range_modifier 30;end;Object rod;type "
      "3;value 10;randomitems spells;end",
      "treasure spells;arch zap;end;treasure t;arch rod;end");
  std::set<std::pair<int, int>> seen;
  for (int roll = 1; roll <= 150; ++roll) {
    const ItemStats rod = content.items(list_case("t", 100), roll)[0].stats;
    seen.emplace(rod.level, rod.value);
  }
  EXPECT_EQ(seen, (decltype(seen){{10, 60}, {40, 90}, {70, 120}, {100, 150}, {110, 160}}));
}

TEST(Finisher, AnEmptyPotionDrawsArtifactsUntilOneDoesSomethingOrTwelveTimes) {
  const auto potion = [](const std::string& effect) {
    return LootFixture("Object zap;type 101;end;Object potion;type 5;magic 1;value 1;end",
                       "treasure t;arch potion;end",
                       "chance 1;Object Fizz;type 5;value 2;" + effect + "end")
        .items(list_case("t"));
  };
  EXPECT_EQ(potion("")[0].stats.value, 4096);
  EXPECT_EQ(potion("resist_fire 5;")[0].stats.value, 2);
  EXPECT_EQ(potion("arch zap;end;")[0].stats.value, 2);
  EXPECT_EQ(potion("other_arch zap;").size(), 2);
}

TEST(Finisher, FleshTakesAfterItsMonsterUnlessThatIsNoMonster) {
  const LootFixture content(
      "Object arm;type 72;weight 15;value 10;food 5;end;Object statue;weight 1000;randomitems "
      "t;end;"
      "Object snake;monster 1;weight 1000;level 13;hp 250;Con 4;resist_fire 51;attacktype "
      "1025;randomitems t;end",
      "treasure t;arch arm;end");
  const ItemStats arm = content.items(holder_case(CaseKind::monster, "snake"))[0].stats;
  EXPECT_EQ(std::tuple(arm.type, arm.weight, arm.value, arm.food, arm.level, arm.resistances[2]),
            std::tuple(7, 150, 50, 11, 13, 25));
  EXPECT_EQ(content.items(holder_case(CaseKind::monster, "statue"))[0].stats.weight, 15);
}

TEST(Finisher, ATrapsDamageDependsOnItsAttack) {
  const auto damage = [](const std::string& lines, int difficulty) {
    return LootFixture("Object trap;type 155;dam 3;" + lines + "end", "treasure t;arch trap;end")
        .mean("dam:155", list_case("t", difficulty, 1000));
  };
  EXPECT_EQ(damage("attacktype 131072;", 10), 127);
  EXPECT_EQ(damage("attacktype 1024;", -5), 1);
  EXPECT_EQ(damage("other_arch trap;", 10), 3);
  EXPECT_NEAR(damage("", 10), 20, 0.6);
}

TEST(Finisher, OptionsKeepCursesMagicAndValueAway) {
  const LootFixture content(
      "Object ring;type 70;value 9;end;Object dart;type 13;value 9;nrof 2;end;Object coin;type "
      "36;value 9;nrof 2;end",
      "treasure t;arch ring;magic 4;more;arch dart;more;arch coin;end");
  LootCase loot = list_case("t", 50, 300);
  EXPECT_GT(content.mean("cursed", loot), 0.3);
  loot.options = {.only_good = true};
  EXPECT_EQ(content.mean("cursed", loot), 0);
  loot.options = {.start_equipment = true, .minimal = true};
  EXPECT_EQ(content.mean("value:70", loot), 9);
  EXPECT_EQ(content.mean("value:13", loot), 0);
  EXPECT_EQ(content.mean("value:36", loot), 9);
  EXPECT_TRUE(content.items(loot)[0].god_given);
}

TEST(Finisher, ChangeSlayingCountsAfterItemPowerIsSet) {
  const LootFixture content("Object axe;type 15;magic 1;end",
                            "treasure t;arch axe;change_slaying orc;end");
  EXPECT_EQ(content.mean("ench:15", list_case("t")), 3);
  EXPECT_EQ(content.mean("power:15", list_case("t")), 0);
}

}  // namespace
}  // namespace arcsmith
