#include "game/loot/places.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>
#include <tuple>
#include <utility>

#include "base/text.hpp"
#include "game/dialogue/gifts.hpp"
#include "game/loot/drop_table.hpp"
#include "game/loot/map_case.hpp"
#include "game/loot/sources.hpp"
#include "world/formulae/formulae.hpp"
#include "world/maps/address.hpp"
#include "world/objects/archetypes.hpp"
#include "world/objects/load_object.hpp"

namespace arcsmith {

namespace {

using PlaceHow = ItemPlace::How;

// A cap on the cache, as all items of a whole world have millions of places.
constexpr size_t kMostRememberedPlaces = 60'000;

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
         .item = std::string(item),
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
      item_(item ? item.object_name() : ""),
      lists_(item ? lists_that_make(tree, item_) : std::unordered_set<std::string_view>()),
      calculator_(tree),
      model_(std::move(model)) {
  model_.rolls = std::min(model_.rolls, kMostRollsOfShop);
}

bool ItemFinder::may_have(Record object) const {
  const Glance glance(tree_, object);
  if (item_.empty()) return yield_of(glance) != Yield::nothing || !object.object().items.empty();
  if (object.object_name() == item_ || lists_.contains(glance.text("randomitems"))) return true;
  const auto any_of_these = [&](Record in, const std::vector<int>& indices) {
    return std::ranges::any_of(indices, [&](int index) { return may_have(in.with(index)); });
  };
  if (any_of_these(object, object.object().items) || any_of_these(object, object.object().parts))
    return true;
  const Record archetype = object.object().role == Role::map_object ? glance.archetype() : Record();
  return archetype && any_of_these(archetype, archetype.object().parts);
}

PlaceRank rank_of_place(std::string_view map, double chance, int difficulty, double units) {
  return {!is_played_map(map), -static_cast<float>(chance), map.empty(), difficulty, -units};
}

std::vector<Record> things_made_by(const Snapshot& tree, const Glance& maker) {
  const bool is_machine =
      maker.type() == object_type::kConverter || maker.type() == object_type::kCreator;
  if (!is_machine && !maker.flag("generator")) return {};
  std::vector<Record> products;
  if (is_machine || maker.flag("use_content_on_gen")) {
    for (const int item : maker.record().object().items)
      products.push_back(maker.record().with(item));
  }
  const Record named = tree.find(Kind::archetype, maker.text("other_arch"));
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

std::vector<ItemPlace> ItemFinder::as_yield(Record object) {
  if (!may_have(object)) return {};
  const auto fail = [&](const Error& fault) {
    if (std::ranges::count(faults_, fault.message, &Error::message) == 0) faults_.push_back(fault);
    return std::vector<ItemPlace>();
  };
  const Result<LootPlan> plan = calculator_.compiler().plan(object, model_);
  Result<LootOdds> odds = calculator_.odds_of(plan);
  if (!odds) return fail(odds.error());
  std::erase_if(odds->rows, [&](const DropRow& row) { return !wants(row.archetype); });
  const Yield yield = yield_of(Glance(tree_, object));
  std::vector<ItemPlace> places;
  const auto add = [&](std::string_view item) -> ItemPlace& {
    return places.emplace_back(
        ItemPlace{how_it_is_got(yield, object.object_name() == item), std::string(item)});
  };
  for (size_t i = 0; i < plan->carried.size(); ++i) {
    const Record carried = plan->carried_records[i];
    const std::string_view item = carried.object_name();
    if (!wants(item) || !gives_carried(*plan, plan->carried[i]) ||
        std::ranges::count(places, item, &ItemPlace::item) > 0)
      continue;
    ItemPlace& place = add(item);
    if (i > 0 || carried != object) place.item_name = own_name_of(carried);
    const auto row = std::ranges::find(odds->rows, item, &DropRow::archetype);
    if (row == odds->rows.end()) continue;
    place.units = row->units.value;
    odds->rows.erase(row);
  }
  if (const Result<> settled =
          allow_for_refusals(calculator_.compiler(), *plan, model_.rolls, *odds);
      !settled)
    return fail(settled.error());
  places.reserve(places.size() + odds->rows.size());
  for (const DropRow& row : odds->rows) {
    ItemPlace& place = add(row.archetype);
    place.chance = row.chance;
    place.units = row.units.value;
  }
  return places;
}

// Each time, the maker copies one of its products, any as likely as the others.
std::vector<ItemPlace> ItemFinder::as_product(const Glance& maker,
                                              std::span<const Record> products) {
  std::map<std::string, ItemPlace> by_item;
  const auto share = 1 / static_cast<double>(products.size());
  for (const Record product : products) {
    for (const ItemPlace& one : as_yield(product)) {
      const ItemPlace none{.how = PlaceHow::spawn, .item = one.item, .chance = {}, .units = 0};
      ItemPlace& place = by_item.try_emplace(one.item, none).first->second;
      place.chance.value += share * one.chance.value;
      place.units += share * one.units;
      place.item_name = product.object_name() == one.item ? own_name_of(product) : one.item_name;
    }
  }
  std::vector<ItemPlace> places;
  for (auto& [item, place] : by_item) {
    if (maker.type() == object_type::kCreator) place.how = PlaceHow::creator;
    if (maker.type() == object_type::kConverter) {
      place.how = PlaceHow::converter;
      place.cost = cost_of_converter(maker);
      if (maker.number("sp") > 0)
        place.units = place.chance.value * static_cast<double>(maker.number("sp"));
    }
    places.push_back(std::move(place));
  }
  return places;
}

std::vector<ItemPlace> ItemFinder::work_out(const Glance& object,
                                            std::span<const Record> products) {
  std::vector<ItemPlace> places = as_yield(object.record());
  if (!products.empty())
    std::ranges::move(as_product(object, products), std::back_inserter(places));
  std::unordered_set<std::string_view> given;
  for (const auto& [item, count] : gifts_of(tree_, object.record())) {
    if (!wants(item.object_name()) || !given.insert(item.object_name()).second) continue;
    places.push_back({.how = PlaceHow::dialog,
                      .item = std::string(item.object_name()),
                      .item_name = own_name_of(item),
                      .units = static_cast<double>(count)});
  }
  const std::string own_name = places.empty() ? "" : own_name_of(object.record());
  for (ItemPlace& place : places) {
    place.source = object.record().object_name();
    place.own_name = own_name;
    place.difficulty = model_.difficulty;
  }
  return places;
}

std::span<const ItemPlace> ItemFinder::in_object(Record object) {
  const Glance glance(tree_, object);
  const std::vector<Record> products = things_made_by(tree_, glance);
  if (!may_have(object) &&
      std::ranges::none_of(products, [&](Record each) { return may_have(each); }))
    return {};
  const File& map = object.file->whole();
  if (std::exchange(map_, &map) != &map) model_.difficulty = loot_difficulty_of(tree_, map);
  if (remembered_ > kMostRememberedPlaces) {
    by_likeness_.clear();
    remembered_ = 0;
  }
  const auto [known, is_new] = by_likeness_.try_emplace(
      fmt::format("{} {} {}", model_.difficulty, map.map_header().text(map.bytes(), "shopmin"),
                  likeness_of(object)));
  if (is_new) {
    known->second = work_out(glance, products);
    remembered_ += known->second.size();
  }
  return known->second;
}

std::vector<ItemPlace> ItemFinder::in_map(const File& map) {
  if (map.map_header().is_refused) return {};
  const auto figures = [](const ItemPlace& each) {
    return std::tie(each.how, each.item, each.source, each.own_name, each.item_name, each.cost,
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
    return rank_of_place(each.map, each.chance_of_any(), each.difficulty,
                         each.units * static_cast<double>(each.count));
  });
  return found;
}

}  // namespace arcsmith
