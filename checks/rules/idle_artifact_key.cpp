#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "checks/rules/rules.hpp"
#include "world/objects/artifacts.hpp"

namespace arcsmith {
namespace {

// In an artifact, a positive number in these is a factor on the item's own.
constexpr std::array<std::string_view, 4> kFactorKeys = {"dam", "gen_sp_armour", "last_sp",
                                                         "weight"};

void check_factors_of(const Subject& artifact, const std::vector<const Subject*>& items,
                      Findings& findings) {
  for (const std::string_view key : kFactorKeys) {
    const int64_t factor = artifact.number(key);
    if (factor <= 0) continue;
    const auto is_allowed = [&](const Subject* item) {
      return artifact_allows(artifact.record(), item->name(), item->shown_name());
    };
    const auto is_changed = [&](const Subject* item) {
      return item->flag(key) && is_allowed(item);
    };
    if (std::ranges::any_of(items, is_changed) || std::ranges::none_of(items, is_allowed)) continue;
    findings
        .add(artifact.file(), artifact.span_of(key),
             fmt::format("'{0} {1}' multiplies the item's own, and no item that it allows has any; "
                         "'{0} -{1}' would set it",
                         key, factor))
        .unsafe_fix(fmt::format("Write -{}", factor), artifact.put(key, std::to_string(-factor)));
  }
}

void check_idle_artifact_key(const Survey& survey, const Subject& object, Findings& findings) {
  const auto is_factor = [&](std::string_view key) { return object.number(key) > 0; };
  if (object.object().role == Role::artifact && std::ranges::any_of(kFactorKeys, is_factor))
    check_factors_of(object, survey.heads_of_type(object.type()), findings);
}

}  // namespace

Rule idle_artifact_key_rule() {
  return {.name = "idle-artifact-key",
          .severity = Severity::warning,
          .fires_when =
              "An artifact has a positive `dam`, `weight`, `last_sp` or `gen_sp_armour`, and no "
              "item that it allows has that field.",
          .in_game = "The number is a factor on the item's own, so the result is 0.",
          .fix = "Writes the number with a minus, which sets the field (a guess).",
          .check_object = check_idle_artifact_key};
}

}  // namespace arcsmith
