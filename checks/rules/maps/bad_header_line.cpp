#include <fmt/core.h>

#include <string>
#include <vector>

#include "base/closest.hpp"
#include "base/text.hpp"
#include "checks/rules/rules.hpp"
#include "formats/arc/arc_line.hpp"

namespace arcsmith {
namespace {

void report_unknown_header_key(const File& file, const Line& line, Findings& findings) {
  const std::string_view key = file.text(line.key);
  if (key.starts_with('#')) {
    findings.add(file, line.key, "a map's header takes no comments").as(Severity::warning);
    return;
  }
  if (const size_t tab = key.find('\t');
      tab != std::string_view::npos && find_map_header_key(key.substr(0, tab)) != nullptr) {
    const Span span = file.span_of(key.substr(tab, 1));
    findings
        .add(file, span,
             fmt::format("a tab follows '{}', where the server needs a space", key.substr(0, tab)))
        .safe_fix("Write a space", {{span, " "}});
    return;
  }
  std::vector<std::string_view> keys;
  for (const MapHeaderKey& known : map_header_keys()) keys.push_back(known.key);
  // No guess for "tile_path_", as all four edges are equally close.
  findings.add(file, line.key, fmt::format("'{}' is no key of a map's header", key))
      .suggest(line.key, key.starts_with("tile_path_") ? std::nullopt : closest_word(key, keys));
}

void check_header_number(const File& file, const Line& line, const MapHeaderKey& key,
                         Findings& findings) {
  const std::string_view value = trim(file.text(line.value));
  const bool is_real = key.takes == MapHeaderKey::Takes::real;
  const int64_t number = read_integer(value);
  if (!parse_real(value)) {
    Finding& finding =
        findings.add(file, line.value,
                     fmt::format("'{}' is not a number; the server reads '{} {}'", value, key.key,
                                 is_real ? format_real(read_real(value)) : std::to_string(number)));
    finding.in_game("The number is read up to the first odd byte.");
    if (parse_real(first_word(value))) finding.as(Severity::hint);
    if (const std::string pointed = replace_all(value, ",", "."); is_real && parse_real(pointed))
      finding.unsafe_fix("Write " + pointed, {{line.value, pointed}});
  } else if (!is_real && !key.width.holds(number)) {
    findings
        .add(file, line.value,
             fmt::format("'{}' must be from {} to {}; the server reads {} as {}", key.key,
                         key.width.min(), key.width.max(), value, key.width.wrap(number)))
        .in_game("The number wraps.");
  } else if (key.key == "darkness" && number > kDarkest) {
    findings.add(file, line.value, fmt::format("'darkness' goes from 0 to {}", kDarkest))
        .as(Severity::hint)
        .in_game("The map is as dark as it can be.");
  }
}

void check_known_header_line(const File& file, const Line& line, const MapHeaderKey& key,
                             Findings& findings) {
  using Takes = MapHeaderKey::Takes;
  const std::string_view value = file.text(line.value);
  if (key.takes == Takes::lines) {
    if (value.find("\nend\narch ") == std::string_view::npos) return;
    findings
        .add(file, line.key,
             fmt::format("'{}' has no '{}' before the header ends", key.key,
                         closing_word_of(key.key)))
        .in_game("The objects after it become a part of the text, or the map is refused.");
  } else if (value.empty()) {
    findings.add(file, line.key, fmt::format("'{}' has no value", key.key))
        .as(Severity::warning)
        .safe_fix("Delete the line", {{line.whole, ""}});
  } else if (value != file.map_header().text(file.bytes(), key.key)) {
    findings.add(file, line.key, fmt::format("a later '{}' replaces this one", key.key))
        .as(Severity::warning)
        .in_game("The last one wins.")
        .safe_fix("Delete the line", {{line.whole, ""}});
  } else if (key.takes == Takes::integer || key.takes == Takes::flag || key.takes == Takes::real) {
    check_header_number(file, line, key, findings);
  } else if ((key.takes == Takes::region || key.takes == Takes::map) && value != trim(value)) {
    findings
        .add(file, line.value,
             fmt::format("the blanks after this '{}' become a part of it", key.key))
        .in_game("The server finds nothing of that name.")
        .safe_fix("Delete the blanks", {{line.value, std::string(trim(value))}});
  }
}

void check_bad_header_line(const Survey& /*survey*/, const SurveyedMap& map, Findings& findings) {
  const File& file = map.file();
  if (has_misread_line(file, {0, 3})) return;
  for (const Line& line : file.map_header().lines) {
    if (const MapHeaderKey* key = find_map_header_key(file.text(line.key))) {
      check_known_header_line(file, line, *key, findings);
    } else if (file.map_header().is_closed) {
      report_unknown_header_key(file, line, findings);
    }
  }
}

}  // namespace

Rule bad_header_line_rule() {
  return {.name = "bad-header-line",
          .severity = Severity::error,
          .fires_when =
              "A line of a map's header has an unknown key, a number that is none or does not fit, "
              "or blanks after a region or a path, or a `msg` there is not closed. A comment, a "
              "key without a value and a key that comes again with another value are warnings, and "
              "text after a number is a hint.",
          .in_game = "The server logs an error, and ignores the line.",
          .fix =
              "Mends white space and deletes lines without effect (safe). Uses the closest key, or "
              "a point for a comma (a guess).",
          .check_map = check_bad_header_line};
}

}  // namespace arcsmith
