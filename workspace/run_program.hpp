#pragma once

#include <string>
#include <vector>

#include "result.hpp"

namespace arcsmith {

// Runs a program from PATH, with no shell between, and returns what it printed. If it fails, the
// error is the first line of its complaint. `unset` names environment variables to keep from it.
Result<std::string> run_program(std::vector<std::string> command,
                                const std::vector<std::string_view>& unset = {});

}  // namespace arcsmith
