#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "edits/migrate/conversions.hpp"
#include "formats/splices/arc_edit.hpp"
#include "world/objects/archetypes.hpp"
#include "world/objects/load_object.hpp"
#include "world/objects/masks.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

bool is_switched_on(const File& file, const Line& line) {
  return read_integer(file.text(line.value)) != 0;
}

// Writes one new line where the first old one stood. If the object has a line with the new key,
// today's server obeys that, and the old lines only go.
Splices merge_into_line(Record object, const std::vector<const Line*>& old_lines,
                        std::string_view key, std::string_view value) {
  Splices splices = delete_lines(old_lines);
  if (find_line(*object.file, object.object(), key) != nullptr) return splices;
  splices.front() =
      replace_line(*object.file, *old_lines.front(), fmt::format("{} {}\n", key, value));
  return splices;
}

// Whether the archetype of a copy uses wands, rods or horns, converted or not.
bool inherits_range_use(const ConversionRun& run, Record object) {
  const Record archetype = run.tree().find(Kind::archetype, object.object_name());
  if (!is_copy_of_archetype(object.object()) || !archetype) return false;
  return load_object(run.tree(), archetype).flag("can_use_range") ||
         std::ranges::any_of(run.old_lines(archetype), [&](const Line* line) {
           return is_switched_on(*archetype.file, *line);
         });
}

}  // namespace

void convert_range_flags(ConversionRun& run) {
  for (const Record object : run.objects()) {
    const File& file = *object.file;
    const std::vector<const Line*> lines = run.old_lines(object);
    if (lines.empty()) continue;
    const Line* current = find_line(file, object.object(), "can_use_range");
    const bool any_on =
        std::ranges::any_of(lines, [&](const Line* line) { return is_switched_on(file, *line); });
    if (any_on) {
      run.convert(file, merge_into_line(object, lines, "can_use_range", "1"));
      continue;
    }
    if (run.convert(file, delete_lines(lines)) && current == nullptr &&
        inherits_range_use(run, object)) {
      run.leave_to_person(file, object.object().opening,
                          fmt::format("this '{}' had '{} 0', but one key now covers wands, rods "
                                      "and horns; add 'can_use_range 0' if it should use none",
                                      object.object_name(), file.text(lines.front()->key)));
    }
  }
}

void convert_random_move(ConversionRun& run) {
  for (const Record object : run.objects()) {
    const std::vector<const Line*> lines = run.old_lines(object);
    if (lines.empty()) continue;
    run.convert(*object.file,
                merge_into_line(object, lines, "random_movement",
                                is_switched_on(*object.file, *lines.back()) ? "1" : "0"));
  }
}

bool last_heal_meant_gen_sp_armour(const Snapshot& tree, Record object) {
  const ObjectType* type = schema().type(load_without_inventory(tree, object).number("type"));
  return type != nullptr && type->worn;
}

void convert_last_heal(ConversionRun& run) {
  for (const Record object : run.objects()) {
    const File& file = *object.file;
    const std::vector<const Line*> lines = run.old_lines(object);
    if (lines.empty() || !last_heal_meant_gen_sp_armour(run.tree(), object)) continue;
    const int64_t value = read_integer(file.text(lines.back()->value));
    const Line* current = find_line(file, object.object(), "gen_sp_armour");
    if (current != nullptr && read_integer(file.text(current->value)) != value) {
      run.leave_to_person(
          file, lines.back()->whole,
          "'last_heal' and 'gen_sp_armour' differ; keep the one that is meant, as 'gen_sp_armour'");
    } else if (!schema().field("gen_sp_armour").width.holds(value)) {
      run.leave_to_person(file, lines.back()->whole,
                          fmt::format("{} does not fit 'gen_sp_armour'", value));
    } else {
      run.convert(file, merge_into_line(object, lines, "gen_sp_armour", std::to_string(value)));
    }
  }
}

void convert_attack_words(ConversionRun& run) {
  const Field& field = schema().field("attacktype");
  const auto is_unknown = [&](std::string_view word) {
    return field.table->find(word) == nullptr && !parse_integer(word);
  };
  for (const Record object : run.objects()) {
    const File& file = *object.file;
    Splices splices;
    for (const Line* line : run.old_lines(object)) {
      const std::string_view value = file.text(line->value);
      if (!is_spelled_in_words(value)) continue;
      const std::vector<std::string_view> words = words_of(value);
      if (const auto odd = std::ranges::find_if(words, is_unknown); odd != words.end()) {
        run.leave_to_person(file, line->whole, fmt::format("'{}' is no attack type", *odd));
      } else {
        splices.push_back({line->value, std::to_string(read_mask(field, value))});
      }
    }
    run.convert(file, std::move(splices));
  }
}

void convert_horns(ConversionRun& run) {
  for (const Record object : run.objects()) {
    Splices splices;
    for (const Line* line : run.old_lines(object)) {
      if (read_integer(object.file->text(line->value)) == object_type::kOldHorn)
        splices.push_back({line->value, std::to_string(object_type::kRod)});
    }
    run.convert(*object.file, std::move(splices));
  }
}

void delete_old_keys(ConversionRun& run) {
  for (const Record object : run.objects())
    run.convert(*object.file, delete_lines(run.old_lines(object)));
}

}  // namespace arcsmith
