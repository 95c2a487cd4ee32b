#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "formats/syntax/reference.hpp"

namespace arcsmith {

inline constexpr std::string_view kPlayerPlanFile = "standard.player";
inline constexpr int kMostStandardLevel = 115;

inline constexpr std::array<std::string_view, 4> kPlanBonuses = {"dam", "wc", "ac",
                                                                 "resist_physical"};

// How the standard player grows. The game does not read the file. Text points into its bytes.
struct PlayerPlan {
  struct Name {
    std::string_view text;
    int line = 0;
  };
  // From its level on. A figure that it does not set is that of the stage before.
  struct Stage {
    int level = 1;
    std::array<int, 3> attributes = {12, 12, 12};  // Str, Dex and Con.
    int64_t budget = 0;                            // The most that one piece of gear is worth.
    std::vector<Name> gear;                        // Only what is new.
    // What enchantments and spells add, as in kPlanBonuses. Only what this stage says.
    std::array<std::optional<int>, kPlanBonuses.size()> bonuses;
  };

  // It is 0 before its first line, and grows evenly from one line to the next.
  int bonus_at(int level, size_t bonus) const;

  Name race;
  std::vector<Stage> stages;  // The first is of level 1.
};

// `path` is for messages.
Result<PlayerPlan> read_player_plan(std::string_view bytes, std::string_view path);

void add_player_plan_references(std::string_view bytes, const Parsed& parsed, References& found);

}  // namespace arcsmith
