#include "arguments.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <algorithm>

#include "closest.hpp"
#include "text.hpp"

namespace arcsmith {
namespace {

std::vector<Option> accepted_options(const Command& command) {
  std::vector<Option> options = command.options;
  std::ranges::move(content_options(), std::back_inserter(options));
  return options;
}

void declare(CLI::App& app, const Option& option) {
  std::string names(option.name);
  if (!option.old_name.empty()) names.append(",").append(option.old_name);
  if (option.is_flag()) {
    app.add_flag(names)->disable_flag_override();
    return;
  }
  CLI::Option* declared = app.add_option(names);
  declared->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  if (option.is_positional() && option.repeats) declared->expected(1, -1)->allow_extra_args();
}

Result<> collect(const CLI::App& app, const Option& option, Arguments& arguments) {
  const std::vector<std::string>& given = app.get_option(std::string(option.name))->results();
  if (option.required && given.empty()) return missing_argument(app.get_name(), option.name);
  for (const std::string& value : given) {
    if (option.choices.empty() || std::ranges::count(option.choices, value) > 0) continue;
    return Error{fmt::format(
        "{} takes one of {}, not '{}'{}", option.name, join(option.choices, ", "), value,
        did_you_mean(best_guess(value, {option.choices.begin(), option.choices.end()})))};
  }
  arguments.add(option.name, given, option.default_text());
  return {};
}

Error unexpected_word(const Command& command, const std::string& word) {
  if (!word.starts_with('-')) {
    return {fmt::format(
        "'{}' is one word too many; put a value with spaces in quotes, or see 'arcsmith {} --help'",
        word, command.name)};
  }
  std::vector<std::string_view> names{"--help"};
  for (const Option& option : shown_options(command)) names.push_back(option.name);
  const auto guess = best_guess(word.substr(0, word.find('=')), names);
  const std::string advice = word.starts_with("--")
                                 ? fmt::format("; see 'arcsmith {} --help'", command.name)
                                 : "; put -- before a value that starts with '-'";
  return {fmt::format("{} has no option '{}'{}", command.name, word,
                      guess ? did_you_mean(guess) : advice)};
}

Error no_command_in(const std::vector<Command>& commands, const std::vector<std::string>& words) {
  if (words.empty() || words[0].starts_with('-'))
    return {"name a command first; see 'arcsmith --help'"};
  return find_command_named(commands, words[0]).error();
}

// CLI11 says "--format: 1 required TEXT missing".
std::string in_our_words(const CLI::ParseError& error) {
  const std::string_view text = error.what();
  return text.ends_with(" missing")
             ? fmt::format("{} needs a value", text.substr(0, text.find(':')))
             : std::string(text);
}

Result<Arguments> collect_all(const CLI::App& app, const CLI::App& sub, const Command& command) {
  Arguments arguments;
  for (const Option& option : content_options())
    arguments.add(option.name, app.get_option(std::string(option.name))->results(), "");
  for (const Option& option : accepted_options(command)) {
    if (const Result<> valid = collect(sub, option, arguments); !valid) return valid.error();
  }
  if (std::ranges::count(command.options, "--dry-run", &Option::name) == 0) return arguments;
  if (const Result<> clear = arguments.at_most_one({"--write", "--dry-run"}); !clear)
    return clear.error();
  return arguments;
}

}  // namespace

Error missing_argument(std::string_view command, std::string_view name) {
  return {fmt::format("{0} needs {1}; see 'arcsmith {0} --help'", command, name)};
}

Result<const Command*> find_command_named(const std::vector<Command>& commands,
                                          std::string_view name) {
  const auto found = std::ranges::find(commands, name, &Command::name);
  if (found != commands.end()) return &*found;
  std::vector<std::string_view> names(commands.size());
  std::ranges::transform(commands, names.begin(), &Command::name);
  const auto guess = best_guess(name, names);
  return Error{fmt::format("'{}' is not a command{}", name,
                           guess ? did_you_mean(guess) : "; see 'arcsmith --help'")};
}

Result<Invocation> parse_command_line(const std::vector<Command>& commands,
                                      const std::vector<std::string>& words) {
  CLI::App app;
  app.allow_extras()->require_subcommand(0, 1);
  app.set_version_flag("--version", "");
  for (const Option& option : content_options()) declare(app, option);
  for (const Command& command : commands) {
    CLI::App& sub = *app.add_subcommand(std::string(command.name));
    for (const Option& option : accepted_options(command)) declare(sub, option);
  }
  Invocation invocation;
  std::string refusal;
  try {
    app.parse(std::vector(words.rbegin(), words.rend()));
  } catch (const CLI::CallForHelp&) {
    invocation.asks = Invocation::Asks::help;
  } catch (const CLI::CallForVersion&) {
    return Invocation{Invocation::Asks::version};
  } catch (const CLI::ParseError& error) {
    refusal = in_our_words(error);
  }
  if (app.get_subcommands().empty()) {
    if (invocation.asks == Invocation::Asks::help) return invocation;
    if (!refusal.empty()) return Error{refusal};

    return no_command_in(commands, app.remaining());
  }

  const CLI::App& sub = *app.get_subcommands().front();
  invocation.command = *find_command_named(commands, sub.get_name());
  if (invocation.asks == Invocation::Asks::help) return invocation;
  for (const std::string& word : app.remaining(true)) {
    if (word != "--") return unexpected_word(*invocation.command, word);
  }
  if (!refusal.empty())
    return Error{fmt::format("{}; see 'arcsmith {} --help'", refusal, sub.get_name())};
  Result<Arguments> arguments = collect_all(app, sub, *invocation.command);
  if (!arguments) return arguments.error();
  invocation.arguments = std::move(*arguments);
  return invocation;
}

}  // namespace arcsmith
