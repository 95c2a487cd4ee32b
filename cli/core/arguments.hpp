#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/core/command.hpp"

namespace arcsmith {

struct Invocation {
  enum class Asks : uint8_t { to_run, help, version };

  Asks asks = Asks::to_run;
  const Command* command = nullptr;  // Null for the version, and for the help of the program.
  Arguments arguments;
};

Result<Invocation> parse_command_line(const std::vector<Command>& commands,
                                      const std::vector<std::string>& words);

// An error suggests the closest name.
Result<const Command*> find_command_named(const std::vector<Command>& commands,
                                          std::string_view name);
Error missing_argument(std::string_view command, std::string_view name);

}  // namespace arcsmith
