#include "edits/fields/set_field.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/closest.hpp"
#include "base/text.hpp"
#include "edits/fields/object_trial.hpp"
#include "formats/arc/arc_line.hpp"
#include "formats/splices/arc_edit.hpp"
#include "world/fields/field_value.hpp"
#include "world/fields/form.hpp"
#include "world/names/name_choices.hpp"
#include "world/objects/archetypes.hpp"
#include "world/objects/glance.hpp"
#include "world/objects/load_object.hpp"
#include "world/objects/masks.hpp"

namespace arcsmith {
namespace {

Result<> check_key(std::string_view key, const Field* field) {
  if (Result<> form = check_key_form(key); !form) return form;
  if (field == nullptr && starts_ignoring_case(key, "body_")) {
    return Error{fmt::format("'{}' is no body slot{}", key, did_you_mean(likely_meant_key(key)))};
  }
  return {};
}

// Whether the object holds what a line "key text" says.
bool holds_value(const Snapshot& tree, Record object, std::string_view key, const Field* field,
                 std::string_view text) {
  const Line* line = find_line(*object.file, object.object(), key);
  const bool in_old_words =
      field != nullptr && field->kind == ValueKind::bits && is_spelled_in_words(text);
  if (field && field->kind == ValueKind::block)
    return line != nullptr && written_value(*object.file, *line) == text;
  if (in_old_words)
    return line != nullptr &&
           read_mask(*field, object.file->text(line->value)) == read_mask(*field, text);
  if (field && (field->storage == Storage::consumed || field->storage == Storage::unread)) {
    return line != nullptr && object.file->text(line->value) == text &&
           written_value(*object.file, *line) == text;
  }
  const ObjectValues values = load_object(tree, object);
  if (field == nullptr || field->storage == Storage::pair) return values.pair(key) == text;
  if (field->kind == ValueKind::real) {
    ObjectValues wanted;
    wanted.set_real(key, read_real(text));
    return values.real(key) == wanted.real(key);
  }
  if (!field->is_text()) return read_number(*field, text) == values.number(*field);
  if (field->means_no_name(text)) return !values.has(key);
  return values.text(key) == text;
}

Result<> check_editable(Record object) {
  const Line* block = unclosed_block_of(object.object());
  if (block == nullptr) return {};
  const std::string_view key = object.file->text(block->key);
  return Error{
      fmt::format("{}:{}: this {} has no '{}', so it is not clear where '{}' ends; add that first",
                  object.file->path(), object.file->line_number(block->whole), key,
                  closing_word_of(key), object.object_name())};
}

// The server aborts on a part beyond an edge that has no neighbour.
Result<> check_stays_on_map(const Snapshot& tree, Record object, std::string_view key,
                            std::string_view text) {
  if (object.object().role != Role::map_object || (key != "x" && key != "y")) return {};
  const MapHeader& map = object.file->map_header();
  const bool is_x = key == "x";
  const int64_t side = is_x ? map.width : map.height;
  if (side <= 0) return {};
  const auto refusal = [&](std::string_view what) {
    return Error{fmt::format("{}'{}' at {} {} would lie outside the map, which is {} x {}", what,
                             object.object_name(), key, text, map.width, map.height)};
  };
  const int64_t place = read_integer(text);
  if (place < 0 || place >= side) return refusal("");
  const Record archetype = tree.find(Kind::archetype, object.object_name());
  if (!archetype || archetype.object().parts.empty()) return {};
  const auto& [north, east, south, west] = map.has_neighbour;
  const bool goes_on_before = is_x ? west : north;
  const bool goes_on_after = is_x ? east : south;
  for (const Record part : parts_of(tree, archetype)) {
    const int64_t at = place + Glance(tree, part).number(key);
    if ((at < 0 && !goes_on_before) || (at >= side && !goes_on_after)) return refusal("a part of ");
  }
  return {};
}

std::string why_not_read_back(std::string_view key, Record object) {
  if (key == "identified" || key == "known_magical" || key == "been_applied") {
    return fmt::format(
        "the server clears {} on '{}': its type cannot be identified, or it is identified already",
        key, object.object_name());
  }
  return fmt::format(
      "the server would not keep that {} for '{}', as it works {} out from other lines", key,
      object.object_name(), key);
}

}  // namespace

Result<Change> set_field(const Snapshot& tree, Record object, std::string_view key,
                         std::string_view typed) {
  if (const Result<> editable = check_editable(object); !editable) return editable.error();
  const Field* general = schema().describe(key);
  if (const Result<> usable = check_key(key, general); !usable) return usable.error();
  if (general != nullptr && general->built_in()) key = general->key;
  const Field field = field_for_key(load_object(tree, object), key);
  const std::string old_text = written_value_of(*object.file, object.object(), key).value_or("");
  Result<std::string> spelled = spell_value(field, typed, old_text);
  if (spelled) spelled = in_encoding_of(*object.file, *spelled, old_text);
  if (!spelled) return spelled.error();
  const std::string& text = *spelled;

  Change change(field.kind == ValueKind::block
                    ? fmt::format("Edit {} of {}", key, object.object_name())
                    : fmt::format("Set {} of {} to {}", key, object.object_name(), text));
  if (holds_value(tree, object, key, general, text)) return change;
  if (const Result<> on_map = check_stays_on_map(tree, object, key, text); !on_map)
    return on_map.error();
  // A later line can undo this one, as "animation" does "is_animated 0"; then the line goes last.
  for (const auto put : {put_line, put_line_last}) {
    const Splices splices = put(*object.file, object.object(), key, text);
    const ObjectTrial trial(object, splices);
    if (!trial.keeps_structure()) {
      return Error{fmt::format("that {} would change where '{}' ends", key, object.object_name())};
    }
    if (holds_value(tree, trial.record(), key, general, text))
      return change.edit(*object.file, splices);
  }
  return Error{why_not_read_back(key, object)};
}

Result<Change> unset_field(Record object, std::string_view key) {
  if (const Result<> editable = check_editable(object); !editable) return editable.error();
  return Change(fmt::format("Unset {} of {}", key, object.object_name()))
      .edit(*object.file, remove_lines(*object.file, object.object(), key));
}

Change restore_field(Record object, Record saved, std::string_view key) {
  const File& file = *object.file;
  Change change(fmt::format("Revert {} of {}", key, object.object_name()));
  const Line* now = find_line(file, object.object(), key);
  const Line* before = find_line(*saved.file, saved.object(), key);
  if (before == nullptr) return change.edit(file, remove_lines(file, object.object(), key));
  Span place = object.object().opening.finish();
  for (const Line& earlier : saved.object().lines) {
    if (&earlier == before) break;
    const Line* still_there = find_line(file, object.object(), saved.file->text(earlier.key));
    if (still_there != nullptr) place = still_there->whole.finish();
  }
  return change.replace(file, now != nullptr ? now->whole : place,
                        std::string(saved.file->text(before->whole)));
}

Result<Change> set_flag(const Snapshot& tree, Record object, std::string_view key, bool on) {
  if (on) return set_field(tree, object, key, "1");
  const ObjectTrial without(object, remove_lines(*object.file, object.object(), key));
  if (form_row(tree, without.record(), key).number == 0) return unset_field(object, key);
  return set_field(tree, object, key, "0");
}

Result<Change> set_mask(const Snapshot& tree, Record object, std::string_view key, int64_t mask) {
  const ObjectTrial without(object, remove_lines(*object.file, object.object(), key));
  const FormRow unset = form_row(tree, without.record(), key);
  if (mask == 0 && unset.number == 0) return unset_field(object, key);
  const std::string old_text = written_value_of(*object.file, object.object(), key).value_or("");
  const bool in_words = is_spelled_in_words(old_text) ||
                        (unset.field.kind == ValueKind::movement && read_integer(old_text) == 0);
  return set_field(tree, object, key, write_mask(unset.field, mask, in_words));
}

std::optional<std::string> likely_meant_key(std::string_view key) {
  if (schema().describe(key) != nullptr) return std::nullopt;
  const bool in_family =
      key.starts_with("resist_") || key.starts_with("body_") || key.starts_with("move_");
  return in_family ? best_guess(key, schema().keys()) : closest_word(key, schema().keys());
}

bool is_key_in_use(const Snapshot& tree, std::string_view key) {
  const std::string start = fmt::format("\n{} ", key);
  return std::ranges::any_of(tree.files(), [&](const FilePtr& file) {
    return (file->format() == Format::map || !file->parsed().objects.empty()) &&
           file->bytes().find(start) != std::string::npos;
  });
}

Result<> check_key_is_read(const Snapshot& tree, std::string_view key, bool also_for_maps) {
  const Field* field = schema().describe(key);
  if (field == nullptr && is_key_in_use(tree, key)) return {};
  if (field == nullptr) {
    const std::string guess = did_you_mean(likely_meant_key(key));
    return Error{fmt::format("the server knows no key '{}'{}", key,
                             guess.empty() ? ", and no object here has it" : guess)};
  }
  if (!also_for_maps && (field->key == "connected" || field->key == "speed_left"))
    return Error{fmt::format("the server keeps '{}' only in a map", field->key)};
  // The map editor reads "editable", and the game's scripts read "lockable".
  if (field->storage != Storage::unread || key == "editable" || key == "lockable") return {};
  const bool has_successor = !field->successor.empty() && field->successor != "delete";
  return Error{fmt::format("today's server ignores '{}'{}", key,
                           has_successor ? fmt::format(" (now: {})", field->successor) : "")};
}

std::optional<std::string> doubt_about_value(const Snapshot& tree, std::string_view key,
                                             std::string_view value) {
  const Field* field = schema().describe(key);
  if (field == nullptr || field->kind != ValueKind::name || field->means_no_name(value))
    return std::nullopt;
  const std::vector<std::string> names = name_choices(tree, *field);
  if (std::ranges::binary_search(names, value)) return std::nullopt;
  return fmt::format("no {} is named '{}'{}", field->names ? kind_name(*field->names) : "skill",
                     value, did_you_mean(best_guess(value, {names.begin(), names.end()})));
}

}  // namespace arcsmith
