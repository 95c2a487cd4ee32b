#include <algorithm>
#include <cmath>

#include "base/diff.hpp"
#include "tests/editor/map_fixture.hpp"

// Whole jobs on maps, with the mouse alone.
namespace arcsmith {
namespace {

class MapJourney : public InTown {
 protected:
  // In the dialog of an exit, which shows the whole map.
  void click_on_target(ImVec2 tile, ImVec2 size) {
    const ImRect box = box_of("Map preview");
    float side = std::floor(
        std::min({(box.GetWidth() - 16) / size.x, (box.GetHeight() - 16) / size.y, 64.0F}));
    if (side > 32) side -= std::fmod(side, 32.0F);
    gui->click_at(box.GetCenter() + (tile + ImVec2(0.5F, 0.5F) - size / 2) * side);
  }

  void drop_from_browser(const std::string& archetype, int x, int y) {
    find_in_browser(archetype);
    gui->drag_between(in_browser(archetype), at(x, y));
  }

  ImVec2 in_browser(const std::string& name) {
    for (const Screen::Text& text : gui->screen().texts) {
      if (text.text == name && text.box.Min.x < Layout().browser_width) return text.box.GetCenter();
    }
    throw std::runtime_error(name + " is not in the Browser");
  }

  void save(const std::string& button) {
    gui->settle();
    gui->click(button);
    gui->settle();
    EXPECT_THAT(gui->ui().workspace().unsaved(), testing::IsEmpty());
  }
};

TEST_F(MapJourney, BuildsATwoRoomDungeonThatChecksClean) {
  start();
  const Fixture::Output before = tree.run("check --maps /maps");
  gui->click("File");
  gui->click("New map...");
  for (int less = 0; less < 7; ++less) gui->click("Height: one less");
  choose_from("Floor", "flagstones");
  gui->click("Create");
  gui->settle();
  ASSERT_EQ(open_map(), "/map1");

  gui->click("Outline");
  find_in_browser("barrow_wall");
  gui->click_at(in_browser("barrow_wall"));
  gui->drag_between(at(0, 0), at(8, 8));
  gui->drag_between(at(8, 0), at(15, 8));
  gui->click("Erase");
  gui->click_at(at(8, 4));
  gui->click("Select");
  drop_from_browser("barrow_gate", 8, 4);
  drop_from_browser("bogling", 12, 4);
  drop_from_browser("lever", 6, 2);
  gui->click("Connect to...");
  gui->click_at(at(8, 4));
  EXPECT_TRUE(gui->shows("It is connected to barrow_gate at 8, 4."));

  drop_from_browser("barrow_steps", 2, 4);
  gui->click("Set where it leads...");
  choose_from("Target map", "/emberfen/barrow");
  click_on_target({7, 12}, {15, 16});
  gui->click("Link");
  EXPECT_EQ(steps(), 10);
  EXPECT_EQ(stack(8, 3), "flagstones barrow_wall");
  EXPECT_EQ(stack(8, 4), "flagstones barrow_gate");

  gui->double_click_at(at(2, 4));
  ASSERT_EQ(open_map(), "/emberfen/barrow");
  EXPECT_TRUE(gui->shows("It leads to /map1 at 2, 4."));
  gui->double_click_at(at(7, 12));
  EXPECT_EQ(open_map(), "/map1");

  save("Save 2 files");
  const Fixture::Output after = tree.run("check --maps /maps");
  EXPECT_EQ(after.status, 0);
  EXPECT_EQ(after.out, before.out);
}

TEST_F(MapJourney, FindsWhereAMonsterLivesAndRaisesItsHitPointsThere) {
  const std::string before = tree.on_disk("/maps/emberfen/fen");
  start();
  find_in_browser("mire_beetle");
  gui->click_at(in_browser("mire_beetle"));
  gui->settle();
  gui->click("fen");
  gui->settle();
  ASSERT_EQ(open_map(), "/emberfen/fen");
  EXPECT_TRUE(gui->has("Show what leads into this map instead")) << "the uses stay";

  const ImVec2 form = box_of("Find a field").GetBL() + ImVec2(60, 60);
  scroll_to("Hit points", form);
  gui->drag_by({"label", "Hit points"}, {60, 0});
  save("Save 1 file");
  const std::vector<Hunk> hunks = diff_lines(before, tree.on_disk("/maps/emberfen/fen"), 0);
  ASSERT_EQ(hunks.size(), 1);
  ASSERT_EQ(hunks[0].size(), 1);
  EXPECT_THAT(std::string(hunks[0][0].text), testing::StartsWith("hp "));
}

TEST_F(MapJourney, MendsABrokenExitFromProblems) {
  const std::string sound = tree.on_disk("/maps/emberfen/inn");
  tree.write("/maps/emberfen/inn",
             replace_all(sound, "slaying village\nhp 10\nsp 3", "slaying old_town\nhp 1\nsp 1"));
  start();
  gui->click("Problems");
  const auto row = std::ranges::find_if(gui->screen().texts, [](const Screen::Text& each) {
    return each.text.find("old_town") != std::string::npos;
  });
  ASSERT_NE(row, gui->screen().texts.end()) << gui->shows("old_town").message();
  gui->click_at(row->box.GetCenter());
  gui->settle();
  EXPECT_TRUE(gui->shows("Tile 5, 6"));
  EXPECT_TRUE(gui->shows("which the server cannot load"));
  gui->click("Set where it leads...");
  choose_from("Target map", "/emberfen/village");
  click_on_target({10, 3}, {20, 14});
  gui->click("Link");
  save("Save 1 file");
  EXPECT_EQ(tree.on_disk("/maps/emberfen/inn"), sound);
  EXPECT_FALSE(gui->shows("old_town"));
}

}  // namespace
}  // namespace arcsmith
