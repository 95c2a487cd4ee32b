#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace arcsmith {

// An unfinished command line, split as a shell would.
struct TypedLine {
  std::vector<std::string> words;  // The last is the one at the cursor, and may be empty.
  bool is_in_quote = false;
};

// It takes away quotes and backslashes, and expands nothing.
TypedLine split_typed_line(std::string_view line);

}  // namespace arcsmith
