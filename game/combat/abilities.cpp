#include "game/combat/abilities.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "world/lists/treasure_entry.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {

namespace {

// Bolt, bullet, explosion, cone, bomb, smite, missile, golem, wall, invisibility, summoning, moving
// ball, swarm and aura.
constexpr std::array<int64_t, 14> kSpellsThatMonstersCast = {4,  5,  6,  7,  8,  10, 11,
                                                             12, 15, 19, 27, 35, 36, 46};

// What decides of a monster which spells it casts. It is read once for all of them.
struct CasterFacts {
  explicit CasterFacts(const Glance& monster)
      : level(monster.number("level")),
        mana(most_mana(monster)),
        attuned(monster.number("path_attuned")),
        repelled(monster.number("path_repelled")),
        denied(monster.number("path_denied")),
        casts(monster.flag("can_cast_spell")) {}

  int64_t level;
  int64_t mana;
  int64_t attuned;
  int64_t repelled;
  int64_t denied;
  bool casts;
};

// A spell grows dearer with the caster's level, by its whole cost every `maxsp` or `maxgrace`
// levels. Its path makes the caster two levels better or worse.
int64_t spell_cost(const CasterFacts& monster, const Glance& spell, int64_t path) {
  const bool is_attuned = (monster.attuned & path) != 0;
  const bool is_repelled = (monster.repelled & path) != 0;
  const int64_t level =
      std::max<int64_t>(monster.level + (is_attuned ? 2 : 0) - (is_repelled ? 2 : 0), 1);
  const int64_t above = std::max<int64_t>(level - spell.number("level"), 0);
  int64_t most = 0;
  for (const auto& [base_key, step_key] : {std::pair("sp", "maxsp"), {"grace", "maxgrace"}}) {
    const int64_t base = spell.number(base_key);
    if (base <= 0) continue;
    const int64_t step = spell.number(step_key);
    const int64_t grown = base + (step > 0 ? base * above / step : 0);
    most = std::max({most, grown * (is_attuned ? 4 : 5) * (is_repelled ? 5 : 4) / 20, int64_t{1}});
  }
  return most;
}

std::optional<Ability> ability_for(const CasterFacts& monster, const Glance& object) {
  using Obstacle = Ability::Obstacle;
  Ability ability{object.record()};
  if (object.type() == object_type::kSkill) {
    ability.is = Ability::Is::skill;
  } else if (object.type() == object_type::kSpellEffect) {
    ability.is = Ability::Is::spell_effect;
    ability.obstacle = Obstacle::no_spell;
  } else if (object.type() == object_type::kSpell) {
    const bool has_paths = (monster.attuned | monster.repelled | monster.denied) != 0;
    const int64_t path = has_paths ? object.number("path_attuned") : 0;
    ability.cost = spell_cost(monster, object, path);
    // The last that applies is named.
    if (ability.cost > monster.mana) ability.obstacle = Obstacle::too_dear;
    if (!monster.casts) ability.obstacle = Obstacle::no_caster;
    if ((monster.denied & path) != 0) ability.obstacle = Obstacle::denied;
    if (std::ranges::count(kSpellsThatMonstersCast, object.number("subtype")) == 0)
      ability.obstacle = Obstacle::not_chosen;
  } else {
    return std::nullopt;
  }
  return ability;
}

void add_listed_abilities(const Snapshot& tree, const CasterFacts& monster, std::string_view top,
                          const std::function<bool(std::string_view)>& is_worth_a_look,
                          std::vector<Ability>& found) {
  std::vector<std::string_view> lists = {top};
  for (size_t next = 0; next < lists.size(); ++next) {
    const std::string_view name = lists[next];
    const Record list =
        !is_worth_a_look || is_worth_a_look(name) ? tree.find(Kind::list, name) : Record();
    if (!list) continue;
    for (const Record entry : numbered_entries(list)) {
      const EntryValues values = read_entry(entry);
      if (values.is_list() && std::ranges::count(lists, values.list) == 0)
        lists.push_back(values.list);
      const Record given = values.is_item() ? tree.find(Kind::archetype, values.arch) : Record();
      if (!given || std::ranges::count(found, given, &Ability::object) > 0) continue;
      std::optional<Ability> ability = ability_for(monster, Glance(tree, given));
      if (!ability) continue;
      ability->entry = entry;
      ability->list = name;
      found.push_back(*ability);
    }
  }
}

}  // namespace

int64_t most_mana(const Glance& monster) {
  const int64_t start = monster.number("sp");
  return std::max({start, monster.number("pow") > 0 ? monster.number("maxsp") : 0, int64_t{0}});
}

std::optional<Ability> ability_for(const Glance& monster, const Glance& object) {
  return ability_for(CasterFacts(monster), object);
}

std::vector<Ability> abilities_of(const Snapshot& tree, Record monster,
                                  const std::function<bool(std::string_view)>& may_hold_spells) {
  const Glance glance(tree, monster);
  const CasterFacts own(glance);
  std::vector<Ability> found;
  for (const int item : monster.object().items) {
    std::optional<Ability> ability = ability_for(own, Glance(tree, monster.with(item)));
    if (!ability) continue;
    if (monster.object().role == Role::head && ability->obstacle == Ability::Obstacle::none)
      ability->obstacle = Ability::Obstacle::not_on_maps;
    found.push_back(*ability);
  }
  add_listed_abilities(tree, own, glance.text("randomitems"), may_hold_spells, found);
  return found;
}

std::vector<Ability> abilities_to_give(const Snapshot& tree, Record monster) {
  const CasterFacts own(Glance(tree, monster));
  std::vector<Ability> found;
  for (const int64_t type : {object_type::kSpell, object_type::kSkill}) {
    for (const NamedRecord& each : tree.archetypes_of_type(type)) {
      const std::optional<Ability> ability = ability_for(own, Glance(tree, each.record));
      if (ability && each.record.object().role == Role::head &&
          ability->obstacle != Ability::Obstacle::not_chosen &&
          ability->obstacle != Ability::Obstacle::denied)
        found.push_back(*ability);
    }
  }
  std::ranges::sort(found, {}, [](const Ability& each) { return each.object.object_name(); });
  return found;
}

std::vector<std::pair<std::string_view, int64_t>> lines_to_afford(const Glance& monster,
                                                                  int64_t cost) {
  std::vector<std::pair<std::string_view, int64_t>> lines;
  if (cost <= most_mana(monster)) return lines;
  // Enough for four castings, and one more every four seconds.
  if (monster.number("maxsp") < cost)
    lines.emplace_back("maxsp", std::min<int64_t>(4 * cost, INT16_MAX));
  if (monster.number("pow") <= 0) lines.emplace_back("pow", std::clamp<int64_t>(cost / 2, 1, 100));
  return lines;
}

std::string_view spell_that_makes(const Snapshot& tree, std::string_view effect) {
  // Spells that make the effect directly come first.
  std::tuple<bool, int64_t, std::string_view> lowest = {true, INT64_MAX, ""};
  for (const auto& [name, record] : tree.archetypes_of_type(object_type::kSpell)) {
    const Glance spell(tree, record);
    // A fireball comes out of the bullet that its spell shoots.
    const std::string_view made = spell.text("other_arch");
    const Record first = tree.find(Kind::archetype, made);
    if (made == effect || (first && Glance(tree, first).text("other_arch") == effect))
      lowest = std::min(lowest, std::tuple(made != effect, spell.number("level"), name));
  }
  return std::get<std::string_view>(lowest);
}

}  // namespace arcsmith
