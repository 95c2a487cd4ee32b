#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "cli/core/command.hpp"
#include "cli/core/content.hpp"
#include "cli/core/printing.hpp"
#include "cli/core/write_change.hpp"
#include "cli/options/edit_options.hpp"
#include "cli/options/entry_options.hpp"
#include "cli/options/loot_options.hpp"
#include "edits/blocks/edit_formula.hpp"
#include "edits/blocks/edit_quest.hpp"
#include "edits/create/new_archetype.hpp"
#include "edits/dialogs/edit_dialogue.hpp"
#include "edits/maps/edit_map.hpp"
#include "edits/records/new_record.hpp"
#include "report/loot/balance_report.hpp"
#include "report/words/figures.hpp"
#include "report/words/json.hpp"
#include "workspace/outside_files.hpp"
#include "world/pictures/frame_grid.hpp"

namespace arcsmith {
namespace {

struct ProposedList {
  std::string text;  // Empty if the list misses the wanted mean.
  Exit exit = Exit::fine;
};

Result<Budget> read_budget(const Arguments& arguments, std::string_view name,
                           const LootCase& model) {
  if (!arguments.has("--items") || !arguments.has("--mean"))
    return Error{"a list that is built by value needs both --items and --mean"};
  const Result<double> mean = parse_wanted_mean(arguments.text("--mean"));
  if (!mean) return mean.error();

  Budget budget{std::string(name),
                join(arguments.all("--items"), " "),
                {},
                {},
                *mean,
                model.difficulty,
                model.rolls,
                model.seed};
  for (const std::string& text : arguments.all("--rule")) {
    const Result<BudgetRule> rule = BudgetRule::parse(text);
    if (!rule) return rule.error();
    budget.rules.push_back(*rule);
  }
  for (const std::string& text : arguments.all("--band")) {
    const Result<ValueBand> band = ValueBand::parse(text);
    if (!band) return band.error();
    budget.bands.push_back(*band);
  }
  return budget;
}

void print_proposal(const Console& console, const Budget& budget, const BudgetProposal& proposal) {
  console.err.write(proposal_entries_table(proposal).text(console.err.style) + "\n");
  console.err.write(proposal_bands_table(proposal).text(console.err.style) + "\n");
  console.note(fmt::format("{}, from {} at difficulty {}; ± is a 95% interval.",
                           proposal_summary(budget, proposal), counted(proposal.rolls, "roll"),
                           budget.difficulty));
}

// `options`, followed by --items, --mean, --band, --rule, --difficulty and those of sampling.
std::vector<Option> with_budget_options(std::vector<Option> options) {
  options.insert(
      options.end(),
      {repeated("--items", "List: build it by value, from the items that this search finds",
                "QUERY"),
       {"--mean", "With --items: the mean value that one roll should have", "VALUE"},
       repeated("--band",
                "With --items: a range of values and how often it drops, such as 1-99:70, 500-:5 "
                "or nothing:25",
                "BAND"),
       repeated(
           "--rule",
           "With --items: 'ban QUERY' or 'allow QUERY', where the last rule that matches decides",
           "TEXT"),
       difficulty_option()});
  return with_sampling_options("1000000", std::move(options));
}

bool asks_for_budget(const Arguments& arguments) {
  return std::ranges::any_of(std::array{"--items", "--mean", "--band", "--rule"},
                             [&](const char* option) { return arguments.has(option); });
}

// Reports on standard error, so that the diff can be piped, and adds "budget" to `json`.
Result<ProposedList> run_budget_options(const Arguments& arguments, const Console& console,
                                        const SnapshotPtr& tree, std::string_view name,
                                        Json& json) {
  const Result<Sampling> sampling = read_sampling_at_difficulty(arguments);
  if (!sampling) return sampling.error();
  const Result<Budget> budget = read_budget(arguments, name, sampling->model);
  if (!budget) return budget.error();
  Progress progress;
  const Result<BudgetProposal> proposal = with_progress_bar(console, progress, [&] {
    return propose_list(*tree, *budget, {progress, sampling->threads});
  });
  if (!proposal) return proposal.error();
  json.set("budget", proposal_json(*budget, *proposal));
  if (arguments.wants("text") && !proposal->text.empty())
    print_proposal(console, *budget, *proposal);
  for (const std::string& warning : proposal->warnings) console.warning(warning);
  if (proposal->why_not.empty()) return ProposedList{proposal->text};
  console.error("no list comes within 2% of that mean: " + proposal->why_not);
  return ProposedList{"", Exit::findings};
}

// The options that serve only some kinds, and those kinds.
constexpr std::array<std::pair<std::string_view, std::string_view>, 28> kKindsOfNewOption = {{
    {"--in", "archetype list animation artifact quest formula"},
    {"--ingredients", "formula"},
    {"--size", "map"},
    {"--floor", "map"},
    {"--name", "map"},
    {"--region", "map"},
    {"--from", "archetype"},
    {"--type", "archetype artifact"},
    {"--level", "archetype"},
    {"--png", "archetype animation"},
    {"--sheet", "archetype animation"},
    {"--facings", "archetype animation"},
    {"--face-set", "archetype animation"},
    {"--licence", "archetype animation"},
    {"--author", "archetype animation"},
    {"--source-url", "archetype animation"},
    {"--no-parts", "archetype"},
    {"--loot", "archetype"},
    {"--entry", "archetype list"},
    {"--picks-one", "list"},
    {"--items", "list"},
    {"--mean", "list"},
    {"--band", "list"},
    {"--rule", "list"},
    {"--frames", "animation"},
    {"--allowed", "artifact"},
    {"--chance", "artifact"},
    {"--min-difficulty", "artifact"},
}};

Result<> check_options_fit_kind(const Arguments& arguments) {
  const std::string kind = arguments.text("KIND");
  for (const auto& [option, kinds] : kKindsOfNewOption) {
    if (arguments.has(option) && std::ranges::count(words_of(kinds), kind) == 0)
      return Error{fmt::format("{} is not for a new {}", option, kind)};
  }
  for (const auto& [one, other] :
       {std::pair("--from", "--type"), std::pair("--png", "--frames"),
        std::pair("--items", "--entry"), std::pair("--items", "--picks-one")}) {
    if (Result<> clear = arguments.at_most_one({one, other}); !clear) return clear;
  }
  for (const Result<>& fit :
       {arguments.only_with({"--sheet", "--face-set", "--licence", "--no-parts"}, "--png"),
        arguments.only_with({"--facings"}, arguments.has("--frames") ? "--frames" : "--png"),
        arguments.only_with({"--difficulty", "--rolls", "--seed", "--threads"}, "--items")}) {
    if (!fit) return fit;
  }
  return arguments.only_with({"--author", "--source-url"}, "--licence");
}

Result<int> asked_facings(const Arguments& arguments, int by_codes) {
  if (!arguments.has("--facings")) return by_codes;
  const Result<int64_t> facings = arguments.integer("--facings", 1, kDirections + 1);
  if (!facings) return facings.error();
  if (const Result<> known = check_facings(*facings); !known) return known.error();
  return static_cast<int>(*facings);
}

Result<PictureSet> asked_pictures(const Arguments& arguments, const Console& console) {
  const auto pictures = read_pictures(console.disk, arguments.all("--png"));
  if (!pictures) return pictures.error();
  Result<PictureSet> set = place_pictures(*pictures);
  if (arguments.has("--sheet")) {
    const auto size = number_pair(arguments, "--sheet", 'x');
    if (!size) return size.error();
    if (pictures->size() != 1) return Error{"--sheet needs exactly one --png"};
    set = cut_into_frames(pictures->front(), {(*size)[0], (*size)[1]});
  }
  const Result<int> facings = set ? asked_facings(arguments, set->facings) : set.error();
  if (!facings) return facings.error();
  set->facings = *facings;
  return set;
}

Result<std::vector<FirstEntry>> asked_entries(const Arguments& arguments, const Snapshot& tree) {
  std::vector<FirstEntry> entries;
  for (const std::string& typed : arguments.list("--entry")) {
    const Result<FirstEntry> entry = entry_target_named(tree, typed);
    if (!entry) return entry.error();
    entries.push_back(*entry);
  }
  return entries;
}

Result<NewArchetype> asked_archetype(const Arguments& arguments, const Console& console,
                                     const Snapshot& tree) {
  Result<PictureSet> pictures = asked_pictures(arguments, console);
  if (!pictures) return pictures.error();
  Result<std::vector<FirstEntry>> drops = asked_entries(arguments, tree);
  if (!drops) return drops.error();
  if (arguments.has("--level") && arguments.text("--type") != kMonsterStart)
    return Error{"--level needs --type monster"};
  const Result<int64_t> level = arguments.integer("--level", 1, kMostNewLevel);
  if (!level) return level.error();
  return NewArchetype{.name = arguments.text("NAME"),
                      .folder = arguments.here.from_top(arguments.text("--in")),
                      .model = arguments.text("--from"),
                      .type = arguments.text("--type"),
                      .level = *level,
                      .pictures = std::move(*pictures),
                      .face_set = arguments.text("--face-set"),
                      .with_parts = !arguments.has("--no-parts"),
                      .licence = arguments.text("--licence"),
                      .author = arguments.text("--author"),
                      .source_url = arguments.text("--source-url"),
                      .with_loot = arguments.has("--loot") || arguments.has("--entry"),
                      .drops = std::move(*drops)};
}

Result<std::string> asked_artifact_text(const Arguments& arguments, const Snapshot& tree) {
  if (!arguments.has("--type")) return Error{"a new artifact needs --type"};
  const Result<const ObjectType*> type = find_object_type(arguments.text("--type"));
  if (!type) return type.error();
  const Result<int64_t> chance = arguments.integer("--chance", 0, UINT16_MAX);
  if (!chance) return chance.error();
  const Result<int64_t> difficulty = arguments.integer("--min-difficulty", 0, UINT8_MAX);
  if (!difficulty) return difficulty.error();
  return artifact_text(tree, {arguments.text("NAME"), (*type)->number, arguments.text("--allowed"),
                              *chance, *difficulty});
}

Result<std::string> asked_record_text(const Arguments& arguments, const Snapshot& tree, Kind kind) {
  if (kind == Kind::artifact) return asked_artifact_text(arguments, tree);
  if (kind == Kind::list) {
    const Result<std::vector<FirstEntry>> entries = asked_entries(arguments, tree);
    if (!entries) return entries.error();
    return list_text(arguments.text("NAME"), arguments.has("--picks-one"), *entries);
  }
  if (!arguments.has("--frames")) return Error{"a new animation needs --frames or --png"};
  const Result<int> facings = asked_facings(arguments, 1);
  if (!facings) return facings.error();
  return animation_text(arguments.text("NAME"), *facings, arguments.list("--frames"));
}

Result<Exit> make_list_to_budget(const Arguments& arguments, const Console& console,
                                 const SnapshotPtr& tree) {
  const std::string name = arguments.text("NAME");
  // Before the rolling, which takes a while.
  if (const Result<> usable = check_name_for_new(*tree, Kind::list, name); !usable)
    return print_or_write(arguments, console, tree, usable.error());
  Json json = Json::object();
  const Result<ProposedList> list = run_budget_options(arguments, console, tree, name, json);
  if (!list) return list.error();
  if (list->exit == Exit::fine) {
    return print_or_write(
        arguments, console, tree,
        create_record(*tree, Kind::list, name, arguments.here.from_top(arguments.text("--in")),
                      list->text),
        std::move(json));
  }
  if (arguments.wants("json")) console.out.json(WriteOutcome().added_to(std::move(json)));
  return list->exit;
}

Result<Exit> make_in_world(const Arguments& arguments, const Console& console, Kind kind) {
  const auto size = number_pair(arguments, "--size", 'x');
  if (!size) return size.error();
  if (kind == Kind::formula && !arguments.has("--ingredients"))
    return Error{"a new formula needs --ingredients"};
  const auto tree = open_layers(arguments, console, layers_with_maps(arguments));
  if (!tree) return tree.error();
  const std::string name = arguments.text("NAME");
  const auto make = [&] {
    if (kind == Kind::quest) return create_quest(**tree, name, arguments.text("--in"));
    if (kind == Kind::dialog) return create_dialog(**tree, name);
    if (kind == Kind::formula)
      return create_formula(**tree, name, arguments.text("--ingredients"), arguments.text("--in"));
    return create_map(**tree, {name, arguments.text("--name"), (*size)[0], (*size)[1],
                               arguments.text("--floor"), arguments.text("--region")});
  };
  return print_or_write(arguments, console, *tree, make());
}

constexpr std::array kNewKinds = {Kind::archetype, Kind::list,  Kind::animation, Kind::artifact,
                                  Kind::map,       Kind::quest, Kind::dialog,    Kind::formula};

Result<Exit> run_new(const Arguments& arguments, const Console& console) {
  const Kind kind = *std::ranges::find(kNewKinds, arguments.text("KIND"), kind_name);
  if (const Result<> fit = check_options_fit_kind(arguments); !fit) return fit.error();
  if (is_block_kind(kind) || is_file_kind(kind)) return make_in_world(arguments, console, kind);
  const auto tree = open_content(arguments, console);
  if (!tree) return tree.error();
  if (asks_for_budget(arguments)) return make_list_to_budget(arguments, console, *tree);
  if (kind == Kind::archetype || arguments.has("--png")) {
    const Result<NewArchetype> plan = asked_archetype(arguments, console, **tree);
    if (!plan) return plan.error();
    return print_or_write(arguments, console, *tree,
                          kind == Kind::archetype ? create_archetype(**tree, *plan)
                                                  : create_animation(**tree, *plan));
  }
  const Result<std::string> text = asked_record_text(arguments, **tree, kind);
  if (!text) return text.error();
  return print_or_write(arguments, console, *tree,
                        create_record(**tree, kind, arguments.text("NAME"),
                                      arguments.here.from_top(arguments.text("--in")), *text));
}

std::vector<Option> options_of_new() {
  std::vector<std::string> kinds(kNewKinds.size());
  std::ranges::transform(kNewKinds, kinds.begin(), kind_name);
  return {
      {.name = "KIND", .help = "What to make", .choices = kinds, .required = true},
      needed("NAME", "Its name; a map's or dialog's path; a quest's code; what a formula makes"),
      destination_option(),
      {"--from", "Archetype: another one to start from", "ARCH"},
      {"--type", "Archetype or artifact: its type, such as weapon or monster", "TYPE"},
      {"--level", "Monster: its level; it starts with the typical numbers for that level", "N",
       "1"},
      repeated("--png",
               "A picture; several become frames, in the order of their codes (.111) or else their "
               "names",
               "FILE"),
      {"--sheet", "Cut the picture into frames of this many pixels", "WxH"},
      facings_option(),
      face_set_option(),
      {"--licence", "Write a .LICENSE file for the pictures, such as cc0", "NAME"},
      {"--author", "For that file: who drew them", "TEXT"},
      {"--source-url", "For that file: where they are from", "URL"},
      {"--no-parts", "Archetype: make one tile, even if the picture is larger"},
      {"--loot", "Archetype: give it its own treasure list, copied from that of --from"},
      {"--entry", "What the list drops: archetypes, or lists as list:NAME", "ARCH|LIST,..."},
      {"--picks-one", "List: pick one entry, instead of rolling each"},
      {"--frames", "Animation: its frames, from faces that exist", "FACE,..."},
      {"--allowed", "Artifact: the items that it may change", "ARCH,...", "all"},
      {"--chance", "Artifact: how often it is picked, as a weight among those of its type", "N",
       "10"},
      {"--min-difficulty", "Artifact: the lowest difficulty at which it appears", "N", "0"},
      {"--size", "Map: its width and height", "WxH", "16x16"},
      {"--floor", "Map: what covers every tile", "ARCH"},
      {"--name", "Map: the name that players see", "TEXT"},
      {"--region", "Map: its region", "TEXT"},
      {"--ingredients", "Formula: what goes in, as '2 marsh cap,eye'", "TEXT"},
      maps_option()};
}

}  // namespace

Command new_command() {
  constexpr std::string_view kFromSheet =
      "arcsmith new archetype -C samples/world toad --type monster --in monster --entry amber "
      "--png samples/pictures/toad_sheet.png --sheet 32x32";
  return {
      "new",
      "Make an archetype, list, animation, artifact, map, quest, dialog or formula",
      with_write_options(with_budget_options(options_of_new())),
      {"arcsmith new archetype -C samples/world bog_chief --from bogling --in monster --loot",
       kFromSheet, "arcsmith new archetype -C samples/world fen_hag --type monster --level 25",
       "arcsmith new list -C samples/world pockets --entry amber,list:gems --in treasures.trs",
       "arcsmith new list -C samples/world pouch --items type=gem --mean 200 --rolls 100000",
       "arcsmith new animation -C samples/world blink --frames amber.111,moonstone.111",
       "arcsmith new artifact -C samples/world Fog --type cloak --in artifacts",
       "arcsmith new map -C samples/world --maps samples/maps /emberfen/cellar --floor flagstones"},
      run_new,
      "An archetype gets a file of its own, so its --in is a folder. --difficulty, --rolls and "
      "--seed matter only with --items."};
}

}  // namespace arcsmith
