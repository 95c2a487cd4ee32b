#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "checks/core/number_uses.hpp"
#include "checks/rules/rules.hpp"
#include "formats/splices/arc_edit.hpp"

namespace arcsmith {
namespace {

// A trap's `dam 999999` is as deadly when it is read as 16959, and no Charisma is felt above 30.
bool is_ample_all_the_same(const NumberUse& number, int64_t value) {
  return number.file->format() == Format::map && value > 0 &&
         number.width.wrap(value) > number.width.max() / 2 &&
         (equal_ignoring_case(number.key, "dam") || equal_ignoring_case(number.key, "cha"));
}

void check_integer_range(const NumberUse& number, Findings& findings) {
  if (number.is != NumberUse::Is::integer || !number.is_number()) return;
  const int64_t value = read_integer(number.word);
  // Beyond 64 bits, read_integer gives the nearest that has 64.
  const bool is_exact =
      value == 0 || parse_integer(number.word.substr(0, number.word.find('.'))).has_value();
  // This is the usual way to write 255.
  if (value == -1 && equal_ignoring_case(number.key, "anim_speed")) return;
  const Width width = number.width;
  if (is_exact && width.holds(value)) return;
  const std::string nearest = std::to_string(std::clamp(value, width.min(), width.max()));
  Finding& finding =
      findings
          .add(*number.file, number.span(),
               fmt::format("'{}' must be from {} to {}; the server reads {} as {}", number.key,
                           width.min(), width.max(), number.word, width.wrap(value)))
          .unsafe_fix("Write " + nearest, {{number.span(), nearest}});
  if (is_ample_all_the_same(number, value))
    finding.as(Severity::hint).in_game("It wraps, but is still so large that play is the same.");
}

size_t size_without_empty_lines(std::string_view text) {
  size_t size = 0;
  for (const std::string_view line : words_of(text, "\r\n")) size += line.size() + 1;
  return size;
}

void check_length_of_texts(const Survey& /*survey*/, const Subject& object, Findings& findings) {
  for (const Setting& setting : object.settings()) {
    if (setting.value.size() <= kMaxTextBytes || setting.is("anim")) continue;
    const size_t size = size_without_empty_lines(setting.value);
    if (size <= kMaxTextBytes) continue;
    findings
        .add(object.file(), setting.key_span(),
             fmt::format("'{}' has {} bytes; the server keeps at most {}", setting.key, size,
                         kMaxTextBytes))
        .in_game("The text is cut short, or overruns the server's memory.");
  }
}

}  // namespace

Rule value_overflow_rule() {
  return {.name = "value-overflow",
          .severity = Severity::error,
          .fires_when =
              "An integer does not fit its field, or a text is over 4095 bytes. `anim_speed -1`, "
              "the usual way to write 255, is exempt. In a map, a `dam` or `Cha` that wraps to "
              "more than half of its range is a hint.",
          .in_game = "It wraps: `maxhp 40000` is -25536, `wc -130` is 126, `chance 300` is 44.",
          .fix = "Writes the nearest value that fits (a guess).",
          .check_object = check_length_of_texts,
          .check_number = check_integer_range};
}

}  // namespace arcsmith
