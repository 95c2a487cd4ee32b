#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "checks/rules/rules.hpp"
#include "edits/fields/artifact_header.hpp"
#include "world/objects/artifacts.hpp"

namespace arcsmith {
namespace {

// In an artifact, a positive number in these is a factor on the item's own.
constexpr std::array<std::string_view, 4> kFactorKeys = {"dam", "gen_sp_armour", "last_sp",
                                                         "weight"};

std::vector<const Subject*> items_allowed_by(const Survey& survey, const Subject& artifact) {
  const Survey::Heads& heads = survey.heads_of_type(artifact.type());
  const std::vector<AllowedName> names = allowed_names(artifact.record());
  if (names.empty()) return heads.all;
  std::vector<const Subject*> items;
  for (const AllowedName& each : names) {
    if (each.excludes || each.name == "all") {
      items = heads.all;
      break;
    }
    for (auto [head, end] = heads.by_either_name.equal_range(each.name); head != end; ++head)
      items.push_back(head->second);
  }
  std::erase_if(items, [&](const Subject* item) {
    return !artifact_allows(artifact.record(), item->name(), item->shown_name());
  });
  return items;
}

// Most artifacts name such an item, and then depend on none of the thousands of their type.
bool names_item_with(const Survey& survey, const Subject& artifact, std::string_view key) {
  return std::ranges::any_of(allowed_names(artifact.record()), [&](const AllowedName& each) {
    const Subject* item = survey.archetype(each.name);
    return item != nullptr && item->is_head() && item->type() == artifact.type() &&
           item->flag(key) && artifact_allows(artifact.record(), item->name(), item->shown_name());
  });
}

void check_idle_artifact_key(const Survey& survey, const Subject& artifact, Findings& findings) {
  if (artifact.object().role != Role::artifact) return;
  for (const std::string_view key : kFactorKeys) {
    const int64_t factor = artifact.number(key);
    if (factor <= 0 || names_item_with(survey, artifact, key)) continue;
    const std::vector<const Subject*> items = items_allowed_by(survey, artifact);
    const auto has_key = [&](const Subject* item) { return item->flag(key); };
    if (items.empty() || std::ranges::any_of(items, has_key)) continue;
    findings
        .add(artifact.file(), artifact.span_of(key),
             fmt::format("'{0} {1}' multiplies the item's own, and no item that it allows has any; "
                         "'{0} -{1}' would set it",
                         key, factor))
        .unsafe_fix(fmt::format("Write -{}", factor), artifact.put(key, std::to_string(-factor)));
  }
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
