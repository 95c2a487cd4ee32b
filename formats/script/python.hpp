#pragma once

#include <string_view>
#include <vector>

#include "formats/syntax/reference.hpp"

namespace arcsmith {

// A call of the game's API whose first argument names something.
struct NamingCall {
  std::string_view function;
  Kind kind = Kind::archetype;
  std::string_view argument;               // As it is written.
  std::vector<std::string_view> literals;  // In the argument, without their quotes.
  bool is_computed = true;                 // Or else the argument is one whole literal.
  std::string_view step;                   // The number after a quest's code, if it sets that.
};

// All that can be known of a script without running it. The texts point into its bytes.
struct PythonScript {
  std::vector<std::string_view> literals;
  std::vector<NamingCall> calls;
  std::vector<std::string_view> imports;
};

PythonScript read_python(std::string_view bytes);
// Only those that are certain.
void add_python_references(std::string_view bytes, const Parsed& parsed, References& found);

}  // namespace arcsmith
