#include <algorithm>
#include <array>

#include "game/loot/finisher.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

// The percentages of the sizes 0 to 4, with a row for every five difficulties.
constexpr int kDifficultiesPerRow = 5;
constexpr std::array<std::array<int, 5>, 20> kMagicPercents = {{
    {94, 3, 2, 1, 0},   {90, 4, 3, 2, 1},   {85, 6, 4, 3, 2},   {81, 8, 5, 4, 2},
    {75, 10, 6, 5, 4},  {70, 12, 7, 6, 5},  {70, 9, 8, 7, 6},   {70, 6, 9, 8, 7},
    {70, 3, 10, 9, 8},  {70, 2, 9, 10, 9},  {70, 2, 7, 11, 10}, {70, 2, 5, 12, 11},
    {70, 2, 3, 13, 12}, {70, 2, 3, 12, 13}, {70, 2, 3, 11, 14}, {70, 2, 3, 10, 15},
    {70, 2, 3, 9, 16},  {70, 2, 3, 8, 17},  {70, 2, 3, 7, 18},  {70, 2, 3, 6, 19},
}};

enum class Effect : uint8_t {
  attribute,
  dam,
  wc,
  food,
  ac,
  resistance,
  hp,
  sp,
  grace,
  exp,
  reflect_spell,
  reflect_missile,
  none
};

struct EffectWeights {
  Effect effect;
  std::string_view key;
  std::array<uint32_t, 3> weights;  // For a bonus, for a penalty, and for either on an amulet.
};
constexpr std::array<EffectWeights, 13> kEffects = {{
    {Effect::attribute, "", {7, 7, 0}},
    {Effect::dam, "dam", {1, 1, 0}},
    {Effect::wc, "wc", {1, 1, 0}},
    {Effect::food, "food", {1, 1, 0}},
    {Effect::ac, "ac", {1, 1, 20}},
    {Effect::resistance, "", {9, 0, 20}},
    {Effect::hp, "hp", {1, 0, 0}},
    {Effect::sp, "sp", {1, 0, 0}},
    {Effect::grace, "grace", {1, 0, 0}},
    {Effect::exp, "exp", {1, 0, 0}},
    {Effect::reflect_spell, "reflect_spell", {0, 0, 1}},
    {Effect::reflect_missile, "reflect_missile", {0, 0, 1}},
    {Effect::none, "", {1, 0, 0}},
}};

const EffectWeights& pick_effect(Dice& dice, size_t column) {
  uint32_t total = 0;
  for (const EffectWeights& each : kEffects) total += each.weights[column];
  uint32_t draw = dice.below(total);
  for (const EffectWeights& each : kEffects) {
    if (draw < each.weights[column]) return each;
    draw -= each.weights[column];
  }
  return kEffects.back();
}

// False if the server gives up on the whole bonus.
bool give_resistance(Draws& draws, int size, ItemStats& item) {
  constexpr int kLeast = 10;
  constexpr int kMost = 35;
  constexpr int kPicksForAFreeOne = 4;
  const auto die = [&] { return draws.dice.up_to(4 + std::abs(size)); };
  int amount = kLeast;
  for (int i = 0; i < 4; ++i) amount += die();
  amount = std::min(size < 0 ? -2 * amount - die() : amount, kMost);
  for (int pick = 0;; ++pick) {
    const uint32_t which = draws.dice.below(kRandomResistances);
    const bool is_free = item.resistances[which] == 0;
    if (pick < kPicksForAFreeOne && !is_free) continue;
    if (pick == kPicksForAFreeOne && is_free) return false;
    assign(item.resistances[which], amount);
    draws.note(RollStep::Is::bonus, amount, 0, kResistanceKeys[which]);
    return true;
  }
}

// The effects that need no further draw.
void give_effect(Effect effect, int size, ItemStats& item) {
  switch (effect) {
    case Effect::dam:
      return increase(item.dam, size);
    case Effect::wc:
      return increase(item.wc, size);
    case Effect::food:
      return increase(item.food, size);
    case Effect::ac:
      return increase(item.ac, size);
    case Effect::hp:
      item.value = scaled(item.value, 4);
      return assign(item.hp, 1);
    case Effect::sp:
      item.value = scaled(item.value, 3);
      return assign(item.sp, 1);
    case Effect::grace:
      item.value = scaled(item.value, 5);
      return increase(item.grace, size);
    case Effect::exp:
      item.value = scaled(item.value, 2, 3);
      return increase(item.exp, size);
    case Effect::reflect_spell:
      item.value = scaled(item.value, 11);
      return item.mark(ItemFlag::reflect_spell);
    case Effect::reflect_missile:
      item.value = scaled(item.value, 9);
      return item.mark(ItemFlag::reflect_missile);
    default:
      return;
  }
}

}  // namespace

int draw_magic(Draws& draws, int difficulty, int cap, bool only_good) {
  const auto& percents = kMagicPercents[std::min<size_t>((difficulty - 1) / kDifficultiesPerRow,
                                                         kMagicPercents.size() - 1)];
  int size = 0;
  for (int draw = draws.dice.up_to(99); draw >= percents[size]; ++size) draw -= percents[size];
  const bool is_penalty = size != 0 && !only_good && draws.dice.one_in(3);
  const int magic = is_penalty ? -size : std::min(size, cap);
  draws.note(RollStep::Is::magic, magic);
  return magic;
}

void set_magic(Draws& draws, int magic, const ItemStats& archetype, ItemStats& item) {
  assign(item.magic, magic);
  if (item.type == object_type::kArmour)
    item.last_sp = scaled(archetype.last_sp, 100 + 10 * magic, 100);
  const int lightness = magic < 0 && draws.lucky("as light as a good one", 1, 3) ? -magic : magic;
  item.weight = scaled(archetype.weight, 100 - 10 * lightness, 100);
}

void give_bonus(Draws& draws, bool is_penalty, ItemStats& item) {
  const int size = (draws.dice.below(27) < 2 ? 2 : 1) * (is_penalty ? -1 : 1);
  const size_t plain_column = is_penalty ? 1 : 0;
  const auto& [effect, key, weights] =
      pick_effect(draws.dice, item.type == object_type::kAmulet ? 2 : plain_column);
  if (effect == Effect::attribute) {
    const uint32_t which = draws.dice.below(kAttributeKeys.size());
    increase(item.attributes[which], size);
    draws.note(RollStep::Is::bonus, size, 0, kAttributeKeys[which]);
  } else if (effect != Effect::resistance) {
    give_effect(effect, size, item);
    draws.note(RollStep::Is::bonus, effect == Effect::hp || effect == Effect::sp ? 1 : size, 0,
               key);
  } else if (!give_resistance(draws, size, item)) {
    return draws.note(RollStep::Is::bonus);
  }
  item.value = scaled(item.value, int64_t{2} * std::abs(size), is_penalty ? 3 : 1);
}

}  // namespace arcsmith
