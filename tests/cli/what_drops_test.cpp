#include <fmt/core.h>
#include <gmock/gmock.h>

#include "base/text.hpp"
#include "report/words/json.hpp"
#include "tests/game/loot_fixture.hpp"
#include "tests/support/fixture.hpp"

namespace arcsmith {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::UnorderedElementsAre;

Fixture lair(const std::string& objects, const std::string& lists = "") {
  return {{"a.arc", LootFixture::lines("Object pearl;value 40;end;Object bag;type 122;value 3;end;"
                                       "Object bolt;type 101;value 9;end;" +
                                       objects)},
          {"a.trs", LootFixture::lines(lists)}};
}

Json answer_of(Fixture& tree, const std::string& command) {
  const Fixture::Output output = tree.run(command + " --format json");
  EXPECT_EQ(output.status, 0) << output.err;
  const Result<Json> json = Json::parse(output.out);
  return json ? *json : Json();
}

std::vector<std::string> column_of(const Json& rows, std::string_view key) {
  std::vector<std::string> texts;
  for (const Json& row : rows.elements()) texts.push_back(row.get(key).text().value_or("?"));
  return texts;
}

TEST(WhatDrops, IsNothingThatStaysWithItsHolder) {
  for (const auto& [line, why] : {std::pair("type 101", "spell"),
                                  {"type 43", "skill"},
                                  {"type 154", "trap"},
                                  {"type 155", "trap"},
                                  {"invisible 1", "invisible"},
                                  {"alive 1", "alive"},
                                  {"no_pick 1", "no_pick"},
                                  {"no_drop 1", "no_drop"},
                                  {"startequip 1", "startequip"}}) {
    Fixture tree = lair(
        std::string("Object own;value 700;") + line + ";end;Object eel;monster 1;randomitems t;end",
        "treasure t;arch own;more;arch pearl;chance 20;end");
    for (const std::string subject : {"--monster eel", "t"}) {
      const Json odds = answer_of(tree, "odds " + subject);
      EXPECT_DOUBLE_EQ(*odds.get("nothing").number(), 0.8) << line;
      EXPECT_THAT(odds.get("odds").keys(), ElementsAre("pearl"));
      EXPECT_THAT(column_of(odds.get("abilities"), "why"), ElementsAre(why));
      const Json loot = answer_of(tree, "loot --rolls 2000 " + subject);
      EXPECT_NEAR(*loot.get("value").number(), 8, 2) << line;
      EXPECT_THAT(column_of(loot.get("abilities"), "archetype"), ElementsAre("own"));
    }
    const Json sources = answer_of(tree, "sources own");
    EXPECT_THAT(sources.get("sources").elements(), IsEmpty());
    EXPECT_THAT(column_of(sources.get("abilities"), "name"), UnorderedElementsAre("t", "eel"));
    EXPECT_THAT(answer_of(tree, "find drops:own").elements(), IsEmpty());
    EXPECT_THAT(tree.run("loot t --replay 1 --items").out, ContainsRegex("Abilities.*own"));
  }
}

TEST(WhatDrops, FromAChestIsAllButItsTrap) {
  Fixture tree = lair(
      "Object needle;type 155;value 99;end;Object vow;value 5;no_drop 1;end;"
      "Object box;type 4;hp 2;randomitems t;end",
      "treasure t;arch needle;more;arch vow;chance 50;end");
  EXPECT_THAT(tree.run("odds --chest box").out,
              ContainsRegex("nothing in 25.00%.*vow.*Abilities.*needle"));
}

TEST(WhatDrops, IncludesWhatIsCarriedAtAnyDepth) {
  Fixture tree = lair(
      "Object crab;monster 1;level 2;arch bag;arch pearl;nrof 5;end;arch bolt;end;end;"
      "arch pearl;no_drop 1;end;arch bag;no_drop 1;arch pearl;end;end;end");
  const Json odds = answer_of(tree, "odds --monster crab");
  EXPECT_EQ(odds.get("nothing").number(), 0);
  EXPECT_EQ(odds.get("odds").get("pearl").get("units").number(), 5);
  EXPECT_THAT(column_of(odds.get("abilities"), "archetype"), ElementsAre("bag", "pearl"));
  EXPECT_EQ(answer_of(tree, "loot --monster crab --rolls 3").get("value").number(), 203);
  EXPECT_EQ(answer_of(tree, "balance").get("monsters").elements().at(0).get("value").number(), 203);
  EXPECT_THAT(tree.run("sources pearl").out, ContainsRegex("crab.*carries bag > pearl"));
  EXPECT_THAT(tree.run("find drops:pearl --columns loot_value").out, ContainsRegex("crab +203"));
  EXPECT_THAT(tree.run("loot --monster crab --replay 1").out,
              ContainsRegex("5 pearl.* 200.*carries bag"));
}

TEST(WhatDrops, IncludesWhatTheListsOfCarriedItemsGive) {
  Fixture tree = lair(
      "Object heap;type 4;auto_apply 1;hp 2;value 1000;randomitems deep;end;"
      "Object crab;monster 1;arch heap;end;end;Object clam;monster 1;arch bag;randomitems "
      "t;end;end",
      "treasure t;arch pearl;chance 50;more;arch bolt;end;treasure deep;list t;magic 14;end");
  const Json crab = answer_of(tree, "odds --monster crab --difficulty 1");
  EXPECT_EQ(crab.get("nothing").number(), 0.25);
  EXPECT_THAT(crab.get("odds").keys(), ElementsAre("pearl"));
  EXPECT_THAT(column_of(crab.get("abilities"), "archetype"), ElementsAre("bolt"));
  EXPECT_NEAR(*answer_of(tree, "loot --monster crab --rolls 2000").get("value").number(), 40, 3);
  const Json clam = answer_of(tree, "odds --monster clam");
  EXPECT_EQ(clam.get("odds").get("pearl").get("chance").number(), 0.5);
  EXPECT_THAT(clam.get("abilities").elements(), IsEmpty());
  EXPECT_NEAR(*answer_of(tree, "loot --monster clam --rolls 2000").get("value").number(), 23, 2);
  EXPECT_THAT(tree.run("find drops:pearl").out, AllOf(HasSubstr("crab"), HasSubstr("clam")));
}

TEST(WhatDrops, IsNoTemplateOfAGenerator) {
  Fixture tree = lair("Object mill;generator 1;use_content_on_gen 1;arch pearl;end;end");
  const Json odds = answer_of(tree, "odds --monster mill");
  EXPECT_EQ(odds.get("nothing").number(), 1);
  EXPECT_THAT(column_of(odds.get("abilities"), "why"), ElementsAre("is_a_template"));
}

TEST(WhatDrops, IsWorthItsBuiltInContentsButNotThoseOfWhatStays) {
  Fixture tree = lair(
      "Object purse;type 122;value 1;arch pearl;nrof 2;end;end;"
      "Object gut;no_drop 1;randomitems inner;end",
      "treasure t;arch purse;more;arch gut;end;treasure inner;arch pearl;end");
  EXPECT_EQ(answer_of(tree, "loot t --rolls 3").get("value").number(), 81);
}

TEST(WhatDrops, IncludesAFilledChestThatCannotBeLifted) {
  Fixture tree = lair(
      "Object vault;type 122;no_pick 1;value 900;randomitems inner;end;"
      "Object maw;type 122;no_pick 1;no_drop 1;randomitems inner;end",
      "treasure t;arch vault;end;treasure u;arch maw;end;treasure inner;arch pearl;end");
  EXPECT_EQ(answer_of(tree, "odds t").get("nothing").number(), 0);
  EXPECT_EQ(answer_of(tree, "loot t --rolls 3").get("value").number(), 40);
  EXPECT_THAT(column_of(answer_of(tree, "find --kind list drops:vault"), "name"), ElementsAre("t"));
  EXPECT_EQ(answer_of(tree, "odds u").get("nothing").number(), 1);
  EXPECT_EQ(answer_of(tree, "loot u --rolls 3").get("value").number(), 0);
}

TEST(WhatDrops, IncludesTheInventoryOfAnArchetypeOnlyIfItIsReadLater) {
  Fixture tree = lair(
      "Object crab;monster 1;arch purse;end;end;Object purse;type 122;value 1;arch pearl;end;end;"
      "Object clam;monster 1;arch purse;end;end;Object knot;value 2;arch knot;end;end",
      "treasure t;arch crab;end");
  EXPECT_EQ(answer_of(tree, "loot --monster crab --rolls 3").get("value").number(), 41);
  EXPECT_EQ(answer_of(tree, "loot t --rolls 3").get("value").number(), 41);
  EXPECT_EQ(answer_of(tree, "loot --monster clam --rolls 3").get("value").number(), 1);
  EXPECT_EQ(answer_of(tree, "loot --monster knot --rolls 3").get("value").number(), 2);
  EXPECT_THAT(tree.run("sources pearl").out, ContainsRegex("crab.*carries purse > pearl"));
}

TEST(WhatDrops, IsRefusedIfInventoriesMultiplyWithoutEnd) {
  std::string objects;
  for (int i = 0; i < 40; ++i)
    objects += fmt::format("Object n{0};arch n{1};end;arch n{1};end;end;", i, i + 1);
  EXPECT_THAT(lair(objects + "Object n40;end").run("odds --monster n0").err, HasSubstr("copies"));
}

TEST(WhatDrops, IncludesWhatThePartsRollAndCarry) {
  Fixture tree =
      lair("Object eel;monster 1;end;More;Object eel_2;x 1;randomitems t;arch bag;end;end",
           "treasure t;arch pearl;end");
  EXPECT_EQ(answer_of(tree, "loot --monster eel --rolls 3").get("value").number(), 43);
  EXPECT_THAT(column_of(answer_of(tree, "sources pearl").get("sources"), "name"),
              UnorderedElementsAre("t", "eel"));
  EXPECT_THAT(column_of(answer_of(tree, "find drops:bag"), "name"), ElementsAre("eel"));
}

TEST(WhatDrops, OfABuiltInSpellIsItsPotionAndNotItsWall) {
  Fixture tree =
      lair("Object brew;type 5;arch bolt;end;end;Object turret;type 62;arch bolt;end;end");
  const Json found = answer_of(tree, "sources bolt");
  EXPECT_THAT(column_of(found.get("sources"), "name"), ElementsAre("brew"));
  EXPECT_THAT(column_of(found.get("abilities"), "name"), ElementsAre("turret"));
}

TEST(WhatDrops, InABatchIsAllThatIsMade) {
  Fixture tree =
      lair("Object eel;monster 1;randomitems t;arch pearl;end;end", "treasure t;arch bolt;end");
  tree.write("/cases", R"({"monster":"eel","rolls":4})");
  EXPECT_THAT(answer_of(tree, "odds --batch /cases").get("odds").keys(), ElementsAre("bolt"));
  for (const std::string subject : {"--batch /cases", "--monster eel --rolls 4"}) {
    EXPECT_THAT(tree.run("loot --format stats " + subject).out,
                AllOf(HasSubstr(R"("arch:bolt":[4,4])"), Not(HasSubstr("pearl"))));
  }
}

TEST(WhatDrops, AWandIsNoMonsterAndHasNoKills) {
  Fixture tree =
      lair("Object twig;type 109;randomitems t;end;Object eel;monster 1;randomitems u;end",
           "treasure t;arch bolt;end;treasure u;arch pearl;chance 50;end");
  const std::vector<Json> sources = answer_of(tree, "sources bolt").get("sources").elements();
  ASSERT_EQ(sources.size(), 1);
  EXPECT_EQ(sources[0].get("kind").text(), "wand");
  EXPECT_TRUE(sources[0].get("kills_50").is_null());
  EXPECT_EQ(
      answer_of(tree, "sources pearl").get("sources").elements().back().get("kills_90").integer(),
      4);
  EXPECT_THAT(tree.run("odds --monster twig").out, testing::StartsWith("wand twig at"));
}

// Each list calls the next, and the last has `end`.
Fixture chain_of(int lists, std::string_view end) {
  std::string text;
  for (int i = 1; i < lists; ++i) text += fmt::format("treasure l{};list l{};end;", i, i + 1);
  return lair("", fmt::format("{}treasure l{};{};end", text, lists, end));
}

TEST(ALongChainOfLists, DropsOnlyWithinTheServersTries) {
  Fixture tree = chain_of(3000, "arch pearl");
  const std::vector<std::string> names =
      column_of(answer_of(tree, "sources pearl").get("sources"), "name");
  ASSERT_EQ(names.size(), 99);
  EXPECT_EQ(names.front(), "l2902");
  EXPECT_EQ(names.back(), "l3000");
  EXPECT_EQ(column_of(answer_of(tree, "find --kind list drops:pearl"), "name"), names);
  EXPECT_EQ(answer_of(tree, "odds l2902").get("nothing").number(), 0);
  EXPECT_EQ(answer_of(tree, "odds l2901").get("nothing").number(), 1);
  EXPECT_EQ(answer_of(tree, "odds l1").get("nothing").number(), 1);
}

TEST(ALongChainOfLists, UsesTwoTriesForEachPick) {
  std::string lists = "treasureone l200;arch pearl;end";
  for (int i = 100; i < 200; ++i) lists += fmt::format(";treasureone l{};list l{};end", i, i + 1);
  Fixture tree = lair("", lists);
  const std::vector<std::string> names =
      column_of(answer_of(tree, "sources pearl").get("sources"), "name");
  EXPECT_EQ(names.size(), 49);
  EXPECT_EQ(column_of(answer_of(tree, "find --kind list drops:pearl"), "name"), names);
}

TEST(ALongChainOfLists, PassesAFaultAtItsEndToEveryList) {
  Fixture tree = chain_of(3000, "arch perl");
  EXPECT_THAT(tree.run("odds l1").err, HasSubstr("a.trs:8999: no archetype is named 'perl'"));
  const Fixture::Output output = tree.run("sources pearl");
  EXPECT_THAT(output.err, HasSubstr("a.trs:8999: "));
  EXPECT_EQ(std::ranges::count(output.err, '\n'), 1);
}

TEST(LootOptions, ThatNothingWouldReadAreRefused) {
  Fixture tree = lair("Object sea;type 50;randomitems gifts;end",
                      "treasure t;arch pearl;end;treasure gifts;arch pearl;end");
  tree.write("/cases",
             "{\"list\":\"t\"}\n{\"list\":\"t\",\"rols\":2}\n{\"list\":\"t\",\"colour\":2}");
  for (const std::string command : {"odds", "loot --rolls 2"}) {
    const Fixture::Output output = tree.run(command + " --batch /cases");
    EXPECT_EQ(output.status, 2);
    EXPECT_THAT(output.err, AllOf(ContainsRegex("/cases:2: .*rols.*did you mean 'rolls'"),
                                  ContainsRegex("/cases:3: .*colour")));
    EXPECT_THAT(tree.run(command + " t --shopmin 5").err, HasSubstr("needs --shop"));
    EXPECT_THAT(tree.run(command + " gifts --with minimal").err, HasSubstr("the god 'sea'"));
  }
  tree.write("/cases", R"({"list":"t","rolls":2,"rolls":3})");
  EXPECT_THAT(tree.run("loot --batch /cases").err, ContainsRegex("/cases:1: .*rolls.* twice"));
  EXPECT_EQ(tree.run("layers --limit 5").status, 2);
}

std::string diff_of(const std::string& objects, const std::string& lists, const std::string& from,
                    const std::string& to, const std::string& artifacts = "") {
  Fixture tree = lair(objects, lists);
  tree.write("artifacts", LootFixture::lines(artifacts));
  for (const std::string name : {"a.arc", "a.trs", "artifacts"})
    tree.write("/new/" + name,
               replace_all(tree.on_disk(name), LootFixture::lines(from), LootFixture::lines(to)));
  return tree.run("diff /tree /new --rolls 20").out;
}

TEST(DiffCommand, SeesTheListOfAGod) {
  const std::string god =
      "Object sea;type 50;randomitems gifts;end;Object wave;type 101;level 3;end";
  const std::string lists =
      "treasure gifts;arch pearl;chance 30;more;arch wave;more;list t;end;treasure t;arch "
      "bag;chance 9;end";
  EXPECT_THAT(diff_of(god, lists, "chance 30", "chance 3"),
              ContainsRegex("gifts.*pearl +chance +30.00% +3.00%.*god +sea"));
  EXPECT_THAT(diff_of(god, lists, "arch wave;more;list t", "list t;more;arch wave"),
              ContainsRegex("wave +place +2 +3"));
  EXPECT_THAT(diff_of(god, lists, "level 3", "level 8"), ContainsRegex("wave +level +3 +8"));
  EXPECT_THAT(diff_of(god, lists, "chance 9", "chance 90"), ContainsRegex("god +sea"));
}

TEST(DiffCommand, SeesWhatIsCarriedKeptOrDrawnAsAnArtifact) {
  const std::string crab = "Object crab;monster 1;arch pearl;nrof 5;end;end";
  EXPECT_THAT(diff_of(crab, "", "nrof 5", "nrof 7"),
              ContainsRegex("crab.*pearl +units +5.00 +7.00"));
  EXPECT_THAT(diff_of(crab, "", "value 40", "value 50"),
              ContainsRegex("crab.*mean value +200.00 +250.00"));
  EXPECT_THAT(diff_of(crab, "", "nrof 5", "no_drop 1"), ContainsRegex("crab.*100.00% +0.00%"));
  EXPECT_THAT(diff_of("", "treasure t;arch bolt;chance 9;end", "chance 9", "chance 90"),
              testing::StartsWith("Abilities"));
  EXPECT_THAT(
      diff_of("", "", "chance 4", "chance 6", "Allowed all;chance 4;Object Brine;type 15;end"),
      ContainsRegex("artifact Brine.* weight in the draw +4 +6"));
}

TEST(DiffCommand, NamesEachChangedEffectOfAnArtifact) {
  const auto diff = [](const std::string& from, const std::string& to) {
    return diff_of("", "", from, to,
                   "Allowed all;chance 4;Object Brine;type 15;Str 1;slaying eel;speed 2;end");
  };
  EXPECT_THAT(diff("Str 1", "Str 9"), ContainsRegex("Brine.* str +1 +9"));
  EXPECT_THAT(diff("Str 1", "attacktype 4"),
              AllOf(ContainsRegex("str +1 +0"), ContainsRegex("attacktype +fire")));
  EXPECT_THAT(diff("slaying eel", "slaying crab"), ContainsRegex("slaying +eel +crab"));
  EXPECT_THAT(diff("Allowed all", "Allowed bag"), ContainsRegex("Allowed +all +bag"));
  EXPECT_THAT(diff("Str 1", "Str 1;arch bolt;end"), ContainsRegex("inventory +arch bolt"));
  EXPECT_THAT(diff("speed 2", "speed 3"), Not(HasSubstr("Brine")));
}

TEST(ShowCommand, SaysWhatEachValueOfAnArtifactDoes) {
  const auto shown = [](const std::string& line) {
    Fixture tree{
        {"artifacts", LootFixture::lines("Allowed all;Object Brine;type 15;" + line + ";end")}};
    return tree.run("show --kind artifact Brine").out;
  };
  EXPECT_THAT(shown("dam -4"), AllOf(HasSubstr("sets it to 4"), Not(HasSubstr("Damage factor"))));
  EXPECT_THAT(shown("dam 15"), HasSubstr("× 1.5"));
  EXPECT_THAT(shown("weight -2500"), HasSubstr("sets it to 2,500 g"));
  EXPECT_THAT(shown("last_sp 50"), HasSubstr("× 0.5"));
  EXPECT_THAT(shown("hp -3"), HasSubstr("sets it to 3"));
  EXPECT_THAT(shown("Str -3"), HasSubstr("takes away 3"));
  EXPECT_THAT(shown("magic 2"), HasSubstr("needs ±2"));
  EXPECT_THAT(shown("nrof 2"), AllOf(HasSubstr("ignores it"), HasSubstr("worthless")));
}

}  // namespace
}  // namespace arcsmith
