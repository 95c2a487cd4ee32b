#include <fmt/core.h>

#include <utility>

#include "base/text.hpp"
#include "cli/core/printing.hpp"
#include "cli/options/loot_options.hpp"
#include "report/loot/chances.hpp"
#include "report/loot/loot_report.hpp"
#include "report/loot/odds_report.hpp"
#include "report/words/figures.hpp"
#include "search/row_loot.hpp"
#include "world/objects/archetypes.hpp"

namespace arcsmith {
namespace {

constexpr size_t kMostPaths = 50;

class OddsPrinter {
 public:
  OddsPrinter(const Arguments& arguments, const Console& console, const Snapshot& tree, int threads)
      : arguments_(arguments),
        console_(console),
        tree_(tree),
        format_(arguments.text("--format")),
        calculator_(tree),
        threads_(threads) {}

  Exit batch(std::vector<AskedCase>& cases) {
    Exit exit = Exit::fine;
    for (auto& [loot, asked] : cases) {
      const Result<Answer> answered = loot ? answer(*loot, loot->difficulty, asked) : loot.error();
      if (!answered) {
        console_.error(answered.error().message);
        exit = Exit::could_not_run;
      }
      if (format_ != "json") continue;
      console_.out.line(answered ? answered->json
                                 : asked.set("error", answered.error().message).dump());
    }
    return exit;
  }

  Result<Exit> range(LootCase loot, DifficultyRange difficulties) {
    if (const auto fault = calculator_.compiler().objection(loot, difficulties)) return *fault;
    note_own_difficulty(arguments_, console_, calculator_.compiler(), loot);
    std::vector<std::string> all;
    for (loot.difficulty = difficulties.least; loot.difficulty <= difficulties.most;) {
      // People see difficulties with the same odds together; programs get each.
      const Result<Answer> answered =
          answer(loot, format_ == "text" ? difficulties.most : loot.difficulty, case_json(loot));
      if (!answered) return answered.error();
      all.push_back(answered->json);
      loot.difficulty = answered->last_difficulty + 1;
    }
    if (format_ == "json")
      console_.out.line(all.size() == 1 ? all.front() : "[" + join(all, ",") + "]");
    return Exit::fine;
  }

 private:
  struct Answer {
    int last_difficulty = 0;  // The last for which the answer holds.
    std::string json;
  };

  // Prints text and CSV, which may stand for difficulties up to `most`.
  Result<Answer> answer(const LootCase& loot, int most, Json json) {
    const Result<LootOdds> odds = calculator_.odds(loot);
    if (!odds) return odds.error();
    const std::string prey = add_prey(tree_, loot, json);
    if (!odds->needs_sampling.empty())
      return answer_by_sampling(loot, odds->needs_sampling, prey, json);
    const int last = std::min(odds->holds.most, most);
    const std::string heading =
        case_text(loot) + (last > loot.difficulty ? fmt::format(" to {}", last) : "");
    if (arguments_.has("--entries")) {
      const auto entries = calculator_.entry_odds(loot);
      if (!entries) return entries.error();
      print(loot, heading, entry_odds_table(tree_, *entries), json, "entries");
    } else if (arguments_.has("--paths")) {
      const auto paths =
          drop_paths(calculator_.compiler(), loot, arguments_.text("--paths"), kMostPaths);
      if (!paths) return paths.error();
      print(loot, fmt::format("{}: the paths to {}", heading, arguments_.text("--paths")),
            paths_table(tree_, *paths), json, "paths");
    } else if (arguments_.has("--only")) {
      const Result<MatchingDrops> found =
          drops_matching(tree_, odds->rows, arguments_.text("--only"));
      if (!found) return found.error();
      print(loot, fmt::format("{}: together {}", heading, drop_rate_text(found->drops)),
            odds_table({.rows = found->rows}), json.set("together", found->drops), "matches");
    } else if (format_ != "json") {
      const std::string nothing =
          odds->nothing > 0 ? fmt::format(", nothing in {} of rolls", chance_text(odds->nothing))
                            : "";
      print(loot,
            fmt::format("{}: {} drops a roll{}{}", heading, mean_text(odds->drops), nothing, prey),
            odds_table(*odds), json, "");
      print_further_table(arguments_, console_, kAbilitiesHeading,
                          abilities_table(odds->abilities));
    }
    if (format_ == "json" && !arguments_.has("--batch"))
      json.set("abilities", abilities_table(odds->abilities).json());
    return Answer{last, format_ == "json" ? odds_json_text(json, *odds) : ""};
  }

  Result<Answer> answer_by_sampling(const LootCase& loot, const std::string& reason,
                                    const std::string& prey, Json& json) {
    const std::string why =
        fmt::format("only sampling can answer for {}, as {}", loot.name, reason);
    if (arguments_.has("--batch") || arguments_.has("--entries") || arguments_.has("--paths") ||
        arguments_.has("--only"))
      return Error{why + "; use 'arcsmith loot'"};
    Progress progress;
    const auto sample = with_progress_bar(console_, progress, [&] {
      return simulate_loot(calculator_.compiler(), loot, {progress, threads_});
    });
    if (!sample) return sample.error();
    if (is_first_ && format_ != "json") console_.note(why + "; ± is a 95% interval");
    json.set("sampled", reason).set("rolls", loot.rolls).set("nothing", sample->nothing.value);
    print(loot,
          fmt::format("{}, sampled from {}: {}", case_text(loot), counted(loot.rolls, "roll"),
                      sample_summary(*sample) + prey),
          drops_table(*sample), json, "drops");
    const Table abilities = abilities_table(sample->abilities);
    print_further_table(arguments_, console_, kAbilitiesHeading, abilities);
    json.set("abilities", abilities.json());
    return Answer{loot.difficulty, json.dump()};
  }

  void print(const LootCase& loot, const std::string& heading, const Table& table, Json& json,
             std::string_view key) {
    if (wants_rows(arguments_))
      return print_case_rows(arguments_, console_, loot, table, is_first_, json);
    if (format_ == "json") {
      json.set(key, table.json());
      return;
    }
    if (!std::exchange(is_first_, false)) console_.out.line("");
    print_table(arguments_, console_, heading, table);
  }

  const Arguments& arguments_;
  const Console& console_;
  const Snapshot& tree_;
  std::string format_;
  LootCalculator calculator_;
  int threads_;
  bool is_first_ = true;
};

Result<Exit> run_odds(const Arguments& arguments, const Console& console) {
  if (const Result<> one = arguments.at_most_one({"--entries", "--paths", "--only"}); !one)
    return one.error();
  auto sampling = read_sampling(arguments);
  if (!sampling) return sampling.error();
  const auto range = read_difficulties(arguments, "--difficulty");
  if (!range) return range.error();
  if (arguments.has("--batch") && range->least < range->most)
    return Error{"--batch takes no range of difficulties; give each its own line"};
  sampling->model.difficulty = range->least;
  auto cases = chosen_cases(arguments, console, sampling->model);
  if (!cases) return cases.error();
  const auto tree = open_for_cases(arguments, console, *cases);
  if (!tree) return tree.error();
  if (arguments.has("--paths")) {
    if (const auto item = find_or_suggest(**tree, Kind::archetype, arguments.text("--paths"));
        !item)
      return item.error();
    if ((*tree)->find(Kind::list, arguments.text("--paths")))
      console.note(
          "These are the paths to the archetype of that name; --entries has those of the list.");
  }

  OddsPrinter printer(arguments, console, **tree, sampling->threads);
  if (arguments.has("--batch")) return printer.batch(*cases);
  const LootCase& loot = *cases->front().loot;
  const Result<bool> is_god = print_god_list(arguments, console, **tree, loot);
  if (!is_god) return is_god.error();
  if (*is_god) return Exit::fine;
  return printer.range(loot, {loot.difficulty, loot.difficulty + range->most - range->least});
}

}  // namespace

Command odds_command() {
  return {"odds",
          "Compute the exact odds of a list, monster, chest or map",
          with_case_options(with_sampling_options(
              "100000",
              {{"--difficulty", "The map's difficulty, or a range such as 1-20", "N", "5"},
               {"--entries", "Show the chance that each entry is taken"},
               {"--paths", "Show through which lists this archetype drops, the likeliest first",
                "ARCH"},
               {"--only", "Show only the drops that this search finds, and their total", "QUERY"},
               table_format_option()})),
          {"arcsmith odds -C samples/world --monster bogling",
           "arcsmith odds -C samples/world valuables --difficulty 1-20",
           "arcsmith odds -C samples/world bogling --entries",
           "arcsmith odds -C samples/world bogling --only is:gem",
           "arcsmith odds -C samples/world --chest chest --paths amber --format csv",
           "arcsmith odds -C samples/world --maps samples/maps /emberfen/barrow",
           "arcsmith odds -C samples/world --maps samples/maps /emberfen/barrow:7,2"},
          run_odds,
          "Chance is how often a roll gives at least one of the item. Drops and Quantity are means "
          "for one roll, where a stack of five coins is one drop and a quantity of five. If the "
          "odds cannot be computed, as for a shop, the command says so and samples them. A map is "
          "taken at its own difficulty, unless you give one."};
}

}  // namespace arcsmith
