#pragma once

#include <string>
#include <vector>

#include "cli/core/command.hpp"

namespace arcsmith {

// In the order of --help.
std::vector<CommandGroup> command_groups();
std::vector<Command> all_commands();

// Runs the program on the words after its name.
Exit run_command_line(const std::vector<std::string>& words, const Console& console);

}  // namespace arcsmith
