#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

// The syntax of a search.
namespace arcsmith {

// The keys of terms that test something other than a field.
inline constexpr std::array<std::string_view, 7> kQueryWords = {"drops", "has",  "in",   "is",
                                                                "layer", "menu", "named"};
inline constexpr std::string_view kModifiedState = "modified";

// "-level>=3", or a word, which has only a value.
struct QueryTerm {
  bool negated = false;
  std::string key;
  std::string relation;
  std::string value;
  size_t begin = 0;  // In the query's text.
  size_t end = 0;

  bool is_word() const { return relation.empty(); }
  // With the quotes that its value needs.
  std::string text() const;
};

// Split at white space outside double quotes. Inside them, two quotes stand for one.
std::vector<QueryTerm> query_terms(std::string_view text);

}  // namespace arcsmith
