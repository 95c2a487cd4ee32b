#include "cli/help/help_text.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "report/words/table.hpp"

namespace arcsmith {
namespace {

constexpr size_t kHelpColumns = 100;

std::string help_row(std::string_view heading, size_t width, std::string_view text) {
  return wrapped_after(fmt::format("  {:<{}}  ", heading, width), text, kHelpColumns);
}

std::string option_rows(const std::vector<Option>& options, const Style& style) {
  size_t width = 0;
  for (const Option& option : options) width = std::max(width, option_heading(option).size());
  std::string text;
  std::string_view section;
  for (const Option& option : options) {
    const std::string_view its_section = option.is_positional() ? "Arguments:" : "Options:";
    if (its_section != section) text += "\n" + style.bold(section = its_section) + "\n";
    text += help_row(option_heading(option), width, option_description(option));
  }
  return text;
}

}  // namespace

std::vector<Option> program_options() {
  std::vector<Option> options = content_options();
  options.push_back({"--help", "Show the commands, or after one its options and examples"});
  options.push_back({"--version", "Show the version"});
  return options;
}

std::string usage_after_name(const Command& command) {
  const std::vector<Option> options = shown_options(command);
  std::vector<std::string> words;
  if (!std::ranges::all_of(options, &Option::is_positional)) words.emplace_back("[OPTIONS]");
  for (const Option& option : options) {
    if (!option.is_positional()) continue;
    const std::string word = fmt::format("{}{}", option.name, option.repeats ? "..." : "");
    words.push_back(option.required ? word : "[" + word + "]");
  }
  return join(words, " ");
}

std::string option_heading(const Option& option) {
  return option.is_positional() || option.is_flag()
             ? std::string(option.name)
             : fmt::format("{} {}", option.name, option.value_name);
}

std::string option_description(const Option& option) {
  std::string text(option.help);
  if (!option.choices.empty()) text += ": " + join(option.choices, ", ");
  if (option.repeats && !option.is_positional()) text += "; may be repeated";
  if (!option.default_text().empty()) text += fmt::format(" (default: {})", option.default_text());
  return text;
}

std::vector<std::string> example_lines(std::string_view example, size_t columns) {
  std::vector<std::string> lines;
  std::string indent;
  while (indent.size() + example.size() > columns) {
    const size_t cut = example.rfind(" --", columns - indent.size() - 2);
    if (cut == std::string_view::npos) break;
    lines.push_back(fmt::format("{}{} \\", indent, example.substr(0, cut)));
    example.remove_prefix(cut + 1);
    indent = "    ";
  }
  lines.push_back(indent.append(example));
  return lines;
}

std::string program_help(const std::vector<CommandGroup>& groups, const Style& style) {
  constexpr size_t kNameWidth = 10;
  std::string text = fmt::format("{}\n\n{} arcsmith COMMAND [OPTIONS] [ARGUMENTS]\n",
                                 kProgramSummary, style.bold("Usage:"));
  for (const auto& [title, commands] : groups) {
    text += "\n" + style.bold(fmt::format("{}:", title)) + "\n";
    for (const Command& command : commands)
      text += help_row(command.name, kNameWidth, command.summary);
  }
  return fmt::format(
      "{}{}\n{}\nExit status: 0 fine, 1 findings or a refused edit, 2 could not run.\n", text,
      option_rows(program_options(), style), kSamplesAdvice);
}

std::string command_help(const Command& command, const Style& style) {
  std::string text = fmt::format(
      "{}\n\n{} {}\n", command.summary, style.bold("Usage:"),
      trim_right(fmt::format("arcsmith {} {}", command.name, usage_after_name(command))));
  if (!command.details.empty()) text += "\n" + wrapped_after("", command.details, kHelpColumns);
  text += option_rows(shown_options(command), style) + "\n" + style.bold("Examples:") + "\n";
  for (const std::string_view example : command.examples) {
    for (const std::string& line : example_lines(example, kHelpColumns - 2))
      text += "  " + line + "\n";
  }
  return command.reads_content ? fmt::format("{}\n{}\n", text, kSamplesAdvice) : text;
}

}  // namespace arcsmith
