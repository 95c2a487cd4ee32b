#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/core/printing.hpp"
#include "cli/options/loot_options.hpp"
#include "cli/options/question_options.hpp"
#include "game/loot/map_case.hpp"
#include "report/loot/balance_report.hpp"
#include "search/row_loot.hpp"

namespace arcsmith {
namespace {

Result<Risk> read_risk(const Arguments& arguments, bool of_maps) {
  const std::string by = of_maps && !arguments.has("--by") ? "exp" : arguments.text("--by");
  if (by == "fight" && of_maps) return Error{"--by fight ranks monsters, and not maps"};
  if (by == "exp" && arguments.text("--reward") == "exp")
    return Error{"--reward exp needs another risk than experience: --by level or --by fight"};
  if (by == "fight") return Risk::fight;
  return by == "exp" ? Risk::exp : Risk::level;
}

Result<Exit> run_balance(const Arguments& arguments, const Console& console) {
  const Result<Sampling> sampling = read_sampling(arguments);
  if (!sampling) return sampling.error();
  PayQuestion question{join(arguments.all("QUERY"), " "), std::nullopt, sampling->model.rolls,
                       sampling->model.seed};
  const bool of_maps = arguments.text("--kind") == "map";
  const Result<Risk> risk = read_risk(arguments, of_maps);
  if (!risk) return risk.error();
  question.with_fights = *risk == Risk::fight;
  if (of_maps && !arguments.has("--rolls")) question.rolls = kUsualMapRolls;
  if (arguments.has("--difficulty")) {
    const Result<int> difficulty = read_difficulty(arguments);
    if (!difficulty) return difficulty.error();
    question.difficulty = *difficulty;
  }
  const std::optional<double> factor = parse_real(arguments.text("--factor"));
  if (!factor || *factor <= 1)
    return Error{fmt::format("--factor takes a number above 1, such as 2.5, not '{}'",
                             arguments.text("--factor"))};
  const auto tree = open_for_question(arguments, console, of_maps);
  if (!tree) return tree.error();
  if (const Result<> open = check_has_maps(**tree); of_maps && !open) return open.error();
  Progress progress;
  const Result<MonsterPays> pays = with_progress_bar(console, progress, [&] {
    const Effort effort{progress, sampling->threads};
    return of_maps ? roll_maps(**tree, question, effort) : roll_monsters(**tree, question, effort);
  });
  if (!pays) return pays.error();
  for (const Error& fault : pays->faults) console.warning(fault.message);
  Balance balance =
      judge_monsters(pays->monsters, *risk, *factor,
                     arguments.text("--reward") == "exp" ? Reward::exp : Reward::loot);
  balance.is_of_maps = of_maps;
  print_table(arguments, console, balance_summary(balance),
              balance_table(balance, arguments.has("--outliers")),
              balance_json(balance).set("rolls", question.rolls), of_maps ? "maps" : "monsters");
  return Exit::fine;
}

}  // namespace

Command balance_command() {
  return {
      "balance",
      "Find the monsters or maps that give too much or too little for their risk",
      with_sampling_options(
          "5000",
          {repeated("QUERY", "Rank only what this search finds"),
           one_of("--kind", "What to rank", "KIND", {"monster", "map"}),
           maps_option(),
           one_of("--by",
                  "How to measure the risk, where fight is the player level of an even fight",
                  "RISK", {"level", "exp", "fight"}),
           one_of("--reward", "How to measure the reward", "REWARD", {"loot", "exp"}),
           {"--difficulty", "The map's difficulty (default: each monster's level)", "N"},
           {"--factor", "How many times above or below the trend counts as too much or too little",
            "N", "10"},
           {"--outliers", "List only those that pay too much or too little"},
           table_format_option()}),
      {"arcsmith balance -C samples/world",
       "arcsmith balance -C samples/world --by exp --difficulty 5 --factor 2 --outliers",
       "arcsmith balance -C samples/world --by fight --reward exp",
       "arcsmith balance -C samples/world --maps samples/maps --kind map"},
      run_balance,
      "Maps are ranked by all that clearing them yields, from 1,000 rolls of each list at their "
      "own difficulty. Their risk is their experience, or with --by level their difficulty."};
}

}  // namespace arcsmith
