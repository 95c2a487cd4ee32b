#include "report/records/value_words.hpp"

#include <fmt/core.h>

#include <cmath>

#include "base/text.hpp"
#include "report/records/item_words.hpp"
#include "report/words/figures.hpp"
#include "world/objects/masks.hpp"
#include "world/pictures/appearance.hpp"

namespace arcsmith {
namespace {

std::string resistance_in_words(int64_t percent) {
  if (percent >= 100) return "immune";
  if (percent == 0) return "";
  return fmt::format("{}% {} harm", std::abs(percent), percent > 0 ? "less" : "more");
}

std::string unit_of(const FormRow& row) {
  if (row.number == 0) return "";
  if (row.field.unit == "g") {
    return fmt::format("{:g} kg", static_cast<double>(row.number) / 1000);
  }
  if (row.key == "anim_speed") {
    return fmt::format("{:g} s a frame", static_cast<double>(row.number) * kSecondsPerTick);
  }
  return "";
}

// "has 2" or "needs 2".
std::string body_slots_in_words(int64_t slots) {
  return slots == 0 ? "none" : fmt::format("{} {}", slots > 0 ? "has" : "needs", std::abs(slots));
}

}  // namespace

std::string spoken(std::string_view word) { return replace_all(word, "_", " "); }

std::string mask_in_words(const WordTable& table, int64_t mask) {
  if (table.name == "movement" && mask == kMoveAll) return "all";
  std::vector<std::string> words;
  for (const WordTable::Word& bit : table.words) {
    if ((mask & bit.value) == 0) continue;
    words.push_back(spoken(bit.word));
    mask &= ~bit.value;
  }
  if (mask != 0) words.push_back(fmt::format("unknown bits {}", mask));
  return words.empty() ? "none" : join(words, ", ");
}

std::string choice_in_words(const WordTable& table, int64_t number) {
  if (const WordTable::Word* word = table.find(number)) return spoken(word->word);
  if (number == 0) return table.name == "attack_movement" ? "ordinary" : "none";
  if (table.name == "attack_movement") {
    const WordTable::Word* fights = table.find(number & kTacticsInFight);
    const WordTable::Word* wanders = table.find(number & ~kTacticsInFight);
    return fights && wanders ? fmt::format("{}; {}", fights->word, wanders->word) : "";
  }
  return std::string(group_of_choice(table, number));
}

std::string_view group_of_choice(const WordTable& table, int64_t number) {
  if (const ObjectType* type = table.name == "types" ? schema().type(number) : nullptr)
    return type->group;
  std::string_view group;
  if (table.name != "client_type") return group;
  for (const WordTable::Word& start : schema().table("client_groups").words) {
    if (start.value <= number) group = start.word;
  }
  return group;
}

std::string value_in_words(const FormRow& row) {
  const Field& field = row.field;
  const bool is_misread = field.kind == ValueKind::integer && row.line != nullptr &&
                          parse_integer(row.text) != row.number;
  if (is_misread) return fmt::format("the server reads {}", with_thousands(row.number));
  if (std::optional<std::string> effect = artifact_effect_text(row)) return *effect;
  if (field.kind == ValueKind::flag) return row.number != 0 ? "yes" : "no";
  if (field.kind == ValueKind::choice) return choice_in_words(*field.table, row.number);
  if (field.kind == ValueKind::bits && is_spelled_in_words(row.text)) {
    return mask_in_words(*field.table, row.number) + " (today's server reads words here as 0)";
  }
  if (field.is_mask()) return mask_in_words(*field.table, row.number);
  if (field.kind != ValueKind::integer) return "";
  if (field.group == "Body") return body_slots_in_words(row.number);
  return field.group == "Resistances" ? resistance_in_words(row.number) : unit_of(row);
}

std::string unit_and_meaning(const FormRow& row) {
  const std::string unit(row.field.unit);
  std::string meaning = row.mixed ? "" : value_in_words(row);
  if (!meaning.empty() && artifact_effect_text(row)) return meaning;
  return unit.empty() || meaning.empty() ? unit + meaning : fmt::format("{} ({})", unit, meaning);
}

std::string label_of(const FormRow& row) {
  return row.field.label.empty() ? row.key : std::string(row.field.label);
}

std::string what_a_field_takes(const Field& field) {
  const std::string unit = field.unit.empty() ? "" : fmt::format(" ({})", field.unit);
  if (field.kind == ValueKind::flag || field.is_switch) return "1 for on, 0 for off";
  if (field.kind == ValueKind::real) return "A number such as 0.25" + unit;
  if (field.kind == ValueKind::block) return "Lines of text";
  if (field.is_mask()) return "The sum of any of the values below";
  if (field.names_skill) return "The name that players see of a skill";
  if (field.names) {
    return fmt::format("The name of any {}{}", kind_name(*field.names),
                       field.kind == ValueKind::text ? ", or other text" : "");
  }
  if (field.is_text()) return "One line of text";
  return fmt::format("A whole number from {} to {}{}", with_thousands(field.width.min()),
                     with_thousands(field.width.max()), unit);
}

}  // namespace arcsmith
