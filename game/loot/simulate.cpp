#include "game/loot/simulate.hpp"

#include <algorithm>

#include "base/parallel.hpp"
#include "game/loot/map_yields.hpp"
#include "game/loot/roller.hpp"
#include "game/loot/statistics_tally.hpp"
#include "game/loot/tally.hpp"

namespace arcsmith {
namespace {

constexpr int64_t kRollsPerBlock = 256;

// Threads take blocks of rolls in order and finish each that they take, so the first roll that
// fails is always among those found.
template <typename AnyTally>
class Simulation {
 public:
  struct Share {
    std::optional<AnyTally> tally;
    int64_t failed_roll = INT64_MAX;
  };

  Simulation(const LootTables& tables, const LootPlan& plan, int64_t rolls, const Effort& effort)
      : tables_(tables), plan_(plan), rolls_(rolls), effort_(effort) {}

  [[gnu::flatten]] void work(Share& share) {
    AnyTally tally(tables_, plan_);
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

int64_t threads_of(const Effort& effort) {
  return effort.threads > 0 ? effort.threads : static_cast<int64_t>(worker_count());
}

int64_t rolls_of(const LootCase& loot) {
  return std::clamp<int64_t>(loot.rolls, 1, LootCase::kMostRolls);
}

template <typename AnyTally>
Result<LootSample> roll_plan(const LootCompiler& compiler, const LootPlan& plan, int64_t rolls,
                             const Effort& effort) {
  using Part = Simulation<AnyTally>::Share;
  Simulation<AnyTally> simulation(compiler.tables(), plan, rolls, effort);
  std::vector<Part> shares(std::min(threads_of(effort), rolls / kRollsPerBlock + 1));
  run_in_parallel(
      std::ssize(shares),
      [&](size_t thread, size_t /*worker*/) { simulation.work(shares[thread]); },
      std::ssize(shares));
  if (effort.cancelled()) return Error{std::string(kCancelledMessage)};

  const int64_t failed_roll = std::ranges::min_element(shares, {}, &Part::failed_roll)->failed_roll;
  if (failed_roll <= rolls) {
    Roller roller(compiler.tables(), plan);
    roller.roll(failed_roll);
    return roller.fault(compiler.tree()).error(compiler.tree());
  }
  AnyTally& total = *shares.front().tally;
  for (size_t i = 1; i < shares.size(); ++i) {
    if (shares[i].tally) total.merge(*shares[i].tally);
  }
  return total.sample(rolls);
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
  return plan ? roll_plan<Tally>(compiler, *plan, rolls_of(loot), effort) : plan.error();
}

std::vector<Result<LootSample>> simulate_each(LootCompiler& compiler,
                                              std::span<const LootCase> cases, const Effort& effort,
                                              Gathered gathered) {
  const auto roll = gathered == Gathered::rows ? roll_plan<Tally> : roll_plan<StatisticsTally>;
  std::vector<Result<LootPlan>> plans;
  int64_t all_rolls = 0;
  int64_t most_rolls = 0;
  for (const LootCase& loot : cases) {
    plans.push_back(compiler.plan(loot));
    all_rolls += rolls_of(loot);
    most_rolls = std::max(most_rolls, rolls_of(loot));
  }
  // Whole cases keep a thread busier than shares of each, unless one case is much of the work.
  const int64_t threads = threads_of(effort);
  const bool by_case = most_rolls <= all_rolls / (8 * threads);
  std::vector<Result<LootSample>> samples(cases.size(), Error{std::string(kCancelledMessage)});
  const auto roll_case = [&](size_t i, size_t /*worker*/) {
    Effort part = effort.part(i, cases.size());
    if (by_case) part.threads = 1;
    samples[i] = plans[i] ? roll(compiler, *plans[i], rolls_of(cases[i]), part) : plans[i].error();
  };
  run_in_parallel(cases.size(), roll_case, by_case ? threads : 1);
  return samples;
}

Result<Moments> measure_rolls(const LootCompiler& compiler, const LootPlan& plan, int64_t rolls,
                              const std::function<double(std::span<const LootItem>)>& measure) {
  Roller roller(compiler.tables(), plan);
  Moments moments;
  for (int64_t number = 1; number <= rolls; ++number) {
    if (!roller.roll(number)) return roller.fault(compiler.tree()).error(compiler.tree());
    const double measured = measure(roller.items());
    moments.sum += measured;
    moments.squares += measured * measured;
  }
  return moments;
}

Result<LootValues> mean_loot_values(const Snapshot& tree, std::span<const LootCase> cases,
                                    const Effort& effort) {
  if (!cases.empty() && cases.front().kind == CaseKind::map)
    return mean_map_values(tree, cases, effort);
  // A sample holds far more than its mean, so only so many are kept at once.
  constexpr size_t kCasesAtOnce = 128;
  const size_t batches = (cases.size() + kCasesAtOnce - 1) / kCasesAtOnce;
  LootCompiler compiler(tree);
  LootValues values;
  for (size_t batch = 0; batch < batches; ++batch) {
    const size_t first = batch * kCasesAtOnce;
    const auto some = cases.subspan(first, std::min(kCasesAtOnce, cases.size() - first));
    const auto samples = simulate_each(compiler, some, effort.part(batch, batches));
    if (effort.cancelled()) return Error{std::string(kCancelledMessage)};
    for (size_t i = 0; i < some.size(); ++i)
      values.emplace(some[i].name,
                     samples[i] ? Result<Estimate>(samples[i]->value) : samples[i].error());
  }
  return values;
}

}  // namespace arcsmith
