#include "checks/rules/rules.hpp"

namespace arcsmith {
namespace {

void check_unreachable_treasure(const Survey& /*survey*/, const ListEntry& entry,
                                Findings& findings) {
  // What only comes out as 0, such as 256 or 0.5, has a rule of its own.
  if (parse_integer(entry.text("chance")) == 0) {
    findings.add(entry.file(), key_and_value(*entry.find("chance")),
                 "with a chance of 0, this entry is never taken");
  }
  if (entry.is_weighted() || entry.number("chance") < 100) return;
  for (const Span word : entry.branches) {
    if (entry.file().text(word) == "no")
      findings.add(entry.file(), word, "the entry never misses, so its 'no' branch never runs");
  }
}

}  // namespace

Rule unreachable_treasure_rule() {
  return {.name = "unreachable-treasure",
          .severity = Severity::warning,
          .fires_when =
              "An entry has `chance 0`, or has a `no` branch although its chance is 100 or more.",
          .in_game = "That loot never drops.",
          .check_entry = check_unreachable_treasure};
}

}  // namespace arcsmith
