#include "game/crafting/crafting.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <utility>

#include "base/text.hpp"
#include "world/objects/artifacts.hpp"
#include "world/objects/glance.hpp"
#include "world/objects/load_object.hpp"
#include "world/pictures/appearance.hpp"

namespace arcsmith {
namespace {

std::string name_with_title(std::string_view name, std::string_view title) {
  return title.empty() ? std::string(name) : fmt::format("{} {}", name, title);
}

// In any case, as the server adds them up, and without spaces.
uint32_t sum_of_letters(std::string_view text) {
  uint32_t sum = 0;
  for (const char c : text) sum += c == ' ' ? 0U : static_cast<uint8_t>(to_lower(c));
  return sum;
}

// Nothing if no such artifact allows it.
std::optional<CraftedItem> item_made_of(const Snapshot& tree, Record archetype,
                                        std::string_view artifact) {
  CraftedItem item{archetype, {}, load_without_inventory(tree, archetype)};
  item.face = face_of(tree, archetype, item.values);
  if (artifact.empty()) return item;
  item.artifact = find_artifact(tree, artifact, item.values, archetype.object_name());
  if (!item.artifact) return std::nullopt;
  apply_artifact(artifact, load_object(tree, item.artifact), item.values);
  // Some artifacts show a face of their own once they are identified.
  if (const std::string_view face = item.values.pair("identified_face"); !face.empty())
    item.face = face;
  return item;
}

// A try succeeds if a roll from 0 to 101 is at most a figure that falls with the levels lacking.
double chance_of_success(int64_t lacking) {
  int64_t figure = 50 - 2 * lacking;
  if (lacking > 10) figure = std::max<int64_t>(1, 60 - 3 * lacking);
  if (lacking < -10) figure = std::min<int64_t>(95, 60 - lacking);
  return static_cast<double>(figure + 1) / 102;
}

// One, and a share that grows with the level of three dice from 0 to yield - 1; at most the yield.
double mean_of_batch(int64_t yield, int64_t level) {
  constexpr int64_t kMostExactYield = 10'000;
  const int64_t sides = std::clamp<int64_t>(yield, 1, kMostExactYield);
  const double share = 1.0 - 1.0 / (static_cast<double>(level + 1) / 10.0 + 1.0);
  const auto pairs = [](int64_t n) { return n < 0 ? 0 : (n + 1) * (n + 2) / 2; };
  double total = 0;
  for (int64_t sum = 0; sum <= 3 * (sides - 1); ++sum) {
    const int64_t ways = pairs(sum) - 3 * pairs(sum - sides) + 3 * pairs(sum - 2 * sides);
    const auto count = static_cast<int64_t>(share * static_cast<double>(sum) + 1);
    total += static_cast<double>(ways * std::min(count, sides));
  }
  const double mean = total / static_cast<double>(sides * sides * sides);
  return yield > sides ? mean * static_cast<double>(yield) / static_cast<double>(sides) : mean;
}

// A tool makes only the first, and puts no artifact on it.
std::span<const std::string_view> archetypes_made_by(const Formula& formula) {
  return std::span(formula.archetypes)
      .first(formula.tools.empty() ? formula.archetypes.size()
                                   : std::min<size_t>(formula.archetypes.size(), 1));
}

}  // namespace

std::string CraftedItem::name() const {
  return name_with_title(values.has("name") ? values.text("name") : archetype.object_name(),
                         values.text("title"));
}

std::string name_as_ingredient(const Snapshot& tree, Record archetype) {
  const Glance glance(tree, archetype);
  return name_with_title(glance.shown_name(), glance.text("title"));
}

ItemsByName::ItemsByName(const Snapshot& tree) : tree_(tree) {
  for (const NamedRecord& each : tree.winners(Kind::archetype)) {
    if (each.record.object().role != Role::head) continue;
    const Glance item(tree, each.record);
    archetypes_.emplace_back(sum_of_letters(item.shown_name()) + sum_of_letters(item.text("title")),
                             each.record);
  }
}

std::optional<CraftedItem> ItemsByName::cheapest(std::string_view name,
                                                 std::string_view artifact) const {
  const auto rank = [](const CraftedItem& item) {
    return std::pair(item.value() <= 0, item.value());
  };
  std::optional<CraftedItem> best;
  const uint32_t wanted = sum_of_letters(name);
  for (const auto& [sum, archetype] : archetypes_) {
    if (sum != wanted || !equal_ignoring_case(name_as_ingredient(tree_, archetype), name)) continue;
    std::optional<CraftedItem> item = item_made_of(tree_, archetype, artifact);
    if (item && !item->values.flag("no_pick") && (!best || rank(*item) < rank(*best)))
      best = std::move(item);
  }
  return best;
}

std::optional<CraftedItem> ItemsByName::find(std::string_view name) const {
  constexpr std::string_view kOf = " of ";
  constexpr std::string_view kOwners = "'s ";
  std::optional<CraftedItem> item = cheapest(name, "");
  for (size_t of = name.find(kOf); !item && of != std::string_view::npos;
       of = name.find(kOf, of + 1))
    item = cheapest(name.substr(0, of), name.substr(of + kOf.size()));
  const size_t owner = name.find(kOwners);
  return item || owner == std::string_view::npos
             ? item
             : cheapest(name.substr(owner + kOwners.size()), "");
}

std::vector<CraftedItem> products_of(const Snapshot& tree, const Formula& formula) {
  const std::string_view artifact =
      formula.title == "NONE" || !formula.tools.empty() ? "" : formula.title;
  std::vector<CraftedItem> products;
  for (const std::string_view name : archetypes_made_by(formula)) {
    const Record archetype = tree.find(Kind::archetype, name);
    if (std::optional<CraftedItem> item =
            archetype ? item_made_of(tree, archetype, artifact) : std::nullopt)
      products.push_back(std::move(*item));
  }
  return products;
}

Crafting crafting_of(const Snapshot& tree, const ItemsByName& items, const Formula& formula,
                     std::optional<int64_t> level) {
  Crafting crafting{formula, products_of(tree, formula)};
  for (const std::string_view name : archetypes_made_by(formula)) {
    const Record archetype = tree.find(Kind::archetype, name);
    if (std::ranges::count(crafting.products, archetype, &CraftedItem::archetype) > 0) continue;
    crafting.faults.push_back(
        archetype ? fmt::format("No artifact '{}' is allowed on {}.", formula.title, name)
                  : fmt::format("No archetype is named '{}'.", name));
  }
  for (const Ingredient& ingredient : formula.ingredients) {
    const std::optional<CraftedItem>& item =
        crafting.inputs.emplace_back(Crafting::Input{ingredient, items.find(ingredient.name)}).item;
    crafting.cost += item ? item->value() * ingredient.count : 0;
    crafting.has_whole_cost &= item.has_value();
  }
  const bool by_tool = !formula.tools.empty();
  if (!by_tool) {
    crafting.level = level.value_or(std::max({formula.diff, formula.min_level, int64_t{1}}));
    crafting.success =
        crafting.level < formula.min_level ? 0 : chance_of_success(formula.diff - crafting.level);
  }
  const double batch = by_tool ? static_cast<double>(std::max<int64_t>(formula.yield, 1))
                               : mean_of_batch(formula.yield, crafting.level);
  for (const CraftedItem& product : crafting.products) {
    const double count = product.values.number("nrof") == 0 && !by_tool ? 1 : batch;
    crafting.mean_count = std::max(crafting.mean_count, count);
    crafting.mean_value += count * static_cast<double>(product.value()) /
                           static_cast<double>(crafting.products.size());
  }
  return crafting;
}

bool takes_archetype(const Snapshot& tree, const Crafting& crafting, Record archetype) {
  const std::string name = name_as_ingredient(tree, archetype);
  return std::ranges::any_of(crafting.inputs, [&](const Crafting::Input& input) {
    return input.item && name_as_ingredient(tree, input.item->archetype) == name;
  });
}

CraftingWithItem crafting_with(const Snapshot& tree, Record archetype) {
  const std::string name = name_as_ingredient(tree, archetype);
  std::optional<ItemsByName> items;  // Most items are in no formula.
  CraftingWithItem found;
  for (const Formula& formula : formulae_of(tree)) {
    const bool makes = std::ranges::count(formula.archetypes, archetype.object_name()) > 0;
    const auto may_be_it = [&](const Ingredient& each) {
      return contains_ignoring_case(each.name, name);
    };
    if (!makes && std::ranges::none_of(formula.ingredients, may_be_it)) continue;
    if (!items) items.emplace(tree);
    const Crafting crafting = crafting_of(tree, *items, formula);
    if (makes) found.making.push_back(crafting);
    if (takes_archetype(tree, crafting, archetype)) found.taking.push_back(crafting);
  }
  return found;
}

}  // namespace arcsmith
