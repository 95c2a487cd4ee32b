#include <algorithm>

#include "game/loot/finisher.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {

Finisher::Step Finisher::step_for(uint8_t type) {
  switch (type) {
    case object_type::kWeapon:
    case object_type::kArmour:
    case object_type::kShield:
    case object_type::kHelmet:
    case object_type::kCloak:
      return &Finisher::finish_gear;
    case object_type::kBracers:
      return &Finisher::finish_bracers;
    case object_type::kAmulet:
      return &Finisher::finish_amulet;
    case object_type::kRing:
      return &Finisher::finish_ring;
    case object_type::kPotion:
      return &Finisher::finish_potion;
    case object_type::kSpellbook:
    case object_type::kWand:
    case object_type::kRod:
    case object_type::kScroll:
      return &Finisher::finish_spell_holder;
    case object_type::kRune:
    case object_type::kTrap:
      return &Finisher::finish_trap;
    default:
      return nullptr;
  }
}

std::optional<SpellFacts> Finisher::spell() const {
  for (auto last = static_cast<int>(items_.size()) - 1; last > place_; --last) {
    if (items_[last].holder != place_) continue;
    const ItemStats& stats = items_[last].stats;
    return SpellFacts{stats.value, stats.nrof, stats.level,
                      tables_.archetypes[items_[last].archetype].growth_step};
  }
  return archetype_.built_in;
}

void Finisher::give_bonus(bool is_penalty) {
  arcsmith::give_bonus(draws_, is_penalty, item().stats);
  recount();
}

void Finisher::curse_by_chance(uint32_t one_in) {
  if (!options_.only_good && draws_.lucky("a curse", 1, one_in))
    item().stats.mark(ItemFlag::cursed);
}

void Finisher::finish_gear() {
  if (item().stats.is(ItemFlag::cursed) && draws_.lucky("a penalty", 1, 4)) give_bonus(true);
}

void Finisher::finish_bracers() {
  ItemStats& stats = item().stats;
  if (stats.is(ItemFlag::cursed)) {
    if (draws_.lucky("a penalty", 1, 5)) give_bonus(true);
  } else if (draws_.lucky("a bonus", 1, 20)) {
    give_bonus(false);
    stats.value = scaled(stats.value, 3);
  }
}

void Finisher::finish_amulet() {
  if (archetype_.named != LootArchetype::Named::amulet) return;
  ItemStats& stats = item().stats;
  stats.value = scaled(stats.value, 5);
  curse_by_chance(3);
  give_bonus(stats.is(ItemFlag::cursed));
}

void Finisher::finish_ring() {
  if (archetype_.named != LootArchetype::Named::ring) return;
  ItemStats& stats = item().stats;
  curse_by_chance(3);
  const bool is_cursed = stats.is(ItemFlag::cursed);
  give_bonus(is_cursed);
  const auto further_effect = [&](std::string_view what, uint32_t good_one_in, int64_t worth) {
    if (!draws_.lucky(what, 1, 4)) return false;
    const bool is_good = !is_cursed && draws_.lucky("a good one", 1, good_one_in);
    if (is_good) stats.value = scaled(stats.value, worth);
    give_bonus(!is_good);
    return true;
  };
  if (further_effect("a second effect", 2, 3)) further_effect("a third effect", 3, 5);
}

void Finisher::finish_potion() {
  constexpr int kMostDraws = 12;
  const auto does_nothing = [&] {
    const ItemStats& stats = item().stats;
    return !got_inventory_ && !spell() && stats.attacktype == 0 &&
           stats.attributes == ItemStats().attributes &&
           stats.resistances == ItemStats().resistances;
  };
  for (int draw = 0; draw < kMostDraws && archetype_.artifacts != kNoId && does_nothing(); ++draw)
    draw_artifact();
  curse_by_chance(2);
}

[[gnu::flatten]] void Finisher::finish_spell_holder() {
  const std::optional<SpellFacts> held = spell();
  if (!held) return;
  ItemStats& stats = item().stats;
  const bool is_wand = stats.type == object_type::kWand;
  if (stats.type == object_type::kSpellbook || (is_wand && held->growth_step == 0)) {
    assign(stats.level, held->level);
    stats.value = scaled(stats.value, held->value);
  } else {
    scale_to(*held);
  }
  if (is_wand) {
    assign(stats.food, held->nrof);
    stats.nrof = 1;
  } else if (stats.type == object_type::kScroll) {
    stats.nrof = held->nrof;
    try_luck(20, 2);
  } else if (stats.type == object_type::kSpellbook) {
    try_luck(5, 1);
  }
}

void Finisher::scale_to(const SpellFacts& spell) {
  constexpr int kUsualStep = 5;
  constexpr int kMostLevel = 110;
  constexpr int kValueOffset = 50;
  const int step = spell.growth_step != 0 ? spell.growth_step : kUsualStep;
  int drawn = draws_.dice.up_to(difficulty_);
  drawn += draws_.dice.up_to(difficulty_);
  const int stepped = spell.level + (drawn - spell.level) / step * step;
  const int level = stepped > kMostLevel ? kMostLevel : std::max(stepped, spell.level);
  draws_.note(RollStep::Is::level, level);
  ItemStats& stats = item().stats;
  assign(stats.level, level);
  stats.value = scaled(stats.value, spell.value);
  if (spell.level != -kValueOffset)
    stats.value = scaled(stats.value, level + kValueOffset, spell.level + kValueOffset);
}

void Finisher::try_luck(uint32_t bad_percent, uint32_t good_percent) {
  if (!options_.only_good && draws_.lucky("a curse", bad_percent, 100)) {
    item().stats.mark(draws_.lucky("damnation", 1, 6) ? ItemFlag::damned : ItemFlag::cursed);
  } else if (draws_.lucky("a blessing", good_percent, 100)) {
    item().stats.mark(ItemFlag::blessed);
  }
}

void Finisher::finish_trap() {
  constexpr int kDeadlyDamage = 127;
  const auto sum_of = [&](int dice, int most) {
    int sum = 0;
    for (int die = 0; die < dice; ++die) sum += draws_.dice.up_to(most);
    return sum;
  };
  ItemStats& stats = item().stats;
  assign(stats.level, std::max(sum_of(2, difficulty_ - 1), 1));
  draws_.note(RollStep::Is::level, stats.level);
  const int visibility = sum_of(1, 19);
  assign(stats.attributes[kCharisma], visibility + sum_of(2, difficulty_ - 1));
  recount();
  if (archetype_.has_other_arch || spell()) return;
  if ((stats.attacktype & kDeathAttack) != 0) {
    stats.dam = kDeadlyDamage;
  } else if ((stats.attacktype & kPoisonAttack) != 0) {
    assign(stats.dam, std::max(sum_of(1, difficulty_ - 1), 1));
  } else {
    assign(stats.dam, sum_of(difficulty_, 4));
  }
  draws_.note(RollStep::Is::damage, stats.dam);
}

}  // namespace arcsmith
