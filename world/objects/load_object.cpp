#include "world/objects/load_object.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <map>
#include <string_view>
#include <utility>

#include "base/text.hpp"
#include "formats/arc/arc_line.hpp"
#include "formats/image/image.hpp"
#include "formats/splices/arc_edit.hpp"
#include "world/objects/archetypes.hpp"
#include "world/objects/artifacts.hpp"
#include "world/objects/masks.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

bool objects_name(const File& file, Kind kind, std::string_view name, uint32_t before) {
  const auto names_it = [&](const Line& line) {
    return line.whole.begin < before && line.field != nullptr && line.field->names == kind &&
           file.text(line.value) == name;
  };
  return std::ranges::any_of(file.parsed().objects, [&](const Object& object) {
    return std::ranges::any_of(object.lines, names_it);
  });
}

bool face_file_names_face(const File& file, std::string_view name) {
  const auto is_it = [&](Span span) { return file.text(span) == name; };
  const auto in_animation = [&](const Animation& animation) {
    return std::ranges::any_of(animation.frames, is_it);
  };
  const auto in_block = [&](const FaceBlock& block) {
    const Line* smooth = file.last_line(block.lines, "smoothface");
    return is_it(block.name) || (smooth != nullptr && is_it(smooth->value));
  };
  return std::ranges::any_of(file.parsed().animations, in_animation) ||
         std::ranges::any_of(file.parsed().faces, in_block);
}

bool file_makes_known(const File& file, Kind kind, std::string_view name) {
  if (file.format() == Format::image) {
    const auto image = image_name_of(file_name_of(file.path()));
    return kind == Kind::face && image && image->face == name;
  }
  if (file.format() != Format::faces) {
    return objects_name(file, kind, name, static_cast<uint32_t>(file.bytes().size()));
  }
  if (kind == Kind::face) return face_file_names_face(file, name);
  return std::ranges::any_of(file.parsed().animations, [&](const Animation& animation) {
    return file.text(animation.name) == name;
  });
}

// Whether the server has met the face or animation by the time it reaches the object's "end".
// Any line that names one makes it known, and so does a face's image. This reads the whole tree.
bool is_known_by(const Snapshot& tree, Kind kind, std::string_view name, Record object) {
  // The server reads a map after all else, and long after any other map.
  if (object.file->format() == Format::map) {
    const auto has_image = [&](const FaceSet& set) {
      return static_cast<bool>(tree.find(Kind::image, image_key(name, set.name)));
    };
    return tree.find(kind, name) ||
           (kind == Kind::face && std::ranges::any_of(tree.face_sets(), has_image));
  }
  for (const FilePtr& file : tree.files()) {
    if (!loads_before(file->origin(), object.file->origin())) break;
    if (file_makes_known(*file, kind, name)) return true;
  }
  return objects_name(*object.file, kind, name, object.object().closing.begin);
}

// How far we follow items that are copies of archetypes that have items.
constexpr int kMostCopiesOfCopies = 32;

class InventoryScales {
 public:
  explicit InventoryScales(const Snapshot& tree) : tree_(tree) {}

  int64_t carrying(Record object, const ObjectValues& values, int depth) {
    return Width{}.wrap(values.number("carrying") + inherited(object, depth) +
                        inventory(object, values, depth));
  }

 private:
  int64_t inventory(Record holder, const ObjectValues& values, int depth) {
    const bool lightens = values.number("type") == object_type::kContainer;
    const int64_t percent = 100 - (lightens ? values.number("str") : 0);
    int64_t total = 0;
    for (const int index : holder.object().items) {
      const Record item = holder.with(index);
      if (archetype_came_first(tree_, item)) total += weight(item, depth) * percent / 100;
    }
    return total;
  }

  int64_t weight(Record item, int depth) {
    const ObjectValues values = load_without_inventory(tree_, item);
    const int64_t each = values.number("weight");
    const int64_t count = values.number("nrof");
    return Width{}.wrap(count > 0 ? each * count : each + carrying(item, values, depth));
  }

  // A copy has the "carrying" of its archetype, though not the inventory that explains it.
  int64_t inherited(Record item, int depth) {
    if (item.object().role != Role::item || depth > kMostCopiesOfCopies) return 0;
    if (!archetype_came_first(tree_, item)) return 0;
    const Record archetype = tree_.find(Kind::archetype, item.object_name());
    const Object* key = &archetype.object();
    if (key->items.empty() || find_line(*item.file, item.object(), "carrying") != nullptr) return 0;
    if (!weighed_.contains(key)) {
      weighed_[key] = inventory(archetype, load_without_inventory(tree_, archetype), depth + 1);
    }
    return weighed_[key];
  }

  const Snapshot& tree_;
  std::map<const Object*, int64_t> weighed_;
};

// The object's "carrying" once the server has put its inventory in. `values` are from before that.
int64_t carrying_of(const Snapshot& tree, Record object, const ObjectValues& values) {
  return InventoryScales(tree).carrying(object, values, 0);
}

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
  return object.file->format() == Format::map || loads_before(file.origin(), object.file->origin());
}

class ObjectLoader {
 public:
  ObjectLoader(const Snapshot& tree, Record record, LineEnds line_ends)
      : tree_(tree),
        record_(record),
        file_(*record.file),
        object_(record.object()),
        // The server drops an object whose "end" has a CR, so such an object is always read as
        // meant.
        line_ends_(file_.text(object_.closing).ends_with("\r\n") ? LineEnds::as_meant : line_ends) {
  }

  // Without the inventory's weight, so that an archetype that holds itself does not recurse.
  ObjectValues load_alone() && {
    const Record archetype = is_copy_of_archetype(object_)
                                 ? tree_.find(Kind::archetype, record_.object_name())
                                 : Record();
    if (archetype) values_ = ObjectLoader(tree_, archetype, line_ends_).load_alone();
    if (!archetype) values_.set_text("name", record_.object_name());
    const std::string old_name(values_.text("name"));
    const std::string old_plural(values_.text("name_pl"));

    for (const Line& line : object_.lines) read_line(line);
    if (object_.role == Role::artifact) return std::move(values_);
    if (archetype && values_.text("name") != old_name && values_.text("name_pl") == old_plural &&
        archetype_came_first(tree_, record_)) {
      values_.reset("name_pl");
    }
    finish();
    if (object_.role == Role::item) {
      values_.reset("x");
      values_.reset("y");
    }
    return std::move(values_);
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
    const auto is_set = [&] { return values_.number(field) != 0; };
    if (field.key == "weight" && !is_set()) values_.set_number("no_pick", 1);
    if (field.key == "identified" && is_set()) values_.reset("known_magical");
    if (field.key == "wiz" && is_set()) values_.set_number("was_wiz", 1);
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
