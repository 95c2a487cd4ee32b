#include <gmock/gmock.h>

#include <string>

#include "tests/support/fixture.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;
using testing::Not;

class MapCommands : public testing::Test {
 protected:
  MapCommands() { tree.copy_in(samples_folder(), "/samples"); }

  Fixture::Output run(const std::string& line) {
    return tree.run(line + " -C /samples/world --maps /samples/maps");
  }
  void write(const std::string& line) {
    const Fixture::Output output = run(line + " --write");
    EXPECT_EQ(output.status, 0) << line << "\n" << output.err;
  }
  std::string map(const std::string& name) const {
    return tree.on_disk("/samples/maps/emberfen/" + name);
  }

  Fixture tree;
};

TEST_F(MapCommands, BuildACellarThatChecksClean) {
  write("new map /emberfen/cellar --size 7x3 --floor flagstones --region emberfen");
  write("place barrow_wall /emberfen/cellar:3,0 --area 1x3");
  write("remove /emberfen/cellar:3,1");
  write("place barrow_gate /emberfen/cellar:3,1 --set connected=1");
  write("place lever /emberfen/cellar:1,0 --set connected=1");
  write("place bogling /emberfen/cellar:5,1");
  write("place amber /emberfen/cellar:5,1:bogling --set nrof=2");
  write("place barrow_steps /emberfen/inn:1,5");
  write("link /emberfen/inn:1,5 /emberfen/cellar:0,1 --back");
  EXPECT_THAT(map("cellar"), HasSubstr("arch bogling\nx 5\ny 1\narch amber\nnrof 2\nend\nend\n"));
  EXPECT_THAT(map("cellar"), HasSubstr("slaying inn\nhp 1\nsp 5\ny 1\nend\n"));
  EXPECT_THAT(run("check").out, Not(HasSubstr("cellar")));
}

TEST_F(MapCommands, ConnectGivesAFreeNumberOrACodeOfItsOwn) {
  write("place lever /emberfen/village:1,1");
  write("place barrow_gate /emberfen/village:2,1");
  write("connect /emberfen/village:1,1:lever /emberfen/village:2,1:barrow_gate");
  EXPECT_THAT(map("village"), HasSubstr("arch lever\nx 1\ny 1\nconnected 2\n"));
  write("place locked_door /emberfen/inn:6,5");
  write("place bronze_key /emberfen/inn:4,1:innkeeper");
  write("connect /emberfen/inn:6,5 /emberfen/inn:4,1");
  EXPECT_THAT(map("inn"), HasSubstr("arch locked_door\nx 6\ny 5\nslaying emberfen_inn_6_5\n"));
  EXPECT_THAT(map("inn"), HasSubstr("arch bronze_key\nslaying emberfen_inn_6_5\n"));
  write("place bronze_key /emberfen/inn:3,5");
  write("connect /emberfen/inn:3,5 /emberfen/inn:6,5");
  EXPECT_THAT(map("inn"), HasSubstr("arch bronze_key\nx 3\ny 5\nslaying emberfen_inn_6_5\n"));
  EXPECT_THAT(run("connect /emberfen/inn:6,5 /emberfen/inn:4,2").err,
              HasSubstr("cannot be connected"));
  EXPECT_THAT(run("connect /emberfen/inn:6,5 /emberfen/barrow:12,8").err, HasSubstr("on one map"));
}

TEST_F(MapCommands, AnItemInAnInventoryIsNotConnected) {
  write("place lever /emberfen/inn:4,1:innkeeper");
  write("place barrow_gate /emberfen/inn:6,5");
  for (const char* pair : {"/emberfen/inn:4,1:innkeeper/lever /emberfen/inn:6,5",
                           "/emberfen/inn:6,5 /emberfen/inn:4,1:innkeeper/lever"})
    EXPECT_THAT(run(std::string("connect ") + pair).err, HasSubstr("that lie on tiles"));
}

TEST_F(MapCommands, ShowTellsWhatOpensALock) {
  write("place locked_door /emberfen/inn:6,5 --set slaying=pantry");
  EXPECT_THAT(run("show /emberfen/inn:6,5").out, HasSubstr("Lock: No key on this map opens it."));
  write("place bronze_key /emberfen/inn:4,1:innkeeper --set slaying=pantry");
  EXPECT_THAT(run("show /emberfen/inn:6,5").out,
              HasSubstr("Lock: It is opened by bronze_key, held by innkeeper at 4, 1."));
  EXPECT_THAT(run("show /emberfen/inn:4,1:innkeeper/bronze_key").out,
              HasSubstr("Key: It opens locked_door at 6, 5."));
  EXPECT_THAT(
      run("show /emberfen/inn:6,5 --format json").out,
      HasSubstr(
          R"("lock":{"is":"lock","code":"pantry","counterparts":["/emberfen/inn:4,1:innkeeper/bronze_key"]})"));
}

TEST_F(MapCommands, APlainDoorTakesASpecialKeyToo) {
  write("place locked_door /emberfen/inn:6,5 --set type=23");
  write("place bronze_key /emberfen/inn:3,5");
  write("connect /emberfen/inn:6,5 /emberfen/inn:3,5");
  EXPECT_THAT(run("show /emberfen/inn:6,5").out,
              HasSubstr("opened by bronze_key at 3, 5, and by any plain key."));
}

TEST_F(MapCommands, OnlyOneWhoCanSpeakIsGivenADialog) {
  EXPECT_THAT(run("dialog /emberfen/inn:6,5 --file /x").err, HasSubstr("neither a monster nor"));
  EXPECT_THAT(run("dialog bogling --file /x").err, HasSubstr("--file is for an object on a map"));
}

TEST_F(MapCommands, ACharacterIsGivenANewDialogAndThenAnother) {
  write("place bogling /emberfen/inn:6,5");
  write("dialog /emberfen/inn:6,5 --file /emberfen/bog");
  EXPECT_THAT(run("say /emberfen/inn:6,5 hi").out, HasSubstr("Hello."));
  write("dialog /emberfen/inn:6,5 --file emberfen/osric.msg");
  EXPECT_THAT(map("inn"), HasSubstr("y 5\narch npc_dialog\nname emberfen/osric.msg\nend\nend\n"));
  EXPECT_THAT(map("inn"), Not(HasSubstr("bog.msg")));
  EXPECT_NE(run("dialog /emberfen/inn:6,5 --file ../out.msg").status, 0);
}

TEST_F(MapCommands, PrintADiffAndWriteNothingUnlessAsked) {
  const std::string before = map("inn");
  EXPECT_THAT(run("place bogling /emberfen/inn:2,5").out,
              HasSubstr("+arch bogling\n+x 2\n+y 5\n+end\n"));
  EXPECT_THAT(run("remove /emberfen/inn:4,2 --format json").out, HasSubstr(R"("written":false)"));
  EXPECT_EQ(map("inn"), before);
}

TEST_F(MapCommands, MoveThereAndBackRestoresTheBytes) {
  const std::string inn = map("inn");
  const std::string fen = map("fen");
  write("move /emberfen/inn:4,1 2,5");
  write("move /emberfen/inn:2,5:innkeeper /emberfen/fen:1,1");
  EXPECT_THAT(map("fen"), HasSubstr("name Osric"));
  EXPECT_THAT(map("inn"), Not(HasSubstr("name Osric")));
  write("move /emberfen/fen:1,1:innkeeper /emberfen/inn:4,1");
  EXPECT_EQ(map("inn"), inn);
  EXPECT_EQ(map("fen"), fen);
}

TEST_F(MapCommands, ResizingRefusesToLoseThingsUnlessForced) {
  const Fixture::Output refused = run("resize /emberfen/inn --size 8x8 --write");
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.err, HasSubstr("trader at 9,4 is cut off"));
  write("resize /emberfen/inn --size 8x8 --force");
  EXPECT_THAT(map("inn"), Not(HasSubstr("arch trader")));
}

TEST_F(MapCommands, SayWhatIsWrongWithAnAddress) {
  EXPECT_THAT(run("place amber /emberfen/inn").err, HasSubstr("needs a map and a tile"));
  EXPECT_THAT(run("place amber /emberfen/inn:11,0").err, HasSubstr("which is 11 x 8"));
  EXPECT_THAT(run("place amber /emberfen/in:1,1").err, HasSubstr("did you mean '/emberfen/inn'"));
  EXPECT_THAT(run("move /emberfen/inn:4,1 north").err, HasSubstr("TO takes a tile"));
}

}  // namespace
}  // namespace arcsmith
