#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "workspace/snapshot.hpp"
#include "world/objects/object_values.hpp"

// An object as an author thinks of it: each key with the label and meaning that it has on this
// object.
namespace arcsmith {

// The two halves of attack_movement.
inline constexpr int64_t kTacticsInFight = 0x0F;
inline constexpr int64_t kTacticsAtPeace = 0xF0;

struct FormRow {
  std::string key;
  Field field;
  const Line* line = nullptr;  // The object's own line, if it has one.
  // As the author wrote it. Without a line, the value that the object has anyway.
  std::string text;
  int64_t number = 0;        // For integers, choices, flags and masks.
  bool usual = false;        // For this type of object.
  bool implied = false;      // It has no line, but a value other than the default.
  bool of_artifact = false;  // Then it is a change to an item, and no value of its own.

  bool mixed = false;      // It is of several objects, whose values differ. Its text is then empty.
  int64_t mixed_bits = 0;  // Those in which their numbers differ. `number` has the others.

  bool is_shown() const { return line != nullptr || usual || implied; }
};

// The field with this object's label, help and table. Any other key is a text.
Field field_for_key(const ObjectValues& object, std::string_view key);

// The label and help of its inventory, on the types that do something with it. Else null.
const Field* inventory_meaning(const ObjectValues& object);

FormRow form_row(const Snapshot& tree, Record object, std::string_view key);
FormRow form_row(const ObjectValues& values, Record object, std::string_view key);
// A row for every known key and for each unknown one that the object has, grouped.
std::vector<FormRow> form_rows(const Snapshot& tree, Record object);

// Into the order of a form.
void sort_by_group(std::vector<FormRow>& rows);

// "monster", "generator", or the name of its type.
std::string_view what_it_is(const ObjectValues& object);
// Whether other things stand on the object.
bool is_a_floor(const ObjectValues& object);
// Whether a body_ value counts slots that the object has (positive) and not slots that it needs.
// Without a value, a creature has slots and anything else needs them.
bool has_body_slots(const ObjectValues& object, int64_t value);
// The value for that many slots, in the same sense as `value`.
int64_t body_slots_like(const ObjectValues& object, int64_t value, int64_t count);
// The bits of the 2005 editor's menus that it is in.
int64_t editor_menus(const ObjectValues& object);

}  // namespace arcsmith
