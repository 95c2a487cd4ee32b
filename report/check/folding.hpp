#pragma once

#include <span>
#include <vector>

#include "workspace/diagnostic.hpp"

namespace arcsmith {

// Findings of one rule with the same severity and message. The first stands for all.
using EqualFindings = std::vector<const Diagnostic*>;

// The groups are in the order of their first findings.
std::vector<EqualFindings> fold_equal(std::span<const Diagnostic* const> findings);

}  // namespace arcsmith
