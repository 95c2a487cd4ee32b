#include <fmt/core.h>

#include "cli/core/content.hpp"
#include "cli/core/printing.hpp"
#include "game/loot/loot_compiler.hpp"
#include "report/loot/odds_report.hpp"
#include "world/objects/archetypes.hpp"

namespace arcsmith {
namespace {

Result<Exit> run_artifacts(const Arguments& arguments, const Console& console) {
  const auto tree = open_content(arguments, console);
  if (!tree) return tree.error();
  const std::string name = arguments.text("ITEM");
  const Result<Record> item = find_or_suggest(**tree, Kind::archetype, name);
  if (!item) return item.error();
  LootCompiler compiler(**tree);
  print_table(arguments, console, fmt::format("The artifacts that {} can become", name),
              artifact_choices_table(**tree, artifacts_for(compiler, *item)),
              Json::object().set("archetype", name), "artifacts");
  return Exit::fine;
}

}  // namespace

Command artifacts_command() {
  return {"artifacts",
          "List the artifacts that an item can become when it drops",
          {needed("ITEM", "An archetype", "ARCH"), table_format_option()},
          {"arcsmith artifacts -C samples/world peat_axe"},
          run_artifacts};
}

}  // namespace arcsmith
