#pragma once

#include <string>
#include <string_view>

// The texts of a JSON dialog. The game's reader also takes line breaks and unknown escapes in them.
namespace arcsmith {

// What stands between the quotes, without its escapes.
std::string unescaped_json_text(std::string_view written);
// With its quotes, and in ASCII, which the game reads the same whatever the file's encoding.
std::string quoted_json_text(std::string_view text);

}  // namespace arcsmith
