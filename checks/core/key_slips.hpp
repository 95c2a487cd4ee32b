#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace arcsmith {

// A key that is not in the schema, and looks like one that is.
struct KeySlip {
  std::optional<std::string> meant;  // Nothing if only its family is clear.
  bool takes_first_word = false;     // "body arm -1": the key has a space for its '_'.
};

std::optional<KeySlip> key_slip(std::string_view key, std::string_view value);

}  // namespace arcsmith
