#pragma once

#include <string>
#include <string_view>

#include "world/fields/form.hpp"

namespace arcsmith {

// "fly low" for "fly_low".
std::string spoken(std::string_view word);

// "fire, cold", with bits that have no name as a number.
std::string mask_in_words(const WordTable& table, int64_t mask);
// Empty if the number has no name.
std::string choice_in_words(const WordTable& table, int64_t number);
// The heading that the value is under in a long list; empty in a short one.
std::string_view group_of_choice(const WordTable& table, int64_t number);

// What the row's value means, or nothing where the value says it all.
std::string value_in_words(const FormRow& row);

// What follows a number: "g (1.5 kg)".
std::string unit_and_meaning(const FormRow& row);

// "A whole number from 0 to 255 (ticks)". That of a mask expects its values to follow.
std::string what_a_field_takes(const Field& field);
// A key that the server does not know is its own label.
std::string label_of(const FormRow& row);

}  // namespace arcsmith
