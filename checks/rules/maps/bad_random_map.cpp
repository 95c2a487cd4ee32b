#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <optional>
#include <vector>

#include "base/closest.hpp"
#include "base/text.hpp"
#include "checks/rules/rules.hpp"
#include "formats/random_map/random_map.hpp"

namespace arcsmith {
namespace {

void check_random_map_value(const Survey& survey, const File& file, const Line& line,
                            const RandomMapKey& key, Findings& findings) {
  using Takes = RandomMapKey::Takes;
  static const std::vector<std::string_view> layouts = {"onion", "maze",         "spiral", "rogue",
                                                        "snake", "squarespiral", "crawl"};
  const std::string_view value = file.text(line.value);
  const auto is_named = [&](std::string_view layout) {
    return value.find(layout) != std::string_view::npos;
  };
  if (trim(value).empty()) {
    findings.add(file, line.key, fmt::format("'{}' has no value", key.key));
  } else if (key.takes == Takes::integer || key.takes == Takes::real) {
    if (parse_real(trim(value))) return;
    findings.add(file, line.value, fmt::format("'{}' needs a number", key.key))
        .in_game("The number is read up to the first odd byte.");
  } else if (key.takes >= Takes::style && value != trim(value)) {
    findings
        .add(file, line.value,
             fmt::format("the blanks beside this '{}' become a part of it", key.key))
        .in_game("The server finds nothing of that name.")
        .safe_fix("Delete the blanks", {{line.value, std::string(trim(value))}});
  } else if (key.takes == Takes::archetype && survey.archetype(value) == nullptr) {
    findings.add(file, line.value, fmt::format("no archetype is named '{}'", value))
        .in_game("The last level has no exits.")
        .suggest(line.value, survey.closest(Kind::archetype, value));
  } else if (key.key == "layoutstyle" && std::ranges::none_of(layouts, is_named)) {
    findings.add(file, line.value, fmt::format("'{}' is no layout", value))
        .in_game("The server picks a layout at random.")
        .suggest(line.value, closest_word(value, layouts));
  }
}

void report_stray_parameter(const File& file, const Line& line, Findings& findings) {
  std::vector<std::string_view> keys;
  for (const RandomMapKey& known : random_map_keys()) keys.push_back(known.key);
  const std::string_view word = first_word(file.text(line.whole));
  const std::optional<std::string> meant = closest_word(word, keys);
  if (meant == word) {
    findings.add(file, file.span_of(word),
                 fmt::format("'{}' must start its line, and a space must follow it", word));
  } else {
    findings
        .add(file, file.span_of(word), fmt::format("'{}' is no parameter of a random map", word))
        .suggest(file.span_of(word), meant);
  }
}

void check_depth_of_dungeon(const File& file, const std::map<std::string_view, Span>& values,
                            Findings& findings) {
  const auto level = values.find("dungeon_level");
  const auto depth = values.find("dungeon_depth");
  if (level == values.end() || depth == values.end()) return;
  const int64_t first = read_integer(file.text(level->second));
  const int64_t last = read_integer(file.text(depth->second));
  if (last > 1 && last < first)
    findings
        .add(file, depth->second,
             fmt::format("the dungeon starts at level {}, and so is past its depth of {}", first,
                         last))
        .in_game("It has one level, as the depth is the number of the last.");
}

void check_bad_random_map(const Survey& survey, const Subject& object, Findings& findings) {
  if (!is_exit_type(object.type()) || !leads_to_random_map(object.text("slaying"))) return;
  const Setting* msg = object.find("msg");
  if (msg == nullptr) return;
  const File& file = object.file();
  std::map<std::string_view, Span> values;
  for (const Line& line : random_map_lines(file.bytes(), msg->value_span)) {
    const RandomMapKey* key = find_random_map_key(file.text(line.key));
    if (key == nullptr) {
      report_stray_parameter(file, line, findings);
      continue;
    }
    check_random_map_value(survey, file, line, *key, findings);
    if (values.contains(key->key) && file.text(values[key->key]) != file.text(line.value))
      findings.add(file, line.key, fmt::format("'{}' comes again with another value", key->key))
          .in_game("The last one wins.");
    values[key->key] = line.value;
  }
  check_depth_of_dungeon(file, values, findings);
}

}  // namespace

Rule bad_random_map_rule() {
  return {.name = "bad-random-map",
          .severity = Severity::warning,
          .fires_when =
              "The `msg` of an exit to a random map has an unknown key, a key twice, a number that "
              "is none, blanks beside a name, an unknown layout or archetype, or a `dungeon_depth` "
              "below its `dungeon_level`.",
          .in_game = "The server logs an error, and ignores the line.",
          .fix = "Deletes the blanks (safe). Uses the closest word (a guess).",
          .check_object = check_bad_random_map};
}

}  // namespace arcsmith
