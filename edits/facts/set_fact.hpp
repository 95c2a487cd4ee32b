#pragma once

#include <span>
#include <string_view>

#include "search/catalog.hpp"
#include "workspace/change.hpp"

namespace arcsmith {

// Sets a line of a map's header, a quest or a formula. On a number, what is typed may be a
// calculation. No value removes the line.
Result<Change> set_fact(const Snapshot& tree, const CatalogRow& row, std::string_view key,
                        std::string_view typed);

// One change for all the rows, or a refusal that names the first that does not take the value.
Result<Change> set_facts(const Snapshot& tree, std::span<const CatalogRow* const> rows,
                         std::string_view key, std::string_view typed);

}  // namespace arcsmith
