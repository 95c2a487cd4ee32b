#include <fmt/core.h>

#include "commands.hpp"
#include "content.hpp"
#include "layer_report.hpp"
#include "loot_options.hpp"
#include "print_loot_diff.hpp"
#include "text.hpp"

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
  const std::string format = arguments.text("--format");
  if (format == "csv") return console.out.write((only_collisions ? collisions : overrides).csv());
  if (format == "json") {
    Json json = Json::object().set("layers", layers.json());
    if (!only_collisions) json.set("overrides", overrides.json());
    return console.out.line(json.set("collisions", collisions.json()).dump());
  }
  const auto print = [&](std::string_view heading, const Table& table) {
    print_heading(console, heading);
    console.out.write(table.empty() ? "  None.\n" : table.text(console.out.style, "  "));
  };
  if (!only_collisions) {
    print("Layers, of which the last wins", layers);
    console.out.line("");
    print("Overrides", overrides);
    console.out.line("");
  }
  print("Collisions: a record is replaced whole, so these changes are lost", collisions);
}

Result<Exit> run_layers(const Arguments& arguments, const Console& console) {
  if (arguments.has("--loot") && arguments.has("--collisions"))
    return Error{"choose one of --loot and --collisions"};
  const auto tree = open_content(arguments, console);
  if (!tree) return tree.error();
  const Result<int> layer = arguments.has("LAYER") ? layer_named(**tree, arguments.text("LAYER"))
                                                   : last_index((*tree)->layers());
  if (!layer) return layer.error();
  if (arguments.has("--loot")) {
    if (arguments.text("--format") == "text")
      print_heading(console, fmt::format("From {} off to on", layer_name(**tree, *layer)));
    return print_loot_diff(arguments, console, *without_layer(**tree, *layer), **tree);
  }
  print_survey(arguments, console, **tree,
               arguments.has("LAYER") ? std::optional(*layer) : std::nullopt);
  return Exit::fine;
}

}  // namespace

Command layers_command() {
  return {
      "layers",
      "Show what each folder overrides, where two collide, and what one does to loot",
      with_sampling_options(
          "10000",
          {{"LAYER",
            "One of the folders of -C, or its name. Without it: all, or for --loot the last"},
           {"--collisions", "Show only the changes that a later layer hides"},
           {"--loot", "Show the difference in loot with the layer off and on"},
           {"--difficulty", "Where --loot looks; each list is shown where its odds move most",
            "FROM-TO", "1-100"},
           {"--limit", "The most rows of a table of --loot in text", "N", "25"},
           format_option({"text", "json", "csv"})}),
      {"arcsmith layers -C samples/world -C samples/hard_winter -C samples/grave",
       "arcsmith layers -C samples/world -C samples/hard_winter hard_winter --loot --rolls 1000"},
      run_layers};
}

}  // namespace arcsmith
