#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/core/content.hpp"
#include "cli/core/printing.hpp"
#include "cli/options/loot_options.hpp"
#include "report/loot/balance_report.hpp"
#include "search/row_loot.hpp"

namespace arcsmith {
namespace {

Result<Exit> run_balance(const Arguments& arguments, const Console& console) {
  const Result<Sampling> sampling = read_sampling(arguments);
  if (!sampling) return sampling.error();
  PayQuestion question{join(arguments.all("QUERY"), " "), std::nullopt, sampling->model.rolls,
                       sampling->model.seed};
  if (arguments.has("--difficulty")) {
    const Result<int> difficulty = read_difficulty(arguments);
    if (!difficulty) return difficulty.error();
    question.difficulty = *difficulty;
  }
  const std::optional<double> factor = parse_real(arguments.text("--factor"));
  if (!factor || *factor <= 1)
    return Error{fmt::format("--factor takes a number above 1, such as 2.5, not '{}'",
                             arguments.text("--factor"))};
  const auto tree = open_content(arguments, console);
  if (!tree) return tree.error();
  Progress progress;
  const Result<MonsterPays> pays = with_progress_bar(console, progress, [&] {
    return roll_monsters(**tree, question, {progress, sampling->threads});
  });
  if (!pays) return pays.error();
  for (const Error& fault : pays->faults) console.warning(fault.message);
  const Balance balance = judge_monsters(
      pays->monsters, arguments.text("--by") == "exp" ? Risk::exp : Risk::level, *factor);
  print_table(arguments, console, balance_summary(balance),
              balance_table(balance, arguments.has("--outliers")),
              balance_json(balance).set("rolls", question.rolls), "monsters");
  return Exit::fine;
}

}  // namespace

Command balance_command() {
  return {"balance",
          "Rank monsters by how far the value of their loot is off the trend",
          with_sampling_options(
              "5000",
              {repeated("QUERY", "A search that narrows the monsters"),
               one_of("--by", "What stands for the risk", "RISK", {"level", "exp"}),
               {"--difficulty", "The map's difficulty (default: each monster's level)", "N"},
               {"--factor", "How many times off the trend is too much or too little", "N", "10"},
               {"--outliers", "List only those that pay too much or too little"},
               table_format_option()}),
          {"arcsmith balance -C samples/world",
           "arcsmith balance -C samples/world --by exp --difficulty 5 --factor 2 --outliers"},
          run_balance};
}

}  // namespace arcsmith
