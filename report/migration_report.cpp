#include "report/migration_report.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "report/records/diagnostic_report.hpp"
#include "report/records/value_words.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {
namespace {

std::string held_value_in_words(const Field* field, const ObjectValues::Value& value) {
  if (const auto* text = std::get_if<std::string>(&value)) return text->empty() ? "none" : *text;
  if (const auto* real = std::get_if<double>(&value)) return format_real(*real);
  const int64_t number = std::get<int64_t>(value);
  if (field->kind == ValueKind::flag) return number != 0 ? "on" : "off";
  if (field->is_mask()) return mask_in_words(*field->table, number);
  const std::string word = field->table != nullptr ? choice_in_words(*field->table, number) : "";
  return word.empty() ? std::to_string(number) : word;
}

Json play_change_json(const Snapshot& tree, const PlayChange& change) {
  Json differences = Json::array();
  for (const PlayChange::Difference& each : change.differences) {
    differences.push(Json::object()
                         .set("key", each.key)
                         .set("before", held_value_in_words(each.field, each.before))
                         .set("after", held_value_in_words(each.field, each.after)));
  }
  return Json::object()
      .set("name", change.name)
      .set("file", tree.relative_path(change.origin))
      .set("line", change.line)
      .set("differences", std::move(differences));
}

}  // namespace

std::string play_change_in_words(const PlayChange& change) {
  std::vector<std::string> clauses;
  clauses.reserve(change.differences.size());
  for (const PlayChange::Difference& each : change.differences) {
    const std::string after = held_value_in_words(each.field, each.after);
    clauses.push_back(each.key == "inventory"
                          ? "gains the item " + after
                          : fmt::format("{} was {} and becomes {}", each.key,
                                        held_value_in_words(each.field, each.before), after));
  }
  return fmt::format("{}: {}", change.name, join(clauses, "; "));
}

std::string play_changes_heading(size_t count, bool is_applied) {
  const auto places = static_cast<int64_t>(count);
  return (is_applied ? counted(places, "place now plays", "places now play")
                     : counted(places, "place") + " will play") +
         " differently";
}

std::string movement_in_words(const Movement& movement) {
  std::vector<std::string> clauses;
  const auto say = [&](std::string_view key, std::string_view before, std::string_view after) {
    if (movement.mask(key) == 0) return;
    clauses.push_back(fmt::format(
        "{} {}{}", before, mask_in_words(schema().table("movement"), movement.mask(key)), after));
  };
  say("move_type", "moves by", "");
  say("move_block", "blocks", "");
  say("move_on", "is set off by", " on entering");
  say("move_off", "is set off by", " on leaving");
  say("move_slow", "slows", " by " + format_real(movement.slow_penalty));
  return clauses.empty() ? "blocks, triggers and slows nothing" : join(clauses, "; ");
}

std::string count_in_words(const Migration::Count& count) {
  return counted(count.count, count.conversion->counts);
}

std::string flags_in_words(const Migration& migration) {
  std::vector<std::string> flags;
  flags.reserve(migration.per_flag.size());
  for (const auto& [flag, lines] : migration.per_flag)
    flags.push_back(fmt::format("{} {}", with_thousands(lines), flag));
  return join(flags, ", ");
}

Table conversions_table() {
  Table table({{"name", "Conversion"}, {"summary", "What it does"}});
  for (const Conversion& each : all_conversions()) table.add({each.name, each.summary});
  return table;
}

Table counts_table(const Migration& migration) {
  Table table({{"name", "Conversion"}, {"count", "Count", true}, {"unit", "Of"}});
  for (const auto& [conversion, count] : migration.counts) {
    table.add(
        {conversion->name,
         count,
         {fmt::format("{}{}", conversion->counts, count == 1 ? "" : "s"), conversion->counts}});
  }
  return table;
}

Json migration_json(const Migration& migration, const std::vector<Diagnostic>& decisions) {
  Json flags = Json::object();
  for (const auto& [flag, lines] : migration.per_flag) flags.set(flag, lines);
  Json objects = Json::array();
  for (const MovementConversion& converted : migration.objects) {
    const Record object = converted.object;
    objects.push(Json::object()
                     .set("name", object.object_name())
                     .set("file", object.file->path())
                     .set("line", object.file->line_number(object.object().opening))
                     .set("movement", movement_in_words(converted.result)));
  }
  Json changes = Json::array();
  for (const PlayChange& each : migration.changes_play)
    changes.push(play_change_json(*migration.before, each));
  Json notes = Json::array();
  for (const Diagnostic& note : decisions) notes.push(diagnostic_json(*migration.after, note));
  return Json::object()
      .set("conversions", counts_table(migration).json())
      .set("flags", std::move(flags))
      .set("objects", std::move(objects))
      .set("changes_play", std::move(changes))
      .set("decisions", std::move(notes));
}

}  // namespace arcsmith
