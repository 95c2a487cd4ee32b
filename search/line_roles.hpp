#pragma once

#include <cstdint>
#include <string_view>

#include "formats/file.hpp"

namespace arcsmith {

enum class TextRole : uint8_t { keyword, key, name, number, comment, text };

struct LineRoles {
  TextRole first = TextRole::text;
  size_t split = 0;  // Where the first piece ends.
  TextRole rest = TextRole::text;
};

// The roles by which a line is coloured. The line starts at `offset`, and `text` is how it is
// shown.
LineRoles roles_of_line(const File& file, uint32_t offset, std::string_view text);

}  // namespace arcsmith
