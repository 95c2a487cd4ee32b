#include <fmt/core.h>

#include "base/text.hpp"
#include "checks/core/key_slips.hpp"
#include "checks/rules/rules.hpp"

namespace arcsmith {
namespace {

void suggest_key(Finding& finding, std::string_view key, std::string_view value,
                 const KeySlip& slip) {
  const LineReader reader(finding.file().bytes());
  Span span = reader.span_of(key);
  if (slip.takes_first_word) span.end = reader.span_of(first_word(value)).end;
  finding.suggest(span, slip.meant);
  // A pair may have a tab before its value, but a known key needs a space.
  if (slip.meant && std::string_view(finding.file().bytes()).substr(span.end).starts_with('\t')) {
    finding.unsafe_fix(finding.diagnostic().fix->change.label(),
                       {{{span.begin, span.end + 1}, *slip.meant + " "}});
  }
}

void check_misspelt_key(const Survey& /*survey*/, const Subject& object, Findings& findings) {
  for (const Setting& setting : object.settings()) {
    if (setting.field != nullptr || setting.misread) continue;
    const std::optional<KeySlip> slip = key_slip(setting.key, setting.value);
    if (!slip) continue;
    Finding& finding =
        findings.add(object.file(), setting.key_span(),
                     fmt::format("the server does not know the key '{}'", setting.key));
    suggest_key(finding, setting.key, setting.value, *slip);
  }
}

// The parser reports unknown body slots, as the server drops those lines.
void complete_misspelt_key(Finding& finding) {
  finding.in_game("The line is dropped, with a logged error.");
  const std::string_view key = first_word(finding.file().text(finding.span()));
  if (const std::optional<KeySlip> slip = key_slip(key, "")) suggest_key(finding, key, "", *slip);
}

}  // namespace

Rule misspelt_key_rule() {
  return {.name = "misspelt-key",
          .severity = Severity::warning,
          .fires_when =
              "An object has an unknown key that is close to a known one, has a space for its `_` "
              "(`body arm -1`), or starts with `resist_` or `body_`.",
          .in_game = "It is stored as a key/value pair that nothing reads.",
          .fix = "Uses the known key (a guess).",
          .check_object = check_misspelt_key,
          .complete = complete_misspelt_key};
}

}  // namespace arcsmith
