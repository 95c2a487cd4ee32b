#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"

namespace arcsmith {

// Runs a program of the PATH, without a shell, and gives what it prints. If it fails, the error
// has the first line of its complaint.
Result<std::string> run_program(std::vector<std::string> words, std::string_view input = "");

}  // namespace arcsmith
