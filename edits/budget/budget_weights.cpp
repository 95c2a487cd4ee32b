#include "edits/budget/budget_weights.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace arcsmith {
namespace {

using BandShares = std::vector<std::vector<double>>;

// Each item's share of all rolls. A lean above 0 favours the dear ones, by a power of their value.
BandShares leaning_shares(std::span<const WeighedBand> bands, double lean) {
  BandShares shares;
  for (const WeighedBand& band : bands) {
    const double favourite = std::log1p(lean > 0 ? band.values.back() : band.values.front());
    std::vector<double>& own = shares.emplace_back();
    for (const double value : band.values)
      own.push_back(std::exp(lean * (std::log1p(value) - favourite)));
    const double sum = std::accumulate(own.begin(), own.end(), 0.0);
    for (double& share : own) share *= band.share / sum;
  }
  return shares;
}

template <typename Weights>
double weighted_mean(std::span<const WeighedBand> bands, const Weights& weights) {
  double sum = 0;
  double total = 0;
  for (size_t band = 0; band < bands.size(); ++band) {
    for (size_t item = 0; item < weights[band].size(); ++item) {
      sum += weights[band][item] * bands[band].values[item];
      total += weights[band][item];
    }
  }
  return sum / total;
}

BandShares shares_for_mean(std::span<const WeighedBand> bands, double mean) {
  constexpr double kSteepestLean = 1e6;
  constexpr int kHalvings = 70;
  double low = -kSteepestLean;
  double high = kSteepestLean;
  for (int halving = 0; halving < kHalvings; ++halving) {
    const double middle = (low + high) / 2;
    (weighted_mean(bands, leaning_shares(bands, middle)) < mean ? low : high) = middle;
  }
  return leaning_shares(bands, low);
}

// The last bits of exp and log differ between platforms, and must not decide a weight.
double without_noise(double weight) { return std::round(weight * 1e6) / 1e6; }

// Whole numbers in proportion that add up to `total`, by the largest remainders.
std::vector<int> apportion(const std::vector<double>& shares, int total) {
  const double sum = std::accumulate(shares.begin(), shares.end(), 0.0);
  std::vector<int> parts;
  std::vector<std::pair<float, size_t>> remainders;
  int left = total;
  for (const double share : shares) {
    const double exact = without_noise(share / sum * total);
    remainders.emplace_back(static_cast<float>(std::floor(exact) - exact), parts.size());
    parts.push_back(static_cast<int>(exact));
    left -= parts.back();
  }
  std::ranges::sort(remainders);
  for (int place = 0; place < left && place < std::ssize(parts); ++place)
    ++parts[remainders[place].second];
  return parts;
}

// Moves one unit of weight within a band, where that brings the sum of values nearest to being
// `lacking` higher. It returns how much higher it is, which is 0 if no move helps.
double move_one_weight(std::span<const WeighedBand> bands, BandWeights& weights, double lacking) {
  double best = 0;
  std::pair<int*, int*> move{};
  for (size_t band = 0; band < bands.size(); ++band) {
    const std::vector<double>& values = bands[band].values;
    std::vector<int>& own = weights[band];
    for (size_t from = 0; from < values.size(); ++from) {
      const size_t above =
          std::ranges::lower_bound(values, values[from] + lacking) - values.begin();
      for (const size_t to : {std::max<size_t>(above, 1) - 1, std::min(above, values.size() - 1)}) {
        const double gain = values[to] - values[from];
        if (own[from] == 0 || own[to] == kMostEntryWeight ||
            std::abs(lacking - gain) >= std::abs(lacking - best))
          continue;
        best = gain;
        move = {&own[from], &own[to]};
      }
    }
  }
  if (move.first == nullptr) return 0;
  --*move.first;
  ++*move.second;
  return best;
}

constexpr double kCloseEnoughMean = 0.001;

BandWeights whole_weights(std::span<const WeighedBand> bands, const BandShares& shares, int total,
                          double mean) {
  constexpr int kMostMoves = 300;
  std::vector<double> band_shares;
  for (const WeighedBand& band : bands) band_shares.push_back(band.share);
  const std::vector<int> totals = apportion(band_shares, total);
  BandWeights weights;
  for (size_t band = 0; band < bands.size(); ++band)
    weights.push_back(apportion(shares[band], totals[band]));
  double lacking = (mean - weighted_mean(bands, weights)) * total;
  for (int moves = 0; moves < kMostMoves && std::abs(lacking) > kCloseEnoughMean * mean * total;
       ++moves) {
    const double gain = move_one_weight(bands, weights, lacking);
    if (gain == 0) break;
    lacking -= gain;
  }
  return weights;
}

bool are_fine_enough(std::span<const WeighedBand> bands, const BandWeights& weights, int total,
                     double mean) {
  constexpr double kCloseEnoughShare = 0.02;
  for (size_t band = 0; band < bands.size(); ++band) {
    const double share = std::accumulate(weights[band].begin(), weights[band].end(), 0.0) / total;
    if (std::abs(share - bands[band].share) > kCloseEnoughShare * bands[band].share) return false;
  }
  return std::abs(weighted_mean(bands, weights) - mean) <= 5 * kCloseEnoughMean * mean;
}

}  // namespace

double least_mean(std::span<const WeighedBand> bands) {
  double mean = 0;
  for (const WeighedBand& band : bands) mean += band.share * band.values.front();
  return mean;
}

double greatest_mean(std::span<const WeighedBand> bands) {
  double mean = 0;
  for (const WeighedBand& band : bands) mean += band.share * band.values.back();
  return mean;
}

double mean_of_weights(std::span<const WeighedBand> bands, const BandWeights& weights) {
  return weighted_mean(bands, weights);
}

BandWeights fit_weights(std::span<const WeighedBand> bands, double mean) {
  mean = std::clamp(mean, least_mean(bands), greatest_mean(bands));
  const BandShares shares = shares_for_mean(bands, mean);
  double largest = 0;
  for (const std::vector<double>& band : shares)
    largest = std::max(largest, std::ranges::max(band));
  // Rounding may add 1 to a band and 1 more to its item.
  auto total = static_cast<int>(
      without_noise(std::min<double>((kMostEntryWeight - 2) / largest, kMostListWeight)));
  for (;; total = std::min(2 * total, kMostListWeight)) {
    BandWeights weights = whole_weights(bands, shares, total, mean);
    if (total == kMostListWeight || are_fine_enough(bands, weights, total, mean)) return weights;
  }
}

}  // namespace arcsmith
