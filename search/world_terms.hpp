#pragma once

#include <functional>
#include <optional>

#include "search/query.hpp"
#include "search/query_terms.hpp"

// The terms of a search of maps, of the objects in them, of quests or of formulae.
namespace arcsmith {

using RowTest = std::function<bool(const CatalogRow&)>;

// Nothing if the term has no special meaning on these rows.
std::optional<Result<RowTest>> world_test(const QueryTerm& term, const QueryScope& scope);

}  // namespace arcsmith
