#include "report/words/figures.hpp"

#include <fmt/core.h>

namespace arcsmith {

std::string with_thousands(int64_t number) {
  std::string digits = std::to_string(number);
  const size_t first_digit = number < 0 ? 1 : 0;
  for (size_t end = digits.size(); end > first_digit + 3; end -= 3) digits.insert(end - 3, ",");
  return digits;
}

std::string counted(int64_t count, std::string_view noun, std::string_view plural) {
  if (count == 1) return fmt::format("1 {}", noun);
  if (plural.empty()) return fmt::format("{} {}s", with_thousands(count), noun);
  return fmt::format("{} {}", with_thousands(count), plural);
}

std::string with_sign(int64_t number) { return (number > 0 ? "+" : "") + with_thousands(number); }

}  // namespace arcsmith
