#include <algorithm>

#include "check_tree.hpp"
#include "commands.hpp"
#include "content.hpp"
#include "diagnostic_report.hpp"

namespace arcsmith {
namespace {

Result<Exit> run_check(const Arguments& arguments, const Console& console) {
  const auto tree = load_content(console, layers_of(arguments));
  if (!tree) return tree.error();
  const std::vector<Diagnostic> found =
      check_tree(**tree, ImageHeaders::read(console.disk, **tree));
  if (arguments.text("--format") == "json") {
    Json all = Json::array();
    for (const Diagnostic& each : found) all.push(diagnostic_json(each));
    console.out.line(all.dump());
  } else {
    for (const Diagnostic& each : found)
      console.out.line(diagnostic_text(**tree, each, console.out.style));
  }
  return std::ranges::count(found, Severity::error, &Diagnostic::severity) > 0 ? Exit::findings
                                                                               : Exit::fine;
}

}  // namespace

Command check_command() {
  return {"check",
          "Find what the server would refuse, drop or misread",
          {format_option({"text", "json"})},
          {"arcsmith check -C samples/world"},
          run_check};
}

}  // namespace arcsmith
