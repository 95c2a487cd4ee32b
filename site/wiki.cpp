#include "site/wiki.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <optional>
#include <utility>

#include "base/text.hpp"
#include "edits/records/copy_on_edit.hpp"
#include "formats/image/image.hpp"
#include "game/combat/abilities.hpp"
#include "game/loot/map_case.hpp"
#include "report/records/value_words.hpp"
#include "world/maps/tiled_area.hpp"
#include "world/objects/archetypes.hpp"
#include "world/objects/artifacts.hpp"
#include "world/objects/load_object.hpp"
#include "world/objects/object_types.hpp"
#include "world/quests/quests.hpp"
#include "world/regions/regions.hpp"

namespace arcsmith {

namespace {

// Only small letters, digits, '_' and '-', which mean the same in every file system and URL. A name
// that loses anything on the way gets a checksum, so that no page's address depends on another
// page.
std::string slug_for(std::string_view key) {
  constexpr size_t kLongest = 80;
  std::string slug;
  bool is_exact = key.size() <= kLongest;
  for (const char c : trim_left(key, "/").substr(0, kLongest)) {
    const bool is_kept_as_is = (c >= 'a' && c <= 'z') || is_digit(c) || c == '_';
    is_exact = is_exact && (is_kept_as_is || c == '/');
    slug += is_kept_as_is || to_lower(c) != c ? to_lower(c) : '-';
  }
  // Windows takes "con", "aux", "com1" and their like for devices.
  const std::string stem = " " + std::string(trim_right(slug, "0123456789")) + " ";
  if (is_exact && std::string_view("  con prn aux nul com lpt ").find(stem) == std::string::npos)
    return slug;
  return fmt::format("{}--{:08x}", slug, png_checksum(key));
}

std::optional<Topic> topic_of_archetype(const Snapshot& tree, Record record, bool is_on_a_list) {
  const ObjectValues values = load_without_inventory(tree, record);
  const int64_t type = values.number("type");
  if (type == object_type::kEventHook) return std::nullopt;
  if (type == object_type::kGod) return Topic::god;
  if (type == object_type::kSpell) return Topic::spell;
  if (type != object_type::kSpellEffect && (values.flag("monster") || values.flag("generator")))
    return Topic::monster;
  const Yield yield = yield_of(Glance(tree, record));
  if (yield == Yield::itself || yield == Yield::for_sale) return Topic::item;
  if (yield == Yield::copies || case_kind_for(tree, record, values)) return Topic::source;
  return is_on_a_list && kept_for(values) == Kept::no ? std::optional(Topic::item) : std::nullopt;
}

std::string title_of_region(const Region& region) {
  return std::string(trim(region.longname).empty() ? region.name : trim(region.longname));
}

// "5 east, 15 south" for each map of the world map, counted in maps from its north-west corner.
std::map<const File*, std::string> places_in_world(const Snapshot& tree) {
  std::map<const File*, std::string> places;
  const File* start = map_of_largest_area(tree);
  if (start == nullptr) return places;
  const std::vector<TiledMap> area = tiled_area_of(tree, *start);
  std::set<int64_t> columns;
  std::set<int64_t> rows;
  for (const TiledMap& each : area) {
    columns.insert(each.corner.x);
    rows.insert(each.corner.y);
  }
  for (const TiledMap& each : area) {
    places[each.map] = fmt::format("{} east, {} south",
                                   std::distance(columns.begin(), columns.find(each.corner.x)),
                                   std::distance(rows.begin(), rows.find(each.corner.y)));
  }
  return places;
}

}  // namespace

std::span<const TopicWords> all_topics() {
  static constexpr std::array<TopicWords, 11> kTopics = {{
      {Topic::monster, "monster", "Monster", "Monsters",
       "How hard they are, where they live and what they drop.",
       "Even fight at level,Level,Hit points,Experience,Race,Maps"},
      {Topic::item, "item", "Item", "Items", "What they do, and every way to get them.",
       "Type,Value,Weight,Item power,Bonuses"},
      {Topic::artifact, "artifact", "Artifact", "Artifacts",
       "The rare forms that plain items can take.", "Type,From difficulty,Item power,Bonuses"},
      {Topic::spell, "spell", "Spell", "Spells", "What they cost, and who casts or teaches them.",
       "Skill,Level,Mana cost,Grace cost,Path"},
      {Topic::god, "god", "God", "Gods", "Their friends, their foes and their gifts.",
       "Enemy,Attuned paths,Denied paths"},
      {Topic::formula, "formula", "Formula", "Formulae", "What can be made, and of what.",
       "Skill,Skill level,Ingredients"},
      {Topic::quest, "quest", "Quest", "Quests", "The tasks that people set.",
       "Part of,Can be repeated"},
      {Topic::map, "map", "Map", "Maps", "Every place, with its monsters, loot and ways in.",
       "Region,Difficulty,Monsters,Experience"},
      {Topic::region, "region", "Region", "Regions", "The lands and towns.", "Part of,Maps"},
      {Topic::list, "list", "Treasure list", "Treasure lists", "The tables behind the drops.",
       "Gives,Entries"},
      {Topic::source, "source", "Source of loot", "Other sources",
       "Shops, doors, converters and what new characters start with.", "Type,Maps"},
  }};
  return kTopics;
}

std::string Article::path() const {
  return fmt::format("{}/{}.html", words_for(topic).folder, slug);
}

Wiki::Wiki(const Snapshot& tree, std::vector<std::string> left_out)
    : tree_(tree), left_out_(std::move(left_out)), by_topic_(all_topics().size()) {
  add_archetypes();
  for (const auto& [name, record] : tree.all(Kind::artifact)) {
    const ObjectType* type = schema().type(Glance(tree, record).type());
    if (type != nullptr && name != "NONE")
      add(Topic::artifact, record, fmt::format("{}/{}", type->name, name),
          fmt::format("{} of {}", type->name, name));
  }
  for (const auto& [name, record] : tree.winners(Kind::list))
    add(Topic::list, record, std::string(name), spoken(name));
  add_formulae();
  add_world();
  for (std::vector<const Article*>& all : by_topic_) {
    std::multimap<std::string, const Article*> sorted;
    for (const Article* each : all) sorted.emplace(to_lower(each->title), each);
    all.clear();
    for (const auto& [title, each] : sorted) {
      const bool follows_namesake = !all.empty() && equal_ignoring_case(all.back()->title, title);
      if (follows_namesake)
        articles_[each->number].has_namesake = articles_[all.back()->number].has_namesake = true;
      all.push_back(each);
    }
  }
}

const Article* Wiki::add(Topic topic, Record record, std::string key, std::string title) {
  if (is_left_out(record)) return nullptr;
  if (trim(title).empty()) title = key.empty() ? "unnamed" : key;
  const std::string slug = slug_for(key);
  Article& added = articles_.emplace_back(
      Article{topic, articles_.size(), record, std::move(key), std::move(title), false, slug});
  for (int number = 2; !paths_.insert(added.path()).second; ++number)
    added.slug = fmt::format("{}--{}", slug, number);
  by_topic_[static_cast<size_t>(topic)].push_back(&added);
  by_record_.emplace(RecordKey(record.file, record.index), &added);
  return &added;
}

void Wiki::add_archetypes() {
  std::set<std::string_view> listed;
  for (const NamedRecord& list : tree_.winners(Kind::list)) {
    for (const Record entry : numbered_entries(list.record)) listed.insert(read_entry(entry).arch);
  }
  for (const auto& [name, record] : head_archetypes(tree_)) {
    const std::optional<Topic> topic = topic_of_archetype(tree_, record, listed.contains(name));
    if (!topic) continue;
    // A god's title is its enemy, and a shop's floor is named "tiles".
    std::string title = topic == Topic::god ? std::string(Glance(tree_, record).shown_name())
                                            : name_as_ingredient(tree_, record);
    if (title == name || topic == Topic::source) title = spoken(name);
    add(*topic, record, std::string(name), std::move(title));
  }
}

void Wiki::add_formulae() {
  const ItemsByName items(tree_);
  for (const Formula& formula : formulae_of(tree_)) {
    Crafting made = crafting_of(tree_, items, formula);
    std::erase_if(made.products, [&](const CraftedItem& each) {
      return is_left_out(each.archetype) || is_left_out(each.artifact);
    });
    if (made.products.empty()) continue;
    const std::string name = made.products.front().name();
    if (const Article* added =
            add(Topic::formula, formula.record, replace_all(name, " ", "_"), name))
      craftings_.emplace(added->number, std::move(made));
  }
}

void Wiki::add_world() {
  for (const Quest& quest : quests_of(tree_))
    add(Topic::quest, quest.record, std::string(quest.code), std::string(quest.title));
  const Regions regions(tree_);
  const std::map<const File*, std::string> places = places_in_world(tree_);
  for (const auto& [path, record] : tree_.winners(Kind::map)) {
    std::string title(trim(record.file->map_header().text(record.file->bytes(), "name")));
    if (title.empty() || title == path) title = file_name_of(path);
    if (const auto place = places.find(record.file);
        place != places.end() && equal_ignoring_case(title, file_name_of(path))) {
      const Region* region = regions.of_map(*record.file);
      title = fmt::format(
          "{} ({})",
          region == nullptr || is_left_out(region->record) ? "The world" : title_of_region(*region),
          place->second);
    }
    add(Topic::map, record, std::string(path), std::move(title));
  }
  for (const Region& region : regions.all())
    add(Topic::region, region.record, std::string(region.name), title_of_region(region));
}

const Article* Wiki::of(Record record) const {
  const auto found = by_record_.find({record.file, record.index});
  return found == by_record_.end() ? nullptr : found->second;
}

const Article* Wiki::artifact_of(const EntryValues& entry) const {
  const Record item = tree_.find(Kind::archetype, entry.arch);
  if (!item || entry.artifact.empty()) return nullptr;
  return of(find_artifact(tree_, entry.artifact, load_without_inventory(tree_, item), entry.arch));
}

bool Wiki::is_left_out(const File& file) const {
  return std::ranges::any_of(
      left_out_, [&](const std::string& folder) { return lies_within(file.path(), folder); });
}

void Wiki::relate(const Article* page, std::string_view heading, const Article* other) {
  if (page == nullptr || other == nullptr || page == other) return;
  std::vector<const Article*>& all = articles_[page->number].related[heading];
  if (std::ranges::count(all, other) == 0) all.push_back(other);
}

}  // namespace arcsmith
