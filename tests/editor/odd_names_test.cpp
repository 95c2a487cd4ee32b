#include <gmock/gmock.h>

#include "tests/editor/support/gui.hpp"

namespace arcsmith {
namespace {

// To ImGui, "%s" is a format and "##" hides the rest of a label.
class OddNames : public testing::Test {
 protected:
  Fixture tree{{"50%s##dir/a%n##b.arc",
                "Object orc%s##\"x\"\nname 100%d##shown\nrandomitems loot%s##../y\n"
                "other_arch gone%n##z\nface pic%s##f.111\nmonster 1\nend\n"
                "Object gem%s##1\nend\nObject gem%s##2\nend\n"},
               {"50%s##dir/a.trs",
                "treasure loot%s##../y\n  arch gem%s##1\n  more\n  arch gem%s##2\nend\n"}};
  Gui gui{tree};
};

TEST_F(OddNames, AnArchetypeShowsAsWritten) {
  gui.go_to("orc%s");
  gui.settle();
  for (const char* text : {"orc%s##\"x\"", "100%d##shown", "loot%s##../y", "a%n##b.arc"})
    EXPECT_TRUE(gui.shows(text));
}

TEST_F(OddNames, AListShowsEntriesThatDifferOnlyAfterTheMarks) {
  gui.go_to("loot%s");
  gui.settle();
  for (const char* text : {"loot%s##../y", "gem%s##1", "gem%s##2"}) EXPECT_TRUE(gui.shows(text));
}

TEST_F(OddNames, AProblemQuotesTheName) {
  gui.settle();
  gui.press(ImGuiKey_F8);
  gui.settle();
  EXPECT_TRUE(gui.shows("gone%n##z"));
}

}  // namespace
}  // namespace arcsmith
