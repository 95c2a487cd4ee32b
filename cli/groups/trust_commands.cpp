#include "commands.hpp"

namespace arcsmith {

Command recover_command();

void add_trust_commands(std::vector<Command>& commands) { commands.push_back(recover_command()); }

}  // namespace arcsmith
