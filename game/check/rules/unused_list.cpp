#include <fmt/core.h>

#include <unordered_set>

#include "name_uses.hpp"
#include "rules.hpp"
#include "server_names.hpp"

namespace arcsmith {
namespace {

void check_unused_list(const Survey& survey, Findings& findings) {
  std::unordered_set<std::string_view> used;
  for (const NameUse& use : survey.uses(Kind::list)) {
    if (use.name() != use.from_list) used.insert(use.name());
  }
  for (const auto& [name, list] : survey.tree().winners(Kind::list)) {
    if (!used.contains(name) && find_server_name(Kind::list, name) == nullptr)
      findings.add(*list.file, list.list().name,
                   fmt::format("no archetype{} and no other list uses '{}'",
                               survey.has_maps() ? ", no map" : "", name));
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
          .check = check_unused_list};
}

}  // namespace arcsmith
