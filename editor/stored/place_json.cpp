#include "editor/stored/place_json.hpp"

#include <algorithm>
#include <array>

#include "game/loot/loot_case.hpp"

namespace arcsmith {
namespace {

struct PlaceWord {
  Place::Is is;
  std::string_view word;
};

// A page that is missing here is not restored, as what was typed on it is not kept.
constexpr std::array<PlaceWord, 14> kPlaceWords = {{
    {Place::Is::archetype, "archetype"},
    {Place::Is::artifact, "artifact"},
    {Place::Is::list, "list"},
    {Place::Is::animation, "animation"},
    {Place::Is::face, "face"},
    {Place::Is::file, "file"},
    {Place::Is::migration, "migration"},
    {Place::Is::lab, "lab"},
    {Place::Is::outfit, "outfit"},
    {Place::Is::table, "table"},
    {Place::Is::layers, "layers"},
    {Place::Is::balance, "balance"},
    {Place::Is::recipe, "recipe"},
    {Place::Is::keys, "keys"},
}};

FilePtr file_in_json(const Snapshot& tree, const Json& json) {
  const std::string path = json.get("path").text().value_or("");
  const auto layer =
      std::ranges::find(tree.layers(), json.get("root").text().value_or(""), &Layer::root);
  const auto found = std::ranges::find_if(tree.files(), [&](const FilePtr& file) {
    return file->layer() == layer - tree.layers().begin() && file->path() == path;
  });
  return found == tree.files().end() ? nullptr : *found;
}

}  // namespace

Json place_json(const Snapshot& tree, const Place& place) {
  const auto* word = std::ranges::find(kPlaceWords, place.is, &PlaceWord::is);
  Json json = Json::object();
  json.set("is", word == kPlaceWords.end() ? Json() : word->word)
      .set("name", place.name)
      .set("index", place.index);
  if (place.origin)
    json.set("root", tree.layers()[place.origin->layer].root).set("path", place.origin->path);
  if (!place.argument.empty()) json.set("argument", place.argument);
  return json;
}

std::optional<Place> place_from_json(const Snapshot& tree, const Json& json) {
  const auto* word =
      std::ranges::find(kPlaceWords, json.get("is").text().value_or(""), &PlaceWord::word);
  if (word == kPlaceWords.end()) return std::nullopt;
  Place place{word->is, json.get("name").text().value_or("")};
  const int64_t most_index = place.is == Place::Is::lab ? std::ssize(kCaseKinds) - 1 : INT32_MAX;
  place.index = static_cast<int>(
      std::clamp<int64_t>(json.get("index").integer().value_or(0), -1, most_index));
  place.argument = json.get("argument").text().value_or("");
  // It has no origin yet, by which an archetype would be told from a selection of them.
  const std::optional<Kind> kind =
      place.is == Place::Is::archetype ? Kind::archetype : kind_of(place);
  if (!kind && place.is != Place::Is::file) return place;

  if (kind == Kind::face) return place_of_face(tree, place.name);
  const FilePtr file = file_in_json(tree, json);
  if (file) place.origin = file->origin();
  if (file && (!kind || find_record(tree, place))) return place;
  const Record elsewhere = kind ? tree.find(*kind, place.name) : Record();
  return elsewhere ? std::optional(place_of(*kind, elsewhere)) : std::nullopt;
}

}  // namespace arcsmith
