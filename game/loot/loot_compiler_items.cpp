#include <fmt/core.h>

#include <algorithm>

#include "game/items/item_power.hpp"
#include "game/loot/loot_compiler.hpp"
#include "game/loot/loot_tables.hpp"
#include "world/objects/artifacts.hpp"
#include "world/objects/load_object.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

int growth_step_of(const ObjectValues& spell) {
  int64_t step = 0;
  for (const char* key : {"dam_modifier", "range_modifier", "duration_modifier"}) {
    const int64_t modifier = spell.number(key);
    if (modifier != 0 && (step == 0 || modifier < step)) step = modifier;
  }
  return static_cast<int>(step);
}

std::optional<SpellFacts> last_of_inventory(const Snapshot& tree, Record holder) {
  const std::vector<int>& items = holder.object().items;
  if (items.empty()) return std::nullopt;
  const ObjectValues values = load_object(tree, holder.with(items.back()));
  const ItemStats stats = stats_of(values);
  return SpellFacts{stats.value, stats.nrof, stats.level, growth_step_of(values)};
}

int64_t worth_inside(const Snapshot& tree, Record holder, const ObjectValues& values,
                     int& copies_left) {
  const std::vector<Record> inventory = inventory_of(tree, holder, copies_left);
  if (inventory.empty() || holds_templates(values)) return 0;
  int64_t worth = 0;
  for (const Record record : inventory) {
    const ObjectValues item = load_without_inventory(tree, record);
    if (is_kept(kept_for(item), kKeptByChests)) continue;
    worth =
        std::min(worth + worth_of(stats_of(item)) + worth_inside(tree, record, item, copies_left),
                 kMostWorth);
  }
  return worth;
}

int64_t worth_of_inventory(const Snapshot& tree, Record holder, const ObjectValues& values) {
  int copies_left = kMostInventoryCopies;
  return worth_inside(tree, holder, values, copies_left);
}

// A filled chest that cannot be lifted is emptied where it falls, so it counts as a drop.
void count_fixed_chest(LootArchetype& archetype, const ObjectValues& values) {
  LootItem& item = archetype.item;
  item.is_fixed = item.kept == Kept::no_pick &&
                  case_kind_of_type(item.stats.type) == CaseKind::chest &&
                  (values.has("randomitems") || archetype.built_in_worth > 0);
  if (!item.is_fixed) return;
  ObjectValues lifted = values;
  lifted.reset("no_pick");
  item.kept = kept_for(lifted);
}

std::optional<float> price_adjustment_of(const ObjectValues& values) {
  const auto found = values.pairs().find("price_adjustment");
  if (found == values.pairs().end()) return std::nullopt;
  return static_cast<float>(std::clamp(read_real(found->second), -1e30, 1e30));
}

LootArchetype::Named singled_out(std::string_view name) {
  if (name == "ring") return LootArchetype::Named::ring;
  if (name == "amulet") return LootArchetype::Named::amulet;
  return name == "crown" ? LootArchetype::Named::crown : LootArchetype::Named::other;
}

uint32_t header_number(Record artifact, const ArtifactNumber& number) {
  return static_cast<uint32_t>(number.width.wrap(read_integer(header_text(artifact, number.key))));
}

}  // namespace

int LootCompiler::find_archetype(std::string_view name) const {
  const auto found = archetype_ids_.find(name);
  return found == archetype_ids_.end() ? kNoId : found->second;
}

LootItem LootCompiler::item_of(const ObjectValues& values, int archetype) {
  const ItemStats stats = stats_of(values);
  return {.stats = stats,
          .enchantments = enchantment_count(stats),
          .archetype = archetype,
          .price_adjustment = price_adjustment_of(values),
          .has_title = values.has("title"),
          .kept = kept_for(values)};
}

bool LootCompiler::can_be_hazard(Record archetype) {
  const int64_t type = written_type(archetype);
  if (type == object_type::kRod || (type != object_type::kSpell && names_a_list(archetype)))
    return true;
  if (!groups_by_type_) compile_artifacts();
  const auto group = groups_by_type_->find(static_cast<int>(type));
  return group != groups_by_type_->end() &&
         tables_.artifact_groups[group->second].chance_so_far.back() == 0;
}

int LootCompiler::blank_archetype(int64_t type) {
  const auto [place, is_new] = blanks_by_type_.emplace(type, tables_.archetypes.size());
  if (is_new) {
    LootItem& item = tables_.archetypes.emplace_back().item;
    item.archetype = place->second;
    assign(item.stats.type, type);
  }
  return place->second;
}

int LootCompiler::archetype_id(Record record) {
  const std::string_view name = record.object_name();
  const auto [place, is_new] = archetype_ids_.emplace(name, tables_.archetypes.size());
  const int id = place->second;
  if (!is_new) return id;
  const ObjectValues values = load_object(tree_, record);
  const LootItem item = item_of(values, id);
  tables_.archetypes.push_back({.item = item,
                                .built_in_worth = worth_of_inventory(tree_, record, values),
                                .growth_step = growth_step_of(values),
                                .named = singled_out(name),
                                .has_other_arch = values.has("other_arch"),
                                .identifiable = schema().type(item.stats.type)->identifiable,
                                .counts_when_worn = counts_when_worn(values),
                                .built_in = last_of_inventory(tree_, record),
                                .name = name,
                                .record = record});
  count_fixed_chest(tables_.archetypes.back(), values);
  link_archetype(id, values);
  return id;
}

void LootCompiler::link_archetype(int id, const ObjectValues& values) {
  LootArchetype& archetype = tables_.archetypes[id];
  const int type = archetype.item.stats.type;
  if (values.has("randomitems") && type != object_type::kSpell) {
    if (const Result<Record> list = look_up(Kind::list, values.text("randomitems"))) {
      archetype.contents = list_id(*list);
    } else {
      archetype_faults_.emplace(id, object_fault(archetype.record, list.error().message));
    }
  }
  if (!groups_by_type_) compile_artifacts();
  if (!groups_by_type_->contains(type)) return;
  archetype.artifacts = groups_by_type_->at(type);
  const ArtifactGroup& group = tables_.artifact_groups[archetype.artifacts];
  std::vector<int> allowed;
  for (int each = group.first; each < group.first + std::ssize(group.chance_so_far); ++each) {
    archetype.allowed.push_back(
        artifact_allows(tables_.artifacts[each].record, archetype.name, values.text("name")));
    if (archetype.allowed.back()) allowed.push_back(each);
  }
  if (values.has("artifact"))
    archetype.item.artifact = named_artifact(archetype, values.text("artifact"));
  // This may add archetypes, so it comes last.
  for (const int each : allowed) link_artifact(each, id);
}

void LootCompiler::compile_artifacts() {
  std::map<int, std::vector<std::pair<LootArtifact, ObjectValues>>> by_type;
  for (const auto& [name, record] : tree_.all(Kind::artifact)) {
    ObjectValues values = load_object(tree_, record);
    const LootArtifact artifact{
        .stats = stats_of(values),
        .difficulty = static_cast<int>(header_number(record, kArtifactDifficulty)),
        .is_none = name == "NONE",
        .has_inventory = !record.object().items.empty(),
        .built_in_worth = worth_of_inventory(tree_, record, values),
        .price_adjustment = price_adjustment_of(values),
        .name = name,
        .record = record};
    by_type[artifact.stats.type].emplace_back(artifact, std::move(values));
  }
  groups_by_type_.emplace();
  std::unordered_map<std::string_view, int> first_of_name;
  for (auto& [type, artifacts] : by_type) {
    groups_by_type_->emplace(type, tables_.artifact_groups.size());
    ArtifactGroup& group = tables_.artifact_groups.emplace_back();
    group.first = static_cast<int>(tables_.artifacts.size());
    uint32_t total = 0;
    for (auto& [artifact, values] : artifacts) {
      const auto id = static_cast<int>(tables_.artifacts.size());
      artifact.first_of_name = first_of_name.emplace(artifact.name, id).first->second;
      tables_.artifacts.push_back(artifact);
      group.chance_so_far.push_back(total += header_number(artifact.record, kArtifactChance));
      if (values.has("other_arch") && (type == object_type::kRod || type == object_type::kPotion)) {
        artifact_spells_.emplace(id, values.text("other_arch"));
      }
    }
  }
}

void LootCompiler::link_artifact(int artifact, int archetype) {
  const auto name = artifact_spells_.find(artifact);
  if (name == artifact_spells_.end() || reads_ != Reads::all) return;
  if (const Result<Record> spell = look_up(Kind::archetype, name->second)) {
    artifact_spells_.erase(name);
    tables_.artifacts[artifact].spell = archetype_id(*spell);
  } else {
    archetype_faults_.emplace(
        archetype, object_fault(tables_.artifacts[artifact].record, spell.error().message));
  }
}

int LootCompiler::named_artifact(const LootArchetype& archetype, std::string_view name) const {
  for (int place = 0; place < std::ssize(archetype.allowed); ++place) {
    const int id = tables_.artifact_groups[archetype.artifacts].first + place;
    if (archetype.allowed[place] && tables_.artifacts[id].name == name) return id;
  }
  return kNoId;
}

Error LootCompiler::object_fault(Record object, const std::string& cause) const {
  return {fmt::format("{}: {}", line_place(tree_, *object.file, object.object().opening), cause)};
}

}  // namespace arcsmith
