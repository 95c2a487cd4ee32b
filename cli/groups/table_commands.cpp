#include "commands.hpp"

namespace arcsmith {

Command balance_command();

void add_table_commands(std::vector<Command>& commands) { commands.push_back(balance_command()); }

}  // namespace arcsmith
