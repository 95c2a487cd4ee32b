#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/core/content.hpp"
#include "cli/core/printing.hpp"
#include "cli/options/loot_options.hpp"
#include "report/layer_report.hpp"

namespace arcsmith {
namespace {

Result<int> layer_named(const Snapshot& tree, std::string_view name) {
  std::vector<std::string> names;
  for (int layer = 0; layer <= last_index(tree.layers()); ++layer) {
    names.push_back(layer_name(tree, layer));
    if (names.back() == name || trim_right(tree.layers()[layer].root, "/") == trim_right(name, "/"))
      return layer;
  }
  return Error{fmt::format("no layer is named '{}'; -C gave {}", name, join(names, ", "))};
}

void print_survey(const Arguments& arguments, const Console& console, const Snapshot& tree,
                  std::optional<int> layer) {
  const LayerSurvey survey = survey_layers(tree);
  const Table layers = layers_table(tree, survey);
  const Table overrides = overrides_table(tree, survey, layer);
  const Table collisions = collisions_table(tree, survey, layer);
  const bool only_collisions = arguments.has("--collisions");
  if (wants_rows(arguments))
    return print_rows(arguments, console, only_collisions ? collisions : overrides);
  if (arguments.wants("json")) {
    Json json = Json::object().set("layers", layers.json());
    if (!only_collisions) json.set("overrides", overrides.json());
    return console.out.json(json.set("collisions", collisions.json()));
  }
  if (!only_collisions) {
    print_table(arguments, console, "Layers, of which the last wins", layers);
    console.out.line("");
    print_table(arguments, console, "Overrides", overrides);
    console.out.line("");
  }
  print_table(arguments, console,
              "Collisions: a record is replaced whole, so these changes are lost", collisions);
}

Result<Exit> run_layers(const Arguments& arguments, const Console& console) {
  if (const Result<> one = arguments.at_most_one({"--loot", "--collisions"}); !one)
    return one.error();
  if (const Result<> fit = arguments.only_with({"--difficulty", "--name", "--limit"}, "--loot");
      !fit)
    return fit.error();
  const auto tree = open_content(arguments, console);
  if (!tree) return tree.error();
  const Result<int> layer = arguments.has("LAYER") ? layer_named(**tree, arguments.text("LAYER"))
                                                   : last_index((*tree)->layers());
  if (!layer) return layer.error();
  if (arguments.has("--loot")) {
    const SnapshotPtr without = without_layer(**tree, *layer);
    const Result<LootDiff> diff = compare_as_asked(arguments, console, *without, **tree);
    if (!diff) return diff.error();
    if (arguments.wants("text"))
      print_heading(console, fmt::format("From {} off to on", layer_name(**tree, *layer)));
    return print_loot_diff(arguments, console, *diff);
  }
  print_survey(arguments, console, **tree,
               arguments.has("LAYER") ? std::optional(*layer) : std::nullopt);
  return Exit::fine;
}

}  // namespace

Command layers_command() {
  return {
      "layers",
      "Show what each folder of -C overrides, and what that does to loot",
      with_loot_diff_options(
          {{"LAYER", "A folder of -C, or its name (default: all, or for --loot the last)", "DIR"},
           {"--collisions", "Show only the changes that a later layer hides"},
           {"--loot", "Show the difference in loot with the layer off and on"},
           table_format_option()}),
      {"arcsmith layers -C samples/world -C samples/hard_winter -C samples/grave",
       "arcsmith layers -C samples/world -C samples/hard_winter hard_winter --loot --rolls 1000"},
      run_layers,
      "--loot compares as diff does, with the same options."};
}

}  // namespace arcsmith
