#include "game/combat/duel.hpp"

#include <algorithm>
#include <limits>

#include "game/combat/attack.hpp"
#include "game/combat/luck.hpp"

namespace arcsmith {

namespace {

// Each function that returns a bool says whether the duel has ended.
class Duel {
 public:
  Duel(const FightSheet& first, const FightSheet& second, Dice dice, std::vector<DuelEvent>* events)
      : sides_{Side(first, second), Side(second, first)}, chance_{dice}, events_(events) {
    for (Side& side : sides_)
      side.counter = -static_cast<float>(chance_.dice.below(1U << 24U)) / (1U << 24U);
  }

  DuelEnd fight() {
    const bool has_player = sides_[0].sheet.is_player() || sides_[1].sheet.is_player();
    const bool is_swapped = has_player ? sides_[1].sheet.is_player() : chance_.dice.one_in(2);
    Side& one = sides_[is_swapped ? 1 : 0];
    Side& other = sides_[is_swapped ? 0 : 1];
    for (tick_ = 1; tick_ <= kMostDuelTicks; ++tick_) {
      if (has_player ? tick_with_player(one, other) : tick_of_monsters(one, other))
        return {1 - loser_, tick_, sides_[1 - loser_].hp};
    }
    return {std::nullopt, kMostDuelTicks};
  }

 private:
  using Is = DuelEvent::Is;

  struct Side {
    Side(const FightSheet& own, const FightSheet& foe)
        : sheet(own),
          now(own),
          attack(own, foe),
          hp(own.hp),
          reacts_above(own.is_player() ? std::numeric_limits<float>::infinity()
                                       : -0.3F * own.speed),
          healing(own.is_player() ? 0 : healing_per_turn(own)) {}

    const FightSheet& sheet;
    Prowess now;
    Attack attack;
    int hp;
    float reacts_above;
    int healing;
    float counter = 0;
    float arm = 1;
    int stored_healing = 0;
    int wait = 0;
    bool is_poisoned = false;
    int poison_damage = 0;
    int64_t poison_left = 0;
    float poison_counter = 0;
  };

  size_t number_of(const Side& side) const { return &side == sides_.data() ? 0 : 1; }

  void note(const Side& side, Is is, int64_t amount = 0) {
    if (events_ != nullptr) [[unlikely]]
      record(side, is, amount);
  }
  [[gnu::noinline]] void record(const Side& side, Is is, int64_t amount) {
    events_->push_back({tick_, number_of(side), is, amount, {sides_[0].hp, sides_[1].hp}});
  }

  bool loses(const Side& side, Is how) {
    loser_ = number_of(side);
    note(side, how);
    return true;
  }

  bool tick_with_player(Side& player, Side& monster) {
    if (take_player_swings(player.counter, player.arm, [&] { return swing(player, monster); }))
      return true;
    player.arm = std::min(player.arm + player.now.weapon_speed, 1.0F);
    if (--player.wait < 0 && !player.sheet.is_wraith) {
      player.wait = player.now.ticks_between_heals;
      heal(player, 1, Is::heals);
    }
    if (player.hp == 0) return loses(player, Is::dies);
    if (poisons_work() || act(monster, player)) return true;
    player.counter += player.now.speed;
    return false;
  }

  bool tick_of_monsters(Side& one, Side& other) {
    return poisons_work() || act(one, other) || act(other, one);
  }

  bool act(Side& monster, Side& foe) {
    if (monster.counter > 0) return take_turn(monster, foe);
    monster.counter += monster.now.speed;
    return false;
  }

  bool take_turn(Side& monster, Side& foe) {
    monster.counter -= 1;
    if (monster.healing > 0 && monster.hp < monster.now.maxhp) {
      monster.stored_healing += monster.healing;
      heal(monster, monster.stored_healing / 32, Is::heals);
      monster.stored_healing %= 32;
    }
    return swing(monster, foe);
  }

  void heal(Side& side, int64_t points, Is how) {
    const int before = side.hp;
    // A monster may start above its `maxhp`, and keeps that.
    if (before >= side.now.maxhp) return;
    side.hp = static_cast<int>(std::min<int64_t>(side.hp + points, side.now.maxhp));
    if (events_ != nullptr && side.hp > before) record(side, how, side.hp - before);
  }

  bool swing(Side& attacker, Side& defender) {
    if (defender.counter > defender.reacts_above) {
      note(defender, Is::reacts);
      if (take_turn(defender, attacker)) return true;
    }
    if (!attacker.attack.hits(chance_, attacker.now.wc, defender.now.ac)) {
      note(attacker, Is::misses);
      return false;
    }
    if (defender.sheet.hitback && hit_back(defender, attacker)) return true;
    return strike(attacker, defender,
                  chance_.roll(attacker.sheet.luck, 1, std::max(attacker.now.dam, 1)), Is::hits);
  }

  // The luck is the victim's, and so leans to the low end.
  [[gnu::noinline]] bool hit_back(Side& side, Side& victim) {
    const int most = side.sheet.attacktype != 0 ? std::max(side.now.dam, 0) : 0;
    return strike(side, victim, most - chance_.roll(victim.sheet.luck, 0, most), Is::hits_back);
  }

  bool strike(Side& attacker, Side& defender, int size, Is how) {
    const Blow blow = attacker.attack.strike(chance_, size, defender.hp);
    if (blow.poison != Blow::kNone && takes_hold(attacker, defender, AttackType::poison))
      poison(attacker, defender, blow.poison);
    if (blow.paralysis != Blow::kNone && takes_hold(attacker, defender, AttackType::paralyze))
      paralyse(defender, blow.paralysis);
    hurt(defender, blow.damage);
    note(attacker, how, blow.damage);
    if (blow.stolen > 0) heal(attacker, blow.stolen, Is::steals);
    if (defender.hp < 0) return loses(defender, Is::dies);
    return attacker.sheet.one_hit && blow.lands && loses(attacker, Is::vanishes);
  }

  static void hurt(Side& side, int64_t damage) {
    side.hp = static_cast<int>(std::clamp<int64_t>(side.hp - damage, -1, 1'000'000));
  }

  bool takes_hold(const Side& attacker, const Side& defender, AttackType type) {
    const FightSheet& victim = defender.sheet;
    return chance_.dice.one_in(3) &&
           !chance_.reaches(
               victim.luck, 1, 20,
               save_needed(victim.level - attacker.sheet.level) - victim.resistance(type) / 10);
  }

  void paralyse(Side& side, int64_t size) {
    const int open = 100 - side.sheet.resistance(AttackType::paralyze);
    if (size * open == 0) return;
    const int most_turns = open / 2;
    side.counter =
        std::max(side.counter - side.now.speed * static_cast<float>(3 * size * open) / 100,
                 -side.now.speed * static_cast<float>(most_turns));
    note(side, Is::is_paralysed);
  }

  void poison(const Side& attacker, Side& side, int64_t size) {
    if (side.is_poisoned) {
      ++side.poison_left;
      return;
    }
    side.is_poisoned = true;
    side.poison_damage = side.sheet.dose.dam + attacker.sheet.level / 2;
    side.poison_left = side.sheet.dose.food + size;
    side.poison_counter = 0;
    last_poisoned_ = number_of(side);
    const auto loss = [](int64_t points) {
      return static_cast<int>(std::min<int64_t>(points, 10));
    };
    weaken(side, {loss(size / 3 + 2), loss(size / 6 + 1), loss(size / 4 + 1)});
    note(side, Is::is_poisoned);
  }

  static void weaken(Side& side, const std::array<int, 3>& lost) {
    if (!side.sheet.physique) return;
    side.now = prowess_of(*side.sheet.physique, lost);
    side.hp = std::min(side.hp, side.now.maxhp);
  }

  bool poisons_work() {
    if (!last_poisoned_) [[likely]]
      return false;
    return poison_works(sides_[*last_poisoned_]) || poison_works(sides_[1 - *last_poisoned_]);
  }

  bool poison_works(Side& side) {
    if (!side.is_poisoned) return false;
    if (side.poison_counter <= 0) {
      side.poison_counter += side.sheet.dose.speed;
      return false;
    }
    side.poison_counter -= 1;
    if (--side.poison_left <= 1) {
      side.is_poisoned = false;
      weaken(side, {});
      note(side, Is::recovers);
      return false;
    }
    hurt(side, side.poison_damage);
    note(side, Is::suffers_poison, side.poison_damage);
    return side.hp < 0 && loses(side, Is::dies);
  }

  std::array<Side, 2> sides_;
  LuckyDice chance_;
  std::vector<DuelEvent>* events_;
  int tick_ = 0;
  size_t loser_ = 0;
  std::optional<size_t> last_poisoned_;
};

}  // namespace

DuelEnd fight_duel(const FightSheet& first, const FightSheet& second, Dice dice,
                   std::vector<DuelEvent>* events) {
  return Duel(first, second, dice, events).fight();
}

}  // namespace arcsmith
