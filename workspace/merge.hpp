#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace arcsmith {

// The text with the edits of both sides, unless they touch the same or neighbouring lines in
// different ways.
std::optional<std::string> merge_texts(std::string_view base, std::string_view mine,
                                       std::string_view theirs);

}  // namespace arcsmith
