#include "report/layer_report.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "report/words/figures.hpp"
#include "search/facets.hpp"

namespace arcsmith {
namespace {

Table::Cell field_text_cell(const FieldText& text) {
  constexpr size_t kMostShownBytes = 48;
  if (!text) return {"(none)", Json()};
  std::string shown = replace_all(*text, "\n", " ");
  const size_t cut = std::min(shown.rfind(' ', kMostShownBytes), shown.find(' ', kMostShownBytes));
  if (shown.size() > kMostShownBytes && cut != std::string::npos)
    shown.replace(cut, shown.size(), "...");
  return {std::move(shown), *text};
}

Table::Cell layer_cell(const Snapshot& tree, Record record) {
  return {layer_name(tree, record.file->layer()), tree.layers()[record.file->layer()].root};
}

}  // namespace

std::string layer_name(const Snapshot& tree, int layer) {
  const std::string_view name = searched_layer_names(tree)[layer];
  return name.empty() ? tree.layers()[layer].root : std::string(name);
}

std::string layer_summary(const Snapshot& tree, const LayerSurvey& survey, int layer) {
  const auto [defines, overrides] = survey.layers[layer];
  if (tree.layers()[layer].holds_maps) return counted(defines, "map");
  if (defines == 0) return "empty";
  if (layer == 0) return "defines " + with_thousands(defines);
  return fmt::format("overrides {}, adds {}", with_thousands(overrides),
                     with_thousands(defines - overrides));
}

Table layers_table(const Snapshot& tree, const LayerSurvey& survey) {
  Table table({{"layer", "Layer"},
               {"", "Holds"},
               {"locked", "Locked"},
               {"defines", ""},
               {"overrides", ""}});
  for (int layer = 0; layer <= last_index(tree.layers()); ++layer) {
    const Layer& folder = tree.layers()[layer];
    table.add({{layer_name(tree, layer), folder.root},
               layer_summary(tree, survey, layer),
               {folder.read_only ? "yes" : "no", folder.read_only},
               survey.layers[layer].defines,
               survey.layers[layer].overrides});
  }
  return table;
}

Table overrides_table(const Snapshot& tree, const LayerSurvey& survey, std::optional<int> layer) {
  Table table({{"layer", layer ? "" : "Layer"},
               {"name", "Record"},
               {"kind", "Kind"},
               {"field", "Field"},
               {"beneath", "Beneath"},
               {"value", "In the layer"},
               {"overridden_layer", "Overrides"}});
  for (const Override& each : survey.overrides) {
    if (layer && each.record.file->layer() != *layer) continue;
    const auto add = [&](Table::Cell field, Table::Cell beneath, Table::Cell own) {
      table.add({layer_cell(tree, each.record), each.name, kind_name(each.kind), std::move(field),
                 std::move(beneath), std::move(own), layer_cell(tree, each.beneath)});
    };
    if (each.differences.empty()) add({"(a plain copy)", Json()}, {"", Json()}, {"", Json()});
    for (const auto& [field, beneath, own] : each.differences)
      add(field, field_text_cell(beneath), field_text_cell(own));
  }
  return table;
}

Table collisions_table(const Snapshot& tree, const LayerSurvey& survey, std::optional<int> layer) {
  Table table({{"name", "Record"},
               {"kind", "Kind"},
               {"field", "Field"},
               {"base", "Original"},
               {"lost", "Lost"},
               {"losing_layer", "Lost from"},
               {"kept", "Kept"},
               {"winning_layer", "Kept from"}});
  for (const Collision& each : survey.collisions) {
    if (layer && each.loser.file->layer() != *layer && each.winner.file->layer() != *layer)
      continue;
    for (const auto& [field, base, lost, kept] : each.losses) {
      table.add({each.name, kind_name(each.kind), field, field_text_cell(base),
                 field_text_cell(lost), layer_cell(tree, each.loser), field_text_cell(kept),
                 layer_cell(tree, each.winner)});
    }
  }
  return table;
}

}  // namespace arcsmith
