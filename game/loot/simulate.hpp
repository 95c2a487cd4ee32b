#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/progress.hpp"
#include "base/result.hpp"
#include "game/loot/loot_case.hpp"
#include "game/loot/loot_compiler.hpp"
#include "game/loot/loot_sample.hpp"
#include "workspace/snapshot.hpp"

namespace arcsmith {

// Where and how long work runs.
struct Effort {
  Progress& progress;
  int threads = 0;  // 0 is one for each core.
  // The part of the progress bar that the work fills.
  float from = 0;
  float to = 1;

  // One of `count` equal parts.
  Effort part(size_t index, size_t count) const;
  void report(double fraction) const;
  bool cancelled() const { return progress.cancelled.load(std::memory_order_relaxed); }
};

// Rolls a case, with the same result on any number of threads. It fails on content that would
// break the server, and when it is cancelled.
Result<LootSample> simulate_loot(LootCompiler& compiler, const LootCase& loot,
                                 const Effort& effort);

// A sample has either all but its statistics, or only those. They need kCountsAllThatIsMade.
enum class Gathered : uint8_t { rows, statistics };

// The same for many cases, in their order. Small ones go whole to a thread each.
std::vector<Result<LootSample>> simulate_each(LootCompiler& compiler,
                                              std::span<const LootCase> cases, const Effort& effort,
                                              Gathered gathered = Gathered::rows);

// One number of each roll, added up on this thread. It is far quicker than a whole sample.
Result<Moments> measure_rolls(const LootCompiler& compiler, const LootPlan& plan, int64_t rolls,
                              const std::function<double(std::span<const LootItem>)>& measure);

inline constexpr int64_t kRollsForMeanValue = 10'000;

// The mean value of one roll, or why the case cannot be rolled, by the case's name.
using LootValues = std::map<std::string, Result<Estimate>, std::less<>>;
// If one case is a whole map, all must be. It fails only when it is cancelled.
Result<LootValues> mean_loot_values(const Snapshot& tree, std::span<const LootCase> cases,
                                    const Effort& effort);

}  // namespace arcsmith
