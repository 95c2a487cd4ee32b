#pragma once

#include <string>
#include <vector>

#include "command.hpp"

namespace arcsmith {

// A command to run, or else help to print.
struct Invocation {
  const Command* command = nullptr;
  Arguments arguments;
  std::string help;
};

Result<Invocation> parse_command_line(const std::vector<Command>& commands,
                                      const std::vector<std::string>& words);

}  // namespace arcsmith
