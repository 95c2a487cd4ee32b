#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "checks/core/findings.hpp"
#include "checks/core/survey.hpp"

namespace arcsmith {

// A text that is one slip away from that of a loose reference, and that something does answer to.
// Digits are left alone, as "cell 1" and "cell 2" are meant to differ.
std::optional<std::string> label_meant_by(const Survey& survey, const Reference& use);

// Reports a reference to a file that is not there, with the one that it may mean.
Finding& add_missing_file(const Survey& survey, const Reference& use, std::string message,
                          Findings& findings);

}  // namespace arcsmith
