#include <fmt/core.h>

#include <algorithm>

#include "cli/core/printing.hpp"
#include "cli/options/loot_options.hpp"
#include "game/loot/map_case.hpp"
#include "report/loot/loot_report.hpp"
#include "report/loot/replay_report.hpp"
#include "report/words/figures.hpp"
#include "world/objects/archetypes.hpp"

namespace arcsmith {
namespace {

// One run of the command: each public function prints one view of the loot lab.
class LootViews {
 public:
  LootViews(const Arguments& arguments, const Console& console, const Snapshot& tree, int threads)
      : arguments_(arguments),
        console_(console),
        tree_(tree),
        format_(arguments.text("--format")),
        calculator_(tree),
        effort_{progress_, threads} {}

  LootCompiler& compiler() { return calculator_.compiler(); }

  Exit drops(std::vector<AskedCase>& cases) {
    ProgressBar bar(console_, progress_);
    Exit exit = Exit::fine;
    std::vector<Result<LootSample>> samples;
    for (size_t i = 0; i < cases.size(); ++i) {
      if (i % kCasesAtOnce == 0) {
        samples = roll_group(
            std::span(cases).subspan(i, std::min(kCasesAtOnce, cases.size() - i)),
            effort_.part(i / kCasesAtOnce, (cases.size() + kCasesAtOnce - 1) / kCasesAtOnce));
      }
      auto& [loot, asked] = cases[i];
      const Result<LootSample>& sample = samples[i % kCasesAtOnce];
      if (loot) asked.set("rolls", loot->rolls);
      const auto hidden = bar.hide();
      if (sample) {
        print_drops(*loot, *sample, asked);
        continue;
      }
      if (format_ == "stats" || format_ == "json")
        console_.out.line(asked.set("error", sample.error().message).dump());
      console_.error(sample.error().message);
      exit = Exit::could_not_run;
    }
    return exit;
  }

  Result<Exit> histograms(const LootCase& loot) {
    const auto sample = with_progress_bar(console_, progress_, [&] { return roll(loot, effort_); });
    if (!sample) return sample.error();
    if (format_ == "text") console_.out.line(measures_table(*sample).text(console_.out.style));
    return print(loot, heading_of(loot), histograms_table(*sample), "bars",
                 Json::object().set("measures", measures_table(*sample).json()));
  }

  Result<Exit> curves(const LootCase& loot) {
    constexpr size_t kUsualCurves = 5;
    const auto range = read_difficulties(arguments_, "--curves");
    if (!range) return range.error();
    std::vector<std::string> items = arguments_.all("--item");
    for (const std::string& item : items) {
      if (const auto found = find_or_suggest(tree_, Kind::archetype, item); !found)
        return found.error();
    }
    const auto curves = with_progress_bar(
        console_, progress_, [&] { return loot_curves(calculator_, loot, *range, effort_); });
    if (!curves) return curves.error();
    if (items.empty()) {
      items = curve_archetypes(*curves);
      items.resize(std::min(items.size(), kUsualCurves));
    }
    return print(loot,
                 fmt::format("{} {}, {} at each difficulty", what_rolls(loot), loot.name,
                             counted(loot.rolls, "roll")),
                 curves_table(*curves, items), "curves");
  }

  Result<Exit> comparison(const LootCase& loot) {
    LootCase other = loot;
    other.name = arguments_.text("--against");
    if (loot.kind == CaseKind::map) {
      const Result<LootCase> there = case_at_address(tree_, other.name, loot);
      if (!there) return there.error();
      if (!arguments_.has("--difficulty")) other = *there;
    }
    const auto before = with_progress_bar(
        console_, progress_, [&] { return calculator_.study(other, effort_.part(0, 2)); });
    if (!before) return before.error();
    const auto after = with_progress_bar(
        console_, progress_, [&] { return calculator_.study(loot, effort_.part(1, 2)); });
    if (!after) return after.error();
    return print(loot, fmt::format("from {} to {}", other.name, case_text(loot)),
                 comparison_table(compare_loot(*before, *after)), "differences",
                 Json::object().set("against", other.name));
  }

  Result<Exit> replay(const LootCase& loot) {
    const auto number = arguments_.integer("--replay", 1, INT64_MAX);
    if (!number) return number.error();
    const auto replay = replay_roll(tree_, loot, *number);
    if (!replay) return replay.error();
    const Table items = found_items_table(found_items(tree_, *replay));
    const Table abilities =
        found_items_table(found_items(tree_, *replay, CountsAs::ability)).hide("value");
    Json json = Json::object().set("roll", *number).set("abilities", abilities.json());
    if (arguments_.has("--items")) {
      print(loot, fmt::format("{}, roll {}", case_text(loot), *number), items, "items", json);
      print_further_table(arguments_, console_, kAbilitiesHeading, abilities);
      return Exit::fine;
    }
    if (format_ == "text") {
      print_table(arguments_, console_,
                  fmt::format("{}, roll {} of seed {}", case_text(loot), *number, loot.seed),
                  items);
      print_further_table(arguments_, console_, kAbilitiesHeading, abilities);
      console_.out.line("");
    }
    return print(loot, "How it came about", replay_table(tree_, replay_lines(*replay)), "steps",
                 json.set("items", items.json()));
  }

 private:
  // This bounds the memory, as the samples of a group are kept until all of it is rolled.
  static constexpr size_t kCasesAtOnce = 128;

  static std::string heading_of(const LootCase& loot) {
    return fmt::format("{}, {}", case_text(loot), counted(loot.rolls, "roll"));
  }

  Result<LootSample> roll(const LootCase& loot, const Effort& effort) {
    return arguments_.has("--exact") ? calculator_.study(loot, effort)
                                     : simulate_loot(calculator_.compiler(), loot, effort);
  }

  std::vector<Result<LootSample>> roll_group(std::span<const AskedCase> group,
                                             const Effort& effort) {
    const bool one_by_one = arguments_.has("--exact");
    std::vector<LootCase> cases;
    for (const AskedCase& each : group) {
      if (each.loot && !one_by_one) cases.push_back(*each.loot);
    }
    std::vector<Result<LootSample>> rolled =
        simulate_each(calculator_.compiler(), cases, effort,
                      format_ == "stats" ? Gathered::statistics : Gathered::rows);
    auto next = rolled.begin();
    std::vector<Result<LootSample>> samples;
    for (const AskedCase& each : group) {
      if (!each.loot) {
        samples.emplace_back(each.loot.error());
      } else {
        samples.push_back(one_by_one ? roll(*each.loot, effort.part(samples.size(), group.size()))
                                     : std::move(*next++));
      }
    }
    return samples;
  }

  void print_drops(const LootCase& loot, const LootSample& sample, Json& asked) {
    if (format_ == "stats")
      return console_.out.line(asked.set("stats", statistics_json(sample)).dump());
    const std::string prey = add_prey(tree_, loot, asked);
    if (wants_rows(arguments_) && (arguments_.has("--batch") || loot.kind == CaseKind::map))
      return print_case_rows(arguments_, console_, loot, drops_table(sample), is_first_, asked);
    asked.set("exact", sample.exact)
        .set("nothing", sample.nothing.value)
        .set("value", sample.value.value)
        .set("value_margin", sample.value.margin);
    const Table abilities = abilities_table(sample.abilities);
    if (!arguments_.has("--batch")) asked.set("abilities", abilities.json());
    print_table(arguments_, console_, heading_of(loot) + ": " + sample_summary(sample) + prey,
                drops_table(sample), asked, "drops");
    print_further_table(arguments_, console_, kAbilitiesHeading, abilities);
  }

  Exit print(const LootCase& loot, const std::string& heading, const Table& table,
             std::string_view key, Json json = Json::object()) {
    json.set(case_kind_name(loot.kind), loot.name)
        .set("difficulty", loot.difficulty)
        .set("seed", loot.seed);
    print_table(arguments_, console_, heading, table, std::move(json), key);
    return Exit::fine;
  }

  const Arguments& arguments_;
  const Console& console_;
  const Snapshot& tree_;
  std::string format_;
  LootCalculator calculator_;
  Progress progress_;
  Effort effort_;
  bool is_first_ = true;
};

Result<> check_loot_view(const Arguments& arguments) {
  const std::initializer_list<std::string_view> views = {"--histograms", "--curves", "--against",
                                                         "--replay"};
  if (Result<> one = arguments.at_most_one(views); !one) return one;
  for (const std::string_view view : views) {
    if (arguments.has(view) && (arguments.has("--batch") || arguments.wants("stats")))
      return Error{fmt::format("{} goes with neither --batch nor --format stats", view)};
  }
  if (Result<> one = arguments.at_most_one({"--exact", "--replay"}); !one) return one;
  if (arguments.has("--exact") && arguments.wants("stats"))
    return Error{"--format stats has only what is sampled; leave out --exact"};
  if (Result<> fit = arguments.only_with({"--items"}, "--replay"); !fit) return fit;
  return arguments.only_with({"--item"}, "--curves");
}

Result<Exit> run_loot(const Arguments& arguments, const Console& console) {
  if (const Result<> valid = check_loot_view(arguments); !valid) return valid.error();
  const Result<Sampling> sampling = read_sampling_at_difficulty(arguments);
  if (!sampling) return sampling.error();

  auto cases = chosen_cases(arguments, console, sampling->model);
  if (!cases) return cases.error();
  const auto tree = open_for_cases(arguments, console, *cases);
  if (!tree) return tree.error();

  LootViews views(arguments, console, **tree, sampling->threads);
  if (arguments.has("--batch") || arguments.wants("stats")) return views.drops(*cases);
  const LootCase& loot = *cases->front().loot;
  const Result<bool> is_god = print_god_list(arguments, console, **tree, loot);
  if (!is_god) return is_god.error();
  if (*is_god) return Exit::fine;
  note_own_difficulty(arguments, console, views.compiler(), loot);
  if (arguments.has("--histograms")) return views.histograms(loot);
  if (arguments.has("--curves")) return views.curves(loot);
  if (arguments.has("--against")) return views.comparison(loot);
  if (arguments.has("--replay")) return views.replay(loot);
  return views.drops(*cases);
}

}  // namespace

Command loot_command() {
  return {
      "loot",
      "Roll a list, monster, chest, shop or map many times, and show what drops",
      with_case_options(with_sampling_options(
          "100000",
          {difficulty_option(),
           {"--exact",
            "Show exact chances and counts instead of sampled ones, where they can be computed"},
           {"--histograms",
            "Show how value, drops, magic and item power are spread over the rolls"},
           {"--curves", "Show chances and mean value at each of these difficulties", "FROM-TO"},
           repeated("--item", "With --curves: also show the chance of this archetype", "ARCH"),
           {"--against", "Compare with another list, monster, chest, shop or map of the same kind",
            "ARCH|LIST"},
           {"--replay", "Explain the roll of this number step by step; rolls count from 1", "N"},
           {"--items", "With --replay: only the items, and not how they came about"},
           table_format_option({"stats"})})),
      {"arcsmith loot -C samples/world --monster bogling --difficulty 10",
       "arcsmith loot -C samples/world hoard --seed 7 --replay 42",
       "arcsmith loot -C samples/world hoard --rolls 10000 --histograms",
       "arcsmith loot -C samples/world hoard --rolls 1000 --curves 1-12 --item ring",
       "arcsmith loot -C samples/world hoard --rolls 1000 --against purse",
       "arcsmith loot -C samples/world --chest chest --rolls 1000 --format stats",
       "arcsmith loot -C samples/world --maps samples/maps /emberfen/barrow"},
      run_loot,
      "A map is rolled 1,000 times and at its own difficulty, unless you say otherwise."};
}

}  // namespace arcsmith
