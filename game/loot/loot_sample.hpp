#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <vector>

#include "game/loot/keeping.hpp"

namespace arcsmith {

// How a number that is measured once per roll is spread.
struct Histogram {
  struct Bar {
    int64_t least = 0;
    int64_t most = 0;
    int64_t rolls = 0;
    int64_t first_roll = 0;  // The first that fell in this bar; 0 if none did.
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

// A figure, and half the width of its 95% interval if it is sampled.
struct Estimate {
  double value = 0;
  double margin = 0;
};

// A number that is measured once per roll, added up over all rolls.
struct Moments {
  double sum = 0;
  double squares = 0;

  Estimate mean(int64_t rolls) const;
  bool operator==(const Moments&) const = default;
};

// The share that `hits` are of `tries`. Unlike a mean's, its interval has a width at 0 and 1 too.
Estimate share_of(int64_t hits, int64_t tries);

// One archetype over all rolls. Figures are per roll.
struct DropRow {
  std::string archetype;
  Estimate chance;  // Of at least one.
  Estimate drops;
  Estimate units;                     // A stack of five is one drop and five units.
  bool counted_by_finishing = false;  // A wand or scroll, whose real units only sampling gives.
  // The rest is always sampled, and is per drop.
  int64_t seen = 0;  // How many drops it rests on.
  Estimate value;    // Of the whole stack.
  Estimate magical;  // Shares: with a magic bonus or penalty, cursed or damned, and an artifact.
  Estimate cursed;
  Estimate artifact;
  Kept kept = Kept::no;  // Why an ability is no loot.
};

// What has a histogram. Each is a sum over a roll's loot, contents included, but for drops.
enum class Measure : uint8_t { value, drops, magic, power };
inline constexpr std::array kMeasures = {Measure::value, Measure::drops, Measure::magic,
                                         Measure::power};

// What many rolls of one case gave. It holds nothing of the snapshot.
struct LootSample {
  struct Statistic {
    std::string key;  // Such as "arch:club"; docs/scripting.md lists them.
    Moments moments;
    bool operator==(const Statistic&) const = default;
  };

  int64_t rolls = 0;
  std::vector<DropRow> rows;  // The likeliest first.
  std::vector<DropRow> abilities;
  Estimate nothing;  // The chance of no drop.
  Estimate drops;
  Estimate value;
  bool exact = false;  // Whether chances and counts are computed ones.
  std::array<Histogram, kMeasures.size()> histograms;
  // By key, without those that were always 0. Only with Gathered::statistics.
  std::vector<Statistic> statistics;
};

void sort_by_chance(std::vector<DropRow>& rows);

}  // namespace arcsmith
