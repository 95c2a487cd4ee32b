#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"

// The syntax of a search.
namespace arcsmith {

// The keys of terms that test something other than a field.
inline constexpr std::array<std::string_view, 7> kQueryWords = {"drops", "has",  "in",   "is",
                                                                "layer", "menu", "named"};
inline constexpr std::string_view kModifiedState = "modified";

// "-level>=3", a word, which has only a value, or what joins such terms.
struct QueryTerm {
  enum class Is : uint8_t { test, opening, closing, either, both, negation };

  bool negated = false;  // Of a test or an opening bracket.
  std::string key;
  std::string relation;
  std::string value;
  size_t begin = 0;  // In the query's text.
  size_t end = 0;
  Is is = Is::test;

  bool is_word() const { return relation.empty(); }
  // Of a test, with the quotes that its value needs.
  std::string text() const;
};

// Split at white space outside double quotes. Inside them, two quotes stand for one. A bracket is
// text in quotes, and where a term has both of a pair. So is "or", "and" or "not" in quotes or
// alone.
std::vector<QueryTerm> query_tokens(std::string_view text);
// The tests among them.
std::vector<QueryTerm> query_terms(std::string_view text);

// Whether each bracket has its partner.
Result<> check_brackets(std::span<const QueryTerm> tokens);

// The search for what passes both the tests and `text`, which may be half typed.
std::string narrowed_query(std::span<const QueryTerm> tests, std::string_view text);

// Quotes the brackets in a recipe's query that groups nothing, as older recipes mean them as text.
std::string query_of_recipe(std::string_view text);

// Whether a number passes a term's relation.
bool compares(double has, std::string_view relation, double wanted);

}  // namespace arcsmith
