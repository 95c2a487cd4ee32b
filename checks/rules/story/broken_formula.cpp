#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "base/closest.hpp"
#include "base/text.hpp"
#include "checks/rules/rules.hpp"
#include "world/formulae/formulae.hpp"
#include "world/names/targets.hpp"
#include "world/objects/glance.hpp"

namespace arcsmith {
namespace {

// People write an archetype's own name or a plural, where the server wants the shown name.
std::optional<std::string> ingredient_meant_by(const Snapshot& tree, std::string_view name) {
  for (const NamedRecord& each : tree.all(Kind::archetype)) {
    const Glance item(tree, each.record);
    if (item.shown_name() != name && (each.name == name || item.text("name_pl") == name))
      return std::string(item.shown_name());
  }
  return std::nullopt;
}

void check_name_in_formula(const Survey& survey, const Reference& use, Findings& findings) {
  if (use.file->format() != Format::formulae) return;
  if (use.key == "skill") {
    const auto starts_so = [&](std::string_view skill) {
      return starts_ignoring_case(skill, use.name);
    };
    if (survey.skills().empty() || std::ranges::any_of(survey.skills(), starts_so)) return;
    findings.add(*use.file, use.span, fmt::format("no skill is named '{}'", use.name))
        .suggest(use.span, closest_word(use.name, survey.skills()));
    return;
  }
  // Many things get their names only in maps.
  if (use.key != "ingred" || !survey.tree().maps_are_loaded() || !is_dangling(survey.tree(), use))
    return;
  if (!providers_of(survey.tree(), to_lower(use.name), use.labels).empty()) return;
  findings.add(*use.file, use.span, fmt::format("nothing is named '{}'", use.name))
      .suggest(use.span, ingredient_meant_by(survey.tree(), use.name));
}

// The server tells formulae apart by these.
using FormulaKey = std::tuple<size_t, int64_t, std::string_view, std::vector<std::string_view>>;

void check_formulae_of_file(const Survey& /*survey*/, const File& file, Findings& findings) {
  if (file.format() != Format::formulae) return;
  std::map<FormulaKey, Span> seen;
  for (int index = 0; index <= last_index(file.parsed().blocks); ++index) {
    const Block& block = file.parsed().blocks[index];
    if (file.text(block.keyword) == "Remove") seen.clear();
    const Formula formula = formula_of({&file, index});
    if (formula.ingredients.empty() || has_misread_line(file, block.whole())) continue;
    if (formula.archetypes.empty()) {
      findings.add(file, block.name, "the formula has no 'arch' to make")
          .in_game("The server crashes when it is tried.");
    } else if (!formula.is_combination && (formula.skill.empty() || formula.cauldron.empty())) {
      findings.add(
          file, block.name,
          fmt::format("the formula has no '{}'", formula.skill.empty() ? "skill" : "cauldron"));
    }
    const auto [first, is_new] = seen.emplace(
        FormulaKey(formula.ingredients.size(), formula.index, formula.cauldron, formula.tools),
        block.name);
    if (is_new) continue;
    findings
        .add(file, block.name,
             fmt::format("its ingredients have the same sum as those of the formula at line {}",
                         file.line_number(first->second)))
        .in_game("The server logs an error, and only one of the two can be made.");
  }
}

}  // namespace

Rule broken_formula_rule() {
  return {.name = "broken-formula",
          .severity = Severity::warning,
          .fires_when =
              "A formula lacks its `arch`, `skill` or `cauldron`, names an unknown skill, or "
              "cannot be told from an earlier one of its file. With maps open, also if nothing has "
              "the name of an ingredient.",
          .in_game = "The formula cannot be made.",
          .fix = "Uses the closest skill, or the shown name of an ingredient (a guess).",
          .check_file = check_formulae_of_file,
          .check_loose = check_name_in_formula};
}

}  // namespace arcsmith
