#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "base/text.hpp"
#include "report/loot/chances.hpp"
#include "report/records/item_words.hpp"
#include "report/records/value_words.hpp"
#include "report/story/crafting_report.hpp"
#include "report/story/quest_report.hpp"
#include "site/pages.hpp"

namespace arcsmith {

namespace {

PageLink crafted_link(const Wiki& wiki, const std::optional<CraftedItem>& item, std::string text) {
  if (!item) return {nullptr, std::move(text)};
  return {wiki.of(item->artifact ? item->artifact : item->archetype), std::move(text)};
}

PageCell ingredients_cell(const Wiki& wiki, const Crafting& crafting) {
  PageCell cell;
  for (const auto& [ingredient, item] : crafting.inputs)
    cell.links.push_back(crafted_link(wiki, item, std::string(ingredient.text)));
  return cell;
}

std::vector<const Article*> formulae_making(const Article& item, std::string_view name) {
  std::vector<const Article*> formulae;
  if (!item.related.contains(kMakingHeading)) return formulae;
  for (const Article* formula : item.related.at(kMakingHeading)) {
    if (equal_ignoring_case(formula->title, name)) formulae.push_back(formula);
  }
  return formulae;
}

// The best few of each kind. The item's own page has all.
PageCell ingredient_sources_cell(const WikiNotes& notes, const Crafting::Input& input) {
  constexpr size_t kMostOfAKind = 3;
  const Wiki& wiki = notes.wiki;
  const Article* item = crafted_link(wiki, input.item, "").to;
  if (item == nullptr) return {.note = "Only a map or a script makes it."};
  // "orc's head" is the head that an orc leaves.
  const std::string_view name = input.ingredient.name;
  const bool has_owner = !input.item->artifact && !equal_ignoring_case(name, input.item->name());
  PageCell cell;
  size_t room = kMostOfAKind;
  const auto add = [&](const Article* source, const std::string& words) {
    if (room == 0 || std::ranges::count(cell.links, source, &PageLink::to) > 0) return;
    --room;
    cell.links.push_back({source, fmt::format("{} ({})", source->title, words)});
  };
  for (const Article* formula : formulae_making(*item, name)) add(formula, "formula");
  room = kMostOfAKind;
  for (const auto& [holder, line] : notes.of(*item).droppers) {
    if (line->kept == Kept::no &&
        (!has_owner || equal_ignoring_case(name.substr(0, name.find("'s ")), holder->title)))
      add(holder, one_in_text(line->nearest_to(notes.of(*holder).difficulty).chance));
  }
  room = has_owner ? 0 : kMostOfAKind;
  for (const ItemFind& find : notes.of(*item).finds) {
    if (is_played_map(find.map->key) && find.item_name.empty())
      add(find.map, find.how == ItemPlace::How::shop ? "shop" : "map");
  }
  if (const auto& bases = notes.of(*item).artifacts; input.item->artifact && !bases.empty())
    cell.links.push_back({wiki.of(input.item->archetype), "as a rare find"});
  if (cell.links.empty()) cell.note = "No source is known.";
  return cell;
}

PageCell actors_cell(const WikiNotes& notes, const Article& article, const Quest& quest,
                     int64_t step) {
  PageCell cell;
  for (const QuestActor& actor : notes.of(article).actors) {
    const PageLink link{actor.map, fmt::format("{} in {}", actor.name, actor.map->title),
                        tile_query(actor.tile)};
    if (actor.use.sets && actor.use.is_about(quest, step) &&
        std::ranges::count(cell.links, link.text, &PageLink::text) == 0)
      cell.links.push_back(link);
  }
  for (const QuestCondition& each : quest.step(step)->set_when) {
    if (const Article* other = notes.wiki.named(Kind::quest, each.quest))
      cell.links.push_back(
          {other, fmt::format("{}, {}", other->title, steps_in_words(each.steps))});
  }
  return cell;
}

}  // namespace

void write_formula_page(const WikiNotes& notes, const FigureWriter& figures, WikiPage& page) {
  const Wiki& wiki = notes.wiki;
  const Crafting& crafting = wiki.crafting(*page.about);
  const Formula& formula = crafting.formula;
  PageCell tools;
  for (const std::string_view tool : formula.tools_or_cauldron()) {
    if (const Article* known = wiki.named(Kind::archetype, tool)) tools.links.push_back({known});
  }
  if (tools.links.empty()) tools.text = spoken(formula.cauldron);
  page.facts = {{"Ingredients", ingredients_cell(wiki, crafting), true}, {"Made with", tools}};
  if (formula.tools.empty()) {
    page.summary = fmt::format("At level {} of {}, {:.0f}% of tries succeed. ", crafting.level,
                               formula.skill, 100 * crafting.success);
    page.facts.push_back({"Skill", {std::string(formula.skill)}});
    page.facts.push_back({"Skill level", number_cell(crafting.level)});
  }
  if (crafting.has_whole_cost) page.summary += gain_in_words(crafting);
  if (formula.exp > 0) page.facts.push_back({"Experience", number_cell(formula.exp)});
  page.facts.push_back({"Batch", quantity_cell(crafting.mean_count)});
  page.facts.push_back({"Worth", figures.money_cell(std::llround(crafting.mean_value))});
  if (crafting.has_whole_cost) page.facts.push_back({"Cost", figures.money_cell(crafting.cost)});
  PageSection products{"Makes"};
  for (const CraftedItem& each : crafting.products) {
    PageCell& cell =
        products.tiles.emplace_back(PageCell{.links = {crafted_link(wiki, each, each.name())}});
    if (each.artifact && counts_when_worn(each.values))
      cell.note = bonuses_text(stats_of(each.values));
  }
  PageSection inputs{.heading = "Ingredients", .columns = {"Ingredient", "Count", "Best sources"}};
  for (const Crafting::Input& input : crafting.inputs) {
    inputs.rows.push_back(
        {{.links = {crafted_link(wiki, input.item, std::string(input.ingredient.name))}},
         number_cell(input.ingredient.count),
         ingredient_sources_cell(notes, input)});
  }
  page.sections = {std::move(products), std::move(inputs)};
}

void write_quest_page(const WikiNotes& notes, bool shows_solution, WikiPage& page) {
  const Quest quest = quest_of(page.about->record);
  page.story = quest.description;
  if (quest.is_system)
    page.summary = "The game keeps this quest to itself, and shows it to no player.";
  if (const Article* parent = notes.wiki.named(Kind::quest, quest.parent))
    page.facts.push_back({"Part of", link_cell(parent)});
  page.facts.push_back({"Can be repeated", {quest.restart != 0 ? "yes" : "no"}});
  if (!shows_solution) return;
  PageSection steps{.heading = "Solution",
                    .columns = {"Step", "Journal", "Reached through"},
                    .fold = "Show the steps"};
  for (const QuestStep& step : quest.steps) {
    steps.rows.push_back(
        {number_cell(step.number),
         {.text = step.description, .note = step.finishes_quest ? "This ends it." : ""},
         actors_cell(notes, *page.about, quest, step.number)});
  }
  page.sections.push_back(std::move(steps));
}

void add_related_sections(const WikiNotes& notes, WikiPage& page) {
  for (const auto& [heading, others] : page.about->related) {
    // An artifact has them under "Where to get it".
    if (heading == kListedHeading && page.about->topic == Topic::artifact) continue;
    PageSection section{std::string(heading)};
    for (const Article* other : others) {
      if (other->topic == Topic::formula) {
        const Crafting& crafting = notes.wiki.crafting(*other);
        section.columns = {"Formula", "Skill", "Ingredients"};
        section.rows.push_back({link_cell(other),
                                {std::string(crafting.formula.skill)},
                                ingredients_cell(notes.wiki, crafting)});
      } else if (other->topic == Topic::map && page.about->topic != Topic::quest) {
        section.columns = {"Map", "Difficulty"};
        section.rows.push_back({map_cell(*other), number_cell(notes.of(*other).difficulty)});
      } else {
        section.tiles.push_back(link_cell(other));
      }
    }
    page.sections.push_back(std::move(section));
  }
}

}  // namespace arcsmith
