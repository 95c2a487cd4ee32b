#include "game/loot/map_yields.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <unordered_map>

#include "base/dice.hpp"
#include "base/parallel.hpp"

namespace arcsmith {

namespace {

// A sum of what is certain and of the means of some rolls.
struct ValueTerms {
  double certain = 0;
  std::map<size_t, double> rolls;  // How often each is made.
  std::optional<Error> fault;

  void add(const ValueTerms& other, double times) {
    certain += other.certain * times;
    for (const auto& [roll, count] : other.rolls) rolls[roll] += count * times;
    if (!fault) fault = other.fault;
  }
};

class YieldAdder {
 public:
  YieldAdder(const Snapshot& tree, const YieldQuestion& question)
      : compiler_(tree), question_(question) {}

  ValueTerms terms_of(const ObjectsOnTiles& objects, int difficulty) {
    ValueTerms sum;
    for (const Record object : objects.objects) {
      const auto [known, is_new] =
          by_likeness_.try_emplace(std::to_string(difficulty) + likeness_of(object));
      if (is_new) known->second = terms_of(object, difficulty);
      sum.add(known->second, static_cast<double>(objects.count_of(object)));
    }
    return sum;
  }

  void roll_all(const Effort& effort) {
    means_.resize(plans_.size());
    const auto roll = [&](size_t i, size_t /*worker*/) {
      if (effort.cancelled()) return;
      const Result<Moments> value = measure_rolls(compiler_, plans_[i], question_.rolls,
                                                  [&](auto items) { return value_of(items); });
      means_[i] = value ? Result<Estimate>(value->mean(question_.rolls)) : value.error();
      effort.report(static_cast<double>(i + 1) / static_cast<double>(plans_.size()));
    };
    run_in_parallel(plans_.size(), roll,
                    effort.threads > 0 ? static_cast<size_t>(effort.threads) : worker_count());
  }

  Result<Estimate> sum_of(const ValueTerms& terms) const {
    if (terms.fault) return *terms.fault;
    Estimate sum{terms.certain};
    for (const auto& [roll, times] : terms.rolls) {
      if (!means_[roll]) return means_[roll];
      sum = {sum.value + times * means_[roll]->value,
             std::hypot(sum.margin, times * means_[roll]->margin)};
    }
    return sum;
  }

 private:
  double value_of(std::span<const LootItem> items) const {
    int64_t value = 0;
    for (const LootItem& item : items)
      value +=
          (item.is_loot() ? worth_of(item.stats) : 0) + built_in_worth(compiler_.tables(), item);
    return static_cast<double>(value);
  }

  ValueTerms terms_of(Record object, int difficulty) {
    const Result<LootPlan> plan = compiler_.plan(object, {.difficulty = difficulty});
    if (!plan) return {.fault = plan.error()};
    ValueTerms terms{value_of(plan->carried)};
    for (const LootPlan* part : plan->parts()) {
      const std::optional<RollOptions> options = plan->row_options(*part);
      if (options && part->times > 0) terms.rolls[roll_of(*part, *options)] += part->times;
    }
    return terms;
  }

  size_t roll_of(const LootPlan& part, const RollOptions& options) {
    // The holder affects the value only through the worth of a monster's flesh.
    const int flesh = part.holder.is(ItemFlag::monster)
                          ? static_cast<int>(std::sqrt(2 * std::max<int>(part.holder.level, 0)))
                          : -1;
    const std::string key =
        fmt::format("{} {} {} {} {} {}", compiler_.tables().lists[part.list].name, part.difficulty,
                    flesh, options.only_good, options.on_floor, static_cast<int>(options.keeps));
    const auto [known, is_new] = by_roll_.try_emplace(key, plans_.size());
    if (!is_new) return known->second;
    uint64_t seed = question_.seed;
    for (const char c : key) seed = Dice(seed, static_cast<unsigned char>(c)).next();
    plans_.push_back({.list = part.list,
                      .difficulty = part.difficulty,
                      .options = options,
                      .holder = part.holder,
                      .seed = seed});
    return known->second;
  }

  LootCompiler compiler_;
  YieldQuestion question_;
  std::unordered_map<std::string, ValueTerms> by_likeness_;
  std::unordered_map<std::string, size_t> by_roll_;
  std::vector<LootPlan> plans_;
  std::vector<Result<Estimate>> means_;
};

}  // namespace

Result<std::vector<MapYield>> map_yields(const Snapshot& tree, std::span<const File* const> maps,
                                         const YieldQuestion& question, const Effort& effort) {
  YieldAdder adder(tree, question);
  std::vector<MapYield> yields;
  std::vector<ValueTerms> terms;
  for (size_t i = 0; i < maps.size() && !effort.cancelled(); ++i) {
    const ObjectsOnTiles objects = objects_to_clear(tree, *maps[i]);
    const int difficulty =
        question.difficulty ? *question.difficulty : loot_difficulty_of(tree, *maps[i]);
    yields.push_back({std::string(maps[i]->game_path()), difficulty, prey_among(tree, objects)});
    terms.push_back(adder.terms_of(objects, difficulty));
    effort.part(0, 2).report(static_cast<double>(i) / static_cast<double>(maps.size()));
  }
  adder.roll_all(effort.part(1, 2));
  if (effort.cancelled()) return Error{std::string(kCancelledMessage)};
  for (size_t i = 0; i < yields.size(); ++i) yields[i].value = adder.sum_of(terms[i]);
  return yields;
}

Result<LootValues> mean_map_values(const Snapshot& tree, std::span<const LootCase> cases,
                                   const Effort& effort) {
  std::vector<const File*> maps;
  for (const LootCase& loot : cases) {
    if (const File* map = find_map(tree, loot.name)) maps.push_back(map);
  }
  const Result<std::vector<MapYield>> yields =
      map_yields(tree, maps, {.rolls = cases.front().rolls, .seed = cases.front().seed}, effort);
  if (!yields) return yields.error();
  LootValues values;
  for (const MapYield& each : *yields) values.emplace(each.path, each.value);
  return values;
}

}  // namespace arcsmith
