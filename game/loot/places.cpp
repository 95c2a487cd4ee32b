#include "game/loot/places.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <tuple>
#include <utility>

#include "base/text.hpp"
#include "game/dialogue/gifts.hpp"
#include "game/loot/map_case.hpp"
#include "game/loot/sources.hpp"
#include "world/formulae/formulae.hpp"
#include "world/maps/address.hpp"
#include "world/objects/archetypes.hpp"
#include "world/objects/load_object.hpp"

namespace arcsmith {

namespace {

using PlaceHow = ItemPlace::How;

// There are hundreds of shops.
constexpr int64_t kMostRollsOfShop = 5000;

PlaceHow how_it_is_got(Yield yield, bool is_the_item) {
  if (yield == Yield::drops) return PlaceHow::drop;
  if (yield == Yield::for_sale || yield == Yield::stock) return PlaceHow::shop;
  return is_the_item || yield == Yield::treasure ? PlaceHow::lying : PlaceHow::chest;
}

// A player who picks up a wand has its spell too.
bool gives_carried(const LootPlan& plan, const LootItem& item) {
  if (item.is_loot() || item.holder == kNoId) return item.is_loot();
  const LootItem& holder = plan.carried[item.holder];
  return item.kept == Kept::spell && holder.is_loot() && holds_a_spell(holder.stats.type);
}

std::string cost_of_converter(const Glance& converter) {
  return fmt::format("{} {}", std::max<int64_t>(converter.number("food"), 1),
                     converter.text("slaying"));
}

void add_formula_places(const Snapshot& tree, std::string_view item,
                        std::vector<ItemPlace>& places) {
  for (const Formula& formula : formulae_of(tree)) {
    if (std::ranges::count(formula.archetypes, item) == 0) continue;
    std::vector<std::string> ingredients(formula.ingredients.size());
    std::ranges::transform(formula.ingredients, ingredients.begin(),
                           [](const Ingredient& each) { return std::string(each.text); });
    const File& file = *formula.record.file;
    places.push_back(
        {.how = PlaceHow::formula,
         .source = std::string(formula.cauldron),
         .item_name = formula.title == "NONE" ? "" : fmt::format("{} of {}", item, formula.title),
         .cost = join(ingredients, ", "),
         .file = file.origin(),
         .line = file.line_number(formula.record.block().opening)});
  }
}

}  // namespace

double ItemPlace::chance_of_any() const {
  return count == 1 ? chance.value : 1 - std::pow(1 - chance.value, static_cast<double>(count));
}

ItemFinder::ItemFinder(const Snapshot& tree, Record item, LootCase model)
    : tree_(tree),
      item_(item.object_name()),
      lists_(lists_that_make(tree, item_)),
      calculator_(tree),
      model_(std::move(model)) {
  model_.rolls = std::min(model_.rolls, kMostRollsOfShop);
}

bool ItemFinder::may_have(Record object) const {
  const Glance glance(tree_, object);
  if (object.object_name() == item_ || lists_.contains(glance.text("randomitems"))) return true;
  const auto any_of_these = [&](Record in, const std::vector<int>& indices) {
    return std::ranges::any_of(indices, [&](int index) { return may_have(in.with(index)); });
  };
  if (any_of_these(object, object.object().items) || any_of_these(object, object.object().parts))
    return true;
  const Record archetype = object.object().role == Role::map_object ? glance.archetype() : Record();
  return archetype && any_of_these(archetype, archetype.object().parts);
}

std::vector<Record> ItemFinder::products_of(const Glance& maker) const {
  const bool is_machine =
      maker.type() == object_type::kConverter || maker.type() == object_type::kCreator;
  if (!is_machine && !maker.flag("generator")) return {};
  std::vector<Record> products;
  if (is_machine || maker.flag("use_content_on_gen")) {
    for (const int item : maker.record().object().items)
      products.push_back(maker.record().with(item));
  }
  const Record named = tree_.find(Kind::archetype, maker.text("other_arch"));
  if (products.empty() && named) products.push_back(named);
  return products;
}

std::string ItemFinder::own_name_of(Record object) const {
  const Glance glance(tree_, object);
  if (!glance.archetype()) return "";
  const auto full_name = [&](Record of) {
    const ObjectValues values = load_without_inventory(tree_, of);
    return std::string(trim(fmt::format("{} {}", values.text("name"), values.text("title"))));
  };
  const std::string name = full_name(object);
  return name == full_name(glance.archetype()) ? "" : name;
}

Result<Estimate> ItemFinder::sampled_chance(const LootPlan& plan, double unrefused) {
  const LootCompiler& compiler = calculator_.compiler();
  const int id = compiler.find_archetype(item_);
  const auto is_it = [&](const LootItem& each) {
    return each.archetype == id && each.counts_as == CountsAs::drop;
  };
  const Result<Moments> hits = measure_rolls(compiler, plan, model_.rolls, [&](auto items) {
    return std::ranges::any_of(items, is_it) ? 1.0 : 0.0;
  });
  if (!hits) return hits.error();
  const Estimate seen = share_of(std::llround(hits->sum), model_.rolls);
  // What no roll gave is either always refused or only rare.
  constexpr double kSureToBeSeen = 10;
  const bool is_rare = unrefused * static_cast<double>(model_.rolls) < kSureToBeSeen &&
                       compiler.tables().archetypes[id].item.stats.value > 0;
  return seen.value == 0 && is_rare ? Estimate{unrefused, seen.margin} : seen;
}

std::optional<ItemPlace> ItemFinder::as_yield(Record object) {
  if (!may_have(object)) return std::nullopt;
  const auto fail = [&](const Error& fault) {
    if (std::ranges::count(faults_, fault.message, &Error::message) == 0) faults_.push_back(fault);
    return std::nullopt;
  };
  const Result<LootPlan> plan = calculator_.compiler().plan(object, model_);
  const Result<LootOdds> odds = calculator_.odds_of(plan);
  if (!odds) return fail(odds.error());
  ItemPlace place{how_it_is_got(yield_of(Glance(tree_, object)), object.object_name() == item_)};
  const auto row = std::ranges::find(odds->rows, item_, &DropRow::archetype);
  if (row != odds->rows.end()) place.units = row->units.value;
  for (size_t i = 0; i < plan->carried.size(); ++i) {
    if (plan->carried_records[i].object_name() != item_ || !gives_carried(*plan, plan->carried[i]))
      continue;
    if (i > 0 || plan->carried_records[i] != object)
      place.item_name = own_name_of(plan->carried_records[i]);
    return place;
  }
  if (row == odds->rows.end()) return std::nullopt;
  const Result<Estimate> chance =
      odds->needs_sampling.empty() ? row->chance : sampled_chance(*plan, row->chance.value);
  if (!chance) return fail(chance.error());
  place.chance = *chance;
  place.units *= chance->value / row->chance.value;
  return chance->value > 0 ? std::optional(place) : std::nullopt;
}

// Each time, the maker copies one of its products, any as likely as the others.
std::optional<ItemPlace> ItemFinder::as_product(const Glance& maker,
                                                std::span<const Record> products) {
  ItemPlace place{.how = PlaceHow::spawn, .chance = {}, .units = 0};
  const auto share = 1 / static_cast<double>(products.size());
  for (const Record product : products) {
    const std::optional<ItemPlace> one = as_yield(product);
    if (!one) continue;
    place.chance.value += share * one->chance.value;
    place.units += share * one->units;
    place.item_name = product.object_name() == item_ ? own_name_of(product) : one->item_name;
  }
  if (maker.type() == object_type::kCreator) place.how = PlaceHow::creator;
  if (maker.type() == object_type::kConverter) {
    place.how = PlaceHow::converter;
    place.cost = cost_of_converter(maker);
    if (maker.number("sp") > 0)
      place.units = place.chance.value * static_cast<double>(maker.number("sp"));
  }
  return place.chance.value > 0 ? std::optional(place) : std::nullopt;
}

std::vector<ItemPlace> ItemFinder::work_out(const Glance& object,
                                            std::span<const Record> products) {
  std::vector<ItemPlace> places;
  if (std::optional<ItemPlace> own = as_yield(object.record())) places.push_back(std::move(*own));
  if (std::optional<ItemPlace> made =
          products.empty() ? std::nullopt : as_product(object, products))
    places.push_back(std::move(*made));
  for (const auto& [item, count] : gifts_of(tree_, object.record())) {
    if (item.object_name() != item_) continue;
    places.push_back({.how = PlaceHow::dialog,
                      .item_name = own_name_of(item),
                      .units = static_cast<double>(count)});
    break;
  }
  for (ItemPlace& place : places) {
    place.source = object.record().object_name();
    place.own_name = own_name_of(object.record());
    place.difficulty = model_.difficulty;
  }
  return places;
}

std::span<const ItemPlace> ItemFinder::in_object(Record object) {
  const Glance glance(tree_, object);
  const std::vector<Record> products = products_of(glance);
  if (!may_have(object) &&
      std::ranges::none_of(products, [&](Record each) { return may_have(each); }))
    return {};
  const File& map = object.file->whole();
  if (std::exchange(map_, &map) != &map) model_.difficulty = loot_difficulty_of(tree_, map);
  const auto [known, is_new] = by_likeness_.try_emplace(
      fmt::format("{} {} {}", model_.difficulty, map.map_header().text(map.bytes(), "shopmin"),
                  likeness_of(object)));
  if (is_new) known->second = work_out(glance, products);
  return known->second;
}

std::vector<ItemPlace> ItemFinder::in_map(const File& map) {
  if (map.map_header().is_refused) return {};
  const auto figures = [](const ItemPlace& each) {
    return std::tie(each.how, each.source, each.own_name, each.item_name, each.cost,
                    each.chance.value);
  };
  const ObjectsOnTiles samples = samples_on_tiles(tree_, map);
  std::vector<ItemPlace> places;
  std::vector<Record> firsts;
  for (const Record object : samples.objects) {
    for (const ItemPlace& found : in_object(object)) {
      auto place = std::ranges::find(places, figures(found), figures);
      if (place == places.end()) {
        place = places.insert(place, found);
        place->count = 0;
        firsts.push_back(object);
      }
      const int64_t count = samples.count_of(object);
      place->count += count;
      place->units += (found.units - place->units) * static_cast<double>(count) /
                      static_cast<double>(place->count);
    }
  }
  std::vector<std::string> addresses = addresses_of(tree_, firsts);
  for (size_t i = 0; i < places.size(); ++i) {
    places[i].map = map.game_path();
    places[i].address = std::move(addresses[i]);
    places[i].tile = tile_of(tree_, firsts[i]);
    places[i].file = map.origin();
    places[i].line = map.line_number(firsts[i].object().opening);
  }
  return places;
}

Result<ItemPlaces> find_places(const Snapshot& tree, std::string_view archetype,
                               const LootCase& model, const Effort& effort) {
  const Result<Record> item = find_or_suggest(tree, Kind::archetype, archetype);
  if (!item) return item.error();
  ItemPlaces found;
  if (const std::vector<const File*> maps = maps_of(tree); !maps.empty()) {
    ItemFinder finder(tree, *item, model);
    for (size_t i = 0; i < maps.size(); ++i) {
      if (effort.cancelled()) return Error{std::string(kCancelledMessage)};
      std::ranges::move(finder.in_map(*maps[i]), std::back_inserter(found.places));
      effort.report(static_cast<double>(i + 1) / static_cast<double>(maps.size()));
    }
    found.faults = finder.faults();
  }
  add_formula_places(tree, archetype, found.places);
  std::ranges::stable_sort(found.places, {}, [](const ItemPlace& each) {
    return std::tuple(!is_played_map(each.map), -static_cast<float>(each.chance_of_any()),
                      each.map.empty(), each.difficulty,
                      -each.units * static_cast<double>(each.count));
  });
  return found;
}

}  // namespace arcsmith
