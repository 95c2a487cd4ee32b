#include "cli/core/arguments.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/closest.hpp"
#include "base/text.hpp"
#include "cli/core/content.hpp"
#include "platform/paths.hpp"

namespace arcsmith {
namespace {

// A letter follows its one or two dashes, so "-9" and "-=5" are values.
bool looks_like_option(std::string_view word) {
  const size_t dashes = word.find_first_not_of('-');
  return (dashes == 1 || dashes == 2) && is_letter(word[dashes]);
}

// A second value of any other option would silently replace the first.
bool takes_several(const Option& option) {
  return option.repeats || option.is_flag() || option.value_name.ends_with(",...") ||
         option.name == "-C" || option.name == "--format";
}

bool takes_path(const Option& option) {
  const std::string_view holds = option.value_name;
  return holds == "DIR" || holds == "FILE" || holds == "FILE:LINE" || holds == "PATH";
}

Result<> check_given(const Command& command, const Option& option,
                     const std::vector<std::string>& given) {
  if (option.required && given.empty()) return missing_argument(command.name, option.name);
  if (given.size() > 1 && !takes_several(option))
    return Error{fmt::format("give {} once; run the command again for another", option.name)};
  for (const std::string& value : given) {
    if (option.choices.empty() || std::ranges::count(option.choices, value) > 0) continue;
    return Error{fmt::format(
        "{} takes one of {}, not '{}'{}", option.name, join(option.choices, ", "), value,
        did_you_mean(best_guess(value, {option.choices.begin(), option.choices.end()})))};
  }
  return {};
}

Error unknown_option(const Command& command, const std::string& word) {
  std::vector<std::string_view> names{"--help"};
  for (const Option& option : shown_options(command)) names.push_back(option.name);
  const auto guess = best_guess(word.substr(0, word.find('=')), names);
  const std::string advice = word.starts_with("--")
                                 ? fmt::format("; see 'arcsmith {} --help'", command.name)
                                 : "; put -- before a value that starts with '-'";
  return {fmt::format("{} has no option '{}'{}", command.name, word,
                      guess ? did_you_mean(guess) : advice)};
}

Error no_command() { return {"name a command first; see 'arcsmith --help'"}; }

// Sorts the words by option, and changes none. Parsing libraries split "[a,b]" and take "++" for
// a word of their own.
std::vector<Option> options_before_command() {
  std::vector<Option> options = content_options();
  options.push_back(maps_option());
  return options;
}

class CommandLine {
 public:
  CommandLine(const std::vector<Command>& commands, const std::vector<std::string>& words)
      : commands_(commands), words_(words) {}

  Result<Invocation> read() && {
    // A mistake does not keep --help from being answered.
    Result<> first_mistake;
    while (next_ < words_.size()) {
      const Result<> taken = take(words_[next_++]);
      if (!taken && first_mistake) first_mistake = taken;
      if (!taken && invocation_.command == nullptr) break;
    }
    if (invocation_.asks != Invocation::Asks::to_run) return std::move(invocation_);
    if (!first_mistake) return first_mistake.error();
    if (invocation_.command == nullptr) return no_command();
    for (const Option& option : options_) {
      std::vector<std::string>& given = given_[option.name];
      if (takes_path(option)) std::ranges::transform(given, given.begin(), portable_path);
      if (const Result<> valid = check_given(*invocation_.command, option, given); !valid)
        return valid.error();
      invocation_.arguments.add(option.name, given, option.default_text());
    }
    if (invocation_.arguments.has("--write") && invocation_.arguments.has("--dry-run"))
      return Error{"give either --write or --dry-run"};
    return std::move(invocation_);
  }

 private:
  Result<> take(const std::string& word) {
    const bool has_command = invocation_.command != nullptr;
    if (has_only_values_) return take_positional(word);
    if (word == "--") {
      has_only_values_ = true;
      return has_command ? Result<>() : no_command();
    }
    if (word == "--help" || word == "-h" || word == "--version") {
      invocation_.asks = word == "--version" ? Invocation::Asks::version : Invocation::Asks::help;
      return {};
    }
    if (looks_like_option(word)) return take_option(word);
    return has_command ? take_positional(word) : take_command(word);
  }

  Result<> take_command(const std::string& word) {
    const Result<const Command*> command = find_command_named(commands_, word);
    if (!command) return command.error();
    invocation_.command = *command;
    options_ = content_options();
    options_.insert(options_.end(), (*command)->options.begin(), (*command)->options.end());
    const bool takes_maps = std::ranges::count(options_, "--maps", &Option::name) > 0;
    return takes_maps || given_["--maps"].empty() ? Result<>()
                                                  : unknown_option(**command, "--maps");
  }

  Result<> take_positional(const std::string& word) {
    const auto option = std::ranges::find_if(options_, [&](const Option& each) {
      return each.is_positional() && (each.repeats || given_[each.name].empty());
    });
    if (option == options_.end()) {
      return Error{
          fmt::format("'{}' is one word too many; put a value with spaces in quotes, or see "
                      "'arcsmith {} --help'",
                      word, invocation_.command->name)};
    }
    given_[option->name].push_back(word);
    return {};
  }

  // "--in food", "--in=food", "-C arch" or "-Carch".
  Result<> take_option(const std::string& word) {
    const bool is_long = word.starts_with("--");
    const std::string name = word.substr(0, is_long ? word.find('=') : 2);
    const auto option = std::ranges::find(options_, name, &Option::name);
    if (option == options_.end())
      return invocation_.command ? unknown_option(*invocation_.command, word) : no_command();
    const bool is_joined = name.size() < word.size();
    std::string value = is_joined ? word.substr(name.size() + (is_long ? 1 : 0)) : "";
    if (option->is_flag() && is_joined) return mistake_in(name, "takes no value");
    if (!option->is_flag()) {
      const bool is_last = !is_joined && next_ == words_.size();
      if (!is_joined && !is_last) value = words_[next_++];
      // A shell variable that is not set must not pass for an option that is not given.
      const bool may_be_empty = option->value_name == "TEXT" || option->value_name == "QUERY";
      if (is_last || (value.empty() && !may_be_empty)) return mistake_in(name, "needs a value");
    }
    given_[option->name].push_back(std::move(value));
    return {};
  }

  Error mistake_in(std::string_view option, std::string_view what) const {
    const Command* command = invocation_.command;
    return {fmt::format("{} {}; see 'arcsmith {}{}--help'", option, what,
                        command ? command->name : "", command ? " " : "")};
  }

  const std::vector<Command>& commands_;
  const std::vector<std::string>& words_;
  size_t next_ = 0;
  bool has_only_values_ = false;  // After "--".
  std::vector<Option> options_ = options_before_command();
  std::map<std::string_view, std::vector<std::string>> given_;
  Invocation invocation_;
};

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
  return CommandLine(commands, words).read();
}

}  // namespace arcsmith
