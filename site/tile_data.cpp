#include "site/tile_data.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "report/records/value_words.hpp"
#include "report/words/json.hpp"
#include "site/page.hpp"

namespace arcsmith {

namespace {

class TilePiler {
 public:
  // A large picture hangs by its bottom right corner, which may lie beyond the map.
  static constexpr int kMargin = 16;

  TilePiler(const WikiNotes& notes, const Article& map, const MapDrawing& drawing)
      : wiki_(notes.wiki),
        difficulty_(notes.of(map).difficulty),
        columns_(drawing.width + kMargin),
        tiles_(static_cast<size_t>(columns_) * (drawing.height + kMargin)) {
    for (const MapDrawing::Sprite& sprite : drawing.sprites)
      pile({sprite.x, sprite.y}, sprite.layer, sprite.look);
  }

  // A player sees nothing that is invisible or under a floor, but can take any exit.
  void add_things(const MapStacks& stacks) {
    for (const auto& [tile, stack] : stacks.stacks()) {
      size_t floor = 0;
      for (size_t level = 1; level < stack.size(); ++level) {
        const Thing& thing = thing_of(stacks, stack[level]);
        if (thing.is_floor && thing.is_seen) floor = level;
      }
      for (size_t level = 0; level < stack.size(); ++level) {
        Thing& thing = thing_of(stacks, stack[level]);
        if (thing.is_exit || (thing.is_seen && level >= floor))
          pile(tile, MapDrawing::kLayers, publish(thing));
      }
    }
  }

  std::string members() const {
    std::vector<int> runs;
    for (auto tile = tiles_.begin(); tile != tiles_.end();) {
      const auto end = std::find_if(tile, tiles_.end(), [&](int other) { return other != *tile; });
      runs.push_back(*tile);
      if (end - tile > 1) runs.push_back(static_cast<int>(tile - end + 1));
      tile = end;
    }
    return fmt::format(R"("columns":{},"things":[{}],"piles":[{}],"tiles":[{}])", columns_,
                       join(texts_, ","), fmt::join(piles_, ","), fmt::join(runs, ","));
  }

 private:
  struct Thing {
    std::string text;
    bool is_seen = false;
    bool is_floor = false;
    bool is_exit = false;
    int number = -1;  // Until it is published.
  };

  // Only now does its name enter the data, as those of hidden things may give secrets away.
  int publish(Thing& thing) {
    if (thing.number >= 0) return thing.number;
    const auto [same, is_first] = by_text_.try_emplace(thing.text, static_cast<int>(texts_.size()));
    if (is_first) texts_.push_back(thing.text);
    return thing.number = same->second;
  }

  void pile(MapTile tile, int layer, int what) {
    const int64_t place = tile.y * columns_ + tile.x;
    if (tile.x < 0 || tile.x >= columns_ || tile.y < 0 || place >= std::ssize(tiles_)) return;
    int& top = tiles_[place];
    const uint64_t key = (static_cast<uint64_t>(top) << 36U) + (uint64_t{1} * what << 4U) + layer;
    const auto [known, is_new] = numbers_.try_emplace(key, static_cast<int>(numbers_.size()) + 1);
    if (is_new) piles_.insert(piles_.end(), {top, layer, what});
    top = known->second;
  }

  Thing& thing_of(const MapStacks& stacks, int index) {
    const int head = stacks.objects()[index].head;
    const PlacedObject& object = stacks.objects()[head == kNoRecord ? index : head];
    const auto [known, is_new] = things_.try_emplace(object.values.get());
    if (!is_new) return known->second;
    const ObjectValues& values = *object.values;
    const Glance glance(wiki_.tree(), object.record);
    std::string name(values.has("name") ? values.text("name") : glance.shown_name());
    if (name == object.record.object_name()) name = spoken(name);
    if (values.has("title")) name += " " + std::string(values.text("title"));
    const bool is_left_out = wiki_.is_left_out(glance.archetype());
    const Article* page = wiki_.of(glance.archetype());
    std::string query =
        page != nullptr && glance.text("randomitems").empty() ? "" : difficulty_query(difficulty_);
    const std::optional<MapExit> exit = exit_of(glance);
    const Passage way = exit ? passage_of(wiki_, *exit) : Passage();
    if (way.to != nullptr) {
      page = way.to;
      name = (is_left_out ? way.name : name) + " to " + page->title;
      query = way.arrival ? tile_query(*way.arrival) : "";
    }
    const std::string address =
        page == nullptr ? "" : page->path() + (query.empty() ? "" : "?") + query;
    std::string text =
        fmt::format(R"([{},"{}",{:d}])", Json(name).dump(), address, way.to != nullptr);
    const bool is_seen =
        !values.flag("invisible") && values.text("face") != kBlankFace && !is_left_out;
    return known->second = {std::move(text), is_seen, values.flag("is_floor"), way.to != nullptr};
  }

  const Wiki& wiki_;
  int difficulty_;
  int columns_;
  std::vector<int> tiles_;
  std::vector<int> piles_;
  std::unordered_map<uint64_t, int> numbers_;
  std::unordered_map<const ObjectValues*, Thing> things_;
  std::unordered_map<std::string, int> by_text_;
  std::vector<std::string> texts_;
};

}  // namespace

std::string tile_data_of(const WikiNotes& notes, const Article& map, const MapStacks& stacks,
                         const MapDrawing& drawing) {
  Json looks = Json::array();
  for (const MapDrawing::Look& look : drawing.looks) {
    Json each = Json::array();
    each.push(look.face);
    if (look.frames.size() > 1) {
      each.push(std::round(look.seconds_per_frame * 100) / 100);
      for (const std::string& frame : look.frames) each.push(frame);
    }
    looks.push(std::move(each));
  }
  TilePiler piler(notes, map, drawing);
  piler.add_things(stacks);
  return fmt::format(R"({{"width":{},"height":{},"looks":{},{}}})", drawing.width, drawing.height,
                     looks.dump(), piler.members());
}

}  // namespace arcsmith
