#pragma once

#include <string_view>
#include <vector>

#include "survey.hpp"

namespace arcsmith {

// A value that the server reads as a number, in a file of any format.
struct NumberUse {
  enum class Is : uint8_t { integer, flag, real };
  const File* file = nullptr;
  std::string_view key;
  std::string_view word;  // The first of the value.
  std::string_view rest;  // What follows it.
  Is is = Is::integer;
  Width width;

  Span span() const { return LineReader(file->bytes()).span_of(word); }
  // Whether the word is a number of its kind. An integer may have a fraction.
  bool is_number() const;
};

// Leaves out the plain integers that fit, which are nearly all.
std::vector<NumberUse> unusual_numbers(const Survey& survey);

}  // namespace arcsmith
