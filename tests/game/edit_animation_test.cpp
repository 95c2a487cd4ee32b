#include "edits/pictures/edit_animation.hpp"

#include <gmock/gmock.h>

#include <functional>

#include "base/text.hpp"
#include "edits/pictures/edit_face.hpp"
#include "tests/support/fixture.hpp"
#include "workspace/outside_files.hpp"
#include "world/pictures/face_facts.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;
using AnimationStep = std::function<Result<Change>(const AnimationEdits&)>;

constexpr const char* kTwoByTwo = "animation a\nfacings 2\ne1\n# wings up\ne2\nw1\nw2\nmina";

std::string animation_after(const std::string& text, const AnimationStep& step,
                            const std::string& path = "a.face") {
  const SnapshotPtr tree = Fixture{{path, text}}.load();
  return text_after(tree, step({tree->find(Kind::animation, "a"), false}), path);
}

// In a .face file with each line end, and inline.
void expect_frames(const AnimationStep& step, const std::string& body) {
  const std::string whole = "animation a\n" + body + "mina";
  EXPECT_EQ(animation_after(kTwoByTwo, step), whole);
  EXPECT_EQ(animation_after(replace_all(kTwoByTwo, "\n", "\r\n"), step),
            replace_all(whole, "\n", "\r\n"));
  const auto in_object = [](const std::string& text) {
    return replace_all(text, "animation a", "Object a\nhp 3\nanim") + "\nend\n";
  };
  EXPECT_EQ(animation_after(in_object(kTwoByTwo), step, "a.arc"), in_object(whole));
}

TEST(AnimationEdits, ColumnsChangeInEveryFacingAndCommentsStay) {
  expect_frames([](auto& a) { return a.duplicate_column(0); },
                "facings 2\ne1\ne1\n# wings up\ne2\nw1\nw1\nw2\n");
  expect_frames([](auto& a) { return a.add_column("x"); },
                "facings 2\ne1\n# wings up\ne2\nx\nw1\nw2\nx\n");
  expect_frames([](auto& a) { return a.delete_column(1); }, "facings 2\ne1\n# wings up\nw1\n");
  expect_frames([](auto& a) { return a.move_column(0, 1); },
                "facings 2\ne2\n# wings up\ne1\nw2\nw1\n");
}

TEST(AnimationEdits, AFrameIsReplacedOrTradesPlacesAcrossFacings) {
  expect_frames([](auto& a) { return a.set_frame(2, "x"); },
                "facings 2\ne1\n# wings up\ne2\nx\nw2\n");
  expect_frames([](auto& a) { return a.move_frame(0, 3); },
                "facings 2\nw2\n# wings up\ne2\nw1\ne1\n");
  EXPECT_EQ(
      animation_after("animation a\n1\n2\n3\nmina\n", [](auto& a) { return a.move_frame(0, 2); }),
      "animation a\n2\n3\n1\nmina\n");
}

TEST(AnimationEdits, FacingsDivideAnewOrKeepEachDirection) {
  expect_frames([](auto& a) { return a.set_facings(4, false); },
                "facings 4\ne1\n# wings up\ne2\nw1\nw2\n");
  expect_frames([](auto& a) { return a.set_facings(1, true); }, "e1\n# wings up\ne2\n");
  expect_frames([](auto& a) { return a.set_facings(4, true); },
                "facings 4\ne1\n# wings up\ne2\ne1\ne2\nw1\nw2\nw1\nw2\n");
  EXPECT_EQ(
      animation_after("animation a\n1\nmina\n", [](auto& a) { return a.set_facings(2, true); }),
      "animation a\nfacings 2\n1\n1\nmina\n");
}

TEST(AnimationEdits, KeepingDirectionsLosesNoFrameAndMovesNoComment) {
  const AnimationStep to_four = [](auto& a) { return a.set_facings(4, true); };
  EXPECT_EQ(animation_after("animation a\nfacings 2\ne\n# west\nw\nmina\n", to_four),
            "animation a\nfacings 4\ne\ne\n# west\nw\nw\nmina\n");
  EXPECT_THAT(animation_after("animation a\nfacings 2\ne\nw\nodd\nmina\n", to_four),
              HasSubstr("delete them first"));
}

TEST(AnimationEdits, LeftOverFramesStayLastUntilTheyAreDeleted) {
  const std::string text = "animation a\nfacings 2\ne\nw\nodd\nmina\n";
  EXPECT_EQ(animation_after(text, [](auto& a) { return a.duplicate_column(0); }),
            "animation a\nfacings 2\ne\ne\nw\nw\nodd\nmina\n");
  EXPECT_EQ(animation_after(text, [](auto& a) { return a.delete_left_over(); }),
            "animation a\nfacings 2\ne\nw\nmina\n");
  EXPECT_EQ(animation_after("animation a\nmina\n", [](auto& a) { return a.add_column("x"); }),
            "animation a\nx\nmina\n");
}

TEST(AnimationEdits, WhatTheServerWouldMisreadIsRefused) {
  const auto refusal = [](const AnimationStep& step, const std::string& text = kTwoByTwo) {
    return animation_after(text, step);
  };
  EXPECT_THAT(refusal([](auto& a) { return a.set_frame(0, "minaret.111"); }),
              HasSubstr("as its keyword 'mina'"));
  EXPECT_THAT(refusal([](auto& a) { return a.add_column("a\nb"); }),
              HasSubstr("cannot be the name"));
  EXPECT_THAT(refusal([](auto& a) { return a.delete_column(2); }), HasSubstr("has no column 3"));
  EXPECT_THAT(refusal([](auto& a) { return a.set_facings(3, false); }), HasSubstr("not 3"));
  EXPECT_THAT(refusal([](auto& a) { return a.delete_column(0); }, "animation a\nx\nmina\n"),
              HasSubstr("at least one frame"));
  EXPECT_THAT(refusal([](auto& a) { return a.duplicate_column(0); }, "animation a\nx"),
              HasSubstr("a.face:1: this animation has no 'mina'"));
  const std::string full =
      "animation a\n" + replace_all(std::string(255, 'x'), "x", "x\n") + "mina";
  EXPECT_THAT(refusal([](auto& a) { return a.duplicate_column(0); }, full),
              HasSubstr("at most 255"));
}

TEST(AnimationEdits, APictureFromOutsideBecomesANewFaceAndOneFromInsideIsUsed) {
  Fixture tree{{"m/a.face", "animation a\nfacings 2\na.131\na.171\nmina\n"}};
  tree.copy_in(samples_folder() + "/pictures/toad", "/in");
  for (const char* path : {"m/a.base.131.png", "m/a.base.171.png", "other.base.111.png"})
    tree.write(path, tree.on_disk("/in/toad1.png"));
  const SnapshotPtr content = tree.load();
  const Result<Change> change =
      AnimationEdits(content->find(Kind::animation, "a"), false)
          .set_pictures(*content, 0,
                        *read_pictures(tree.disk, {"/tree/other.base.111.png", "/in/toad2.png"}));
  EXPECT_EQ(text_after(content, change, "m/a.face"),
            "animation a\nfacings 2\nother.111\na.172\nmina\n");
  EXPECT_EQ(text_after(content, change, "m/a.base.172.png"), tree.on_disk("/in/toad2.png"));
  EXPECT_EQ(change->created().size(), 1);
}

std::string face_after(const std::string& text, const char* key, const char* value) {
  const SnapshotPtr tree = Fixture{{"a.face", text}, {"a.base.111.png", "x"}}.load();
  return text_after(tree, set_face_property(*tree, "a.111", key, value), "a.face");
}

TEST(FaceEdits, APropertyChangesItsOwnLineAlone) {
  const std::string block = "face a.111\r\nmagicmap red\r\nend";
  EXPECT_EQ(face_after(block, "magicmap", "Light Blue"),
            "face a.111\r\nmagicmap light_blue\r\nend");
  EXPECT_EQ(face_after(block, "is_floor", "1"), "face a.111\r\nmagicmap red\r\nis_floor 1\r\nend");
  EXPECT_EQ(face_after(block, "magicmap", ""), "face a.111\r\nend");
  EXPECT_EQ(face_after("animation a\r\na.111\r\nmina", "visibility", "7"),
            "animation a\r\na.111\r\nmina\r\nface a.111\r\nvisibility 7\r\nend");
  EXPECT_EQ(face_after("smoothface a.111 s.1\nface a.111\nend\n", "smoothface", "t.1"),
            "smoothface a.111 t.1\nface a.111\nend\n");
  EXPECT_THAT(face_after(block, "magicmap", "pink"), HasSubstr("one of black, white"));
  EXPECT_THAT(face_after(block, "visibility", "256"), HasSubstr("from 0 to 255"));
  EXPECT_THAT(face_after(block, "smoothface", "a\nend"), HasSubstr("cannot be the name"));
  EXPECT_THAT(face_after("face a.111\n", "is_floor", "1"), HasSubstr("has no 'end'"));
}

TEST(FaceEdits, AFallbackBringsItsLicenceAndAWallPieceSharesOne) {
  const SnapshotPtr tree =
      Fixture{{"wall_A.base.111.png", "x"}, {"wall.base.LICENSE", "license cc0\n"}}.load();
  const std::vector<FaceInSet> sets = face_in_sets(*tree, "wall_A.111");
  ASSERT_EQ(sets.size(), 2);
  EXPECT_EQ(sets[1].set, "clsc");
  EXPECT_EQ(sets[1].from, "base");
  ASSERT_NE(sets[1].licence, nullptr);
  EXPECT_EQ(sets[1].licence->bytes(), "license cc0\n");
}

}  // namespace
}  // namespace arcsmith
