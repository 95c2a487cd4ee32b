#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "workspace/change.hpp"

namespace arcsmith {

// Sets a key of an archetype, part, inventory item, artifact or object of a map. The server reads
// the value back, or the edit is refused. The change is empty if the object has the value already.
Result<Change> set_field(const Snapshot& tree, Record object, std::string_view key,
                         std::string_view typed);

// Removes the key's lines.
Result<Change> unset_field(Record object, std::string_view key);

// Gives the key the lines that it has in `saved`, the same object in another snapshot. A line that
// was removed goes back after the line that it followed.
Change restore_field(Record object, Record saved, std::string_view key);

// Turning a flag off removes its line if it is then off, and otherwise writes 0.
Result<Change> set_flag(const Snapshot& tree, Record object, std::string_view key, bool on);

// Keeps the line's habit of words or a number. A mask that becomes its default loses its line.
Result<Change> set_mask(const Snapshot& tree, Record object, std::string_view key, int64_t mask);

// The known key that `key` is probably a slip for.
std::optional<std::string> likely_meant_key(std::string_view key);

// Whether an object has a line with the key.
bool is_key_in_use(const Snapshot& tree, std::string_view key);
// Refuses a key that today's server ignores, or that neither it nor the content knows.
Result<> check_key_is_read(const Snapshot& tree, std::string_view key, bool also_for_maps = false);

// A warning if the value should name something and nothing has that name.
std::optional<std::string> doubt_about_value(const Snapshot& tree, std::string_view key,
                                             std::string_view value);

}  // namespace arcsmith
