#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "catalog.hpp"
#include "result.hpp"

namespace arcsmith {

// A search over a catalog; docs/editor.md has its terms.
class Query {
 public:
  struct Hit {
    const CatalogRow* row = nullptr;
    int rank = 0;                 // Lower is a better match.
    std::vector<size_t> letters;  // The offsets in the row's name that the words matched.
  };

  static Result<Query> parse(std::string_view text);

  // Further terms, as the filters of the Browser add them.
  void only_in(std::string folder);
  void only_of(std::string what_it_is);
  void only_in_menus(int64_t menus);

  bool has_words() const { return !words_.empty(); }
  // The best matches first, and otherwise in the catalog's order.
  std::vector<Hit> run(std::span<const CatalogRow> catalog) const;

 private:
  std::vector<std::string> words_;
  std::vector<std::function<bool(const CatalogRow&)>> tests_;
};

}  // namespace arcsmith
