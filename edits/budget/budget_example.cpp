#include "edits/budget/budget_example.hpp"

#include "world/objects/object_types.hpp"

namespace arcsmith {

Budget example_budget(std::span<const CatalogRow> archetypes) {
  int64_t sum = 0;
  int64_t gems = 0;
  for (const CatalogRow& row : archetypes) {
    if (row.values.number("type") != object_type::kGem) continue;
    sum += row.values.number("value");
    ++gems;
  }
  const int64_t mean = gems > 0 && sum > gems ? sum / gems : 100;
  return {.items = gems > 0 ? "is:gem" : "value>0", .mean = static_cast<double>(mean)};
}

}  // namespace arcsmith
