#include "world/objects/artifacts.hpp"

#include <algorithm>
#include <span>
#include <string>

#include "base/text.hpp"
#include "world/objects/load_object.hpp"

namespace arcsmith {
namespace {

constexpr unsigned kGivenFlags =
    (2 * ItemStats::bit(ItemFlag::make_invisible) - 1) | ItemStats::bit(ItemFlag::slays);

int64_t scaled_damage(int64_t damage, int64_t tenths) {
  if (damage == 0) return 0;
  const int64_t changed = damage * tenths / 10;
  if (changed != damage) return changed;
  return tenths < 10 ? damage - 1 : damage + 1;
}

// In the fields below, an artifact's negative number replaces the item's.
template <typename Number>
void add_or_replace(Number& own, int64_t given) {
  assign(own, given < 0 ? -given : own + given);
}

void scale_or_replace(int32_t& own, int64_t percent) {
  if (percent != 0) assign(own, percent < 0 ? -percent : scaled(own, percent, 100));
}

// The artifact's looks show only once the item is identified.
void promise_looks(const ObjectValues& artifact, ObjectValues::Pairs& pairs) {
  if (artifact.has("face")) pairs["identified_face"] = artifact.text("face");
  if (artifact.has("animation")) pairs["identified_animation"] = artifact.text("animation");
  if (artifact.flag("client_anim_random")) pairs["identified_anim_random"] = "1";
  if (artifact.has("anim_speed")) {
    pairs["identified_anim_speed"] = std::to_string(artifact.number("anim_speed"));
  }
}

}  // namespace

bool artifact_allows(Record artifact, std::string_view archetype, std::string_view shown_name) {
  bool restricted = false;
  bool excludes_some = false;
  for (const Line& line : artifact.object().header) {
    const std::string_view names = artifact.file->text(line.value);
    if (artifact.file->text(line.key) != "Allowed" || names == "all") continue;
    restricted = true;
    // This runs for each pair of an item and an artifact, so it builds no list of the names.
    for (size_t at = 0; at <= names.size();) {
      const size_t end = std::min(names.find(',', at), names.size());
      std::string_view name = trim_left(names.substr(at, end - at), " ");
      at = end + 1;
      const bool excludes = name.starts_with('!');
      name.remove_prefix(excludes ? 1 : 0);
      if (name == archetype || name == shown_name) return !excludes;
      excludes_some = excludes_some || excludes;
    }
  }
  return !restricted || excludes_some;
}

bool artifact_suits(const ObjectValues& artifact, const ObjectValues& item) {
  return artifact.number("type") == item.number("type");
}

Record find_artifact(const Snapshot& tree, std::string_view name, const ObjectValues& item,
                     std::string_view archetype) {
  std::vector<Record> candidates = tree.definitions(Kind::artifact, name);
  std::ranges::reverse(candidates);
  for (const Record candidate : candidates) {
    if (artifact_suits(load_object(tree, candidate), item) &&
        artifact_allows(candidate, archetype, item.text("name"))) {
      return candidate;
    }
  }
  return {};
}

bool reverses_magic(const ItemStats& artifact, const ItemStats& item) {
  return artifact.is_bad() && item.magic > 0;
}

ArtifactEffect artifact_effect(std::string_view key, int64_t number) {
  using Effect = ArtifactEffect;
  const auto is_among = [&](std::initializer_list<std::string_view> keys) {
    return std::ranges::count(keys, key) > 0;
  };
  const auto unless_negative = [&](Effect effect) { return number < 0 ? Effect::sets : effect; };
  if (is_among({"hp", "sp", "grace", "maxhp", "maxsp", "maxgrace", "food", "level"}))
    return unless_negative(Effect::adds);
  if (is_among({"weight", "last_sp", "gen_sp_armour"})) return unless_negative(Effect::percent);
  if (key == "dam") return unless_negative(Effect::tenths);
  if (key == "value") return Effect::times;
  if (key == "item_power") return Effect::sets;
  if (key == "magic") return Effect::needs;
  if (key == "type") return Effect::selects;
  if (is_among({"luck", "wc", "ac", "exp"}) || std::ranges::count(kAttributeKeys, key) > 0 ||
      std::ranges::count(kResistanceKeys, key) > 0)
    return Effect::adds;
  const auto given_flags =
      std::span(kItemFlagKeys).first(static_cast<size_t>(ItemFlag::make_invisible) + 1);
  if (is_among({"attacktype", "path_attuned", "path_repelled", "path_denied", "move_type",
                "is_blind", "confused", "reflecting"}) ||
      std::ranges::count(given_flags, key) > 0)
    return Effect::joins;
  const Field* field = schema().find(key);
  return field == nullptr || field->storage != Storage::field ||
                 is_among({"material", "materialname", "slaying", "race", "other_arch", "msg",
                           "face", "animation", "anim_speed", "client_anim_random", "stand_still"})
             ? Effect::other
             : Effect::none;
}

void apply_artifact(const ItemStats& artifact, ItemStats& item) {
  if (reverses_magic(artifact, item)) assign(item.magic, -item.magic);
  for (size_t i = 0; i < item.attributes.size(); ++i)
    increase(item.attributes[i], artifact.attributes[i]);
  for (size_t i = 0; i < item.resistances.size(); ++i)
    increase(item.resistances[i], artifact.resistances[i]);
  for (const auto field : {&ItemStats::luck, &ItemStats::wc, &ItemStats::ac})
    increase(item.*field, artifact.*field);
  increase(item.exp, artifact.exp);
  for (const auto mask : {&ItemStats::attacktype, &ItemStats::path_attuned,
                          &ItemStats::path_repelled, &ItemStats::path_denied}) {
    item.*mask |= artifact.*mask;
  }
  assign(item.flags, item.flags | (artifact.flags & kGivenFlags));
  for (const auto field : {&ItemStats::hp, &ItemStats::sp, &ItemStats::grace, &ItemStats::maxhp,
                           &ItemStats::maxsp, &ItemStats::maxgrace, &ItemStats::level}) {
    add_or_replace(item.*field, artifact.*field);
  }
  add_or_replace(item.food, artifact.food);
  if (artifact.dam != 0)
    assign(item.dam, artifact.dam < 0 ? -artifact.dam : scaled_damage(item.dam, artifact.dam));
  scale_or_replace(item.weight, artifact.weight);
  scale_or_replace(item.last_sp, artifact.last_sp);
  item.value = scaled(item.value, artifact.value);
  item.item_power = artifact.item_power;
}

void apply_artifact(std::string_view name, const ObjectValues& artifact, ObjectValues& item) {
  item.set_text("artifact", name);
  item.set_text("title", "of " + std::string(name));
  ItemStats stats = stats_of(item);
  apply_artifact(stats_of(artifact), stats);
  store_stats(stats, item);
  for (const char* key : {"move_type", "is_blind", "confused", "reflecting"}) {
    item.set_number(key, item.number(key) | artifact.number(key));
  }
  auto hindrance = static_cast<int32_t>(item.number("gen_sp_armour"));
  scale_or_replace(hindrance, artifact.number("gen_sp_armour"));
  item.set_number("gen_sp_armour", hindrance);
  if (artifact.has("material")) item.set_number("material", artifact.number("material"));
  for (const char* key : {"slaying", "race", "materialname", "other_arch", "msg"}) {
    if (artifact.has(key)) item.set_text(key, artifact.text(key));
  }
  promise_looks(artifact, item.pairs());
  for (const auto& [key, value] : artifact.pairs()) {
    if (key != "face_suffix" && key != "animation_suffix") item.pairs()[key] = value;
  }
}

std::string_view header_text(Record artifact, std::string_view key) {
  const Line* line = artifact.file->last_line(artifact.object().header, key);
  return line != nullptr ? artifact.file->text(line->value) : "";
}

}  // namespace arcsmith
