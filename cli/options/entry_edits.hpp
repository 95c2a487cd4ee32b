#pragma once

#include <vector>

#include "cli/core/command.hpp"
#include "cli/core/edit_steps.hpp"

// The edits of `arcsmith entries`.
namespace arcsmith {

std::vector<Option> entry_edit_options();

// Makes those that are asked for to the list LIST, and tells whether any was. An error is a mistake
// in the command line; a refusal is left in `steps`.
Result<bool> make_entry_edits(const Arguments& arguments, const Console& console, EditSteps& steps);

}  // namespace arcsmith
