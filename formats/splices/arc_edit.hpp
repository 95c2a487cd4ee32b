#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/splice.hpp"
#include "formats/file.hpp"

// Splices for the lines of one object. They do not judge values; game/set_field.hpp does.
namespace arcsmith {

inline constexpr size_t kMaxLineBytes = 4095;
inline constexpr size_t kMaxTextBytes = 4095;

// The object's own lines for `key`, in file order. Built-in and old keys match in any case.
std::vector<const Line*> lines_with_key(const File& file, const Object& object,
                                        std::string_view key);
// The last of them, which is the one that counts.
const Line* find_line(const File& file, const Object& object, std::string_view key);

// What the author wrote after the key, even if the server misreads it. A block has LF line ends.
std::string written_value(const File& file, const Line& line);
// The same for the line of `key` that counts, if the object has one.
std::optional<std::string> written_value_of(const File& file, const Object& object,
                                            std::string_view key);

// A msg, lore or inline animation that lacks its closing word. It may have swallowed lines that are
// not its own, so its object is not safe to edit.
const Line* unclosed_block_of(const Object& object);
// Whether the object has its "end" and no unclosed block. Its items are not looked at.
bool has_clear_end(const Object& object);

// Before the object's "end", or before an item that lacks its own and would take a new line.
uint32_t last_place_in(const File& file, const Object& object);

// Changes the value on the key's line, or adds a line: after the last one of its family (resist_,
// body_, move_), else before the object's "end".
Splices put_line(const File& file, const Object& object, std::string_view key,
                 std::string_view value);
// Removes the key's lines, and adds one before the object's "end".
Splices put_line_last(const File& file, const Object& object, std::string_view key,
                      std::string_view value);
Splices remove_lines(const File& file, const Object& object, std::string_view key);

}  // namespace arcsmith
