#include <fmt/core.h>

#include "base/text.hpp"
#include "edits/migrate/conversions.hpp"
#include "formats/splices/arc_edit.hpp"

namespace arcsmith {
namespace {

struct OldEvent {
  std::vector<const Line*> lines;
  std::string_view script;
  std::string_view plugin;
  std::string_view options;
};

// By the name of the archetype that replaces each, such as "event_apply".
std::map<std::string, OldEvent> old_events_of(Record object) {
  std::map<std::string, OldEvent> events;
  for (const Line& line : object.object().lines) {
    if (line.field != nullptr || line.key.begin != line.whole.begin) continue;
    const std::string key = to_lower(object.file->text(line.key));
    if (!key.starts_with("event_")) continue;
    const bool is_script = !key.ends_with("_plugin") && !key.ends_with("_options");
    OldEvent& event = events[is_script ? key : key.substr(0, key.rfind('_'))];
    event.lines.push_back(&line);
    std::string_view& extra = key.ends_with("_plugin") ? event.plugin : event.options;
    (is_script ? event.script : extra) = object.file->text(line.value);
  }
  return events;
}

// Today's server runs the item, and a second one would run beside it.
void drop_beside_item(ConversionRun& run, Record item, const OldEvent& event) {
  const File& file = *item.file;
  if (event.script.empty() || written_value_of(file, item.object(), "slaying") == event.script) {
    run.convert(file, delete_lines(event.lines));
    return;
  }
  run.leave_to_person(file, event.lines.front()->whole,
                      fmt::format("the object has an item '{}' with another script, which the "
                                  "server runs; delete the old lines, or add a second item",
                                  item.object_name()));
}

void convert_event(ConversionRun& run, Record object, const std::string& name,
                   const OldEvent& event) {
  const File& file = *object.file;
  const Span first = event.lines.front()->whole;
  for (const int item : object.object().items) {
    if (object.with(item).object_name() == name)
      return drop_beside_item(run, object.with(item), event);
  }
  if (event.script.empty() || event.plugin.empty()) {
    return run.leave_to_person(file, first,
                               fmt::format("an event needs both '{0}' and '{0}_plugin'", name));
  }
  if (!run.tree().find(Kind::archetype, name)) {
    return run.leave_to_person(
        file, first,
        fmt::format("the event needs an archetype named '{}', and there is none", name));
  }
  if (!has_clear_end(object.object())) {
    return run.leave_to_person(file, first,
                               "the event becomes an item at the object's end, which is missing");
  }
  std::string item = fmt::format("arch {}\n", name);
  if (!event.options.empty()) item += fmt::format("name {}\n", event.options);
  item += fmt::format("title {}\nslaying {}\nend\n", event.plugin, event.script);
  Splices splices = delete_lines(event.lines);
  splices.push_back(insert_lines(file.bytes(), object.object().closing.begin, item));
  run.convert(file, std::move(splices));
}

}  // namespace

void convert_events(ConversionRun& run) {
  for (const Record object : run.objects()) {
    for (const auto& [name, event] : old_events_of(object)) convert_event(run, object, name, event);
  }
}

}  // namespace arcsmith
