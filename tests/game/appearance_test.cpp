#include "world/pictures/appearance.hpp"

#include <gmock/gmock.h>

#include "tests/support/fixture.hpp"

namespace arcsmith {
namespace {

// The first frame for each direction from 0 to 8, of an animation whose frames are named a, b, c...
std::string first_frames(int facings, int frames, bool turnable = false) {
  Appearance::Tile tile{.face = "-", .facings = facings, .turnable = turnable};
  for (int frame = 0; frame < frames; ++frame)
    tile.frames.emplace_back(1, static_cast<char>('a' + frame));
  std::string firsts;
  for (int direction = 0; direction <= kDirections; ++direction)
    firsts += tile.frames_facing(direction).front();
  return firsts;
}

TEST(Appearance, TheDirectionPicksTheRun) {
  EXPECT_EQ(first_frames(1, 3), "aaaaaaaaa");
  EXPECT_EQ(first_frames(2, 4), "aaaaacccc");
  EXPECT_EQ(first_frames(4, 8), "aaacceegg");
  EXPECT_EQ(first_frames(8, 8), "aabcdefgh");
  EXPECT_EQ(first_frames(1, 9, true), "abcdefghi");
  EXPECT_EQ(first_frames(3, 6), "aaaaaaaaa");
  EXPECT_EQ(first_frames(8, 3), "---------");
}

double seconds_per_frame_with(const std::string& lines) {
  const SnapshotPtr tree = Fixture{{"a.arc", "Object a\n" + lines + "end\n"},
                                   {"a.face", "animation b\nb.1\nb.2\nmina\n"}}
                               .load();
  return appearance_of(*tree, tree->find(Kind::archetype, "a")).seconds_per_frame;
}

TEST(Appearance, PlaysAtTheGamesSpeed) {
  EXPECT_DOUBLE_EQ(seconds_per_frame_with("animation b\nspeed -0.25\n"), 0.48);
  EXPECT_DOUBLE_EQ(seconds_per_frame_with("anim\nb.1\nb.2\nmina\nspeed 0.25\n"), 0.48);
  EXPECT_DOUBLE_EQ(seconds_per_frame_with("animation b\nanim_speed 5\nclient_anim_sync 1\n"), 0.6);
  EXPECT_EQ(seconds_per_frame_with("animation b\nanim_speed 5\n"), 0);
  EXPECT_EQ(seconds_per_frame_with("animation b\nis_animated 0\nspeed 1\n"), 0);
}

TEST(Appearance, PartsAreLaidOutFromTheTopLeft) {
  const SnapshotPtr tree =
      Fixture{{"a.arc", "Object a\nface a.x11\nend\nMore\nObject b\nface a.x11\nx -1\ny 1\nend\n"}}
          .load();
  const Appearance look = appearance_of(*tree, tree->find(Kind::archetype, "a"));
  EXPECT_EQ(std::tuple(look.columns, look.rows, look.one_picture), std::tuple(2, 2, true));
  EXPECT_EQ(std::tuple(look.tiles[0].x, look.tiles[0].y, look.tiles[1].x, look.tiles[1].y),
            std::tuple(1, 0, 0, 1));
}

TEST(Appearance, AFaceSetFallsBack) {
  const SnapshotPtr tree =
      Fixture{{"a.base.111.png", ""}, {"b.base.111.png", ""}, {"b.clsc.111.png", ""}}.load();
  EXPECT_EQ(images_of(*tree, "a.111", "clsc").front()->path(), "a.base.111.png");
  EXPECT_EQ(images_of(*tree, "b.111", "clsc").front()->path(), "b.clsc.111.png");
  EXPECT_THAT(images_of(*tree, "c.111", "base"), testing::IsEmpty());
}

}  // namespace
}  // namespace arcsmith
