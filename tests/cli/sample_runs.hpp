#pragma once

#include <functional>
#include <string>
#include <vector>

#include "cli/core/command.hpp"
#include "tests/support/fixture.hpp"

// For tests that hold for every command, however new: they run its examples on altered samples.
namespace arcsmith {

// Its examples that use the samples, as Fixture::run takes them, and with few rolls.
std::vector<std::string> sample_examples_of(const Command& command);
// Null if it has none of that name.
const Option* option_of(const Command& command, std::string_view name);

// Copies the samples to /samples. `alter` gets each file, and may change its path and its bytes.
void copy_samples_into(
    Fixture& tree, const std::function<void(std::string& path, std::string& bytes)>& alter = {});

}  // namespace arcsmith
