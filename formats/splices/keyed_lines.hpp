#pragma once

#include <span>
#include <string_view>

#include "base/splice.hpp"
#include "formats/syntax/records.hpp"

// Splices for the lines of a map's header, a quest or a formula. They do not judge values.
namespace arcsmith {

struct KeyedLines {
  std::string_view bytes;  // Of the whole file.
  std::span<const Line> lines;
  // A new line goes before the first whose key comes later in `order`, or else to `end`.
  std::span<const std::string_view> order;
  uint32_t end = 0;

  // Changes the last line with the key, or adds one. With no value, the key stands alone.
  Splices put(std::string_view key, std::string_view value) const;
  // The same for lines of text, each with a LF, between the key and `closer`.
  Splices put_text(std::string_view key, std::string_view closer, std::string_view text) const;
  Splices remove(std::string_view key) const;
};

}  // namespace arcsmith
