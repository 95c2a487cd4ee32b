#include "game/combat/player.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <set>
#include <utility>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "game/combat/gear_sum.hpp"
#include "game/items/outfit.hpp"
#include "world/lists/treasure_entry.hpp"
#include "world/objects/archetypes.hpp"
#include "world/objects/glance.hpp"
#include "world/objects/load_object.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {

namespace {

// The first that is a second weapon or a second shield.
auto find_second_in_hand(const Outfit& outfit) {
  std::set<int64_t> held;
  return std::ranges::find_if(outfit.items, [&](const Outfit::Item& item) {
    const int64_t type = item.values.number("type");
    return item.refusal == Outfit::Refusal::none &&
           (type == object_type::kWeapon || type == object_type::kShield) &&
           !held.insert(type).second;
  });
}

Result<Outfit> dress_for_fight(const Snapshot& tree, const PlayerSpec& player) {
  if (player.gear.empty()) return Outfit();
  Result<Outfit> outfit = dress(tree, player.race, player.level, player.gear);
  if (!outfit) return outfit;
  const auto second = find_second_in_hand(*outfit);
  for (auto item = outfit->items.cbegin(); item != outfit->items.cend(); ++item) {
    if (!is_gear_type(item->values.number("type")))
      return Error{fmt::format("'{}' is not gear for melee, such as a weapon, armour or a ring",
                               item->archetype)};
    const std::string cause =
        item == second ? "would be a second weapon or shield" : refusal_text(*outfit, *item);
    if (!cause.empty())
      return Error{fmt::format("'{}' does not fit {} of level {}: it {}", item->archetype,
                               player.race, player.level, cause)};
  }
  return outfit;
}

// The archetypes in the top chain of the race's list.
std::vector<Record> gifts_of(const Snapshot& tree, const ObjectValues& race) {
  std::vector<Record> gifts;
  const Record list = tree.find(Kind::list, race.text("randomitems"));
  if (!list || list.list().chain == kNoRecord) return gifts;
  for (const int entry : list.with(list.list().chain).chain().entries) {
    if (const Record gift = tree.find(Kind::archetype, read_entry(list.with(entry)).arch))
      gifts.push_back(gift);
  }
  return gifts;
}

Result<Record> skill_of_weapon(const Snapshot& tree, const Outfit::Item& weapon) {
  const std::vector<NamedRecord> skills = tree.archetypes_of_type(object_type::kSkill);
  for (const std::string_view name : words_of(weapon.values.text("skill"), ",")) {
    for (const NamedRecord& skill : skills) {
      if (equal_ignoring_case(Glance(tree, skill.record).text("skill"), trim(name)))
        return skill.record;
    }
  }
  return Error{fmt::format("nobody can wield '{}': no skill archetype has 'skill {}'",
                           weapon.archetype, weapon.values.text("skill"))};
}

bool needs_skill_to_wield(const Outfit::Item& item) {
  return item.values.number("type") == object_type::kWeapon && !item.values.text("skill").empty();
}

// The first that `dress` allows, and a fighter cannot use.
auto find_unusable(const Snapshot& tree, const Outfit& outfit) {
  const auto unskilled = std::ranges::find_if(outfit.items, [&](const Outfit::Item& item) {
    return item.refusal == Outfit::Refusal::none && needs_skill_to_wield(item) &&
           !skill_of_weapon(tree, item);
  });
  return std::min(unskilled, find_second_in_hand(outfit));
}

// False if the content has none.
Result<Record> unarmed_skill(const Snapshot& tree, const std::string& asked,
                             const std::vector<Record>& gifts) {
  if (!asked.empty()) {
    Result<Record> skill = find_or_suggest(tree, Kind::archetype, asked);
    if (skill && Glance(tree, *skill).type() != object_type::kSkill)
      return Error{fmt::format("'{}' is not a skill", asked)};
    return skill;
  }
  // Karate, clawing and flame touch.
  for (const int64_t subtype : {19, 31, 18}) {
    for (const Record gift : gifts) {
      const Glance skill(tree, gift);
      if (skill.type() == object_type::kSkill && skill.number("subtype") == subtype) return gift;
    }
  }
  return tree.find(Kind::archetype, "skill_punching");
}

// Works a player's sheet out from the race and the items, which are added in the game's order.
class PlayerSum {
 public:
  PlayerSum(const Snapshot& tree, const PlayerSpec& player, const ObjectValues& race)
      : sum_(written_sheet(tree, race)),
        body_{.level = player.level,
              .skill_level = player.skill_level,
              .attributes = player.attributes,
              .grams = player.pack},
        race_types_(std::exchange(sum_.sheet.attacktype, 0)) {
    add_bonuses(stats_of(race));
    sum_.stacks_bracers = player.race == "serpentman_player";
    if (race.flag("can_use_armour")) return;
    sum_.sheet.ac = std::max(sum_.sheet.ac - player.level / 3, -10);
    const int magic = sum_.protections[kResistanceOfAttack[static_cast<size_t>(AttackType::magic)]];
    sum_.protections.front() += (100 - magic) * (80 * player.level / 115) / 100;
  }

  void add(const ObjectValues& item) {
    ItemStats stats = stats_of(item);
    assign(stats.level, body_.skill_level);
    sum_.add(stats, gear_traits_of(item));
    add_bonuses(stats);
    body_.regeneration += stats.hp;
    if (is_gear_type(stats.type)) body_.grams += stats.weight;
    if (stats.type == object_type::kWeapon)
      slowness_ = (2 * int64_t{stats.last_sp} - stats.magic) / 2;
    if (stats.type != object_type::kSkill) return;
    if (!slowness_ && stats.dam > 0) slowness_ = stats.last_sp;
    if (const int64_t rate = read_integer(item.pair("wc_increase_rate")); rate != 0)
      levels_per_wc_ = rate;
  }

  FightSheet total() const {
    FightSheet sheet = sum_.total();
    if (sheet.attacktype == 0) sheet.attacktype = race_types_;
    Physique body = body_;
    body.maxhp = sheet.maxhp;
    body.ac = sheet.ac;
    body.wc = sheet.wc - static_cast<int>((body.skill_level - 1) / levels_per_wc_);
    body.dam = sheet.dam + (body.skill_level - 1) / 4;
    body.slowness = static_cast<int>(std::clamp<int64_t>(slowness_.value_or(0), 0, INT32_MAX));
    body.speed_cap = sum_.speed_cap;
    body.extra_speed = sum_.extra_speed;
    static_cast<Prowess&>(sheet) = prowess_of(body);
    sheet.hp = sheet.maxhp;
    sheet.level = body.level;
    sheet.physique = body;
    return sheet;
  }

 private:
  void add_bonuses(const ItemStats& stats) {
    for (size_t i = 0; i < body_.attributes.size(); ++i) body_.attributes[i] += stats.attributes[i];
    sum_.sheet.luck += stats.luck;
  }

  GearSum sum_;
  Physique body_;
  uint32_t race_types_;
  std::optional<int64_t> slowness_;
  int64_t levels_per_wc_ = 5;
};

void note_gear(const ObjectValues& item, Fighter& player) {
  constexpr int64_t kIron = 2;
  player.wears_iron = player.wears_iron || (item.number("material") & kIron) != 0;
  if (item.flag("lifesave") || item.flag("make_invisible") || item.flag("is_blind") ||
      item.flag("confused"))
    player.left_out = {LeftOut::gear};
}

}  // namespace

Result<Fighter> player_fighter(const Snapshot& tree, const PlayerSpec& player) {
  const Result<Record> record = find_or_suggest(tree, Kind::archetype, player.race);
  if (!record) return record.error();
  const ObjectValues race = load_without_inventory(tree, *record);
  if (race.number("type") != object_type::kPlayer)
    return Error{fmt::format("'{}' is not a player race, which has type 1", player.race)};
  const Result<Outfit> outfit = dress_for_fight(tree, player);
  if (!outfit) return outfit.error();

  Fighter fighter{.label = player.race, .gear = player.gear, .bonus = player.bonus};
  PlayerSum sum(tree, player, race);
  if (player.bonus != ItemStats()) {
    ObjectValues ring;
    store_stats(player.bonus, ring);
    ring.set_number("type", object_type::kRing);
    sum.add(ring);
  }
  const std::vector<Record> gifts = gifts_of(tree, race);
  Result<Record> skill = unarmed_skill(tree, player.skill, gifts);
  for (auto item = outfit->items.rbegin(); item != outfit->items.rend(); ++item) {
    sum.add(item->values);
    note_gear(item->values, fighter);
    if (skill && needs_skill_to_wield(*item)) skill = skill_of_weapon(tree, *item);
  }
  if (!skill) return skill.error();
  if (*skill) {
    const ObjectValues values = load_without_inventory(tree, *skill);
    sum.add(values);
    fighter.skill = skill->object_name();
    fighter.skill_exp = values.number("exp");
    if (values.has("level")) fighter.exp_factor = static_cast<float>(values.number("level")) / 100;
  }
  bool is_wraith = false;
  for (auto gift = gifts.rbegin(); gift != gifts.rend(); ++gift) {
    const Glance glance(tree, *gift);
    is_wraith = is_wraith || glance.shown_name() == "wraith feed";
    if (glance.type() == object_type::kForce && !glance.flag("neutral"))
      sum.add(load_without_inventory(tree, *gift));
  }
  fighter.sheet = sum.total();
  fighter.sheet.is_wraith = is_wraith;
  return fighter;
}

std::vector<std::string> gear_that_fits(const Snapshot& tree, const std::string& race, int level,
                                        std::vector<std::string> wanted) {
  while (true) {
    const Result<Outfit> outfit = dress(tree, race, level, wanted);
    if (!outfit) return {};
    if (const auto unusable = find_unusable(tree, *outfit); unusable != outfit->items.end()) {
      wanted.erase(wanted.begin() + (unusable - outfit->items.begin()));
      continue;
    }
    std::vector<std::string> worn;
    for (const Outfit::Item& item : outfit->items) {
      if (item.refusal == Outfit::Refusal::none) worn.push_back(item.archetype);
    }
    return worn;
  }
}

}  // namespace arcsmith
