
#include <fmt/core.h>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "checks/core/rule.hpp"
#include "checks/rule_table.hpp"
#include "platform/paths.hpp"
#include "report/check/finding_report.hpp"
#include "report/check/rule_report.hpp"

namespace arcsmith {
namespace {

std::string path_for_host(const Snapshot& tree, const Origin& origin) {
  std::string path = tree.rooted_path(origin);
  while (path.starts_with("./")) path.erase(0, 2);
  return path;
}

template <typename Predicate>
std::string percent_encoded(std::string_view text, const Predicate& must_encode) {
  std::string encoded;
  for (const char c : text) {
    encoded +=
        must_encode(c) ? fmt::format("%{:02X}", static_cast<unsigned char>(c)) : std::string(1, c);
  }
  return encoded;
}

std::string uri_of_path(std::string_view path) {
  const auto is_special = [](char c) {
    return !is_letter(c) && !is_digit(c) &&
           std::string_view("/-._~").find(c) == std::string_view::npos;
  };
  if (const std::string_view drive = drive_of(path); drive.ends_with(':'))
    return fmt::format("file:///{}{}", drive, percent_encoded(path.substr(2), is_special));
  return (path.starts_with('/') ? "file://" : "") + percent_encoded(path, is_special);
}

std::string_view level_for_host(Severity severity, std::string_view word_for_hint) {
  return severity == Severity::hint ? word_for_hint : severity_name(severity);
}

Json sarif_text(std::string_view text) { return Json::object().set("text", text); }

// In a message, braces would be placeholders and brackets a link.
Json sarif_message(std::string_view text) {
  std::string escaped;
  const bool looks_like_link = text.find("](") != std::string_view::npos;
  for (const char c : text) {
    if (c == '{' || c == '}') escaped += c;
    if (looks_like_link && (c == '[' || c == ']' || c == '\\')) escaped += '\\';
    escaped += c;
  }
  return sarif_text(escaped);
}

Json sarif_rule(const Rule& rule) {
  return Json::object()
      .set("id", rule.name)
      .set("shortDescription", sarif_text(capitalised(replace_all(rule.name, "-", " "))))
      .set("fullDescription", sarif_text(rule.fires_when))
      .set("help", sarif_text(rule_text(rule, Style())))
      .set("defaultConfiguration",
           Json::object().set("level", level_for_host(rule.severity, "note")));
}

Json sarif_result(const Snapshot& tree, const Diagnostic& finding) {
  Json place = Json::object().set(
      "artifactLocation",
      Json::object().set("uri", uri_of_path(path_for_host(tree, finding.origin))));
  if (finding.line > 0) {
    place.set(
        "region",
        Json::object().set("startLine", finding.line).set("startColumn", column_of(tree, finding)));
  }
  return Json::object()
      .set("ruleId", finding.rule)
      .set("level", level_for_host(finding.severity, "note"))
      .set("message", sarif_message(finding.message))
      .set("locations",
           Json::array().push(Json::object().set("physicalLocation", std::move(place))));
}

std::string github_escaped(std::string_view text, std::string_view special) {
  return percent_encoded(printable(text, "\r\n"),
                         [&](char c) { return special.find(c) != std::string_view::npos; });
}

}  // namespace

Json findings_sarif(const Snapshot& tree, const std::vector<Diagnostic>& findings,
                    std::string_view version) {
  Json rules = Json::array();
  for (const RuleGroup& group : rule_groups()) {
    for (const Rule& rule : group.rules) rules.push(sarif_rule(rule));
  }
  Json results = Json::array();
  for (const Diagnostic& finding : findings) results.push(sarif_result(tree, finding));
  Json driver =
      Json::object().set("name", "arcsmith").set("version", version).set("rules", std::move(rules));
  Json run = Json::object()
                 .set("tool", Json::object().set("driver", std::move(driver)))
                 .set("columnKind", "unicodeCodePoints")
                 .set("results", std::move(results));
  return Json::object()
      .set("$schema",
           "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/"
           "sarif-schema-2.1.0.json")
      .set("version", "2.1.0")
      .set("runs", Json::array().push(std::move(run)));
}

std::string findings_for_github(const Snapshot& tree, const std::vector<Diagnostic>& findings) {
  std::string text;
  for (const Diagnostic& finding : findings) {
    const std::string place =
        finding.line > 0 ? fmt::format(",line={},col={}", finding.line, column_of(tree, finding))
                         : "";
    text += fmt::format("::{} file={}{},title={}::{}\n", level_for_host(finding.severity, "notice"),
                        github_escaped(path_for_host(tree, finding.origin), "%\r\n:,"), place,
                        finding.rule, github_escaped(finding.message, "%\r\n"));
  }
  return text;
}

}  // namespace arcsmith
