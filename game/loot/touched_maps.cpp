#include "game/loot/touched_maps.hpp"

#include <algorithm>
#include <iterator>
#include <map>

#include "world/maps/tiling.hpp"

namespace arcsmith {

namespace {

std::map<std::string_view, std::string> texts_by_name(const Snapshot& tree, Kind kind) {
  std::map<std::string_view, std::string> texts;
  // Artifacts never override each other.
  for (const auto& [name, record] : kind == Kind::artifact ? tree.all(kind) : tree.winners(kind)) {
    const File& file = *record.file;
    texts[name] += is_file_kind(kind) ? file.bytes() : file.text(extent_of(kind, record));
  }
  return texts;
}

void add_changed_names(const Snapshot& before, const Snapshot& after, Kind kind,
                       std::set<ChangedName>& changed) {
  std::vector<std::pair<std::string_view, std::string>> differing;
  std::ranges::set_symmetric_difference(texts_by_name(before, kind), texts_by_name(after, kind),
                                        std::back_inserter(differing));
  for (const auto& [name, text] : differing) {
    changed.emplace(kind, name);
    // A hook may leave out the first '/' of a path.
    if (is_file_kind(kind)) changed.emplace(kind, name.substr(1));
  }
}

TouchedMap::Is fate_of_map(const Snapshot& before, const File& map) {
  const File* was = find_map(before, map.game_path());
  if (was == nullptr) return TouchedMap::Is::added;
  return was == &map || was->bytes() == map.bytes() ? TouchedMap::Is::reached
                                                    : TouchedMap::Is::edited;
}

}  // namespace

std::vector<TouchedMap> touched_maps(const Snapshot& before, const Snapshot& after,
                                     std::set<ChangedName> reached) {
  if (!before.maps_are_loaded() || !after.maps_are_loaded()) return {};
  for (const Kind kind : {Kind::archetype, Kind::list, Kind::artifact, Kind::animation, Kind::quest,
                          Kind::region, Kind::dialog, Kind::script})
    add_changed_names(before, after, kind, reached);
  std::vector<TouchedMap> touched;
  for (const File* map : maps_of(after)) {
    std::vector<ReferredName> used;
    std::ranges::copy_if(map->referred_names(), std::back_inserter(used), [&](const auto& each) {
      return reached.contains({each.kind, std::string(map->text(each.name))});
    });
    std::ranges::sort(used, {}, [&](const ReferredName& each) {
      return std::pair(-int64_t{each.count}, map->text(each.name));
    });
    TouchedMap one{std::string(map->game_path()), fate_of_map(before, *map)};
    for (const ReferredName& each : used) {
      one.uses += each.count;
      one.names.emplace_back(map->text(each.name));
    }
    if (one.is != TouchedMap::Is::reached || !used.empty()) touched.push_back(std::move(one));
  }
  for (const File* map : maps_of(before)) {
    if (find_map(after, map->game_path()) == nullptr)
      touched.push_back({std::string(map->game_path()), TouchedMap::Is::removed});
  }
  std::ranges::stable_sort(touched, {},
                           [](const TouchedMap& each) { return std::pair(each.is, -each.uses); });
  return touched;
}

}  // namespace arcsmith
