#pragma once

#include <span>

#include "budget.hpp"
#include "catalog.hpp"

namespace arcsmith {

// A budget to start from: the gems among the archetypes, for about what they are worth on average.
Budget example_budget(std::span<const CatalogRow> archetypes);

}  // namespace arcsmith
