#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/core/command.hpp"

// What --help prints, and the pieces that the manual page shares with it.
namespace arcsmith {

inline constexpr std::string_view kProgramSummary =
    "Read, edit, roll, check and migrate content for the game Crossfire";
inline constexpr std::string_view kSamplesAdvice =
    "The examples read the folder that 'arcsmith samples samples' makes.";

std::string program_help(const std::vector<CommandGroup>& groups, const Style& style);
std::string command_help(const Command& command, const Style& style);

// The options that can stand before a command.
std::vector<Option> program_options();
// "[OPTIONS] NAME [ITEM...]"
std::string usage_after_name(const Command& command);
// "--seed N"
std::string option_heading(const Option& option);
// Its help, with its choices and its default.
std::string option_description(const Option& option);
// The lines of an example, each but the last with a '\' that makes the shell read on.
std::vector<std::string> example_lines(std::string_view example, size_t columns);

// arcsmith(1), in roff.
std::string manual_page(const std::vector<CommandGroup>& groups);

}  // namespace arcsmith
