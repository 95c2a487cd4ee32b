#include "commands.hpp"

namespace arcsmith {

Command say_command();

void add_forms_commands(std::vector<Command>& commands) { commands.push_back(say_command()); }

}  // namespace arcsmith
