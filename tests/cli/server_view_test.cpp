// No edit reports success for what the server needs, or will not see.

#include <gmock/gmock.h>

#include "tests/support/fixture.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;
using testing::Not;

class ServerView : public testing::Test {
 protected:
  void expect_refused(const std::string& command, const std::string& cause) {
    const auto before = tree.disk.files;
    const Fixture::Output output = tree.run(command + " --write");
    EXPECT_EQ(output.status, 1) << command;
    EXPECT_THAT(output.err, HasSubstr(cause)) << command;
    EXPECT_TRUE(tree.disk.files == before) << command;
  }

  void expect_needs_force(const std::string& command, const std::string& cause) {
    expect_refused(command, cause);
    const auto before = tree.disk.files;
    EXPECT_EQ(tree.run(command + " --write --force").status, 0) << command;
    EXPECT_FALSE(tree.disk.files == before) << command;
    tree.disk.files = before;
  }

  Fixture tree{{"a.arc",
                "Object spell_heal\nend\nObject hill\nend\nMore\nObject rock\nx 1\nend\n"
                "Object barn\nend\nMore\nObject barn_2\nx 1\nend\nMore\nObject barn_3\nx 2\nend\n"},
               {"a.trs", "treasure starting_wealth\narch hill\nend\n"},
               {"a.face", "face sand.111\nsmoothface empty.111\nend\n"},
               {"empty.base.111.png", "picture"},
               {"/mine/own.arc", "Object own\nend\n"}};
};

TEST_F(ServerView, ItsOwnNamesAreUses) {
  EXPECT_THAT(tree.run("uses spell_heal").out, HasSubstr("needed to start"));
  EXPECT_THAT(tree.run("uses rock --format json").out, HasSubstr(R"("key":"play")"));
  EXPECT_THAT(tree.run("uses barn").err, HasSubstr("has no use"));
  tree.write("/r", "arcsmith recipe 1\nrename list starting_wealth purse\n");
  expect_needs_force("rename spell_heal spell_mend", "and does not start without it");
  expect_needs_force("delete starting_wealth", "asks for the list 'starting_wealth'");
  expect_needs_force("rename empty.111 void.111", "asks for the face 'empty.111'");
  expect_needs_force("parts rock --remove", "asks for the archetype 'rock'");
  expect_needs_force("migrate --recipe /r", "asks for the list 'starting_wealth'");
  tree.write("a.trs", "");
  expect_needs_force("delete hill", "asks for the archetype 'rock'");
}

TEST_F(ServerView, ANameThatStaysDefinedMayGo) {
  tree.write("/mine/heal.arc", "Object spell_heal\nlevel 2\nend\n");
  const Fixture::Output output = tree.run("delete -C /tree -C /mine spell_heal --write");
  EXPECT_EQ(output.status, 0);
  EXPECT_THAT(output.err, HasSubstr("'spell_heal' is then the one in /tree/a.arc"));
}

TEST_F(ServerView, APartThatIsUsedStays) {
  tree.write("b.arc", "Object seed\nother_arch barn_3\nend\n");
  expect_needs_force("parts barn_3 --remove", "is used by archetype seed");
}

TEST_F(ServerView, AVariantCannotRemoveWhatOutlivesItsRecord) {
  const std::string variant = " -C /tree -C /mine --lock";
  expect_refused("face sand.111 --unset smoothface" + variant, "would keep the smoothface");
  expect_refused("parts barn_3 --remove" + variant, "would keep the part 'barn_3'");
  // The same once the variant has its copies.
  tree.run("face sand.111 --set smoothface=sand.111 --write" + variant);
  tree.run("set barn hp 3" + variant);
  expect_refused("face sand.111 --unset smoothface" + variant, "that /tree/a.face gives");
  expect_refused("parts barn_3 --remove" + variant, "would keep the part 'barn_3'");
  // A new link leads past a part in the middle.
  EXPECT_EQ(tree.run("parts barn_2 --remove --write" + variant).status, 0);
  EXPECT_THAT(tree.run("parts barn" + variant).out, Not(HasSubstr("barn_2")));
}

TEST_F(ServerView, UnsettingASmoothfaceLeavesNoEarlierOne) {
  tree.write("b.face", "smoothface sand.111 rim.111\n");
  EXPECT_EQ(tree.run("face sand.111 --unset smoothface --write").status, 0);
  EXPECT_EQ(tree.on_disk("a.face") + tree.on_disk("b.face"), "face sand.111\nend\n");
  tree.write("b.arc", "Object dune\nsmoothface sand.111 rim.111\nend\n");
  expect_refused("face sand.111 --unset smoothface", "that b.arc gives");
}

TEST_F(ServerView, AnOverriddenDefinitionIsNotEditedUnawares) {
  tree.write("b.arc", "Object spell_heal\nend\n");
  expect_needs_force("set spell_heal level 3 --at a.arc:1", "'spell_heal' from b.arc:1");
  EXPECT_EQ(tree.run("set hill level 3").status, 0);
}

TEST_F(ServerView, AMoveKeepsAnArtifactAfterItsItem) {
  tree.write("b.arc", "Object hat\ntype 34\nend\n");
  tree.write("c.arc", "Object mage\narch hat\nartifact Wit\nend\nend\n");
  tree.write("a.artifacts", "Allowed all\nObject Wit\ntype 34\nend\n");
  expect_refused("move hat z.arc", "only after this line");
}

TEST_F(ServerView, NothingGoesWhereItDoesNotRead) {
  for (const std::string place : {"dev", "a/trashbin", ".old", ".b.arc", "b.ARC", "b.trs"}) {
    for (const std::string edit : {"move barn ", "duplicate barn shed --in "})
      expect_refused(edit + place, "error");
  }
}

TEST_F(ServerView, ANewNameThatNamesNothingIsPointedOut) {
  EXPECT_THAT(tree.run("face sand.111 --set smoothface=emptyy.111").err,
              HasSubstr("no face is named 'emptyy.111'; did you mean 'empty.111'?"));
  EXPECT_THAT(tree.run("entries starting_wealth --entry 1 --set arch=hil").err,
              HasSubstr("no archetype is named 'hil'"));
}

TEST_F(ServerView, RenamesReachImproversMarkersAndRandomMaps) {
  const auto text = [](const std::string& archetype, const std::string& artifact) {
    return "Object hone\ntype 124\nslaying " + archetype + "\nend\n" +
           "Object tome\nknowledge_marker monster:hill/" + archetype + "\nend\n" +
           "Object card\nknowledge_marker alchemy:1:9:NONE/2:77:" + artifact + "\nend\n" +
           "Object pit\ntype 66\nmsg\nxsize 9\nfinal_exit_archetype " + archetype +
           "\nendmsg\nend\n" + "Object note\nmsg\nfinal_exit_archetype barn\nendmsg\nend\n";
  };
  tree.write("b.arc", text("barn", "Wit"));
  tree.write("artifacts", "Allowed all\nObject Wit\ntype 34\nend\n");
  tree.run("rename barn shed --write");
  tree.run("rename Wit Guile --at artifacts:2 --write");
  EXPECT_EQ(tree.on_disk("b.arc"), text("shed", "Guile"));
}

}  // namespace
}  // namespace arcsmith
