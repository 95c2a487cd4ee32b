#include <algorithm>
#include <utility>

#include "base/closest.hpp"
#include "base/text.hpp"
#include "search/facets.hpp"
#include "search/query.hpp"
#include "search/query_terms.hpp"

namespace arcsmith {
namespace {

constexpr size_t kMostSuggestions = 8;
// A word is far more often the start of a name, whose results must stay in view.
constexpr size_t kMostKeySuggestions = 3;

struct SearchKey {
  std::string_view key;
  std::string_view relation;
  std::string_view label;
};

std::vector<SearchKey> search_keys() {
  constexpr std::array<std::string_view, kQueryWords.size()> kLabels = {
      "Its list can reach", "Has a key",  "Folder", "Type, or modified", "Layer",
      "Editor menu",        "Exact names"};
  std::vector<SearchKey> keys;
  keys.reserve(kQueryWords.size());
  for (size_t i = 0; i < kQueryWords.size(); ++i)
    keys.push_back({kQueryWords.at(i), ":", kLabels.at(i)});
  for (const std::string_view key : schema().keys()) {
    if (const Field* field = schema().find(key))
      keys.push_back({key, field->is_mask() ? ":" : "=", field->label});
  }
  return keys;
}

RowCounts facet_values(Facet facet, const QueryScope& scope) {
  std::vector<const CatalogRow*> rows;
  rows.reserve(scope.rows.size());
  for (const CatalogRow& row : scope.rows) rows.push_back(&row);
  RowCounts values = count_facet(*scope.tree, facet, rows);
  if (facet == Facet::type && scope.is_modified) values.emplace(kModifiedState, 0);
  return values;
}

RowCounts field_values(const Field& field, const QueryScope& scope) {
  RowCounts values;
  if (field.table != nullptr) {
    for (const WordTable::Word& word : field.table->words) values.emplace(word.word, 0);
  }
  if (field.key == "type") values.insert({{"monster", 0}, {"generator", 0}});
  if (field.kind == ValueKind::flag) values = {{"1", 0}, {"0", 0}};
  if (!field.is_text() || field.kind == ValueKind::block) return values;
  for (const CatalogRow& row : scope.rows) {
    if (const std::string_view text = text_in(row, field); !text.empty())
      ++values[std::string(text)];
  }
  return values;
}

// What may follow the term's relation, with the number of rows where that is known.
RowCounts values_for_term(const QueryTerm& term, const QueryScope& scope) {
  for (const Facet facet : kFacets) {
    if (term.key == facet_key(facet)) return facet_values(facet, scope);
  }
  RowCounts values;
  if (term.key == "has") {
    for (const std::string_view key : schema().keys()) values.emplace(key, 0);
  } else if (term.key == "drops") {
    for (const std::string_view name : scope.tree->names(Kind::archetype)) values.emplace(name, 0);
  } else if (term.is_word() || term.key == "named") {
    for (const CatalogRow& row : scope.rows) values.emplace_hint(values.end(), row.name, 0);
  } else if (const Field* field = schema().find(term.key);
             field != nullptr && term.relation != "~") {
    return field_values(*field, scope);
  }
  return values;
}

std::string query_with(std::string_view text, const QueryTerm& term) {
  return std::string(text.substr(0, term.begin)).append(term.text()).append(text.substr(term.end));
}

std::vector<QuerySuggestion> complete_key(std::string_view text, QueryTerm term) {
  const std::string typed = to_lower(std::exchange(term.value, ""));
  std::vector<SearchKey> keys = search_keys();
  std::erase_if(keys, [&](const SearchKey& each) {
    return typed.size() < 2 || !starts_ignoring_case(each.key, typed);
  });
  std::ranges::stable_sort(keys, {}, [](const SearchKey& each) { return each.key.size(); });
  keys.resize(std::min(keys.size(), kMostKeySuggestions));
  std::vector<QuerySuggestion> suggestions;
  for (const SearchKey& each : keys) {
    term.key = each.key;
    term.relation = each.relation;
    suggestions.push_back(
        {term.key + term.relation, std::string(each.label), query_with(text, term)});
  }
  return suggestions;
}

std::vector<QuerySuggestion> complete_value(std::string_view text, QueryTerm term,
                                            const QueryScope& scope) {
  const RowCounts values = values_for_term(term, scope);
  std::vector<std::pair<FuzzyMatch::Rank, const RowCounts::value_type*>> matches;
  for (const auto& value : values) {
    const std::optional<FuzzyMatch> match = fuzzy_match(term.value, value.first);
    if (match && match->rank == FuzzyMatch::Rank::exact) return {};
    if (match && match->rank != FuzzyMatch::Rank::scattered)
      matches.emplace_back(match->rank, &value);
  }
  std::ranges::stable_sort(
      matches, {}, [](const auto& match) { return std::pair(match.first, -match.second->second); });
  matches.resize(std::min(matches.size(), kMostSuggestions));
  std::vector<QuerySuggestion> suggestions;
  for (const auto& [rank, value] : matches) {
    term.value = value->first;
    suggestions.push_back({term.value, value->second > 0 ? std::to_string(value->second) : "",
                           query_with(text, term) + " "});
  }
  return suggestions;
}

std::optional<QuerySuggestion> correct_term(std::string_view text, QueryTerm term,
                                            const QueryScope& scope) {
  std::vector<std::string_view> known;
  for (const SearchKey& each : search_keys()) known.push_back(each.key);
  const bool is_key_known = term.is_word() || schema().find(term.key) != nullptr ||
                            std::ranges::count(known, term.key) > 0 ||
                            has_own_key(scope.rows, term.key);
  const RowCounts values = values_for_term(term, scope);
  if (is_key_known) {
    known.clear();
    for (const auto& value : values) known.emplace_back(value.first);
  }
  std::string& wrong = is_key_known ? term.value : term.key;
  const std::optional<std::string> guess = wrong.empty() ? std::nullopt : best_guess(wrong, known);
  if (!guess || *guess == wrong) return std::nullopt;
  wrong = *guess;
  return QuerySuggestion{*guess, "", query_with(text, term)};
}

}  // namespace

QueryCompletions complete_query(std::string_view text, const QueryScope& scope) {
  const std::vector<QueryTerm> terms = query_terms(text);
  if (terms.empty() || terms.back().end != text.size()) return {};
  if (terms.back().is_word()) return {complete_key(text, terms.back())};
  return {complete_value(text, terms.back(), scope), true};
}

std::optional<QuerySuggestion> correct_query(std::string_view text, const QueryScope& scope) {
  if (!check_brackets(query_tokens(text))) return std::nullopt;
  for (const QueryTerm& term : query_terms(text)) {
    const Result<Query> alone = Query::parse(term.text(), scope);
    if (!alone ||
        std::ranges::none_of(scope.rows, [&](const CatalogRow& row) { return alone->holds(row); }))
      return correct_term(text, term, scope);
  }
  return std::nullopt;
}

}  // namespace arcsmith
