#include "game/loot/map_case.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "world/maps/address.hpp"
#include "world/maps/difficulty.hpp"
#include "world/objects/load_object.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {

Yield yield_of(const Glance& object) {
  using namespace object_type;
  const int64_t type = object.type();
  if (type == kShopFloor) return Yield::stock;
  if (type == kConverter || type == kCreator) return Yield::copies;
  if (type == kTreasure && object.flag("auto_apply")) return Yield::treasure;
  if (type == kGod || type == kSpell || type == kSkill || type == kRune || type == kTrap)
    return Yield::nothing;
  if (type == kDoor || object.flag("alive") || object.flag("monster") || object.flag("generator"))
    return Yield::drops;
  // The server lets nobody lift what weighs nothing.
  if (object.flag("no_pick") || object.number("weight") <= 0 || object.flag("invisible"))
    return case_kind_of_type(type) == CaseKind::chest ? Yield::contents : Yield::nothing;
  return object.flag("unpaid") ? Yield::for_sale : Yield::itself;
}

int loot_difficulty_of(const Snapshot& tree, const File& map) {
  return static_cast<int>(std::min<int64_t>(difficulty_of(tree, map), LootCase::kMostDifficulty));
}

LootCase map_case(const Snapshot& tree, const File& map, LootCase model) {
  model.kind = CaseKind::map;
  model.name = map.game_path();
  model.difficulty = loot_difficulty_of(tree, map);
  return model;
}

LootCase placed_case(const Snapshot& tree, Record object, LootCase model) {
  model = map_case(tree, object.file->whole(), std::move(model));
  model.name = address_of(tree, object);
  model.what = "object";
  return model;
}

Result<LootCase> case_at_address(const Snapshot& tree, std::string_view address, LootCase model) {
  const Result<MapAddress> parsed = parse_address(address);
  const Result<const File*> map = parsed ? map_named(tree, parsed->map) : parsed.error();
  if (!map) return map.error();
  if ((*map)->map_header().is_refused)
    return Error{fmt::format("the server refuses {}; 'arcsmith check' says why", parsed->map)};
  if (!parsed->tile) return map_case(tree, **map, std::move(model));
  const Result<AddressedObject> object = object_at(tree, address);
  if (!object) return object.error();
  return placed_case(tree, object->record, std::move(model));
}

ObjectsOnTiles objects_to_clear(const Snapshot& tree, const File& map) {
  ObjectsOnTiles found = samples_on_tiles(tree, map);
  std::erase_if(found.objects,
                [&](Record each) { return !is_won_by_clearing(yield_of(Glance(tree, each))); });
  return found;
}

Result<ObjectsOnTiles> objects_of_case(const Snapshot& tree, const LootCase& loot) {
  if (const File* map = find_map(tree, loot.name)) return objects_to_clear(tree, *map);
  const Result<MapAddress> address = parse_address(loot.name);
  if (address && !address->tile) return map_named(tree, loot.name).error();
  const Result<AddressedObject> object = object_at(tree, loot.name);
  if (!object) return object.error();
  return ObjectsOnTiles{object->excerpt, {object->record}};
}

Prey prey_among(const Snapshot& tree, const ObjectsOnTiles& objects) {
  // Far above any that is meant, and a map full of them still fits.
  constexpr int64_t kMostOfOne = int64_t{1} << 40;
  Prey prey;
  for (const Record record : objects.objects) {
    const Glance object(tree, record);
    if ((!object.flag("monster") && !object.flag("generator")) || is_written_as_part(record))
      continue;
    const int64_t exp = object.own_line("artifact") == nullptr
                            ? object.number("exp")
                            : load_without_inventory(tree, record).number("exp");
    prey.monsters += objects.count_of(record);
    prey.experience += objects.count_of(record) * std::clamp<int64_t>(exp, 0, kMostOfOne);
  }
  return prey;
}

bool is_line_of_place(const File& file, const Line& line) {
  return is_place_key(line.field != nullptr ? line.field->key : file.text(line.key));
}

std::string likeness_of(Record object) {
  const File& file = *object.file;
  std::string text(file.text(object.object().opening));
  for (const Line& line : object.object().lines) {
    if (!is_line_of_place(file, line)) text += file.text(line.whole);
  }
  for (const int item : object.object().items)
    text += file.text(object.with(item).object().whole());
  return text;
}

bool is_palette_map(std::string_view path) {
  return path.starts_with("/styles/") || path.starts_with("/editor/");
}

bool is_played_map(std::string_view path) {
  return !is_palette_map(path) && !path.starts_with("/test/") && !path.starts_with("/unlinked/") &&
         !path.starts_with("/templates/");
}

}  // namespace arcsmith
