#include "report/check/rule_report.hpp"

#include <fmt/core.h>

#include "checks/rule_table.hpp"
#include "workspace/diagnostic.hpp"

namespace arcsmith {
namespace {

std::string help_paragraph(std::string_view title, std::string_view text, const Style& style) {
  constexpr size_t kColumns = 78;
  return fmt::format("\n{}\n{}", style.bold(title), wrapped_after("  ", text, kColumns));
}

// What the mistake does, as titles and texts. A text for maps or for 1.75 is left out if it is the
// usual one.
std::vector<std::pair<std::string_view, std::string_view>> effects_of(const Rule& rule) {
  std::vector<std::pair<std::string_view, std::string_view>> effects{
      {"In the game", rule.in_game}, {"In a map", rule.in_map}, {"On server 1.75", rule.on_1_75}};
  std::erase_if(effects, [](const auto& each) { return each.second.empty(); });
  return effects;
}

std::string_view fix_help_of(const Rule& rule) { return rule.fix.empty() ? "None." : rule.fix; }

}  // namespace

std::string rule_text(const Rule& rule, const Style& style) {
  std::string text = fmt::format("{} ({})\n", style.bold(rule.name), severity_name(rule.severity)) +
                     help_paragraph("When it fires", rule.fires_when, style);
  for (const auto& [title, effect] : effects_of(rule)) text += help_paragraph(title, effect, style);
  return text + help_paragraph("Fix", fix_help_of(rule), style);
}

Json rule_json(const Rule& rule) {
  return Json::object()
      .set("rule", rule.name)
      .set("severity", severity_name(rule.severity))
      .set("fires_when", rule.fires_when)
      .set("in_game", rule.in_game)
      .set("in_map", rule.in_map.empty() ? rule.in_game : rule.in_map)
      .set("fix", rule.fix.empty() ? Json() : Json(rule.fix));
}

Table rules_table() {
  Table table(
      {{"rule", "Rule"}, {"severity", "Severity"}, {"group", "About"}, {"fix", "Has a fix"}});
  for (const RuleGroup& group : rule_groups()) {
    for (const Rule& rule : group.rules)
      table.add(
          {rule.name, severity_name(rule.severity), group.title, rule.fix.empty() ? "no" : "yes"});
  }
  return table;
}

Json rules_json() {
  Json all = Json::array();
  for (const RuleGroup& group : rule_groups()) {
    for (const Rule& rule : group.rules) all.push(rule_json(rule).set("group", group.title));
  }
  return all;
}

std::string rules_markdown() {
  std::string page =
      "# Rules\n\n"
      "What `arcsmith check` looks for. [Checking content](checks.md) explains severities and "
      "fixes.\n\n"
      "This page is made from the rules' own help: `arcsmith check --list --format markdown > "
      "docs/rules.md`.\n";
  for (const RuleGroup& group : rule_groups()) {
    page += fmt::format("\n## {}\n", group.title);
    for (const Rule& rule : group.rules) {
      page += fmt::format("\n### {}\n\n{}\n\n- **Severity:** {}\n", rule.name, rule.fires_when,
                          severity_name(rule.severity));
      for (const auto& [title, effect] : effects_of(rule))
        page += fmt::format("- **{}:** {}\n", title, effect);
      page += fmt::format("- **Fix:** {}\n", fix_help_of(rule));
    }
  }
  return page;
}

}  // namespace arcsmith
