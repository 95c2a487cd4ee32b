#include <gmock/gmock.h>

#include <string>

#include "tests/editor/support/gui.hpp"
#include "tests/support/arena.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;

class FightPage : public testing::Test {
 protected:
  FightPage() {
    arena.put_monster("imp");
    arena.put("ogre.arc",
              "Object ogre / monster 1 / alive 1 / hp 60 / maxhp 60 / dam 30 / ac 20 / speed 0.25 "
              "/ can_cast_spell 1 / end");
  }
  std::string even_level() { return arena.fight("ogre --curve").get("even_level").dump(); }

  Arena arena;
};

TEST_F(FightPage, TheLineFollowsTypingAndOpensBeforeAndAfter) {
  const std::string level = even_level();
  Gui gui(arena);
  gui.go_to("ogre");
  gui.settle();
  EXPECT_TRUE(gui.shows("An even fight for level " + level));
  EXPECT_TRUE(gui.shows("It casts spells, which this does not count."));
  gui.type("Damage", "2");
  gui.settle();
  EXPECT_TRUE(gui.shows("An easy fight for level 1 (was " + level + ")"));
  gui.click("Fight");
  gui.settle();
  EXPECT_EQ(gui.ui().active_place()->name, "Fight: ogre");
  EXPECT_THAT(gui.row_of("Damage"), HasSubstr("Damage | 2 (was 30) | 3"));
}

TEST_F(FightPage, AReplayIsThatOfTheCommand) {
  Gui gui(arena);
  gui.go_to("ogre");
  gui.go_to("> Fight");
  gui.click("One duel");
  gui.type("Duel", "7");
  gui.settle();
  gui.click("Copy the command");
  const std::string command = ImGui::GetClipboardText();
  const std::string printed = arena.run(command.substr(command.find(' '))).out;
  const std::string start = "Duel 7 of seed 1: ";
  ASSERT_TRUE(printed.starts_with(start));
  EXPECT_TRUE(gui.shows(printed.substr(start.size(), printed.find('\n') - start.size())));
}

TEST_F(FightPage, GearShowsWhatItChangesAndBalanceRanksByFights) {
  Gui gui(arena);
  gui.go_to("mail");
  gui.settle();
  EXPECT_TRUE(gui.shows("Armour class 9 → 5"));
  gui.go_to("> Balance");
  gui.click("Fight");
  gui.click("Exp");
  gui.settle();
  EXPECT_TRUE(gui.shows("(level of an even fight)"));
}

}  // namespace
}  // namespace arcsmith
