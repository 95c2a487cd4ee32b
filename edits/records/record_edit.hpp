#pragma once

#include <string>
#include <vector>

#include "workspace/change.hpp"

namespace arcsmith {

// A rename, duplicate, move or deletion, and what its author should know before making it.
struct RecordEdit {
  // A line that has the name and is left as it is.
  struct Left {
    Origin origin;
    int line = 0;
    std::string text;
    std::string why;
  };

  Change change;
  std::vector<Left> left;
  std::vector<std::string> notes;  // Whole sentences.
  Origin home;                     // The file that has the record afterwards.
};

}  // namespace arcsmith
