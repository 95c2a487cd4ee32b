#pragma once

#include <iosfwd>
#include <optional>
#include <string>

#include "report/words/json.hpp"

// How messages lie in a stream of bytes.
namespace arcsmith {

inline constexpr size_t kMaxMessageMegabytes = 128;

// The next message, or why what came is none; reading can then go on. Nothing at the end of the
// input.
std::optional<Result<Json>> read_message(std::istream& input);

// With its header.
std::string framed(const Json& message);

}  // namespace arcsmith
