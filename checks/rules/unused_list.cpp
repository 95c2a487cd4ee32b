#include <fmt/core.h>

#include <utility>

#include "checks/rules/rules.hpp"
#include "world/names/server_names.hpp"
#include "world/names/uses.hpp"

namespace arcsmith {
namespace {

void check_unused_list(const Survey& survey, Findings& findings) {
  auto counts = survey.tree().reference_counts(Kind::list);
  const std::vector<NamedRecord> lists = survey.tree().winners(Kind::list);
  const File* file = nullptr;
  for (const auto& [name, list] : lists) {
    if (std::exchange(file, list.file) == list.file) continue;
    for (const Reference& use : file->references()) {
      if (use.kind == Kind::list && use.name == use.holder_name) --counts[use.name];
    }
  }
  for (const auto& [name, list] : lists) {
    if (counts[name] == 0 && find_server_name(Kind::list, name) == nullptr)
      findings.add(*list.file, list.list().name,
                   fmt::format("no archetype{} and no other list uses '{}'",
                               has_maps(survey.tree()) ? ", no map" : "", name));
  }
}

}  // namespace

Rule unused_list_rule() {
  return {.name = "unused-list",
          .severity = Severity::hint,
          .fires_when =
              "No object and no other list names a list. Those that the server asks for by name, "
              "such as `chest`, are exempt. Maps count if they are open.",
          .in_game = "It is never rolled, unless a map or script names it.",
          .check_tree = check_unused_list,
          .asks_only_survey = true};
}

}  // namespace arcsmith
