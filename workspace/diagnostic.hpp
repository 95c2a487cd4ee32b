#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "formats/file.hpp"

namespace arcsmith {

struct Fix;  // In change.hpp, which needs this header.

// Something wrong with the content.
struct Diagnostic {
  std::string_view rule;
  Severity severity = Severity::error;
  Origin origin;
  Span span;
  int line = 0;  // From 1; 0 means the whole file.
  std::string message;
  std::shared_ptr<const Fix> fix;  // Null if there is none.
  std::string_view effect;         // What the game does about it, in this place.
};

std::string_view severity_name(Severity severity);

// What the parser reported, in file order.
std::vector<Diagnostic> syntax_diagnostics(const File& file);

}  // namespace arcsmith
