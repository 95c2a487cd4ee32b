#include "cli/core/content.hpp"
#include "report/records/object_report.hpp"
#include "world/objects/archetypes.hpp"

namespace arcsmith {
namespace {

Result<Exit> run_dump(const Arguments& arguments, const Console& console) {
  const auto tree = open_content(arguments, console, {.sweeps = !arguments.has("NAME")});
  if (!tree) return tree.error();
  std::vector<Record> wanted;
  for (const std::string& name : arguments.all("NAME")) {
    const auto archetype = find_or_suggest(**tree, Kind::archetype, name);
    if (!archetype) return archetype.error();
    wanted.push_back(*archetype);
  }
  if (wanted.empty()) {
    for (const NamedRecord& head : head_archetypes(**tree)) {
      if (arguments.here.covers(head.record.file->origin())) wanted.push_back(head.record);
    }
  }
  for (const Record archetype : wanted) console.out.line(dump_archetype(**tree, archetype).dump());
  return Exit::fine;
}

}  // namespace

Command dump_command() {
  return {"dump",
          "Print what the server holds of each archetype, as one line of JSON each",
          {{.name = "NAME",
            .help = "Archetypes to print (default: all)",
            .value_name = "ARCH",
            .repeats = true},
           {"--format", format_option().help, "FORMAT", "", {"json"}}},
          {"arcsmith dump -C samples/world", "arcsmith dump -C samples/world bogling"},
          run_dump};
}

}  // namespace arcsmith
