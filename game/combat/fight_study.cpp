#include "game/combat/fight_study.hpp"

#include <algorithm>
#include <utility>

#include "world/objects/archetypes.hpp"
#include "world/objects/glance.hpp"
#include "world/objects/load_object.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {

namespace {

Result<Fighter> player_as_wished(const Snapshot& tree, PlayerSpec player,
                                 const PlayerWishes& wishes) {
  player.skill_level = wishes.skill_level.value_or(player.level);
  for (size_t i = 0; i < player.attributes.size(); ++i)
    player.attributes[i] = wishes.attributes[i].value_or(player.attributes[i]);
  player.skill = wishes.skill;
  player.pack = wishes.pack;
  return player_fighter(tree, player);
}

Result<Fighter> standard_foe(const Snapshot& tree, const FightQuestion& question,
                             const Effort& effort) {
  const Result<StandardPlayer> standard = StandardPlayer::of(tree);
  if (!standard) return standard.error();
  std::optional<int> level = question.player.level;
  if (!level) {
    const Result<MonsterRating> rating =
        rate_monster(tree, question.first, question.rolls, WithCurve::no, effort);
    if (!rating) return rating.error();
    level = rating->even.nearest_level();
  }
  return player_as_wished(tree, standard->spec_at(*level, question.player.gear), question.player);
}

Result<FighterPair> fighters_of(const Snapshot& tree, const FightQuestion& question,
                                const Effort& effort) {
  MonsterRoster roster(tree, question.rolls);
  const PlayerWishes& wishes = question.player;
  const auto named = [&](const std::string& name) {
    const Record record = tree.find(Kind::archetype, name);
    if (!record || Glance(tree, record).type() != object_type::kPlayer) return roster.fighter(name);
    return player_as_wished(
        tree, {.race = name, .level = wishes.level.value_or(1), .gear = wishes.gear}, wishes);
  };
  Result<Fighter> first = named(question.first);
  if (!first) return first.error();
  Result<Fighter> second =
      question.second.empty() ? standard_foe(tree, question, effort) : named(question.second);
  if (!second) return second.error();
  if (const Result<> can = check_can_fight(*first, *second); !can) return can.error();
  if (!first->sheet.is_player() && !second->sheet.is_player() && wishes != PlayerWishes())
    return Error{
        "both fighters are monsters, so there is no player to give a level, attributes or gear"};
  return FighterPair{std::move(*first), std::move(*second)};
}

}  // namespace

Result<FightStudy> study_fight(const Snapshot& tree, const FightQuestion& question,
                               const Effort& effort) {
  Result<FighterPair> fighters = fighters_of(tree, question, effort);
  if (!fighters) return fighters.error();
  FightStudy study{std::move(*fighters)};
  const Fighter& first = study.fighters[0];
  const Fighter& second = study.fighters[1];
  study.swings = {swing_odds(first.sheet, second.sheet), swing_odds(second.sheet, first.sheet)};
  const auto fight = [&](Equipped equipped, size_t part) {
    return fight_duels(first, second, equipped, question.duels, question.rolls.seed,
                       effort.part(part, 2));
  };
  const Result<DuelTally> equipped = fight(Equipped::with, 0);
  if (!equipped) return equipped.error();
  study.bare = *equipped;
  if (equipped->sides[0].equipped + equipped->sides[1].equipped == 0) return study;
  const Result<DuelTally> bare = fight(Equipped::without, 1);
  if (!bare) return bare.error();
  study.bare = *bare;
  study.equipped = *equipped;
  return study;
}

Result<DuelReplay> replay_duel(const Snapshot& tree, const FightQuestion& question, int64_t number,
                               Equipped equipped, const Effort& effort) {
  const Result<FighterPair> fighters = fighters_of(tree, question, effort);
  if (!fighters) return fighters.error();
  DuelReplay replay{*fighters};
  DuelSeries series((*fighters)[0], (*fighters)[1], question.rolls.seed, equipped);
  replay.end = series.fight(number, &replay.events);
  for (size_t side = 0; side < replay.fighters.size(); ++side) {
    replay.fighters[side].sheet = series.sheet(side);
    if (!series.sheet(side).is_player()) replay.fighters[side].gear = series.armourer(side).worn();
  }
  return replay;
}

Result<FighterPair> try_on(const Snapshot& tree, const std::string& gear,
                           const PlayerWishes& wishes) {
  const Result<Record> record = find_or_suggest(tree, Kind::archetype, gear);
  if (!record) return record.error();
  const Result<StandardPlayer> standard = StandardPlayer::of(tree);
  if (!standard) return standard.error();
  const ItemStats item = stats_of(load_without_inventory(tree, *record));
  const int level =
      wishes.level.value_or(std::max(standard->level_to_afford(item.value), int{item.item_power}));
  std::vector<std::string> first = wishes.gear;
  Result<Fighter> without = player_as_wished(tree, standard->spec_at(level, first, gear), wishes);
  if (!without) return without.error();
  first.push_back(gear);
  Result<Fighter> with = player_as_wished(tree, standard->spec_at(level, first, gear), wishes);
  if (!with) return with.error();
  return FighterPair{std::move(*without), std::move(*with)};
}

}  // namespace arcsmith
