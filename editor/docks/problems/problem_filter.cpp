#include "editor/docks/problems/problem_filter.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/inputs.hpp"
#include "editor/widgets/labels.hpp"

namespace arcsmith {
namespace {

// By Severity.
constexpr std::array<std::string_view, 3> kSeverityChoices = {"Errors", "Warnings too",
                                                              "Hints too"};

}  // namespace

std::vector<const Diagnostic*> ProblemFilter::matches(
    const std::vector<Diagnostic>& problems) const {
  const std::vector<std::string_view> words = words_of(search);
  std::vector<const Diagnostic*> passed;
  for (const Diagnostic& problem : problems) {
    const auto is_in_it = [&](std::string_view word) {
      return contains_ignoring_case(problem.message, word) ||
             contains_ignoring_case(problem.rule, word) ||
             contains_ignoring_case(problem.origin.path, word);
    };
    if (problem.severity <= least && std::ranges::all_of(words, is_in_it))
      passed.push_back(&problem);
  }
  return passed;
}

std::vector<Diagnostic> ProblemFilter::apply(const Snapshot& tree,
                                             const std::vector<Diagnostic>& problems,
                                             const Baseline* baseline) const {
  std::vector<Diagnostic> passed;
  for (const Diagnostic* problem : matches(problems)) passed.push_back(*problem);
  if (only_new && baseline != nullptr) return baseline->new_among(tree, std::move(passed));
  return passed;
}

void ProblemFilter::draw(float width) {
  const std::string new_label = "New###Only new";
  const float free = width - check_box_width(new_label) - 2 * ImGui::GetStyle().ItemSpacing.x;
  const float severity_width = std::min(px(128), free * 0.62F);
  search_input("##Filter problems", "Filter", search, free - severity_width);
  ImGui::SameLine();
  if (begin_drop_down("##Severities", kSeverityChoices.at(static_cast<size_t>(least)),
                      severity_width)) {
    for (const Severity severity : {Severity::error, Severity::warning, Severity::hint}) {
      if (choice_row(kSeverityChoices.at(static_cast<size_t>(severity)), severity == least))
        least = severity;
    }
    ImGui::EndCombo();
  }
  ImGui::SameLine();
  if (check_box(new_label, only_new)) only_new = !only_new;
  tooltip("Only the problems that are new since the folder was opened");
}

}  // namespace arcsmith
