#include "edits/pictures/edit_parts.hpp"

#include <gmock/gmock.h>

#include "base/text.hpp"
#include "tests/support/fixture.hpp"

namespace arcsmith {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using PartStep = std::function<Result<Change>(const Snapshot&, Record)>;

constexpr const char* kHutHead = "Object hut\nface hut.x11\nhp 5\nmove_block all\nend";
constexpr const char* kHutPart = "\nMore\nObject hut_2\nface hut.x11\nx 1\nend";

std::string parts_after(const std::string& text, const char* tile, const PartStep& step) {
  const auto after = [&](const std::string& bytes) {
    const SnapshotPtr tree = Fixture{{"a.arc", bytes}, {"b.arc", "Object hut_3\nend\n"}}.load();
    return text_after(tree, step(*tree, tree->find(Kind::archetype, tile)), "a.arc");
  };
  std::string result = after(text);
  EXPECT_EQ(after(replace_all(text, "\n", "\r\n")), replace_all(result, "\n", "\r\n"));
  return result;
}

PartStep adding_at(int x, int y) {
  return [=](const Snapshot& tree, Record head) { return add_part(tree, head, {x, y}); };
}

PartStep moving_to(int x, int y) {
  return [=](const Snapshot& tree, Record tile) { return move_tile(tree, tile, {x, y}); };
}

TEST(PartEdits, APartCopiesTheLastOneUnderTheNextFreeName) {
  const std::string hut = std::string(kHutHead) + kHutPart;
  EXPECT_EQ(parts_after(hut, "hut", adding_at(0, -1)),
            hut + "\nMore\nObject hut_4\nface hut.x11\ny -1\nend");
  EXPECT_EQ(parts_after(std::string(kHutHead) + "\nObject next\nend\n", "hut", adding_at(1, 0)),
            std::string(kHutHead) +
                "\nMore\nObject hut_2\nname hut\nface hut.x11\nmove_block all\nx 1\nend\n"
                "Object next\nend\n");
  EXPECT_EQ(parts_after(hut, "hut", adding_at(1, 0)), "refused: hut_2 is at 1,0 already");
  EXPECT_THAT(parts_after("Object hut\nmsg\n", "hut", adding_at(1, 0)),
              HasSubstr("not clear where"));
}

TEST(PartEdits, TheHeadStaysAtTheOriginWhateverMoves) {
  const std::string hut = std::string(kHutHead) + kHutPart;
  EXPECT_EQ(parts_after(hut, "hut_2", moving_to(0, 1)), replace_all(hut, "x 1", "y 1"));
  EXPECT_EQ(parts_after(hut, "hut_2", moving_to(0, 0)), replace_all(hut, "x 1", "x -1"));
  EXPECT_EQ(parts_after(hut, "hut", moving_to(1, 1)), replace_all(hut, "x 1", "y -1"));
}

TEST(PartEdits, ARemovedPartTakesItsMoreAlong) {
  const PartStep removing = [](const Snapshot& content, Record part) {
    return remove_part(content, part);
  };
  EXPECT_EQ(parts_after(std::string(kHutHead) + kHutPart, "hut_2", removing), kHutHead);
  EXPECT_EQ(parts_after("Object hut\nend\n# walls\nMore\n# east\nObject hut_2\nend\nMore\nObject "
                        "hut_4\nend\n",
                        "hut_2", removing),
            "Object hut\nend\n# walls\nMore\nObject hut_4\nend\n");
  EXPECT_THAT(parts_after(kHutHead, "hut", removing), HasSubstr("is the head"));
}

TEST(PartEdits, OneFieldGoesToAllPartsButTheHeadLosesNone) {
  const auto applying = [](const char* key) -> PartStep {
    return [key](const Snapshot& tree, Record tile) { return apply_to_all_parts(tree, tile, key); };
  };
  const std::string hut = std::string(kHutHead) + kHutPart;
  EXPECT_EQ(parts_after(hut, "hut", applying("move_block")),
            replace_all(hut, "x 1\n", "x 1\nmove_block all\n"));
  EXPECT_EQ(parts_after(hut, "hut_2", applying("hp")), hut);
  EXPECT_THAT(parts_after(hut, "hut_2", applying("x")), HasSubstr("each tile has its own"));
  EXPECT_THAT(parts_after(hut, "hut", applying("move_blok")),
              HasSubstr("did you mean 'move_block'"));
}

TEST(PartLayouts, HolesOverlapsAndWrongPicturesAreFound) {
  const SnapshotPtr tree = Fixture{
      {"a.arc",
       "Object a\nface a.x11\nmove_block walk swim\nmove_allow swim\nend\n"
       "More\nObject b\nface a.x11\nx -1\ny 1\nend\n"
       "More\nObject c\nface a.x11\nx -1\ny 1\nend\n"},
      {"a.base.x11.png", "x"}}.load();
  const PartLayout layout =
      part_layout_of(*tree, tree->find(Kind::archetype, "a"), "base", [](const File&) {
        return ImageSize{96, 64};
      });
  EXPECT_THAT(layout.faults,
              ElementsAre("b and c are both at -1,1", "there is a hole at -1,0, and 1 more",
                          "the picture a.x11 is 96 x 64 pixels, but has 64 x 64 to cover"));
  EXPECT_EQ(layout.tiles[0].blocks, 1);
  EXPECT_TRUE(layout.tiles[1].overlaps);
}

}  // namespace
}  // namespace arcsmith
