#include <gmock/gmock.h>

#include <set>

#include "base/text.hpp"
#include "checks/live_check.hpp"
#include "editor/editor_arguments.hpp"
#include "platform/system_disk.hpp"
#include "tests/editor/support/gui.hpp"

namespace arcsmith {
namespace {

TEST(Welcome, TheSamplesAreCopiedOnceAndAreThenRecent) {
  Fixture tree;
  {
    Gui gui(tree, {});
    gui.click("Try the samples");
    gui.go_to("fen_wyrm");
    EXPECT_TRUE(gui.shows("2 x 2 tiles"));
  }
  EXPECT_TRUE(tree.disk.files.contains("/samples/legacy/upgrade.recipe"));
  tree.write("/samples/world/treasures.trs", "treasure mine\nend\n");
  Gui gui(tree, {});
  EXPECT_TRUE(gui.has("world"));
  gui.go_to("> Try the samples");
  EXPECT_EQ(gui.editor().folders(), Folders{Gui::kSampleFolder});
  EXPECT_EQ(gui.text_of("treasures.trs"), "treasure mine\nend\n");
}

TEST(Welcome, SamplesThatCannotBeCopiedAreExplained) {
  Fixture tree;
  tree.disk.should_fail = [](auto call, const auto&) { return call == "create"; };
  Gui gui(tree, {});
  gui.click("Try the samples");
  EXPECT_TRUE(gui.shows("The samples cannot be copied"));
}

TEST(Welcome, AFileInPlaceOfAFolderIsExplained) {
  Fixture tree{{"eel.arc", "Object eel\nend\n"}};
  EXPECT_TRUE(Gui(tree, {"/tree/eel.arc"}).shows("/tree/eel.arc is a file. Open the top folder"));
  Gui gui(tree, {});
  gui.drop_files({"/tree/eel.arc"});
  EXPECT_TRUE(gui.shows("/tree/eel.arc is a file."));
}

TEST(EditorArguments, TheOptionsOfTheCommandLineOpenLockedLayersAndMaps) {
  Fixture tree{{"eel.arc", ""}, {"/mine/a.arc", ""}, {"/maps/a", ""}, {"/more/a", ""}};
  const Result<EditorArguments> arguments =
      parse_editor_arguments({"-C", "/tree", "--maps=/maps", "/mine", "--lock", "--maps", "/more"});
  ASSERT_TRUE(arguments);
  Gui gui(tree, {});
  gui.editor().open_wanted(arguments->wanted);
  gui.frames(2);
  EXPECT_EQ(gui.editor().stack(), (FolderStack{{.root = "/tree", .locked = true},
                                               {"/mine"},
                                               {.root = "/maps", .holds_maps = true},
                                               {.root = "/more", .holds_maps = true}}));
}

TEST(EditorProject, OpensItsLayersAndMapsAndIgnoresWhatItSays) {
  const std::string map = "arch map\nwidth 1\nheight 1\nend\narch gone\nend\n";
  Fixture tree{{"eel.arc", "Object eel\nname eel\nend\n"},
               {"/world/inn", map},
               {"/world/test/pit", map},
               {"/world/arcsmith.toml",
                "version = 1\narchetypes = '../tree'\nmaps = '.'\n[ignore]\nfolders = 'test'\n"}};
  Gui gui(tree, {"/world"});
  gui.frames(5);
  gui.settle();
  EXPECT_EQ(gui.editor().stack(), (FolderStack{{"/tree"}, {.root = "/world", .holds_maps = true}}));
  std::set<std::string> faulty;
  for (const Diagnostic& each : gui.ui().problems().all()) faulty.insert(each.origin.path);
  EXPECT_TRUE(faulty.contains("inn"));
  EXPECT_FALSE(faulty.contains("test/pit"));
}

TEST(EditorProject, AMistakeInItsFileIsExplained) {
  Fixture tree{{"eel.arc", ""}, {"arcsmith.toml", "version = 2\n"}};
  EXPECT_TRUE(Gui(tree).shows("/tree/arcsmith.toml:1: it is for a later arcsmith"));
}

TEST(EditorArguments, LockingUnlocksNothing) {
  const FolderStack stack{{.root = "/stock", .locked = true}};
  EXPECT_EQ(as_wanted(stack, {.content = {"/stock"}, .locks_lower = true}), stack);
}

TEST(EditorArguments, EachWordIsAFolderAnOptionOrAnError) {
  const auto outcome = [](const std::vector<std::string>& words) {
    const Result<EditorArguments> arguments = parse_editor_arguments(words);
    return arguments ? join(arguments->wanted.content, " + ") : arguments.error().message;
  };
  EXPECT_EQ(outcome({}), "");
  EXPECT_EQ(outcome({"-Ca", "--", "-b"}), "a + -b");
  EXPECT_EQ(outcome({"--maps", "m"}), ".");
  EXPECT_EQ(outcome({"a", "-C"}), "-C needs a folder; see --help");
  EXPECT_THAT(outcome({"--format"}), testing::StartsWith("there is no option '--format'"));
  EXPECT_EQ(parse_editor_arguments({"a", "--help"})->asks, EditorArguments::Asks::for_help);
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
  EXPECT_THAT(gui.row_of("Hit points"), testing::StartsWith("Hit points | 2"));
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

TEST(Settings, TheWindowsShapeComesBack) {
  Fixture tree;
  const Settings settings{.window = {1000, 700, true}};
  ASSERT_TRUE(save_settings(tree.disk, "/settings.json", settings));
  EXPECT_EQ(load_settings(tree.disk, "/settings.json")->window, settings.window);
}

TEST(Settings, ADamagedFileIsSetAsideWithAMessage) {
  Fixture tree{{Gui::kSettingsFile, "{\"version\": "}};
  EXPECT_TRUE(Gui(tree, {}).shows("are damaged"));
  EXPECT_EQ(tree.on_disk(std::string(Gui::kSettingsFile) + ".old"), "{\"version\": ");
}

}  // namespace
}  // namespace arcsmith
