#include <gmock/gmock.h>

#include <string>
#include <utility>

#include "base/text.hpp"
#include "tests/editor/map_fixture.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;
using testing::Not;

class StoryForms : public InTown {
 protected:
  void open(const std::string& name) {
    start("/emberfen/inn");
    gui->go_to(name);
    gui->settle();
  }
  std::string text(const std::string& name) {
    return gui->ui().tree().file({1, "emberfen/" + name})->bytes();
  }
};

TEST_F(StoryForms, ANewEffectStartsWithTheNearestQuest) {
  tree.write("/maps/a/a.quests", "quest a/First\nend_quest\n");
  tree.write("/maps/emberfen/tom.msg", R"({"rules": [{"match": ["work"], "msg": ["Go."]}]})");
  open("/emberfen/tom.msg");
  EXPECT_TRUE(gui->shows("No character speaks this yet"));
  gui->click("Hears 'work'");
  gui->click("Effect");
  gui->click("Set quest step");
  EXPECT_THAT(text("tom.msg"), HasSubstr("emberfen/ReedCrown"));
}

TEST_F(StoryForms, AQuestShowsWhatSetsItsStepsAndTakesNewOnes) {
  open("emberfen/ReedCrown");
  EXPECT_THAT(gui->row_of("Set by"), HasSubstr("/emberfen/osric.msg"));
  EXPECT_TRUE(gui->has("osric.msg") && gui->shows(", in /emberfen")) << "under Used by";
  const std::string before = text("emberfen.quests");
  gui->type("Title", "The crown");
  EXPECT_EQ(text("emberfen.quests"),
            replace_all(before, "title The reed crown", "title The crown"));
  gui->click("Set by");
  EXPECT_EQ(gui->ui().active_place()->is, Place::kDialog);
  EXPECT_TRUE(gui->has("Hears"));
  gui->go_to("emberfen/ReedCrown");
  gui->click("Quest");
  gui->click("Add the step");
  EXPECT_THAT(text("emberfen.quests"),
              HasSubstr("step 30\ndescription\nend_description\nend_step\nend_quest"));
  gui->click({"Remove this step", "Step 30"});
  EXPECT_THAT(text("emberfen.quests"), Not(HasSubstr("step 30")));
}

TEST_F(StoryForms, OneTalksToACharacterAtAChosenStep) {
  open("/emberfen/osric.msg");
  EXPECT_TRUE(gui->shows("'The reed crown' is at step 10 or later"));
  gui->type("Say", "hello");
  EXPECT_TRUE(gui->shows("Answers: Welcome"));
  const ImVec2 steps = gui->point_on("Quest step");
  gui->click_at(steps);
  gui->click_at(steps + ImVec2(0, 72));  // The row after "Not started".
  EXPECT_TRUE(gui->shows("Answers: The barrow is east"));
  EXPECT_TRUE(gui->shows("Rule 2 of osric.msg answers only if the player carries reed crown."));
  gui->click("Carries reed crown");
  EXPECT_TRUE(gui->shows("Gives 2 moonstone."));
}

TEST_F(StoryForms, ARuleIsAddedAndFilledIn) {
  open("/emberfen/osric.msg");
  const std::string before = text("osric.msg");
  gui->click("Add a rule");
  gui->type("Hears", "eel|fish");
  gui->click("Condition");
  gui->click("Level");
  gui->type("level", "3");
  EXPECT_THAT(text("osric.msg"),
              HasSubstr("    {\n      \"match\": [\"eel\", \"fish\"],\n      \"pre\": [[\"level\", "
                        "\"3\"]],\n      \"msg\": [\"\"]\n    },\n"));
  gui->click({"Remove this rule", "Hears 'eel' or 'fish'"});
  EXPECT_EQ(text("osric.msg"), before);
}

TEST_F(StoryForms, ThePlainDialogOfAnArchetypeOpensAsRules) {
  open("lamplighter");
  gui->type("Find a field", "msg");
  gui->click("Edit the dialog as rules");
  gui->click("Hears 'barrow' or 'wight'");
  gui->type("Hears", "grave");
  EXPECT_THAT(gui->text_of("npc/lamplighter.arc"), HasSubstr("@match grave\n"));
}

TEST_F(StoryForms, AnItemLeadsToItsFormulaWhichShowsCostAgainstValue) {
  open("marsh_cap");
  EXPECT_TRUE(gui->shows("Goes into 1 formula"));
  gui->click("2 marsh cap, eye");
  EXPECT_TRUE(gui->shows("50% of tries succeed"));
  gui->settle();
  EXPECT_FALSE(gui->shows("No use was found"));
  gui->click("Add an ingredient");
  gui->write("smoked_eel");
  gui->press(ImGuiKey_Enter);
  gui->type("Count", "3");
  EXPECT_THAT(text("emberfen.formulae"), HasSubstr("ingred 3 marsh cap,eye,smoked eel\n"));
  gui->go_to("> Delete");
  gui->settle();
  gui->click("Confirm");
  gui->settle();
  EXPECT_TRUE(gui->ui().catalog(Kind::formula).empty());
}

TEST_F(StoryForms, TheBrowserListsThemAndMakesNewOnes) {
  start("/emberfen/inn");
  for (const auto& [kind, row] :
       {std::pair("Quests", "The reed crown"), std::pair("Dialogs", "osric.msg"),
        std::pair("Formulae", "marsh tea")}) {
    gui->click("Kind filter");
    gui->click(kind);
    EXPECT_TRUE(gui->shows(row));
  }
  gui->go_to("> New quest");
  gui->type("Code", "emberfen/Eels");
  EXPECT_TRUE(gui->shows("Quest, 2 steps"));
  gui->go_to("> New dialog");
  gui->type("Path", "/emberfen/tilda");
  EXPECT_TRUE(gui->shows("JSON dialog, 1 rule"));
}

}  // namespace
}  // namespace arcsmith
