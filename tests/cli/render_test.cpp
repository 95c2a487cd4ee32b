#include <gmock/gmock.h>

#include <array>
#include <string>

#include "base/text.hpp"
#include "formats/image/pixels.hpp"
#include "tests/support/small_world.hpp"
#include "world/maps/drawing.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;

// Each face has one colour, whose red is the letter of its name.
class Render : public testing::Test {
 protected:
  Render() {
    for (const char letter : std::string_view("abcdefg")) add_face(letter, 1, 1);
    add_face('h', 2, 2);
    add_face('t', 1, 2);
    world.put("looks.face",
              "face e.111 / visibility 50 / end / face f.111 / visibility 9 / end / "
              "animation spin / b.111 / c.111 / mina");
    world.put("looks.arc",
              "Object ground / face a.111 / is_floor 1 / no_pick 1 / end / "
              "Object fixed / face b.111 / no_pick 1 / end / Object thing / face c.111 / end / "
              "Object beast / face d.111 / monster 1 / end / "
              "Object bird / face g.111 / monster 1 / move_type fly_low / end / "
              "Object hall / face h.111 / no_pick 1 / x 0 / end / More / "
              "Object hall_2 / face h.111 / no_pick 1 / x -1 / end / More / "
              "Object hall_3 / face h.111 / invisible 1 / x -1 / y 1 / end / More / "
              "Object hall_4 / face h.111 / no_pick 1 / y 1 / end / "
              "Object pair / face b.111 / end / More / Object pair_2 / face c.111 / x 1 / end");
  }

  void add_face(char letter, int columns, int rows) {
    Pixels image{32 * columns, 32 * rows};
    for (int pixel = 0; pixel < image.width * image.height; ++pixel)
      image.rgba.insert(image.rgba.end(), {static_cast<unsigned char>(letter), 0, 0, 255});
    world.write(std::string(1, letter) + ".base.111.png", encode_png(image));
  }

  // "a0 b1": the faces and their layers, for objects that are separated by commas.
  std::string layers_of_stack(std::string_view objects) {
    world.put_map("/m", "arch " + replace_all(objects, ", ", " / end / arch ") + " / end");
    const SnapshotPtr tree = world.open();
    const MapDrawing drawing = drawing_of(*tree, MapStacks(*tree, *find_map(*tree, "/m")));
    std::vector<std::string> words;
    words.reserve(drawing.sprites.size());
    for (const MapDrawing::Sprite& each : drawing.sprites)
      words.push_back(drawing.looks[each.look].face.substr(0, 1) + std::to_string(each.layer));
    return join(words, " ");
  }

  // A letter for the middle of each tile, '.' for black and '?' for the crossed box.
  std::string rendered(const std::string& options = "", int side = 32) {
    output = world.run_with_maps("render /m --out /out.png " + options);
    if (output.status != 0) return output.err;
    const Pixels picture = *decode_png(world.on_disk("/out.png"));
    std::string tiles;
    for (int y = side / 2; y < picture.height; y += side) {
      for (int x = side / 2; x < picture.width; x += side) {
        const unsigned char red = picture.rgba[(size_t{4} * (y * picture.width + x))];
        tiles += red == 255 ? '?' : static_cast<char>(std::max<int>(red, '.'));
      }
      tiles += '|';
    }
    return tiles;
  }

  SmallWorld world;
  Fixture::Output output;
};

TEST_F(Render, PutsEachObjectInTheLayerOfItsGroup) {
  EXPECT_EQ(layers_of_stack("ground, bird, beast, thing, fixed"), "a0 b1 c3 d6 g8");
  EXPECT_EQ(layers_of_stack("thing / can_roll 1, fixed / map_layer 9, beast / map_layer item"),
            "d3 c6 b9");
  EXPECT_EQ(layers_of_stack("ground / move_type fly_high"), "a8");
}

TEST_F(Render, AFloorHidesAllBelowItUnlessItIsInvisible) {
  EXPECT_EQ(layers_of_stack("ground, bird, thing, ground / face b.111, beast"), "b0 d6");
  EXPECT_EQ(layers_of_stack("thing, ground / invisible 1, ground / face blank.111"), "c3");
}

TEST_F(Render, AGroupKeepsItsTopmostOrItsMostVisible) {
  EXPECT_EQ(layers_of_stack("fixed / face e.111, fixed, fixed / face c.111"), "b1 c2");
  EXPECT_EQ(layers_of_stack("thing / face e.111, thing / face f.111, thing, thing / face d.111"),
            "d3 f4 e5");
  EXPECT_EQ(layers_of_stack("beast / face e.111, beast / face f.111, beast"), "f6 e7");
}

TEST_F(Render, AnchorsImagesAtTheBottomRightAndDrawsABigOneOnce) {
  world.put_map("/m",
                "arch hall / x 1 / end / arch beast / y 1 / end / "
                "arch fixed / face t.111 / x 4 / y 1 / end / arch pair / x 2 / y 3 / end / "
                "arch thing / face h.111 / y 5 / end");
  EXPECT_EQ(rendered(), "hh..t.|dh..t.|......|..bc..|h.....|h.....|");
  EXPECT_EQ(layers_of_stack("hall / x 1"), "h1");
}

TEST_F(Render, ScalesAndJoinsTiledMaps) {
  world.put("/maps/m", "arch map / width 2 / height 1 / tile_path_4 w / end / arch thing / end");
  world.put("/maps/w", "arch map / width 1 / height 2 / end / arch beast / y 1 / end");
  EXPECT_EQ(rendered("--scale 0.25", 8), "c.|");
  EXPECT_EQ(rendered("--scale 3 --tiled --format json", 96), ".c.|d..|");
  EXPECT_THAT(output.out, HasSubstr(R"("maps":2,"width":288,"height":192)"));
  EXPECT_THAT(rendered("--scale 0"), HasSubstr("--scale takes a number"));
}

TEST_F(Render, ShowsWhatIsUnknownEvenOnAMapThatTheServerRefuses) {
  world.write(
      "/maps/m",
      "arch map\r\nend\r\narch nosuch\r\nend\r\narch thing\r\nface gone.111\r\nx 1\r\nend\r\n"
      "arch thing\r\nx 2\r\nend\r\n");
  EXPECT_EQ(rendered(), "??c|");
  for (const char* words : {"would not load /m", "unknown archetype: nosuch", "image: gone.111"})
    EXPECT_THAT(output.err, HasSubstr(words));
}

TEST_F(Render, RefusesWhatIsTooLargeAndReplacesOnlyAPicture) {
  world.put("/maps/m", "arch map / width 65535 / height 65535 / end");
  EXPECT_THAT(rendered(), HasSubstr("only up to 1000 a side"));
  world.put("/maps/m", "arch map / width 1000 / height 1000 / end");
  EXPECT_THAT(rendered(), HasSubstr("choose a smaller scale"));
  EXPECT_THAT(world.run_with_maps("render /m --out /maps/m").err, HasSubstr("is no PNG"));
  EXPECT_THAT(world.on_disk("/maps/m"), HasSubstr("arch map"));
}

TEST_F(Render, TheDrawingHasFramesUnseenObjectsAndObstacles) {
  world.put_map("/m",
                "arch thing / end / arch ground / end / "
                "arch fixed / animation spin / speed 0.5 / move_block all / x 1 / end / "
                "arch fixed / invisible 1 / move_block all / blocksview 1 / x 2 / end / "
                "arch fixed / move_allow walk / x 2 / end");
  const SnapshotPtr tree = world.open();
  const MapStacks stacks(*tree, *find_map(*tree, "/m"));
  const MapDrawing drawing = drawing_of(*tree, stacks);
  EXPECT_EQ(drawing.unseen.size(), 2);
  const MapDrawing::Look& spinning = drawing.looks[drawing.sprites.at(1).look];
  EXPECT_THAT(spinning.frames, testing::ElementsAre("b.111", "c.111"));
  EXPECT_DOUBLE_EQ(spinning.seconds_per_frame, 0.24);
  EXPECT_THAT(obstacles_of(stacks),
              testing::ElementsAre(testing::FieldsAre(MapTile{1, 0}, true, false),
                                   testing::FieldsAre(MapTile{2, 0}, false, true)));
}

}  // namespace
}  // namespace arcsmith
