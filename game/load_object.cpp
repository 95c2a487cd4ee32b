#include "load_object.hpp"

#include <algorithm>
#include <cmath>

#include "arc_edit.hpp"
#include "artifacts.hpp"
#include "masks.hpp"
#include "object_types.hpp"
#include "text.hpp"

namespace arcsmith {
namespace {

// The default of the server's permanent_experience_percentage.
constexpr int64_t kPermanentExperiencePercent = 25;

std::string text_of_block(std::string_view body, size_t limit) {
  std::string text;
  LineReader reader(body);
  while (const auto line = reader.next()) {
    if (line->text.empty() || text.size() + line->text.size() + 1 > limit) continue;
    text.append(line->text).push_back('\n');
  }
  return text;
}

bool is_read_before(const File& file, Record object) {
  return loads_before(file.origin(), object.file->origin());
}

// Whether the item's archetype had its final form when the server read the item.
bool archetype_came_first(const Snapshot& tree, Record item) {
  const Record archetype = tree.find(Kind::archetype, item.object_name());
  if (!archetype) return false;
  if (archetype.file != item.file) return is_read_before(*archetype.file, item);
  return archetype.object().closing.end <= item.object().opening.begin;
}

class ObjectLoader {
 public:
  ObjectLoader(const Snapshot& tree, Record record)
      : tree_(tree), record_(record), file_(*record.file), object_(record.object()) {}

  // Without the inventory's weight, so that an archetype that holds itself does not recurse.
  ObjectValues load_alone() {
    const bool is_copy = object_.role == Role::item || object_.role == Role::map_object;
    const Record archetype =
        is_copy ? tree_.find(Kind::archetype, record_.object_name()) : Record();
    if (archetype) values_ = ObjectLoader(tree_, archetype).load_alone();
    if (!archetype) values_.set_text("name", record_.object_name());
    const std::string old_name(values_.text("name"));
    const std::string old_plural(values_.text("name_pl"));

    for (const Line& line : object_.lines) read_line(line);
    if (object_.role == Role::artifact) return values_;
    if (archetype && values_.text("name") != old_name && values_.text("name_pl") == old_plural &&
        archetype_came_first(tree_, record_)) {
      values_.reset("name_pl");
    }
    finish();
    return values_;
  }

 private:
  void read_line(const Line& line) {
    const std::string_view value = file_.text(line.value);
    if (line.field == nullptr) return read_pair(line, value);
    const Field& field = *line.field;
    if (field.storage == Storage::consumed) return read_consumed(field.key, value);
    if (field.kind == ValueKind::block) return read_block(field.key, value);
    // "Object" comes after a stray line, and sets the name again.
    if (field.key == "name" && line.whole.begin < object_.opening.begin) return;
    if (field.is_text()) return read_text(field.key, value);
    if (field.kind == ValueKind::real) return values_.set_real(field.key, read_real(value));
    const std::optional<int64_t> number = read_number(field, value);
    if (!number) return;
    values_.set_number(field, *number);
    const bool is_set = values_.number(field) != 0;
    if (field.key == "weight" && !is_set) values_.set_number("no_pick", 1);
    if (field.key == "identified" && is_set) values_.reset("known_magical");
    if (field.key == "wiz" && is_set) values_.set_number("was_wiz", 1);
  }

  void read_pair(const Line& line, std::string_view value) {
    const std::string key(file_.text(line.key));
    const std::string_view after_key = file_.text({line.key.end, line.whole.end});
    const bool has_empty_value = trim_right(after_key, "\r\n").size() >= 2;
    if (!value.empty() || has_empty_value) {
      values_.pairs()[key] = value;
    } else {
      values_.pairs().erase(key);
    }
  }

  void read_consumed(std::string_view key, std::string_view value) {
    if (key == "slow_move") {
      values_.set_number("move_slow", values_.number("move_slow") | kMoveWalk);
      values_.set_real("move_slow_penalty", read_real(value));
    } else if (key == "perm_exp") {
      const auto scaled = static_cast<int64_t>(static_cast<uint64_t>(read_integer(value)) * 100U);
      values_.set_number("total_exp", scaled / kPermanentExperiencePercent);
    }
  }

  void read_block(std::string_view key, std::string_view body) {
    if (key != "anim") {
      return values_.set_text(key,
                              text_of_block(body, key == "msg" ? kMaxTextBytes : body.size() + 1));
    }
    // Today's server does not know the block, and reads its lines as pairs.
    for (const std::string_view line : words_of(body, "\r\n")) {
      const std::string_view word = first_word(line);
      const std::string_view value = trim(trim(line).substr(word.size()));
      if (!line.starts_with('#') && !value.empty()) values_.pairs()[std::string(word)] = value;
    }
  }

  void read_text(std::string_view key, std::string_view value) {
    if (key == "animation") values_.set_number("is_animated", value == "NONE" ? 0 : 1);
    if ((key == "animation" && value == "NONE") || (key == "randomitems" && value == "none")) {
      return values_.reset(key);
    }
    if (value.empty() && key != "race" && key != "slaying" && key != "skill") return;
    if (key != "artifact") return values_.set_text(key, value);
    if (object_.role != Role::artifact) give_artifact(value);
  }

  void give_artifact(std::string_view name) {
    const Record artifact = find_artifact(tree_, name, values_, record_.object_name());
    if (artifact && is_read_before(*artifact.file, record_)) {
      apply_artifact(artifact.object_name(), load_object(tree_, artifact), values_);
    }
  }

  void finish() {
    if (schema().type(values_.number("type")) == nullptr) values_.reset("type");
    const ObjectType& type = *schema().type(values_.number("type"));
    if (!values_.has("name_pl")) values_.set_text("name_pl", values_.text("name"));
    const bool is_weapon =
        type.number >= object_type::kArrow && type.number <= object_type::kWeapon;
    if (!values_.has("materialname") && !(is_weapon && values_.number("level") > 0))
      name_material();
    if (!type.identifiable) values_.reset("identified");
    if (!type.identifiable || values_.flag("identified")) {
      values_.reset("known_magical");
      values_.reset("been_applied");
    }
    if (values_.flag("identified")) identify();
    if (type.number == object_type::kShopFloor) values_.set_number("auto_apply", 1);
    if (object_.role == Role::part &&
        ObjectLoader(tree_, record_.with(object_.owner)).load_alone().flag("monster")) {
      values_.set_number("monster", 1);
    }
  }

  void name_material() {
    const int64_t bits = values_.number("material");
    if (bits == 0) return;
    for (const Record material : tree_.materials()) {
      if ((material.material().bits & bits) == 0) continue;
      if (is_read_before(*material.file, record_)) {
        values_.set_text("materialname", material.file->text(material.material().name));
      }
      return;
    }
  }

  void identify() {
    if (values_.flag("cursed") || values_.flag("damned")) values_.set_number("known_cursed", 1);
    if (values_.flag("blessed")) values_.set_number("known_blessed", 1);
    const auto take = [&](const char* key) -> std::optional<std::string> {
      auto node = values_.pairs().extract(key);
      return node ? std::optional(std::move(node.mapped())) : std::nullopt;
    };
    if (const auto face = take("identified_face")) {
      values_.set_text("face", *face);
      for (const char* key :
           {"animation", "is_animated", "anim_speed", "client_anim_sync", "client_anim_random"}) {
        values_.reset(key);
      }
    }
    if (take("identified_anim_random")) values_.set_number("client_anim_random", 1);
    if (const auto speed = take("identified_anim_speed"))
      values_.set_number("anim_speed", read_integer(*speed));
    if (const auto animation = take("identified_animation")) read_text("animation", *animation);
    if (const auto name = take("identified_name")) values_.set_text("name", *name);
    if (const auto plural = take("identified_name_pl")) values_.set_text("name_pl", *plural);
  }

  const Snapshot& tree_;
  Record record_;
  const File& file_;
  const Object& object_;
  ObjectValues values_;
};

}  // namespace

std::optional<int64_t> read_number(const Field& field, std::string_view text) {
  if (field.kind == ValueKind::movement) return read_movement(text);
  if (field.key == "casting_time") {
    const double ticks = read_real(text);
    return std::isfinite(ticks) ? static_cast<int64_t>(std::clamp(ticks, -1e9, 1e9)) : 0;
  }
  const int64_t number = read_integer(text);
  if (field.key != "map_layer" || number != 0) return number;
  for (const WordTable::Word& layer : field.table->words) {
    const bool is_keyword = layer.word.find(' ') == std::string_view::npos;
    if (is_keyword && equal_ignoring_case(text, layer.word)) return layer.value;
  }
  return std::nullopt;
}

ObjectValues load_object(const Snapshot& tree, Record object) {
  ObjectValues values = ObjectLoader(tree, object).load_alone();
  for (const int index : object.object().items) {
    if (!archetype_came_first(tree, object.with(index))) continue;
    const ObjectValues item = load_object(tree, object.with(index));
    const int64_t count = std::max<int64_t>(item.number("nrof"), 1);
    const int64_t weight = Width{}.wrap(item.number("weight") * count) + item.number("carrying");
    values.set_number("carrying", values.number("carrying") + weight);
  }
  return values;
}

}  // namespace arcsmith
