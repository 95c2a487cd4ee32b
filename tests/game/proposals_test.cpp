#include <gmock/gmock.h>

#include "edits/create/starting_points.hpp"
#include "tests/support/fixture.hpp"

namespace arcsmith {
namespace {

std::string name_for_pictures(const std::vector<std::string>& paths) {
  std::vector<Picture> pictures;
  pictures.reserve(paths.size());
  for (const std::string& path : paths) pictures.push_back({path});
  return likely_name(pictures);
}

TEST(Proposals, TheNameIsWhatThePicturesShare) {
  EXPECT_EQ(name_for_pictures({"/in/ember blade_01.png", "/in/ember blade_02.png"}), "ember_blade");
  EXPECT_EQ(name_for_pictures({"wall_2.base.111.png", "wall_2.base.112.png"}), "wall_2");
  EXPECT_EQ(name_for_pictures({"toad_sheet.png"}), "toad");
  EXPECT_EQ(name_for_pictures({"f1.png", "f2.png"}), "");
  EXPECT_EQ(name_for_pictures({"toad.png", "newt.png"}), "");
}

TEST(Proposals, FacesAreAlikeByTheirWholeStem) {
  Fixture tree{{"orc.base.111.png", ""},
               {"orc.clsc.111.png", ""},
               {"more/orc.base.112.png", ""},
               {"orchid.base.111.png", ""}};
  EXPECT_THAT(faces_named_like(*tree.load(), "orc.111"),
              testing::ElementsAre("orc.111", "orc.112"));
}

}  // namespace
}  // namespace arcsmith
