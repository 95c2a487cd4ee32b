#pragma once

#include <span>
#include <vector>

#include "workspace/diagnostic.hpp"

namespace arcsmith {

// Findings of one rule with the same severity and message. The first stands for all.
using EqualFindings = std::vector<const Diagnostic*>;

// In the order of their first ones.
std::vector<EqualFindings> fold_equal(std::span<const Diagnostic* const> findings);

}  // namespace arcsmith
