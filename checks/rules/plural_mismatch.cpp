#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "checks/rules/rules.hpp"

namespace arcsmith {
namespace {

// The first three letters of each word that tells something.
std::set<std::string> word_starts_of(std::string_view name) {
  std::string letters = to_lower(name);
  std::ranges::replace_if(
      letters, [](char c) { return c < 'a' || c > 'z'; }, ' ');
  std::set<std::string> starts;
  for (const std::string_view word : words_of(letters)) {
    if (word != "of" && word != "the") starts.emplace(word.substr(0, 3));
  }
  return starts;
}

void check_plural_mismatch(const Survey& /*survey*/, const Subject& object, Findings& findings) {
  if (!object.decides({"name_pl"})) return;
  const std::string_view plural = object.text("name_pl");
  const std::string_view name = plural.empty() ? "" : object.text("name");
  if (name.empty() || to_lower(name.front()) == to_lower(plural.front()) || !object.is_seen())
    return;
  const std::set<std::string> starts = word_starts_of(name);
  if (std::ranges::any_of(word_starts_of(plural),
                          [&](const std::string& start) { return starts.contains(start); }))
    return;
  findings
      .add(object.file(), object.span_of("name_pl"),
           fmt::format("'{}' does not look like the plural of '{}'", plural, name))
      .unsafe_fix(fmt::format("Use '{}s'", name), object.put("name_pl", fmt::format("{}s", name)));
}

}  // namespace

Rule plural_mismatch_rule() {
  return {
      .name = "plural-mismatch",
      .severity = Severity::warning,
      .fires_when = "`name` and `name_pl` start with different letters and have no word in common.",
      .in_game = "A stack of desks is called bags.",
      .fix = "Writes the name plus `s` (a guess).",
      .check_object = check_plural_mismatch};
}

}  // namespace arcsmith
