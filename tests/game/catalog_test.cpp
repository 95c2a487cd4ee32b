#include "search/catalog.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/support/fixture.hpp"

namespace arcsmith {
namespace {

std::vector<std::string> catalog_in_words(const std::vector<CatalogRow>& rows) {
  std::vector<std::string> words;
  words.reserve(rows.size());
  for (const CatalogRow& row : rows) {
    words.push_back(fmt::format("{} {} {}", row.name, row.values.number("hp"),
                                static_cast<const void*>(&row.record.object())));
  }
  return words;
}

TEST(Catalog, AnUpdatedOneEqualsAFreshOne) {
  Fixture fixture{{"a.arc", "Object ant\nhp 1\nend\nObject bee\nend\n"},
                  {"b.arc", "Object bee\nhp 5\nend\n"}};
  SnapshotPtr tree = fixture.load();
  std::vector<CatalogRow> rows = catalog_of(*tree, Kind::archetype);
  for (const char* text :
       {"Object ant\nhp 2\nend\nObject bee\nhp 3\nend\n",
        "Object ant\nend\nMore\nObject bee\nend\n", "Object ant\nend\nObject cat\nend\n", ""}) {
    const File& file = *tree->file({0, "a.arc"});
    const SnapshotPtr next =
        *apply_change(tree, Change().edit(file, {splice_between(file.bytes(), text)}));
    rows = updated_catalog(*next, Kind::archetype, *tree, std::move(rows));
    tree = next;
    EXPECT_EQ(catalog_in_words(rows), catalog_in_words(catalog_of(*tree, Kind::archetype))) << text;
  }
}

}  // namespace

}  // namespace arcsmith
