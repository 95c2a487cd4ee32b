#include "search/query.hpp"

#include <gmock/gmock.h>

#include "base/text.hpp"
#include "tests/support/fixture.hpp"

namespace arcsmith {
namespace {

std::string names_matching(std::string_view text) {
  const SnapshotPtr tree =
      Fixture{
          {"pond/a.arc",
           "Object eel\nmonster 1\nlevel 3\nattacktype 9\neditable 4097\nend\n"
           "Object eel_trap\nname wicker basket\neditable 0\nend\nMore\nObject eel_trap_2\nend\n"},
          {"pond/deep/b.arc",
           "Object great_eel\nmonster 1\nlevel 12\nspeed 0.15\nlore\nOld.\nendlore\nend\n"},
          {"ponds.arc",
           "Object steel\ntype 73\neditor_folder metal\nend\nObject eyelet\neditable 4096\nend\n"},
      }
          .load();
  const Result<Query> query = Query::parse(text);
  if (!query) return query.error().message;
  const std::vector<CatalogRow> catalog = catalog_of(*tree, Kind::archetype);
  std::vector<std::string> names;
  for (const Query::Hit& hit : query->run(catalog)) names.emplace_back(hit.row->name);
  return join(names, " ");
}

TEST(Query, RanksExactThenPrefixThenWordStartThenInsideThenScattered) {
  EXPECT_EQ(names_matching("EEL"), "eel eel_trap great_eel steel eyelet");
  EXPECT_EQ(names_matching("basket"), "eel_trap");
  EXPECT_EQ(names_matching("eel -trap -great"), "eel steel eyelet");
}

TEST(Query, AnArchetypeWithoutEditableIsInTheFirstMenu) {
  EXPECT_EQ(names_matching("menu:4096"), "eel eyelet");
  EXPECT_EQ(names_matching("menu:artifacts"), "eel eyelet");
  EXPECT_EQ(names_matching("menu:1"), "eel great_eel steel");
  EXPECT_EQ(names_matching("menu:0"), "eel_trap");
}

TEST(Query, TestsFields) {
  EXPECT_EQ(names_matching("type=monster level<=3"), "eel");
  EXPECT_EQ(names_matching("level!=0 level>3"), "great_eel");
  EXPECT_EQ(names_matching("type=inorganic"), "steel");
  EXPECT_EQ(names_matching("attacktype:electricity"), "eel");
  EXPECT_EQ(names_matching("speed=0.15 has:lore"), "great_eel");
  EXPECT_EQ(names_matching("name~\"r bas\""), "eel_trap");
  EXPECT_EQ(names_matching("in:pond -in:pond/deep"), "eel eel_trap");
  EXPECT_EQ(names_matching("in:metal"), "steel");
}

TEST(Query, TakesOrAndBrackets) {
  EXPECT_EQ(names_matching("level=3 or level=12"), "eel great_eel");
  EXPECT_EQ(names_matching("type=73 OR monster=1 level>3"), "great_eel steel");
  EXPECT_EQ(names_matching("(type=73 or monster=1) and level<4"), "eel steel");
  EXPECT_EQ(names_matching("-(type=73 or (monster=1 level=3))"), "eel_trap eyelet great_eel");
  EXPECT_EQ(names_matching("not (eel or type=73)"), "eyelet");
  EXPECT_EQ(names_matching("great or steel"), "steel great_eel");
}

TEST(Query, BracketsAndJoiningWordsCanBeText) {
  EXPECT_EQ(names_matching("or"), "");
  EXPECT_EQ(names_matching("type=73 -\"or\" -name~\")\" -name~a(b)"), "steel");
}

TEST(Query, ExplainsWhatIsMissing) {
  using testing::StartsWith;
  EXPECT_THAT(names_matching("(level=3 or level=4"), StartsWith("a bracket '(' is never closed"));
  EXPECT_THAT(names_matching("race=eel)"), StartsWith("a bracket ')' has no '('"));
  EXPECT_THAT(names_matching("level=3 or"), StartsWith("'or' needs a term after it"));
  EXPECT_THAT(names_matching("(or level=3)"), StartsWith("'or' needs a term before it"));
  EXPECT_EQ(names_matching("eel ()"), "the brackets '()' hold no term");
  EXPECT_EQ(names_matching(std::string(9999, '(')), "the brackets are nested too deeply");
  EXPECT_THAT(names_matching("level >= 3"), StartsWith("'>=' needs a key before it"));
}

TEST(Query, RefusesAKeyThatNothingHolds) {
  EXPECT_THAT(names_matching("level=1 or levl=2"), testing::EndsWith("did you mean 'level'?"));
  EXPECT_THAT(names_matching("armour<5"), testing::EndsWith("did you mean 'resist_physical'?"));
  Fixture tree{{"a.arc", "Object bog\nslow_move 2\narmour 1\nend\n"},
               {"a.trs", "treasure t\narch bog\nend\n"}};
  EXPECT_THAT(tree.run("find armour<5 has:slow_move").out, testing::HasSubstr("bog"));
  EXPECT_EQ(tree.run("find slow_move=2").status, 2);
  EXPECT_EQ(tree.run("find --kind list level<5").status, 2);
}

TEST(Query, ARecipeTakesGroupsAndKeepsBracketsThatAreText) {
  Fixture tree{{"a.arc", "Object a\nname :)\nend\nObject b\nname b\nend\nObject c\nend\n"},
               {"/r.recipe",
                "arcsmith recipe 1\nset hp 1 where name~) -(b)\nset sp 2 where (named:a or "
                "named:b) -(hp=1)\n"}};
  EXPECT_EQ(tree.run("migrate --recipe /r.recipe --write").status, 0);
  EXPECT_EQ(tree.on_disk("a.arc"),
            "Object a\nname :)\nhp 1\nend\nObject b\nname b\nsp 2\nend\nObject c\nend\n");
}

TEST(Catalog, FollowsAnEditOfAnotherFile) {
  const SnapshotPtr before = Fixture{{"a.arc", "Object eel\nanimation swim\nend\n"},
                                     {"a.face", "animation swim\nold.111\nmina\n"}}
                                 .load();
  const Record swim = before->find(Kind::animation, "swim");
  const SnapshotPtr after =
      *apply_change(before, Change().replace(*swim.file, swim.animation().frames[0], "new.111"));
  EXPECT_EQ(
      updated_catalog(*after, Kind::archetype, *before, catalog_of(*before, Kind::archetype))[0]
          .face,
      "new.111");
}

TEST(Query, SaysWhatIsWrong) {
  EXPECT_EQ(names_matching("levl>3"), "no field is named 'levl'; did you mean 'level'?");
  EXPECT_EQ(names_matching("level>"), "'level>' needs a value after it");
  EXPECT_THAT(names_matching("attacktype:fyre"), testing::HasSubstr("did you mean 'fire'?"));
}

}  // namespace
}  // namespace arcsmith
