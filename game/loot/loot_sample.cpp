#include "game/loot/loot_sample.hpp"

#include <cmath>
#include <iterator>
#include <tuple>

namespace arcsmith {
namespace {

constexpr double kDeviationsFor95 = 1.959964;

}  // namespace

void HistogramCounter::merge(const HistogramCounter& other) {
  for (size_t i = 0; i < buckets_.size(); ++i) {
    Bucket& own = buckets_[i];
    const Bucket& theirs = other.buckets_[i];
    if (theirs.rolls == 0) continue;
    const int64_t rolls = own.rolls + theirs.rolls;
    if (own.rolls == 0 || theirs.first_roll < own.first_roll) own = theirs;
    own.rolls = rolls;
  }
}

Histogram::Bar HistogramCounter::bar_of(int key, int bits) {
  const int dropped = std::max((std::abs(key) >> (bits - 1)) - 1, 0);
  const int64_t least = int64_t{std::abs(key) - (dropped << (bits - 1))} << dropped;
  const int64_t most = least + ((int64_t{1} << dropped) - 1);
  return key < 0 ? Histogram::Bar{-most, -least} : Histogram::Bar{least, most};
}

Histogram HistogramCounter::histogram(double mean) const {
  constexpr int kMostBars = 40;
  std::vector<Bucket> used;
  std::ranges::copy_if(buckets_, std::back_inserter(used),
                       [](const Bucket& each) { return each.rolls > 0; });
  Histogram histogram{.mean = mean};
  if (used.empty()) return histogram;

  int bits = kBits;
  const auto key = [&](const Bucket& bucket) { return key_of(bucket.first_measure, bits); };
  while (bits > 1 && key(used.back()) - key(used.front()) >= kMostBars) --bits;
  for (int each = key(used.front()); each <= key(used.back()); ++each) {
    const Histogram::Bar& bar = histogram.bars.emplace_back(bar_of(each, bits));
    histogram.logarithmic = histogram.logarithmic || bar.least != bar.most;
  }

  int64_t total = 0;
  for (const Bucket& bucket : used) total += bucket.rolls;
  int64_t below = 0;
  for (const Bucket& bucket : used) {
    Histogram::Bar& bar = histogram.bars[key(bucket) - key(used.front())];
    bar.first_roll =
        bar.rolls == 0 ? bucket.first_roll : std::min(bar.first_roll, bucket.first_roll);
    bar.rolls += bucket.rolls;
    if (below * 2 < total) histogram.median = bucket.first_measure;
    if (below * 100 < total * 99) histogram.percentile_99 = bucket.first_measure;
    below += bucket.rolls;
  }
  return histogram;
}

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
