#include <gmock/gmock.h>

#include "edits/records/copy_on_edit.hpp"
#include "report/words/json.hpp"
#include "tests/support/fixture.hpp"
#include "workspace/load.hpp"

namespace arcsmith {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

constexpr const char* kStockBeasts =
    "# stock\r\nObject rat\r\nhp 2\r\nend\r\nObject ox\r\nhp 9\r\nend\r\nMore\r\nObject ox_2\r\nx "
    "1\r\nend\r\n";

class Layers : public testing::Test {
 protected:
  Fixture::Output run(const std::string& words) {
    return tree.run(words + " -C /stock -C /cold -C /dear");
  }

  Fixture tree{{"/stock/zoo/beasts.arc", kStockBeasts},
               {"/stock/a.trs", "treasure loot\narch rat\nchance 50\nmore\narch ox\nend\n"},
               {"/stock/artifacts", "Allowed all\nchance 1\nObject Frost\ntype 15\nend\n"},
               {"/cold/a.arc", "Object rat\nhp 5\nresist_cold 40\nend\n"},
               {"/cold/a.trs", "treasure loot\narch rat\nchance 10\nend\n"},
               {"/dear/a.arc", "Object rat\nhp 2\nvalue 7\nresist_cold 40\nend\n"}};
};

TEST_F(Layers, OverridesAreShownFieldByField) {
  const std::string out = run("layers cold").out;
  EXPECT_THAT(out, ContainsRegex("rat +archetype +hp +2 +5 +stock"));
  EXPECT_THAT(out, ContainsRegex(R"(loot +list +arch rat +chance 50 +chance 10)"));
  EXPECT_THAT(out, ContainsRegex(R"(loot +list +arch ox +chance 100 +\(none\))"));
  EXPECT_THAT(out, Not(HasSubstr("value")));
}

TEST_F(Layers, OnlyAChangeThatIsLostCollides) {
  EXPECT_EQ(run("layers --collisions --format csv").out,
            "name,kind,field,base,lost,losing_layer,kept,winning_layer\nrat,archetype,hp,2,5,/"
            "cold,2,/dear\n");
  EXPECT_EQ(Json::parse(run("layers --format json").out)->get("collisions").elements().size(), 1);
}

TEST_F(Layers, LootIsComparedWithALayerOffAndOn) {
  EXPECT_THAT(run("layers cold --loot --rolls 100").out, ContainsRegex("rat.*50.00%.*10.00%"));
}

TEST_F(Layers, AnUnknownLayerIsAnError) {
  const Fixture::Output output = run("layers warm");
  EXPECT_EQ(output.status, 2);
  EXPECT_THAT(output.err, HasSubstr("stock, cold, dear"));
}

TEST_F(Layers, AnEditOfALockedRecordCopiesItWithItsParts) {
  EXPECT_EQ(run("set ox_2 hp 3 --lock").status, 0);
  EXPECT_EQ(tree.on_disk("/dear/zoo/beasts.arc"),
            "Object ox\nhp 9\nend\nMore\nObject ox_2\nx 1\nhp 3\nend\n");
  EXPECT_EQ(run("set ox hp 10 --lock").status, 0);
  EXPECT_THAT(tree.on_disk("/dear/zoo/beasts.arc"),
              testing::StartsWith("Object ox\nhp 10\nend\nMore"));
  EXPECT_EQ(tree.on_disk("/stock/zoo/beasts.arc"), kStockBeasts);
}

TEST_F(Layers, WithoutALockTheRecordIsEditedWhereItIs) {
  EXPECT_EQ(run("set ox hp 10").status, 0);
  EXPECT_THAT(tree.on_disk("/stock/zoo/beasts.arc"), HasSubstr("hp 10\r\n"));
}

TEST_F(Layers, WhatACopyCannotDoIsRefusedWithTheReason) {
  const SnapshotPtr loaded =
      *load_snapshot(tree.disk, {{.root = "/stock", .read_only = true}, {"/cold"}});
  const auto refusal = [&](const std::string& path, std::string_view from, const std::string& to) {
    const File& file = *loaded->file({0, path});
    const auto at = static_cast<uint32_t>(file.bytes().find(from));
    const Result<Change> change = into_top_layer(
        loaded, Change().replace(file, {at, at + static_cast<uint32_t>(from.size())}, to));
    return change ? "" : change.error().message;
  };
  EXPECT_THAT(refusal("artifacts", "15", "16"), HasSubstr("artifacts never override"));
  EXPECT_THAT(refusal("zoo/beasts.arc", "Object ox", "Object cow"),
              HasSubstr("rename or remove 'ox'"));
  EXPECT_THAT(refusal("zoo/beasts.arc", "stock", "ours"), HasSubstr("between records"));
  EXPECT_THAT(refusal("zoo/beasts.arc", "hp 2", "hp 3"), HasSubstr("overridden by /cold/a.arc"));
}

TEST_F(Layers, ARecordOfAnInstalledGameGetsAFileOfItsOwn) {
  tree.write("/game/crossfire.arc", "Object ../x\nhp 1\nend\n");
  EXPECT_EQ(tree.run("set ../x hp 4 -C /game -C /dear").status, 0);
  EXPECT_EQ(tree.on_disk("/dear/___x.arc"), "Object ../x\nhp 4\nend\n");
}

}  // namespace

TEST(LayersTable, MarksOnlyAValueThatItCuts) {
  const std::string word(60, 'x');
  Fixture tree{{"a.arc", "Object a\nend\n"}, {"/mine/a.arc", "Object a\nname " + word + "\nend\n"}};
  EXPECT_THAT(tree.run("layers -C /tree -C /mine").out, testing::HasSubstr(word + " "));
}

}  // namespace arcsmith
