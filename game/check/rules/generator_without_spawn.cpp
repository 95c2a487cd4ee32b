#include <fmt/core.h>

#include "rules.hpp"

namespace arcsmith {
namespace {

void check_generator_without_spawn(const Survey& survey, Findings& findings) {
  for (const Subject* head : survey.heads()) {
    if (!head->flag("generator")) continue;
    const bool uses_inventory = head->flag("use_content_on_gen");
    if (uses_inventory ? !head->object().items.empty() : head->find("other_arch") != nullptr)
      continue;
    findings.add(head->file(), head->span_of("generator"),
                 fmt::format("the generator has no {} to make, which stops the server",
                             uses_inventory ? "inventory" : "'other_arch'"));
  }
}

}  // namespace

Rule generator_without_spawn_rule() {
  return {.name = "generator-without-spawn",
          .severity = Severity::error,
          .fires_when =
              "A `generator` has no `other_arch`; or, with `use_content_on_gen 1`, no inventory.",
          .in_game = "The server does not start.",
          .check = check_generator_without_spawn};
}

}  // namespace arcsmith
