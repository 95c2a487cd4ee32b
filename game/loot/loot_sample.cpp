#include "loot_sample.hpp"

#include <algorithm>
#include <cmath>

namespace arcsmith {

Estimate Moments::mean(int64_t rolls) const {
  constexpr double kDeviationsFor95 = 1.959964;
  const auto count = static_cast<double>(rolls);
  const double mean = sum / count;
  const double variance = std::max(squares / count - mean * mean, 0.0);
  return {mean, kDeviationsFor95 * std::sqrt(variance / count)};
}

}  // namespace arcsmith
