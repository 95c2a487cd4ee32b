#include <gmock/gmock.h>

#include <atomic>
#include <thread>

#include "tests/editor/support/gui.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

// Whoever reads a map waits while it is shut.
class GatedDisk final : public Disk {
 public:
  explicit GatedDisk(Disk& disk) : disk_(disk) {}

  Result<std::string> read(const std::string& path) override { return pass(path).read(path); }
  Result<std::string> read_start(const std::string& path, size_t count) override {
    return pass(path).read_start(path, count);
  }
  Result<std::vector<Entry>> list(const std::string& path) override { return disk_.list(path); }
  Result<Status> stat(const std::string& path) override { return disk_.stat(path); }
  Result<std::string> resolve(const std::string& path) override { return disk_.resolve(path); }
  Result<> create(const std::string& path, std::string_view bytes,
                  std::optional<uint32_t> permissions) override {
    return disk_.create(path, bytes, permissions);
  }
  Result<> make_folders(const std::string& path) override { return disk_.make_folders(path); }
  Result<> sync_folder(const std::string& path) override { return disk_.sync_folder(path); }
  Result<> rename(const std::string& from, const std::string& to) override {
    return disk_.rename(from, to);
  }
  Result<> remove(const std::string& path) override { return disk_.remove(path); }
  Result<Lock> lock(const std::string& path, Sharing sharing) override {
    return disk_.lock(path, sharing);
  }

  std::atomic<bool> is_shut = true;
  std::atomic<int> reads_of_the_yard = 0;

 private:
  Disk& pass(const std::string& path) {
    while (is_shut && path.starts_with("/maps/"))
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    if (path == "/maps/town/yard") ++reads_of_the_yard;
    return disk_;
  }

  Disk& disk_;
};

class WithMaps : public testing::Test {
 protected:
  WithMaps() { gui.frames(5); }
  ~WithMaps() override { disk.is_shut = false; }

  void let_maps_load() {
    disk.is_shut = false;
    gui.settle();
  }
  void edit_text(const Origin& origin, std::string_view from, const std::string& to) {
    const FilePtr file = gui.ui().tree().file(origin);
    const std::string_view bytes = file->bytes();
    gui.ui().submit(Change("Edit").replace(
        *file, file->span_of(bytes.substr(bytes.find(from), from.size())), to));
    gui.frames(3);
  }

  Fixture tree{{"a.arc", "Object map\nend\nObject mole\nface m.111\nhp 1\nend\n"},
               {"arcsmith.toml", "version = 1\nmaps = '../maps'\n"},
               {"m.base.111.png", png_frame_of(32, 32)},
               {"/maps/inn", "arch map\nend\narch mole\nhp 5\nend\n"},
               {"/maps/town/yard", "arch map\nend\narch mole\nno_pass 1\nend\narch vole\nend\n"}};
  GatedDisk disk{tree.disk};
  Gui gui{disk, {Fixture::kRoot}, Gui::kStateFolder};
  const Origin inn{1, "inn"};
};

TEST_F(WithMaps, EditsMadeWhileTheyLoadStayAndCanBeUndone) {
  EXPECT_TRUE(gui.shows("Loading maps"));
  gui.go_to("mole");
  edit_text({0, "a.arc"}, "hp 1", "hp 2");
  let_maps_load();
  EXPECT_FALSE(gui.shows("Loading maps"));
  gui.safekeeping().scan_soon();
  gui.settle();
  EXPECT_EQ(gui.ui().workspace().done().size(), 1);
  EXPECT_EQ(gui.ui().workspace().unsaved().size(), 1);
  gui.click("Undo");
  EXPECT_THAT(gui.ui().workspace().unsaved(), IsEmpty());
  EXPECT_NE(gui.ui().tree().file(inn), nullptr);
}

TEST_F(WithMaps, TheFirstFrameHasTheirProgressBarAndReadsNone) {
  let_maps_load();
  const int reads = disk.reads_of_the_yard;
  gui.editor().reload();
  gui.frames(2);  // The first of them is still of the old session.
  EXPECT_TRUE(gui.shows("Loading maps"));
  std::this_thread::sleep_for(std::chrono::milliseconds(50));
  EXPECT_EQ(disk.reads_of_the_yard, reads);
  gui.settle();
  EXPECT_GT(disk.reads_of_the_yard, reads);
}

TEST_F(WithMaps, UsesAndARenameWaitForThem) {
  gui.go_to("mole");
  EXPECT_TRUE(gui.shows("still loading"));
  gui.press(ImGuiKey_F2);
  gui.write("shrew");
  gui.press(ImGuiKey_Enter);
  gui.frames(10);
  EXPECT_THAT(gui.ui().workspace().unsaved(), IsEmpty());
  let_maps_load();
  EXPECT_THAT(gui.ui().tree().file(inn)->bytes(), HasSubstr("arch shrew"));
  gui.click("inn");
  gui.settle();
  EXPECT_EQ(gui.ui().active_place()->origin, inn);
}

TEST_F(WithMaps, ALongPreviewOnlyNamesItsLastFilesButRenamesInThem) {
  let_maps_load();
  std::string burrow = "arch map\nend\n";
  for (int count = 0; count < 10'000; ++count) burrow += "arch mole\nend\n";
  gui.ui().submit(Change("Dig").create({inn.layer, "burrow"}, Format::map, burrow));
  gui.settle();
  gui.go_to("mole");
  gui.press(ImGuiKey_F2);
  gui.write("shrew");
  gui.settle();
  EXPECT_TRUE(gui.shows("Object shrew"));
  gui.scroll("Object shrew", 100'000);
  EXPECT_TRUE(gui.shows("changes too"));
  gui.press(ImGuiKey_Enter);
  gui.settle();
  EXPECT_THAT(gui.ui().tree().file(inn)->bytes(), HasSubstr("arch shrew"));
}

TEST_F(WithMaps, ASaveWaitsAndFindsWhatItBreaksInThem) {
  edit_text({0, "a.arc"}, "mole", "shrew");
  gui.press(ImGuiMod_Ctrl | ImGuiKey_S);
  EXPECT_TRUE(gui.shows("as soon as the maps"));
  let_maps_load();
  // The vole was missing from the start.
  EXPECT_TRUE(gui.shows("These edits add 2 errors"));
  EXPECT_THAT(tree.on_disk("a.arc"), HasSubstr("mole"));
}

TEST_F(WithMaps, TheTabOfAMapComesBack) {
  let_maps_load();
  gui.go_to("inn");
  disk.is_shut = true;
  gui.editor().reload();
  gui.frames(5);
  EXPECT_TRUE(gui.shows("still loading"));
  let_maps_load();
  EXPECT_EQ(gui.ui().active_place()->origin, inn);
  EXPECT_TRUE(gui.has("Map canvas"));
}

TEST_F(WithMaps, OnlyTheOpenMapIsParsedAndNoOtherIsReadAgain) {
  let_maps_load();
  EXPECT_TRUE(gui.shows("are on 1 object"));
  const int reads = disk.reads_of_the_yard;
  gui.go_to("mole");
  edit_text({0, "a.arc"}, "hp 1", "hp 2");
  gui.settle();
  gui.go_to("inn");
  edit_text(inn, "hp 5", "hp 6");
  gui.settle();
  tree.disk.put("/maps/town/shed", "arch map\nend\narch mole\nend\n");
  tree.disk.put("/tree/b.arc", "Object stoat\nend\n");
  gui.press(ImGuiMod_Ctrl | ImGuiKey_S);
  gui.settle();
  EXPECT_THAT(tree.on_disk("/maps/inn"), HasSubstr("hp 6"));
  EXPECT_EQ(disk.reads_of_the_yard, reads);
  for (const char* path : {"town/shed", "town/yard"}) {
    const FilePtr map = gui.ui().tree().file({1, path});
    ASSERT_NE(map, nullptr) << path;
    EXPECT_FALSE(map->is_parsed()) << path;
  }
}

TEST_F(WithMaps, OlderStepsKeepNoParse) {
  let_maps_load();
  gui.go_to("inn");
  for (int hp = 5; hp < 8; ++hp)
    edit_text(inn, "hp " + std::to_string(hp), "hp " + std::to_string(hp + 1));
  const FileDelta first = gui.ui().workspace().done().front().files.front();
  EXPECT_FALSE(first.before->is_parsed() || first.after->is_parsed());
  gui.ui().travel(-3);
  gui.settle();
  EXPECT_THAT(gui.ui().workspace().unsaved(), IsEmpty());
}

}  // namespace
}  // namespace arcsmith
