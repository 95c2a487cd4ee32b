#include "commands.hpp"

namespace arcsmith {

void add_forms_commands(std::vector<Command>&) {}

}  // namespace arcsmith
