#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <span>
#include <tuple>
#include <unordered_map>

#include "base/text.hpp"
#include "report/records/value_words.hpp"
#include "site/notes.hpp"
#include "world/objects/artifacts.hpp"
#include "world/objects/load_object.hpp"
#include "world/objects/object_types.hpp"
#include "world/regions/regions.hpp"

namespace arcsmith {

namespace {

using FindHow = ItemPlace::How;

// Goes through the maps once, and files what each has under the monster or the item.
class MapReader {
 public:
  MapReader(WikiNotes& notes, bool shows_gifts)
      : notes_(notes),
        wiki_(notes.wiki),
        finder_(wiki_.tree(), {}, {}),
        shows_gifts_(shows_gifts) {}

  MapContents read(const Article& map) {
    map_ = &map;
    MapContents contents;
    if (map.record.file->map_header().is_refused) return contents;
    const ObjectsOnTiles samples = samples_on_tiles(wiki_.tree(), *map.record.file);
    contents.prey = prey_among(wiki_.tree(), samples);
    for (const Record object : samples.objects) {
      const Glance glance(wiki_.tree(), object);
      if (wiki_.is_left_out(glance.archetype())) continue;
      if (!is_written_as_part(object)) sight(glance, samples.count_of(object));
      find_items(glance, samples.count_of(object));
    }
    for (const auto& [key, each] : std::exchange(sightings_, {})) {
      contents.sightings.push_back(each);
      notes_.of(*each.what).sightings.push_back(each);
    }
    for (const auto& [key, each] : std::exchange(placed_, {})) {
      contents.placed.push_back(each);
      if (each.item != nullptr) notes_.of(*each.item).finds.push_back(each);
    }
    for (const auto& [key, each] : std::exchange(artifacts_, {})) {
      notes_.of(*each.item).finds.push_back(each);
      wiki_.relate(map_, "Artifacts", each.item);
    }
    for (const auto& [key, each] : std::exchange(loot_, {})) contents.loot.push_back(each);
    for (const auto& [way, each] : by_chance_) keep_best(way, each);
    by_chance_.clear();
    return contents;
  }

  void finish() {
    for (auto& [way, each] : best_) {
      std::ranges::stable_sort(each.others, [&](const auto& a, const auto& b) {
        if (a.is_played != b.is_played) return a.is_played;
        if (a.chance != b.chance) return a.chance > b.chance;
        return notes_.of(*a.map).difficulty < notes_.of(*b.map).difficulty;
      });
      ArticleNotes& item = notes_.of(*each.item);
      item.finds.push_back(std::move(each));
    }
    for (const Article& article : wiki_.articles()) {
      ArticleNotes& own = notes_.of(article);
      std::ranges::stable_sort(own.finds, {}, [&](const ItemFind& each) { return rank_of(each); });
      const auto unplayed = std::ranges::stable_partition(
          own.sightings, [](const Sighting& each) { return is_played_map(each.map->key); });
      if (const size_t played = own.sightings.size() - unplayed.size(); played > 0)
        own.difficulty = std::max(notes_.of(*own.sightings[(played - 1) / 2].map).difficulty, 1);
    }
    for (const Error& fault : finder_.faults()) notes_.faults.insert(fault.message);
  }

 private:
  // The number of an item, how it is got, and the number of what gives it, packed into one.
  using Way = uint64_t;

  struct KnownItem {
    const Article* page = nullptr;
    bool is_left_out = false;
  };

  PlaceRank rank_of(const ItemFind& find) const {
    return rank_of_place(find.map->key, find.chance, notes_.of(*find.map).difficulty, find.units);
  }

  // Every other map keeps only its chance.
  void keep_best(Way way, const ItemFind& find) {
    const auto [known, is_new] = best_.try_emplace(way, find);
    if (is_new) return;
    ItemFind& best = known->second;
    std::vector<ItemFind::Elsewhere> others = std::move(best.others);
    const bool is_better = rank_of(find) < rank_of(best);
    const ItemFind& worse = is_better ? best : find;
    others.push_back({worse.map, static_cast<float>(worse.chance), is_played_map(worse.map->key)});
    if (is_better) best = find;
    best.others = std::move(others);
  }

  void add_sighting(const Article* what, const Glance& object, const Article* maker,
                    int64_t count) {
    if (what == nullptr) return;
    const std::string_view name = object.shown_name();
    const bool is_renamed = object.archetype() && what->topic != Topic::god &&
                            name != Glance(wiki_.tree(), object.archetype()).shown_name();
    Sighting seen{what, map_, std::string(is_renamed ? name : ""), maker};
    if (what->topic == Topic::monster) {
      seen.level = object.number("level");
      seen.hp = object.number("hp");
      seen.exp = object.number("exp");
    }
    const SightingKey key(-seen.exp, what->number, seen.own_name, maker != nullptr, seen.level,
                          seen.hp);
    sightings_.try_emplace(key, seen).first->second.count += count;
  }

  void sight(const Glance& object, int64_t count) {
    const Article* what = wiki_.of(object.archetype());
    if (object.own_line("randomitems") != nullptr) {
      const Article* list = wiki_.named(Kind::list, object.text("randomitems"));
      wiki_.relate(list, "Maps that use it", map_);
      wiki_.relate(map_, "Treasure lists that it picks itself", list);
    }
    if (object.type() == object_type::kHolyAltar)
      what = wiki_.named(Kind::archetype, object.text("other_arch"));
    if (what == nullptr || what->topic == Topic::spell) return;
    if (what->topic == Topic::god && object.type() != object_type::kHolyAltar) return;
    if (what->topic == Topic::item && object.type() != object_type::kTreasure) return;
    add_sighting(what, object, nullptr, count);
    for (const Record made : things_made_by(wiki_.tree(), object)) {
      const Article* spawn = wiki_.named(Kind::archetype, made.object_name());
      const Article* maker = what;
      if (spawn != nullptr && spawn->topic == Topic::monster)
        add_sighting(spawn, Glance(wiki_.tree(), made), maker, count);
    }
  }

  ItemFind blank_find(const Article* item, const Glance& object, const ItemPlace& place) const {
    ItemFind find{item, map_, wiki_.of(object.archetype()), place.how};
    find.source_name = place.own_name;
    find.item_name = place.item_name;
    find.cost = place.cost;
    if (place.source == place.item && place.how != FindHow::drop) {
      find.source = nullptr;
      find.item_name = std::exchange(find.source_name, "");
    } else if (find.source == nullptr) {
      find.source_name = object.shown_name();
    }
    if (item == nullptr && find.item_name.empty()) find.item_name = spoken(place.item);
    return find;
  }

  KnownItem item_named(const std::string& name) {
    const auto [known, is_new] = items_.try_emplace(name);
    if (is_new) {
      const Record archetype = wiki_.tree().find(Kind::archetype, name);
      known->second = {wiki_.of(archetype), wiki_.is_left_out(archetype)};
    }
    return known->second;
  }

  size_t number_of_source(const std::string& name) {
    return sources_.try_emplace(name, sources_.size()).first->second;
  }

  void add_by_chance(const Article& item, const Glance& object, size_t source,
                     const ItemPlace& place, int64_t count) {
    // Under another name, or for another price, it is another way.
    if (!place.item_name.empty() || !place.cost.empty())
      source = number_of_source(place.source + "\n" + place.item_name + "\n" + place.cost);
    const auto [way, is_new] = by_chance_.try_emplace(
        (Way{item.number} << 36U) + (static_cast<Way>(place.how) << 32U) + source);
    ItemFind& find = way->second;
    if (is_new) find = blank_find(&item, object, place);
    if (find.source != nullptr && find.source_name != place.own_name) find.source_name.clear();
    find.add(place, count);
  }

  // Those that `part`, which is the object or lies in it, is given by an "artifact" line.
  void find_artifacts(const Glance& object, Record part, std::span<const ItemPlace> places,
                      int64_t count) {
    for (const int inner : part.object().items)
      find_artifacts(object, part.with(inner), places, count);
    const Glance item(wiki_.tree(), part);
    const std::string_view name = item.text("artifact");
    if (name.empty()) return;
    const auto place = std::ranges::find(places, part.object_name(), &ItemPlace::item);
    if (place == places.end() || item_named(place->item).is_left_out ||
        (place->how == FindHow::dialog && !shows_gifts_))
      return;
    const Article* artifact = wiki_.of(
        find_artifact(wiki_.tree(), name, load_without_inventory(wiki_.tree(), part), place->item));
    if (artifact == nullptr) return;
    ItemPlace own = *place;
    own.units = own.chance.value * static_cast<double>(std::max<int64_t>(item.number("nrof"), 1));
    ItemFind blank = blank_find(artifact, object, own);
    if (blank.item_name.empty())
      blank.item_name = fmt::format("{} of {}", spoken(item.shown_name()), name);
    const PlacedKey key(own.how, artifact->slug, blank.item_name, number_of_source(own.source),
                        own.own_name, own.cost);
    artifacts_.try_emplace(key, std::move(blank)).first->second.add(own, count);
  }

  void find_items(const Glance& object, int64_t count) {
    const std::span<const ItemPlace> places = finder_.in_object(object.record());
    if (places.empty()) return;
    find_artifacts(object, object.record(), places, count);
    const size_t source = number_of_source(places.front().source);
    for (const ItemPlace& place : places) {
      const auto [item, is_left_out] = item_named(place.item);
      if (is_left_out || (place.how == FindHow::dialog && !shows_gifts_)) continue;
      // A kind of monster is in hundreds of maps, so even its sure drops share one row.
      const bool is_plain_kill = place.own_name.empty() && place.item_name.empty() &&
                                 (place.how == FindHow::drop || place.how == FindHow::spawn);
      if (place.chance.value >= 1 && !is_plain_kill) {
        const PlacedKey key(place.how, place.item, place.item_name, source, place.own_name,
                            place.cost);
        placed_.try_emplace(key, blank_find(item, object, place)).first->second.add(place, count);
      } else if (item != nullptr) {
        add_by_chance(*item, object, source, place, count);
      }
      if (item == nullptr || item->topic == Topic::spell || place.how > FindHow::drop) continue;
      ItemFind& loot = loot_[item->number];
      loot.item = item;
      loot.add(place, count);
    }
  }

  using SightingKey = std::tuple<int64_t, size_t, std::string, bool, int64_t, int64_t>;
  using PlacedKey = std::tuple<FindHow, std::string, std::string, size_t, std::string, std::string>;

  WikiNotes& notes_;
  Wiki& wiki_;
  ItemFinder finder_;
  bool shows_gifts_;
  std::unordered_map<std::string, KnownItem> items_;
  std::unordered_map<std::string, size_t> sources_;
  std::map<Way, ItemFind> best_;
  // Of the map that is being read.
  const Article* map_ = nullptr;
  std::map<SightingKey, Sighting> sightings_;
  std::map<PlacedKey, ItemFind> placed_;
  std::map<PlacedKey, ItemFind> artifacts_;
  std::unordered_map<Way, ItemFind> by_chance_;
  std::map<size_t, ItemFind> loot_;
};

void note_world(WikiNotes& notes) {
  const File* start = map_of_largest_area(notes.wiki.tree());
  if (start == nullptr) return;
  const std::vector<TiledMap> area = tiled_area_of(notes.wiki.tree(), *start);
  const MapTile first = corners_of(area).first;
  for (const TiledMap& each : area) {
    const Article* map = notes.wiki.of_map(*each.map);
    if (map == nullptr || each.map->map_header().is_refused) continue;
    notes.world.push_back({each.map, {each.corner.x - first.x, each.corner.y - first.y}});
    notes.of(*map).place_in_world = notes.world.back().corner;
  }
}

}  // namespace

void ItemFind::add(const ItemPlace& place, int64_t objects) {
  chance += (1 - chance) * chance_in(static_cast<double>(objects), place.chance.value);
  units += place.units * static_cast<double>(objects);
  count += objects;
  is_sampled = is_sampled || place.chance.margin > 0;
}

Passage passage_of(const Wiki& wiki, const MapExit& exit) {
  const File& map = *exit.object.file;
  const Glance object(wiki.tree(), exit.object);
  Passage way{wiki.of_map(map), nullptr,
              wiki.is_left_out(object.archetype()) ? "exit" : spoken(object.shown_name()),
              exit.tile};
  if (const MapSpot spot = arrival_of(wiki.tree(), exit).spot; spot.map != nullptr) {
    way.to = wiki.of_map(*spot.map);
    way.arrival = spot.tile;
  }
  way.is_random = exit.is_random();
  if (const std::string path = final_map_of(wiki.tree(), exit); !path.empty())
    way.to = wiki.named(Kind::map, path);
  return way;
}

void note_geography(WikiNotes& notes) {
  Wiki& wiki = notes.wiki;
  const Regions regions(wiki.tree());
  for (const Region& region : regions.all()) {
    const Region* parent = regions.find(region.parent);
    if (parent != nullptr)
      wiki.relate(wiki.of(parent->record), "Its parts", wiki.of(region.record));
  }
  for (const Article* map : wiki.about(Topic::map)) {
    const File& file = *map->record.file;
    ArticleNotes& own = notes.of(*map);
    own.difficulty = loot_difficulty_of(wiki.tree(), file);
    if (const Region* region = regions.of_map(file)) own.region = wiki.of(region->record);
    wiki.relate(own.region, "Maps", map);
    std::set<std::pair<const Article*, std::string>> listed;
    const ExitsOfMap exits = exits_of(wiki.tree(), file);
    for (const MapExit& exit : exits.exits) {
      Passage way = passage_of(wiki, exit);
      if (way.to != map && (way.to != nullptr || way.is_random) &&
          listed.emplace(way.to, way.name).second)
        own.ways_out.push_back(std::move(way));
    }
    for (const Passage& way : own.ways_out) {
      if (way.to != nullptr) notes.of(*way.to).ways_in.push_back(&way);
    }
  }
  note_world(notes);
}

void note_map_contents(WikiNotes& notes, bool shows_solutions, const Effort& effort,
                       const std::function<void(const Article&, const MapContents&)>& visit) {
  // Maps of one difficulty share most of their odds.
  std::multimap<int, const Article*> maps;
  for (const Article* map : notes.wiki.about(Topic::map))
    maps.emplace(notes.of(*map).difficulty, map);
  MapReader reader(notes, shows_solutions);
  size_t done = 0;
  for (const auto& [difficulty, map] : maps) {
    if (effort.cancelled()) return;
    visit(*map, reader.read(*map));
    effort.part(done++, maps.size()).report(0);
  }
  reader.finish();
}

}  // namespace arcsmith
