#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <utility>

#include "base/text.hpp"
#include "report/records/value_words.hpp"
#include "report/words/figures.hpp"
#include "site/pages.hpp"
#include "world/regions/regions.hpp"

namespace arcsmith {

namespace {

// "5 money" or "2 goldnugget", in players' words.
std::string price_in_words(const Wiki& wiki, std::string_view cost) {
  const std::string_view what = trim(cost.substr(first_word(cost).size()));
  if (wiki.is_left_out(wiki.tree().find(Kind::archetype, what))) return "for a price";
  const Article* item = wiki.named(Kind::archetype, what);
  const std::string name = item != nullptr ? item->title : spoken(what);
  return fmt::format("for {} {}", with_thousands(read_integer(cost)),
                     what == "money" ? "silver" : name);
}

void add_sighting_sections(const WikiNotes& notes, const MapContents& contents, WikiPage& page) {
  const std::string query = difficulty_query(notes.of(*page.about).difficulty);
  PageSection monsters{.heading = "Monsters",
                       .columns = {"Monster", "Count", "Level", "Hit points", "Experience"}};
  PageSection others{"Chests, shops, doors and altars"};
  for (const Sighting& each : contents.sightings) {
    PageCell name =
        link_cell(each.what, each.own_name, each.what->topic == Topic::god ? "" : query);
    if (each.what->topic != Topic::monster) {
      name.note = each.what->topic == Topic::god ? "altar" : "× " + with_thousands(each.count);
      others.tiles.push_back(std::move(name));
      continue;
    }
    if (!each.own_name.empty()) name.note = each.what->title;
    monsters.rows.push_back(
        {std::move(name),
         each.maker != nullptr ? PageCell{.text = "spawns", .order = 0} : number_cell(each.count),
         number_cell(each.level), number_cell(each.hp), number_cell(each.exp)});
  }
  page.sections.push_back(std::move(monsters));
  page.sections.push_back(std::move(others));
}

void add_loot_sections(const WikiNotes& notes, const MapContents& contents, WikiPage& page) {
  constexpr size_t kMostLootRows = 40;
  const auto by_worth = [&](const std::vector<ItemFind>& finds) {
    std::multimap<double, const ItemFind*> sorted;
    for (const ItemFind& each : finds) {
      const int64_t value =
          each.item != nullptr ? Glance(notes.wiki.tree(), each.item->record).number("value") : 0;
      sorted.emplace(-each.units * static_cast<double>(value), &each);
    }
    return sorted;
  };
  PageSection placed{.heading = "Always here", .columns = {"Item", "How", "Quantity"}};
  for (const auto& [worth, find] : by_worth(contents.placed)) {
    placed.rows.push_back({link_cell(find->item, find->item_name), find_cell(notes, *find),
                           quantity_cell(find->units)});
  }
  PageSection loot{.heading = "Loot", .columns = {"Item", "Quantity", "Chance"}};
  for (const auto& [worth, find] : by_worth(contents.loot)) {
    if (loot.rows.size() == kMostLootRows) break;
    loot.rows.push_back({link_cell(find->item), quantity_cell(find->units / find->chance),
                         rarity_cell(find->chance)});
  }
  if (!loot.rows.empty())
    loot.paragraphs = {{.note = "What clearing the map once gives, with what pays most first."}};
  if (contents.loot.size() > kMostLootRows)
    loot.paragraphs[0].note +=
        fmt::format(" The pages of its monsters and chests have the other {}.",
                    counted(std::ssize(contents.loot) - kMostLootRows, "item"));
  page.sections.push_back(std::move(loot));
  page.sections.push_back(std::move(placed));
}

// `other` is the map at the far end, and `there` the tile in it.
std::vector<PageCell> passage_row(const WikiNotes& notes, const Passage& way, const Article* other,
                                  std::optional<MapTile> there) {
  if (other == nullptr) return {{"a random dungeon"}, {way.name}, {}};
  return {map_cell(*other, there ? tile_query(*there) : ""),
          {.text = way.name, .note = way.is_random ? "through a random dungeon" : ""},
          number_cell(notes.of(*other).difficulty)};
}

void add_map_facts(const WikiNotes& notes, const MapContents& contents, WikiPage& page) {
  constexpr std::array kEdges = {"To the north", "To the east", "To the south", "To the west"};
  const File& file = *page.about->record.file;
  const MapHeader& header = file.map_header();
  const ArticleNotes& own = notes.of(*page.about);
  if (own.region != nullptr) page.facts.push_back({"Region", link_cell(own.region)});
  page.facts.push_back({"Difficulty", number_cell(own.difficulty)});
  page.facts.push_back({"Monsters", number_cell(contents.prey.monsters)});
  page.facts.push_back({"Experience", number_cell(contents.prey.experience)});
  page.facts.push_back({"Size", {fmt::format("{} × {} tiles", header.width, header.height)}});
  if (header.number(file.bytes(), "darkness") > 0) page.facts.push_back({"Light", {"dark"}});
  for (size_t edge = 0; edge < kEdges.size(); ++edge) {
    const File* next = neighbour_of(notes.wiki.tree(), file, edge);
    if (const Article* known = next != nullptr ? notes.wiki.of_map(*next) : nullptr)
      page.facts.push_back({kEdges.at(edge), link_cell(known)});
  }
  page.facts.push_back({"Path", {page.about->key}});
}

}  // namespace

PageCell map_cell(const Article& map, std::string query) {
  PageCell cell = link_cell(&map, "", std::move(query));
  if (!is_played_map(map.key)) cell.note = "not in play";
  return cell;
}

PageCell find_cell(const WikiNotes& notes, const ItemFind& find) {
  constexpr std::array kWords = {"Left by",    "Inside",    "Dropped by", "From the spawn of",
                                 "Stocked by", "Traded by", "Made by",    "Given by"};
  if (find.source == nullptr && find.source_name.empty())
    return {find.how == ItemPlace::How::shop ? "For sale" : "Lies there"};
  PageCell cell{
      .text = kWords.at(static_cast<size_t>(find.how)),
      .links = {{find.source, find.source_name, difficulty_query(notes.of(*find.map).difficulty)}}};
  if (find.count > 1) cell.note = "× " + with_thousands(find.count);
  if (!find.cost.empty()) cell.note = price_in_words(notes.wiki, find.cost);
  return cell;
}

void write_map_page(const WikiNotes& notes, const MapContents& contents, WikiPage& page) {
  const Article& map = *page.about;
  const File& file = *map.record.file;
  const ArticleNotes& own = notes.of(map);
  page.poster = map.picture;
  if (!map.picture.icon.empty()) page.map_script = "tiles/" + map.slug;
  if (own.place_in_world) {
    page.world_query = tile_query({own.place_in_world->x + file.map_header().width / 2,
                                   own.place_in_world->y + file.map_header().height / 2});
    if (map.title.ends_with(" south)"))
      page.summary = "Its place is counted in maps from the world's north-west corner.";
  }
  page.story = file.map_header().text(file.bytes(), "maplore");
  if (!is_played_map(map.key))
    page.summary = "This map is a pattern or a test, and is not in play.";
  if (file.map_header().is_refused) page.summary = "The game cannot load this map.";
  add_map_facts(notes, contents, page);
  add_sighting_sections(notes, contents, page);
  add_loot_sections(notes, contents, page);
  PageSection in{.heading = "Ways in", .columns = {"From", "Through", "Difficulty"}};
  for (const Passage* way : own.ways_in)
    in.rows.push_back(passage_row(notes, *way, way->from, way->tile));
  PageSection out{.heading = "Ways out", .columns = {"To", "Through", "Difficulty"}};
  for (const Passage& way : own.ways_out)
    out.rows.push_back(passage_row(notes, way, way.to, way.arrival));
  page.sections.push_back(std::move(in));
  page.sections.push_back(std::move(out));
  page.sections.push_back(
      {.heading = "Authors", .verbatim = std::string(file.map_header().text(file.bytes(), "msg"))});
}

void write_region_page(const WikiNotes& notes, WikiPage& page) {
  const Regions regions(notes.wiki.tree());
  const Region& region = *std::ranges::find(regions.all(), page.about->record, &Region::record);
  page.story = region.msg;
  const Region* parent = regions.find(region.parent);
  if (const Article* known = parent != nullptr ? notes.wiki.of(parent->record) : nullptr)
    page.facts.push_back({"Part of", link_cell(known)});
  const auto maps = page.about->related.find("Maps");
  page.facts.push_back(
      {"Maps", number_cell(maps == page.about->related.end() ? 0 : std::ssize(maps->second))});
}

WikiPage world_page(const WikiNotes& notes, const Portrait& poster) {
  WikiPage page{
      .path = "world.html", .title = "World map", .map_script = "static/world", .poster = poster};
  PageSection places{.heading = "Places",
                     .columns = {"Place", "Entrance", "Difficulty", "Region", "On the map"}};
  for (const Article* map : notes.wiki.about(Topic::map)) {
    const ArticleNotes& own = notes.of(*map);
    for (const Passage& way : own.ways_out) {
      if (!own.place_in_world || way.to == nullptr || notes.of(*way.to).place_in_world) continue;
      std::vector<PageCell>& row =
          places.rows.emplace_back(passage_row(notes, way, way.to, way.arrival));
      row.push_back({own.region != nullptr ? own.region->title : ""});
      row.push_back(map_cell(*map, tile_query(way.tile)));
    }
  }
  page.sections.push_back(std::move(places));
  return page;
}

}  // namespace arcsmith
