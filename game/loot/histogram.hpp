#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace arcsmith {

// How a number that is measured once per roll is spread.
struct Histogram {
  struct Bar {
    int64_t least = 0;
    int64_t most = 0;
    int64_t rolls = 0;
    int64_t first_roll = 0;  // That fell in it; 0 if none did.
    bool operator==(const Bar&) const = default;
  };

  std::vector<Bar> bars;     // Without gaps, from the least measure to the largest.
  bool logarithmic = false;  // Bars widen with their size.
  double mean = 0;
  // Measures that did occur, within about 3% of the true percentiles.
  int64_t median = 0;
  int64_t percentile_99 = 0;

  bool operator==(const Histogram&) const = default;
};

// Counts measures by their leading bits, so its size does not depend on the number of rolls.
class HistogramCounter {
 public:
  HistogramCounter() : buckets_(2 * kZero + 1) {}

  // Rolls come in rising order.
  void add(int64_t measure, int64_t roll) {
    Bucket& bucket = buckets_[kZero + key_of(measure, kBits)];
    if (bucket.rolls++ == 0) bucket = {1, roll, measure};
  }
  void merge(const HistogramCounter& other);
  Histogram histogram(double mean) const;

 private:
  static constexpr int kBits = 6;
  static constexpr int kZero = (65 - kBits) << (kBits - 1);

  struct Bucket {
    int64_t rolls = 0;
    int64_t first_roll = 0;
    int64_t first_measure = 0;
  };

  // Numbers that share their sign and `bits` leading bits share a key, and keys have no gaps.
  static int key_of(int64_t measure, int bits) {
    const auto size = static_cast<uint64_t>(measure < 0 ? -measure : measure);
    const int dropped = std::max(static_cast<int>(std::bit_width(size)) - bits, 0);
    const int key = (dropped << (bits - 1)) + static_cast<int>(size >> dropped);
    return measure < 0 ? -key : key;
  }
  static Histogram::Bar bar_of(int key, int bits);

  std::vector<Bucket> buckets_;
};

}  // namespace arcsmith
