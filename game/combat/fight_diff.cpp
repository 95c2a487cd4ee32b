#include "game/combat/fight_diff.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <initializer_list>
#include <optional>
#include <utility>

#include "base/numbers.hpp"
#include "game/combat/even_fight.hpp"
#include "game/combat/gear_sum.hpp"
#include "world/objects/archetypes.hpp"
#include "world/objects/glance.hpp"
#include "world/objects/load_object.hpp"
#include "world/objects/masks.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {

namespace {

bool counts_in_fights(std::string_view key, bool of_monster) {
  const auto is_among = [&](std::initializer_list<std::string_view> keys) {
    return std::ranges::count(keys, key) > 0;
  };
  if (key.starts_with("resist_") || is_among({"hp", "maxhp", "dam", "wc", "ac", "attacktype", "con",
                                              "exp", "move_type", "undead"}))
    return true;
  if (!of_monster) return is_among({"magic", "last_sp", "slaying", "str", "dex", "luck"});
  return key.starts_with("body_") ||
         is_among({"level", "speed", "race", "hitback", "one_hit", "invisible", "see_invisible",
                   "randomitems", "can_use_weapon", "can_use_armour", "can_use_shield",
                   "can_use_ring", "can_cast_spell", "sp", "maxsp", "pow"});
}

// Empty for a field that is a plain number.
std::optional<std::string> field_in_words(const Field& field, const ObjectValues& values) {
  if (field.is_text()) return std::string(values.text(field.key));
  if (field.kind == ValueKind::real) return format_real(values.real(field.key));
  if (field.is_mask()) return write_mask(field, values.number(field), true);
  return std::nullopt;
}

void add_fighting_shifts(std::string_view name, const ObjectValues& before,
                         const ObjectValues& after, std::vector<ItemShift>& shifts) {
  for (const Field& field : schema().fields()) {
    if (field.storage != Storage::field || !counts_in_fights(field.key, after.flag("monster")))
      continue;
    ItemShift shift{std::string(name), ItemShift::Of::number, before.number(field),
                    after.number(field), std::string(field.key)};
    if (const std::optional<std::string> words = field_in_words(field, before)) {
      shift.of = ItemShift::Of::words;
      shift.words_before = *words;
      shift.words_after = field_in_words(field, after).value_or("");
    }
    if (shift.before != shift.after || shift.words_before != shift.words_after)
      shifts.push_back(std::move(shift));
  }
}

bool has_to_do_with_fights(const Glance& object) {
  return object.flag("monster") || is_gear_type(object.type()) ||
         object.type() == object_type::kPlayer || object.type() == object_type::kSkill;
}

Result<> add_even_fights(const Snapshot& before, const Snapshot& after,
                         const std::vector<std::string>& monsters, uint64_t seed,
                         const Effort& effort, LootDiff& diff) {
  if (monsters.empty() || after.archetypes_of_type(object_type::kPlayer).empty()) return {};
  const Result<StandardPlayer> player = StandardPlayer::of(after);
  if (!player) return player.error();
  const auto were = even_fights(before, monsters, *player, {.seed = seed}, effort.part(0, 2));
  const auto are = even_fights(after, monsters, *player, {.seed = seed}, effort.part(1, 2));
  for (size_t i = 0; i < monsters.size(); ++i) {
    if (were[i] && are[i])
      diff.even_fights.push_back(
          {monsters[i], ItemShift::Of::number, were[i]->level, are[i]->level, "even fight"});
  }
  std::ranges::stable_sort(diff.even_fights, std::greater(), [](const ItemShift& each) {
    return std::abs(each.after - each.before);
  });
  return {};
}

}  // namespace

Result<LootDiff> diff_loot_and_fights(const Snapshot& before, const Snapshot& after,
                                      DifficultyRange range, const LootCase& model,
                                      const Effort& effort, const std::vector<std::string>& names) {
  Result<LootDiff> diff = diff_loot(before, after, range, model, effort.part(0, 2), names);
  if (!diff) return diff;
  std::vector<std::string> monsters;
  for (const auto& [name, now] : head_archetypes(after)) {
    const Record then = before.find(Kind::archetype, name);
    if (!then || (!names.empty() && std::ranges::count(names, name) == 0) ||
        then.file->text(then.object().whole()) == now.file->text(now.object().whole()) ||
        !has_to_do_with_fights(Glance(after, now)))
      continue;
    const size_t known = diff->fighting.size();
    const ObjectValues values = load_without_inventory(after, now);
    add_fighting_shifts(name, load_without_inventory(before, then), values, diff->fighting);
    if (diff->fighting.size() > known && values.flag("monster")) monsters.emplace_back(name);
  }
  const Result<> fought =
      add_even_fights(before, after, monsters, model.seed, effort.part(1, 2), *diff);
  if (!fought) return fought.error();
  if (effort.cancelled()) return Error{std::string(kCancelledMessage)};
  return diff;
}

}  // namespace arcsmith
