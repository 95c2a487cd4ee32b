#include <gmock/gmock.h>

#include "tests/editor/support/journey.hpp"

namespace arcsmith {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class LootJourney : public Journey {
 protected:
  void SetUp() override {
    SKIP_WITHOUT_REAL_CONTENT();
    start_from(real_content("arch-2026"));
  }

  // A list and an archetype often share their name.
  void open_list(const std::string& name) {
    gui->ui().open(Kind::list, name);
    gui->frames(4);
  }

  void show_page(const char* page) {
    gui->press(ImGuiMod_Ctrl | ImGuiKey_L);
    gui->type("Rolls", "500");
    gui->click(page);
    gui->settle();
  }

  void choose(const Gui::Target& button, const std::string& name) {
    gui->click(button);
    gui->write(name);
    gui->press(ImGuiKey_Enter);
  }

  std::string precise_odds_of(const std::string& entry, const std::string& shown) {
    gui->hover({shown, entry});
    gui->let_time_pass(2);
    const auto tip = std::ranges::find_if(gui->screen().texts, [](const Screen::Text& each) {
      return each.text.starts_with("One roll");
    });
    return tip != gui->screen().texts.end() ? tip->text : "no tooltip";
  }

  // The lines from `first` on, counted from 1, become `lines`.
  void expect_lines(const std::string& path, size_t first, size_t count,
                    const std::vector<std::string>& lines) {
    const std::vector<std::string_view> old = split(expected.on_disk(path), '\n');
    std::vector<std::string> all(old.begin(), old.end());
    const auto start = all.begin() + static_cast<ptrdiff_t>(first - 1);
    all.insert(all.erase(start, start + static_cast<ptrdiff_t>(count)), lines.begin(), lines.end());
    expected.write(path, join(all, "\n"));
  }
};

TEST_F(LootJourney, ADropIsAdded) {
  open_list("random_gem");
  EXPECT_THAT(gui->row_of("topaz"), HasSubstr("4.17%"));
  gui->type("Search", "opal");
  gui->ui().open(Kind::list, "random_gem");
  gui->frames(4);
  gui->drag("opal", "Add entry");
  gui->type({"chance", "opal"}, "3");
  gui->type({"nrof", "opal"}, "2");
  EXPECT_THAT(gui->row_of("opal"), AllOf(HasSubstr("2 to 3"), HasSubstr("4.00%")));
  EXPECT_THAT(gui->row_of("topaz"), HasSubstr("4.00%"));
  EXPECT_TRUE(gui->shows("was 4.17%"));
  show_page("Compare");
  gui->type("Filter", "ORC");
  EXPECT_THAT(gui->row_of("orc"), HasSubstr("opal: 0.00% to 0.04%"));
  gui->press(ImGuiMod_Ctrl | ImGuiKey_S);
  expect_lines("treasures.trs", 519, 0, {"more", "\tarch opal", "\t\tchance 3", "\t\tnrof 2"});
}

TEST_F(LootJourney, OddsAreReadAndChanged) {
  open_list("orc");
  EXPECT_THAT(gui->row_of("orcchop"), HasSubstr("20.00%"));
  EXPECT_THAT(precise_odds_of("b_dagger", "12.83%"), HasSubstr("12.825%"));
  EXPECT_THAT(precise_odds_of("club", "14.54%"), HasSubstr("14.535%"));
  show_page("Drops");
  gui->type("Filter", "topa");
  EXPECT_THAT(gui->row_of("topaz"), HasSubstr("1 in 1,200"));
  gui->click("1 in 1,200");
  EXPECT_TRUE(gui->shows("orc > humanoidpockets_low > random_gem"));

  open_list("orc");
  gui->type({"chance", "b_dagger"}, "30");
  show_page("Compare");
  EXPECT_THAT(gui->row_of("b_dagger"), HasSubstr("12.83% | 25.65%"));
  for (const char* name : {"stoneaxe", "club"})
    EXPECT_THAT(gui->row_of(name), HasSubstr("14.54% | 11.97%"));

  const auto trace = [&] {
    gui->settle();
    gui->click("Export CSV");
    gui->click("Copy instead");
    return std::string(ImGui::GetClipboardText());
  };
  show_page("Replay");
  const std::string first = trace();
  gui->click("Next");
  EXPECT_NE(trace(), first);
  gui->click("Previous");
  EXPECT_EQ(trace(), first);
  gui->press(ImGuiMod_Ctrl | ImGuiKey_S);
  expect_lines("monster/goblin/orc.trs", 33, 1, {"\t\t\t\tchance 30"});
}

TEST_F(LootJourney, TheCurveOfAListThatEntersItself) {
  open_list("random_potion");
  show_page("Curves");
  gui->type("Filter", "potionst");
  gui->click({"curve", "potionstr"});
  gui->click("Export CSV");
  gui->click("Copy instead");
  const std::string csv = ImGui::GetClipboardText();
  const std::vector<std::string_view> lines = words_of(csv, "\n");
  ASSERT_EQ(lines.size(), 21);
  EXPECT_THAT(std::string(lines[0]), testing::EndsWith("chance:potionstr"));
  for (size_t difficulty = 1; difficulty <= 20; ++difficulty) {
    const std::array<double, 4> chances = {0.0330, 0.0370, 0.0423, 0.0455};
    const size_t step = std::clamp<size_t>(difficulty / 2, 4, 7) - 4;
    EXPECT_NEAR(read_real(split(lines[difficulty], ',').back()), chances[step], 0.00005)
        << difficulty;
  }
}

TEST_F(LootJourney, AWeaponsPowerIsPriced) {
  gui->go_to("firebrand");
  gui->type("Find a field", "attacktype");
  gui->click("All attack types");
  gui->click("Electricity");
  gui->press(ImGuiKey_Escape);
  gui->type("Find a field", "");
  gui->click("Use computed");
  gui->click("Tools");
  gui->click("Outfit");
  choose("Body", "human_player");
  gui->type("Level", "10");
  choose("Add item", "firebrand");
  EXPECT_TRUE(gui->shows("Item power 9 of 10"));
  choose("Add item", "shield");
  EXPECT_TRUE(gui->shows("needs 1 arm slot, and none is free"));
  choose("Add item", "dragon_mail");
  EXPECT_TRUE(gui->shows("Refused: it needs level 14"));
  gui->press(ImGuiMod_Ctrl | ImGuiKey_S);
  expect_lines("weapon/artifact/firebrand.arc", 17, 1, {"attacktype 13"});
  expect_lines("weapon/artifact/firebrand.arc", 23, 1, {"item_power 9"});
}

}  // namespace
}  // namespace arcsmith
