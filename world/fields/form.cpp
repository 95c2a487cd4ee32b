#include "world/fields/form.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "formats/splices/arc_edit.hpp"
#include "world/objects/artifacts.hpp"
#include "world/objects/load_object.hpp"
#include "world/objects/masks.hpp"

namespace arcsmith {
namespace {

const ObjectType& type_of(const ObjectValues& object) {
  const ObjectType* type = schema().type(object.number("type"));
  return type != nullptr ? *type : *schema().type(0);
}

bool in_scope(const ObjectValues& object, std::string_view scope) {
  if (is_digit(scope.front())) return read_integer(scope) == object.number("type");
  if (scope == "artifact") return false;  // The values do not tell.
  return scope == "worn" ? type_of(object).worn : object.flag(scope);
}

const Meaning* meaning_on(const ObjectValues& object, const Field& field) {
  for (const Meaning& meaning : schema().meanings()) {
    if (meaning.field.index == field.index &&
        std::ranges::any_of(meaning.scopes,
                            [&](std::string_view scope) { return in_scope(object, scope); })) {
      return &meaning;
    }
  }
  return nullptr;
}

bool is_usual(const ObjectValues& object, const Field& field) {
  if (field.key == "name" || field.key == "face" || field.key == "type") return true;
  // Equipment can have any bonus, but seldom has. What is under "Other" is the server's to set.
  const Meaning* special = meaning_on(object, field);
  return (special != nullptr && special->scopes.front() != "worn" &&
          special->field.group != "Other") ||
         std::ranges::count(type_of(object).usual_keys, field.key) > 0;
}

// An artifact's fields are changes to an item, and it has only those that it needs.
bool is_usual_on_artifact(std::string_view key) {
  return key == "type" || key == "value" || key == "item_power";
}

void take_artifact_meaning(Field& field) {
  for (const Meaning& meaning : schema().meanings()) {
    if (meaning.field.key == field.key && meaning.scopes.front() == "artifact")
      field = meaning.field;
  }
}

std::string text_without_line(const ObjectValues& values, const FormRow& row) {
  if (row.field.storage != Storage::field) return std::string(values.pair(row.key));
  if (row.field.kind == ValueKind::real) return format_real(values.real(row.key));
  if (!row.field.is_text()) return std::to_string(values.number(row.field));
  return std::string(values.has(row.key) || row.key != "face" ? values.text(row.key)
                                                              : row.field.default_text);
}

int64_t number_of(const ObjectValues& values, const FormRow& row) {
  if (row.field.is_text() || row.field.kind == ValueKind::real) return 0;
  if (row.key == "editable" && row.line == nullptr) return editor_menus(values);
  if (row.field.kind == ValueKind::bits && row.line != nullptr)
    return read_mask(row.field, row.text);
  return row.field.storage == Storage::field ? values.number(row.field) : read_integer(row.text);
}

// A group that only meanings use comes right after the first, and is in their order.
std::pair<int, ptrdiff_t> place_in_form(const Field& field) {
  const auto first = std::ranges::find(schema().fields(), field.group, &Field::group);
  if (first != schema().fields().end()) return {first->index, 0};
  const auto meaning = std::ranges::find_if(schema().meanings(), [&](const Meaning& each) {
    return each.field.help.data() == field.help.data();
  });
  return {1, meaning - schema().meanings().begin()};
}

}  // namespace

Field field_for_key(const ObjectValues& object, std::string_view key) {
  const Field* known = schema().describe(key);
  if (known == nullptr || known->storage == Storage::syntax) {
    return {.key = "this key",
            .storage = Storage::pair,
            .group = "Other",
            .help = "A key/value pair that the server does not know."};
  }
  const Meaning* special = meaning_on(object, *known);
  return special != nullptr ? special->field : *known;
}

const Field* inventory_meaning(const ObjectValues& object) {
  const Meaning* special = meaning_on(object, schema().field("arch"));
  return special != nullptr ? &special->field : nullptr;
}

FormRow form_row(const ObjectValues& values, Record object, std::string_view key) {
  FormRow row{std::string(key), field_for_key(values, key),
              find_line(*object.file, object.object(), key)};
  row.of_artifact = object.object().role == Role::artifact;
  if (row.of_artifact) take_artifact_meaning(row.field);
  if (object.object().role == Role::map_object && (key == "x" || key == "y")) {
    row.field.label = key == "x" ? "Tile x" : "Tile y";
    row.field.unit = "";
    row.field.help = "Where it lies, counted from 0 at the top left of the map.";
  }
  row.text =
      row.line != nullptr ? written_value(*object.file, *row.line) : text_without_line(values, row);
  row.number = number_of(values, row);
  const ArtifactEffect effect =
      row.of_artifact ? artifact_effect(key, row.number) : ArtifactEffect::none;
  // The label and the unit of a factor would mislead where the value is set outright.
  if (effect == ArtifactEffect::sets && row.number < 0) {
    row.field.label = field_for_key(values, key).label;
    row.field.unit = "";
  }
  const bool built_in = row.field.storage == Storage::field;
  row.usual = built_in && (object.object().role == Role::artifact ? is_usual_on_artifact(key)
                                                                  : is_usual(values, row.field));
  row.implied = row.line == nullptr &&
                (built_in ? values.find(row.field) != nullptr : values.pairs().contains(key));
  return row;
}

FormRow form_row(const Snapshot& tree, Record object, std::string_view key) {
  return form_row(load_object(tree, object), object, key);
}

std::vector<FormRow> form_rows(const Snapshot& tree, Record object) {
  const ObjectValues values = load_object(tree, object);
  std::vector<FormRow> rows;
  for (const std::string_view key : schema().keys()) rows.push_back(form_row(values, object, key));
  for (const auto& [key, value] : values.pairs()) {
    const Field* known = schema().describe(key);
    if (known == nullptr || known->key.ends_with('*'))
      rows.push_back(form_row(values, object, key));
  }
  sort_by_group(rows);
  // The "facings" of an inline animation is a pair to today's server, but no key of the object.
  std::erase_if(rows,
                [](const FormRow& row) { return row.key == "facings" && row.line == nullptr; });
  return rows;
}

void sort_by_group(std::vector<FormRow>& rows) {
  std::multimap<std::pair<int, ptrdiff_t>, FormRow> placed;
  for (FormRow& row : rows) {
    const auto place = place_in_form(row.field);
    placed.emplace(place, std::move(row));
  }
  rows.clear();
  for (auto& [place, row] : placed) rows.push_back(std::move(row));
}

std::string_view what_it_is(const ObjectValues& object) {
  if (object.number("type") == 0 && object.flag("generator") && !object.flag("monster"))
    return "generator";
  if (object.number("type") == 0 && object.flag("monster")) return "monster";
  return type_of(object).name;
}

bool is_a_floor(const ObjectValues& object) { return object.flag("is_floor"); }

int64_t body_slots_like(const ObjectValues& object, int64_t value, int64_t count) {
  return has_body_slots(object, value) ? count : -count;
}

bool has_body_slots(const ObjectValues& object, int64_t value) {
  if (value != 0) return value > 0;
  return object.flag("monster") || object.flag("alive") || type_of(object).group == "Creatures";
}

int64_t editor_menus(const ObjectValues& object) {
  const std::string_view menus = object.pair("editable");
  return menus.empty() ? 1 : read_integer(menus);
}

}  // namespace arcsmith
