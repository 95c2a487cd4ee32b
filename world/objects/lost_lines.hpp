#pragma once

#include <string>
#include <vector>

#include "workspace/snapshot.hpp"

namespace arcsmith {

struct LostLine {
  Span span;
  std::string why;
};

// The lines of an archetype or its item that need something which the server reads only later.
std::vector<LostLine> lines_read_too_early(const Snapshot& tree, Record object);

}  // namespace arcsmith
