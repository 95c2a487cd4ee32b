#include "editor/shared/rows/browser_listing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <climits>
#include <map>
#include <unordered_map>

#include "base/text.hpp"
#include "editor/context/look.hpp"
#include "editor/widgets/controls.hpp"
#include "report/words/figures.hpp"
#include "search/catalog.hpp"
#include "search/query_terms.hpp"

namespace arcsmith {
namespace {

constexpr char kFoldOfSearch = '\n';  // Between the search and the group in the key of a fold.

std::vector<Facet> facets_that_tell_apart(const Snapshot& tree, std::optional<Kind> kind,
                                          std::span<const CatalogRow> catalog) {
  std::vector<Facet> facets{Facet::folder};
  if (kind == Kind::archetype || kind == Kind::artifact || kind == Kind::list)
    facets.push_back(Facet::type);
  if (std::ranges::count(tree.layers(), false, &Layer::holds_maps) > 1)
    facets.push_back(Facet::layer);
  if (has_own_key(catalog, "editable")) facets.push_back(Facet::menu);
  return facets;
}

// What each choice would leave, with the search and the other filters as they are.
RowCounts counts_for_filter(const QueryScope& scope, BrowserSearch search, Facet facet) {
  search.filter(facet).clear();
  const Result<Query> query = Query::parse(search.query(), scope);
  return count_facet(*scope.tree, facet, (query ? *query : Query()).rows_of(scope.rows));
}

void add_browser_lines(BrowserListing& listing, size_t first, size_t per_line, int depth = 0) {
  for (; first < listing.hits.size(); first += per_line)
    listing.lines.push_back(
        {std::nullopt, first, std::min(per_line, listing.hits.size() - first), depth});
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
  const bool nests = search.grouping == Facet::folder;
  // By their pieces, so that each folder comes just before those inside it.
  std::map<std::vector<std::string_view>, BrowserListing::Group> groups;
  for (const auto& [whole, rows] : members) {
    std::string_view name = whole;
    do {
      std::vector<std::string_view> pieces = nests ? split(name, '/') : std::vector{name};
      BrowserListing::Group& group = groups[pieces];
      group = {std::string(name), group.count + std::ssize(rows),
               search.folded.contains(search.fold_key(name)),
               std::max(static_cast<int>(pieces.size()) - 1, 0)};
      name = nests ? folder_of(name) : "";
    } while (!name.empty());
  }
  int deepest_shown = INT_MAX;
  for (const auto& [pieces, group] : groups) {
    listing.groups.push_back(group);
    if (group.depth > deepest_shown) continue;
    listing.lines.push_back({listing.groups.size() - 1, 0, 0, group.depth});
    deepest_shown = group.folded ? group.depth : INT_MAX;
    const auto own = members.find(group.name);
    if (group.folded || own == members.end()) continue;
    const size_t first = listing.hits.size();
    for (const CatalogRow* row : own->second) listing.hits.push_back({row});
    add_browser_lines(listing, first, per_line, group.depth);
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

std::string BrowserSearch::fold_key(std::string_view group) const {
  const bool is_whole = text.empty() && std::ranges::all_of(filters, [](const std::string& each) {
                          return each.empty();
                        });
  return is_whole ? std::string(group) : fmt::format("{}{}{}", query(), kFoldOfSearch, group);
}

Json BrowserSearch::json() const {
  Json state = Json::object().set("kind", searched_noun(kind)).set("search", text);
  for (const Facet facet : kFacets)
    state.set(facet_name(facet), filters.at(static_cast<size_t>(facet)));
  std::vector<std::string> lasting(folded.begin(), folded.end());
  std::erase_if(
      lasting, [](const std::string& key) { return key.find(kFoldOfSearch) != std::string::npos; });
  state.set("group", grouping ? facet_name(*grouping) : "none")
      .set("folded", Json::array_of(lasting))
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

bool draw_kind_choice(const char* id, std::optional<Kind>& kind, float width) {
  const auto heading = [](std::optional<Kind> each) { return capitalised(searched_plural(each)); };
  if (!begin_drop_down(id, heading(kind), width)) return false;
  const std::optional<Kind> before = kind;
  for (const std::optional<Kind> other : kSearchedKinds) {
    if (choice_row(heading(other), other == before)) kind = other;
  }
  ImGui::EndCombo();
  return kind != before;
}

const std::vector<Facet>& BrowserFilters::offered(Ui& ui, const BrowserSearch& search,
                                                  std::span<const CatalogRow> catalog) {
  // Not after each keystroke, which leaves the catalog where it is.
  return offered_.get(ui.workspace().saved(), {search.kind, catalog.data()},
                      [&] { return facets_that_tell_apart(ui.tree(), search.kind, catalog); });
}

void BrowserFilters::draw_filter(Ui& ui, BrowserSearch& search, std::span<const CatalogRow> catalog,
                                 Facet facet, float width) {
  std::string& chosen = search.filter(facet);
  const std::string any = fmt::format("Any {}", facet_name(facet));
  const std::string id = fmt::format("##{} filter", capitalised(facet_name(facet)));
  if (!begin_drop_down(id.c_str(), chosen.empty() ? any : chosen, width,
                       chosen.empty() ? colours().dim : colours().accent))
    return;
  if (ImGui::IsWindowAppearing())
    counts_ = counts_for_filter(query_scope(ui, catalog), search, facet);
  if (choice_row(any, chosen.empty())) chosen.clear();
  for (const auto& [name, rows] : counts_) {
    if (choice_row(name, name == chosen, with_thousands(rows))) chosen = name;
  }
  ImGui::EndCombo();
}

void BrowserFilters::draw(Ui& ui, BrowserSearch& search, std::span<const CatalogRow> catalog) {
  std::vector<Facet> facets = offered(ui, search, catalog);
  for (const Facet facet : kFacets) {
    if (!search.filter(facet).empty() && std::ranges::count(facets, facet) == 0)
      facets.push_back(facet);
  }
  const float whole = ImGui::GetContentRegionAvail().x;
  const float half = (whole - px(4)) / 2;
  std::optional<Kind> kind = search.kind;
  const bool switched = draw_kind_choice("##Kind filter", kind, half);
  for (size_t place = 0; place < facets.size(); ++place) {
    const bool is_second = place % 2 == 0;
    if (is_second) ImGui::SameLine(0, px(4));
    draw_filter(ui, search, catalog, facets[place],
                is_second || place + 1 < facets.size() ? half : whole);
  }
  if (switched) search = {.kind = kind, .text = search.text, .as_grid = search.as_grid};
}

void BrowserFilters::draw_grouping(Ui& ui, BrowserSearch& search,
                                   std::span<const CatalogRow> catalog) {
  const std::optional<Facet> before = search.grouping;
  for (const Facet facet : offered(ui, search, catalog)) {
    if (choice_row(fmt::format("Group by {}", facet_name(facet)), before == facet))
      search.grouping = facet;
  }
  if (choice_row("No groups", !before)) search.grouping.reset();
  if (search.grouping != before) search.folded.clear();
}

}  // namespace arcsmith
