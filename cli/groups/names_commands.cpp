#include "commands.hpp"

namespace arcsmith {

void add_names_commands(std::vector<Command>&) {}

}  // namespace arcsmith
