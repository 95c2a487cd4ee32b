#include "search/placed_search.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "base/text.hpp"
#include "game/loot/map_case.hpp"
#include "search/query_terms.hpp"
#include "world/maps/address.hpp"
#include "world/objects/load_object.hpp"

namespace arcsmith {

namespace {

bool is_term_of_map(const QueryTerm& term) {
  return term.key == "map" || term.key == "in" || term.key == "region" || term.key == "difficulty";
}

bool is_term_of_place(const QueryTerm& term) {
  return is_place_key(to_lower(term.key == "has" ? term.value : term.key));
}

// The tests that all must pass: those outside brackets, if no "or" stands there.
std::vector<QueryTerm> needed_tests(const std::vector<QueryTerm>& tokens) {
  using Is = QueryTerm::Is;
  std::vector<QueryTerm> tests;
  int depth = 0;
  Is before = Is::test;
  for (const QueryTerm& token : tokens) {
    if (token.is == Is::opening) ++depth;
    if (token.is == Is::closing) --depth;
    if (depth == 0 && token.is == Is::either) return {};
    if (depth == 0 && token.is == Is::test && before != Is::negation) tests.push_back(token);
    before = token.is;
  }
  return tests;
}

}  // namespace

Result<PlacedSearch> PlacedSearch::parse(const Snapshot& tree, std::string_view text) {
  const QueryScope scope{.tree = &tree, .is_of_placed = true};
  const Result<Query> whole = Query::parse(text, scope);
  if (!whole) return whole.error();
  const std::vector<QueryTerm> tokens = query_tokens(text);
  const auto part = [&](const auto& is_left_out) {
    std::vector<QueryTerm> tests = needed_tests(tokens);
    std::erase_if(tests, is_left_out);
    const Result<Query> query = Query::parse(narrowed_query(tests, ""), scope);
    return query ? *query : Query();
  };
  PlacedSearch search(tree);
  search.whole_ = *whole;
  search.of_maps_ = part(std::not_fn(is_term_of_map));
  search.of_names_ = part([](const QueryTerm& term) { return term.key != "named"; });
  search.of_samples_ =
      std::ranges::any_of(tokens, is_term_of_place) ? part(is_term_of_place) : *whole;
  return search;
}

CatalogRow PlacedSearch::row_of(Record object) const {
  CatalogRow row{object.object_name(), object, load_object(*tree_, object)};
  const MapTile tile = tile_of(*tree_, object);
  row.values.set_number("x", tile.x);
  row.values.set_number("y", tile.y);
  return row;
}

bool PlacedSearch::may_hold(Record sample) {
  if (!of_names_.holds({sample.object_name(), sample})) return false;
  const Object& object = sample.object();
  const auto is_of_place = [&](const Line& line) { return is_line_of_place(*sample.file, line); };
  if (object.role == Role::item || !object.items.empty() ||
      !std::ranges::all_of(object.lines, is_of_place))
    return of_samples_.holds(row_of(sample));
  const auto [plain, is_new] = plain_rows_.try_emplace(sample.object_name());
  if (is_new) plain->second = row_of(sample);
  plain->second.record = sample;
  return of_samples_.holds(plain->second);
}

FoundInMap PlacedSearch::in_map(const File& map) {
  if (!of_maps_.holds({map.game_path(), {&map, 0}})) return {};
  FoundInMap found{map.objects_where([&](const File& samples, int index) {
    return may_hold({&samples, index});
  })};
  std::vector<Record> records;
  for (int index = 0; found.excerpt && index <= last_index(found.excerpt->parsed().objects);
       ++index) {
    CatalogRow row = row_of({found.excerpt.get(), index});
    if (!whole_.holds(row)) continue;
    row.folder = folder_of(map.path());
    records.push_back(row.record);
    found.rows.push_back(std::move(row));
  }
  std::vector<std::string> addresses = addresses_of(*tree_, records);
  for (size_t i = 0; i < addresses.size(); ++i) found.rows[i].address = std::move(addresses[i]);
  return found;
}

}  // namespace arcsmith
