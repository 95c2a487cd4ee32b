#include <array>

#include "base/text.hpp"
#include "checks/rules/rules.hpp"

namespace arcsmith {
namespace {

// What word processors put in, as UTF-8.
constexpr std::array<std::pair<std::string_view, std::string_view>, 8> kPlainSpellings = {{
    {"\u2018", "'"},
    {"\u2019", "'"},
    {"\u201C", "\""},
    {"\u201D", "\""},
    {"\u2013", "-"},
    {"\u2014", "-"},
    {"\u2026", "..."},
    {"\u00A0", " "},
}};

void complete_non_ascii(Finding& finding) {
  std::string plain(finding.file().text(finding.span()));
  for (const auto& [fancy, simple] : kPlainSpellings) plain = replace_all(plain, fancy, simple);
  finding.unsafe_fix("Use plain quotes and dashes", {{finding.span(), plain}});
}

}  // namespace

Rule non_ascii_rule() {
  return {.name = "non-ascii",
          .severity = Severity::warning,
          .fires_when =
              "A line of an `.arc`, an artifacts file or an object in a map, other than a comment, "
              "holds a byte above 127.",
          .in_game = "The line may be lost: a curly quote drops its line out of a `msg`.",
          .fix = "Uses plain quotes and dashes (a guess).",
          .complete = complete_non_ascii};
}

}  // namespace arcsmith
