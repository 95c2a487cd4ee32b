#include "arguments.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <algorithm>

#include "closest.hpp"
#include "text.hpp"

namespace arcsmith {
namespace {

Option folder_option() {
  return {.name = "-C",
          .help = "A content folder; repeat it for layers, where later ones win (default: .)",
          .value_name = "DIR",
          .repeats = true};
}

// What every command takes.
std::vector<Option> common_options() {
  return {folder_option(),
          {"--lock",
           "Lock every folder of -C but the last, into which an edit then copies its record"}};
}

std::string_view default_of(const Option& option) {
  return option.choices.empty() || !option.default_value.empty() ? option.default_value
                                                                 : option.choices[0];
}

void declare(CLI::App& app, const Option& option) {
  const std::string name(option.name);
  std::string help(option.help);
  if (!option.choices.empty()) help += ": " + join(option.choices, ", ");
  if (!default_of(option).empty()) help += fmt::format(" (default: {})", default_of(option));
  const bool positional = !name.starts_with('-');
  if (!positional && option.value_name.empty()) {
    app.add_flag(name)->description(help)->disable_flag_override();
    return;
  }
  CLI::Option* declared = app.add_option(name)->description(help)->required(option.required);
  declared->option_text(positional ? " " : std::string(option.value_name));
  declared->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  if (positional && option.repeats) declared->expected(1, -1)->allow_extra_args();
}

Result<> collect(const CLI::App& app, const Option& option, Arguments& arguments) {
  const std::vector<std::string>& given = app.get_option(std::string(option.name))->results();
  for (const std::string& value : given) {
    if (option.choices.empty() || std::ranges::count(option.choices, value) > 0) continue;
    return Error{fmt::format(
        "{} takes one of {}, not '{}'{}", option.name, join(option.choices, ", "), value,
        did_you_mean(best_guess(value, {option.choices.begin(), option.choices.end()})))};
  }
  arguments.add(option.name, given, default_of(option));
  return {};
}

Error unexpected_word(const Command& command, const std::string& word) {
  if (!word.starts_with('-')) {
    return {fmt::format(
        "'{}' is one word too many; put a value with spaces in quotes, or see 'arcsmith {} --help'",
        word, command.name)};
  }
  std::vector<std::string_view> names{"--help"};
  for (const Option& option : command.options) names.push_back(option.name);
  const auto guess = best_guess(word.substr(0, word.find('=')), names);
  return {
      fmt::format("{} has no option '{}'{}", command.name, word,
                  guess ? did_you_mean(guess) : "; put -- before a value that starts with '-'")};
}

Error unknown_command(const std::vector<Command>& commands, const std::vector<std::string>& words) {
  if (words.empty()) return {"name a command; see 'arcsmith --help'"};
  std::vector<std::string_view> names;
  names.reserve(commands.size());
  for (const Command& command : commands) names.push_back(command.name);
  const auto guess = best_guess(words[0], names);
  return {fmt::format("'{}' is not a command{}", words[0],
                      guess ? did_you_mean(guess) : "; see 'arcsmith --help'")};
}

void declare_program(CLI::App& app, const std::vector<Command>& commands) {
  app.get_formatter()->column_width(26);
  app.get_formatter()->label("SUBCOMMAND", "COMMAND");
  app.allow_extras()->require_subcommand(0, 1);
  app.set_version_flag("--version", "arcsmith " ARCSMITH_VERSION);
  declare(app, folder_option());
  for (const Command& command : commands) {
    CLI::App& sub = *app.add_subcommand(std::string(command.name), std::string(command.summary));
    sub.group("Commands");
    for (const Option& option : common_options()) declare(sub, option);
    for (const Option& option : command.options) declare(sub, option);
    std::string footer = "Examples:";
    for (const std::string_view example : command.examples)
      footer += fmt::format("\n  {}", example);
    sub.footer(footer);
  }
  app.footer(
      "'arcsmith COMMAND --help' has options and examples.\n"
      "Exit status: 0 fine, 1 findings or a refused edit, 2 could not run.");
}

}  // namespace

Result<Invocation> parse_command_line(const std::vector<Command>& commands,
                                      const std::vector<std::string>& words) {
  CLI::App app("Reads, edits, rolls and migrates content for the game Crossfire.", "arcsmith");
  declare_program(app, commands);
  if (words.empty()) return Invocation{.help = app.help()};
  std::string refusal;
  try {
    app.parse(std::vector(words.rbegin(), words.rend()));
  } catch (const CLI::CallForHelp&) {
    return Invocation{.help = app.help()};
  } catch (const CLI::CallForVersion& version) {
    return Invocation{.help = fmt::format("{}\n", version.what())};
  } catch (const CLI::ParseError& error) {
    refusal = error.what();
  }
  if (app.get_subcommands().empty()) {
    return refusal.empty() ? unknown_command(commands, app.remaining()) : Error{refusal};
  }

  const CLI::App& sub = *app.get_subcommands().front();
  Invocation invocation{&*std::ranges::find(commands, sub.get_name(), &Command::name)};
  for (const std::string& word : app.remaining(true)) {
    if (word != "--") return unexpected_word(*invocation.command, word);
  }
  if (!refusal.empty())
    return Error{fmt::format("{}; see 'arcsmith {} --help'", refusal, sub.get_name())};
  invocation.arguments.add("-C", app.get_option("-C")->results(), "");
  std::vector<Option> options = invocation.command->options;
  std::ranges::move(common_options(), std::back_inserter(options));
  for (const Option& option : options) {
    if (const Result<> valid = collect(sub, option, invocation.arguments); !valid)
      return valid.error();
  }
  return invocation;
}

}  // namespace arcsmith
