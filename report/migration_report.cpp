#include "migration_report.hpp"

#include <fmt/core.h>

#include "diagnostic_report.hpp"
#include "figures.hpp"
#include "text.hpp"
#include "value_words.hpp"

namespace arcsmith {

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

std::string migration_size_in_words(const Migration& migration) {
  return counted_size(migration.objects, "object") + " in " +
         counted_size(migration.change.edits(), "file");
}

Json migration_json(const Migration& migration) {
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
  Json notes = Json::array();
  for (const Diagnostic& note : migration.notes) notes.push(diagnostic_json(note));
  return Json::object()
      .set("flags", std::move(flags))
      .set("objects", std::move(objects))
      .set("notes", std::move(notes));
}

}  // namespace arcsmith
