#include <fmt/core.h>

#include <optional>

#include "checks/core/guesses.hpp"
#include "checks/rules/rules.hpp"
#include "world/names/targets.hpp"

namespace arcsmith {
namespace {

// The game also compares the name as players read it: "2 blue scales", "club +2".
bool is_name_as_shown(const Survey& survey, const Reference& use) {
  const std::string_view name = use.name;
  const auto is_known = [&](std::string_view text) {
    return !providers_of(survey.tree(), text, matched_by::kName).empty();
  };
  if ((use.labels & matched_by::kName) == 0) return false;
  if (const size_t bonus = name.rfind(" +"); bonus != std::string_view::npos)
    return is_known(name.substr(0, bonus));
  return (use.labels & matched_by::kNameStart) != 0 &&
         (name.ends_with('s') || name.find("s of ") != std::string_view::npos);
}

void check_unmatched_name(const Survey& survey, const Reference& use, Findings& findings) {
  // A lock and a formula have rules of their own, and a weapon may slay what no map has yet.
  const bool is_asked_for =
      (use.labels & (matched_by::kSlaying | matched_by::kMark)) != 0 || use.key == "god";
  if (!is_asked_for || use.file->format() == Format::formulae || !survey.tree().maps_are_loaded())
    return;
  if (!is_dangling(survey.tree(), use) || is_name_as_shown(survey, use)) return;
  const bool wants_item = use.match == Reference::Match::loose;
  std::optional<std::string> meant = label_meant_by(survey, use);
  if (!meant && wants_item) meant = survey.closest(Kind::archetype, use.name);
  findings.add(*use.file, use.span, fmt::format("nothing answers to '{}'", use.name))
      .as(meant || wants_item || use.key == "god" ? Severity::warning : Severity::hint)
      .suggest(use.span, meant);
}

}  // namespace

Rule unmatched_name_rule() {
  return {.name = "unmatched-name",
          .severity = Severity::warning,
          .fires_when =
              "What an altar, a detector, an inventory checker, a dialog or a bell asks for is no "
              "archetype, name, code or mark in any map, archetype, treasure list or script. As "
              "many checkers are meant to stop everyone, it is a hint for those and for detectors "
              "unless something has nearly that name.",
          .in_game = "Nothing that a player can bring will do.",
          .fix = "Uses the closest name (a guess).",
          .check_loose = check_unmatched_name};
}

}  // namespace arcsmith
