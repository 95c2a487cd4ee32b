#include "artifacts.hpp"

#include <algorithm>
#include <string>

#include "load_object.hpp"
#include "text.hpp"

namespace arcsmith {
namespace {

bool is_one_of(std::string_view key, std::initializer_list<std::string_view> keys) {
  return std::ranges::find(keys, key) != keys.end();
}

int64_t scaled_damage(int64_t damage, int64_t tenths) {
  if (damage == 0) return 0;
  const int64_t scaled = damage * tenths / 10;
  if (scaled != damage) return scaled;
  return tenths < 10 ? damage - 1 : damage + 1;
}

// The item's new value for a field that the artifact has.
int64_t combined(const Field& field, int64_t own, int64_t given) {
  const std::string_view key = field.key;
  if (field.group == "Attributes" || field.group == "Resistances" ||
      is_one_of(key, {"wc", "ac", "exp"})) {
    return static_cast<int64_t>(static_cast<uint64_t>(own) + static_cast<uint64_t>(given));
  }
  if (key.starts_with("path_") ||
      is_one_of(key, {"attacktype", "move_type", "cursed", "damned", "lifesave", "reflect_spell",
                      "reflect_missile", "stealth", "xrays", "can_see_in_dark", "make_invisible",
                      "blind", "confused", "reflecting"})) {
    return own | given;
  }
  if (is_one_of(key, {"hp", "sp", "grace", "maxhp", "maxsp", "maxgrace", "food", "level"})) {
    return given < 0 ? -given : own + given;
  }
  if (key == "dam") return given < 0 ? -given : scaled_damage(own, given);
  if (is_one_of(key, {"weight", "last_sp", "gen_sp_armour"}))
    return given < 0 ? -given : Width{}.wrap(own * given) / 100;
  return key == "material" ? given : own;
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
    for (std::string_view name : split(names, ',')) {
      name = trim_left(name, " ");
      const bool excludes = name.starts_with('!');
      name.remove_prefix(excludes ? 1 : 0);
      if (name == archetype || name == shown_name) return !excludes;
      excludes_some = excludes_some || excludes;
    }
  }
  return !restricted || excludes_some;
}

Record find_artifact(const Snapshot& tree, std::string_view name, const ObjectValues& item,
                     std::string_view archetype) {
  std::vector<Record> candidates = tree.definitions(Kind::artifact, name);
  std::ranges::reverse(candidates);
  for (const Record candidate : candidates) {
    if (load_object(tree, candidate).number("type") == item.number("type") &&
        artifact_allows(candidate, archetype, item.text("name"))) {
      return candidate;
    }
  }
  return {};
}

void apply_artifact(std::string_view name, const ObjectValues& artifact, ObjectValues& item) {
  item.set_text("artifact", name);
  item.set_text("title", "of " + std::string(name));
  if ((artifact.flag("cursed") || artifact.flag("damned")) && item.number("magic") > 0) {
    item.set_number("magic", -item.number("magic"));
  }
  for (const auto& [field, value] : artifact.fields()) {
    if (const auto* given = std::get_if<int64_t>(&value)) {
      item.set_number(*field, combined(*field, item.number(*field), *given));
    } else if (is_one_of(field->key, {"slaying", "race", "materialname", "other_arch", "msg"})) {
      item.set_text(field->key, std::get<std::string>(value));
    }
  }
  item.set_number("value", item.number("value") * artifact.number("value"));
  item.set_number("item_power", artifact.number("item_power"));
  promise_looks(artifact, item.pairs());
  for (const auto& [key, value] : artifact.pairs()) {
    if (!is_one_of(key, {"face_suffix", "animation_suffix"})) item.pairs()[key] = value;
  }
}

}  // namespace arcsmith
