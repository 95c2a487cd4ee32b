#include "game/loot/loot_sample.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace arcsmith {
namespace {

constexpr double kDeviationsFor95 = 1.959964;

}  // namespace

Estimate Moments::mean(int64_t rolls) const {
  const auto count = static_cast<double>(rolls);
  const double mean = sum / count;
  const double variance = std::max(squares / count - mean * mean, 0.0);
  return {mean, kDeviationsFor95 * std::sqrt(variance / count)};
}

Estimate share_of(int64_t hits, int64_t tries) {
  // The width of the interval of Agresti and Coull.
  const double widened = static_cast<double>(tries) + 4;
  const double centre = (static_cast<double>(hits) + 2) / widened;
  return {static_cast<double>(hits) / static_cast<double>(tries),
          kDeviationsFor95 * std::sqrt(centre * (1 - centre) / widened)};
}

void sort_by_chance(std::vector<DropRow>& rows) {
  // As floats, so that chances that differ only by rounding go by name.
  std::ranges::sort(rows, [](const DropRow& a, const DropRow& b) {
    const auto first = static_cast<float>(a.chance.value);
    const auto second = static_cast<float>(b.chance.value);
    return std::tie(second, a.archetype) < std::tie(first, b.archetype);
  });
}

}  // namespace arcsmith
