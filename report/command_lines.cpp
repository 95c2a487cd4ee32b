#include "report/command_lines.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "report/loot/balance_report.hpp"

namespace arcsmith {

namespace {

std::string shell_word(const std::string& word) {
  const auto is_plain = [](char c) { return is_word_char(c) || c == '-' || c == '.' || c == '/'; };
  return !word.empty() && std::ranges::all_of(word, is_plain)
             ? word
             : "'" + replace_all(word, "'", R"('\'')") + "'";
}

void add_words(CommandWords& words, const CommandWords& more) {
  words.insert(words.end(), more.begin(), more.end());
}

std::string range_word(DifficultyRange range) {
  return fmt::format("{}-{}", range.least, range.most);
}

CommandWords command_for_rolling(const char* name, const LootCase& loot) {
  CommandWords words{name, "--difficulty", std::to_string(loot.difficulty)};
  add_words(words, {"--rolls", std::to_string(loot.rolls), "--seed", std::to_string(loot.seed)});
  return words;
}

CommandWords command_for_loot(const LootCase& loot, const CommandWords& options) {
  CommandWords words = command_for_rolling("loot", loot);
  add_words(words, options);
  if (loot.kind != CaseKind::list) {
    words.push_back(fmt::format("--{}", case_kind_name(loot.kind)));
  } else if (loot.name.starts_with('-')) {
    words.emplace_back("--");
  }
  words.push_back(loot.name);
  return words;
}

}  // namespace

std::string command_line_of(const Snapshot& tree, const CommandWords& words) {
  std::string line = "arcsmith";
  const bool needs_maps = std::ranges::any_of(words, [](const std::string& word) {
    return word.starts_with('/') || word == "--places" || word == "--map" || word == "map" ||
           word == "quest";
  });
  for (const Layer& layer : tree.layers()) {
    if (!layer.holds_maps || needs_maps)
      line += (layer.holds_maps ? " --maps " : " -C ") + shell_word(layer.root);
  }
  for (const std::string& word : words) line += " " + shell_word(word);
  return to_utf8(line);
}

CommandWords command_for_exact_loot(const LootCase& loot) {
  return command_for_loot(loot, {"--exact"});
}

CommandWords command_for_histograms(const LootCase& loot) {
  return command_for_loot(loot, {"--histograms"});
}

CommandWords command_for_replay(const LootCase& loot, int64_t roll) {
  return command_for_loot(loot, {"--replay", std::to_string(roll)});
}

CommandWords command_for_compare_lists(const LootCase& loot, const std::string& other) {
  return command_for_loot(loot, {"--against", other});
}

CommandWords command_for_curves(const LootCase& loot, DifficultyRange range,
                                const std::vector<std::string>& items) {
  CommandWords options{"--curves", range_word(range)};
  for (const std::string& name : items) add_words(options, {"--item", name});
  return command_for_loot(loot, options);
}

CommandWords command_for_sources(const LootCase& loot, const std::string& item, bool of_places) {
  CommandWords words = command_for_rolling("sources", loot);
  if (of_places) words.emplace_back("--places");
  add_words(words, {"--", item});
  return words;
}

CommandWords command_for_loot_diff(int difficulty, const std::string& name) {
  CommandWords words{"diff", "HEAD", "--difficulty", std::to_string(difficulty)};
  if (!name.empty()) add_words(words, {"--name", name});
  return words;
}

CommandWords command_for_overrides(const Layer& layer) { return {"layers", layer.root}; }

CommandWords command_for_collisions() { return {"layers", "--collisions"}; }

CommandWords command_for_layer_loot(const Layer& layer, DifficultyRange range) {
  return {"layers", layer.root, "--loot", "--difficulty", range_word(range)};
}

CommandWords command_for_outfit(const std::string& body, int64_t level,
                                const std::vector<std::string>& items) {
  CommandWords words{"outfit", "--level", std::to_string(level), "--", body};
  add_words(words, items);
  return words;
}

CommandWords command_for_balance(const PayQuestion& question, Risk risk, Reward reward,
                                 int64_t factor, bool lists_all) {
  CommandWords words{"balance", "--by", std::string(risk_name(risk)), "--factor",
                     std::to_string(factor)};
  if (reward != Reward::loot) add_words(words, {"--reward", std::string(reward_name(reward))});
  if (question.difficulty) add_words(words, {"--difficulty", std::to_string(*question.difficulty)});
  if (question.rolls != PayQuestion::kUsualRolls)
    add_words(words, {"--rolls", std::to_string(question.rolls)});
  if (!lists_all) words.emplace_back("--outliers");
  if (!question.query.empty()) add_words(words, {"--", question.query});
  return words;
}

CommandWords command_for_fight(const FightQuestion& question, std::optional<int64_t> replay) {
  CommandWords words{"fight"};
  if (question.player.level) add_words(words, {"--level", std::to_string(*question.player.level)});
  if (replay) add_words(words, {"--replay", std::to_string(*replay)});
  add_words(words, {"--", question.first});
  if (!question.second.empty()) words.push_back(question.second);
  return words;
}

CommandWords command_for_budget(const TypedBudget& budget) {
  CommandWords words{"new", "list", budget.name, "--items", budget.items, "--mean", budget.mean};
  add_words(words, {"--difficulty", std::to_string(budget.difficulty)});
  if (budget.rolls != Budget::kUsualRolls)
    add_words(words, {"--rolls", std::to_string(budget.rolls)});
  if (!budget.where.empty()) add_words(words, {"--in", budget.where});
  for (const std::string& band : budget.bands) add_words(words, {"--band", band});
  for (const std::string& rule : budget.rules) add_words(words, {"--rule", rule});
  return words;
}

CommandWords command_for_find(const TypedSearch& search) {
  CommandWords words{"find", "--kind", search.kind, "--columns", search.columns};
  if (!search.sorted_by.empty()) add_words(words, {"--sort", search.sorted_by});
  if (search.descending) words.emplace_back("--descending");
  if (search.difficulty) add_words(words, {"--difficulty", std::to_string(*search.difficulty)});
  if (search.query.starts_with('-')) words.emplace_back("--");
  words.push_back(search.query);
  return words;
}

CommandWords command_for_site(const Snapshot& tree, const TypedSite& site) {
  CommandWords words{"site", "--progress", "--out", site.folder};
  for (const Layer& layer : tree.layers())
    add_words(words, {layer.holds_maps ? "--maps" : "-C", layer.root});
  if (!trim(site.title).empty()) add_words(words, {"--title", site.title});
  for (const std::string_view path : split(site.left_out, ',')) {
    if (!trim(path).empty()) add_words(words, {"--exclude", std::string(trim(path))});
  }
  if (!site.shows_solutions) words.emplace_back("--no-solutions");
  return words;
}

}  // namespace arcsmith
