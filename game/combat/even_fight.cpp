#include "game/combat/even_fight.hpp"

#include <fmt/core.h>

#include <cmath>
#include <cstdlib>
#include <memory>
#include <utility>

#include "base/parallel.hpp"
#include "game/combat/duels.hpp"

namespace arcsmith {

namespace {

// One monster against each level. Every level meets the same equipment and the same dice.
class Ladder {
 public:
  static constexpr int64_t kDuelsPerLevel = 400;

  Ladder(const Fighter& monster, const StandardPlayer& player, uint64_t seed)
      : monster_(monster), player_(player), armourer_(monster), seed_(seed) {}

  Result<EvenFight> even_fight(const Effort& effort) {
    EvenFight even{.level = 1};
    for (; even.level <= kMostStandardLevel; ++even.level) {
      if (effort.cancelled()) return Error{std::string(kCancelledMessage)};
      const Result<LevelOdds> odds =
          fight(even.level, even.level == 1 ? is_surely_lost : is_decided);
      if (!odds) return odds.error();
      if (2 * odds->wins < odds->duels) continue;
      if (even.level == 1 && 4 * odds->wins >= 3 * odds->duels)
        even = {EvenFight::kBelowAll, toll_};
      break;
    }
    even.left_out = left_out_of(monster_, *player_.at(even.nearest_level()));
    return even;
  }

  Result<std::vector<LevelOdds>> curve(const Effort& effort) {
    std::vector<LevelOdds> all;
    for (int level = 1; level <= kMostStandardLevel; ++level) {
      if (effort.cancelled()) return Error{std::string(kCancelledMessage)};
      const Result<LevelOdds> odds = fight(level, is_one_sided);
      if (!odds) return odds.error();
      all.push_back(*odds);
      effort.report(static_cast<double>(level) / kMostStandardLevel);
    }
    return all;
  }

  // Whether the odds turn after that level, or else at it or before.
  Result<bool> outlasts(int level) {
    double wins = 0;
    for (const int each : {std::max(level - 1, 1), level}) {
      const Result<LevelOdds> odds = fight(each, is_decided);
      if (!odds) return odds.error();
      wins += static_cast<double>(odds->wins) / static_cast<double>(odds->duels) / 2;
    }
    return wins < (level == 1 ? 0.6 : 0.5);
  }

  // Whether that level fails by draws more than by dying.
  Result<bool> only_stalls(int level) {
    const Result<LevelOdds> odds = fight(std::max(level, 1), is_one_sided);
    if (!odds) return odds.error();
    return 2 * odds->draws > odds->duels - odds->wins;
  }

 private:
  // Whether the wins are three and a half standard deviations from half of the duels.
  static bool is_decided(const LevelOdds& odds) {
    const int64_t lead = 2 * odds.wins - odds.duels;
    return 4 * lead * lead > 49 * odds.duels;
  }
  static bool is_surely_lost(const LevelOdds& odds) {
    return 2 * odds.wins < odds.duels && is_decided(odds);
  }
  static bool is_one_sided(const LevelOdds& odds) {
    return odds.duels >= 40 && (odds.wins == 0 || odds.wins == odds.duels);
  }

  Result<LevelOdds> fight(int level, bool (*is_enough)(const LevelOdds&)) {
    const Result<Fighter>& player = player_.at(level);
    if (!player) return player.error();
    LevelOdds odds{level};
    int64_t hp_left = 0;
    while (odds.duels < kDuelsPerLevel && !is_enough(odds)) {
      if (++odds.duels > std::ssize(sheets_))
        sheets_.push_back(armourer_.equipped(kit_roll_for(odds.duels, 0)));
      const DuelEnd end = fight_duel(sheets_[odds.duels - 1], player->sheet,
                                     Dice(seed_, static_cast<uint64_t>(odds.duels)));
      odds.draws += end.winner ? 0 : 1;
      if (end.winner != size_t{1}) continue;
      ++odds.wins;
      hp_left += end.hp;
    }
    toll_ = 1 - static_cast<double>(hp_left) /
                    static_cast<double>(odds.duels * std::max(player->sheet.hp, 1));
    return odds;
  }

  const Fighter& monster_;
  const StandardPlayer& player_;
  Armourer armourer_;
  uint64_t seed_;
  std::vector<FightSheet> sheets_;  // The monster's, for each duel.
  double toll_ = 0;                 // Of the level that fought last.
};

Fighter with_scaled(Fighter monster, double hp_factor, double dam_factor) {
  const auto scale = [&](FightSheet& sheet) {
    const auto times = [](int figure, double factor) {
      return static_cast<int>(std::clamp<double>(std::max(figure, 1) * factor, 1, INT16_MAX));
    };
    sheet.hp = times(sheet.hp, hp_factor);
    sheet.maxhp = std::max(times(sheet.maxhp, hp_factor), sheet.hp);
    sheet.dam = times(sheet.dam, dam_factor);
  };
  scale(monster.sheet);
  if (!monster.kit) return monster;
  MonsterKit kit = *monster.kit;
  scale(kit.written);
  monster.kit = std::make_shared<const MonsterKit>(std::move(kit));
  return monster;
}

}  // namespace

Result<Tuning> tune_monster(const Snapshot& tree, std::string_view name, int level,
                            const Effort& effort) {
  constexpr int kSteps = 12;
  const KitRolls rolls;
  const Result<Fighter> monster = MonsterRoster(tree, rolls).fighter(name);
  if (!monster) return monster.error();
  const Result<StandardPlayer> player = StandardPlayer::of(tree);
  if (!player) return player.error();
  // `hp` and `dam` are base-2 exponents of the factors. Damage moves in coarse steps, so a second
  // pass tunes the hit points alone.
  double hp = 0;
  double dam = 0;
  for (int step = 0; step < 2 * kSteps; ++step) {
    if (effort.cancelled()) return Error{std::string(kCancelledMessage)};
    effort.report(step / (2.0 * kSteps));
    const Fighter tried = with_scaled(*monster, std::exp2(hp), std::exp2(dam));
    const Result<bool> is_too_hard = Ladder(tried, *player, rolls.seed).outlasts(level);
    if (!is_too_hard) return is_too_hard.error();
    const bool moves_both = step < kSteps;
    hp += std::ldexp(*is_too_hard ? -1 : 1, moves_both ? 2 - step : kSteps - step);
    if (moves_both) dam = hp;
  }
  const Fighter tuned = with_scaled(*monster, std::exp2(hp), std::exp2(dam));
  Ladder ladder(tuned, *player, rolls.seed);
  const Result<EvenFight> even = ladder.even_fight(effort);
  if (!even) return even.error();
  const Result<bool> stalls = ladder.only_stalls(even->level - 1);
  if (!stalls) return stalls.error();
  if (*stalls || even->level == EvenFight::kAboveAll ||
      std::abs(even->level - level) > 1 + level / 5) {
    return Error{fmt::format(
        "no hit points and damage make '{}' an even fight for level {}; look at its attack types, "
        "resistances, classes and healing",
        name, level)};
  }
  return Tuning{tuned.sheet.hp, tuned.sheet.maxhp, tuned.sheet.dam, even->level};
}

Result<MonsterRating> rate_monster(const Snapshot& tree, std::string_view name,
                                   const KitRolls& rolls, WithCurve with_curve,
                                   const Effort& effort) {
  const Result<Fighter> monster = MonsterRoster(tree, rolls).fighter(name);
  if (!monster) return monster.error();
  const Result<StandardPlayer> player = StandardPlayer::of(tree);
  if (!player) return player.error();
  Ladder ladder(*monster, *player, rolls.seed);
  Result<EvenFight> even = ladder.even_fight(effort);
  if (!even) return even.error();
  Result<std::vector<LevelOdds>> curve =
      with_curve == WithCurve::yes ? ladder.curve(effort) : std::vector<LevelOdds>();
  if (!curve) return curve.error();
  return MonsterRating{std::move(*even), std::move(*curve)};
}

std::vector<Result<EvenFight>> even_fights(const Snapshot& tree, std::span<const std::string> names,
                                           const StandardPlayer& player, const KitRolls& rolls,
                                           const Effort& effort) {
  MonsterRoster roster(tree, rolls);
  std::vector<Result<Fighter>> monsters;
  for (const std::string& name : names) monsters.push_back(roster.fighter(name));
  std::vector<Result<EvenFight>> fights(names.size());
  const auto rate = [&](size_t i, size_t /*worker*/) {
    fights[i] = monsters[i] ? Ladder(*monsters[i], player, rolls.seed).even_fight(effort)
                            : monsters[i].error();
    effort.part(i, names.size()).report(0);
  };
  run_in_parallel(names.size(), rate,
                  effort.threads > 0 ? static_cast<size_t>(effort.threads) : worker_count());
  return fights;
}

}  // namespace arcsmith
