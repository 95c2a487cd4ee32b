#include "report/story/crafting_report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "report/records/diagnostic_report.hpp"
#include "report/records/item_words.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {
namespace {

// Nothing where the ingredients are free, or some are not known.
std::optional<double> gain_of(const Crafting& crafting) {
  if (crafting.cost <= 0 || !crafting.has_whole_cost) return std::nullopt;
  return crafting.mean_value / static_cast<double>(crafting.cost);
}

std::string times_in_figures(double gain) {
  return gain < 1 ? fmt::format("{:.2g}", gain) : mean_in_figures(gain);
}

Table products_table(const Crafting& crafting) {
  Table table({{"name", "Makes"},
               {"archetype", "Archetype"},
               {"value", "Value", true},
               {"bonuses", "Bonuses"}});
  for (const CraftedItem& product : crafting.products)
    table.add({product.name(), product.archetype.object_name(), product.value(),
               bonuses_text(stats_of(product.values))});
  return table;
}

Table ingredients_table(const Crafting& crafting) {
  Table table({{"name", "Takes"},
               {"archetype", "Archetype"},
               {"count", "Count", true},
               {"value", "Value", true}});
  for (const auto& [ingredient, item] : crafting.inputs)
    table.add({ingredient.name,
               item ? Table::Cell(item->archetype.object_name()) : Table::Cell("none", Json()),
               ingredient.count,
               item ? Table::Cell(item->value() * ingredient.count) : Table::Cell("?", Json())});
  return table;
}

}  // namespace

std::string mean_in_figures(double mean) {
  const bool is_whole = std::abs(mean) >= 100 || mean == std::round(mean);
  return is_whole ? with_thousands(std::llround(mean)) : fmt::format("{:.1f}", mean);
}

std::string products_in_words(const Crafting& crafting) {
  std::vector<std::string> names;
  for (const CraftedItem& product : crafting.products) {
    if (std::ranges::count(names, product.name()) == 0) names.push_back(product.name());
  }
  return names.empty() ? "nothing" : join(names, " or ");
}

std::string ingredients_in_words(const Crafting& crafting) {
  std::vector<std::string> texts;
  texts.reserve(crafting.inputs.size());
  for (const Crafting::Input& input : crafting.inputs) texts.emplace_back(input.ingredient.text);
  return join(texts, ", ");
}

std::string gain_in_words(const Crafting& crafting) {
  const std::optional<double> gain = gain_of(crafting);
  if (!gain)
    return crafting.has_whole_cost ? "The ingredients are worth nothing."
                                   : "The cost leaves out the ingredients that match no archetype.";
  if (!crafting.formula.tools.empty())
    return fmt::format("It is worth {} times its ingredient.", times_in_figures(*gain));
  return fmt::format(
      "A success is worth {} times its ingredients, or {} times if the failures count too.",
      times_in_figures(*gain), times_in_figures(*gain * crafting.success));
}

Table crafting_table(const Snapshot& tree, std::span<const Crafting> all) {
  Table table({{"makes", "Makes"},
               {"skill", "Skill"},
               {"level", "Level", true},
               {"cost", "Cost", true},
               {"value", "Value", true},
               {"gain", "Value / cost", true},
               {"ingredients", ""},
               {"place", "Place"}});
  for (const Crafting& each : all) {
    const Record record = each.formula.record;
    const std::optional<double> gain = gain_of(each);
    table.add({products_in_words(each),
               each.formula.skill,
               each.level,
               {with_thousands(each.cost) + (each.has_whole_cost ? "" : "+"), each.cost},
               {mean_in_figures(each.mean_value), each.mean_value},
               gain ? Table::Cell(times_in_figures(*gain), *gain) : Table::Cell("", Json()),
               ingredients_in_words(each),
               place_text(tree, *record.file, record.block().opening)});
  }
  return table;
}

std::string crafting_text(const Snapshot& tree, const Crafting& crafting, const Style& style) {
  const Formula& formula = crafting.formula;
  std::string text = fmt::format(
      "{}  {}\n", style.bold(printable(products_in_words(crafting))),
      printable(place_text(tree, *formula.record.file, formula.record.block().opening)));
  text +=
      products_table(crafting).text(style, "  ") + ingredients_table(crafting).text(style, "  ");
  std::vector<std::string> sentences = crafting.faults;
  sentences.push_back(
      formula.tools.empty()
          ? fmt::format("At level {} of {}, in a {}, {:.0f}% of tries succeed.", crafting.level,
                        formula.skill, formula.cauldron, 100 * crafting.success)
          : fmt::format("It is made with {}.",
                        join({formula.tools.begin(), formula.tools.end()}, " or ")));
  sentences.push_back(fmt::format("On average it makes {}, worth {}, from ingredients worth {}.",
                                  mean_in_figures(crafting.mean_count),
                                  mean_in_figures(crafting.mean_value),
                                  with_thousands(crafting.cost)));
  sentences.push_back(gain_in_words(crafting));
  for (const std::string& sentence : sentences) text += "  " + printable(sentence) + "\n";
  return text;
}

Json crafting_json(const Snapshot& tree, const Crafting& crafting) {
  const Record record = crafting.formula.record;
  const std::optional<double> gain = gain_of(crafting);
  return Json::object()
      .set("file", tree.shown_path(record.file->origin()))
      .set("line", record.file->line_number(record.block().opening))
      .set("products", products_table(crafting).json())
      .set("ingredients", ingredients_table(crafting).json())
      .set("skill", crafting.formula.skill)
      .set("level", crafting.level)
      .set("success", crafting.success)
      .set("mean_count", crafting.mean_count)
      .set("value", crafting.mean_value)
      .set("cost", crafting.cost)
      .set("cost_is_whole", crafting.has_whole_cost)
      .set("gain", gain ? Json(*gain) : Json())
      .set("faults", Json::array_of(crafting.faults));
}

}  // namespace arcsmith
