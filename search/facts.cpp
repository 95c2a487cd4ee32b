#include "search/facts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <set>

#include "base/text.hpp"
#include "formats/splices/arc_edit.hpp"
#include "game/loot/map_case.hpp"
#include "world/formulae/formulae.hpp"
#include "world/maps/difficulty.hpp"
#include "world/objects/load_object.hpp"

namespace arcsmith {

namespace {

using FactIs = Fact::Is;

std::vector<Fact> facts_of_maps() {
  using Takes = MapHeaderKey::Takes;
  std::vector<Fact> facts;
  for (const MapHeaderKey& each : map_header_keys()) {
    const bool is_number =
        each.takes == Takes::integer || each.takes == Takes::flag || each.takes == Takes::real;
    if (each.takes != Takes::ignored)
      facts.push_back({each.key, is_number ? FactIs::number : FactIs::text});
  }
  for (const std::string_view key : {"objects", "monsters", "experience"})
    facts.push_back({key, FactIs::number});
  return facts;
}

std::string fact_of_block(Kind kind, Record block, std::string_view key) {
  if (kind == Kind::quest && key == "steps") return std::to_string(block.block().children.size());
  if (kind == Kind::formula && key == "title")
    return std::string(block.file->text(block.block().name));
  if (kind != Kind::formula || key != "ingred")
    return replace_all(trim_right(block_value(block, key), "\r\n"), "\r\n", "\n");
  std::vector<std::string> ingredients;
  for (const Ingredient& each : formula_of(block).ingredients) ingredients.emplace_back(each.text);
  return join(ingredients, ",");
}

void add_differing_values(const ObjectValues& one, const ObjectValues& other,
                          std::set<std::string>& keys) {
  for (const auto& [field, value] : one.fields()) {
    const ObjectValues::Value* others = other.find(*field);
    if (others == nullptr || *others != value) keys.emplace(field->key);
  }
  for (const auto& [key, value] : one.pairs()) {
    if (other.pair(key) != value) keys.insert(key);
  }
}

}  // namespace

std::vector<Fact> facts_of(Kind kind) {
  constexpr auto kNumber = FactIs::number;
  constexpr auto kNames = FactIs::names;
  if (kind == Kind::map) return facts_of_maps();
  if (kind == Kind::quest) {
    return {{"title"},
            {"face"},
            {"parent"},
            {"restart", kNumber},
            {"is_system", kNumber},
            {"steps", kNumber},
            {"description"},
            {"comment"}};
  }
  if (kind == Kind::formula) {
    return {{"title"},
            {"arch", kNames},
            {"ingred", kNames},
            {"tool", kNames},
            {"skill"},
            {"cauldron"},
            {"keycode"},
            {"chance", kNumber},
            {"diff", kNumber},
            {"exp", kNumber},
            {"yield", kNumber},
            {"trans", kNumber},
            {"min_level", kNumber},
            {"combination", kNumber},
            {"failure_arch"},
            {"failure_message"}};
  }
  if (kind != Kind::archetype) return {};
  return {{"address"},         {"map"},    {"holder"},
          {"differs", kNames}, {"region"}, {"difficulty", kNumber}};
}

std::optional<Fact> find_fact(Kind kind, std::string_view key) {
  const std::vector<Fact> facts = facts_of(kind);
  const auto found = std::ranges::find(facts, key, &Fact::key);
  return found != facts.end() ? std::optional(*found) : std::nullopt;
}

const Regions& FactReader::regions() { return regions_ ? *regions_ : regions_.emplace(tree_); }

std::string FactReader::text(const CatalogRow& row, std::string_view key) {
  const std::optional<Kind> kind = kind_of_row(row);
  if (kind == Kind::map)
    return key == "map" ? std::string(row.name) : of_map(*row.record.file, key);
  return kind && has_facts(kind) ? fact_of_block(*kind, row.record, key) : of_placed(row, key);
}

std::string FactReader::of_map(const File& map, std::string_view key) {
  if (key == "region") {
    const Region* region = regions().of_map(map);
    if (region != nullptr) return std::string(region->name);
  }
  if (key == "difficulty") {
    const auto [known, is_new] = difficulties_.try_emplace(&map);
    if (is_new) known->second = difficulty_of(tree_, map);
    return std::to_string(known->second);
  }
  if (key == "monsters" || key == "experience") {
    const Prey prey = prey_among(tree_, objects_to_clear(tree_, map));
    return std::to_string(key == "monsters" ? prey.monsters : prey.experience);
  }
  if (key != "objects") return std::string(trim_right(map.map_header().text(map.bytes(), key)));
  const ObjectsOnTiles samples = samples_on_tiles(tree_, map);
  int64_t count = 0;
  for (const Record each : samples.objects) count += samples.count_of(each);
  return std::to_string(count);
}

std::string FactReader::of_placed(const CatalogRow& row, std::string_view key) {
  const Record object = row.record;
  if (key == "address") return row.address;
  if (key == "map") return std::string(object.file->game_path());
  if (key == "differs") return join(differing_keys(row), ",");
  if (key != "holder") return of_map(object.file->whole(), key);
  const int holder = object.object().owner;
  return holder == kNoRecord ? "" : std::string(object.with(holder).object_name());
}

bool FactReader::is_in_region(const File& map, std::string_view name) {
  const Region* region = regions().of_map(map);
  // Parents can lead in a circle.
  for (size_t steps = 0; region != nullptr && steps < regions().all().size(); ++steps) {
    if (equal_ignoring_case(region->name, name)) return true;
    region = regions().find(region->parent);
  }
  return false;
}

std::vector<std::string> FactReader::differing_keys(const CatalogRow& row) {
  const File& file = *row.record.file;
  const Object& object = row.record.object();
  std::set<std::string> keys;
  if (!std::ranges::all_of(object.lines,
                           [&](const Line& line) { return is_line_of_place(file, line); })) {
    const Record archetype = tree_.find(Kind::archetype, row.name);
    const ObjectValues usual =
        archetype ? load_without_inventory(tree_, archetype) : ObjectValues();
    add_differing_values(row.values, usual, keys);
    add_differing_values(usual, row.values, keys);
    for (const char* key : {"x", "y", "elevation", "carrying"}) keys.erase(key);
    // The plural follows a new name by itself.
    if (find_line(file, object, "name_pl") == nullptr) keys.erase("name_pl");
    if (find_line(file, object, "connected") != nullptr) keys.insert("connected");
  }
  if (!object.items.empty()) keys.insert("inventory");
  return {keys.begin(), keys.end()};
}

bool is_key_in_a_map(const Snapshot& tree, std::string_view key) {
  const std::string start = fmt::format("\n{} ", key);
  const std::boyer_moore_horspool_searcher searcher(start.begin(), start.end());
  return std::ranges::any_of(maps_of(tree), [&](const File* map) {
    const std::string_view objects = map->text(map->map_header().objects);
    return std::search(objects.begin(), objects.end(), searcher) != objects.end();
  });
}

}  // namespace arcsmith
