#include "game/combat/armourer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <span>

#include "game/items/outfit.hpp"
#include "world/objects/artifacts.hpp"
#include "world/objects/load_object.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {

namespace {

// Monsters never put on amulets, cloaks, girdles or bracers.
bool is_protective(int64_t type) {
  using namespace object_type;
  return type == kArmour || type == kHelmet || type == kBoots || type == kGloves || type == kShield;
}

}  // namespace

Armourer::Armourer(const Fighter& fighter) : fighter_(fighter) {
  if (!fighter.kit) return;
  roller_.emplace(fighter.kit->compiler->tables(), fighter.kit->plan);
  slot_fields_ = body_slots();
  for (const Field* slot : slot_fields_) slots_.push_back(fighter.kit->values.number(*slot));
}

const Armourer::Facts& Armourer::facts_of(size_t place) {
  const MonsterKit& kit = *fighter_.kit;
  const LootItem& item = roller_->items()[place];
  const auto [found, is_new] =
      facts_.try_emplace(item.carried ? std::array{kNoId, static_cast<int>(place), kNoId}
                                      : std::array{item.archetype, item.artifact, item.entry});
  Facts& facts = found->second;
  if (!is_new) return facts;
  const Snapshot& tree = kit.compiler->tree();
  const LootTables& tables = kit.compiler->tables();
  ObjectValues values =
      load_without_inventory(tree, item.carried ? kit.plan.carried_records[place]
                                                : tables.archetypes[item.archetype].record);
  if (!item.carried && item.artifact != kNoId) {
    const LootArtifact& artifact = tables.artifacts[item.artifact];
    apply_artifact(artifact.name, load_without_inventory(tree, artifact.record), values);
  }
  facts.traits = gear_traits_of(values);
  if (item.entry != kNoId) {
    const LootEntry& entry = tables.entries[item.entry];
    if (entry.is_finished_item() && !entry.values.change_slaying.empty())
      facts.traits.slaying = entry.values.change_slaying;
  }
  facts.is_applied = values.flag("applied");
  facts.is_usable =
      std::ranges::all_of(flags_to_use(item.stats.type, false),
                          [&](std::string_view flag) { return kit.values.flag(flag); });
  for (size_t slot = 0; slot < slots_.size(); ++slot) {
    facts.taken.push_back(-values.number(*slot_fields_[slot]));
    if (facts.taken[slot] != 0 && std::abs(facts.taken[slot]) > slots_[slot])
      facts.is_usable = false;
  }
  return facts;
}

// What was rolled last lies on top, and under all of that what is written in the monster.
void Armourer::take_inventory() {
  const std::span<const LootItem> items = roller_->items();
  const auto take = [&](size_t place) {
    const LootItem& item = items[place];
    const int64_t type = item.stats.type;
    const bool is_own =
        item.holder == kNoId || (items[item.holder].vanishes && items[item.holder].holder == kNoId);
    if (!is_own ||
        !(is_gear_type(type) || type == object_type::kForce || type == object_type::kSkill))
      return;
    const Facts& facts = facts_of(place);
    pieces_.push_back({&item, &facts, facts.is_applied});
  };
  const size_t carried = fighter_.kit->plan.carried.size();
  for (size_t place = items.size(); place > carried; --place) take(place - 1);
  for (size_t place = 0; place < carried; ++place) take(place);
}

bool Armourer::wants(const ItemStats& item) const {
  if (item.type != object_type::kWeapon && !is_protective(item.type))
    return item.type == object_type::kRing;
  const auto rival = std::ranges::find_if(pieces_, [&](const Piece& each) {
    return each.is_worn && each.item->stats.type == item.type;
  });
  if (rival == pieces_.end()) return true;
  const ItemStats& worn = rival->item->stats;
  if (item.type == object_type::kWeapon) return weapon_quality(item) > weapon_quality(worn);
  int lead = armour_quality(item) - armour_quality(worn);
  for (size_t i = 1; i < item.resistances.size(); ++i)
    lead += std::clamp(item.resistances[i] - worn.resistances[i], -1, 1);
  return lead > 0;
}

// Whatever is in the way comes off.
void Armourer::put_on(Piece& piece) {
  const int64_t type = piece.item->stats.type;
  for (Piece& other : pieces_) {
    if (other.item->stats.type == type &&
        (type == object_type::kWeapon || type == object_type::kShield))
      other.is_worn = false;
  }
  for (size_t slot = 0; slot < slots_.size(); ++slot) {
    if (piece.facts->taken[slot] == 0) continue;
    int64_t lacking = piece.facts->taken[slot] - slots_[slot];
    for (const Piece& other : pieces_) lacking += other.is_worn ? other.facts->taken[slot] : 0;
    for (Piece& other : pieces_) {
      if (lacking <= 0 || !other.is_worn || other.facts->taken[slot] == 0) continue;
      other.is_worn = false;
      lacking -= other.facts->taken[slot];
    }
  }
  piece.is_worn = true;
}

const FightSheet& Armourer::equipped(int64_t roll) {
  pieces_.clear();
  if (!roller_ || !roller_->roll(roll)) return fighter_.sheet;
  take_inventory();
  // The server never takes an attack type from a monster, not even with the item that gave it.
  uint32_t types = 0;
  for (Piece& piece : pieces_) {
    if (!piece.is_worn && piece.facts->is_usable && wants(piece.item->stats)) put_on(piece);
    if (piece.is_worn || piece.facts->is_applied) types |= piece.item->stats.attacktype;
  }
  if (!wears_anything()) return fighter_.sheet;
  GearSum sum(fighter_.kit->written);
  sum.sheet.attacktype |= types;
  for (const Piece& piece : pieces_) {
    if (piece.is_worn) sum.add(piece.item->stats, piece.facts->traits);
  }
  return sheet_ = sum.total_for_monster();
}

bool Armourer::wears_anything() const { return std::ranges::any_of(pieces_, &Piece::is_worn); }

std::vector<std::string> Armourer::worn() const {
  std::vector<std::string> names;
  for (const Piece& piece : pieces_) {
    if (!piece.is_worn) continue;
    const LootTables& tables = fighter_.kit->compiler->tables();
    const LootItem& item = *piece.item;
    std::string& name = names.emplace_back(tables.archetypes[item.archetype].name);
    if (item.artifact != kNoId) name += fmt::format(" of {}", tables.artifacts[item.artifact].name);
    if (item.stats.magic != 0) name += fmt::format(" {:+}", int{item.stats.magic});
  }
  return names;
}

}  // namespace arcsmith
