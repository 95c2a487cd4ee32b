#include <fmt/core.h>

#include "chances.hpp"
#include "commands.hpp"
#include "content.hpp"
#include "encoding.hpp"
#include "figures.hpp"
#include "loot_options.hpp"
#include "loot_report.hpp"
#include "simulate.hpp"

namespace arcsmith {
namespace {

Result<LootCase> usual_case(const Arguments& arguments) {
  const auto difficulty =
      arguments.integer("--difficulty", -LootCase::kMostDifficulty, LootCase::kMostDifficulty);
  const auto rolls = arguments.integer("--rolls", 1, LootCase::kMostRolls);
  const auto seed = arguments.integer("--seed", 0, INT64_MAX);
  for (const auto* number : {&difficulty, &rolls, &seed}) {
    if (!*number) return number->error();
  }
  return LootCase{.difficulty = static_cast<int>(*difficulty),
                  .rolls = *rolls,
                  .seed = static_cast<uint64_t>(*seed)};
}

void print_sample(const Console& console, const std::string& format, const LootCase& loot,
                  const LootSample& sample) {
  if (format == "stats")
    return console.out.line(case_json(loot).set("stats", statistics_json(sample)).dump());
  if (format == "json")
    return console.out.line(case_json(loot).set("drops", drops_table(sample).json()).dump());
  console.out.line(fmt::format("{}, {}: {} drops a roll, nothing in {}",
                               console.out.style.bold(printable(case_text(loot))),
                               counted(loot.rolls, "roll"), mean_text(sample.drops.value),
                               percent_text(sample.nothing.value)));
  console.out.write(drops_table(sample).text(console.out.style, "  "));
}

Result<Exit> run_loot(const Arguments& arguments, const Console& console) {
  const auto defaults = usual_case(arguments);
  if (!defaults) return defaults.error();
  const auto cases = chosen_cases(arguments, console, *defaults);
  if (!cases) return cases.error();
  const auto tree = open_content(arguments, console);
  if (!tree) return tree.error();
  const std::string format = arguments.text("--format");
  Exit exit = Exit::fine;
  for (const LootCase& loot : *cases) {
    Progress progress;
    const Result<LootSample> sample = simulate_loot(**tree, loot, progress);
    if (sample) {
      print_sample(console, format, loot, *sample);
      continue;
    }
    if (format != "text")
      console.out.line(case_json(loot).set("error", sample.error().message).dump());
    console.error(sample.error().message);
    exit = Exit::could_not_run;
  }
  return exit;
}

}  // namespace

Command loot_command() {
  return {"loot",
          "Roll a list, monster, chest or shop many times, and show what drops",
          with_case_options({{"--difficulty", "The map's difficulty", "D", "5"},
                             {"--rolls", "How often to roll", "N", "100000"},
                             {"--seed", "The same seed gives the same rolls", "S", "1"},
                             format_option({"text", "stats", "json"})}),
          {"arcsmith loot -C samples/world --monster bogling --difficulty 10",
           "arcsmith loot -C samples/world --chest chest --rolls 1000 --format stats"},
          run_loot};
}

}  // namespace arcsmith
