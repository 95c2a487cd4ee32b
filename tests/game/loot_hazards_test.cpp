#include <fmt/core.h>

#include "game/loot/loot_compiler.hpp"
#include "platform/system_disk.hpp"
#include "tests/game/loot_fixture.hpp"
#include "workspace/load.hpp"

namespace arcsmith {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

constexpr const char* kHazardThings =
    "Object stone;end;Object spark;type 101;end;Object stick;type 3;end;"
    "Object baton;type 3;randomitems sparks;end;Object box;randomitems boxed;end";

// What the odds, a single roll and the check all say against the list "t". Empty if nothing.
std::string objection_to(const std::string& lists, const std::string& artifacts = "",
                         int difficulty = 5) {
  const LootFixture content(kHazardThings, lists, artifacts);
  const Result<LootOdds> odds = LootCalculator(*content.tree).odds(list_case("t", difficulty));
  std::string said = odds ? "" : odds.error().message;
  EXPECT_EQ(content.error(list_case("t", difficulty, 1)), odds ? "no error" : said);
  std::vector<std::string> checked;
  for (const LootHazard& hazard : loot_objections(*content.tree))
    checked.push_back(hazard.error(*content.tree).message);
  EXPECT_THAT(checked, odds ? testing::Matcher<const std::vector<std::string>&>(IsEmpty())
                            : testing::Contains(said));
  return said;
}

const std::string kSeldom =
    "treasure t;arch stone;more;list u;chance 1;end;treasure u;list v;chance 1;end;";

TEST(LootHazards, ARodWithoutASpellIsFoundHoweverRare) {
  EXPECT_THAT(objection_to(kSeldom + "treasure v;arch stick;chance 1;end"),
              HasSubstr("the rod 'stick'"));
  EXPECT_EQ(objection_to(kSeldom + "treasure v;arch stick;chance 0;end"), "");
  const std::string baton = kSeldom + "treasure v;arch baton;end;treasure sparks;arch spark;";
  EXPECT_THAT(objection_to(baton + "chance 99;end"), HasSubstr("the rod 'baton'"));
  EXPECT_EQ(objection_to(baton + "chance 99;no;arch spark;end;end"), "");
  EXPECT_THAT(objection_to("treasure t;list v;magic 40;end;treasure v;arch stick;end", "", 40),
              HasSubstr("the rod"));
}

TEST(LootHazards, ARodLosesItsSpellBehindAGateThatIsShut) {
  const std::string rest =
      "end;treasure v;arch baton;end;treasureone sparks;list w;end;treasure w;arch spark;end";
  EXPECT_EQ(objection_to("treasure t;list v;" + rest), "");
  EXPECT_THAT(objection_to("treasure t;list v;list_magic_adjustment -6;" + rest),
              HasSubstr("the rod"));
  EXPECT_EQ(objection_to("treasure t;list v;list_magic_adjustment -6;magic 6;" + rest, "", 6), "");
}

TEST(LootHazards, ARodIsSavedOnlyByArtifactsThatAllFit) {
  const std::string lists = "treasure t;arch stick;end";
  const std::string fitting = "Allowed all;chance 9000;Object Gales;type 3;end;";
  EXPECT_EQ(objection_to(lists, fitting), "");
  for (const char* other : {"Allowed baton;chance 1;Object Hail;type 3;end",
                            "Allowed all;chance 1;Object NONE;type 3;end",
                            "Allowed all;chance 1;difficulty 6;Object Hail;type 3;end"})
    EXPECT_THAT(objection_to(lists, fitting + other), HasSubstr("the rod")) << other;
}

TEST(LootHazards, ARunawayIsFoundHoweverRare) {
  EXPECT_THAT(objection_to(kSeldom + "treasure v;list v;chance 60;more;list v;chance 60;end"),
              HasSubstr("enters itself"));
  EXPECT_EQ(objection_to(kSeldom + "treasure v;list v;chance 40;more;list v;chance 40;end"), "");
  const std::string boxes = kSeldom + "treasure v;arch box;chance 1;end;treasure boxed;arch box;";
  EXPECT_THAT(objection_to(boxes + "end"), HasSubstr("contains itself"));
  EXPECT_THAT(objection_to(boxes + "chance 60;more;arch box;chance 60;end"),
              HasSubstr("contains itself"));
  EXPECT_EQ(objection_to(boxes + "chance 60;end"), "");
}

TEST(LootHazards, ListsThatDoubleWithoutACycleAreFound) {
  std::string lists = kSeldom + "treasure v;list n0;end;treasure n20;arch stone;end";
  for (int i = 0; i < 20; ++i) {
    lists += fmt::format(";treasure n{0};list n{1};more;list n{1};end", i, i + 1);
  }
  EXPECT_THAT(objection_to(lists), HasSubstr("stalls the server"));
}

TEST(LootHazards, TheStockContentHasNone) {
  SKIP_WITHOUT_REAL_CONTENT();
  const SnapshotPtr tree = *load_snapshot(*make_system_disk(), {{real_content("arch-2026")}});
  EXPECT_THAT(loot_objections(*tree), IsEmpty());
}

TEST(LootHazards, SumsThatTheServerCannotUseAreFound) {
  std::string heavy = "treasureone t;";
  for (int i = 0; i < 128; ++i) heavy += "arch stone;chance 255;more;";
  EXPECT_EQ(objection_to(heavy + "arch stone;chance 127;end"), "");
  EXPECT_THAT(objection_to(heavy + "arch stone;chance 128;end"), HasSubstr("more than 32767"));
  EXPECT_THAT(
      objection_to("treasure t;arch spark;end", "Allowed all;chance 0;Object Dull;type 101;end"),
      HasSubstr("add up to 0"));
}

}  // namespace
}  // namespace arcsmith
