#pragma once

#include <optional>
#include <span>
#include <string>

#include "query.hpp"

namespace arcsmith {

// The drop-downs of the Browser.
struct BrowserFilters {
  std::optional<Kind> kind = Kind::archetype;  // Nothing for files.
  std::string folder;
  std::string type;
  std::optional<int64_t> menu;

  bool operator==(const BrowserFilters&) const = default;
  bool narrow() const { return !folder.empty() || !type.empty() || menu; }
  void add_to(Query& query) const;
  // `catalog` is that of `kind`.
  void draw(std::span<const CatalogRow> catalog, bool offers_menus);
};

// "archetype", or "file" for no kind.
std::string_view browsed_noun(std::optional<Kind> kind);

}  // namespace arcsmith
