#include "editor/stored/place_json.hpp"

#include <algorithm>

#include "editor/panels/panels.hpp"

namespace arcsmith {

Json place_json(const Snapshot& tree, const Place& place) {
  Json json = Json::object();
  json.set("is", panel_named(place.is).is_restored ? Json(place.is) : Json())
      .set("name", place.name)
      .set("index", place.index);
  if (place.origin)
    json.set("root", tree.layers()[place.origin->layer].root).set("path", place.origin->path);
  if (!place.argument.empty()) json.set("argument", place.argument);
  return json;
}

std::optional<Place> place_from_json(const Snapshot& tree, const Json& json) {
  const Panel* panel = find_panel(json.get("is").text().value_or(""));
  if (panel == nullptr || !panel->is_restored) return std::nullopt;
  Place place{panel->word, json.get("name").text().value_or("")};
  place.index =
      static_cast<int>(std::clamp<int64_t>(json.get("index").integer().value_or(0), -1, INT32_MAX));
  place.argument = json.get("argument").text().value_or("");
  // It has no origin yet, by which an archetype would be told from a selection of them.
  const std::optional<Kind> kind = place.is == Place::kArchetype ? Kind::archetype : kind_of(place);
  if (!kind && place.is != Place::kFile) return place;

  if (kind == Kind::face) return place_of_face(tree, place.name);
  const auto layer =
      std::ranges::find(tree.layers(), json.get("root").text().value_or(""), &Layer::root);
  if (layer != tree.layers().end()) {
    place.origin = {static_cast<int>(layer - tree.layers().begin()),
                    json.get("path").text().value_or("")};
    if (!kind && layer->holds_maps) return place;  // They are not loaded yet.
    const auto file = std::ranges::find_if(tree.files(), [&](const FilePtr& each) {
      return each->layer() == place.origin->layer && each->path() == place.origin->path;
    });
    if (file != tree.files().end()) place.origin = (*file)->origin();
    if (file != tree.files().end() && (!kind || find_record(tree, place))) return place;
  }
  const Record elsewhere = kind ? tree.find(*kind, place.name) : Record();
  return elsewhere ? std::optional(place_of(*kind, elsewhere)) : std::nullopt;
}

}  // namespace arcsmith
