#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "game/loot/artifact_choices.hpp"
#include "game/loot/drop_table.hpp"
#include "game/loot/map_case.hpp"
#include "game/loot/places.hpp"
#include "game/quests/step_uses.hpp"
#include "site/wiki.hpp"
#include "world/maps/exits.hpp"
#include "world/maps/tiled_area.hpp"

namespace arcsmith {

// Where an exit leads.
struct Passage {
  const Article* from = nullptr;
  const Article* to = nullptr;  // Null if that has no page.
  std::string name;
  MapTile tile;
  std::optional<MapTile> arrival;
  bool is_random = false;  // Then `to` lies at the end of the random maps.
};

// Objects of one archetype and one name in one map.
struct Sighting {
  const Article* what = nullptr;
  const Article* map = nullptr;
  std::string own_name;
  const Article* maker = nullptr;  // Their spawner, if any. The count is then that of spawners.
  int64_t count = 0;
  int64_t level = 0;
  int64_t hp = 0;
  int64_t exp = 0;
};

// Objects of one map that give an item in one way.
struct ItemFind {
  // Kept small, as the whole game has more than half a million of these.
  struct Elsewhere {
    const Article* map = nullptr;
    float chance = 0;
    bool is_played = false;
  };

  const Article* item = nullptr;
  const Article* map = nullptr;
  const Article* source = nullptr;
  ItemPlace::How how = ItemPlace::How::lying;
  bool is_sampled = false;
  std::string source_name;
  std::string item_name;
  std::string cost;
  int64_t count = 0;
  double chance = 0;              // That any of them gives it.
  double units = 0;               // From all, in the mean.
  std::vector<Elsewhere> others;  // The other maps with that way to get it, the best first.

  void add(const ItemPlace& place, int64_t objects);
};

struct Dropper {
  const Article* holder = nullptr;
  const DropLine* line = nullptr;
};

// Who sets or tests steps of a quest.
struct QuestActor {
  StepUse use;
  const Article* map = nullptr;
  std::string name;
  MapTile tile;
};

// What is worked out once for the whole world, and then read from both ends.
struct ArticleNotes {
  // For a map, its own difficulty. For what gives loot, the median of the maps that have it.
  int difficulty = LootCase().difficulty;
  const Article* region = nullptr;
  std::optional<MapTile> place_in_world;
  std::vector<Passage> ways_out;
  std::vector<const Passage*> ways_in;
  std::vector<Sighting> sightings;  // The easiest map first.
  std::vector<ItemFind> finds;      // The best first.
  DropTable drops;
  std::vector<Dropper> droppers;  // The likeliest first.
  std::optional<int> even_level;
  // For an item, the artifacts that it can become. For an artifact, the items that can become it.
  std::vector<std::pair<const Article*, ArtifactChoice>> artifacts;
  std::vector<QuestActor> actors;
};

struct WikiNotes {
  explicit WikiNotes(Wiki& its_wiki) : wiki(its_wiki), all(wiki.articles().size()) {}

  ArticleNotes& of(const Article& article) { return all[article.number]; }
  const ArticleNotes& of(const Article& article) const { return all[article.number]; }

  Wiki& wiki;
  std::vector<ArticleNotes> all;
  std::vector<TiledMap> world;  // The largest tiled area, with its top left corner at 0, 0.
  std::set<std::string> faults;
};

// In note_records.cpp. The drops need the contents of the maps.
void note_relations(WikiNotes& notes);
void note_quests(WikiNotes& notes);
void note_fights(WikiNotes& notes, const Effort& effort);
void note_drops(WikiNotes& notes, const Effort& effort);

// In note_maps.cpp.
Passage passage_of(const Wiki& wiki, const MapExit& exit);
void note_geography(WikiNotes& notes);

// What only the page of one map needs.
struct MapContents {
  std::vector<Sighting> sightings;
  std::vector<ItemFind> placed;  // What is there every time.
  std::vector<ItemFind> loot;    // Of clearing it, by item.
  Prey prey;
};

// Notes the sightings and finds, and shows each map to `visit` on the way. What people hand over in
// a dialog counts as part of a solution.
void note_map_contents(WikiNotes& notes, bool shows_solutions, const Effort& effort,
                       const std::function<void(const Article&, const MapContents&)>& visit);

}  // namespace arcsmith
