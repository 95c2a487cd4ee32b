#include <fmt/core.h>

#include "base/text.hpp"
#include "checks/core/number_uses.hpp"
#include "checks/rules/rules.hpp"
#include "formats/trs/trs.hpp"

namespace arcsmith {
namespace {

void report_ignored_rest(Findings& findings, const File& file, std::string_view key,
                         std::string_view word, std::string_view rest) {
  findings
      .add(file, file.span_of(rest),
           fmt::format("the server reads '{} {}' and ignores the rest", key, word))
      .as(Severity::warning);
}

void check_number_spelling(const NumberUse& number, Findings& findings) {
  if (!number.is_number()) {
    const std::string read = number.is == NumberUse::Is::real
                                 ? format_real(read_real(number.word))
                                 : std::to_string(read_integer(number.word));
    const bool has_comma =
        number.is == NumberUse::Is::real && number.word.find(',') != std::string_view::npos;
    findings.add(
        *number.file, number.span(),
        fmt::format("'{}' is not a number; the server reads '{} {}'{}", number.word, number.key,
                    read, has_comma ? " (write a point, not a decimal comma)" : ""));
  } else if (!number.rest.empty()) {
    report_ignored_rest(findings, *number.file, number.key, number.word, number.rest);
  }
}

void check_presence_of_value(const File& file, const Setting& setting, Findings& findings) {
  if (!setting.is_known() || setting.misread) return;
  const Field& field = *setting.field;
  const bool stands_alone =
      field.kind == ValueKind::block || field.key == "end" || field.key == "more";
  if (stands_alone && setting.line->field == nullptr) {
    findings.add(file, setting.span(),
                 fmt::format("the server recognises '{}' only alone on its line", setting.key));
  } else if (!stands_alone && setting.value.empty()) {
    findings.add(file, setting.key_span(), fmt::format("'{}' has no value", setting.key))
        .as(Severity::warning);
  }
}

void check_single_word(const File& file, const Line& line, Findings& findings) {
  const std::string_view rest = trim(file.text({line.value.end, line.whole.end}));
  if (!rest.empty())
    report_ignored_rest(findings, file, file.text(line.key), file.text(line.value), rest);
}

void check_presence_of_values(const Survey& /*survey*/, const Subject& object, Findings& findings) {
  for (const Setting& setting : object.settings())
    check_presence_of_value(object.file(), setting, findings);
}

void check_single_words(const Survey& /*survey*/, const ListEntry& entry, Findings& findings) {
  const TreasureList& list = entry.list.list();
  if (entry.opening.contains(list.name.begin))
    check_single_word(entry.file(), {entry.opening, list.keyword, list.name}, findings);
  for (const Line& line : entry.lines) {
    if (find_entry_key(entry.file().text(line.key))->takes == EntryKey::Takes::word)
      check_single_word(entry.file(), line, findings);
  }
}

}  // namespace

Rule bad_value_rule() {
  return {.name = "bad-value",
          .severity = Severity::error,
          .fires_when =
              "A number or flag is not a number (`4o00`, `yes`, `6-7`). It is a warning if more "
              "text follows a number or a name in a list, or if a known key has no value.",
          .in_game =
              "The value is read up to the first odd byte: `4o00` is 4, `yes` is 0, and "
              "`change_name pale bead` is `pale`.",
          .check_object = check_presence_of_values,
          .check_entry = check_single_words,
          .check_number = check_number_spelling};
}

}  // namespace arcsmith
