#include "commands.hpp"

namespace arcsmith {

void add_art_commands(std::vector<Command>&) {}

}  // namespace arcsmith
