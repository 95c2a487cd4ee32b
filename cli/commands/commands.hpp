#pragma once

#include <string>
#include <vector>

#include "cli/core/command.hpp"

namespace arcsmith {

// Each is under commands/, in the file of its name or of a close relative.
Command allowed_command();
Command animation_command();
Command artifacts_command();
Command balance_command();
Command check_command();
Command completion_command();
Command delete_command();
Command diff_command();
Command dump_command();
Command duplicate_command();
Command entries_command();
Command face_command();
Command find_command();
Command help_command();
Command inventory_command();
Command layers_command();
Command loot_command();
Command manual_command();
Command migrate_command();
Command move_command();
Command new_command();
Command odds_command();
Command outfit_command();
Command parts_command();
Command power_command();
Command recover_command();
Command rename_command();
Command samples_command();
Command say_command();
Command set_command();
Command show_command();
Command sources_command();
Command unset_command();
Command uses_command();

struct CommandGroup {
  std::string_view title;
  std::vector<Command> commands;
};

// In the order of --help.
std::vector<CommandGroup> command_groups();
std::vector<Command> all_commands();

// Runs the program on the words after its name.
Exit run_command_line(const std::vector<std::string>& words, const Console& console);

}  // namespace arcsmith
