#include <fmt/core.h>

#include "checks/core/number_uses.hpp"
#include "checks/rules/rules.hpp"

namespace arcsmith {
namespace {

void check_fraction_in_integer(const NumberUse& number, Findings& findings) {
  if (number.is == NumberUse::Is::real || !number.is_number()) return;
  if (number.word.find_first_of("123456789", number.word.find('.')) == std::string_view::npos)
    return;
  const std::string cut = std::to_string(read_integer(number.word));
  findings
      .add(*number.file, number.span(),
           fmt::format("'{}' takes a whole number; the server reads {} as {}", number.key,
                       number.word, cut))
      .safe_fix("Write " + cut, {{number.span(), cut}});
}

}  // namespace

Rule fraction_in_integer_rule() {
  return {.name = "fraction-in-integer",
          .severity = Severity::warning,
          .fires_when = "An integer or flag has a fraction that is not zero.",
          .in_game = "It is cut towards zero: `anim_speed 0.5` is 0.",
          .fix = "Writes the cut value (safe).",
          .check_number = check_fraction_in_integer};
}

}  // namespace arcsmith
