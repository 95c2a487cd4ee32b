#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "workspace/change.hpp"

// The lines of a quest, of one of its steps, or of a formula.
namespace arcsmith {

struct BlockField {
  enum class Takes : uint8_t {
    text,
    name,
    names,  // With commas.
    number,
    flag,
    bare_flag,  // Its key stands alone.
    lines,      // Up to "end_" and its key.
  };

  std::string_view key;
  std::string_view label;
  Takes takes = Takes::text;
  std::string_view help;
  std::optional<Kind> names;
};

// The fields that the block may have, in file order. Empty for a block of another kind.
std::span<const BlockField> fields_of_block(Record block);
// As it is typed in a form: lines without the last LF, "1" for a flag that stands alone, and empty
// if it is not set. "Object" is a formula's title.
std::string block_field_text(Record block, const BlockField& field);

// An empty value removes the line. The change is empty if the block has the value already.
Result<Change> set_block_field(const Snapshot& tree, Record block, std::string_view key,
                               std::string_view typed);

// Refuses a block in which it is not clear where a text, a step or the block itself ends.
Result<> check_block_is_whole(Record block);

}  // namespace arcsmith
