#include <fmt/core.h>

#include "base/text.hpp"
#include "edits/migrate/conversions.hpp"
#include "world/objects/archetypes.hpp"

namespace arcsmith {
namespace {

struct OldResistance {
  std::string key;
  int64_t value = 0;
};

// What the line sets, or nothing if its value is no number or has a bit that is no attack type.
std::optional<std::vector<OldResistance>> resistances_on(const File& file, const Line& line) {
  const std::string key = to_lower(file.text(line.key));
  const std::optional<int64_t> number = parse_integer(file.text(line.value));
  if (!number || (key == "armour" && !schema().field("resist_physical").width.holds(*number)))
    return std::nullopt;
  if (key == "armour") return std::vector<OldResistance>{{"resist_physical", *number}};
  const int64_t percent = key == "immune" ? 100 : 30;
  std::vector<OldResistance> all;
  int64_t bits = *number;
  for (const WordTable::Word& attack : schema().table("attack_types").words) {
    if ((bits & attack.value) == 0) continue;
    all.push_back({fmt::format("resist_{}", attack.word), key == "vulnerable" ? -100 : percent});
    bits &= ~attack.value;
  }
  return bits == 0 ? std::optional(all) : std::nullopt;
}

void convert_resistances_of(ConversionRun& run, Record object,
                            const std::vector<const Line*>& old_lines) {
  const File& file = *object.file;
  std::map<std::string, const Line*, std::less<>> last_to_set;
  for (const Line* line : old_lines) {
    const auto resistances = resistances_on(file, *line);
    if (!resistances) {
      return run.leave_to_person(
          file, line->whole,
          fmt::format("'{}' is not a value that '{}' could have; write the resist_ keys by hand",
                      file.text(line->value), file.text(line->key)));
    }
    for (const OldResistance& each : *resistances) last_to_set[each.key] = line;
  }
  // Today's server obeys a resist_ line, wherever it stands.
  for (const Line& line : object.object().lines) {
    if (line.field != nullptr) last_to_set.erase(std::string(line.field->key));
  }
  Splices splices;
  for (const Line* line : old_lines) {
    std::string lines;
    const auto resistances = resistances_on(file, *line);
    for (const auto& [key, value] : *resistances) {
      const bool needs_line = value != 0 || is_copy_of_archetype(object.object());
      if (last_to_set[key] == line && needs_line) lines += fmt::format("{} {}\n", key, value);
    }
    splices.push_back(replace_line(file, *line, lines));
  }
  run.convert(file, std::move(splices));
}

}  // namespace

void convert_resistances(ConversionRun& run) {
  for (const Record object : run.objects()) {
    const std::vector<const Line*> lines = run.old_lines(object);
    if (!lines.empty()) convert_resistances_of(run, object, lines);
  }
}

}  // namespace arcsmith
