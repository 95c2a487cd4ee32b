#pragma once

#include <cstdint>
#include <string_view>

#include "formats/syntax/schema.hpp"

namespace arcsmith {

// One line of an object, split as the server's loader splits it.
struct ArcLine {
  enum class Is : uint8_t {
    nothing,  // Empty, or a comment.
    object,
    arch,
    more,
    end,
    text_block,
    inline_animation,
    field,
    pair,
    bad_body_slot,
  };
  Is is = Is::nothing;
  std::string_view key;
  std::string_view value;
  const Field* field = nullptr;  // The field that `key` names, even if the line fails to set it.
  bool indented = false;
};

ArcLine split_arc_line(std::string_view text);

// The value of a built-in key, from all that follows the key. The loader takes what follows the
// first space; a tab does not count as one.
std::string_view value_after_space(std::string_view rest);

// Whether the line is `word` in column 0, in any case, with at most blanks after it.
bool is_keyword_line(std::string_view text, std::string_view word);

// "endmsg" for "msg", and so on.
std::string_view closing_word_of(std::string_view block_key);

}  // namespace arcsmith
