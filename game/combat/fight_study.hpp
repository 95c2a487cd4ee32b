#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "game/combat/duels.hpp"
#include "game/combat/even_fight.hpp"
#include "game/combat/swing_odds.hpp"

namespace arcsmith {

// What is asked of the player in a fight. The rest is as in PlayerSpec, or the standard player's.
struct PlayerWishes {
  std::optional<int> level;
  std::optional<int> skill_level;
  std::array<std::optional<int>, 3> attributes;
  std::vector<std::string> gear;
  std::string skill;
  int64_t pack = 0;

  bool operator==(const PlayerWishes&) const = default;
};

struct FightQuestion {
  static constexpr int64_t kUsualDuels = 10'000;

  // Each is a monster, an address in a map, or a player race. Without a second it is the standard
  // player, at the level of an even fight unless another is asked for.
  std::string first;
  std::string second;
  PlayerWishes player;
  KitRolls rolls;
  int64_t duels = kUsualDuels;

  bool operator==(const FightQuestion&) const = default;
};

// What follows points into the snapshot.
using FighterPair = std::array<Fighter, 2>;

struct FightStudy {
  FighterPair fighters;
  std::array<SwingOdds, 2> swings;  // Without a monster's equipment.
  DuelTally bare;
  std::optional<DuelTally> equipped;  // Unless no monster ever wore anything.
};
Result<FightStudy> study_fight(const Snapshot& tree, const FightQuestion& question,
                               const Effort& effort);

struct DuelReplay {
  FighterPair fighters;  // With the sheets and the gear of this duel.
  std::vector<DuelEvent> events;
  DuelEnd end;
};
// The duel of this number, from 1, among those of the question.
Result<DuelReplay> replay_duel(const Snapshot& tree, const FightQuestion& question, int64_t number,
                               Equipped equipped, const Effort& effort);

// The standard player without a piece of gear, and with it. Unless a level is asked for, it is the
// first that can afford the piece and bear its item power.
Result<FighterPair> try_on(const Snapshot& tree, const std::string& gear,
                           const PlayerWishes& wishes);

}  // namespace arcsmith
