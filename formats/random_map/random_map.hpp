#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "formats/syntax/reference.hpp"

namespace arcsmith {

// A parameter in the message of an exit to a random map.
struct RandomMapKey {
  enum class Takes : uint8_t { integer, real, text, style, map, archetype };

  std::string_view key;
  Takes takes = Takes::integer;
  std::string_view folders;  // Of a style: where the server looks for it, with spaces between.
};

std::span<const RandomMapKey> random_map_keys();
// Null if the server does not know it.
const RandomMapKey* find_random_map_key(std::string_view key);

// Whether an exit with this `slaying` makes a map.
inline bool leads_to_random_map(std::string_view path) { return path.size() > 1 && path[1] == '!'; }

// All lines but empty ones and comments. A key ends at the first space and a value is not trimmed,
// as the server has them, so an indented line has an empty key.
std::vector<Line> random_map_lines(std::string_view bytes, Span msg);
// `here` has the holder.
void add_random_map_references(std::string_view bytes, Span msg, const Reference& here,
                               References& found);

}  // namespace arcsmith
