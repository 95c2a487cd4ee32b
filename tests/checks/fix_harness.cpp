#include "tests/checks/fix_harness.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "checks/check_tree.hpp"
#include "checks/safe_fixes.hpp"
#include "report/records/diff_report.hpp"

namespace arcsmith {
namespace {

// How the other lines start that a rule's fix may add, change or delete.
bool rule_names_line(const Diagnostic& finding, const File& file, std::string_view line) {
  static const std::map<std::string_view, std::vector<std::string_view>> named = {
      {"unclosed-block", {"end", "mina"}},
      {"unclosed-text", {"en", "ed"}},
      {"stray-line", {"color_", "magicmap"}},
      {"key-order", {"is_animated"}},
      {"legacy-move-flag",
       {"move_", "no_pass", "walk_o", "fly", "slow_move", "pass_thru", "can_pass_thru"}},
      {"obsolete-key",
       {"resist_",  "immune",   "protected",  "vulnerable", "armour",     "can_use_", "random_move",
        "magicmap", "color_fg", "visibility", "anim",       "smoothface", "facings",  "mina",
        "event_",   "arch",     "name",       "title",      "slaying",    "end"}},
      {"treasure-missing-more", {"more"}},
      {"animated-without-speed", {"client_anim_random"}},
      {"missing-animation", {"animation", "anim_speed", "is_animated"}},
      {"multipart-face", {"face"}},
      {"summon-without-move-type", {"move_type"}},
      {"broken-spell", {"move_"}},
      {"monster-without-move-type", {"move_type"}},
      {"bad-skill", {"skill"}},
      {"misplaced-object", {"connected"}},
      {"face-not-in-animation", {"face"}},
      {"monster-cannot-use", {"can_cast_spell"}},
      {"unaffordable-spell", {"maxsp", "pow"}},
      {"untypical-value", {"hp", "maxhp", "dam", "exp", "speed", "wc", "ac"}},
      {"hp-above-maxhp", {"maxhp"}},
      {"weapon-skill", {"body_arm"}},
      {"body-slot", {"body_"}},
      {"item-power", {"item_power"}},
      {"missing-name", {"name"}},
      {"missing-plural", {"name_pl"}},
      {"missing-region", {"region"}},
      {"exit-without-path", {"slaying"}},
      {"exit-one-coordinate", {"hp", "sp"}},
      {"exit-off-map", {"hp", "sp"}},
      {"exit-into-wall", {"hp", "sp"}},
      {"exit-misses-way-back", {"hp", "sp"}},
      {"broken-mechanism", {"move_type"}},
      // These delete or add a whole object.
      {"stacked-twice", {""}},
      {"lost-hook", {""}},
  };
  const std::string word = to_lower(first_word(line));
  const std::string_view marked = file.text(finding.span);
  // All line ends go at once, and a text is one line of its object.
  if (marked == "\r" || marked == "msg" || marked == "lore") return true;
  // So do the numbers of all face sets.
  if (finding.rule == "obsolete-key" && !file.parsed().face_sets.empty()) return true;
  if (finding.rule == "duplicate-key" || finding.rule == "treasure-ignored-key")
    return word.starts_with(to_lower(first_word(marked)));

  if (finding.rule == "obsolete-key" && marked == "anim" && word == to_lower(trim(line)))
    return true;
  const auto starts = named.find(finding.rule);
  return starts != named.end() && std::ranges::any_of(starts->second, [&](std::string_view start) {
           return word.starts_with(start);
         });
}

std::string foreign_line_in(const Snapshot& tree, const FileDelta& delta,
                            const Diagnostic& finding) {
  const File& home = *tree.file(finding.origin);
  // What an old key becomes in a .face file is only added there.
  const bool takes_additions =
      finding.rule == "obsolete-key" && delta.after->format() == Format::faces;
  const std::string_view own_line = home.text(line_at(home.bytes(), finding.span.begin).whole);
  for (const Hunk& hunk : hunks_of(delta)) {
    bool replaces_own_line = false;
    for (const DiffLine& line : hunk) {
      if (line.is == DiffLine::Is::kept) continue;
      if (line.is == DiffLine::Is::removed && line.text.ends_with(own_line)) {
        replaces_own_line = true;
      } else if (line.is == DiffLine::Is::added && (replaces_own_line || takes_additions)) {
        replaces_own_line = false;
      } else if (!rule_names_line(finding, home, line.text)) {
        // A last line may need its line break first.
        if (delta.before && delta.before->bytes().ends_with(trim_right(line.text, "\n"))) continue;
        return std::string(line.text);
      }
    }
  }
  return "";
}

bool removes_finding(const std::vector<Diagnostic>& before, const std::vector<Diagnostic>& after,
                     const Diagnostic& finding) {
  // The rule reports only the first of a file, so the next takes its place.
  const bool by_message = finding.rule == "missing-name";
  const auto is_alike = [&](const Diagnostic& each) {
    return each.rule == finding.rule && (!by_message || each.message == finding.message);
  };
  return std::ranges::count_if(after, is_alike) < std::ranges::count_if(before, is_alike);
}

bool settles_one_by_one(SnapshotPtr tree, const ImageHeaders& headers, size_t most_steps) {
  for (size_t step = 0; step <= most_steps; ++step) {
    const std::vector<Diagnostic> findings = check_tree(*tree, headers);
    const auto fixable =
        std::ranges::find_if(findings, [](const Diagnostic& each) { return each.fix != nullptr; });
    if (fixable == findings.end()) return true;
    const Result<SnapshotPtr> next = apply_change(tree, fixable->fix->change);
    if (!next) return false;
    tree = *next;
  }
  return false;
}

}  // namespace

std::string fault_in_fix(const SnapshotPtr& tree, const ImageHeaders& headers,
                         const std::vector<Diagnostic>& findings, const Diagnostic& finding) {
  const auto fault = [&](std::string_view what) {
    return fmt::format("{}:{} {}: '{}' {}", finding.origin.path, finding.line, finding.rule,
                       finding.fix->change.label(), what);
  };
  const Result<SnapshotPtr> after = apply_change(tree, finding.fix->change);
  if (!after) return fault("is refused: " + after.error().message);
  if (!removes_finding(findings, check_tree(**after, headers), finding))
    return fault("leaves its finding");
  if (finding.line == 0) return "";  // It moves the file.
  for (const FileDelta& delta : compare_files(*tree, **after)) {
    const size_t problems = delta.before ? delta.before->problems().size() : 0;
    if (delta.after->problems().size() > problems) return fault("adds a syntax problem");
    if (const std::string line = foreign_line_in(*tree, delta, finding); !line.empty())
      return fault("changes the line " + line);
  }
  return "";
}

std::vector<std::string> faults_in_fixes(const SnapshotPtr& tree, const ImageHeaders& headers) {
  std::vector<std::string> faults;
  const std::vector<Diagnostic> findings = check_tree(*tree, headers);
  for (const Diagnostic& finding : findings) {
    std::string fault = finding.fix ? fault_in_fix(tree, headers, findings, finding) : "";
    if (!fault.empty()) faults.push_back(std::move(fault));
  }
  if (!settles_one_by_one(tree, headers, 3 * findings.size() + 5))
    faults.emplace_back("single fixes do not settle");
  const Result<SafeFixes> bulk =
      make_safe_fixes(tree, [&](const Snapshot& state) { return check_tree(state, headers); });
  if (!bulk || std::ranges::any_of(bulk->left, has_safe_fix))
    faults.emplace_back("safe fixes do not settle");
  return faults;
}

}  // namespace arcsmith
