#include "simulate.hpp"

#include <algorithm>
#include <optional>
#include <system_error>
#include <thread>

#include "roller.hpp"
#include "tally.hpp"

namespace arcsmith {
namespace {

constexpr int64_t kRollsPerBlock = 256;

// Threads take blocks of rolls in order and finish each that they take, so the first roll that
// fails is always among those found.
class Simulation {
 public:
  struct Share {
    std::optional<Tally> tally;
    int64_t failed_roll = INT64_MAX;
  };

  Simulation(const LootTables& tables, const LootPlan& plan, int64_t rolls, const Effort& effort)
      : tables_(tables), plan_(plan), rolls_(rolls), effort_(effort) {}

  void work(Share& share) {
    Tally tally(tables_);
    Roller roller(tables_, plan_);
    for (int64_t first = claim(); first <= rolls_; first = claim()) {
      const int64_t last = std::min(first + kRollsPerBlock - 1, rolls_);
      for (int64_t number = first; number <= last; ++number) {
        if (effort_.cancelled()) return;
        if (!roller.roll(number)) {
          share.failed_roll = number;
          next_ = rolls_ + 1;
          return;
        }
        tally.add(roller.items(), number);
      }
      effort_.report(static_cast<double>(last) / static_cast<double>(rolls_));
    }
    share.tally.emplace(std::move(tally));
  }

 private:
  int64_t claim() { return next_.fetch_add(kRollsPerBlock); }

  const LootTables& tables_;
  const LootPlan& plan_;
  int64_t rolls_;
  const Effort& effort_;
  std::atomic<int64_t> next_ = 1;
};

std::vector<Simulation::Share> run_on_threads(Simulation& simulation, int64_t threads) {
  std::vector<Simulation::Share> shares(threads);
  std::vector<std::jthread> helpers;
  try {
    for (int64_t i = 1; i < threads; ++i)
      helpers.emplace_back([&, i] { simulation.work(shares[i]); });
  } catch (const std::system_error&) {
    // The threads that did start share the rolls.
  }
  simulation.work(shares.front());
  helpers.clear();
  return shares;
}

}  // namespace

Effort Effort::part(size_t index, size_t count) const {
  const float width = (to - from) / static_cast<float>(count);
  const float start = from + width * static_cast<float>(index);
  return {progress, threads, start, start + width};
}

void Effort::report(double fraction) const {
  // Threads that wrote on every call would fight over the memory that holds `cancelled`.
  constexpr float kLeastStep = 0.002F;
  const float reached = from + (to - from) * static_cast<float>(fraction);
  if (fraction >= 1 || reached > progress.fraction.load(std::memory_order_relaxed) + kLeastStep)
    progress.fraction = reached;
}

Result<LootSample> simulate_loot(LootCompiler& compiler, const LootCase& loot,
                                 const Effort& effort) {
  const Result<LootPlan> plan = compiler.plan(loot);
  if (!plan) return plan.error();
  const int64_t rolls = std::clamp<int64_t>(loot.rolls, 1, LootCase::kMostRolls);
  const int64_t wanted = effort.threads > 0
                             ? effort.threads
                             : static_cast<int64_t>(std::thread::hardware_concurrency());
  Simulation simulation(compiler.tables(), *plan, rolls, effort);
  std::vector<Simulation::Share> shares =
      run_on_threads(simulation, std::clamp<int64_t>(wanted, 1, rolls / kRollsPerBlock + 1));
  if (effort.cancelled()) return Error{std::string(kCancelledMessage)};

  const int64_t failed_roll =
      std::ranges::min_element(shares, {}, &Simulation::Share::failed_roll)->failed_roll;
  if (failed_roll <= rolls) {
    Roller roller(compiler.tables(), *plan);
    roller.roll(failed_roll);
    return roller.fault(compiler.tree());
  }
  Tally& total = *shares.front().tally;
  for (size_t i = 1; i < shares.size(); ++i) {
    if (shares[i].tally) total.merge(*shares[i].tally);
  }
  return total.sample();
}

}  // namespace arcsmith
