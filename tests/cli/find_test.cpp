#include <gmock/gmock.h>

#include "tests/support/fixture.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;

class SearchCommands : public testing::Test {
 protected:
  Fixture tree{{"a.arc",
                "Object eel\nname \"=eel\", long\nmonster 1\nexp 1500\nspeed -0.15\nattacktype "
                "9\nrandomitems hoard\nend\n"
                "Object pike\r\nmonster 1\r\nexp  7\r\nhp 20000\r\nend\r\n"},
               {"b.arc", "Object pearl\ntype 6\nvalue 40\nend\n"},
               {"a.trs", "treasure hoard\n  arch pearl\nend\n"},
               {"a.face", "animation swim\nfacings 2\neel.111\neel.112\nmina\n"},
               {"eel.base.111.png", "png"},
               {"artifacts", "Allowed all\nchance 1\nObject old\ntype 15\nvalue 3\nend\n"}};
};

TEST_F(SearchCommands, FindPrintsNameTypeAndPlaceUnlessToldOtherwise) {
  EXPECT_EQ(tree.run("find pearl --format json").out,
            R"([{"name":"pearl","is":"food","file":"b.arc","line":1}])"
            "\n");
  EXPECT_EQ(tree.run("find pearl").out, "Name   Is    File   Line\npearl  food  b.arc     1\n");
  EXPECT_THAT(tree.run("find paerl").err, HasSubstr("Nothing matches. Did you mean 'pearl'?"));
}

TEST_F(SearchCommands, FindPrintsChosenColumnsInOrder) {
  EXPECT_EQ(tree.run("find monster=1 --columns exp,speed,attacktype,display_name,loot_value --sort "
                     "exp --format csv")
                .out,
            "name,exp,speed,attacktype,display_name,loot_value\n"
            "pike,7,0,0,pike,\n"
            "eel,1500,-0.15,\"physical, electricity\",\"\"\"=eel\"\", long\",40.0\n");
  const Fixture::Output slip = tree.run("find --columns epx");
  EXPECT_EQ(slip.status, 2);
  EXPECT_THAT(slip.err, HasSubstr("no column is named 'epx'; did you mean 'exp'?"));
}

TEST_F(SearchCommands, FindSearchesEveryKind) {
  const auto rows = [&](const std::string& options) {
    return tree.run("find --format tsv --kind " + options).out;
  };
  EXPECT_EQ(rows("list drops:pearl --columns is,entries"),
            "name\tis\tentries\nhoard\ttreasure\t1\n");
  EXPECT_EQ(rows("animation --columns facings,frames"), "name\tfacings\tframes\nswim\t2\t2\n");
  EXPECT_EQ(rows("face --columns sets,line"), "name\tsets\tline\neel.111\tbase\t\n");
  EXPECT_EQ(rows("artifact --columns type"), "name\ttype\nold\tweapon\n");
  EXPECT_EQ(rows("file trs --columns file"), "name\tfile\na.trs\ta.trs\n");
}

TEST_F(SearchCommands, SetWhereWritesOnlyWithWrite) {
  const std::string before = tree.on_disk("a.arc");
  const Fixture::Output dry = tree.run("set --where monster=1 exp *2");
  EXPECT_THAT(dry.out, HasSubstr("-exp 1500\n+exp 3000\n"));
  EXPECT_THAT(dry.err, HasSubstr("2 matches. Would change 1 file. Add --write"));
  EXPECT_EQ(tree.on_disk("a.arc"), before);
  EXPECT_THAT(tree.run("set --where monster=1 exp *2 --write --format json").out,
              HasSubstr(R"({"matches":["eel","pike"],"written":true)"));
  EXPECT_THAT(tree.on_disk("a.arc"), HasSubstr("exp 3000\n"));
  EXPECT_THAT(tree.on_disk("a.arc"), HasSubstr("\r\nexp  14\r\n"));
  tree.run("unset --where is:food value --write");
  EXPECT_EQ(tree.on_disk("b.arc"), "Object pearl\ntype 6\nend\n");
  tree.run("set --kind artifact --where old value +-1 --write");
  EXPECT_THAT(tree.on_disk("artifacts"), HasSubstr("value 2\n"));
}

TEST_F(SearchCommands, OneRefusalOrSlipWritesNothing) {
  const auto before = tree.disk.files;
  const Fixture::Output overflow = tree.run("set --where monster=1 hp +20000 --write");
  EXPECT_EQ(overflow.status, 1);
  EXPECT_THAT(overflow.err, HasSubstr("hp of pike"));
  EXPECT_THAT(tree.run("set --where monster=1 maxhpp 3 --write").err,
              HasSubstr("did you mean 'maxhp'?"));
  EXPECT_THAT(tree.run("unset --where monster=1 epx --write").err,
              HasSubstr("did you mean 'exp'?"));
  for (const char* wrong : {"set --where ' ' hp 3 --write", "set --where levl=1 hp 3 --write",
                            "set --where eel eel hp 3 --write", "set --where eel hp --write",
                            "set eel hp", "set --where is:modified hp 3 --write"})
    EXPECT_EQ(tree.run(wrong).status, 2) << wrong;
  EXPECT_EQ(tree.disk.files, before);
}

}  // namespace
}  // namespace arcsmith
