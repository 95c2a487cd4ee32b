#include "simulate.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

#include "loot_compiler.hpp"
#include "object_types.hpp"
#include "roller.hpp"

namespace arcsmith {
namespace {

constexpr size_t kLargestSize = 20;

void add_measure(Moments& moments, double measure) {
  moments.sum += measure;
  moments.squares += measure * measure;
}

class Tally {
 public:
  explicit Tally(const LootTables& tables) : tables_(tables), sums_(tables.archetypes.size()) {}

  void add(std::span<const LootItem> items) {
    for (const LootItem& item : items) {
      ++sums_[item.archetype].drops_now;
      sums_[item.archetype].units_now += std::max(item.nrof, 1U);
    }
    for (const LootItem& item : items) {
      Sums& sums = sums_[item.archetype];
      if (sums.drops_now == 0) continue;
      add_measure(sums.has, 1);
      add_measure(sums.drops, std::exchange(sums.drops_now, 0));
      add_measure(sums.units, std::exchange(sums.units_now, 0));
    }
    add_measure(drops_, static_cast<double>(items.size()));
    add_measure(sizes_.at(std::min(items.size(), kLargestSize)), 1);
  }

  LootSample sample(int64_t rolls) const {
    LootSample sample{rolls, {}, sizes_[0].mean(rolls), drops_.mean(rolls)};
    const auto report = [&](const std::string& key, Moments moments) {
      if (moments.squares > 0) sample.statistics.push_back({key, moments});
    };
    report("drops", drops_);
    for (size_t size = 0; size < sizes_.size(); ++size)
      report("size:" + std::to_string(size), sizes_.at(size));
    for (size_t id = 0; id < sums_.size(); ++id) {
      const Sums& sums = sums_[id];
      if (sums.has.sum == 0) continue;
      const std::string name(tables_.archetypes[id].name);
      const int type = tables_.archetypes[id].type;
      report("arch:" + name, sums.drops);
      report("has:" + name, sums.has);
      if (type != object_type::kWand && type != object_type::kScroll)
        report("units:" + name, sums.units);
      sample.rows.push_back(
          {name, sums.has.mean(rolls), sums.drops.mean(rolls), sums.units.mean(rolls)});
    }
    std::ranges::sort(sample.statistics, {}, &LootSample::Statistic::key);
    std::ranges::sort(sample.rows, [](const DropRow& a, const DropRow& b) {
      return std::tie(b.chance.value, a.archetype) < std::tie(a.chance.value, b.archetype);
    });
    return sample;
  }

 private:
  struct Sums {
    double drops_now = 0;
    double units_now = 0;
    Moments has;
    Moments drops;
    Moments units;
  };

  const LootTables& tables_;
  std::vector<Sums> sums_;
  Moments drops_;
  std::array<Moments, kLargestSize + 1> sizes_;
};

}  // namespace

Result<LootSample> simulate_loot(const Snapshot& tree, const LootCase& loot, Progress& progress) {
  LootCompiler compiler(tree);
  const Result<LootPlan> plan = compiler.plan(loot);
  if (!plan) return plan.error();
  Roller roller(compiler.tables(), *plan);
  Tally tally(compiler.tables());
  for (int64_t number = 1; number <= loot.rolls; ++number) {
    if (progress.cancelled) return Error{"cancelled"};
    if (!roller.roll(number)) {
      return Error{entry_place(tree, roller.fault()) +
                   ": a roll through this entry does not end, which hangs the server"};
    }
    tally.add(roller.items());
    if (number % 1024 == 0)
      progress.fraction = static_cast<float>(number) / static_cast<float>(loot.rolls);
  }
  return tally.sample(loot.rolls);
}

}  // namespace arcsmith
