#include "report/records/object_report.hpp"

#include <fmt/core.h>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "game/items/item_power.hpp"
#include "report/records/diagnostic_report.hpp"
#include "report/records/item_words.hpp"
#include "report/records/lock_report.hpp"
#include "report/records/picture_report.hpp"
#include "report/records/value_words.hpp"
#include "report/words/figures.hpp"
#include "world/fields/form.hpp"
#include "world/maps/address.hpp"
#include "world/objects/archetypes.hpp"
#include "world/objects/load_object.hpp"

namespace arcsmith {
namespace {

Json dumped_value(const ObjectValues::Value& value) {
  if (const auto* number = std::get_if<int64_t>(&value)) return *number;
  // Through its shortest spelling, so that 0.15 in 32 bits is not 0.15000000596.
  if (const auto* real = std::get_if<double>(&value)) return read_real(format_real(*real));
  return latin1_to_utf8(std::get<std::string>(value));
}

Json dump_object(const Snapshot& tree, Record object) {
  const ObjectValues values = load_object(tree, object, LineEnds::as_server);
  Json fields = Json::object();
  for (const auto& [field, value] : values.fields()) fields.set(field->key, dumped_value(value));
  Json extra = Json::object();
  for (const auto& [key, value] : values.pairs())
    extra.set(latin1_to_utf8(key), latin1_to_utf8(value));
  Json inventory = Json::array();
  for (const int item : object.object().items) inventory.push(dump_object(tree, object.with(item)));

  Json record = Json::object();
  record.set("name", latin1_to_utf8(object.object_name()))
      .set("fields", std::move(fields))
      .set("extra", std::move(extra))
      .set("parts", Json::array())
      .set("inventory", std::move(inventory));
  return record;
}

std::vector<FormRow> rows_with_values(const Snapshot& tree, Record object) {
  std::vector<FormRow> rows = form_rows(tree, object);
  // An artifact without a value makes its item worthless.
  std::erase_if(rows, [](const FormRow& row) {
    return row.line == nullptr && !row.implied && !(row.of_artifact && row.key == "value");
  });
  return rows;
}

std::string fields_text(const std::vector<FormRow>& rows, const Style& style,
                        const std::string& indent, const char* without_line = ", implied") {
  Table table({{"", "Group"}, {"", "Label"}, {"", "Key"}, {"", "Value"}});
  std::string blocks;
  std::string_view group;
  for (const FormRow& row : rows) {
    if (row.field.kind == ValueKind::block) {
      blocks += fmt::format("{}{} ({})\n", indent, style.bold(label_of(row)), row.key);
      for (const std::string_view line : words_of(row.text, "\n")) {
        blocks += fmt::format("{}  {}\n", indent, printable(line, "\t"));
      }
      continue;
    }
    const std::string words = value_in_words(row);
    std::string value = words.empty() || words == spoken(row.text)
                            ? row.text
                            : fmt::format("{} ({})", words, row.text);
    if (words.empty() && !row.field.unit.empty()) value += fmt::format(" {}", row.field.unit);
    if (row.field.kind == ValueKind::flag || words == "has " + row.text) value = words;
    table.add({row.field.group == group ? "" : row.field.group, label_of(row), row.key,
               row.implied ? value + without_line : value});
    group = row.field.group;
  }
  return table.text(style, indent, false) + blocks;
}

std::string inventory_text(const Snapshot& tree, Record holder, const Style& style,
                           const std::string& indent) {
  std::string text;
  for (const int index : holder.object().items) {
    const Record item = holder.with(index);
    std::vector<FormRow> own = rows_with_values(tree, item);
    std::erase_if(own, [](const FormRow& row) { return row.implied; });
    text += fmt::format("{}{} {}\n", indent, style.bold("Holds"), printable(item.object_name())) +
            fields_text(own, style, indent + "  ") +
            inventory_text(tree, item, style, indent + "  ");
  }
  return text;
}

bool is_in_a_map(Record object) { return object.file->format() == Format::map; }

Json appearance_json(const Appearance& look) {
  Json tiles = Json::array();
  for (const Appearance::Tile& tile : look.tiles) {
    Json by_direction = Json::array();
    for (int direction = 0; direction <= kDirections && !tile.frames.empty(); ++direction) {
      by_direction.push(Json::array_of(tile.frames_facing(direction)));
    }
    tiles.push(Json::object()
                   .set("archetype", tile.object.object_name())
                   .set("x", tile.x)
                   .set("y", tile.y)
                   .set("face", tile.face)
                   .set("animation", tile.animation)
                   .set("frames_by_direction", std::move(by_direction)));
  }
  return Json::object()
      .set("columns", look.columns)
      .set("rows", look.rows)
      .set("seconds_per_frame", look.seconds_per_frame)
      .set("tiles", std::move(tiles));
}

}  // namespace

std::string appearance_in_words(const Appearance& look) {
  const Appearance::Tile& head = look.tiles.front();
  std::vector<std::string> facts;
  if (look.tiles.size() > 1) facts.push_back(fmt::format("{} x {} tiles", look.columns, look.rows));
  if (head.frames.empty()) {
    facts.emplace_back("not animated");
    return join(facts, ", ");
  }
  const size_t frames = head.frames_facing(0).size();
  facts.push_back(counted(static_cast<int64_t>(head.frames.size() / frames), "facing") + " x " +
                  counted(static_cast<int64_t>(frames), "frame"));
  if (frames > 1) facts.push_back(speed_in_words(look));
  return join(facts, ", ");
}

std::string object_text(const Snapshot& tree, Record object, const Style& style) {
  const ObjectValues values = load_object(tree, object);
  const Object& shown = object.object();
  std::string what(what_it_is(values));
  if (shown.role == Role::artifact) what += " artifact";
  if (shown.role == Role::part)
    what = "part of " + printable(outermost_object(object).object_name());
  std::string text =
      fmt::format("{}: {}, {}\n", style.bold(printable(name_or_address(tree, object))), what,
                  place_text(tree, *object.file, shown.opening));
  for (const Line& line : shown.header) {
    text += fmt::format("  {} {}\n", object.file->text(line.key),
                        printable(object.file->text(line.value)));
  }
  text += fields_text(rows_with_values(tree, object), style, "  ",
                      is_in_a_map(object) ? ", inherited" : ", implied") +
          inventory_text(tree, object, style, "  ");
  if (shown.role == Role::artifact) return text;

  if (const LockOrKey lock = is_in_a_map(object) ? lock_or_key_of(tree, object) : LockOrKey();
      lock.part != LockPart::none && !lock.code.empty())
    text += fmt::format("  {} {}\n", style.bold(lock.part == LockPart::key ? "Key:" : "Lock:"),
                        printable(lock_in_words(tree, lock)));
  const Appearance look = appearance_of(tree, object);
  text += fmt::format("  {} {}\n", style.bold("Picture:"), appearance_in_words(look));
  std::vector<std::string> parts;
  for (const Record part : parts_of(tree, object)) parts.push_back(printable(part.object_name()));
  if (!parts.empty()) text += fmt::format("  {} {}\n", style.bold("Parts:"), join(parts, ", "));
  if (counts_when_worn(values)) {
    const ItemPower power = item_power_of(values);
    text += fmt::format("  {} {} stored, {} computed\n", style.bold("Power:"), power.stored,
                        power.computed);
  }
  return text;
}

Json object_json(const Snapshot& tree, Record object) {
  const ObjectValues values = load_object(tree, object);
  Json fields = Json::array();
  for (const FormRow& row : rows_with_values(tree, object)) {
    fields.push(Json::object()
                    .set("key", row.key)
                    .set("label", label_of(row))
                    .set("group", row.field.group)
                    .set("value", row.text)
                    .set("meaning", value_in_words(row))

                    .set("line", row.line != nullptr
                                     ? Json(object.file->line_number(row.line->whole))
                                     : Json())
                    .set("unit", row.field.unit));
  }
  Json inventory = Json::array();
  for (const int item : object.object().items) inventory.push(object_json(tree, object.with(item)));
  Json json = Json::object();
  if (is_in_a_map(object)) json.set("address", address_of(tree, object));
  return json.set("name", object.object_name())
      .set("is", what_it_is(values))
      .set("file", tree.relative_path(object.file->origin()))
      .set("line", object.file->line_number(object.object().opening))
      .set("fields", std::move(fields))
      .set("inventory", std::move(inventory))
      .set("lock", is_in_a_map(object) ? lock_json(tree, lock_or_key_of(tree, object)) : Json())
      .set("picture", appearance_json(appearance_of(tree, object)))
      .set("power", counts_when_worn(values) ? power_json(object.object_name(),
                                                          item_power_of(values), PowerRules::server)
                                             : Json());
}

Table object_table(const Snapshot& tree, Record object) {
  Table table({{"key"}, {"value"}, {"meaning"}, {"line"}});
  for (const FormRow& row : rows_with_values(tree, object)) {
    const Json line =
        row.line != nullptr ? Json(object.file->line_number(row.line->whole)) : Json();
    table.add({row.key, row.text, value_in_words(row), {"", line}});
  }
  return table.prefix({"name"}, name_or_address(tree, object));
}

Json dump_archetype(const Snapshot& tree, Record head) {
  Json parts = Json::array();
  for (const Record part : parts_of(tree, head)) parts.push(dump_object(tree, part));
  Json record = dump_object(tree, head);
  record.set("parts", std::move(parts));
  return record;
}

}  // namespace arcsmith
