#include "cli/options/loot_options.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "cli/core/printing.hpp"
#include "cli/options/question_options.hpp"
#include "game/combat/fight_diff.hpp"
#include "game/loot/curves.hpp"
#include "game/loot/god_list.hpp"
#include "report/loot/loot_diff_report.hpp"
#include "report/loot/loot_report.hpp"
#include "report/loot/map_report.hpp"
#include "report/loot/odds_report.hpp"
#include "report/words/figures.hpp"
#include "world/maps/address.hpp"

namespace arcsmith {
namespace {

constexpr int kMostThreads = 1024;

Result<std::vector<AskedCase>> read_batch(const Console& console, const std::string& path,
                                          const LootCase& defaults) {
  const Result<std::string> bytes = console.disk.read(path);
  if (!bytes) return Error{fmt::format("cannot read '{}': {}", path, bytes.error().message)};
  if (trim(*bytes).empty()) console.warning(fmt::format("'{}' holds no case", path));
  return parse_batch(*bytes, path, defaults);
}

Result<RollOptions> read_roll_options(const Arguments& arguments) {
  const Result<int64_t> shop_minimum = arguments.integer("--shopmin", 0, INT64_MAX);
  if (!shop_minimum) return shop_minimum.error();
  const auto has = [&](const char* word) {
    return std::ranges::count(arguments.all("--with"), word) > 0;
  };
  return RollOptions{.only_good = has("only-good"),
                     .visible_only = has("visible-only"),
                     .start_equipment = has("start-equipment"),
                     .minimal = has("minimal"),
                     .shop_minimum = *shop_minimum};
}

}  // namespace

std::vector<Option> with_case_options(std::vector<Option> more) {
  more.insert(
      more.begin(),
      {{"NAME", "A treasure list, or a map as /PATH, or an object in one as /PATH:X,Y", "LIST"},
       {"--monster", "A monster, or any object that has a list or carries things", "ARCH"},
       {"--chest", "A chest or a random treasure", "ARCH"},
       {"--shop", "A shop floor", "ARCH"},
       {"--map", "All that clearing /PATH yields, or one object at /PATH:X,Y", "MAP"},
       maps_option(),
       {"--batch",
        "A file with one list, monster, chest or shop on each line, in JSON; spells and skills "
        "then count as drops",
        "FILE"},
       {.name = "--with",
        .help = "Roll with one of the server's special options, as for a new character's kit",
        .value_name = "OCCASION",
        .choices = {"none", "only-good", "visible-only", "start-equipment", "minimal"},
        .repeats = true},
       {"--shopmin", "The lowest price that the shop stocks, as the map's shopmin gives it",
        "PRICE", "0"}});
  return more;
}

std::vector<Option> with_sampling_options(std::string_view usual_rolls,
                                          std::vector<Option> options) {
  options.insert(
      options.end(),
      {{"--rolls", "How many rolls to sample", "N", usual_rolls},
       {"--seed", "The same seed gives the same rolls", "N", "1"},
       {"--threads", "How many cores to use; 0 is all. The result is the same", "N", "0"}});
  return options;
}

Option row_limit_option() {
  return {"--limit", "The most rows to show in a table; CSV and JSON have all", "N", "25"};
}

Result<int64_t> read_row_limit(const Arguments& arguments) {
  return arguments.integer("--limit", 1, INT32_MAX);
}

Option difficulty_option() { return {"--difficulty", "The map's difficulty", "N", "5"}; }

Result<Sampling> read_sampling(const Arguments& arguments) {
  const auto rolls = arguments.integer("--rolls", 1, LootCase::kMostRolls);
  const auto seed = arguments.integer("--seed", 0, INT64_MAX);
  const auto threads = arguments.integer("--threads", 0, kMostThreads);
  for (const auto* number : {&rolls, &seed, &threads}) {
    if (!*number) return number->error();
  }
  return Sampling{{.rolls = *rolls, .seed = static_cast<uint64_t>(*seed)},
                  static_cast<int>(*threads)};
}

Result<Sampling> read_sampling_at_difficulty(const Arguments& arguments) {
  Result<Sampling> sampling = read_sampling(arguments);
  const Result<int> difficulty = sampling ? read_difficulty(arguments) : sampling.error();
  if (!difficulty) return difficulty.error();
  sampling->model.difficulty = *difficulty;
  return sampling;
}

Result<int> read_difficulty(const Arguments& arguments) {
  const auto difficulty =
      arguments.integer("--difficulty", -LootCase::kMostDifficulty, LootCase::kMostDifficulty);
  if (!difficulty) return difficulty.error();
  return static_cast<int>(*difficulty);
}

Result<DifficultyRange> read_difficulties(const Arguments& arguments, std::string_view option) {
  const std::string text = arguments.text(option);
  const size_t dash = text.find('-', 1);
  const auto least = parse_integer(text.substr(0, dash));
  const auto most = dash == std::string::npos ? least : parse_integer(text.substr(dash + 1));
  if (least && most && *least >= -LootCase::kMostDifficulty && *least <= *most &&
      *most <= LootCase::kMostDifficulty && *most - *least < LootCurves::kMostPoints) {
    return DifficultyRange{static_cast<int>(*least), static_cast<int>(*most)};
  }
  return Error{fmt::format(
      "{} takes a difficulty up to {}, or a rising range of at most {} such as 1-20, not '{}'",
      option, with_thousands(LootCase::kMostDifficulty), with_thousands(LootCurves::kMostPoints),
      text)};
}

Result<std::vector<AskedCase>> chosen_cases(const Arguments& arguments, const Console& console,
                                            LootCase defaults) {
  const Result<RollOptions> options = read_roll_options(arguments);
  if (!options) return options.error();
  defaults.options = *options;
  if (arguments.has("--batch") || arguments.wants("stats"))
    defaults.options.keeps = kCountsAllThatIsMade;
  size_t named = 0;
  for (const CaseKind kind : kCaseKinds) {
    const std::string option =
        kind == CaseKind::list ? "NAME" : fmt::format("--{}", case_kind_name(kind));
    named += arguments.all(option).size();
    if (!arguments.has(option)) continue;
    defaults.kind = kind;
    defaults.name = arguments.text(option);
  }
  named += arguments.all("--map").size();
  if (arguments.has("--map")) {
    defaults.kind = CaseKind::map;
    defaults.name = (is_map_address(arguments.text("--map")) ? "" : "/") + arguments.text("--map");
  }
  if (named + arguments.all("--batch").size() != 1)
    return Error{"name one list, or give one of --monster, --chest, --shop, --map and --batch"};
  auto cases = named == 0 ? read_batch(console, arguments.text("--batch"), defaults)
                          : std::vector<AskedCase>{{defaults, case_json(defaults)}};
  const auto is_shop = [](const AskedCase& each) {
    return each.loot && each.loot->kind == CaseKind::shop;
  };
  if (cases && arguments.has("--shopmin") && std::ranges::none_of(*cases, is_shop))
    return Error{"--shopmin is read only by a shop; it needs --shop"};
  return cases;
}

Result<SnapshotPtr> open_for_cases(const Arguments& arguments, const Console& console,
                                   std::vector<AskedCase>& cases) {
  const bool may_be_map = arguments.has("--map") || is_map_address(arguments.text("NAME"));
  Result<SnapshotPtr> tree = arguments.has("--batch")
                                 ? open_for_question(arguments, console, false)
                                 : open_for_name(arguments, console, cases.front().loot->name);
  if (!tree) return tree;
  if (!may_be_map || (*tree)->find(Kind::list, arguments.text("NAME"))) {
    for (AskedCase& each : cases) {
      if (each.loot) each.loot = described(**tree, *each.loot);
    }
    return tree;
  }
  if (arguments.has("--with"))
    return Error{"--with does not go with a map, which is rolled as it is loaded"};
  const LootCase& asked = *cases.front().loot;
  Result<LootCase> loot = case_at_address(**tree, asked.name, asked);
  if (!loot) return loot.error();
  if (arguments.has("--difficulty")) loot->difficulty = asked.difficulty;
  if (!arguments.has("--rolls") && loot->what.empty()) loot->rolls = kUsualMapRolls;
  cases = {{*loot, case_json(*loot)}};
  return tree;
}

std::string add_prey(const Snapshot& tree, const LootCase& loot, Json& json) {
  const Result<ObjectsOnTiles> objects =
      loot.kind == CaseKind::map ? objects_of_case(tree, loot) : Error{};
  if (!objects) return "";
  const Prey prey = prey_among(tree, *objects);
  json.set("monsters", prey.monsters).set("experience", prey.experience);
  return prey.monsters == 0 && !loot.what.empty() ? "" : "; " + prey_text(prey);
}

Result<bool> print_god_list(const Arguments& arguments, const Console& console,
                            const Snapshot& tree, const LootCase& loot) {
  for (const auto& [name, god] : gods_by_list(tree)) {
    const Record list = tree.find(Kind::list, name);
    if (!list || loot.name != (loot.kind == CaseKind::list ? name : god)) continue;
    for (const char* option : {"--with", "--entries", "--paths", "--only", "--histograms",
                               "--curves", "--against", "--replay"}) {
      if (arguments.has(option))
        return Error{fmt::format("{} needs a list that is rolled, and that of the god '{}' is not",
                                 option, god)};
    }
    print_table(arguments, console, god_list_note(god),
                god_list_table(tree, god_entries(tree, list)),
                Json::object().set("list", name).set("god", god), "entries");
    return true;
  }
  return false;
}

void note_own_difficulty(const Arguments& arguments, const Console& console, LootCompiler& compiler,
                         const LootCase& loot) {
  if (!arguments.has("--difficulty") || loot.kind == CaseKind::list) return;
  if (const Result<LootPlan> plan = compiler.plan(loot); plan && plan->has_own_difficulty) {
    console.note(fmt::format("'{}' rolls at difficulty {} on any map, as its 'exp' says.",
                             loot.name, plan->difficulty));
  }
}

void print_further_table(const Arguments& arguments, const Console& console,
                         std::string_view heading, const Table& table) {
  if (!arguments.wants("text") || table.empty()) return;
  console.out.line("");
  print_table(arguments, console, std::string(heading), table);
}

void print_case_rows(const Arguments& arguments, const Console& console, const LootCase& loot,
                     Table table, bool& is_first, const Json& answer) {
  if (const std::optional<int64_t> experience = answer.get("experience").integer())
    table.prefix({"experience"}, *experience);
  table.prefix({"difficulty"}, int64_t{loot.difficulty})
      .prefix({"name"}, loot.name)
      .prefix({"kind"}, what_rolls(loot));
  print_rows(arguments, console, table, std::exchange(is_first, false));
}

std::vector<Option> with_loot_diff_options(std::vector<Option> options) {
  options.push_back({"--difficulty",
                     "The difficulties to compare at; each list is shown where it changes most",
                     "FROM-TO", "1-100"});
  options.push_back({"--name", "Compare only the lists and archetypes of these names", "NAME,..."});
  options.push_back(row_limit_option());
  return with_sampling_options("10000", std::move(options));
}

Result<LootDiff> compare_as_asked(const Arguments& arguments, const Console& console,
                                  const Snapshot& before, const Snapshot& after) {
  const auto sampling = read_sampling(arguments);
  if (!sampling) return sampling.error();
  const auto range = read_difficulties(arguments, "--difficulty");
  if (!range) return range.error();
  if (const Result<int64_t> limit = read_row_limit(arguments); !limit) return limit.error();
  Progress progress;
  const std::vector<std::string> names = arguments.list("--name");
  for (const std::string& name : names) {
    const auto has_it = [&](const Snapshot& tree) {
      return tree.find(Kind::list, name) || tree.find(Kind::archetype, name);
    };
    if (!has_it(before) && !has_it(after))
      return Error{unknown_name_message(after, Kind::archetype, name)};
  }
  return with_progress_bar(console, progress, [&] {
    return diff_loot_and_fights(before, after, *range, sampling->model,
                                {progress, sampling->threads}, names);
  });
}

Exit print_loot_diff(const Arguments& arguments, const Console& console, const LootDiff& diff,
                     const Json& edit) {
  const int64_t limit = *read_row_limit(arguments);
  if (arguments.wants("json")) {
    Json json = loot_diff_json(diff);
    if (!edit.is_null()) json.set("edit", edit);
    console.out.json(json);
  } else if (wants_rows(arguments)) {
    print_rows(arguments, console, loot_diff_table(diff));
  } else {
    console.out.write(arguments.wants("markdown") ? loot_diff_markdown(diff, limit)
                                                  : loot_diff_text(diff, limit, console.out.style));
  }
  for (const Error& fault : diff.faults) console.error(fault.message);
  return diff.faults.empty() ? Exit::fine : Exit::findings;
}

}  // namespace arcsmith
