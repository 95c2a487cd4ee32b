#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace arcsmith {

// How many bits the game keeps of an integer.
struct Width {
  int bits = 32;
  bool is_signed = true;

  constexpr int64_t max() const {
    return static_cast<int64_t>(~uint64_t{0} >>
                                static_cast<unsigned>(64 - bits + (is_signed ? 1 : 0)));
  }
  constexpr int64_t min() const { return is_signed ? -max() - 1 : 0; }
  constexpr bool holds(int64_t value) const { return value >= min() && value <= max(); }
  // Two's complement, as the game's loader stores it.
  constexpr int64_t wrap(int64_t value) const {
    const auto spare = static_cast<unsigned>(64 - bits);
    const uint64_t shifted = static_cast<uint64_t>(value) << spare;
    return is_signed ? static_cast<int64_t>(shifted) >> spare
                     : static_cast<int64_t>(shifted >> spare);
  }
};

// Reads as the game does: as far as the text makes a number, and 0 if it does not start with one.
int64_t read_integer(std::string_view text);
double read_real(std::string_view text);

// For typed input: nothing unless the whole text is a number.
std::optional<int64_t> parse_integer(std::string_view text);
std::optional<double> parse_real(std::string_view text);

// The shortest text that reads back as the same number, in 32 bits if those hold it.
std::string format_real(double value);

}  // namespace arcsmith
