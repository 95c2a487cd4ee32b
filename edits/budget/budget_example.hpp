#pragma once

#include <span>

#include "edits/budget/budget.hpp"
#include "search/catalog.hpp"

namespace arcsmith {

// A budget to start from: the gems among the archetypes, for about what they are worth on average.
Budget example_budget(std::span<const CatalogRow> archetypes);

}  // namespace arcsmith
