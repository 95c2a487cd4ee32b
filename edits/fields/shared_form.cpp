#include "edits/fields/shared_form.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "world/objects/load_object.hpp"

namespace arcsmith {
namespace {

void fold_into(FormRow& shared, const FormRow& other) {
  const bool by_text = shared.field.is_text() || shared.field.kind == ValueKind::real;
  if (by_text ? shared.text != other.text : shared.number != other.number) {
    shared.mixed = true;
    shared.mixed_bits |= shared.number ^ other.number;
  }
  if (shared.field.label != other.field.label) shared.field = *schema().describe(shared.key);
  if (shared.line == nullptr) shared.line = other.line;
  shared.usual = shared.usual && other.usual;
  shared.implied = shared.line == nullptr && (shared.implied || other.implied);
}

// Those that may differ between the objects: all else is at its default on each.
std::set<std::string> keys_in_use(Record object, const ObjectValues& values) {
  std::set<std::string> keys;
  for (const ObjectValues::Entry& entry : values.fields()) keys.emplace(entry.field->key);
  for (const auto& [key, value] : values.pairs()) keys.insert(key);
  for (const Line& line : object.object().lines) {
    if (line.field != nullptr) keys.emplace(line.field->key);
  }
  return keys;
}

}  // namespace

std::vector<FormRow> shared_rows(const Snapshot& tree, std::span<const Record> objects) {
  if (objects.empty()) return {};
  std::vector<FormRow> rows = form_rows(tree, objects.front());
  if (objects.size() == 1) return rows;
  std::vector<ObjectValues> values;
  std::set<std::string> keys;
  for (const Record object : objects)
    keys.merge(keys_in_use(object, values.emplace_back(load_object(tree, object))));
  for (const std::string& key : keys) {
    if (std::ranges::count(rows, key, &FormRow::key) == 0)
      rows.push_back(form_row(values.front(), objects.front(), key));
  }
  for (FormRow& row : rows) {
    const bool has_own_meaning = row.field.label != field_for_key({}, row.key).label;
    if (!row.usual && !has_own_meaning && !keys.contains(row.key)) continue;
    for (size_t index = 1; index < objects.size(); ++index)
      fold_into(row, form_row(values[index], objects[index], row.key));
    if (!row.mixed) continue;
    row.text.clear();
    const bool has_bits = row.field.is_mask() || row.key == "attack_movement";
    row.number = has_bits ? row.number & ~row.mixed_bits : 0;
  }
  sort_by_group(rows);
  return rows;
}

Result<Change> edit_each(std::span<const Record> objects, const std::string& what,
                         const std::function<Result<Change>(Record)>& edit) {
  if (objects.size() == 1) return edit(objects.front());
  Change all(fmt::format("{} of {} archetypes", what, objects.size()));
  for (const Record object : objects) {
    const Result<Change> one = edit(object);
    if (!one) return Error{fmt::format("for '{}', {}", object.object_name(), one.error().message)};
    for (const Change::Edit& each : one->edits()) all.edit(*each.file, each.splices);
  }
  return all;
}

Record overridden_by(const Snapshot& tree, Record archetype) {
  if (archetype.object().role > Role::part) return {};
  for (const Record other : tree.definitions(Kind::archetype, archetype.object_name())) {
    if (other.file->layer() < archetype.file->layer()) return other;
  }
  return {};
}

}  // namespace arcsmith
