#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "formats/player/player_plan.hpp"
#include "game/combat/player.hpp"

namespace arcsmith {

// The player whom monsters and gear are measured against, at each level. It is the last
// "standard.player" of the content, or else the built-in one. It points into the snapshot.
class StandardPlayer {
 public:
  static Result<StandardPlayer> of(const Snapshot& tree);

  // With `first` put on before all else, and nothing of the name `without`.
  PlayerSpec spec_at(int level, const std::vector<std::string>& first = {},
                     std::string_view without = "") const;
  // From 1 to kMostStandardLevel. A level is worked out when it is first asked for, by any thread.
  const Result<Fighter>& at(int level) const;
  // The first level whose budget allows a piece of that value, or else the last at which the budget
  // grows.
  int level_to_afford(int64_t value) const;

 private:
  struct Piece {
    std::string name;
    int64_t type = 0;
    int64_t value = 0;
    int quality = 0;
  };
  struct Level {
    std::once_flag once;
    Result<Fighter> fighter;
  };

  StandardPlayer(const Snapshot& tree, PlayerPlan plan);
  Result<> check_names(const std::string& path) const;
  Result<> keep_what_the_content_has();
  void stock_shop();

  const Snapshot* tree_;
  PlayerPlan plan_;
  std::vector<Piece> shop_;  // What lists give, the best first.
  std::unique_ptr<std::array<Level, kMostStandardLevel>> levels_;
};

// The text of the built-in "standard.player".
std::string_view built_in_player_plan();

}  // namespace arcsmith
