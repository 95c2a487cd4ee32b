#include "commands.hpp"

namespace arcsmith {

Command uses_command();
Command rename_command();
Command duplicate_command();
Command move_command();
Command delete_command();

void add_names_commands(std::vector<Command>& commands) {
  commands.insert(commands.end(), {uses_command(), rename_command(), duplicate_command(),
                                   move_command(), delete_command()});
}

}  // namespace arcsmith
