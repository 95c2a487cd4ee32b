#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "search/query.hpp"

// Help with typing a search. The scope must have its tree and rows.
namespace arcsmith {

struct QuerySuggestion {
  std::string word;    // A key with its relation, or a value.
  std::string detail;  // The key's label, or how many rows have the value.
  std::string query;   // The whole search with the word in it.
};

struct QueryCompletions {
  std::vector<QuerySuggestion> suggestions;  // The best first.
  bool are_values = false;
};

// Ways to finish the last term. None once it is whole.
QueryCompletions complete_query(std::string_view text, const QueryScope& scope);

// What was probably meant by the first term that is refused, or that no row matches.
std::optional<QuerySuggestion> correct_query(std::string_view text, const QueryScope& scope);

}  // namespace arcsmith
