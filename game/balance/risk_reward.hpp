#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "game/combat/even_fight.hpp"
#include "game/loot/simulate.hpp"

// What each monster pays, against how hard it is.
namespace arcsmith {

struct PayQuestion {
  static constexpr int64_t kUsualRolls = 5000;

  std::string query;              // Narrows the monsters.
  std::optional<int> difficulty;  // Otherwise each is rolled at its level.
  int64_t rolls = kUsualRolls;
  uint64_t seed = 1;
  bool with_fights = false;  // Risk::fight needs them.

  bool operator==(const PayQuestion&) const = default;
};

// For a whole map, the name is its path and the level is its difficulty.
struct MonsterPay {
  std::string name;
  int64_t level = 0;
  int64_t exp = 0;
  int difficulty = 0;
  std::string list;
  Estimate value;  // Of its loot.
  int64_t monsters = 1;
  std::optional<EvenFight> fight;
};

struct MonsterPays {
  std::vector<MonsterPay> monsters;  // By name.
  std::vector<Error> faults;         // Of those that cannot be rolled, and so are left out.
};

// The monsters among `chosen`, which the query of the question has picked.
Result<MonsterPays> roll_monsters(const Snapshot& tree, std::span<const Record> chosen,
                                  const PayQuestion& question, const Effort& effort);

// The same for clearing maps. Those that give no experience are left out, and so are palettes.
Result<MonsterPays> roll_maps(const Snapshot& tree, std::vector<const File*> chosen,
                              const PayQuestion& question, const Effort& effort);

enum class Risk : uint8_t { level, exp, fight };
// Above 0, so that it has a logarithm.
double risk_of(const MonsterPay& monster, Risk risk);

enum class Reward : uint8_t { loot, exp };
Estimate reward_of(const MonsterPay& monster, Reward reward);

// value = scale * risk ^ power
struct PayTrend {
  double scale = 0;
  double power = 0;

  double at(double risk) const;
};

struct PayVerdict {
  // In the order of a ranking.
  enum class Is : uint8_t { too_much, too_little, fair, nothing };

  MonsterPay monster;
  double expected = 0;
  double ratio = 0;
  Is is = Is::nothing;
};

struct Balance {
  static constexpr double kUsualFactor = 10;

  Risk risk = Risk::level;
  double factor = kUsualFactor;
  std::optional<PayTrend> trend;     // None if no monster pays.
  std::vector<PayVerdict> verdicts;  // Within each verdict, the furthest from the trend first.
  bool is_of_maps = false;
  Reward reward = Reward::loot;
};

// A monster pays too much or too little if its whole interval is `factor` times off the trend.
Balance judge_monsters(std::span<const MonsterPay> monsters, Risk risk, double factor,
                       Reward reward = Reward::loot);

}  // namespace arcsmith
