#include "report/records/artifact_report.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "report/records/item_words.hpp"
#include "report/records/value_words.hpp"
#include "world/objects/artifacts.hpp"
#include "world/objects/glance.hpp"
#include "world/objects/load_object.hpp"

namespace arcsmith {

namespace {

Table::Cell item_value_cell(const ObjectValues& item, const Field& field) {
  if (const bool is_pair = field.storage == Storage::pair; is_pair || field.is_text()) {
    const std::string_view text = is_pair ? item.pair(field.key) : item.text(field.key);
    return {text.empty() ? "none" : std::string(text), text};
  }
  const int64_t number = item.number(field);
  if (field.is_mask()) return {mask_in_words(*field.table, number), number};
  if (field.kind == ValueKind::flag) return {number != 0 ? "yes" : "no", number};
  return number;
}

bool differs_in_field(const ObjectValues& before, const ObjectValues& after, const Field& field) {
  if (field.storage == Storage::pair) return before.pair(field.key) != after.pair(field.key);
  const ObjectValues::Value* old = before.find(field);
  const ObjectValues::Value* now = after.find(field);
  return old != nullptr && now != nullptr ? *old != *now : old != now;
}

ArtifactOutcome outcome_of(std::string_view item, const ObjectValues& before,
                           const ObjectValues& after) {
  ArtifactOutcome outcome{item};
  for (const Field& field : schema().fields()) {
    if (!differs_in_field(before, after, field) || field.key == "artifact" ||
        field.key == "title" || field.key == "msg")
      continue;
    outcome.differences.push_back({field.key, std::string(field_for_key(before, field.key).label),
                                   item_value_cell(before, field), item_value_cell(after, field)});
    if (field.group == "Resistances")
      outcome.differences.back().label = capitalised(bonus_name(field.key));
  }
  std::vector<std::string> parts;
  parts.reserve(outcome.differences.size());
  for (const ArtifactOutcome::Difference& each : outcome.differences)
    parts.push_back(fmt::format("{} {} → {}", each.label, each.before.shown, each.after.shown));
  outcome.words = parts.empty() ? "Only its name changes." : join(parts, "; ");
  return outcome;
}

}  // namespace

std::vector<ArtifactOutcome> artifact_outcomes(const Snapshot& tree, Record artifact) {
  const ObjectValues values = load_without_inventory(tree, artifact);
  std::vector<ArtifactOutcome> outcomes;
  if (!values.has("type")) return outcomes;
  for (const auto& [name, record] : tree.archetypes_of_type(values.number("type"))) {
    if (record.object().role != Role::head ||
        !artifact_allows(artifact, name, Glance(tree, record).shown_name()))
      continue;
    const ObjectValues before = load_without_inventory(tree, record);
    ObjectValues after = before;
    apply_artifact(artifact.object_name(), values, after);
    outcomes.push_back(outcome_of(name, before, after));
  }
  std::ranges::sort(outcomes, {}, &ArtifactOutcome::item);
  return outcomes;
}

Table artifact_outcomes_table(const std::vector<ArtifactOutcome>& outcomes) {
  Table table({{"archetype", "Item"}, {"key", "Field"}, {"before", "Before"}, {"after", "After"}});
  for (const ArtifactOutcome& outcome : outcomes) {
    for (const ArtifactOutcome::Difference& each : outcome.differences) {
      const bool is_first = &each == outcome.differences.data();
      table.add({{is_first ? std::string(outcome.item) : "", outcome.item},
                 {each.label, each.key},
                 each.before,
                 each.after});
    }
  }
  return table;
}

}  // namespace arcsmith
