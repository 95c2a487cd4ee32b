#include "game/balance/risk_reward.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "game/loot/map_yields.hpp"
#include "world/objects/load_object.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

double median_of(std::vector<double> numbers) {
  const auto middle = numbers.begin() + std::ssize(numbers) / 2;
  std::ranges::nth_element(numbers, middle);
  if (numbers.size() % 2 == 1) return *middle;
  return (*middle + *std::max_element(numbers.begin(), middle)) / 2;
}

// Nobody can say how hard it is, and so whether it pays too much.
bool is_off_the_scale(const MonsterPay& monster, Risk risk) {
  return risk == Risk::fight && monster.fight && monster.fight->level == EvenFight::kAboveAll;
}

Result<> add_fights(const Snapshot& tree, const PayQuestion& question, const Effort& effort,
                    MonsterPays& pays) {
  const Result<StandardPlayer> player = StandardPlayer::of(tree);
  if (!player) return player.error();
  std::vector<std::string> names(pays.monsters.size());
  std::ranges::transform(pays.monsters, names.begin(), &MonsterPay::name);
  const auto fights =
      even_fights(tree, names, *player, {question.difficulty, question.seed}, effort);
  if (effort.cancelled()) return Error{std::string(kCancelledMessage)};
  for (size_t i = 0; i < names.size(); ++i) {
    if (fights[i]) {
      pays.monsters[i].fight = *fights[i];
    } else {
      pays.faults.push_back({names[i] + " is left out: " + fights[i].error().message});
    }
  }
  std::erase_if(pays.monsters, [](const MonsterPay& each) { return !each.fight; });
  return {};
}

// Theil and Sen's line through the logarithms: the median of the slopes between pairs. Unlike least
// squares it is not drawn towards the very monsters that we look for.
std::optional<PayTrend> fit_pay_trend(std::span<const MonsterPay> monsters, Risk risk,
                                      Reward reward) {
  constexpr size_t kMostPaired = 1000;
  std::vector<std::pair<double, double>> points;
  for (const MonsterPay& monster : monsters) {
    if (const double value = reward_of(monster, reward).value;
        value > 0 && !is_off_the_scale(monster, risk))
      points.emplace_back(std::log(risk_of(monster, risk)), std::log(value));
  }
  if (points.empty()) return std::nullopt;
  std::ranges::sort(points);
  const size_t stride = points.size() / kMostPaired + 1;
  std::vector<double> slopes;
  for (size_t a = 0; a < points.size(); a += stride) {
    for (size_t b = a + stride; b < points.size(); b += stride) {
      const double run = points[b].first - points[a].first;
      if (run > 0) slopes.push_back((points[b].second - points[a].second) / run);
    }
  }
  // A few monsters of nearly equal risk can give any slope, and powers of it would overflow.
  constexpr double kSteepest = 10;
  const double power =
      slopes.empty() ? 0 : std::clamp(median_of(std::move(slopes)), -kSteepest, kSteepest);
  std::vector<double> heights;
  heights.reserve(points.size());
  for (const auto& [x, y] : points) heights.push_back(y - power * x);
  return PayTrend{std::exp(median_of(std::move(heights))), power};
}

PayVerdict verdict_on(const MonsterPay& monster, const Balance& balance) {
  PayVerdict verdict{monster};
  if (!balance.trend) return verdict;
  verdict.expected = balance.trend->at(risk_of(monster, balance.risk));
  const auto [value, margin] = reward_of(monster, balance.reward);
  verdict.ratio = value / verdict.expected;
  if (value > 0) verdict.is = PayVerdict::Is::fair;
  if (value > 0 && value - margin >= verdict.expected * balance.factor &&
      !is_off_the_scale(monster, balance.risk))
    verdict.is = PayVerdict::Is::too_much;
  if (value > 0 && value + margin <= verdict.expected / balance.factor)
    verdict.is = PayVerdict::Is::too_little;
  return verdict;
}

}  // namespace

Result<MonsterPays> roll_monsters(const Snapshot& tree, std::span<const Record> chosen,
                                  const PayQuestion& question, const Effort& effort) {
  std::vector<MonsterPay> monsters;
  std::vector<LootCase> cases;
  for (const Record monster : chosen) {
    const ObjectValues values = load_object(tree, monster);
    if (!values.flag("monster") || values.number("type") == object_type::kGod) continue;
    if (question.with_fights && !values.flag("alive")) continue;
    const int64_t level = values.number("level");
    const int difficulty = question.difficulty.value_or(static_cast<int>(
        std::clamp<int64_t>(level, -LootCase::kMostDifficulty, LootCase::kMostDifficulty)));
    monsters.push_back({std::string(monster.object_name()), level, values.number("exp"), difficulty,
                        std::string(values.text("randomitems"))});
    if (case_kind_for(tree, monster, values))
      cases.push_back(
          {CaseKind::monster, monsters.back().name, difficulty, question.rolls, question.seed});
  }
  const Result<LootValues> values =
      mean_loot_values(tree, cases, effort.part(0, question.with_fights ? 2 : 1));
  if (!values) return values.error();
  MonsterPays pays;
  for (MonsterPay& monster : monsters) {
    const Result<Estimate> value =
        values->contains(monster.name) ? values->at(monster.name) : Estimate();
    if (!value) {
      pays.faults.push_back({monster.name + " is left out: " + value.error().message});
      continue;
    }
    monster.value = *value;
    pays.monsters.push_back(std::move(monster));
  }
  const Result<> fought =
      question.with_fights ? add_fights(tree, question, effort.part(1, 2), pays) : Result<>();
  if (!fought) return fought.error();
  return pays;
}

Result<MonsterPays> roll_maps(const Snapshot& tree, std::vector<const File*> chosen,
                              const PayQuestion& question, const Effort& effort) {
  std::erase_if(chosen, [](const File* map) {
    return map->map_header().is_refused || is_palette_map(map->game_path());
  });
  const Result<std::vector<MapYield>> yields =
      map_yields(tree, chosen, {question.difficulty, question.rolls, question.seed}, effort);
  if (!yields) return yields.error();
  MonsterPays pays;
  for (const auto& [path, difficulty, prey, value] : *yields) {
    if (prey.experience == 0) continue;
    if (value) {
      pays.monsters.push_back(
          {path, difficulty, prey.experience, difficulty, "", *value, prey.monsters});
    } else {
      pays.faults.push_back({path + " is left out: " + value.error().message});
    }
  }
  return pays;
}

Estimate reward_of(const MonsterPay& monster, Reward reward) {
  return reward == Reward::loot ? monster.value
                                : Estimate{static_cast<double>(std::max<int64_t>(monster.exp, 0))};
}

double risk_of(const MonsterPay& monster, Risk risk) {
  if (risk == Risk::fight) return monster.fight ? monster.fight->hardness() : 1;
  return static_cast<double>(
      std::max<int64_t>(risk == Risk::level ? monster.level : monster.exp, 1));
}

double PayTrend::at(double risk) const { return scale * std::pow(risk, power); }

Balance judge_monsters(std::span<const MonsterPay> monsters, Risk risk, double factor,
                       Reward reward) {
  Balance balance{.risk = risk,
                  .factor = factor,
                  .trend = fit_pay_trend(monsters, risk, reward),
                  .reward = reward};
  for (const MonsterPay& monster : monsters)
    balance.verdicts.push_back(verdict_on(monster, balance));
  std::ranges::stable_sort(balance.verdicts, {}, [&](const PayVerdict& verdict) {
    // As a float, so that distances that differ only by rounding go by name.
    const double distance =
        verdict.ratio > 0 ? std::abs(std::log(verdict.ratio)) : risk_of(verdict.monster, risk);
    return std::pair(verdict.is, -static_cast<float>(distance));
  });
  return balance;
}

}  // namespace arcsmith
