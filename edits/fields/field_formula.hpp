#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "workspace/snapshot.hpp"
#include "world/objects/object_values.hpp"

// Formulas over the numbers of one object, such as "level * maxhp * 2".
namespace arcsmith {

// Whether `typed` works on the number that is there.
bool is_arithmetic(std::string_view typed);

// The formula that is meant by what was typed into the number `key`: "*level" in hp gives
// "hp * level". Nothing for a plain value, and for a calculation with one plain number.
std::optional<std::string> formula_in(std::string_view key, std::string_view typed);

// An error is a mistake in the formula. Where these values give no result, as when one that it
// divides by is 0, the number is a NaN.
Result<long double> formula_result(std::string_view formula, Record object,
                                   const ObjectValues& values);

// "exp = level * 2" or "hp, maxhp *= 1.2", as what to type into those keys.
struct Assignment {
  std::vector<std::string> keys;
  std::string typed;
};
bool is_assignment(std::string_view text);
Result<Assignment> parse_assignment(std::string_view text);

}  // namespace arcsmith
