#include <gmock/gmock.h>

#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "base/text.hpp"
#include "edits/blocks/edit_block.hpp"
#include "edits/blocks/edit_formula.hpp"
#include "edits/dialogs/edit_dialogue.hpp"
#include "formats/dialog/json_dialog.hpp"
#include "formats/dialog/json_text.hpp"
#include "game/crafting/crafting.hpp"
#include "game/dialogue/conversation.hpp"
#include "platform/system_disk.hpp"
#include "tests/support/small_world.hpp"

namespace arcsmith {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr const char* kRatQuests =
    "quest Rats / title Rat trouble / step 10 / end_step / step 20 / finishes_quest / end_step / "
    "end_quest / "
    "quest Fame / step 5 / setwhen / Rats finished / end_setwhen / end_step / end_quest / "
    "quest Daily / restart 1 / step 1 / finishes_quest / end_step / end_quest";

constexpr const char* kCookDialog = R"({
  "rules": [
  {
  "match" : ["*"],
  "pre" : [["quest", "Rats", "=10"], ["item", "tail", "3"]],
  "post" : [["takeitem", "tail", "3"], ["quest", "Rats", "20"], ["giveitem", "money", "50"]],
  "msg" : ["Thanks!"]
  },{
  "match" : ["WORK", "job"],
  "post" : [["quest", "Rats", "10"], ["setnpctoken", "asked", "1"]],
  "msg" : ["$me needs tails.", "Tails!"]
  },{
  "include" : ["more.msg"],
  "pre" : [["npctoken", "asked", "1", "2"]]
  }
]}
)";

class Stories : public testing::Test {
 protected:
  Stories() {
    world.put("/maps/a.quests", kRatQuests);
    world.write("/maps/town/cook.msg", kCookDialog);
    world.write("/maps/town/more.msg", R"({"rules": [{"match": ["where"], "msg": ["Below."]}]})");
    world.put_map(
        "/town/inn",
        "arch tinker / name Cook / msg / @match * / Eh? /  / What? / @reply job Any work? / endmsg "
        "/ "
        "arch hook / slaying /python/dialog/npc_dialog.py / name town/cook.msg / end / end / "
        "arch lever / x 2 / arch hook / slaying /python/quests/QuestAdvance.py / name Rats 0>10 / "
        "end / end");
  }

  std::string out(const std::string& command) { return world.run_with_maps(command).out; }
  std::string after(const std::string& command, const std::string& path = "/maps/town/cook.msg") {
    const Fixture::Output output = world.run_with_maps(command + " --write");
    return output.status == 0 ? world.on_disk(path) : output.err;
  }

  SmallWorld world;
};

TEST_F(Stories, ATalkKeepsItsEffects) {
  EXPECT_THAT(
      out("say /town/inn:0,0 'Any work?' where"),
      AllOf(HasSubstr("Cook needs tails.\nOr: Tails!\nThen: moves 'Rat trouble' to step 10\n"),
            HasSubstr("Below.")));
  EXPECT_EQ(out("say /town/inn:0,0 where"), "@match *\nEh?\nWhat?\nOffers: job\n");
  EXPECT_THAT(
      out("say town/cook.msg hi --quest Rats=10 --item tails=4 --format json"),
      HasSubstr(
          R"("quests":{"Fame":5,"Rats":20},"finished":["Rats"],"items":{"money":50,"tails":1})"));
  EXPECT_THAT(
      out("say town/cook.msg hi --quest Rats=10 --item tail=2 --why"),
      HasSubstr("Rule 1 of cook.msg answers only if the player carries 3 tail.\nNo answer."));
  EXPECT_THAT(world.run_with_maps("say town/cook.msg job --quest Rats=20").err,
              HasSubstr("only moves a quest up"));
  EXPECT_THAT(world.run_with_maps("say town/cook.msg job --quest Rat=2").err,
              HasSubstr("did you mean 'Rats'"));
}

TEST_F(Stories, AQuestThatCanBeRedoneStartsOver) {
  QuestProgress progress;
  reach_step(*world.open(), progress, "Daily", 1);
  EXPECT_EQ(progress.step_of("Daily"), 0);
  EXPECT_TRUE(progress.finished.contains("Daily"));
}

TEST_F(Stories, ADialogThatTheGameCannotReadSaysNothingAndWhy) {
  for (const auto& [text, cause] :
       {std::pair(R"({"rules": [{"include": ["more.msg"]}]})", "included without end"),
        std::pair(R"({"rules": [{"include": ["gone.msg"]}]})", "/town/gone.msg is missing"),
        std::pair(R"({"rules": [{"match": ["*"]}]})", R"(needs "match" and "msg")"),
        std::pair(R"({"rules": [{"match": ["*"], "msg": ["a"]},]})", "a comma")}) {
    world.write("/maps/town/more.msg", text);
    const Fixture::Output output = world.run_with_maps("say /town/more.msg hi");
    EXPECT_EQ(output.status, 1);
    EXPECT_THAT(output.err, HasSubstr(cause));
  }
  EXPECT_THAT(after("dialog /town/more.msg --rule 1 --match x"), HasSubstr("mend that first"));
}

TEST_F(Stories, JsonEditsKeepTheLayout) {
  for (const std::string ending : {"\n", "\r\n"}) {
    const auto ended = [&](const std::string& text) { return replace_all(text, "\n", ending); };
    world.write("/maps/town/cook.msg", ended(kCookDialog));
    EXPECT_EQ(
        after("dialog /town/cook.msg --rule 2 --add 'a|b' --answer 'He said \"no\".' --if level,2"),
        ended(
            replace_all(kCookDialog, "  \"match\" : [\"WORK\"",
                        "  \"match\" : [\"a\", \"b\"],\n  \"pre\" : [[\"level\", \"2\"]],\n"
                        "  \"msg\" : [\"He said \\\"no\\\".\"]\n  },{\n  \"match\" : [\"WORK\"")));
    after("dialog /town/cook.msg --rule 2 --move-to 4");
    EXPECT_EQ(after("dialog /town/cook.msg --rule 4 --remove"), ended(kCookDialog));
    EXPECT_EQ(after("dialog /town/cook.msg --rule 1 --drop then:2"),
              ended(replace_all(kCookDialog, R"(["quest", "Rats", "20"], )", "")));
  }
}

TEST_F(Stories, PlainEditsStayInTheMessage) {
  const std::string inn = world.on_disk("/maps/town/inn");
  const auto edit = [&](const std::string& options) {
    return after("dialog /town/inn:0,0 --plain " + options, "/maps/town/inn");
  };
  EXPECT_EQ(edit("--add soup --answer Hot. --reply 'more Is there more?'"),
            replace_all(inn, "msg\n@match *",
                        "msg\n@match soup\nHot.\n@reply more Is there more?\n@match *"));
  EXPECT_EQ(edit("--rule 1 --remove"), inn);
  EXPECT_THAT(edit("--rule 1 --answer endmsg"), HasSubstr("would end the text early"));
  EXPECT_THAT(edit("--rule 1 --answer '@match x'"), HasSubstr("no part of the answer"));
  EXPECT_THAT(edit("--rule 1 --if level,2"), HasSubstr("only a JSON dialog"));
  EXPECT_THAT(edit("--rule 1 --answer " + std::string(4080, 'a')), HasSubstr("at most 4095 bytes"));
  EXPECT_EQ(edit("--rule 1 --answer 'Eh?\n\nWho?'"), replace_all(inn, "What?", "Who?"));
}

TEST(JsonText, ReadsBackAsItIsTyped) {
  for (const std::string text : {"a\"b\\c\n\t/", "caf\u00e9 \U0001F600", "\\u12", "\x01"}) {
    const std::string quoted = quoted_json_text(text);
    EXPECT_EQ(unescaped_json_text(quoted.substr(1, quoted.size() - 2)), text);
  }
  EXPECT_EQ(unescaped_json_text(R"(and\/or)"), R"(and\/or)");
}

TEST_F(Stories, AQuestListsWhatSetsAndTestsEachStep) {
  EXPECT_THAT(out("quest Rats --format csv"),
              AllOf(HasSubstr("\n0,tests,hook,"), HasSubstr("\n10,sets,dialog,/town/cook.msg,"),
                    HasSubstr("\n10,sets,hook,\"lever in /town/inn at 2,0\""),
                    HasSubstr("\n10,tests,dialog,/town/cook.msg,at step 10,"),
                    HasSubstr("\n20,tests,quest,Fame,finished,")));
  EXPECT_THAT(out("quest Fame"), HasSubstr("Reached when 'Rat trouble' is finished."));
}

TEST_F(Stories, StepsComeAndGo) {
  const std::string before = world.on_disk("/maps/a.quests");
  const auto edit = [&](const std::string& options) {
    return after("quest Rats " + options, "/maps/a.quests");
  };
  EXPECT_THAT(
      edit("--add 15 --set description=Half --set 'setwhen=Daily  1-2' --set finishes_quest=1"),
      HasSubstr(SmallWorld::lines(
          "end_step / step 15 / finishes_quest / description / Half / end_description / "
          "setwhen / Daily 1-2 / end_setwhen / end_step / step 20")));
  EXPECT_EQ(edit("--remove 15"), before);
  EXPECT_THAT(edit("--remove 10"), HasSubstr("sets step 10; --force"));
  EXPECT_THAT(edit("--add 10"), HasSubstr("has a step 10 already"));
  EXPECT_THAT(edit("--step 10 --set setwhen=Daily"), HasSubstr("a condition is"));
  const SnapshotPtr tree = world.open();
  const Record rats = tree->find(Kind::quest, "Rats");
  EXPECT_THAT(text_after(tree, set_block_field(*tree, rats, "parent", "Rats"), "a.quests"),
              HasSubstr("a part of itself"));
  EXPECT_THAT(text_after(tree, set_block_field(*tree, rats, "parent", "Fam"), "a.quests"),
              HasSubstr("did you mean 'Fame'"));
}

TEST_F(Stories, NewOnesHaveNoSyntaxProblem) {
  world.put("formulae", "Object NONE / arch key / skill smithery / cauldron shrine / ingred lever");
  for (const char* command : {"new quest town/Mice", "new quest Cats --in a.quests",
                              "new dialog town/guard", "new formula gate --ingredients '2 key'"})
    EXPECT_EQ(world.run_with_maps(std::string(command) + " --write").status, 0) << command;
  EXPECT_THAT(out("say /town/guard.msg hi"), HasSubstr("Hello."));
  EXPECT_THAT(out("quest town/Mice"), HasSubstr("Step 20, which finishes it"));
  EXPECT_THAT(out("formula gate"), HasSubstr("of smithery, in a shrine"));
  const SnapshotPtr tree = world.open();
  for (const FilePtr& file : tree->files()) EXPECT_TRUE(file->problems().empty()) << file->path();
}

class Formulae : public testing::Test {
 protected:
  Formulae() {
    world.put("b.arc",
              "Object water / type 54 / value 5 / nrof 1 / end / Object dear_water / name water / "
              "value 90 / end / "
              "Object head / type 72 / value 7 / end / Object tea / value 100 / nrof 1 / end");
    world.put("artifacts", "Allowed water / Object the wise / type 54 / value 4 / end");
    world.put("formulae",
              "Object the wise / arch water / diff 10 / ingred 2 water / "
              "Object NONE /   arch tea /   yield 3 /   diff 9 /   ingred water of the wise, 2 "
              "newt's head, moonbeam");
    tree = world.load();
  }
  Crafting crafting(size_t index, std::optional<int64_t> level = std::nullopt) const {
    return crafting_of(*tree, ItemsByName(*tree), formulae_of(*tree).at(index), level);
  }

  SmallWorld world;
  SnapshotPtr tree;
};

TEST_F(Formulae, PriceWhatGoesInAndComesOut) {
  EXPECT_EQ(crafting(0).products.at(0).name(), "water of the wise");
  EXPECT_EQ(crafting(0).cost, 10);
  EXPECT_EQ(crafting(0).mean_value, 20);
  EXPECT_EQ(crafting(1).cost, 20 + 2 * 7);
  EXPECT_FALSE(crafting(1).has_whole_cost);
  // At level 9, half of three dice from 0 to 2: sums below 2 give 1, below 4 give 2, and the
  // rest 3.
  EXPECT_DOUBLE_EQ(crafting(1).mean_count, (4 * 1 + 13 * 2 + 10 * 3) / 27.0);
  EXPECT_DOUBLE_EQ(crafting(0).success, 51.0 / 102);
  EXPECT_DOUBLE_EQ(crafting(0, 100).success, 96.0 / 102);
  const CraftingWithItem water = crafting_with(*tree, tree->find(Kind::archetype, "water"));
  EXPECT_EQ(water.making.size(), 1U);
  EXPECT_EQ(water.taking.size(), 2U);
  EXPECT_THAT(world.run("formula head").out,
              AllOf(HasSubstr("No formula makes it."), HasSubstr("tea"), Not(HasSubstr("wise"))));
}

TEST_F(Formulae, EditsKeepSpacingAndIndentation) {
  const Record tea = formulae_of(*tree).at(1).record;
  const auto after = [&](const Result<Change>& change) {
    return text_after(tree, change, "formulae");
  };
  EXPECT_THAT(after(put_ingredient(tea, 9, 3, "water")), HasSubstr("head, moonbeam, 3 water\n"));
  EXPECT_THAT(after(put_ingredient(tea, 1, 1, "head")), HasSubstr("wise, head, moonbeam\n"));
  EXPECT_THAT(after(remove_ingredient(tea, 2)), HasSubstr("newt's head\n"));
  EXPECT_THAT(after(remove_ingredient(formulae_of(*tree).at(0).record, 0)),
              HasSubstr("at least one"));
  EXPECT_THAT(after(set_block_field(*tree, tea, "skill", "alchemy")),
              HasSubstr("  diff 9\n  skill alchemy\n  ingred"));
  EXPECT_THAT(after(set_block_field(*tree, tea, "Object", "Frost")),
              HasSubstr("Object Frost\n  arch tea"));
}

// Whatever a form shows, setting it again must change no byte.
TEST(RealStories, ReadBackAsTheyAreWritten) {
  SKIP_WITHOUT_REAL_CONTENT();
  const std::unique_ptr<Disk> disk = make_system_disk();
  const SnapshotPtr tree = *load_snapshot(
      *disk,
      {{real_content("arch-2026")}, {.root = real_content("maps-2026"), .holds_maps = true}});
  const auto changes_nothing = [&](const Result<Change>& change) {
    return change && (change->empty() || *apply_splices(change->edits()[0].file->bytes(),
                                                        change->edits()[0].splices) ==
                                             change->edits()[0].file->bytes());
  };
  size_t rules = 0;
  for (const NamedRecord& each : tree->winners(Kind::dialog)) {
    const Dialogue dialogue = read_dialogue(*each.record.file);
    if (!read_json_dialog(dialogue.file->bytes()).problems.empty()) continue;
    for (size_t rule = 0; rule < dialogue.rules.size(); ++rule, ++rules) {
      const DialogueRule& own = dialogue.rules[rule];
      EXPECT_TRUE(
          own.answers.empty() || own.include ||
          changes_nothing(put_rule_entry(dialogue, rule, RuleList::answers, 0, {own.answers[0]})))
          << each.name;
      EXPECT_TRUE(own.conditions.empty() ||
                  changes_nothing(put_rule_entry(dialogue, rule, RuleList::conditions, 0,
                                                 own.conditions[0].words)))
          << each.name;
    }
  }
  EXPECT_GT(rules, 500U);
  for (const Kind kind : {Kind::quest, Kind::formula}) {
    for (const NamedRecord& each : tree->all(kind)) {
      for (const BlockField& field : fields_of_block(each.record))
        EXPECT_TRUE(changes_nothing(
            set_block_field(*tree, each.record, field.key, block_field_text(each.record, field))))
            << each.name << " " << field.key;
    }
  }
}

}  // namespace
}  // namespace arcsmith
