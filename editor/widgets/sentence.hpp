#pragma once

#include <string>
#include <string_view>

#include "base/text.hpp"

namespace arcsmith {

// An error's message with a capital and a full stop, unless it ends in a question.
inline std::string as_sentence(std::string_view message) {
  return capitalised(message) + (message.ends_with('?') ? "" : ".");
}

}  // namespace arcsmith
