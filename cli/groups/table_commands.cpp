#include "commands.hpp"

namespace arcsmith {

void add_table_commands(std::vector<Command>&) {}

}  // namespace arcsmith
