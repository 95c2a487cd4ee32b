#include "game/loot/touched_maps.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <optional>

#include "world/maps/tiling.hpp"
#include "world/names/uses.hpp"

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
  for (const auto& [name, text] : differing) changed.emplace(kind, name);
}

using UsesByName = std::map<std::string, int64_t>;

// What a hook names depends on its type, so the summaries alone do not tell.
bool is_named_by_hooks(Kind kind) { return kind == Kind::quest || is_file_kind(kind); }

// The dialog, script or archetype that has the use, and so passes a change on to its own users.
std::optional<ChangedName> carrier_of(const Reference& use) {
  if (use.holder_kind == Kind::archetype) return ChangedName{Kind::archetype, use.holder_name};
  const std::optional<Kind> kind = use.file->syntax().defines;
  if (kind != Kind::dialog && kind != Kind::script) return std::nullopt;
  return ChangedName{*kind, use.file->game_path()};
}

std::map<const File*, UsesByName> uses_in_maps(const Snapshot& tree,
                                               std::set<ChangedName> changed) {
  std::map<const File*, UsesByName> uses;
  for (std::vector<ChangedName> waiting(changed.begin(), changed.end()); !waiting.empty();) {
    const auto [kind, name] = waiting.back();
    waiting.pop_back();
    if (!is_named_by_hooks(kind)) continue;
    for (const Use& use : find_uses(tree, {kind, name})) {
      uses[use.reference.file][name] += use.count;
      const std::optional<ChangedName> carrier = carrier_of(use.reference);
      if (carrier && changed.insert(*carrier).second) waiting.push_back(*carrier);
    }
  }
  for (const File* map : maps_of(tree)) {
    for (const ReferredName& each : map->referred_names()) {
      const ChangedName name{each.kind, map->text(each.name)};
      if (!is_named_by_hooks(each.kind) && changed.contains(name))
        uses[map][name.second] += each.count;
    }
  }
  return uses;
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
  std::map<const File*, UsesByName> uses = uses_in_maps(after, std::move(reached));
  for (const File* map : maps_of(after)) {
    const UsesByName& used = uses[map];
    TouchedMap one{std::string(map->game_path()), fate_of_map(before, *map)};
    for (const auto& [name, count] : used) {
      one.uses += count;
      one.names.push_back(name);
    }
    std::ranges::stable_sort(one.names, {},
                             [&](const std::string& name) { return -used.at(name); });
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
