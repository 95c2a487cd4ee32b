#pragma once

#include <string>
#include <vector>

#include "command.hpp"

namespace arcsmith {

// Each is in the file of its name under commands/.
Command artifacts_command();
Command check_command();
Command diff_command();
Command dump_command();
Command find_command();
Command layers_command();
Command loot_command();
Command migrate_command();
Command odds_command();
Command outfit_command();
Command power_command();
Command set_command();
Command show_command();
Command sources_command();
Command unset_command();

void add_art_commands(std::vector<Command>& commands);
void add_names_commands(std::vector<Command>& commands);
void add_table_commands(std::vector<Command>& commands);
void add_forms_commands(std::vector<Command>& commands);
void add_trust_commands(std::vector<Command>& commands);

// In the order of --help.
std::vector<Command> all_commands();

// Runs the program on the words after its name.
Exit run_command_line(const std::vector<std::string>& words, const Console& console);

}  // namespace arcsmith
