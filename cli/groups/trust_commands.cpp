#include "commands.hpp"

namespace arcsmith {

void add_trust_commands(std::vector<Command>&) {}

}  // namespace arcsmith
