#include "loot_options.hpp"

#include <fmt/core.h>

#include "loot_report.hpp"
#include "text.hpp"

namespace arcsmith {
namespace {

Result<std::vector<LootCase>> read_batch(const Console& console, const std::string& path,
                                         const LootCase& defaults) {
  const Result<std::string> bytes = console.disk.read(path);
  if (!bytes) return Error{fmt::format("cannot read '{}': {}", path, bytes.error().message)};
  std::vector<LootCase> cases;
  int number = 0;
  for (const std::string_view line : split(*bytes, '\n')) {
    ++number;
    if (trim(line).empty()) continue;
    const Result<LootCase> loot = parse_case(line, defaults);
    if (!loot) return Error{fmt::format("{}:{}: {}", path, number, loot.error().message)};
    cases.push_back(*loot);
  }
  return cases;
}

}  // namespace

std::vector<Option> with_case_options(std::vector<Option> more) {
  more.insert(
      more.begin(),
      {{.name = "NAME", .help = "A treasure list"},
       {.name = "--monster", .help = "A monster, or any object with a list", .value_name = "ARCH"},
       {.name = "--chest", .help = "A chest or a random treasure", .value_name = "ARCH"},
       {.name = "--shop", .help = "A shop floor", .value_name = "ARCH"},
       {.name = "--batch",
        .help = "A file with one case per line, in JSON",
        .value_name = "FILE"}});
  return more;
}

Result<std::vector<LootCase>> chosen_cases(const Arguments& arguments, const Console& console,
                                           const LootCase& defaults) {
  std::vector<LootCase> cases;
  for (const CaseKind kind : kCaseKinds) {
    const std::string option =
        kind == CaseKind::list ? "NAME" : fmt::format("--{}", case_kind_name(kind));
    for (const std::string& name : arguments.all(option)) {
      cases.push_back({kind, name, defaults.difficulty, defaults.rolls, defaults.seed});
    }
  }
  if (cases.size() + arguments.all("--batch").size() != 1) {
    return Error{"name one list, or give one of --monster, --chest, --shop and --batch"};
  }
  if (cases.empty()) return read_batch(console, arguments.text("--batch"), defaults);
  return cases;
}

}  // namespace arcsmith
