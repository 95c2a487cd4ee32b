#include "editor/shared/rows/browser_listing.hpp"

#include <algorithm>
#include <unordered_map>

#include "base/text.hpp"
#include "search/catalog.hpp"
#include "search/query_terms.hpp"

namespace arcsmith {
namespace {

void add_browser_lines(BrowserListing& listing, size_t first, size_t per_line) {
  for (; first < listing.hits.size(); first += per_line)
    listing.lines.push_back({std::nullopt, first, std::min(per_line, listing.hits.size() - first)});
}

// Each shadowed definition follows the one that wins.
std::vector<Query::Hit> with_shadowed(std::vector<Query::Hit> hits,
                                      std::vector<Query::Hit> shadowed) {
  if (shadowed.empty()) return hits;
  const auto order = [](const Query::Hit& hit) { return std::pair(hit.rank, hit.row->name); };
  std::ranges::stable_sort(shadowed, {}, order);
  std::vector<Query::Hit> all;
  all.reserve(hits.size() + shadowed.size());
  std::ranges::merge(hits, shadowed, std::back_inserter(all), {}, order, order);
  return all;
}

void group_browser_rows(BrowserListing& listing, const std::vector<Query::Hit>& hits,
                        const BrowserSearch& search, FacetReader reader, size_t per_line) {
  std::unordered_map<std::string_view, std::vector<const CatalogRow*>> members;
  for (const Query::Hit& hit : hits) {
    for (const std::string_view group : reader.values_of(*hit.row))
      members[group].push_back(hit.row);
  }
  std::vector<std::string_view> names;
  names.reserve(members.size());
  for (const auto& group : members) names.push_back(group.first);
  std::ranges::sort(names);
  for (const std::string_view name : names) {
    listing.lines.push_back({listing.groups.size()});
    listing.groups.push_back(
        {std::string(name), std::ssize(members[name]), search.folded.contains(name)});
    if (listing.groups.back().folded) continue;
    const size_t first = listing.hits.size();
    for (const CatalogRow* row : members[name]) listing.hits.push_back({row});
    add_browser_lines(listing, first, per_line);
  }
}

}  // namespace

std::string BrowserSearch::query() const {
  std::vector<QueryTerm> tests;
  for (const Facet facet : kFacets) {
    const std::string& value = filters.at(static_cast<size_t>(facet));
    if (!value.empty())
      tests.push_back({.key = std::string(facet_key(facet)), .relation = ":", .value = value});
  }
  return narrowed_query(tests, text);
}

Json BrowserSearch::json() const {
  Json state = Json::object().set("kind", searched_noun(kind)).set("search", text);
  for (const Facet facet : kFacets)
    state.set(facet_name(facet), filters.at(static_cast<size_t>(facet)));
  state.set("group", grouping ? facet_name(*grouping) : "none")
      .set("folded", Json::array_of({folded.begin(), folded.end()}))
      .set("view", as_grid ? "grid" : "rows");
  return state;
}

BrowserSearch BrowserSearch::from_json(const Json& json) {
  const auto text_of = [&](std::string_view key) { return json.get(key).text().value_or(""); };
  BrowserSearch search{.kind = searched_kind(text_of("kind")),
                       .text = text_of("search"),
                       .as_grid = text_of("view") == "grid"};
  if (text_of("group") == "none") search.grouping.reset();
  for (const Facet facet : kFacets) {
    search.filter(facet) = text_of(facet_name(facet));
    if (text_of("group") == facet_name(facet)) search.grouping = facet;
  }
  for (const Json& group : json.get("folded").elements()) {
    if (const std::optional<std::string> name = group.text()) search.folded.insert(*name);
  }
  return search;
}

BrowserListing list_browser_rows(const BrowserSearch& search, const QueryScope& scope,
                                 std::span<const CatalogRow> shadowed, size_t per_line) {
  BrowserListing listing;
  if (const Result<Query> query = Query::parse(search.query(), scope)) {
    std::vector<Query::Hit> hits = query->run(scope.rows);
    listing.matches = std::ssize(hits);
    hits = with_shadowed(std::move(hits), query->run(shadowed));
    if (search.grouping && !query->has_words()) {
      group_browser_rows(listing, hits, search, {*scope.tree, *search.grouping}, per_line);
    } else {
      listing.hits = std::move(hits);
      add_browser_lines(listing, 0, per_line);
    }
  }
  if (listing.lines.empty())
    listing.no_match = explain_no_match(search.text, scope, searched_noun(search.kind));
  return listing;
}

bool listing_outlives_edit(const BrowserSearch& search, const Snapshot& before,
                           const QueryScope& scope, std::span<const CatalogRow> shadowed) {
  const std::string text = search.query();
  const auto reads_other_records = [](const QueryTerm& term) {
    return equal_ignoring_case(term.key, "drops") ||
           contains_ignoring_case(term.value, kModifiedState);
  };
  if (search.kind != Kind::archetype || std::ranges::any_of(query_terms(text), reads_other_records))
    return false;
  const auto replaced = archetypes_after_values(before, *scope.tree);
  const Result<Query> query = Query::parse(text, scope);
  if (!replaced || !query) return false;
  const auto where_it_shows = [&](const Snapshot& tree, const NamedRecord& archetype) {
    const CatalogRow row = catalog_row(tree, Kind::archetype, archetype);
    std::vector<std::string> where;
    for (const Query::Hit& hit : query->run({&row, 1}))
      where.push_back(std::to_string(static_cast<int>(hit.rank)));
    FacetReader reader(tree, search.grouping.value_or(Facet::folder));
    for (const std::string_view group : reader.values_of(row)) where.emplace_back(group);
    return where;
  };
  return std::ranges::none_of(*replaced, [&](const ReplacedArchetype& each) {
    return std::ranges::count(shadowed, each.was.record, &CatalogRow::record) > 0 ||
           (each.differs() &&
            where_it_shows(before, each.was) != where_it_shows(*scope.tree, each.is));
  });
}

}  // namespace arcsmith
