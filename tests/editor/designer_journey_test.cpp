// Small things on the way to making a monster drop gems twice as often.
#include <gmock/gmock.h>
#include <imgui_internal.h>

#include "tests/editor/support/gui.hpp"

namespace arcsmith {
namespace {

class DesignerJourney : public testing::Test {
 protected:
  std::string list_text() { return gui.ui().tree().file({0, "a.trs"})->bytes(); }

  Fixture tree{
      {"a.arc", "Object opal\ntype 60\nend\nObject gems\nend\n"},
      {"a.trs", "treasure hoard\narch opal\nchance 12\nend\ntreasure gems\narch opal\nend\n"}};
  Gui gui{tree};
};

TEST_F(DesignerJourney, AChanceTakesACalculation) {
  gui.go_to("hoard");
  gui.click("chance");
  gui.press(ImGuiMod_Ctrl | ImGuiKey_A);
  for (const char* key : {"*", "2", ".", "5"}) gui.write(key);
  gui.press(ImGuiKey_Enter);
  EXPECT_THAT(list_text(), testing::HasSubstr("chance 30\n"));
}

TEST_F(DesignerJourney, ANameOfBothKindsMeansTheList) {
  gui.go_to("hoard");
  gui.click("Add entry");
  gui.write("gems");
  gui.press(ImGuiKey_Enter);
  EXPECT_THAT(list_text(), testing::HasSubstr("list gems\n"));
}

TEST_F(DesignerJourney, TheLabAddsUpTheDropsThatASearchFinds) {
  gui.go_to("hoard");
  gui.press(ImGuiMod_Ctrl | ImGuiKey_L);
  gui.settle();
  gui.type("Filter", "is:gem");
  EXPECT_TRUE(gui.shows("Together 0.12 drops a roll, or one in 8 rolls"));
}

TEST_F(DesignerJourney, AMenuStaysInsideTheWindow) {
  gui.go_to("hoard");
  gui.click("More for this entry");
  ImGuiWindow* menu = GImGui->OpenPopupStack.back().Window;
  ImGui::SetWindowPos(menu, ImGui::GetIO().DisplaySize - ImVec2(40, 40));
  gui.frames(2);
  EXPECT_LE(menu->Rect().Max.y, ImGui::GetIO().DisplaySize.y);
}

}  // namespace
}  // namespace arcsmith
