#include "report/records/world_dump.hpp"

#include <algorithm>
#include <initializer_list>
#include <utility>

#include "base/encoding.hpp"
#include "world/maps/difficulty.hpp"
#include "world/maps/exits.hpp"

namespace arcsmith {

namespace {

Json dumped_text(std::string_view text) { return text.empty() ? Json() : latin1_to_utf8(text); }

Json dumped_row(std::initializer_list<Json> cells) {
  Json row = Json::array();
  for (const Json& cell : cells) row.push(cell);
  return row;
}

Json dumped_texts(const std::vector<std::string_view>& texts) {
  Json row = Json::array();
  for (const std::string_view text : texts) row.push(latin1_to_utf8(text));
  return row;
}

Json dump_quest_step(const QuestStep& step) {
  Json conditions = Json::array();
  for (const auto& [quest, steps] : step.set_when)
    conditions.push(dumped_row({dumped_text(quest), steps.first, steps.last}));
  return Json::object()
      .set("step", step.number)
      .set("description", dumped_text(step.description))
      .set("finishes_quest", step.finishes_quest ? 1 : 0)
      .set("setwhen", std::move(conditions));
}

}  // namespace

Json dump_map(const Snapshot& tree, const Regions& regions, const File& map) {
  Json tiles = Json::array();
  for (size_t edge = 0; edge < kTilePathKeys.size(); ++edge)
    tiles.push(dumped_text(neighbour_path(map, edge)));
  Json exits = Json::array();
  for (const MapExit& exit : exits_of(tree, map).exits)
    exits.push(
        dumped_row({exit.tile.x, exit.tile.y, dumped_text(exit.path), exit.to.x, exit.to.y}));
  const ObjectsOnTiles samples = samples_on_tiles(tree, map);
  int64_t objects = 0;
  for (const Record each : samples.objects)
    objects += is_written_as_part(each) ? 0 : samples.count_of(each);
  const Region* region = regions.of_map(map);
  return Json::object()
      .set("path", dumped_text(map.game_path()))
      .set("width", map.map_header().width)
      .set("height", map.map_header().height)
      .set("difficulty", difficulty_of(tree, map))
      .set("region", dumped_text(region != nullptr ? region->name : "unknown"))
      .set("tiles", std::move(tiles))
      .set("enter", dumped_row({entry_of(map).x, entry_of(map).y}))
      .set("objects", objects)
      .set("exits", std::move(exits));
}

Json dump_quest(const Quest& quest) {
  Json steps = Json::array();
  for (const QuestStep& step : quest.steps) steps.push(dump_quest_step(step));
  return Json::object()
      .set("code", dumped_text(quest.code))
      .set("title", dumped_text(quest.title))
      .set("description", dumped_text(quest.description))
      .set("face", dumped_text(quest.face))
      .set("parent", dumped_text(quest.parent))
      .set("restart", quest.restart)
      .set("is_system", quest.is_system ? 1 : 0)
      .set("steps", std::move(steps));
}

Json dump_formula(const Formula& formula) {
  std::vector<std::string_view> ingredients(formula.ingredients.size());
  std::ranges::transform(formula.ingredients, ingredients.begin(), &Ingredient::text);
  return Json::object()
      .set("title", dumped_text(formula.title))
      .set("arch", dumped_texts(formula.archetypes))
      .set("ingred", dumped_texts(ingredients))
      .set("tool", dumped_texts(formula.tools))
      .set("skill", dumped_text(formula.skill))
      .set("cauldron", dumped_text(formula.cauldron))
      .set("keycode", dumped_text(formula.keycode))
      .set("failure_arch", dumped_text(formula.failure_arch))
      .set("failure_message", dumped_text(formula.failure_message))
      .set("chance", formula.chance)
      .set("diff", formula.diff)
      .set("exp", formula.exp)
      .set("yield", formula.yield)
      .set("trans", formula.trans)
      .set("min_level", formula.min_level)
      .set("combination", formula.is_combination ? 1 : 0)
      .set("index", formula.index);
}

Json dump_region(const Region& region) {
  const std::optional<Region::Jail>& jail = region.jail;
  return Json::object()
      .set("name", dumped_text(region.name))
      .set("parent", dumped_text(region.parent))
      .set("longname", dumped_text(region.longname))
      .set("msg", dumped_text(region.msg))
      .set("fallback", region.fallback)
      .set("jail", jail ? dumped_row({dumped_text(jail->map), jail->x, jail->y}) : Json());
}

}  // namespace arcsmith
