#pragma once

#include <string_view>

#include "records.hpp"

// The files that the server reads beside the archetypes, and that define no record of ours.
namespace arcsmith {

bool is_side_file(std::string_view file_name);

// Finds what the server's loader of that file rejects or crashes on.
Parsed parse_side_file(std::string_view file_name, std::string_view bytes);

}  // namespace arcsmith
