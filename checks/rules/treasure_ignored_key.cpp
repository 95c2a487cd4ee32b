#include <fmt/core.h>

#include <algorithm>

#include "checks/rules/rules.hpp"

namespace arcsmith {
namespace {

// Each gives the reason why the key has no effect, or nothing if it has one.
std::string_view why_ignored_on_list(const ListEntry& entry, std::string_view key) {
  if (key == "artifact" || key == "nrof_rolls" || key.starts_with("change_"))
    return "on a 'list' entry";
  const bool draws_again = entry.is_weighted() && entry.number("magic") != 0;
  return key == "nrof" && entry.number(key) > 1 && !draws_again
             ? "on a 'list' entry, which is rolled once"
             : "";
}

std::string_view why_ignored_on_item(const Survey& survey, const ListEntry& entry,
                                     std::string_view key) {
  if (key.starts_with("list_magic_")) return "on an 'arch' entry";
  if (key == "nrof_rolls" && entry.number("nrof") == 0) return "without 'nrof'";
  if (key.starts_with("change_") && entry.find("artifact")) return "beside 'artifact'";
  const Subject* item = key == "nrof" ? survey.archetype(entry.text("arch")) : nullptr;
  return item != nullptr && item->number("nrof") > 1 ? "where the archetype has its own" : "";
}

std::string_view why_ignored(const Survey& survey, const ListEntry& entry, std::string_view key) {
  if (key == "chance") {
    const int64_t chance = read_integer(entry.text(key));
    return chance > 100 && chance <= 255 && !entry.is_weighted()
               ? "above 100, except as a weight in a treasureone"
               : "";
  }
  if (entry.find("list")) return why_ignored_on_list(entry, key);
  return entry.find("arch") ? why_ignored_on_item(survey, entry, key) : "";
}

// At a negative difficulty even an entry without `magic` is shut, and its `nrof` draws again.
bool can_go_below_zero(const Snapshot& tree) {
  const auto lowers = [](const ListEntry& entry) {
    return entry.number("list_magic_adjustment") < 0;
  };
  return std::ranges::any_of(tree.files(), [&](const FilePtr& file) {
    return file->format() == Format::treasures &&
           file->bytes().find("list_magic_adjustment") != std::string::npos &&
           std::ranges::any_of(list_entries_of(*file), lowers);
  });
}

void check_treasure_ignored_key(const Survey& survey, const ListEntry& entry, Findings& findings) {
  const File& file = entry.file();
  // A key may only seem idle because the one that it goes with is mistyped.
  if (has_misread_line(file, entry.body)) return;
  for (const Line& line : entry.lines) {
    const std::string_view key = file.text(line.key);
    const std::string_view why = entry.find(key) == &line ? why_ignored(survey, entry, key) : "";
    if (why.empty()) continue;
    // An earlier line with the key would come into effect, so it goes too.
    Splices deletions;
    for (const Line& each : entry.lines) {
      if (file.text(each.key) == key) deletions.push_back({each.whole, ""});
    }
    findings.add(file, key_and_value(line), fmt::format("'{}' has no effect {}", key, why))
        .offer({Change("Delete the line").edit(file, std::move(deletions)),
                key != "nrof" || !entry.is_weighted() || !can_go_below_zero(survey.tree())});
  }
}

}  // namespace

Rule treasure_ignored_key_rule() {
  return {.name = "treasure-ignored-key",
          .severity = Severity::warning,
          .fires_when =
              "A `list` entry has `artifact`, `change_*`, `nrof_rolls` or an `nrof` above 1. An "
              "`arch` entry has `list_magic_*`, `nrof_rolls` without `nrof`, `change_*` beside "
              "`artifact`, or `nrof` although its archetype's own is above 1. A `chance` is above "
              "100 and is no weight.",
          .in_game = "It has no effect: `nrof 10` on a list rolls it once.",
          .fix =
              "Deletes the line (safe, but for the `nrof` in a `treasureone` where some list can "
              "lower the difficulty below 0).",
          .check_entry = check_treasure_ignored_key};
}

}  // namespace arcsmith
