#pragma once

#include <optional>
#include <string>

namespace arcsmith {

// What was typed in this frame, in UTF-8, for a widget that reads the keyboard itself.
std::optional<std::string> take_typed_text();

}  // namespace arcsmith
