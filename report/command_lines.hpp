#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/balance/risk_reward.hpp"
#include "game/combat/fight_study.hpp"
#include "game/loot/loot_case.hpp"

// The commands that print what a view of the editor shows.
namespace arcsmith {

// Without "arcsmith" and the folders.
using CommandWords = std::vector<std::string>;

// The whole command, with "arcsmith" and the folders, quoted for a shell.
std::string command_line_of(const Snapshot& tree, const CommandWords& words);

struct TypedBudget {
  std::string name;
  std::string where;
  std::string items;
  std::string mean;
  int difficulty = 0;
  int64_t rolls = 0;
  std::vector<std::string> bands;
  std::vector<std::string> rules;
};

struct TypedSearch {
  std::string kind;
  std::string query;
  std::string columns;
  std::string sorted_by;
  bool descending = false;
  std::optional<int> difficulty;
};

struct TypedSite {
  std::string folder;
  std::string title;
  std::string left_out;  // With commas.
  bool shows_solutions = true;
};

CommandWords command_for_exact_loot(const LootCase& loot);
CommandWords command_for_histograms(const LootCase& loot);
CommandWords command_for_replay(const LootCase& loot, int64_t roll);
CommandWords command_for_compare_lists(const LootCase& loot, const std::string& other);
CommandWords command_for_curves(const LootCase& loot, DifficultyRange range,
                                const std::vector<std::string>& items);
CommandWords command_for_sources(const LootCase& loot, const std::string& item,
                                 bool of_places = false);
CommandWords command_for_loot_diff(int difficulty, const std::string& name = "");
CommandWords command_for_overrides(const Layer& layer);
CommandWords command_for_collisions();
CommandWords command_for_layer_loot(const Layer& layer, DifficultyRange range);
CommandWords command_for_outfit(const std::string& body, int64_t level,
                                const std::vector<std::string>& items);
CommandWords command_for_balance(const PayQuestion& question, Risk risk, Reward reward,
                                 int64_t factor, bool lists_all);
// Covers only what the editor can ask: the two fighters and a level.
CommandWords command_for_fight(const FightQuestion& question, std::optional<int64_t> replay);
CommandWords command_for_budget(const TypedBudget& budget);
CommandWords command_for_find(const TypedSearch& search);
// The editor runs this one, so it has the folders, and reports its progress.
CommandWords command_for_site(const Snapshot& tree, const TypedSite& site);

}  // namespace arcsmith
