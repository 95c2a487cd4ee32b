#include <gmock/gmock.h>

#include "base/text.hpp"
#include "tests/editor/support/gui.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;

constexpr const char* kLabObjects =
    "Object jet\ntype 60\nvalue 9\nend\nObject jade\ntype 60\nvalue 90\nend\nObject imp\nmonster "
    "1\nrandomitems imp_loot\nend\n"
    "Object stall\ntype 68\nrandomitems beads\nend\nObject sun\ntype 50\nrandomitems gifts\nend\n"
    "Object hero\ntype 1\nbody_arm 1\ncan_use_weapon 1\nend\nObject pike\ntype 15\nbody_arm "
    "-1\nitem_power 4\nend\n";
constexpr const char* kLabLists =
    "treasureone beads\narch jet\nchance 3\nmore\narch jade\nchance 1\nend\n"
    "treasure imp_loot\narch pike\nchance 20\nno\nlist beads\nchance 50\nmagic 3\nend\nend\n"
    "treasure gifts\narch jade\nend\n";

void show_lab_page(Gui& gui, const char* page) {
  gui.press(ImGuiMod_Ctrl | ImGuiKey_L);
  gui.click(page);
  gui.settle();
}

void choose_in(Gui& gui, const Gui::Target& button, const std::string& name) {
  gui.click(button);
  gui.write(name);
  gui.press(ImGuiKey_Enter);
}

class LabTest : public testing::Test {
 protected:
  void open(const std::string& name, const char* page) {
    gui.go_to(name);
    gui.press(ImGuiMod_Ctrl | ImGuiKey_L);
    gui.type("Rolls", "500");
    show_lab_page(gui, page);
  }

  Fixture tree{{"a.arc", kLabObjects}, {"a.trs", kLabLists}};
  Gui gui{tree};
};

TEST(LootLab, AbilitiesAreApartFromLoot) {
  Fixture lair{{"a.arc",
                "Object jet\nvalue 9\nend\nObject zap\ntype 101\nend\nObject imp\nmonster "
                "1\nrandomitems t\nend\n"},
               {"a.trs", "treasure t\narch zap\nmore\narch jet\nchance 30\nend\n"}};
  Gui gui{lair};
  gui.go_to("imp");
  gui.settle();
  EXPECT_TRUE(gui.shows("Nothing drops in 70.00%") && gui.shows("Not dropped"));
  gui.press(ImGuiMod_Ctrl | ImGuiKey_L);
  gui.type("Rolls", "500");
  gui.settle();
  EXPECT_FALSE(gui.shows("a spell"));
  gui.click("Abilities");
  EXPECT_TRUE(gui.shows("a spell") && gui.shows("zap"));
}

TEST_F(LabTest, EachEntryShowsItsOddsAndWhatTheyWere) {
  gui.go_to("imp_loot");
  gui.settle();
  EXPECT_THAT(gui.row_of("if it misses"), HasSubstr("40.00%"));
  gui.type({"chance", "pike"}, "60");
  gui.settle();
  EXPECT_THAT(gui.row_of("if it misses"), HasSubstr("20.00%"));
  EXPECT_TRUE(gui.shows("was 40.00%"));
  gui.type("Difficulty", "2");
  gui.settle();
  EXPECT_THAT(gui.row_of("if it misses"), testing::AllOf(HasSubstr("from 3"), HasSubstr("0.00%")));
}

TEST_F(LabTest, APercentagePicksTheNearestWeight) {
  gui.go_to("beads");
  gui.click({"More for this entry", "jade"});
  gui.type("Share", "70");
  EXPECT_THAT(gui.text_of("a.trs"), HasSubstr("arch jade\nchance 7\n"));
}

TEST_F(LabTest, AGodsListSaysWhatEachEntryDoes) {
  gui.go_to("gifts");
  EXPECT_TRUE(gui.shows("gives jade, unless"));
  show_lab_page(gui, "Curves");
  EXPECT_TRUE(gui.shows("is not rolled"));
}

TEST_F(LabTest, ADropLeadsToItsPathsAndItsOtherSources) {
  open("imp", "Drops");
  gui.click({"row", "10.00%"});
  EXPECT_TRUE(gui.shows("imp_loot > beads"));
  gui.click("What else drops it");
  gui.settle();
  EXPECT_TRUE(gui.shows("4 sources"));
}

TEST_F(LabTest, SourcesHaveThePlacesInMaps) {
  tree.write("/maps/den",
             "arch map\nwidth 2\nheight 2\ndifficulty 3\nend\narch imp\nname Ignatz\nend\n");
  gui.editor().change_stack(
      with_folder(gui.editor().stack(), {.root = "/maps", .holds_maps = true}));
  gui.settle();
  open("jade", "Sources");
  gui.click("Places");
  gui.settle();
  EXPECT_TRUE(gui.shows("1 place") && gui.shows("dropped by") && gui.shows("10.00%"));
  gui.click({"row", "/den"});
  gui.settle();
  EXPECT_EQ(gui.ui().active_place()->origin, (Origin{1, "den"}));
}

TEST_F(LabTest, AShopIsSampled) {
  open("stall", "Drops");
  EXPECT_TRUE(gui.shows("all is sampled from 500 rolls"));
}

TEST_F(LabTest, ABarLeadsToARollThatFellInIt) {
  open("beads", "Histograms");
  EXPECT_TRUE(gui.shows("mean 1.00, median 1"));
  const auto title = std::ranges::find(gui.screen().texts, "Drops per roll", &Screen::Text::text);
  gui.click_at(title->box.Min + ImVec2(300, 120));  // The only bar is in the middle.
  gui.settle();
  EXPECT_TRUE(gui.shows("enters beads at difficulty 5"));
}

TEST_F(LabTest, CompareTakesAnotherList) {
  open("imp_loot", "Compare");
  EXPECT_TRUE(gui.shows("Nothing is edited"));
  gui.click("Another list");
  choose_in(gui, "Other list", "beads");
  gui.settle();
  EXPECT_TRUE(gui.shows("-45.00%"));
}

TEST_F(LabTest, EachPageExportsWhatItsCommandPrints) {
  open("imp", "Drops");
  gui.click({"row", "10.00%"});
  for (const char* page : {"Drops", "Histograms", "Curves", "Replay", "Sources"}) {
    show_lab_page(gui, page);
    gui.click("Copy the command");
    const std::string command =
        replace_all(ImGui::GetClipboardText(), " --difficulty", " --format csv --difficulty");
    gui.click("Export CSV");
    gui.type("File", join_path("/tree", page));
    EXPECT_EQ(tree.on_disk(page), tree.run(command.substr(command.find(' ') + 1)).out) << command;
  }
}

TEST_F(LabTest, ALongRunIsCancelled) {
  open("imp", "Drops");
  gui.type("Rolls", "999999999999");
  gui.shell().cancel_activity = true;
  gui.frames(3);
  EXPECT_TRUE(gui.has("Run again"));
}

TEST_F(LabTest, OutfitTakesADroppedItemAndSaysWhyItIsRefused) {
  gui.click("Tools");
  gui.click("Outfit");
  gui.drag("pike", "Item power of all equipment");
  EXPECT_TRUE(gui.shows("Refused: it needs level 4"));
  gui.type("Level", "4");
  EXPECT_TRUE(gui.shows("Item power 4 of 4"));
  gui.click("Take it off");
  EXPECT_TRUE(gui.shows("Item power 0 of 4"));
}

TEST_F(LabTest, AnInnerEntryIsEditedAndLeadsToWhoElseIsAffected) {
  gui.go_to("imp");
  gui.settle();
  gui.click("Edit its treasure list");
  gui.settle();
  EXPECT_FALSE(gui.has("Who else is affected?"));
  gui.click("Unfold");
  gui.click({"Edit it in its own list", "30.00%"});
  EXPECT_EQ(gui.ui().active_place()->name, "beads");
  gui.type({"chance", "jade"}, "3");
  gui.settle();
  gui.click("Who else is affected?");
  gui.settle();
  EXPECT_TRUE(gui.shows("Also affects 2"));
  gui.click({"Export CSV", "Also affects 2"});
  gui.click("Copy instead");
  EXPECT_THAT(ImGui::GetClipboardText(), testing::AllOf(HasSubstr("imp,"), HasSubstr("stall,")));
}

TEST(Lab, ALongNameGivesWayToTheFigureBesideIt) {
  const std::string name(45, 'm');
  Fixture tree{
      {"a.arc", kLabObjects + ("Object " + name + "\nmonster 1\nrandomitems beads\nend\n")},
      {"a.trs", kLabLists}};
  Gui gui(tree);
  gui.go_to("beads");
  gui.type({"chance", "jade"}, "3");
  show_lab_page(gui, "Compare");
  EXPECT_TRUE(gui.shows("% to 50.00%"));
  EXPECT_FALSE(gui.shows(name));
}

TEST_F(LabTest, CompareOutlastsAnotherBaselineAndASave) {
  gui.go_to("beads");
  gui.type({"chance", "jade"}, "3");
  open("beads", "Compare");
  gui.click("Pinned");
  EXPECT_TRUE(gui.shows("Nothing has changed since you pinned"));
  gui.click({"Saved", "Against"});
  gui.settle();
  EXPECT_TRUE(gui.shows("+25.00%"));
  gui.press(ImGuiMod_Ctrl | ImGuiKey_S);
  gui.click("Compare with the content as it was opened");
  gui.settle();
  EXPECT_TRUE(gui.shows("+25.00%"));
}

TEST(LayersLoot, AChangeBehindAGateIsFound) {
  Fixture tree{
      {"a.arc", kLabObjects}, {"a.trs", kLabLists}, {"b.trs", "treasure deep\narch jet\nend\n"}};
  tree.write("/mine/b.trs", "treasure deep\narch jet\nmore\nlist beads\nmagic 40\nend\n");
  Gui gui(tree, {Fixture::kRoot, "/mine"});
  gui.go_to("> Layers");
  gui.click("Loot");
  EXPECT_THAT(gui.row_of("deep"), HasSubstr("jade"));
  gui.click("All difficulties");
  gui.settle();
  EXPECT_TRUE(gui.shows("At this difficulty, all loot is the same"));
}

}  // namespace
}  // namespace arcsmith
