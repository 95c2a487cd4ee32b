#pragma once

#include <cstdint>

#include "world/fields/form.hpp"

namespace arcsmith {

// How a value is to be read, which its kind alone does not tell.
enum class FieldControl : uint8_t {
  on_or_off,
  resistance,  // A percentage around zero.
  body_slots,  // Its sign says whether the slots are had or needed.
  number,
  tactics,  // Two choices in one number.
  choice,
  mask,
  inline_animation,
  paragraphs,
  name,
  text,
};

FieldControl control_of(const FormRow& row);

// Whether authors know a choice by its number as well as by its word.
bool is_chosen_by_number(const Field& field);

}  // namespace arcsmith
