#include <gmock/gmock.h>

#include "base/text.hpp"
#include "search/catalog.hpp"
#include "search/query.hpp"
#include "search/query_terms.hpp"
#include "tests/support/fixture.hpp"

namespace arcsmith {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class SearchTest : public testing::Test {
 protected:
  std::string found(std::string_view text, Kind kind = Kind::archetype) const {
    const WholeCatalog whole(*tree, kind);
    const std::vector<CatalogRow>& rows = whole.rows();
    const Result<Query> query = Query::parse(text, {tree.get(), rows});
    if (!query) return query.error().message;
    std::vector<std::string> names;
    for (const CatalogRow* row : query->rows_of(rows)) names.emplace_back(row->name);
    return join(names, " ");
  }

  std::vector<std::string> completed(std::string_view text) const {
    std::vector<std::string> queries;
    for (const QuerySuggestion& each : complete_query(text, {tree.get(), catalog}).suggestions)
      queries.push_back(each.query);
    return queries;
  }

  std::string corrected(std::string_view text) const {
    const std::optional<QuerySuggestion> meant = correct_query(text, {tree.get(), catalog});
    return meant ? meant->query : "nothing";
  }

  SnapshotPtr tree =
      Fixture{
          {"/stock/pond/a.arc",
           "Object eel\nmonster 1\nrace deep fish\nrandomitems hoard\nmood 3\nend\n"
           "Object pike\nmonster 1\nrace deep fish\nrandomitems scraps\nend\n"
           "Object pearl\ntype 60\nend\nObject bone\nrace dead\nend\n"},
          {"/stock/a.trs",
           "treasure hoard\n  arch bone\n  chance 50\n  no\n    list gems\n  end\nend\n"
           "treasureone gems\n  list hoard\nmore\n  arch pearl\nend\n"
           "treasure scraps\n  arch bone\n  no\n    arch pearl\n  end\nmore\n  list gems\n  chance "
           "0\nend\n"},
          {"/stock/a.face", "face eel.111\nmagicmap blue\nend\nanimation swim\neel.111\nmina\n"},
          {"/stock/eel.base.111.png", "png"},
          {"/stock/pike.base.111.png", "png"},
          {"/stock/pike.clsc.111.png", "png"},
          {"/mine/b.arc", "Object bone\nrace dead\nvalue 1\nend\n"}}
          .load({"/stock", "/mine"});
  std::vector<CatalogRow> catalog = catalog_of(*tree, Kind::archetype);
};

TEST_F(SearchTest, HelpReachesIntoBrackets) {
  EXPECT_THAT(completed("hp=1 or -(leve"), ElementsAre("hp=1 or -(level="));
  EXPECT_THAT(completed("(hp=1 or leve)"), IsEmpty());
  EXPECT_EQ(corrected("(levl=1 or hp=2)"), "(level=1 or hp=2)");
}

TEST_F(SearchTest, AFilterNarrowsEveryAlternative) {
  const std::vector<QueryTerm> filter{{.key = "in", .relation = ":", .value = "old (1)"}};
  EXPECT_EQ(narrowed_query(filter, "hp=1 or name~\"a"), "in:\"old (1)\" (hp=1 or name~\"a\")");
  EXPECT_EQ(narrowed_query(filter, "or"), "in:\"old (1)\" \"or\"");
}

TEST_F(SearchTest, DropsFollowsBranchesAndCyclesButNoEntryThatIsNeverTaken) {
  EXPECT_EQ(found("drops:pearl"), "eel");
  EXPECT_EQ(found("drops:pearl", Kind::list), "gems hoard");
  EXPECT_EQ(found("drops:bone -drops:pearl"), "pike");
  EXPECT_EQ(found("drops:perl"), "no archetype is named 'perl'; did you mean 'pearl'?");
}

TEST_F(SearchTest, TestsLayersNamesAndKeysOfTheContentsOwn) {
  EXPECT_EQ(found("layer:mine"), "bone");
  EXPECT_EQ(found("layer:stok"), "no layer is named 'stok'; did you mean 'stock'?");
  EXPECT_EQ(found("named:pike,eel,ee"), "eel pike");
  EXPECT_EQ(found("is:monster mood>2"), "eel");
  EXPECT_EQ(found("-has:mood is:monster"), "pike");
  EXPECT_EQ(found("is:treasureone", Kind::list), "gems");
  EXPECT_EQ(found("in!=pond"), "write in:pond, or -in:pond for the opposite");
}

TEST_F(SearchTest, AFaceIsListedOnceWhetherItHasABlockOrImages) {
  EXPECT_EQ(found("", Kind::face), "eel.111 pike.111");
  EXPECT_EQ(found("is:animation", Kind::animation), "swim");
  EXPECT_EQ(found("is:face", Kind::face), "eel.111 pike.111");
  EXPECT_EQ(catalog_of(*tree, Kind::animation).at(0).face, "eel.111");
  EXPECT_EQ(shadowed_rows(*tree, Kind::archetype).at(0).record.file->layer(), 0);
}

TEST_F(SearchTest, OnlyTheEditedRecordOfAFileIsModified) {
  const Record pike = tree->find(Kind::archetype, "pike");
  const SnapshotPtr edited =
      *apply_change(tree, Change().replace(*pike.file, pike.object().closing.start(), "hp 3\n"));
  const std::vector<CatalogRow> rows = catalog_of(*edited, Kind::archetype);
  const auto hits =
      Query::parse("is:modified", {edited.get(), rows, UnsavedRows(compare_files(*tree, *edited))})
          ->rows_of(rows);
  ASSERT_EQ(hits.size(), 1);
  EXPECT_EQ(hits[0]->name, "pike");
}

TEST_F(SearchTest, CompletesKeysAndValues) {
  EXPECT_THAT(completed("eel -dro"), testing::Contains("eel -drops:"));
  EXPECT_THAT(completed("attackt"), ElementsAre("attacktype:"));
  EXPECT_THAT(completed("race=de"), ElementsAre("race=\"deep fish\" ", "race=dead "));
  EXPECT_THAT(completed("attacktype:ele"), ElementsAre("attacktype:electricity "));
  EXPECT_THAT(completed("drops:pe"), ElementsAre("drops:pearl "));
  EXPECT_THAT(completed("race=dead"), IsEmpty());
  EXPECT_THAT(completed("level>1"), IsEmpty());
  EXPECT_THAT(completed("rac "), IsEmpty());
}

TEST_F(SearchTest, CorrectsTheTermThatFindsNothing) {
  EXPECT_EQ(corrected("eel levl>3 x"), "eel level>3 x");
  EXPECT_EQ(corrected("monster=1 race=daed"), "monster=1 race=dead");
  EXPECT_EQ(corrected("paerl"), "pearl");
  EXPECT_EQ(corrected("in:pnod"), "in:pond");
  EXPECT_EQ(corrected("level>99"), "nothing");
}

TEST(QueryTerms, AnyValueSurvivesItsQuoting) {
  for (const std::string value : {"plain", "two words", "a \"quoted\" one", "\"", "tab\there"}) {
    const std::vector<QueryTerm> terms = query_terms(QueryTerm{true, "name", "~", value}.text());
    ASSERT_EQ(terms.size(), 1) << value;
    EXPECT_EQ(terms[0].value, value);
    EXPECT_TRUE(terms[0].negated);
  }
}

}  // namespace
}  // namespace arcsmith
