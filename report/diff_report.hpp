#pragma once

#include <string>
#include <vector>

#include "change.hpp"
#include "diff.hpp"
#include "json.hpp"
#include "style.hpp"

namespace arcsmith {

// They point into the delta's files.
std::vector<Hunk> hunks_of(const FileDelta& delta);

// A unified diff, with paths inside each file's layer. It has the exact bytes, so that `git apply`
// takes it, unless it is `for_terminal`, where control characters are spelled out.
std::string diff_text(const FileDeltas& deltas, const Style& style, bool for_terminal);

// An array of {"file", "diff"}.
Json diff_json(const FileDeltas& deltas);

}  // namespace arcsmith
