#include "world/objects/load_object.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "formats/arc/arc_line.hpp"
#include "formats/splices/arc_edit.hpp"
#include "world/objects/archetypes.hpp"
#include "world/objects/artifacts.hpp"
#include "world/objects/carrying.hpp"
#include "world/objects/known_names.hpp"
#include "world/objects/masks.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

// The default of the server's permanent_experience_percentage.
constexpr int64_t kPermanentExperiencePercent = 25;

std::string text_of_block(std::string_view body, size_t limit, LineEnds line_ends) {
  std::string text;
  for (std::string_view line : split(body, '\n')) {
    if (line_ends == LineEnds::as_meant && line.ends_with('\r')) line.remove_suffix(1);
    if (!line.empty()) text.append(line).push_back('\n');
  }
  // A text that is cut short still ends its last line.
  if (text.size() > limit) text.replace(limit, text.size(), text[limit - 1] == '\n' ? "" : "\n");
  return text;
}

bool is_read_before(const File& file, Record object) {
  return loads_before(file.origin(), object.file->origin());
}

class ObjectLoader {
 public:
  ObjectLoader(const Snapshot& tree, Record record, LineEnds line_ends)
      : tree_(tree),
        record_(record),
        file_(*record.file),
        object_(record.object()),
        // Of an object whose "end" has a CR the server holds nothing, so there is no such reading.
        line_ends_(file_.text(object_.closing).ends_with("\r\n") ? LineEnds::as_meant : line_ends) {
  }

  // Without the inventory's weight, so that an archetype that holds itself does not recurse.
  ObjectValues load_alone() {
    const Record archetype = is_copy_of_archetype(object_)
                                 ? tree_.find(Kind::archetype, record_.object_name())
                                 : Record();
    if (archetype) values_ = ObjectLoader(tree_, archetype, line_ends_).load_alone();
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
    if (object_.role == Role::item) {
      values_.reset("x");
      values_.reset("y");
    }
    return values_;
  }

 private:
  void read_line(const Line& line) {
    if (line.field != nullptr && line.field->kind == ValueKind::block) {
      return read_block(line.field->key, file_.text(line.value));
    }
    // "Object" comes after a stray line, and sets the name again.
    const bool is_stray = line.whole.begin < object_.opening.begin;
    if (is_stray && line.field != nullptr && line.field->key == "name") return;
    const std::string_view whole = file_.text(line.whole);
    if (line.field == nullptr || (line_ends_ == LineEnds::as_server && whole.ends_with("\r\n"))) {
      return read_written(whole);
    }
    read_field(*line.field, file_.text(line.value));
  }

  // For what the parser has not split as the server does.
  void read_written(std::string_view line) {
    line = trim_right(line, line_ends_ == LineEnds::as_server ? "\n" : "\r\n");
    const ArcLine parts = split_arc_line(line);
    if (parts.is == ArcLine::Is::field) return read_field(*parts.field, parts.value);
    if (parts.is != ArcLine::Is::pair) return;
    // With less than two blanks after it, a lone key takes back an earlier pair.
    if (parts.value.empty() && trim_left(line).size() < parts.key.size() + 2) {
      values_.pairs().erase(std::string(parts.key));
    } else {
      values_.pairs()[std::string(parts.key)] = parts.value;
    }
  }

  void read_field(const Field& field, std::string_view value) {
    if (field.storage == Storage::consumed) return read_consumed(field.key, value);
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
      const size_t limit = key == "msg" ? kMaxTextBytes : std::string::npos;
      return values_.set_text(key, text_of_block(body, limit, line_ends_));
    }
    // Today's server does not know the block, and reads its lines like any others.
    for (const std::string_view line : split(body, '\n')) read_written(line);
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
    if (artifact && is_read_before(*artifact.file, record_) && has_its_type()) {
      apply_artifact(artifact.object_name(), load_object(tree_, artifact), values_);
    }
  }

  // An item of an archetype that is read later has only its own lines so far.
  bool has_its_type() const {
    return !is_copy_of_archetype(object_) || !archetype_comes_later(tree_, record_) ||
           find_line(file_, object_, "type") != nullptr;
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
    if (object_.role == Role::part && head_is_monster()) values_.set_number("monster", 1);
  }

  bool head_is_monster() const {
    const Field& monster = schema().field("monster");
    bool is_monster = false;
    for (const Line& line : record_.with(object_.owner).object().lines) {
      if (line.field == &monster) is_monster = read_integer(file_.text(line.value)) != 0;
    }
    return is_monster;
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
      if (is_known_by(tree_, Kind::face, *face, record_)) values_.set_text("face", *face);
      for (const char* key :
           {"animation", "anim_speed", "client_anim_sync", "client_anim_random"}) {
        values_.reset(key);
      }
    }
    if (take("identified_anim_random")) values_.set_number("client_anim_random", 1);
    if (const auto speed = take("identified_anim_speed"))
      values_.set_number("anim_speed", read_integer(*speed));
    const auto animation = take("identified_animation");
    if (animation && is_known_by(tree_, Kind::animation, *animation, record_)) {
      values_.set_text("animation", *animation);
      if (!values_.flag("is_turnable")) values_.set_number("is_animated", 1);
    }
    if (const auto name = take("identified_name")) values_.set_text("name", *name);
    if (const auto plural = take("identified_name_pl")) values_.set_text("name_pl", *plural);
  }

  const Snapshot& tree_;
  Record record_;
  const File& file_;
  const Object& object_;
  LineEnds line_ends_;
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

ObjectValues load_without_inventory(const Snapshot& tree, Record object) {
  return ObjectLoader(tree, object, LineEnds::as_meant).load_alone();
}

ObjectValues load_object(const Snapshot& tree, Record object, LineEnds line_ends) {
  ObjectValues values = ObjectLoader(tree, object, line_ends).load_alone();
  // Nothing asks what an artifact carries, and its items could name the artifact again.
  if (object.object().role != Role::artifact) {
    values.set_number("carrying", carrying_of(tree, object, values));
  }
  return values;
}

}  // namespace arcsmith
