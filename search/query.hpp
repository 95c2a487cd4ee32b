#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "search/catalog.hpp"

namespace arcsmith {

// What some terms need beyond the row that they test. A term whose need is not met is refused.
struct QueryScope {
  const Snapshot* tree = nullptr;    // For drops: and layer:. It must outlive the query.
  std::span<const CatalogRow> rows;  // For keys that the server does not know.
  std::function<bool(const CatalogRow&)> is_modified;
  bool is_of_placed = false;  // The rows are objects in maps, and come later.
};

// A search over a catalog; docs/search.md has its terms.
class Query {
 public:
  struct Hit {
    const CatalogRow* row = nullptr;
    int rank = 0;                 // Lower is a better match.
    std::vector<size_t> letters;  // The offsets in the row's name that the words matched.
  };

  static Result<Query> parse(std::string_view text, const QueryScope& scope = {});

  bool has_words() const { return has_words_; }
  bool holds(const CatalogRow& row) const;
  // The best matches first, and otherwise in the catalog's order.
  std::vector<Hit> run(std::span<const CatalogRow> catalog) const;
  std::vector<const CatalogRow*> rows_of(std::span<const CatalogRow> catalog) const;

 private:
  // It adds to the hit's rank and letters.
  using Match = std::function<bool(Hit&)>;
  class Parser;

  Match matches_ = [](Hit&) { return true; };
  bool has_words_ = false;
};

// Help with typing a search. The scope must have its tree and rows.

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
