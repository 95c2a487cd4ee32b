#include <gmock/gmock.h>
#include <implot.h>
#include <implot_internal.h>

#include "tests/editor/support/gui.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;

class BalancePages : public testing::Test {
 protected:
  Fixture tree{{"a.arc",
                "Object newt\nmonster 1\nlevel 1\nrandomitems tin\nend\n"
                "Object toad\nmonster 1\nlevel 1\nrandomitems tin\nend\n"
                "Object eel\nmonster 1\nlevel 1\nrandomitems gold\nend\n"
                "Object tin\ntype 60\nvalue 10\nend\nObject gold\ntype 60\nvalue 800\nend\n"},
               {"a.trs", "treasure tin\n  arch tin\nend\ntreasure gold\n  arch gold\nend\n"}};
  Gui gui{tree};
};

TEST_F(BalancePages, AnEditMovesAMonsterBackToTheTrend) {
  gui.go_to("> Balance");
  EXPECT_EQ(gui.row_of("too much"), "too much | ×80 | 1 | 0 | 800.00 | 10.00 | gold");
  const Record gold = gui.ui().tree().find(Kind::archetype, "gold");
  gui.ui().submit(Change("Cheapen").replace(*gold.file, gold.object().lines.back().value, "20"));
  gui.settle();
  EXPECT_TRUE(gui.shows("No monster is that far off the trend."));
}

TEST_F(BalancePages, APointOpensItsMonster) {
  gui.go_to("> Balance");
  gui.type("Monsters", "named:eel");
  gui.settle();
  // A lone monster is in the middle of the width, and three quarters up.
  const ImRect area = ImPlot::GetCurrentContext()->Plots.GetByIndex(0)->PlotRect;
  gui.click_at({area.GetCenter().x, area.Min.y + area.GetHeight() / 4});
  EXPECT_EQ(gui.ui().active_place()->name, "eel");
}

TEST_F(BalancePages, ABudgetBecomesAList) {
  gui.go_to("> Build a list by value");
  gui.type("Rolls", "50000");
  gui.click("Start with gems");
  gui.settle();
  EXPECT_TRUE(gui.shows("for a target of 405.00"));
  gui.click("Ban");
  gui.write("named:gold");
  gui.press(ImGuiKey_Enter);
  gui.settle();
  EXPECT_TRUE(gui.shows("even the dearest item of each band gives a mean of only 10.00"));
  EXPECT_FALSE(gui.is_enabled("Create the list"));
  gui.click("Chance of nothing");
  gui.type("Wanted mean", "5");
  gui.type("Name of the list", "scraps");
  gui.settle();
  gui.click("Copy the command");
  const std::string command = ImGui::GetClipboardText();
  gui.click("Create the list");
  EXPECT_EQ(gui.ui().active_place()->name, "scraps");
  EXPECT_THAT(gui.text_of("scraps.trs"), HasSubstr("treasureone scraps\n\tarch tin\n"));
  EXPECT_EQ(tree.run(command.substr(command.find(' ')) + " --write").status, 0);
  EXPECT_EQ(tree.on_disk("scraps.trs"), gui.text_of("scraps.trs"));
}

}  // namespace
}  // namespace arcsmith
