#pragma once

#include <string_view>
#include <vector>

#include "checks/core/list_entry.hpp"
#include "checks/core/subject.hpp"

namespace arcsmith {

// A value that the server reads as a number, in a file of any format.
struct NumberUse {
  enum class Is : uint8_t { integer, flag, real };
  const File* file = nullptr;
  std::string_view key;
  std::string_view word;  // The first word of the value.
  std::string_view rest;  // What follows it.
  Is is = Is::integer;
  Width width;

  Span span() const { return file->span_of(word); }
  // Whether the word is a number of its kind. An integer may have a fraction.
  bool is_number() const;
};

// Gathers numbers, but for the plain integers that fit, which are nearly all.
class UnusualNumbers {
 public:
  void read(const Subject& object);
  void read(const ListEntry& entry);
  // Reads the numbers of the file's faces and animations.
  void read(const File& file);

  const std::vector<NumberUse>& all() const { return found_; }

 private:
  using Is = NumberUse::Is;

  void add(const File& file, std::string_view key, std::string_view value, Is is, Width width);
  void add(const File& file, const Line& line, Is is, Width width);

  std::vector<NumberUse> found_;
};

}  // namespace arcsmith
