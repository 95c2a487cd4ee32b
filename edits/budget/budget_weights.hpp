#pragma once

#include <span>
#include <vector>

// The arithmetic of a budget, which knows no content.
namespace arcsmith {

inline constexpr int kMostEntryWeight = 255;
inline constexpr int kMostListWeight = 32767;

struct WeighedBand {
  double share = 0;            // Of all rolls. The shares add up to 1.
  std::vector<double> values;  // Rising, and never empty.
};

// The least and the greatest mean that weights within the bands can give.
double least_mean(std::span<const WeighedBand> bands);
double greatest_mean(std::span<const WeighedBand> bands);

// By band and item. Each band keeps its share, and its items are as nearly equal as the mean lets
// them be. The weights add up to at most kMostListWeight, and are kept within kMostEntryWeight
// unless the shares or the mean need finer steps.
using BandWeights = std::vector<std::vector<int>>;
BandWeights fit_weights(std::span<const WeighedBand> bands, double mean);

double mean_of_weights(std::span<const WeighedBand> bands, const BandWeights& weights);

}  // namespace arcsmith
