#include <fmt/core.h>

#include "checks/rules/rules.hpp"
#include "world/objects/archetypes.hpp"

namespace arcsmith {
namespace {

constexpr std::string_view kEffectOfEmptyGenerator =
    "It makes nothing, and each try logs an error.";

void check_generator_without_spawn(const Survey& survey, const Subject& object,
                                   Findings& findings) {
  if (!object.flag("generator") || object.object().role == Role::artifact) return;
  const bool is_copy = is_copy_of_archetype(object.object());
  const bool uses_inventory = object.flag("use_content_on_gen");
  if (uses_inventory ? !object.object().items.empty() : object.held("other_arch") != nullptr)
    return;
  // A copy does not get its archetype's inventory.
  const bool is_its_own = is_copy ? object.decides({"generator", "use_content_on_gen"}) ||
                                        (uses_inventory && object.is_in_map())
                                  : survey.wins(object);
  if (!is_its_own) return;
  findings
      .add(object.file(), object.span_of_first({"generator", "use_content_on_gen"}),
           fmt::format("the generator has no {} to make{}",
                       uses_inventory ? "inventory" : "'other_arch'",
                       is_copy ? "" : ", which stops the server"))
      .in_game(is_copy ? kEffectOfEmptyGenerator : "");
}

}  // namespace

Rule generator_without_spawn_rule() {
  return {.name = "generator-without-spawn",
          .severity = Severity::error,
          .fires_when =
              "A `generator` has no `other_arch`; or, with `use_content_on_gen 1`, no inventory.",
          .in_game = "The server does not start.",
          .in_map = kEffectOfEmptyGenerator,
          .check_object = check_generator_without_spawn};
}

}  // namespace arcsmith
