#include "edits/fields/field_control.hpp"

namespace arcsmith {

FieldControl control_of(const FormRow& row) {
  const Field& field = row.field;
  // A switch that holds any other number is shown as it is.
  if (field.kind == ValueKind::flag || (field.is_switch && (row.number == 0 || row.number == 1)))
    return FieldControl::on_or_off;
  if (field.group == "Resistances") return FieldControl::resistance;
  if (field.group == "Body") return FieldControl::body_slots;
  if (field.kind == ValueKind::integer || field.kind == ValueKind::real)
    return FieldControl::number;
  if (field.key == "attack_movement") return FieldControl::tactics;
  if (field.kind == ValueKind::choice) return FieldControl::choice;
  if (field.is_mask()) return FieldControl::mask;
  if (field.key == "anim") return FieldControl::inline_animation;
  if (field.kind == ValueKind::block) return FieldControl::paragraphs;
  // An object's smoothface holds two names.
  const bool is_name = field.kind == ValueKind::name || (field.names && field.key != "smoothface");
  return is_name ? FieldControl::name : FieldControl::text;
}

bool is_chosen_by_number(const Field& field) { return field.key != "map_layer"; }

}  // namespace arcsmith
