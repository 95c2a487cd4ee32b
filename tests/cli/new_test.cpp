#include <fmt/core.h>
#include <gmock/gmock.h>

#include "base/text.hpp"
#include "edits/pictures/picture.hpp"
#include "formats/splices/sheet.hpp"
#include "tests/support/fixture.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class NewCommand : public testing::Test {
 protected:
  NewCommand() {
    tree.copy_in(samples_folder() + "/world");
    tree.copy_in(samples_folder() + "/pictures", "/in");
  }

  // It must write nothing.
  std::string refusal_of(const std::string& command) {
    const auto before = tree.disk.files;
    const Fixture::Output output = tree.run(command + " --write");
    EXPECT_NE(output.status, 0) << command;
    EXPECT_TRUE(tree.disk.files == before) << command;
    return output.err;
  }

  Fixture tree;
};

TEST_F(NewCommand, PrintsADiffUnlessToldToWrite) {
  const auto before = tree.disk.files;
  const Fixture::Output output = tree.run("new archetype toad --png /in/toad/toad1.png");
  EXPECT_THAT(output.out, HasSubstr("+Object toad\n+name toad\n+face toad.111\n+end\n"));
  EXPECT_THAT(output.out, HasSubstr("GIT binary patch"));
  EXPECT_TRUE(tree.disk.files == before);
}

TEST_F(NewCommand, AMonsterFromASheetAddsNoProblem) {
  const std::string problems = tree.run("check --format json").out;
  EXPECT_EQ(tree.run("new archetype fen_toad --type monster --in monster/toad --entry amber "
                     "--png /in/toad_sheet.png --sheet 32x32 --licence cc0 --author Me --write")
                .status,
            0);
  EXPECT_EQ(
      tree.on_disk("monster/toad/fen_toad.face"),
      "animation fen_toad\nfacings 2\nfen_toad.131\nfen_toad.132\nfen_toad.133\nfen_toad.134\n"
      "fen_toad.171\nfen_toad.172\nfen_toad.173\nfen_toad.174\nmina\n");
  EXPECT_EQ(tree.on_disk("monster/toad/fen_toad.trs"), "treasure fen_toad\n\tarch amber\nend\n");
  EXPECT_EQ(tree.on_disk("monster/toad/fen_toad.base.LICENSE"),
            "license cc0\nlicenseurl https://creativecommons.org/publicdomain/zero/1.0/\n"
            "sourcename Me\n");
  EXPECT_THAT(tree.run("animation fen_toad").out, HasSubstr("as fen_toad, 480 ms a frame"));
  EXPECT_EQ(tree.run("check --format json").out, problems);
  // The third cell has the pixels of the third picture, as both come out of the same encoder.
  EXPECT_EQ(tree.on_disk("monster/toad/fen_toad.base.133.png"),
            cut_sheet(tree.on_disk("/in/toad/toad3.png"), {32, 32})->front().png);
}

TEST_F(NewCommand, NoTypeStartsWithAnError) {
  for (const ObjectType& type : schema().types()) {
    Fixture empty{{"skills.arc",
                   "Object a\nname one handed weapons\nskill a\ntype 43\nend\n"
                   "Object b\nname missile weapons\nskill b\ntype 43\nend\n"}};
    EXPECT_EQ(empty.run(fmt::format("new archetype it --type {} --write", type.number)).status, 0);
    EXPECT_THAT(empty.run("check").out, testing::Not(HasSubstr("error:"))) << type.name;
  }
}

TEST_F(NewCommand, ACopyTakesItsPartsAndLootAndALargePictureProposesParts) {
  tree.run("new archetype ash_wyrm --from fen_wyrm --loot --write");
  const std::string copy = tree.on_disk("ash_wyrm.arc");
  EXPECT_THAT(copy, StartsWith("Object ash_wyrm\nname ash wyrm\nrace dragon\nface fen_wyrm.x11\n"));
  EXPECT_THAT(copy, HasSubstr("More\nObject ash_wyrm_4\nname ash wyrm\n"));
  EXPECT_THAT(copy, HasSubstr("randomitems ash_wyrm\n"));
  EXPECT_THAT(tree.on_disk("ash_wyrm.trs"), StartsWith("treasure ash_wyrm\n"));

  tree.run("new archetype hall --type wall --png /in/toad_sheet.png --write");
  EXPECT_THAT(
      tree.on_disk("hall.arc"),
      testing::EndsWith("More\nObject hall_8\nname hall\nface hall.x11\ntype 77\nno_pick 1\n"
                        "blocksview 1\nmove_block all\nx 3\ny 1\nend\n"));
  EXPECT_THAT(tree.run("parts hall --format json").out, HasSubstr(R"("faults":[])"));
}

TEST_F(NewCommand, ACopyOfACrlfFileOf2005IsWrittenAsTheServerNeeds) {
  tree.write("old.arc", "Object old\r\nanim\r\nold.1\r\nold.2\r\nmina\r\n# slow\r\nspeed 1\r\nend");
  tree.run(
      "new archetype young --from old --png /in/toad/toad2.png --png /in/toad/toad1.png --write");
  EXPECT_EQ(tree.on_disk("young.arc"),
            "Object young\n# slow\nspeed 1\nface young.111\nanimation young\nend\n");
  EXPECT_EQ(tree.on_disk("young.base.111.png"), tree.on_disk("/in/toad/toad1.png"));
}

TEST_F(NewCommand, OtherRecordsJoinAFileInItsHabits) {
  tree.write("a.trs", "treasure a\r\n\tarch amber\r\nend");
  tree.run("new list b --in a.trs --picks-one --entry amber,list:a --write");
  EXPECT_EQ(tree.on_disk("a.trs"),
            "treasure a\r\n\tarch amber\r\nend\r\ntreasureone b\r\n\tarch amber\r\nmore\r\n\tlist "
            "a\r\nend");
  const std::string artifacts = tree.on_disk("artifacts");
  tree.run("new artifact 'Deep Fog' --type cloak --min-difficulty 3 --in artifacts --write");
  EXPECT_EQ(tree.on_disk("artifacts"),
            artifacts +
                "\nAllowed all\nchance 10\ndifficulty 3\nObject Deep Fog\ntype 87\nvalue 1\nend\n");
  tree.run("new animation blink --frames amber.111,ring.111 --in jewel/ --write");
  EXPECT_EQ(tree.on_disk("jewel/blink.face"), "animation blink\namber.111\nring.111\nmina\n");
}

TEST_F(NewCommand, NothingIsReplacedOrWrittenOutside) {
  tree.write("taken.arc", "Object other\nend\n");
  tree.write("open.trs", "treasure open\n\tarch amber\n");
  tree.write("/in/cut.png", tree.on_disk("/in/toad_sheet.png").substr(0, 60) + "IEND");
  tree.write("/in/huge.png", png_frame_of(65536, 65536));
  const std::string toad = " --png /in/toad/toad1.png";
  for (const auto& [command, cause] : std::vector<std::pair<std::string, std::string>>{
           {"archetype bogling", "exists already, in monster/bogling.arc"},
           {"archetype taken", "taken.arc exists already"},
           {"archetype ../up", "no archetype can be named"},
           {"archetype a.b", "cannot be a name"},
           {"archetype a --in ../up", "not a path inside"},
           {"archetype a --in /etc", "not a path inside"},
           {"archetype a --type wepon", "did you mean 'weapon'"},
           {"archetype a --png /tree/artifacts", "lacks the PNG signature"},
           {"archetype a --png /in/cut.png", "/in/cut.png: the PNG is cut short"},
           {"archetype a --png /in/huge.png", "over 4096 pixels"},
           {"archetype a --png /in/toad_sheet.png --sheet 48x32", "does not divide"},
           {"archetype a --png /in/toad_sheet.png --sheet 1x1", "at most 255"},
           {"archetype a --png /in/toad_sheet.png" + toad, "of one size"},
           {"archetype a --facings 2" + toad, "do not divide among 2"},
           {"archetype a --licence 'x\nlicense y'" + toad, "one line"},
           {"animation amber" + toad, "has an image already"},
           {"lst a", "not 'lst'"},
           {"list none", "a meaning of its own"},
           {"list a --in taken.arc", "must end in .trs"},
           {"list a --in open.trs", "mend that first"},
           {"artifact Smouldering --type weapon", "of the same type"},
           {"list a --type ring", "--type is not for a new list"}}) {
    EXPECT_THAT(refusal_of("new " + command), HasSubstr(cause));
  }
}

TEST(PlacingPictures, GoesByCodesOrElseByNumbersInTheNames) {
  std::vector<std::string> coded{"b.172", "a.131", "c.171", "d.132"};
  EXPECT_EQ(place_faces(coded), 2);
  EXPECT_EQ(join(coded, " "), "a.131 d.132 c.171 b.172");
  std::vector<std::string> uneven{"a.171", "a.131", "a.132"};
  EXPECT_EQ(place_faces(uneven), 1);
  std::vector<std::string> numbered{"f10", "F2", "f1"};
  EXPECT_EQ(place_faces(numbered), 1);
  EXPECT_EQ(join(numbered, " "), "f1 F2 f10");
}

using PictureCommands = NewCommand;

TEST_F(PictureCommands, ShowAndEditAnAnimation) {
  EXPECT_THAT(tree.run("animation bogling").out,
              HasSubstr("N, NE, E, SE  bogling.131  bogling.132  bogling.133\n"));
  tree.run("animation bogling --move-column 1,3 --write");
  EXPECT_THAT(
      tree.run("animation bogling --format json").out,
      HasSubstr(
          R"({"directions":[5,6,7,8],"frames":["bogling.172","bogling.173","bogling.171"]})"));
  EXPECT_THAT(refusal_of("animation bogling --delete-column 9"), HasSubstr("has no column 9"));
  EXPECT_THAT(refusal_of("animation bogling --delete-column 1 --facings 4"),
              HasSubstr("one at a time"));
}

TEST_F(PictureCommands, ShowAndEditAFace) {
  EXPECT_THAT(tree.run("face bogling.132").out, HasSubstr("falls back to base"));
  tree.run("face bogling.132 --png /in/toad/toad1.png --write");
  tree.run("face bogling.132 --png /in/toad/toad2.png --face-set clsc --write");
  EXPECT_EQ(tree.on_disk("monster/bogling.base.132.png"), tree.on_disk("/in/toad/toad1.png"));
  EXPECT_EQ(tree.on_disk("monster/bogling.clsc.132.png"), tree.on_disk("/in/toad/toad2.png"));
  tree.run("face amber.111 --set magicmap=orange --write");
  EXPECT_EQ(tree.on_disk("jewel/amber.face"), "face amber.111\nmagicmap orange\nend\n");
  EXPECT_THAT(refusal_of("face ambre.111 --unset magicmap"), HasSubstr("did you mean 'amber.111'"));
}

TEST_F(PictureCommands, ShowAndEditParts) {
  const std::string before = tree.on_disk("monster/fen_wyrm.arc");
  tree.run("parts fen_wyrm --add=-1,0 --write");
  EXPECT_THAT(tree.run("parts fen_wyrm").out, HasSubstr("There is a hole at -1,1."));
  tree.run("parts fen_wyrm_5 --remove --write");
  EXPECT_EQ(tree.on_disk("monster/fen_wyrm.arc"), before);
}

}  // namespace
}  // namespace arcsmith
