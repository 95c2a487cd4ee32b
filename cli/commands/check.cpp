#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include "checks/baseline.hpp"
#include "checks/check_tree.hpp"
#include "checks/core/rule.hpp"
#include "checks/rule_table.hpp"
#include "checks/safe_fixes.hpp"
#include "cli/core/command.hpp"
#include "cli/core/content.hpp"
#include "cli/core/write_change.hpp"
#include "cli/git/git_revision.hpp"
#include "cli/options/edit_options.hpp"
#include "edits/migrate/conversions.hpp"
#include "report/check/finding_report.hpp"
#include "report/check/rule_report.hpp"
#include "report/words/figures.hpp"
#include "workspace/own_files.hpp"
#include "workspace/project/project.hpp"
#include "world/other_game.hpp"

namespace arcsmith {
namespace {

// `name` is "error", "warning" or "hint".
Severity severity_named(std::string_view name) {
  if (name == severity_name(Severity::error)) return Severity::error;
  return name == severity_name(Severity::warning) ? Severity::warning : Severity::hint;
}

// The findings that the options of `check` ask for.
struct FindingChoice {
  Whereabouts here;
  std::set<std::string_view> only;  // Empty for every rule.
  std::set<std::string_view> ignored;
  Severity least = Severity::hint;
  std::optional<Baseline> baseline;

  std::vector<Diagnostic> chosen_from(const Snapshot& tree, std::vector<Diagnostic> found) const;
};

Result<std::set<std::string_view>> rules_named(const std::vector<std::string>& names) {
  std::set<std::string_view> rules;
  for (const std::string& name : names) {
    const Result<const Rule*> rule = find_rule_or_suggest(name);
    if (!rule) return rule.error();
    rules.insert((*rule)->name);
  }
  return rules;
}

std::vector<Diagnostic> FindingChoice::chosen_from(const Snapshot& tree,
                                                   std::vector<Diagnostic> found) const {
  std::erase_if(found, [&](const Diagnostic& each) {
    return !here.covers(each.origin) || each.severity > least || ignored.contains(each.rule) ||
           (!only.empty() && !only.contains(each.rule));
  });
  return baseline ? baseline->new_among(tree, std::move(found)) : found;
}

// Reads --only, --ignore, --severity and --since.
Result<FindingChoice> finding_choice_of(const Arguments& arguments, const Console& console) {
  const auto only = rules_named(arguments.list("--only"));
  if (!only) return only.error();
  const auto ignored = rules_named(arguments.list("--ignore"));
  if (!ignored) return ignored.error();
  FindingChoice choice{arguments.here, *only, *ignored,
                       severity_named(arguments.text("--severity"))};
  if (!arguments.has("--since")) return choice;
  const auto then = load_revision(console.disk, layers_with_maps(arguments),
                                  arguments.text("--since"), RevisionImages::read);
  if (!then) return then.error();
  for (const std::string& note : then->notes) console.note(note);
  choice.baseline.emplace(*then->tree, check_tree(*then->tree, then->headers));
  return choice;
}

Result<> check_option_mix(const Arguments& arguments) {
  const std::string format = arguments.text("--format");
  const bool for_host = format == "sarif" || format == "github";
  if (Result<> fit = arguments.only_with({"--write"}, "--fix"); !fit) return fit;
  if (format == "markdown" && !arguments.has("--list"))
    return Error{"--format markdown needs --list"};
  for (const std::string_view option : {"--fix", "--list", "--explain"}) {
    if (for_host && arguments.has(option))
      return Error{fmt::format("{} cannot be printed as {}", option, format)};
  }
  return {};
}

Result<Exit> print_rule_help(const Arguments& arguments, const Console& console) {
  const std::string format = arguments.text("--format");
  if (format == "markdown") {
    console.out.write(rules_markdown());
  } else if (arguments.has("--list")) {
    console.out.write(format == "json" ? rules_json().dump() + "\n"
                                       : rules_table().text(console.out.style));
  } else {
    const Result<const Rule*> rule = find_rule_or_suggest(arguments.text("--explain"));
    if (!rule && find_conversion(arguments.text("--explain")))
      return Error{"that is a conversion, not a rule; 'arcsmith migrate --list' describes it"};
    if (!rule) return rule.error();
    console.out.write(format == "json" ? rule_json(**rule).dump() + "\n"
                                       : rule_text(**rule, console.out.style));
  }
  return Exit::fine;
}

Exit exit_for_findings(const Arguments& arguments, const std::vector<Diagnostic>& found) {
  const Severity least = severity_named(arguments.text("--fail-on"));
  const bool fails =
      std::ranges::any_of(found, [&](const Diagnostic& each) { return each.severity <= least; });
  return fails ? Exit::findings : Exit::fine;
}

void note_prevailing_rule(const Console& console, const std::vector<Diagnostic>& found) {
  constexpr int64_t kMany = 100;
  std::map<std::string_view, int64_t> counts;
  for (const Diagnostic& each : found) ++counts[each.rule];
  for (const auto& [rule, count] : counts) {
    if (counts.size() > 1 && count >= kMany && 3 * count > std::ssize(found))
      console.note(fmt::format("{0} are of one rule; --ignore {1} leaves them out.",
                               with_thousands(count), rule));
  }
}

// Prints them one at a time, as one Json of all findings would take far more memory.
void print_findings_json(const Console& console, const Snapshot& tree,
                         const std::vector<Diagnostic>& found) {
  console.out.write("[");
  for (const Diagnostic& each : found)
    console.out.write((&each == found.data() ? "" : ",") + finding_json(tree, each).dump());
  console.out.line("]");
}

void print_findings(const Arguments& arguments, const Console& console, const Snapshot& tree,
                    const std::vector<Diagnostic>& found) {
  const std::string format = arguments.text("--format");
  if (format == "json") return print_findings_json(console, tree, found);
  if (format == "sarif") return console.out.json(findings_sarif(tree, found, ARCSMITH_VERSION));
  console.out.write(format == "github"
                        ? findings_for_github(tree, found)
                        : findings_text(tree, found, console.out.style,
                                        arguments.has("--each") ? Folding::none : Folding::equal));
  const std::string since = arguments.has("--since") ? " since " + arguments.text("--since") : "";
  console.note(fmt::format(
      "{}{}.", found.empty() ? "No problem found" : severity_counts_in_words(found), since));
  note_prevailing_rule(console, found);
  if (const auto safe = std::ranges::count_if(found, has_safe_fix); safe > 0) {
    console.note(fmt::format("{} a safe fix; --fix shows the diff.", counted(safe, "has", "have")));
  }
}

Result<Exit> run_safe_fixes(const Arguments& arguments, const Console& console,
                            const SnapshotPtr& tree, const FindProblems& find) {
  const Result<SafeFixes> fixes = make_safe_fixes(tree, find);
  if (!fixes) return fixes.error();
  const WriteOutcome outcome = write_change(arguments, console, tree, fixes->change);
  if (outcome.exit != Exit::fine) return outcome.exit;
  // The findings and the exit status are those of the files as they are now on disk.
  const SnapshotPtr on_disk = outcome.written ? fixes->after : tree;
  const std::vector<Diagnostic> found = outcome.written ? fixes->left : find(*tree);
  const std::string size = counted(fixes->count, "safe fix", "safe fixes") + " in " +
                           counted_size(outcome.files, "file");
  if (arguments.wants("json")) {
    Json result =
        Json::object().set("findings", findings_json(*on_disk, found)).set("fixes", fixes->count);
    console.out.json(outcome.added_to(std::move(result)));
  } else if (outcome.files.empty()) {
    console.note(fmt::format("Nothing has a safe fix: {}.", severity_counts_in_words(found)));
  } else if (outcome.written) {
    console.note(fmt::format("Made {}.", size));
    print_findings(arguments, console, *on_disk, found);
  } else {
    outcome.print_diff(console);
    console.note(fmt::format("Would make {}, and leave {}. Add --write to do it.", size,
                             severity_counts_in_words(fixes->left)));
  }
  return exit_for_findings(arguments, found);
}

// The layers with what their project files ignore. A rule that --only asks for is never ignored.
Result<std::vector<Layer>> layers_to_check(const Arguments& arguments, const Console& console) {
  std::vector<Layer> layers = layers_with_maps(arguments);
  if (arguments.has("--no-ignores")) return layers;
  const auto projects = apply_ignores(
      console.disk, layers,
      arguments.has("-C") ? std::vector<std::string>() : std::vector<std::string>{"."});
  if (!projects) return projects.error();
  for (const Project& project : *projects) {
    for (const std::string& name : project.ignored_rules) {
      if (const auto rule = find_rule_or_suggest(name); !rule)
        console.warning(fmt::format("{}: {}", project.file, rule.error().message));
    }
    for (const std::string& path : project.ignored_paths) {
      if (!exists_on_disk(console.disk, path))
        console.warning(fmt::format("{} ignores '{}', which is not there", project.file, path));
    }
  }
  bool ignores_some = false;
  for (Layer& layer : layers) {
    for (const std::string& name : arguments.list("--only")) std::erase(layer.ignored_rules, name);
    ignores_some = ignores_some || !layer.ignored_rules.empty() || !layer.ignored_paths.empty();
  }
  if (ignores_some) console.note("arcsmith.toml ignores some findings; --no-ignores shows them.");
  return layers;
}

Result<Exit> run_check(const Arguments& arguments, const Console& console) {
  if (const Result<> mix = check_option_mix(arguments); !mix) return mix.error();
  if (arguments.has("--list") || arguments.has("--explain"))
    return print_rule_help(arguments, console);
  const Result<std::vector<Layer>> layers = layers_to_check(arguments, console);
  if (!layers) return layers.error();
  const Result<SnapshotPtr> tree =
      open_layers(arguments, console, *layers, {.warns = false, .sweeps = true});
  if (!tree) return tree.error();
  const Result<FindingChoice> choice = finding_choice_of(arguments, console);
  if (!choice) return choice.error();
  const std::optional<std::string> game = other_game(**tree);
  if (game && arguments.has("--fix")) console.warning(*game);
  if (joined_archetypes_of_1_75(**tree)) console.note("Judged by the server of Crossfire 1.75.");
  const ImageHeaders headers = ImageHeaders::read(console.disk, **tree);
  const FindProblems find = [&](const Snapshot& state) {
    std::vector<Diagnostic> found = check_tree(state, headers);
    // For another game's content, no choice of rules may hide the finding that says so.
    return game ? found : choice->chosen_from(state, std::move(found));
  };
  if (arguments.has("--fix")) return run_safe_fixes(arguments, console, *tree, find);
  const std::vector<Diagnostic> found = find(**tree);
  print_findings(arguments, console, **tree, found);
  return exit_for_findings(arguments, found);
}

}  // namespace

Command check_command() {
  return {
      "check",
      "Find what the server would refuse, drop or misread",
      with_write_options(
          {{"--fix", "Print the diff of all safe fixes, which --write makes"},
           maps_option(),
           no_maps_option(),
           {"--no-ignores", "Also report what arcsmith.toml says to ignore"},
           {"--since", "Report only what is new since this git revision", "REVISION"},
           {"--only", "Run only these rules", "RULE,..."},
           {"--ignore", "Leave out these rules", "RULE,..."},
           {"--severity",
            "The lowest severity that is reported",
            "LEVEL",
            "",
            {"hint", "warning", "error"}},
           {"--fail-on",
            "The lowest severity that gives exit status 1",
            "LEVEL",
            "",
            {"error", "warning", "hint"}},
           {"--each", "Print equal findings one by one, and not once with a count"},
           {"--explain", "Say what a rule means, and check nothing", "RULE"},
           {"--list", "List the rules, and check nothing"}},
          format_option({"sarif", "github", "markdown"})),
      {"arcsmith check -C samples/world",
       "arcsmith check -C samples/world --severity warning --fail-on warning --format github",
       "arcsmith check -C samples/legacy/arch --only legacy-move-flag --fix",
       "arcsmith check -C samples/legacy/arch --maps samples/legacy/maps --only legacy-move-flag",
       "arcsmith check --explain value-overflow"},
      run_check};
}

}  // namespace arcsmith
