#include <gmock/gmock.h>

#include "platform/system_disk.hpp"
#include "tests/editor/support/gui.hpp"

namespace arcsmith {
namespace {

// Picks one record in ARCSMITH_OPEN_ONE_IN, for a run that is short of time. By default, all.
class Thinning {
 public:
  bool skips_next() { return seen_++ % one_in_ != 0; }

 private:
  int one_in_ = number_from_environment("ARCSMITH_OPEN_ONE_IN", 1);
  int seen_ = 0;
};

// Gui fails the test on any misuse of ImGui, and on two items with one id.
void open_each(const std::string& folder, std::initializer_list<Kind> kinds, size_t at_least) {
  Fixture tree;
  tree.copy_in(folder);
  // High, so that most of a form is in view.
  Gui gui(tree, {Fixture::kRoot}, {1440, 2400});
  gui.editor().workbench()->layout.show_browser = false;
  gui.settle();
  const SnapshotPtr loaded = gui.ui().snapshot();
  size_t records = 0;
  for (Thinning thinning; const Kind kind : kinds) {
    records += loaded->all(kind).size();
    for (const auto& [name, record] : loaded->all(kind)) {
      if (thinning.skips_next()) continue;
      SCOPED_TRACE(name);
      const Place place = place_of(kind, record);
      gui.ui().open(place);
      gui.frames(2);
      ASSERT_TRUE(gui.ui().active_place()->is_same_as(place));
      ASSERT_FALSE(gui.shows_any({"A fault in arcsmith", "No longer defined"}));
      ASSERT_FALSE(testing::Test::HasFailure());
    }
  }
  EXPECT_GE(records, at_least);
  EXPECT_EQ(gui.ui().snapshot(), loaded) << "looking changed the content";
}

TEST(EveryRecord, OfTheSamplesOpens) {
  for (const char* sample : {"/world", "/legacy/arch", "/grave"})
    open_each(
        samples_folder() + sample,
        {Kind::archetype, Kind::list, Kind::animation, Kind::artifact, Kind::face, Kind::image},
        15);
}

class EveryRealMap : public testing::TestWithParam<std::string> {};

TEST_P(EveryRealMap, Opens) {
  SKIP_WITHOUT_REAL_CONTENT();
  const std::string& year = GetParam();
  const auto disk = make_system_disk();
  Gui gui(*disk, {}, "");
  gui.editor().open_wanted({{real_content("arch-" + year)}, {real_content("maps-" + year)}});
  gui.frames(3);
  gui.editor().workbench()->layout.show_browser = false;
  gui.settle();
  gui.ui().map_tools = {.shows_unseen = true, .shows_exits = true, .shows_connections = true};
  const SnapshotPtr loaded = gui.ui().snapshot();
  const std::vector<const File*> maps = maps_of(*loaded);
  EXPECT_GE(maps.size(), 40);
  for (Thinning thinning; const File* map : maps) {
    if (thinning.skips_next()) continue;
    SCOPED_TRACE(map->game_path());
    gui.ui().open(place_on_map({map, entry_of(*map)}));
    gui.frames();
    ASSERT_TRUE(gui.shows_any({", difficulty "}));
    ASSERT_FALSE(gui.shows_any({"A fault in arcsmith"}) || HasFailure());
    ASSERT_FALSE(map->is_parsed());
  }
  EXPECT_EQ(gui.ui().snapshot(), loaded) << "looking changed the content";
}

INSTANTIATE_TEST_SUITE_P(Trees, EveryRealMap, testing::Values("2026", "2005"));

TEST(EveryRealStory, Opens) {
  SKIP_WITHOUT_REAL_CONTENT();
  const auto disk = make_system_disk();
  Gui gui(*disk, {}, "");
  gui.editor().open_wanted({{real_content("arch-2026")}, {real_content("maps-2026")}});
  gui.frames(3);
  gui.editor().workbench()->layout.show_browser = false;
  gui.settle();
  const SnapshotPtr loaded = gui.ui().snapshot();
  for (const auto& [kind, sign] :
       {std::pair(Kind::quest, "Quest, "), std::pair(Kind::dialog, "JSON dialog, "),
        std::pair(Kind::formula, "Formula for ")}) {
    EXPECT_GE(loaded->all(kind).size(), 60);
    for (Thinning thinning; const auto& [name, record] : loaded->all(kind)) {
      if (thinning.skips_next()) continue;
      SCOPED_TRACE(name);
      gui.ui().open(place_of(kind, record));
      gui.frames(2);
      ASSERT_TRUE(gui.shows_any({sign}));
      ASSERT_FALSE(gui.shows_any({"A fault in arcsmith"}) || HasFailure());
    }
  }
  EXPECT_EQ(gui.ui().snapshot(), loaded) << "looking changed the content";
}

class EveryRealRecord : public testing::TestWithParam<std::tuple<const char*, Kind>> {};

TEST_P(EveryRealRecord, Opens) {
  SKIP_WITHOUT_REAL_CONTENT();
  open_each(real_content(std::get<0>(GetParam())), {std::get<1>(GetParam())}, 100);
}

INSTANTIATE_TEST_SUITE_P(Trees, EveryRealRecord,
                         testing::Combine(testing::Values("arch-2026", "arch-2005"),
                                          testing::Values(Kind::archetype, Kind::list,
                                                          Kind::animation, Kind::artifact)));

}  // namespace

}  // namespace arcsmith
