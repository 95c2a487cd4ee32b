#include <gmock/gmock.h>

#include <atomic>
#include <set>

#include "editor/shell/editor.hpp"
#include "editor/widgets/controls.hpp"
#include "platform/system_disk.hpp"
#include "tests/editor/support/gui.hpp"
#include "tests/support/temporary_folder.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;

constexpr const char* kDiggers =
    "Object vole\nmonster 1\nhp 2\nend\nObject mole\nmonster 1\nhp 4\nend\n";
constexpr const char* kLayoutsFile = "/config/layouts.json";

class Shell : public testing::Test {
 protected:
  void start(const std::vector<std::string>& folders = {Fixture::kRoot}) {
    gui.reset();
    gui = std::make_unique<Gui>(tree, folders);
  }
  std::string open_name() const {
    return gui->ui().active_place() ? gui->ui().active_place()->name : "";
  }
  size_t tabs() const { return gui->editor().workbench()->documents().count(); }

  Fixture tree{{"a.arc", kDiggers},
               {"a.trs", "treasure burrow\narch vole\nend\n"},
               {"artifacts", "Allowed all\nchance 1\nObject Loam\ntype 15\nvalue 2\nend\n"},
               {"/top/b.arc", "Object vole\nmonster 1\nhp 3\nend\n"}};
  std::unique_ptr<Gui> gui;
};

TEST_F(Shell, BackAndForwardRetraceWhatWasOpened) {
  start();
  for (const char* name : {"vole", "mole", "burrow"}) gui->go_to(name);
  gui->press(ImGuiMod_Alt | ImGuiKey_LeftArrow);
  EXPECT_EQ(open_name(), "mole");
  gui->click("Back");
  EXPECT_EQ(open_name(), "vole");
  EXPECT_FALSE(gui->is_enabled("Back"));
  gui->press(ImGuiMod_Alt | ImGuiKey_RightArrow);
  EXPECT_EQ(open_name(), "mole");
  gui->go_to("Loam");
  EXPECT_FALSE(gui->is_enabled("Forward"));
}

TEST_F(Shell, LettersTypedRightAfterAShortcutReachItsField) {
  for (const ImGuiKeyChord keys :
       {ctrl(ImGuiKey_P), ctrl(ImGuiKey_F), ctrl(ImGuiKey_N), ctrl(ImGuiMod_Shift | ImGuiKey_F),
        ctrl(ImGuiKey_O), ImGuiKeyChord{ImGuiKey_F2}}) {
    for (int pause = 0; pause < 4; ++pause) {
      start();
      gui->go_to("mole");
      for (const bool down : {true, false}) {
        for (const ImGuiKey modifier : {ImGuiMod_Ctrl, ImGuiMod_Shift})
          ImGui::GetIO().AddKeyEvent(modifier, down && (keys & modifier) != 0);
        ImGui::GetIO().AddKeyEvent(static_cast<ImGuiKey>(keys & ~ImGuiMod_Mask_), down);
      }
      gui->frames(pause);
      gui->write("xyz");
      EXPECT_STREQ(GImGui->InputTextState.TextA.Data, "xyz") << keys_text(keys) << " " << pause;
      gui.reset();
      tree.disk.files.erase(kLayoutsFile);
    }
  }
}

TEST_F(Shell, EnterDoesNotOvertakeTheLettersThatWait) {
  start();
  gui->editor().open_palette();
  gui->frames();
  ImGui::GetIO().AddInputCharactersUTF8("vole");
  gui->press(ImGuiKey_Enter);
  gui->frames(4);
  EXPECT_EQ(open_name(), "vole");
}

TEST_F(Shell, ThePaletteRunsTheCommandThatItShowsThoughOthersHaveCome) {
  start();
  gui->go_to("mole");
  gui->type("Hit points", "5");
  gui->press(ctrl(ImGuiKey_P));
  gui->write("> Outfit");
  gui->settle();
  tree.write("a.arc", "Object mole\nend\n");
  gui->let_time_pass(2);
  ASSERT_TRUE(gui->shows("changed by another program"));
  gui->press(ImGuiKey_Enter);
  EXPECT_EQ(open_name(), "Outfit");
}

TEST_F(Shell, OpeningAFolderReadsTheLayoutsOnce) {
  start();
  gui->settle();
  std::atomic<int> reads = 0;
  tree.disk.should_fail = [&reads](auto call, const auto& path) {
    reads += call == "read" && path == kLayoutsFile ? 1 : 0;
    return false;
  };
  gui->editor().open_folders({"/top"});
  gui->frames(3);
  EXPECT_EQ(gui->editor().folders(), Folders{"/top"});
  EXPECT_EQ(reads, 1);
  gui.reset();
}

TEST_F(Shell, NoTwoActionsShareAShortcutAndTheSheetHasEach) {
  start();
  gui->press(ImGuiKey_F1);
  std::set<ImGuiKeyChord> taken;
  for (const Action& action : actions_of(gui->editor())) {
    if (action.keys == 0) continue;
    EXPECT_TRUE(taken.insert(action.keys).second) << action.name;
    EXPECT_TRUE(gui->shows(keys_text(action.keys)));
  }
}

TEST_F(Shell, TabsAndPanesComeBackForTheirFolder) {
  start();
  gui->go_to("mole");
  gui->press(ImGuiMod_Ctrl | ImGuiKey_1);
  start({"/top"});
  EXPECT_EQ(open_name(), "");
  start();
  EXPECT_EQ(open_name(), "mole");
  EXPECT_FALSE(gui->editor().workbench()->layout.show_browser);
}

TEST_F(Shell, ATabFollowsARecordThatMovedAndGoesWithOneThatIsGone) {
  start();
  gui->go_to("mole");
  gui.reset();
  tree.write("a.arc", "Object vole\nend\n");
  tree.write("c.arc", "Object mole\nend\n");
  start();
  EXPECT_EQ(gui->ui().active_place()->origin->path, "c.arc");
  gui.reset();
  tree.write("c.arc", "");
  start();
  EXPECT_EQ(tabs(), 0);
}

TEST_F(Shell, LayoutsOfVersionOneOpenWhole) {
  tree.write(kLayoutsFile,
             *make_system_disk()->read(ARCSMITH_SOURCE_DIR "/tests/golden/layouts/version-1.json"));
  start({"/tree", "/top"});
  const Layout& layout = gui->editor().workbench()->layout;
  EXPECT_EQ(gui->editor().stack(), (FolderStack{{"/tree", true, true}, {"/old", false}, {"/top"}}));
  EXPECT_THAT((std::vector{layout.browser_width, layout.side_width, layout.bottom_height}),
              testing::ElementsAre(250, 320, 150));
  EXPECT_FALSE(layout.show_side);
  EXPECT_EQ(gui->ui().difficulty, 12);
  EXPECT_EQ(tabs(), 3);
  EXPECT_EQ(open_name(), "mole");
}

TEST_F(Shell, ToolsInLayoutsOfVersionOneOpenUnderTodaysTitles) {
  tree.write(kLayoutsFile, *make_system_disk()->read(ARCSMITH_SOURCE_DIR
                                                     "/tests/golden/layouts/version-1-tools.json"));
  start({"/tree", "/top"});
  const size_t restored = tabs();
  gui->go_to("> Upgrade steps");
  EXPECT_EQ(open_name(), "Upgrade steps");
  EXPECT_EQ(tabs(), restored);
  gui.reset();
  EXPECT_THAT(tree.on_disk(kLayoutsFile),
              testing::AllOf(HasSubstr(R"("search":"monster=1","folder":"monster")"),
                             HasSubstr(R"("view":"grid")"),
                             HasSubstr(R"(\"race\"],\"sort\":\"exp\",\"descending\":1,\"tint\":1)"),
                             HasSubstr(R"("is":"balance")"), testing::Not(HasSubstr("Recipe"))));
}

TEST_F(Shell, DamagedLayoutsAreSetAside) {
  tree.write(kLayoutsFile, "{\"version\":1,");
  start();
  EXPECT_TRUE(gui->shows("layouts.json are damaged"));
  EXPECT_EQ(tree.on_disk("/config/layouts.json.old"), "{\"version\":1,");
}

TEST_F(Shell, TypingInALockedRecordEditsACopyInTheTopLayer) {
  start({"/tree", "/top"});
  gui->go_to("> Layers");
  gui->click({"Lock", "defines 4"});
  gui->go_to("mole");
  gui->type("Hit points", "125");
  EXPECT_EQ(gui->ui().active_place()->origin, (Origin{1, "a.arc"}));
  EXPECT_EQ(gui->ui().workspace().done().size(), 1);
  gui->press(ImGuiMod_Ctrl | ImGuiKey_Z);
  EXPECT_EQ(gui->ui().active_place()->origin, (Origin{0, "a.arc"}));
  EXPECT_EQ(tabs(), 2);
  gui->press(ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_Z);
  gui->press(ImGuiMod_Ctrl | ImGuiKey_S);
  EXPECT_EQ(tree.on_disk("/top/a.arc"), "Object mole\nmonster 1\nhp 125\nend\n");
  EXPECT_EQ(tree.on_disk("a.arc"), kDiggers);
  gui->go_to("Loam");
  EXPECT_TRUE(gui->shows("artifacts never override"));
}

TEST_F(Shell, LayersAreAddedOrderedAndSwitched) {
  start();
  const auto voles_layer = [&] {
    return gui->ui()
        .tree()
        .layers()[gui->ui().tree().find(Kind::archetype, "vole").file->layer()]
        .root;
  };
  gui->click("Open folders");
  gui->click("Add a layer...");
  gui->write("/top");
  gui->press(ImGuiKey_Enter);
  EXPECT_THAT(gui->row_of("hp"), HasSubstr("hp | 2 | 3"));
  gui->click("Move down");
  EXPECT_EQ(voles_layer(), "/tree");
  gui->click("On");
  EXPECT_EQ(voles_layer(), "/top");
  EXPECT_EQ(open_name(), "Layers");
}

TEST_F(Shell, ALockIsStoredAtOnceAndOfferedAgainForTheLockedFolder) {
  start({"/tree", "/top"});
  gui->go_to("> Layers");
  gui->click({"Lock", "defines 4"});
  EXPECT_THAT(tree.on_disk(kLayoutsFile), HasSubstr(R"({"root":"/tree","is":["locked"]})"));
  start();
  gui->click("Open with that layer");
  EXPECT_EQ(gui->editor().stack(), (FolderStack{{"/tree", true, true}, {"/top"}}));
}

TEST_F(Shell, APartOfTheContentOffersAllOfIt) {
  tree.write("treasures.trs", "");
  tree.write("inner/c.arc", "Object crab\nend\n");
  start({"/tree/inner"});
  gui->click("Open all of it");
  EXPECT_EQ(gui->editor().folders(), std::vector<std::string>{"/tree"});
  EXPECT_FALSE(gui->shows("is a part of"));
}

TEST_F(Shell, ALayerInsideTheContentIsRefused) {
  tree.write("inner/c.arc", "");
  start();
  gui->go_to("> Layers");
  gui->click("Layer");
  gui->write("/tree/inner");
  gui->press(ImGuiKey_Enter);
  EXPECT_TRUE(gui->shows("one inside the other"));
  EXPECT_EQ(gui->editor().stack().size(), 1);
}

TEST_F(Shell, ATabStaysWhenATwinOfItsRecordIsRenamed) {
  tree.write("a.arc", "Object mole\nend\nObject mole\nend\n");
  start();
  gui->ui().open(place_of(Kind::archetype, {gui->ui().tree().file({0, "a.arc"}).get(), 0}));
  gui->frames(2);
  gui->ui().submit(Change("Type").replace(*gui->ui().tree().file({0, "a.arc"}), {27, 27}, "s"));
  gui->frames(3);
  EXPECT_EQ(open_name(), "mole");
}

TEST_F(Shell, ANewLayerIsCreatedFromItsPath) {
  const TemporaryFolder folder;
  folder.write("stock/a.arc", kDiggers);
  const auto disk = make_system_disk();
  Gui real(*disk, {folder.path("stock")}, "");
  real.go_to("> Layers");
  real.click("Layer");
  real.write(folder.path("winter"));
  real.click("Create and add");
  real.click("Lock the layers beneath");
  EXPECT_EQ(real.editor().stack(),
            (FolderStack{{folder.path("stock"), true, true}, {folder.path("winter")}}));
  EXPECT_TRUE(real.ui().tree().layers().front().read_only);
}

}  // namespace

}  // namespace arcsmith
