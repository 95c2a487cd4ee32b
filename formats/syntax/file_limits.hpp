#pragma once

#include <optional>
#include <string_view>

#include "formats/syntax/records.hpp"

namespace arcsmith {

// With a byte order mark, or with a NUL beside each of its first two letters.
bool looks_like_utf16(std::string_view bytes);

// Why the bytes are not parsed at all: they are UTF-16, or past a limit.
std::optional<SyntaxProblem> reason_not_to_parse(std::string_view bytes);

// A parser stops once this holds, and what it found is replaced by too_many_records().
bool is_overfull(const Parsed& parsed);
SyntaxProblem too_many_records();

}  // namespace arcsmith
