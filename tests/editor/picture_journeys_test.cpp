#include <fmt/core.h>

#include "tests/editor/support/journey.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;

class PictureJourney : public Journey {
 protected:
  void pick(const Gui::Target& button, const std::string& name) {
    gui->click(button);
    gui->write(name);
    gui->press(ImGuiKey_Enter);
  }

  void save() { gui->press(ImGuiMod_Ctrl | ImGuiKey_S); }

  size_t count_problems() {
    gui->settle();
    return gui->ui().problems().all().size();
  }

  // `model` has four frames, whose files are named after `stem`.
  void make_a_beacon(const std::string& folder, const std::string& stem, const std::string& model,
                     const std::string& speed) {
    std::vector<std::string> dropped;
    for (const int frame : {3, 1, 4, 2}) {
      const std::string png = tree.on_disk(fmt::format("{}/{}.base.11{}.png", folder, stem, frame));
      tree.write(dropped.emplace_back(fmt::format("/home/f{}.png", frame)), png);
      expected.write(fmt::format("light/beacon.base.11{}.png", frame), png);
    }
    for (const char* extension : {".arc", ".face"}) {
      std::string text = tree.on_disk(fmt::format("{}/{}{}", folder, stem, extension));
      for (const std::string& name : {stem, model, replace_all(model, "_", " ")})
        text = replace_all(text, name, "beacon");
      expected.write(std::string("light/beacon") + extension, text);
    }
    const size_t problems = count_problems();
    gui->drop_files(dropped);
    gui->type("Name", "beacon");
    gui->type("Folder", "light");
    pick("Start from", model);
    EXPECT_TRUE(gui->shows("1 facing x 4 frames, " + speed));
    EXPECT_TRUE(gui->shows("light/beacon.base.114.png"));
    gui->click("Create");
    EXPECT_TRUE(gui->shows("light/beacon.arc:1"));
    save();
    EXPECT_EQ(count_problems(), problems);
  }

  void repeat_the_first_column_last(const std::string& animation, int columns) {
    gui->ui().open(Kind::animation, animation);
    gui->frames(3);
    gui->click("Column 1");
    gui->press(ImGuiMod_Ctrl | ImGuiKey_D);
    gui->drag("Column 2", fmt::format("Column {}", columns + 1));
  }

  void expect_after_lines(const std::string& path, const std::map<int, std::string>& added) {
    std::string text = expected.on_disk(path);
    for (auto each = added.rbegin(); each != added.rend(); ++each)
      text.insert(offset_of_line(text, each->first + 1), each->second + "\n");
    expected.write(path, text);
  }

  void expect_line_gone(const std::string& path, int line, std::string_view reads) {
    std::string text = expected.on_disk(path);
    const TextLine gone = line_at(text, offset_of_line(text, line));
    EXPECT_EQ(gone.text, reads);
    expected.write(path, text.erase(gone.whole.begin, gone.whole.size()));
  }

  // A step of the player at a time.
  std::string frames_played(int count) {
    std::vector<std::string> faces;
    gui->click("Frame 1");
    gui->click("Face east");
    for (int step = 0; step < count; ++step) {
      const std::string caption = fmt::format("Frame {} of {}: ", step + 1, count);
      for (const Screen::Text& drawn : gui->screen().texts) {
        if (drawn.text.starts_with(caption)) faces.push_back(drawn.text.substr(caption.size()));
      }
      gui->click("Next frame");
    }
    return join(faces, " ");
  }
};

TEST_F(PictureJourney, FourPicturesBecomeABeaconInTodaysTree) {
  SKIP_WITHOUT_REAL_CONTENT();
  start_from(real_content("arch-2026"));
  make_a_beacon("light", "tikitorch", "tiki torch", "600 ms a frame");
}

TEST_F(PictureJourney, FourPicturesBecomeABeaconInTheSamples) {
  start_from(samples_folder() + "/world");
  make_a_beacon("monster", "marsh_wisp", "marsh_wisp", "240 ms a frame");
  // A monster gets a copy of its model's list.
  const SnapshotPtr before = expected.load();
  const Record list = before->find(Kind::list, "marsh_wisp");
  expected.write("light/beacon.trs",
                 replace_all(list.file->text(list.list().whole), "marsh_wisp", "beacon"));
}

TEST_F(PictureJourney, TheGoblinGainsAFrameAndTheTitanShowsItsFoot) {
  SKIP_WITHOUT_REAL_CONTENT();
  start_from(real_content("arch-2026"));
  repeat_the_first_column_last("goblin", 2);
  EXPECT_TRUE(gui->shows("4 facings x 3 frames"));
  EXPECT_EQ(frames_played(3), "goblin.131 goblin.132 goblin.131");
  expect_after_lines("monster/goblin/goblin.face",
                     {{4, "goblin.111"}, {6, "goblin.131"}, {8, "goblin.151"}, {10, "goblin.171"}});

  gui->go_to("titan");
  EXPECT_TRUE(gui->shows("3 x 3 tiles"));
  const ImVec2 head = gui->point_on("Tile 1");
  const float side = head.x - gui->point_on("Tile 2").x;
  gui->click_at(head + ImVec2(-side, side));
  EXPECT_TRUE(gui->shows("titan_9"));
  gui->type("Find a field", "invisible");
  gui->click("Invisible");
  save();
  expect_line_gone("monster/giant/Titan/titan.arc", 128, "invisible 1");
}

TEST_F(PictureJourney, TheBoglingGainsAFrameAndAPartOfTheWyrmChanges) {
  start_from(samples_folder() + "/world");
  repeat_the_first_column_last("bogling", 3);
  EXPECT_EQ(frames_played(4), "bogling.131 bogling.132 bogling.133 bogling.131");
  expect_after_lines("monster/bogling.face", {{23, "bogling.131"}, {26, "bogling.171"}});

  gui->go_to("fen_wyrm");
  gui->click("Tile 3");
  gui->type("Find a field", "alive");
  gui->click("Alive");
  save();
  expect_line_gone("monster/fen_wyrm.arc", 52, "alive 1");
}

TEST_F(PictureJourney, AMonsterWithItsOwnLootIsMadeFromFourChosenPictures) {
  for (Fixture* each : {&tree, &expected}) each->copy_in(samples_folder() + "/pictures", "/in");
  start_from(samples_folder() + "/world");
  const size_t problems = count_problems();
  gui->press(ImGuiMod_Ctrl | ImGuiKey_N);
  gui->write("toad");
  pick("Start from", "monster");
  pick("First drop", "amber");
  pick("Choose pictures...", "/in/toad");
  EXPECT_TRUE(gui->shows("1 facing x 4 frames, 480 ms a frame"));
  gui->press(ImGuiMod_Ctrl | ImGuiKey_Enter);
  save();
  EXPECT_EQ(count_problems(), problems);
  expected.run(
      "new archetype toad --type monster --in monster --entry amber --png /in/toad/toad1.png --png "
      "/in/toad/toad2.png --png /in/toad/toad3.png --png /in/toad/toad4.png --write");
  EXPECT_THAT(tree.on_disk("monster/toad.arc"), HasSubstr("randomitems toad\n"));
}

}  // namespace
}  // namespace arcsmith
