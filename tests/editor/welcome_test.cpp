#include <gmock/gmock.h>

#include "gui.hpp"
#include "system_disk.hpp"

namespace arcsmith {
namespace {

TEST(Welcome, TheSampleOpensAndIsThenRecent) {
  Fixture tree;
  tree.copy_in(samples_folder() + "/world", Gui::kSampleFolder);
  {
    Gui gui(tree, {});
    gui.click("Try the sample");
    gui.go_to("fen_wyrm");
    EXPECT_TRUE(gui.shows("2 x 2 tiles"));
  }
  Gui gui(tree, {});
  gui.click("world");
  EXPECT_EQ(gui.editor().folders(), std::vector<std::string>{Gui::kSampleFolder});
}

TEST(Welcome, ThePickerIsClickedThroughOrTakesAPathAndAddsLayers) {
  Fixture tree{{"/games/stock/a.arc", "Object eel\nhp 1\nend\n"},
               {"/games/my mod/a.arc", "Object eel\nhp 2\nend\n"}};
  Gui gui(tree, {});
  gui.click("Open folder...");
  gui.click("games");
  gui.click("stock");
  gui.click("Open");
  gui.press(ImGuiMod_Ctrl | ImGuiKey_O);
  gui.write("/games/my m");
  EXPECT_FALSE(gui.is_enabled("Open"));
  gui.click("my mod");
  gui.click("Add as a layer");
  gui.go_to("eel");
  EXPECT_THAT(gui.row_of("Hit points"), testing::StartsWith("Hit points | hp | 2"));
}

TEST(Welcome, AFolderThatCannotBeOpenedIsNamed) {
  Fixture tree;
  EXPECT_TRUE(Gui(tree, {"/nowhere"}).shows("Cannot open the folder '/nowhere'"));
}

TEST(Settings, Version1OpensWhole) {
  const std::string stored =
      *make_system_disk()->read(ARCSMITH_SOURCE_DIR "/tests/golden/settings/version-1.json");
  Fixture tree{{"/settings.json", stored}};
  const Result<Settings> settings = load_settings(tree.disk, "/settings.json");
  ASSERT_TRUE(settings);
  EXPECT_EQ(settings->theme, Theme::light);
  EXPECT_EQ(settings->zoom_percent, 125);
  EXPECT_EQ(settings->recent, (std::vector<Folders>{{"/stock", "/mine"}, {"/tree"}}));
  ASSERT_TRUE(save_settings(tree.disk, "/again.json", *settings));
  EXPECT_EQ(tree.on_disk("/again.json"), stored);
}

TEST(Settings, ADamagedFileIsSetAsideWithAMessage) {
  Fixture tree{{Gui::kSettingsFile, "{\"version\": "}};
  EXPECT_TRUE(Gui(tree, {}).shows("are damaged"));
  EXPECT_EQ(tree.on_disk(std::string(Gui::kSettingsFile) + ".old"), "{\"version\": ");
}

}  // namespace
}  // namespace arcsmith
